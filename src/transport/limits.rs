//! How large packets and eager messages may be on the way to each peer.

#[cfg(test)]
use super::simulated;
use super::{SELF_BYTES, Transports, tcp};
use crate::datatype::Buffer;
use crate::ids::Process;

/// What all peers together may leave unreceived at one rank, if each still gets [`MIN_CREDIT`].
const TOTAL_CREDIT: usize = 64 << 20;
const MIN_CREDIT: usize = 256 << 10;
/// Copying less than this costs less than a system call of its own.
const MIN_DIRECT: usize = 16 << 10;

/// The sizes, in bytes, that suit the way to one peer.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The largest payload of a packet.
    pub fragment: usize,
    /// The largest message to send before its receive is known.
    pub eager: usize,
    /// The largest payload that the kernel reads where it lies, or 0 if that is not offered.
    pub direct: usize,
}

impl Limits {
    /// The size of the parts in which this data can leave without a copy.
    pub fn direct_for(&self, data: &Buffer) -> Option<usize> {
        (self.direct > 0 && data.len() >= MIN_DIRECT && data.as_contiguous().is_some()).then_some(self.direct)
    }
}

impl Transports {
    /// How much of one peer's eager messages may lie unreceived. Every rank computes the same.
    pub fn credit(&self) -> usize {
        #[cfg(test)]
        if self.simulated.is_some() {
            return simulated::CREDIT;
        }
        (TOTAL_CREDIT / self.job_size).max(MIN_CREDIT)
    }

    pub fn limits(&mut self, peer: Process) -> Limits {
        match &self.shm {
            _ if peer == self.me => Limits { fragment: SELF_BYTES / 4, eager: SELF_BYTES, direct: 0 },
            Some(shm) if shm.reaches(peer) => {
                let ring = shm.host().ring_bytes();
                Limits { fragment: shm.host().fleet().bytes_each, eager: ring.clamp(64 << 10, 256 << 10), direct: 0 }
            }
            #[cfg(test)]
            _ if self.simulated.is_some() => simulated::LIMITS,
            _ if self.abroad.has(peer) => Limits { direct: 0, ..tcp::LIMITS },
            _ => self.network_limits(peer),
        }
    }

    fn network_limits(&mut self, peer: Process) -> Limits {
        let over_verbs = self.verbs.as_mut().and_then(|verbs| verbs.reach(peer).ok().map(|()| verbs.limits(peer)));
        over_verbs.unwrap_or(tcp::LIMITS)
    }
}
