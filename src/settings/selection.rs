//! Which transports the user allows.

use crate::error::{Class, Error};
use std::str::FromStr;

/// A list such as `self,tcp`, or one to leave out, such as `^shm`. A rank can always reach itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    pub shm: bool,
    pub verbs: bool,
    pub tcp: bool,
}

impl Default for Selection {
    fn default() -> Self {
        Self { shm: true, verbs: true, tcp: true }
    }
}

impl FromStr for Selection {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (list, listed) = text.trim().strip_prefix('^').map_or((text, true), |list| (list, false));
        let mut selection = Self { shm: !listed, verbs: !listed, tcp: !listed };
        for name in list.split(',').map(|name| name.trim().to_ascii_lowercase()) {
            match name.as_str() {
                "self" => {}
                "shm" | "sm" | "vader" => selection.shm = listed,
                "verbs" | "openib" => selection.verbs = listed,
                "tcp" => selection.tcp = listed,
                // Job scripts often exclude Open MPI's other transports.
                "uct" | "ofi" | "usnic" | "smcuda" if !listed => {}
                _ => {
                    let cause = format_args!("no transport is named {name:?}: the names are self, shm, verbs and tcp");
                    return Err(Error::new(Class::Arg, cause));
                }
            }
        }
        Ok(selection)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_lists_and_exclusions() {
        for (text, shm, verbs, tcp) in [
            ("self,tcp", false, false, true),
            ("^sm", false, true, true),
            (" Self, SHM, Verbs ", true, true, false),
            ("^openib,uct", true, false, true),
        ] {
            assert_eq!(text.parse::<Selection>().unwrap(), Selection { shm, verbs, tcp }, "{text}");
        }
        assert!("self,tpc".parse::<Selection>().unwrap_err().to_string().contains("\"tpc\""));
    }
}
