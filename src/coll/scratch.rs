//! Temporary memory for packed data.

use crate::datatype::Buffer;
use crate::error::Result;
use crate::system::memory::try_allocate;

/// Uninitialized bytes. They must outlive every transfer that uses them.
pub struct Scratch {
    memory: Vec<u8>,
    len: usize,
}

impl Scratch {
    pub fn new(len: usize) -> Result<Self> {
        Ok(Self { memory: try_allocate(len, "for a collective")?, len })
    }

    pub fn all(&self) -> Buffer {
        self.slice(0, self.len)
    }

    pub fn slice(&self, offset: usize, len: usize) -> Buffer {
        assert!(offset + len <= self.len);
        // SAFETY: the range was allocated, and a collective awaits its transfers before it drops its scratch.
        unsafe { Buffer::contiguous(self.memory.as_ptr().cast_mut().add(offset), len) }
    }
}
