//! Finding the machine's ports, and choosing one.

use super::library::Library;
use super::{Owned, check};
use crate::transport::verbs::options::{Options, PortName};
use ibverbs_sys::*;
use std::ffi::CStr;
use std::fmt;
use std::io;
use std::net::Ipv6Addr;
use std::sync::Arc;

pub struct Port {
    pub(super) library: Library,
    pub(super) context: Arc<Owned<ibv_context>>,
    pub(super) attributes: ibv_port_attr,
    pub(super) number: u8,
    /// The index and the value of the GID to use.
    pub(super) gid: Option<(u8, Ipv6Addr)>,
    device: String,
}

impl Port {
    /// The ports of all the devices that this process may open, or why there is none.
    pub fn all(options: &Options) -> Result<Vec<Self>, String> {
        // This keeps the library unloaded where it would find nothing.
        if !std::path::Path::new("/dev/infiniband").exists() {
            return Err("there is no RDMA device".into());
        }
        let library = Library::open().map_err(|cause| format!("cannot load libibverbs: {cause}"))?;
        let (mut ports, mut why_none) = (Vec::new(), "libibverbs finds no RDMA device".to_owned());
        let mut count = 0;
        // SAFETY: the list has `count` devices, and those that are opened outlive it.
        unsafe {
            let list = (library.ibv_get_device_list)(&raw mut count);
            if list.is_null() {
                return Err(format!("cannot list the RDMA devices: {}", io::Error::last_os_error()));
            }
            for &device in std::slice::from_raw_parts(list, count as usize) {
                let name = CStr::from_ptr((*device).name.as_ptr()).to_string_lossy();
                match Self::of_device(library, device, &name, options) {
                    Ok(more) => ports.extend(more),
                    // A container lists the host's devices, but may open only its own.
                    Err(cause) => why_none = format!("cannot use {name}: {cause}"),
                }
            }
            (library.ibv_free_device_list)(list);
        }
        ports.sort_by(|a, b| (&a.device, a.number).cmp(&(&b.device, b.number)));
        if ports.is_empty() { Err(why_none) } else { Ok(ports) }
    }

    /// # Safety
    /// `device` must be in a list that has not been freed.
    unsafe fn of_device(
        library: Library,
        device: *mut ibv_device,
        name: &str,
        options: &Options,
    ) -> io::Result<Vec<Self>> {
        // SAFETY: each query gets an open context and room for its answer.
        unsafe {
            if (*device).transport_type != IBV_TRANSPORT_IB {
                return Err(io::Error::other("it is neither InfiniBand nor RoCE"));
            }
            let context = Owned::new((library.ibv_open_device)(device), library.ibv_close_device, ())?;
            let mut about = ibv_device_attr::default();
            check((library.ibv_query_device)(context.raw, &raw mut about))?;
            let mut ports = Vec::new();
            for number in 1..=about.phys_port_cnt {
                let mut attributes = ibv_port_attr::default();
                check((library.ibv_query_port)(context.raw, number, (&raw mut attributes).cast()))?;
                let (context, device) = (context.clone(), name.to_owned());
                ports.push(Self { library, context, attributes, number, gid: None, device });
            }
            let room = ports.iter().map(|port| port.attributes.gid_tbl_len as usize).sum();
            let mut table = vec![ibv_gid_entry::default(); room];
            let entry_size = size_of::<ibv_gid_entry>();
            let found = (library._ibv_query_gid_table)(context.raw, table.as_mut_ptr(), room, 0, entry_size);
            check(found.min(0) as i32)?;
            for port in &mut ports {
                let entries = table[..found as usize].iter().filter(|entry| entry.port_num == u32::from(port.number));
                let gids = entries.filter_map(|entry| {
                    Some((u8::try_from(entry.gid_index).ok()?, entry.gid_type, Ipv6Addr::from(entry.gid.raw)))
                });
                port.gid = best_gid(gids.filter(|gid| options.gid_index.is_none_or(|index| index == gid.0)));
            }
            Ok(ports)
        }
    }

    /// The fastest port, which on hosts built alike is on the same network everywhere. If the user lists several,
    /// the ranks take them in turn.
    pub fn choose(options: &Options, rank: usize) -> Result<Self, String> {
        let mut ports = Self::all(options)?;
        if !options.ports.is_empty() {
            let found = ports.iter().map(Self::name).collect::<Vec<_>>().join(", ");
            ports.retain(|port| options.ports.iter().any(|name| port.is_named(name)));
            if ports.is_empty() {
                return Err(format!("RMPI_VERBS_PORTS names none of this host's ports, which are {found}"));
            }
        }
        let faults = ports.iter().filter_map(|port| Some(format!("{} {}", port.name(), port.fault()?)));
        let why_none = faults.collect::<Vec<_>>().join(", ");
        ports.retain(|port| port.fault().is_none());
        if options.ports.is_empty() {
            ports.sort_by_key(|port| (std::cmp::Reverse(port.megabits()), port.is_ethernet()));
            ports.truncate(1);
        }
        Ok(ports.swap_remove(rank.checked_rem(ports.len()).ok_or(why_none)?))
    }

    fn is_named(&self, name: &PortName) -> bool {
        name.device == self.device && name.number.is_none_or(|number| number == self.number)
    }

    pub fn name(&self) -> String {
        format!("{}:{}", self.device, self.number)
    }

    fn fault(&self) -> Option<&'static str> {
        if self.attributes.state != ibv_port_state::IBV_PORT_ACTIVE {
            return Some("is not active");
        }
        self.gid.is_none().then_some("has no usable GID")
    }

    pub(super) fn is_ethernet(&self) -> bool {
        u32::from(self.attributes.link_layer) == IBV_LINK_LAYER_ETHERNET
    }

    pub fn mtu(&self) -> usize {
        128 << self.attributes.active_mtu
    }

    /// Both attributes are one bit, whose position indexes a table.
    fn megabits(&self) -> u32 {
        let look_up = |table: &[u32], bit: u8| table.get(bit.trailing_zeros() as usize).copied().unwrap_or(0);
        let per_lane = [2500, 5000, 10_000, 10_000, 14_000, 25_000, 50_000, 100_000];
        look_up(&[1, 4, 8, 12, 2], self.attributes.active_width) * look_up(&per_lane, self.attributes.active_speed)
    }
}

impl fmt::Display for Port {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kind = if self.is_ethernet() { "RoCE" } else { "InfiniBand" };
        write!(f, "{} {kind}, {} Gb/s, MTU {}", self.name(), f64::from(self.megabits()) / 1000.0, self.mtu())?;
        if let Some((index, gid)) = self.gid {
            write!(f, ", GID {index} is {}", gid.to_canonical())?;
        }
        self.fault().map_or(Ok(()), |fault| write!(f, ", {fault}"))
    }
}

/// Of (index, type, value), the one most likely to be routed: RoCE v2 before v1, and IPv4 before IPv6 before
/// link-local addresses. Indices say nothing, since they shift in containers and with each added address.
fn best_gid(gids: impl Iterator<Item = (u8, ibv_gid_type, Ipv6Addr)>) -> Option<(u8, Ipv6Addr)> {
    let best = gids.min_by_key(|&(index, kind, gid)| {
        let is_link_local = gid.to_ipv4_mapped().map_or(gid.is_unicast_link_local(), |v4| v4.is_link_local());
        let is_roce = kind != IBV_GID_TYPE_IB;
        (kind == IBV_GID_TYPE_ROCE_V1, is_roce && is_link_local, gid.to_ipv4_mapped().is_none(), index)
    });
    best.map(|(index, _, gid)| (index, gid))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prefers_the_gid_that_routers_forward() {
        let (v1, v2) = (IBV_GID_TYPE_ROCE_V1, IBV_GID_TYPE_ROCE_V2);
        let best_first = [(9, v2, "::ffff:192.0.2.1"), (7, v2, "2001:db8::1"), (1, v2, "fe80::1"), (0, v1, "fe80::1")];
        for skipped in 0..best_first.len() {
            let gids =
                best_first[skipped..].iter().rev().map(|&(index, kind, gid)| (index, kind, gid.parse().unwrap()));
            assert_eq!(best_gid(gids).unwrap().0, best_first[skipped].0);
        }
    }
}
