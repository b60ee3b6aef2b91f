//! Puts and gets by the kernel's copy, for a neighbour that is busy outside MPI.
//!
//! An agent inside MPI is several times quicker than the kernel, but a helper thread is far slower. So when a flush
//! has taken longer than the kernel would have, the origin takes this detour for a multiple of the time that it lost.

use super::operation::{Operation, Verb};
use super::{Epoch, Target, Window};
use std::cell::Cell;
use std::slice;
use std::time::{Duration, Instant};

/// Trying the agent again then costs at most one part in this many.
const DETOUR_PER_DELAY: u32 = 16;
/// A generous estimate of the kernel: its time for each byte, and the bytes that a call is worth.
const BYTES_PER_MICROSECOND: usize = 2000;
const BYTES_PER_CALL: usize = 2000;
/// A shorter delay may be an interrupt's.
const MIN_DELAY: Duration = Duration::from_micros(30);

pub struct Detour {
    /// In the neighbour's own address space.
    base: usize,
    /// Whether the kernel allows it, once that is known.
    is_open: Cell<Option<bool>>,
    until: Cell<Option<Instant>>,
    /// What has gone to the agent since the last flush.
    load: Cell<usize>,
}

impl Detour {
    pub fn new(base: usize) -> Self {
        Self { base, is_open: None.into(), until: None.into(), load: 0.into() }
    }

    /// Notes an operation that goes to the agent.
    #[inline]
    pub fn forgo(&self, len: usize) {
        self.load.update(|load| load.saturating_add(len + BYTES_PER_CALL));
    }

    /// Follows a flush. A quick one is not timed.
    #[inline]
    pub fn review(&self, waited: Option<Duration>) {
        let load = self.load.take();
        if let Some(waited) = waited
            && waited > MIN_DELAY + Duration::from_micros((load / BYTES_PER_MICROSECOND) as u64)
        {
            self.until.set(Some(Instant::now() + DETOUR_PER_DELAY * waited.min(Duration::from_millis(10))));
        }
    }

    #[inline]
    fn is_in_force(&self) -> bool {
        self.until.update(|until| until.filter(|&until| Instant::now() < until));
        self.until.get().is_some()
    }
}

impl Window {
    /// In an active epoch, the target is about to enter MPI. And no earlier epoch's order may be overtaken.
    #[inline(always)]
    pub(super) fn is_detour_due(&self, target: &Target) -> bool {
        let (Some(detour), Some(neighbour)) = (&target.detour, target.neighbour) else { return false };
        let is_asleep = || self.memory.neighbours().is_some_and(|neighbours| neighbours.is_asleep(neighbour as usize));
        matches!(self.epoch.get(), Epoch::Locks(_) | Epoch::LockAll { .. })
            && target.is_settled()
            && (detour.is_in_force() || is_asleep())
    }

    /// Returns whether the operation is done. It concerns `len` contiguous bytes at `offset`, within the window.
    pub(super) fn take_detour(&self, target: &Target, operation: &Operation, offset: usize, len: usize) -> bool {
        let local = match operation.verb {
            Verb::Put => operation.data.as_contiguous(),
            Verb::Get => operation.result.as_contiguous(),
            _ => None,
        };
        let (Some(local), Some(detour), Some(neighbour), Some(neighbours)) =
            (local, &target.detour, target.neighbour, self.memory.neighbours())
        else {
            return false;
        };
        let (neighbour, address) = (neighbour as usize, (detour.base + offset) as u64);
        let is_open = detour.is_open.get().unwrap_or_else(|| neighbours.can_copy(neighbour));
        // SAFETY: the origin's buffer has at least `len` bytes, and is writable for a get.
        let is_done = is_open
            && unsafe {
                match operation.verb {
                    Verb::Put => neighbours.write(neighbour, address, slice::from_raw_parts(local, len)),
                    _ => neighbours.read(neighbour, address, slice::from_raw_parts_mut(local, len)),
                }
            };
        detour.is_open.set(Some(is_done));
        is_done
    }
}
