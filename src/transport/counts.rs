//! How many packets a rank has exchanged with the others of its job. If the job's sums agree, none is on its way.

use super::{Appetite, Header, Recipient, Transports};
use crate::ids::Process;
use std::ptr::NonNull;

/// For the networks. An RDMA pull counts as a packet that a rank sends to itself.
#[derive(Default)]
pub(super) struct Counts {
    pub sent: u64,
    pub consumed: u64,
}

/// A recipient whose packets count as consumed.
pub(super) struct Counted<'a>(pub &'a mut dyn Recipient, pub &'a mut Counts);

// SAFETY: the places are another recipient's.
unsafe impl Recipient for Counted<'_> {
    fn deliver(&mut self, from: Process, header: Header, payload: &[u8]) -> Appetite {
        self.1.consumed += 1;
        self.0.deliver(from, header, payload)
    }

    fn place(&mut self, from: Process, header: Header, len: usize) -> Option<NonNull<u8>> {
        self.0.place(from, header, len)
    }
}

impl Transports {
    /// Sent and consumed. Shared memory is counted from the positions in its rings, which costs a packet nothing.
    pub fn packet_counts(&self) -> (u64, u64) {
        let rings = self.shm.iter().flat_map(|shm| shm.positions());
        rings.fold((self.counts.sent, self.counts.consumed), |(sent, consumed), [written, read]| {
            (sent + u64::from(written), consumed + u64::from(read))
        })
    }
}
