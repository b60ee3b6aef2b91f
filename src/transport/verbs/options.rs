//! The `RMPI_VERBS_` settings. `docs/settings.md` explains each.

use crate::error::Result;
use crate::settings::{Switch, peer_timeout, read};
use std::str::FromStr;
use std::time::Duration;

#[derive(Clone, Debug)]
pub struct Options {
    pub mode: Mode,
    pub connections: usize,
    pub rdma_bytes: usize,
    pub ports: Vec<PortName>,
    pub gid_index: Option<u8>,
    pub mtu: usize,
    pub pkey_index: u16,
    pub service_level: u8,
    pub traffic_class: u8,
    pub rc_timeout: u8,
    /// Soft-RoCE takes 7 to mean for ever, and then misses a cut link.
    pub rc_retries: u8,
    pub rnr_timer: u8,
    pub peer_timeout: Duration,
    pub show_counts: bool,
}

impl Options {
    pub fn from_environment() -> Result<Self> {
        Ok(Self {
            mode: read("RMPI_VERBS_MODE")?.unwrap_or(Mode::Auto),
            connections: read::<u16>("RMPI_VERBS_CONNECTIONS")?.map_or(64, usize::from),
            rdma_bytes: read("RMPI_VERBS_RDMA_BYTES")?.unwrap_or(1 << 20),
            ports: read("RMPI_VERBS_PORTS")?.map(|PortNames(names)| names).unwrap_or_default(),
            gid_index: read("RMPI_VERBS_GID_INDEX")?,
            mtu: read("RMPI_VERBS_MTU")?.map_or(4096, |Mtu(bytes)| bytes),
            pkey_index: read("RMPI_VERBS_PKEY_INDEX")?.unwrap_or(0),
            service_level: read("RMPI_VERBS_SERVICE_LEVEL")?.map_or(0, |AtMost::<15>(level)| level),
            traffic_class: read("RMPI_VERBS_TRAFFIC_CLASS")?.unwrap_or(0),
            rc_timeout: read("RMPI_VERBS_RC_TIMEOUT")?.map_or(18, |AtMost::<31>(exponent)| exponent),
            rc_retries: read("RMPI_VERBS_RC_RETRIES")?.map_or(6, |AtMost::<7>(count)| count),
            rnr_timer: read("RMPI_VERBS_RNR_TIMER")?.map_or(12, |AtMost::<31>(code)| code),
            peer_timeout: peer_timeout()?,
            show_counts: read("RMPI_VERBS_COUNTS")?.is_some_and(|Switch(on)| on),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Auto,
    Rc,
    Ud,
}

impl FromStr for Mode {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().to_ascii_lowercase().as_str() {
            "auto" => Ok(Self::Auto),
            "rc" => Ok(Self::Rc),
            "ud" => Ok(Self::Ud),
            _ => Err("expected auto, rc or ud"),
        }
    }
}

/// Such as `mlx5_0:1`, or `mlx5_0` for all its ports.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PortName {
    pub device: String,
    pub number: Option<u8>,
}

struct PortNames(Vec<PortName>);

impl FromStr for PortNames {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = |name: &str| {
            let (device, number) = name.split_once(':').map_or((name, None), |(device, port)| (device, Some(port)));
            let number = number.map(str::parse).transpose().ok()?;
            (!device.is_empty()).then(|| PortName { device: device.into(), number })
        };
        let names = text.split(',').map(str::trim).filter(|name| !name.is_empty());
        names.map(parse).collect::<Option<_>>().map(Self).ok_or("expected a list such as mlx5_0,mlx5_1:2")
    }
}

struct Mtu(usize);

impl FromStr for Mtu {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let bytes = text.trim().parse().ok().filter(|bytes| [256, 512, 1024, 2048, 4096].contains(bytes));
        bytes.map(Self).ok_or("expected 256, 512, 1024, 2048 or 4096")
    }
}

struct AtMost<const LIMIT: u8>(u8);

impl<const LIMIT: u8> FromStr for AtMost<LIMIT> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = text.trim().parse().ok().filter(|&number| number <= LIMIT);
        number.map(Self).ok_or_else(|| format!("expected a number from 0 to {LIMIT}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_what_users_type_and_refuses_the_rest() {
        let name = |device: &str, number| PortName { device: device.into(), number };
        let PortNames(names) = " mlx5_0, mlx5_1:2,\r".parse().unwrap();
        assert_eq!(names, [name("mlx5_0", None), name("mlx5_1", Some(2))]);
        assert!([":1", "mlx5_0:", "mlx5_0:one"].iter().all(|text| text.parse::<PortNames>().is_err()));
        assert_eq!("RC ".parse(), Ok(Mode::Rc));
        assert!("dc".parse::<Mode>().is_err() && "1500".parse::<Mtu>().is_err() && "16".parse::<AtMost<15>>().is_err());
    }
}
