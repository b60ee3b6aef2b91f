//! An open port with its protection domain, and the ways from it to other ports.

use super::library::Library;
use super::{Owned, Port};
use crate::transport::verbs::options::Options;
use bytemuck::{Pod, Zeroable};
use ibverbs_sys::*;
use std::io;
use std::sync::Arc;

/// `IBV_QPF_GRH_REQUIRED`, a macro that the bindings lack. Virtual functions set it.
const GRH_REQUIRED: u8 = 1;
const HOP_LIMIT: u8 = 64;

/// How others reach a port.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Pod, Zeroable)]
pub struct Address {
    gid: [u8; 16],
    lid: u16,
    needs_gid: u8,
    pub is_ethernet: u8,
}

pub struct Device {
    pub port: Port,
    pub options: Options,
    /// Whether a registration of the application's memory stays true if the process forks.
    pub survives_fork: bool,
    pub(super) domain: Arc<Owned<ibv_pd>>,
}

/// The way to another port's datagram queue pair.
pub struct Route {
    pub(super) handle: Arc<Owned<ibv_ah>>,
    pub(super) queue_pair: u32,
    pub(super) key: u32,
}

impl Device {
    pub fn open(port: Port, options: Options) -> io::Result<Self> {
        let Port { library, context, .. } = &port;
        // SAFETY: the context is open.
        unsafe {
            // This does nothing where the kernel copies pinned pages at a fork. Elsewhere it has registered pages
            // kept from the child, and fails if another library has registered some already.
            let survives_fork = (library.ibv_fork_init)() == 0;
            let domain = Owned::new((library.ibv_alloc_pd)(context.raw), library.ibv_dealloc_pd, context.clone())?;
            Ok(Self { port, options, survives_fork, domain })
        }
    }

    pub(super) fn library(&self) -> &Library {
        &self.port.library
    }

    /// The calls of the data path, which the library does not export.
    pub(super) fn operations(&self) -> &ibv_context_ops {
        // SAFETY: the context is open, and the table never changes.
        unsafe { &(*self.port.context.raw).ops }
    }

    pub fn address(&self) -> Address {
        let Port { attributes, gid, .. } = &self.port;
        let needs_gid = self.port.is_ethernet() || attributes.flags & GRH_REQUIRED != 0;
        Address {
            gid: gid.expect("a chosen port has a GID").1.octets(),
            lid: attributes.lid,
            needs_gid: needs_gid.into(),
            is_ethernet: self.port.is_ethernet().into(),
        }
    }

    pub(super) fn path(&self, to: &Address) -> ibv_ah_attr {
        let from = self.address();
        let is_other_subnet = from.gid[..8] != to.gid[..8];
        ibv_ah_attr {
            grh: ibv_global_route {
                dgid: ibv_gid { raw: to.gid },
                flow_label: 0,
                sgid_index: self.port.gid.map_or(0, |(index, _)| index),
                hop_limit: HOP_LIMIT,
                traffic_class: self.options.traffic_class,
            },
            dlid: to.lid,
            sl: self.options.service_level,
            is_global: from.needs_gid | to.needs_gid | u8::from(is_other_subnet),
            port_num: self.port.number,
            ..Default::default()
        }
    }

    pub fn route(&self, to: &Address, queue_pair: u32, key: u32) -> io::Result<Route> {
        let (library, mut path) = (self.library(), self.path(to));
        // SAFETY: the domain is open.
        let handle = unsafe {
            let raw = (library.ibv_create_ah)(self.domain.raw, &raw mut path);
            Owned::new(raw, library.ibv_destroy_ah, self.domain.clone())?
        };
        Ok(Route { handle, queue_pair, key })
    }
}
