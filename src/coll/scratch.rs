//! Temporary memory for packed data.

use crate::datatype::Buffer;
use crate::error::Result;
use crate::system::memory::try_allocate;
use std::cell::UnsafeCell;
use std::mem::MaybeUninit;

/// Uninitialized bytes. They must stay where they are while any slice or transfer uses them.
pub struct Scratch {
    /// Spares a tiny collective its `malloc`.
    few: UnsafeCell<MaybeUninit<Few>>,
    many: Vec<u8>,
    len: usize,
}

/// Aligned for any element.
type Few = [u128; 8];

impl Scratch {
    #[inline(always)]
    pub fn new(len: usize) -> Result<Self> {
        let many = if len > size_of::<Few>() { try_allocate(len, "for a collective")? } else { Vec::new() };
        Ok(Self { few: UnsafeCell::new(MaybeUninit::uninit()), many, len })
    }

    pub fn all(&self) -> Buffer {
        self.slice(0, self.len)
    }

    #[inline(always)]
    pub fn slice(&self, offset: usize, len: usize) -> Buffer {
        assert!(offset + len <= self.len);
        let start = if self.len > size_of::<Few>() { self.many.as_ptr().cast_mut() } else { self.few.get().cast() };
        // SAFETY: the range was allocated, and a collective awaits its transfers before it drops its scratch.
        unsafe { Buffer::contiguous(start.add(offset), len) }
    }
}
