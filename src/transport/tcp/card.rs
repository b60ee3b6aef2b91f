//! What a rank publishes so that others can call it.

use crate::network::Interface;
use bytemuck::{Pod, Zeroable};
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::os::unix::fs::MetadataExt;

pub const KEY: &str = "tcp";
/// A rank listens on no more addresses than this, the fastest first.
pub const MAX_ENDPOINTS: usize = 16;

/// Tells network namespaces apart, except in clones of one virtual machine. It only orders the addresses to try.
pub type Place = [u8; 16];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub place: Place,
    pub endpoints: Vec<Endpoint>,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct Endpoint {
    ip: [u8; 16],
    port: u16,
    /// Equal for the addresses of one device.
    pub device: u16,
    pub megabits: u32,
}

impl Card {
    pub fn to_bytes(&self) -> Vec<u8> {
        [&self.place, bytemuck::cast_slice(&self.endpoints)].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (&place, endpoints) = bytes.split_first_chunk()?;
        let endpoints = endpoints.chunks(size_of::<Endpoint>()).map(|each| bytemuck::try_pod_read_unaligned(each).ok());
        Some(Self { place, endpoints: endpoints.take(MAX_ENDPOINTS).collect::<Option<_>>()? })
    }
}

impl Endpoint {
    pub fn new(address: SocketAddr, device: usize, megabits: u32) -> Self {
        let ip = match address.ip() {
            IpAddr::V4(v4) => v4.to_ipv6_mapped(),
            IpAddr::V6(v6) => v6,
        };
        Self { ip: ip.octets(), port: address.port(), device: device as u16, megabits }
    }

    pub fn ip(&self) -> IpAddr {
        Ipv6Addr::from(self.ip).to_canonical()
    }

    pub fn address(&self) -> SocketAddr {
        SocketAddr::new(self.ip(), self.port)
    }
}

/// The number that stands for the interface's device on a card.
pub fn device_of(interface: &Interface, all: &[Interface]) -> usize {
    all.iter().take_while(|other| other.name != interface.name).count()
}

pub fn this_place() -> Place {
    let boot = std::fs::read("/proc/sys/kernel/random/boot_id").unwrap_or_default();
    let namespace = std::fs::metadata("/proc/self/ns/net").map_or(0, |file| file.ino());
    let mut place = Place::default();
    blake3::Hasher::new().update(&boot).update(&namespace.to_le_bytes()).finalize_xof().fill(&mut place);
    place
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_bytes_are_refused_or_read_exactly() {
        let mut random = fastrand::Rng::with_seed(1);
        for len in 0..size_of::<Place>() + MAX_ENDPOINTS * size_of::<Endpoint>() {
            let bytes: Vec<_> = (0..len).map(|_| random.u8(..)).collect();
            let is_whole = len % size_of::<Endpoint>() == size_of::<Place>();
            assert_eq!(Card::from_bytes(&bytes).map(|card| card.to_bytes()), is_whole.then_some(bytes));
        }
        for address in ["10.1.0.2:80", "[fd01::2]:65535", "[::1]:1"].map(|text| text.parse().unwrap()) {
            assert_eq!(Endpoint::new(address, 0, 0).address(), address);
        }
    }
}
