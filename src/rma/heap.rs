//! Memory for `MPI_Alloc_mem` that a rank's neighbours can map, if it becomes part of a window.

use super::memory::{Memory, page_size};
use crate::engine::Engine;
use crate::system;
use crate::transport::shm::Neighbours;
use memmap2::{MmapMut, MmapRaw};
use std::collections::BTreeMap;

/// A block costs system calls and page faults, so smaller ones are left to `malloc`.
const MIN_BYTES: usize = 64 << 10;

/// The blocks, by address.
#[derive(Default)]
pub struct Heap(BTreeMap<usize, Block>);

struct Block {
    map: MmapRaw,
    offset: u64,
    host: Neighbours,
    /// Present during a fork, if there was memory for it.
    copy: Option<MmapMut>,
}

impl Heap {
    pub const fn new() -> Self {
        Self(BTreeMap::new())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `None` if private memory has to do.
    pub fn allocate(&mut self, engine: &Engine, size: usize, alignment: usize) -> Option<*mut u8> {
        if size < MIN_BYTES || alignment > page_size() {
            return None;
        }
        let host = engine.pml().transports.shm()?.neighbours(std::iter::empty());
        let len = size.checked_next_multiple_of(page_size())?;
        let offset = Memory::reserve(&host, len).ok()?;
        let map = host.map(offset, len).ok()?;
        let start = map.as_mut_ptr();
        system::prefer_local_node(start, len);
        self.0.insert(start as usize, Block { map, offset, host, copy: None });
        Some(start)
    }

    /// Returns whether a block started there.
    pub fn free(&mut self, start: *mut u8) -> bool {
        self.0.remove(&(start as usize)).map(|block| block.host.release(block.offset, block.map.len())).is_some()
    }

    /// Comes before a fork. The child cannot make its own copies, since the parent goes on writing.
    pub fn copy_for_child(&mut self) {
        self.0.values_mut().for_each(|block| block.copy = block.host.copy(block.offset, block.map.len()).ok());
    }

    /// Follows a fork in the parent.
    pub fn drop_copies(&mut self) {
        self.0.values_mut().for_each(|block| block.copy = None);
    }

    /// Follows a fork in the child. A block with no copy turns inaccessible there, so that the parent's stays safe.
    pub fn adopt_copies(&mut self) {
        for Block { map, copy, .. } in self.0.values_mut() {
            let (start, len) = (map.as_mut_ptr().cast::<libc::c_void>(), map.len());
            let copy = copy.take().map(|copy| std::mem::ManuallyDrop::new(copy).as_mut_ptr());
            let flags = libc::MREMAP_MAYMOVE | libc::MREMAP_FIXED;
            // SAFETY: the block owns both mappings, and they hold the same bytes.
            unsafe {
                // UCX, which many programs for other MPIs link, replaces `mremap` with one that drops the address.
                if copy.is_none_or(|copy| libc::syscall(libc::SYS_mremap, copy, len, len, flags, start) == -1) {
                    libc::mprotect(start, len, libc::PROT_NONE);
                }
            }
        }
    }

    /// Where these bytes lie in the host's shared memory, if they do.
    pub fn locate(&self, start: *mut u8, size: usize) -> Option<u64> {
        let (first, block) = self.0.range(..=start as usize).next_back()?;
        let skipped = start as usize - first;
        (skipped.checked_add(size)? <= block.map.len()).then_some(block.offset + skipped as u64)
    }
}

impl Engine {
    /// Lets the network keep this memory registered. The caller will not free it before `forget_allocation`.
    pub fn note_allocation(&self, start: *mut u8, size: usize) {
        self.pml().transports.note_allocation(start as usize, size);
    }

    pub fn forget_allocation(&self, start: *mut u8) {
        self.pml().transports.forget_allocation(start as usize);
    }
}
