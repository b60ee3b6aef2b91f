//! The innermost loops. Each decides once how to move a block of its length, then moves many without a branch.

use super::lines;
use crate::sync::prefetch;
use std::mem::MaybeUninit;
use std::ptr;

/// Above this, the C library's `memcpy` repays its call.
const LONG: usize = 256;
/// From here on, it may leave its vector loop.
const BY_LINES: usize = 2048;
/// Blocks this far apart cross pages too often for the hardware to fetch them ahead.
const SPARSE_STEP: usize = 256;
const BLOCKS_AHEAD: usize = 8;

/// Addresses at equal distances.
#[derive(Clone, Copy)]
pub struct Stride {
    pub first: usize,
    pub step: isize,
}

impl Stride {
    #[inline(always)]
    pub fn at(self, index: usize) -> usize {
        self.first.wrapping_add_signed(self.step.wrapping_mul(index as isize))
    }

    /// Takes the first address off.
    #[inline(always)]
    pub fn advance(&mut self) -> usize {
        std::mem::replace(self, self.skip(1)).first
    }

    #[inline(always)]
    pub fn skip(self, count: usize) -> Stride {
        Stride { first: self.at(count), ..self }
    }

    #[inline(always)]
    pub fn shifted(self, by: isize) -> Stride {
        Stride { first: self.first.wrapping_add_signed(by), ..self }
    }
}

/// Moves the first `HEAD` and the last `TAIL` of `len` bytes, which may overlap each other.
#[inline(always)]
unsafe fn move_ends<const HEAD: usize, const TAIL: usize>(from: *const u8, to: *mut u8, len: usize) {
    // SAFETY: the caller gives `len` bytes at each end, and `len` is at least `HEAD` and `TAIL`.
    unsafe {
        let head = from.cast::<MaybeUninit<[u8; HEAD]>>().read();
        let tail = from.add(len - TAIL).cast::<MaybeUninit<[u8; TAIL]>>().read();
        to.cast::<MaybeUninit<[u8; HEAD]>>().write(head);
        to.add(len - TAIL).cast::<MaybeUninit<[u8; TAIL]>>().write(tail);
    }
}

/// `memmove`, without the call for up to 32 bytes.
///
/// # Safety
/// `len` bytes must be readable at `from` and writable at `to`. Either may be null if `len` is 0.
#[inline(always)]
pub unsafe fn copy_bytes(from: *const u8, to: *mut u8, len: usize) {
    // SAFETY: each arm stays within `len` bytes.
    unsafe {
        if len > 16 {
            if len > 32 { copy_long(from, to, len) } else { move_ends::<16, 16>(from, to, len) }
        } else if len >= 8 {
            move_ends::<8, 8>(from, to, len)
        } else if len >= 4 {
            move_ends::<4, 4>(from, to, len)
        } else if len >= 2 {
            move_ends::<2, 2>(from, to, len)
        } else if len == 1 {
            move_ends::<1, 0>(from, to, len)
        }
    }
}

#[inline(always)]
unsafe fn copy_long(from: *const u8, to: *mut u8, len: usize) {
    // SAFETY: both have this function's contract.
    unsafe { if len < BY_LINES { ptr::copy(from, to, len) } else { lines::copy(from, to, len) } }
}

/// Copies `count` blocks of `len` bytes, which is not 0. `next` gives the source and the destination of each.
#[inline(always)]
pub unsafe fn copy_blocks(len: usize, count: usize, mut next: impl FnMut() -> (usize, usize)) {
    // Plain loops, since one call that the compiler leaves out of line would keep `next` in memory for all.
    macro_rules! each {
        ($mover:expr) => {
            for _ in 0..count {
                let (from, to) = next();
                // SAFETY: the caller vouches for the blocks, and the mover suits their length.
                unsafe { $mover(from as *const u8, to as *mut u8, len) }
            }
        };
    }
    match len {
        1 => each!(move_ends::<1, 0>),
        2 => each!(move_ends::<2, 0>),
        3 => each!(move_ends::<2, 1>),
        4 => each!(move_ends::<4, 0>),
        5..8 => each!(move_ends::<4, 4>),
        8 => each!(move_ends::<8, 0>),
        9..16 => each!(move_ends::<8, 8>),
        16 => each!(move_ends::<16, 0>),
        17..=24 => each!(move_ends::<16, 8>),
        25..=32 => each!(move_ends::<16, 16>),
        33..=48 => each!(move_ends::<32, 16>),
        49..=64 => each!(move_ends::<32, 32>),
        65..=96 => each!(move_ends::<64, 32>),
        97..=128 => each!(move_ends::<64, 64>),
        129..=192 => each!(move_ends::<128, 64>),
        193..=LONG => each!(move_ends::<128, 128>),
        _ => each!(copy_long),
    }
}

#[inline(never)]
pub unsafe fn copy_strided(len: usize, count: usize, mut from: Stride, mut to: Stride) {
    let is_sparse = from.step.unsigned_abs().max(to.step.unsigned_abs()) >= SPARSE_STEP;
    let mut next = move |is_sparse: bool| {
        if is_sparse {
            prefetch::<false>(from.at(BLOCKS_AHEAD) as *const u8);
            prefetch::<true>(to.at(BLOCKS_AHEAD) as *const u8);
        }
        (from.advance(), to.advance())
    };
    // SAFETY: the caller vouches for the blocks.
    unsafe {
        if is_sparse {
            copy_blocks(len, count, move || next(true))
        } else {
            copy_blocks(len, count, move || next(false))
        }
    }
}
