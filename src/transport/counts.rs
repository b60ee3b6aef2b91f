//! How many packets a rank has exchanged with the others of its job. If the job's sums agree, none is on its way.

use super::Transports;

/// For the networks. An RDMA pull counts as a packet that a rank sends to itself.
#[derive(Default)]
pub(super) struct Counts {
    pub sent: u64,
    pub consumed: u64,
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
