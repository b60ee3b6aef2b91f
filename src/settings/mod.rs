//! The environment variables that steer a rank.

mod selection;

pub use selection::Selection;

use crate::error::{Class, Error, Result};
use std::ffi::OsString;
use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub transports: Selection,
    pub show_transports: bool,
    pub single_copy: bool,
    pub realtime: bool,
    pub check_collectives: bool,
}

impl Settings {
    pub fn from_environment() -> Result<Self> {
        Ok(Self {
            transports: read("RMPI_TRANSPORTS")?.unwrap_or_default(),
            show_transports: read("RMPI_SHOW_TRANSPORTS")?.is_some_and(|Switch(on)| on),
            realtime: read("RMPI_REALTIME")?.is_some_and(|Switch(on)| on),
            single_copy: read("RMPI_SINGLE_COPY")?.is_none_or(|Switch(on)| on),
            check_collectives: read("RMPI_CHECK_COLLECTIVES")?.is_none_or(|Switch(on)| on),
        })
    }
}

/// A row of the manual's tables, which are the one list of settings.
pub struct Setting {
    pub name: &'static str,
    pub default: &'static str,
    pub meaning: &'static str,
}

impl Setting {
    /// What the environment says, or else the default.
    pub fn value(&self) -> String {
        read(self.name).ok().flatten().unwrap_or_else(|| self.default.into())
    }
}

pub fn catalog() -> impl Iterator<Item = Setting> {
    include_str!("../../docs/settings.md").lines().filter(|line| line.starts_with("| `RMPI_")).filter_map(|row| {
        let mut cells = row.split('|').skip(1).map(str::trim);
        let (name, default) = (cells.next()?.trim_matches('`'), cells.next()?.trim_matches('`'));
        Some(Setting { name, default, meaning: cells.next()? })
    })
}

pub const END_DEADLOCKS: &str = "RMPI_END_DEADLOCKS";

pub fn ends_deadlocks(value: Option<OsString>) -> Result<bool> {
    Ok(parse(END_DEADLOCKS, value)?.is_none_or(|Switch(on)| on))
}

pub const TIMEOUT: &str = "RMPI_TIMEOUT";

/// How long a host may stay silent before it counts as dead.
pub fn peer_timeout() -> Result<Duration> {
    parse_timeout(std::env::var_os(TIMEOUT))
}

pub fn parse_timeout(value: Option<OsString>) -> Result<Duration> {
    let seconds = parse::<std::num::NonZeroU16>(TIMEOUT, value)?;
    Ok(Duration::from_secs(seconds.map_or(30, |seconds| seconds.get().into())))
}

/// White space around a value is ignored, and an empty variable counts as unset.
pub(crate) fn read<T: FromStr<Err: Display>>(name: &str) -> Result<Option<T>> {
    parse(name, std::env::var_os(name))
}

fn parse<T: FromStr<Err: Display>>(name: &str, value: Option<OsString>) -> Result<Option<T>> {
    let value = value.unwrap_or_default();
    let value = value.to_string_lossy();
    let value = value.trim();
    let parsed = (!value.is_empty()).then(|| value.parse()).transpose();
    parsed.map_err(|cause| Error::new(Class::Arg, format_args!("{name}={value}: {cause}")))
}

pub(crate) struct Switch(pub bool);

impl FromStr for Switch {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_ascii_lowercase().as_str() {
            "1" | "on" | "yes" | "true" => Ok(Self(true)),
            "0" | "off" | "no" | "false" => Ok(Self(false)),
            _ => Err("expected 1 or 0"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_from_a_file_with_crlf_reads_like_a_clean_one() {
        let seconds = |text: &str| parse_timeout(Some(text.into())).map(|timeout| timeout.as_secs()).ok();
        assert_eq!(["5\r", " 5 ", "\r", "5 s"].map(seconds), [Some(5), Some(5), Some(30), None]);
    }
}
