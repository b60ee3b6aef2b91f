//! What a user meant by a mistyped name.

use crate::settings::catalog;
use crate::system::process::tell;

/// No name is nearly as long, and the distance costs the product of two lengths.
const LONGEST: usize = 64;
/// A shorter piece is part of too many names.
const SHORTEST_PIECE: usize = 4;

/// The known name that is nearest to `typed`, if one is near: a slip for every three letters, or a piece of it.
/// Case and leading dashes do not count, and the first of equals wins.
fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let plain = |name: &str| name.trim_start_matches('-').to_ascii_lowercase();
    let typed = Some(plain(typed)).filter(|typed| typed.len() <= LONGEST)?;
    let if_near = |name: &'a str| {
        let distance = strsim::osa_distance(&typed, &plain(name));
        let is_piece = typed.len() >= SHORTEST_PIECE && plain(name).contains(&typed);
        (distance <= typed.len() / 3 || is_piece).then_some((distance, name))
    };
    known.into_iter().filter_map(if_near).min_by_key(|&(distance, _)| distance).map(|(_, name)| name)
}

/// The same as the end of a message, or nothing.
pub fn hint<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    nearest(typed, known).map(|name| format!(" (did you mean {name}?)")).unwrap_or_default()
}

/// Reports each variable whose name is near that of a setting which `matters` to the speaker.
///
/// A name that is far from every setting is left alone: module files and R's package Rmpi share the prefix.
pub fn warn_of_typos(speaker: &str, matters: impl Fn(&str) -> bool) {
    for typed in std::env::vars_os().filter_map(|(name, _)| name.into_string().ok()) {
        if let Some(meant) = nearest_setting(&typed).filter(|meant| *meant != typed && matters(meant)) {
            tell(format_args!("{speaker}: {typed} is not a setting (did you mean {meant}?)"));
        }
    }
}

fn nearest_setting(typed: &str) -> Option<String> {
    const PREFIX: &str = "RMPI_";
    let (_, ending) = typed.split_at_checked(PREFIX.len()).filter(|(start, _)| start.eq_ignore_ascii_case(PREFIX))?;
    let near = nearest(ending, catalog().filter_map(|setting| setting.name.strip_prefix(PREFIX)))?;
    Some(format!("{PREFIX}{near}"))
}

#[cfg(test)]
mod tests {
    use super::nearest;

    #[test]
    fn only_a_near_name_is_suggested() {
        let known = ["-n", "--host", "--hostfile", "--report-bindings"];
        for (typed, meant) in [
            ("--hots", Some("--host")),
            ("-host-file", Some("--hostfile")),
            ("--HOSTFILE", Some("--hostfile")),
            ("--bindings", Some("--report-bindings")),
            ("-z", None),
            ("-", None),
            ("--frobnicate", None),
        ] {
            assert_eq!(nearest(typed, known), meant, "{typed}");
        }
    }
}
