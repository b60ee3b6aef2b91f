//! This host's addresses, and which of them the user allows.

use crate::error::{Attempt, Class, Error, Result};
use crate::settings;
use ipnet::IpNet;
use nix::ifaddrs::{InterfaceAddress, getifaddrs};
use nix::net::if_::InterfaceFlags;
use nix::sys::socket::SockaddrStorage;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

/// For a device that does not tell its speed. Linux claims the same for its virtual devices, so they do not win.
const ASSUMED_MEGABITS: u32 = 10_000;

/// One address of a device that is up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Interface {
    pub name: String,
    /// The address, with the length of its subnet's prefix.
    pub net: IpNet,
    pub megabits: u32,
}

/// Names and subnets, such as `eth0,10.1.0.0/16`, or those to leave out, such as `^docker0`.
#[derive(Clone, Debug, Default)]
struct InterfaceFilter {
    names: Vec<String>,
    subnets: Vec<IpNet>,
    /// Whether the lists say what to use.
    includes: bool,
}

impl Interface {
    /// Loopback comes first, then the fastest, and IPv4 before IPv6.
    pub fn all() -> Result<Vec<Self>> {
        let mut all: Vec<_> = getifaddrs().trying_to("list the network interfaces")?.filter_map(Self::new).collect();
        all.sort_by_key(|each| (!each.ip().is_loopback(), u32::MAX - each.megabits, each.ip().is_ipv6()));
        Ok(all)
    }

    /// Those that `RMPI_TCP_INTERFACES` allows. It is an error if there is none.
    pub fn allowed() -> Result<Vec<Self>> {
        let filter: InterfaceFilter = settings::read("RMPI_TCP_INTERFACES")?.unwrap_or_default();
        let (allowed, others): (Vec<_>, Vec<_>) = Self::all()?.into_iter().partition(|each| filter.allows(each));
        if allowed.is_empty() {
            let others: Vec<_> = others.iter().map(|each| format!("{} {}", each.name, each.net)).collect();
            let cause = format!("RMPI_TCP_INTERFACES allows no interface; those that are up: {}", others.join(", "));
            return Err(Error::new(Class::Other, cause));
        }
        Ok(allowed)
    }

    pub fn ip(&self) -> IpAddr {
        self.net.addr()
    }

    fn new(entry: InterfaceAddress) -> Option<Self> {
        let ip = |address: SockaddrStorage| match address.as_sockaddr_in() {
            Some(v4) => Some(IpAddr::V4(v4.ip())),
            // A link-local address means nothing without the caller's name for the link.
            None => Some(address.as_sockaddr_in6()?.ip()).filter(|v6| !v6.is_unicast_link_local()).map(IpAddr::V6),
        };
        let net = IpNet::with_netmask(ip(entry.address?)?, ip(entry.netmask?)?).ok()?;
        // `eth0:1` is a second address of `eth0`.
        let name = entry.interface_name.split(':').next()?.to_owned();
        let speed = std::fs::read_to_string(format!("/sys/class/net/{name}/speed")).unwrap_or_default();
        let megabits = match speed.trim().parse() {
            // A tunnel is slower than the device that carries it, whatever it claims.
            _ if entry.flags.contains(InterfaceFlags::IFF_POINTOPOINT) => 1,
            Ok(megabits @ 1..) => megabits,
            _ => ASSUMED_MEGABITS,
        };
        entry.flags.contains(InterfaceFlags::IFF_UP).then_some(Self { name, net, megabits })
    }
}

/// Those of another host's addresses that would not lead back to this one, as loopback or that of `docker0` does.
pub fn without_own(addresses: &[SocketAddr]) -> Result<Vec<SocketAddr>> {
    let own = Interface::all()?;
    let leads_away = |ip: IpAddr| !ip.is_loopback() && own.iter().all(|interface| interface.ip() != ip);
    Ok(addresses.iter().copied().filter(|address| leads_away(address.ip())).collect())
}

impl InterfaceFilter {
    fn allows(&self, interface: &Interface) -> bool {
        let is_named = self.names.iter().any(|name| name.eq_ignore_ascii_case(&interface.name));
        (is_named || self.subnets.iter().any(|subnet| subnet.contains(&interface.ip()))) == self.includes
    }
}

impl FromStr for InterfaceFilter {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (list, includes) = text.trim().strip_prefix('^').map_or((text, true), |list| (list, false));
        let mut filter = Self { includes, ..Self::default() };
        for item in list.split([',', ' ']).map(str::trim).filter(|item| !item.is_empty()) {
            match item.parse::<IpNet>().or_else(|_| item.parse::<IpAddr>().map(IpNet::from)) {
                Ok(subnet) => filter.subnets.push(subnet),
                Err(_) if item.contains(['/', '^']) => {
                    return Err(format!("{item:?} is neither a name such as eth0 nor a subnet such as 10.1.0.0/16"));
                }
                Err(_) => filter.names.push(item.into()),
            }
        }
        Ok(filter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn filters_by_name_and_subnet() {
        let all = [("lo", "127.0.0.1/8"), ("eth0", "10.1.0.2/24"), ("eth0", "fd01::2/64"), ("ib0", "10.2.0.2/16")]
            .map(|(name, net)| Interface { name: name.into(), net: net.parse().unwrap(), megabits: 1 });
        for (text, expected) in [
            ("eth0", [false, true, true, false]),
            (" IB0, 10.1.0.0/24,\r", [false, true, false, true]),
            ("fd01::/16 127.0.0.1", [true, false, true, false]),
            ("^lo,10.2.3.4/16", [false, true, true, false]),
        ] {
            let filter: InterfaceFilter = text.parse().unwrap();
            assert_eq!(all.each_ref().map(|each| filter.allows(each)), expected, "{text}");
        }
        assert!(all.iter().all(|each| InterfaceFilter::default().allows(each)));
        for text in ["10.1.0.0/33", "10.1/16", "eth0,^lo"] {
            assert!(text.parse::<InterfaceFilter>().is_err(), "{text}");
        }
    }
}
