//! Reading a peer's memory without its help. Where no transport can, these calls do nothing.

use super::{Pull, Transports};
use crate::ids::Process;
use crate::system::memory::kernel_copies_slowly;

impl Transports {
    /// Whether RDMA to the peer is possible, and beats packets for this range of this rank's memory.
    pub fn favours_rdma(&self, peer: Process, start: usize, len: usize) -> bool {
        self.verbs.as_ref().is_some_and(|verbs| verbs.favours_rdma(peer, start, len))
    }

    /// Starts a pull, if RDMA is favoured for its target.
    ///
    /// # Safety
    /// The target here and the source in the peer must be left to the transport until the pull ends.
    #[inline]
    pub unsafe fn pull(&mut self, from: Process, pull: Pull) -> bool {
        let verbs = self.verbs.as_mut().filter(|_| !self.abroad.has(from));
        // SAFETY: the caller's promise.
        let has_started = verbs.is_some_and(|verbs| unsafe { verbs.pull(from, pull) });
        self.counts.sent += u64::from(has_started);
        has_started
    }

    /// Carries out a pull now, if the peer is on this host and the kernel allows it, and copies at its usual speed.
    ///
    /// # Safety
    /// The target must be writable.
    pub unsafe fn pull_through_kernel(&mut self, from: Process, pull: &Pull) -> bool {
        // SAFETY: the caller's promise.
        let target = unsafe { std::slice::from_raw_parts_mut(pull.target as *mut u8, pull.len) };
        let is_done = !kernel_copies_slowly(pull.source as usize, pull.target)
            && self.shm.as_ref().is_some_and(|shm| shm.read_remote(from, pull.source, target));
        if is_done {
            self.to_self.push(pull.on_success, 0, |_| ());
        }
        is_done
    }

    /// Promises that this memory keeps its pages until `forget_allocation`, so that it can stay registered.
    pub fn note_allocation(&mut self, start: usize, len: usize) {
        self.verbs.iter_mut().for_each(|verbs| verbs.note_allocation(start, len));
    }

    pub fn forget_allocation(&mut self, start: usize) {
        self.verbs.iter_mut().for_each(|verbs| verbs.forget_allocation(start));
    }
}
