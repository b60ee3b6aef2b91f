//! How large packets and eager messages may be on the way to each peer.

#[cfg(test)]
use super::simulated;
use super::{SELF_BYTES, Transports, tcp};
use crate::ids::Process;

/// What all peers together may leave unreceived at one rank, if each still gets [`MIN_CREDIT`].
const TOTAL_CREDIT: usize = 64 << 20;
const MIN_CREDIT: usize = 256 << 10;

/// The sizes, in bytes, that suit the way to one peer.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The largest payload of a packet.
    pub fragment: usize,
    /// The largest message to send before its receive is known.
    pub eager: usize,
    /// The largest payload for [`Transports::send_direct`], or 0 if that is not offered.
    pub direct: usize,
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
        let Some(verbs) = &mut self.verbs else { return tcp::LIMITS };
        if verbs.reach(peer).is_ok() {
            return verbs.limits(peer);
        }
        // The way back may be verbs all the same, and then no data can be expected over TCP.
        let direct = if self.tcp.is_none() || verbs.has_heard_from(peer) { 0 } else { tcp::LIMITS.direct };
        Limits { direct, ..tcp::LIMITS }
    }
}
