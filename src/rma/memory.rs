//! The memory that a window's ranks on one host share: a control block for each, then any data that rmpi allocated.

use super::atomicity::{Guard, Presence};
use super::layout::Offer;
use super::lock::Lock;
use crate::sync::Barrier;
use crate::transport::shm::Neighbours;
use memmap2::{MmapMut, MmapRaw};
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::AcqRel};

/// All zeroes is a new one.
#[repr(C)]
pub struct Control {
    pub lock: Lock,
    pub guard: Guard,
    pub presence: Presence,
    /// Counted in the first block: the last neighbour to leave releases the memory.
    departures: AtomicUsize,
}

pub struct Memory {
    map: MmapRaw,
    /// With the mapping's offset in their shared memory. `None` for a rank that is alone on its host.
    shared: Option<(Neighbours, u64)>,
    /// Of the neighbours' own memory.
    other_maps: Vec<MmapRaw>,
    count: usize,
    /// This rank's place among the neighbours.
    pub me: usize,
}

pub fn page_size() -> usize {
    // SAFETY: the call takes no pointers.
    unsafe { libc::sysconf(libc::_SC_PAGESIZE) as usize }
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
        let map = match &shared {
            Some((neighbours, offset)) => neighbours.map(*offset, len)?,
            None => MmapMut::map_anon(len)?.into(),
        };
        Ok(Self { map, shared, other_maps: Vec::new(), count, me })
    }

    /// Where a neighbour's own memory lies in this process, if it can be mapped.
    pub fn reach(&mut self, neighbour: usize, offer: &Offer) -> Option<usize> {
        if neighbour == self.me {
            return Some(offer.base);
        }
        let map = self.neighbours().filter(|_| offer.shared_at != 0)?.map(offer.shared_at, offer.size).ok()?;
        self.other_maps.push(map);
        self.other_maps.last().map(|map| map.as_mut_ptr() as usize)
    }

    #[inline(always)]
    pub fn neighbours(&self) -> Option<&Neighbours> {
        self.shared.as_ref().map(|(neighbours, _)| neighbours)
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
        self.neighbours().map_or(Barrier::SYMMETRIC, |neighbours| neighbours.barrier)
    }

    pub fn wake_neighbours(&self) {
        self.neighbours().into_iter().for_each(Neighbours::wake);
    }
}

impl Drop for Memory {
    fn drop(&mut self) {
        if let Some((neighbours, offset)) = &self.shared
            && self.controls()[0].departures.fetch_add(1, AcqRel) + 1 == self.count
        {
            neighbours.release(*offset, self.map.len());
        }
    }
}
