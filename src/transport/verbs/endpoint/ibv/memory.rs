//! Registered memory: ranges of the application's, and the transport's own buffers.

use super::{Device, Owned};
use ibverbs_sys::*;
use memmap2::{Advice, MmapMut};
use std::io;
use std::sync::Arc;

/// What the device may do to a region besides reading it for a send.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    Source,
    Receive,
    /// A peer that has the key may write.
    Target,
}

/// Pinned pages, until the last clone is dropped.
#[derive(Clone)]
pub struct Region(Arc<Owned<ibv_mr>>);

impl Region {
    /// # Safety
    /// Nothing else may use the range while a work request or a peer with the key does.
    pub unsafe fn register(device: &Device, start: usize, len: usize, access: Access) -> io::Result<Self> {
        let (local, remote) = (ibv_access_flags::IBV_ACCESS_LOCAL_WRITE, ibv_access_flags::IBV_ACCESS_REMOTE_WRITE);
        let flags = match access {
            Access::Source => 0,
            Access::Receive => local.0,
            Access::Target => local.0 | remote.0,
        };
        let library = device.library();
        // SAFETY: the domain is open, and the kernel checks the range.
        unsafe {
            let raw = (library.ibv_reg_mr)(device.domain.raw, start as *mut _, len, flags as i32);
            Owned::new(raw, library.ibv_dereg_mr, device.domain.clone()).map(Self)
        }
    }

    fn fields(&self) -> &ibv_mr {
        // SAFETY: the region is registered, and its fields never change.
        unsafe { &*self.0.raw }
    }

    pub fn remote_key(&self) -> u32 {
        self.fields().rkey
    }

    pub fn len(&self) -> usize {
        self.fields().length
    }

    pub(super) fn part(&self, offset: usize, len: usize) -> ibv_sge {
        assert!(offset + len <= self.len());
        ibv_sge { addr: (self.fields().addr.addr() + offset) as u64, length: len as u32, lkey: self.fields().lkey }
    }
}

/// Registered buffers of one size, called slots.
pub struct Pool {
    region: Region,
    memory: MmapMut,
    stride: usize,
    slots: u32,
    free: Vec<u32>,
}

impl Pool {
    pub fn new(device: &Device, slots: usize, bytes: usize) -> io::Result<Self> {
        let stride = bytes.next_multiple_of(64);
        let mut memory = MmapMut::map_anon(slots * stride)?;
        // If a child shared these pages, this process's next write would move it off the pinned ones.
        memory.advise(Advice::DontFork)?;
        // SAFETY: a slot is touched only before it is posted and after it has completed.
        let region = unsafe { Region::register(device, memory.as_mut_ptr() as usize, memory.len(), Access::Receive)? };
        Ok(Self { region, memory, stride, slots: slots as u32, free: (0..slots as u32).rev().collect() })
    }

    pub fn slots(&self) -> usize {
        self.slots as usize
    }

    pub fn free_slots(&self) -> usize {
        self.free.len()
    }

    pub fn take(&mut self) -> Option<u32> {
        self.free.pop()
    }

    pub fn give_back(&mut self, slot: u32) {
        self.free.push(slot);
    }

    pub fn bytes(&mut self, slot: u32, len: usize) -> &mut [u8] {
        assert!(slot < self.slots && len <= self.stride);
        // SAFETY: the range lies in the mapping. A slice of the whole would cover slots that the device is writing.
        unsafe { std::slice::from_raw_parts_mut(self.memory.as_mut_ptr().add(slot as usize * self.stride), len) }
    }

    /// The first `len` bytes of a slot, or all of it.
    pub(super) fn part(&self, slot: u32, len: Option<usize>) -> ibv_sge {
        self.region.part(slot as usize * self.stride, len.unwrap_or(self.stride))
    }
}
