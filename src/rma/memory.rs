//! The memory that a window's ranks on one host share: a control block for each, then any data that rmpi allocated.

use super::atomicity::{Guard, Presence};
use super::lock::Lock;
use crate::sync::Barrier;
use crate::transport::shm::Neighbours;
use memmap2::{MmapMut, MmapRaw};
use std::io;

/// All zeroes is a new one.
#[repr(C)]
pub struct Control {
    pub lock: Lock,
    pub guard: Guard,
    pub presence: Presence,
}

pub struct Memory {
    map: MmapRaw,
    /// `None` for a rank that is alone on its host.
    neighbours: Option<Neighbours>,
    /// The offset to release, at the rank that reserved it.
    reserved: Option<u64>,
    count: usize,
    /// This rank's place among the neighbours.
    pub me: usize,
}

impl Memory {
    /// The first neighbour calls this, and tells the others the offset.
    pub fn reserve(neighbours: &Neighbours, len: usize) -> io::Result<u64> {
        // The kernel refuses an absurd size only for private memory.
        drop(MmapMut::map_anon(len)?);
        neighbours.reserve(len)
    }

    /// `len` includes `count` control blocks.
    pub fn map(shared: Option<(Neighbours, u64)>, len: usize, count: usize, me: usize) -> io::Result<Self> {
        assert!(me < count && count * size_of::<Control>() <= len);
        let (map, neighbours, reserved) = match shared {
            Some((neighbours, offset)) => (neighbours.map(offset, len)?, Some(neighbours), (me == 0).then_some(offset)),
            None => (MmapMut::map_anon(len)?.into(), None, None),
        };
        Ok(Self { map, neighbours, reserved, count, me })
    }

    pub fn start(&self) -> usize {
        self.map.as_mut_ptr() as usize
    }

    #[inline(always)]
    pub fn controls(&self) -> &[Control] {
        // SAFETY: the mapping starts with the control blocks, which are all atomics.
        unsafe { std::slice::from_raw_parts(self.map.as_ptr().cast(), self.count) }
    }

    /// Orders memory between all the threads that reach this mapping.
    #[inline(always)]
    pub fn barrier(&self) -> Barrier {
        self.neighbours.as_ref().map_or(Barrier::SYMMETRIC, |neighbours| neighbours.barrier)
    }

    pub fn wake_neighbours(&self) {
        self.neighbours.iter().for_each(Neighbours::wake);
    }
}

impl Drop for Memory {
    fn drop(&mut self) {
        if let (Some(neighbours), Some(offset)) = (&self.neighbours, self.reserved) {
            neighbours.release(offset, self.map.len());
        }
    }
}
