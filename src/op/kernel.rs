//! The loop that every predefined operator runs.

use multiversion::multiversion;
use std::array;

/// Takes the arguments of `Reduction::combine`, under its contract.
pub type Kernel = unsafe fn(*const u8, *const u8, *mut u8, usize);

/// The bytes that are read before any is written. That lets `out` be an input, with no test for it in the loop.
const BLOCK: usize = 64;

/// An operator on one type.
pub trait Combine<T> {
    fn combine(left: T, right: T) -> T;
}

/// The kernel for a type that has no vector instructions.
#[inline(always)]
pub unsafe fn scalar<T, O: Combine<T>>(left: *const u8, right: *const u8, out: *mut u8, bytes: usize) {
    let (left, right, out) = (left.cast::<T>(), right.cast::<T>(), out.cast::<T>());
    for i in 0..bytes / size_of::<T>() {
        // SAFETY: the element lies within `bytes`.
        unsafe { out.add(i).write_unaligned(O::combine(left.add(i).read_unaligned(), right.add(i).read_unaligned())) }
    }
}

/// The kernel for a type of which `LANES` fill a block. Short data does not pay for the choice of instructions.
pub unsafe fn vector<T: Copy, O: Combine<T>, const LANES: usize>(
    left: *const u8,
    right: *const u8,
    out: *mut u8,
    bytes: usize,
) {
    // SAFETY: all have this function's contract.
    unsafe {
        if bytes == size_of::<T>() {
            scalar::<T, O>(left, right, out, size_of::<T>())
        } else {
            blocks::<T, O, LANES>(left, right, out, bytes)
        }
    }
}

pub const fn lanes<T>() -> usize {
    BLOCK / size_of::<T>()
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
unsafe fn blocks<T: Copy, O: Combine<T>, const LANES: usize>(
    left: *const u8,
    right: *const u8,
    out: *mut u8,
    bytes: usize,
) {
    let rest = bytes % BLOCK;
    let whole = bytes - rest;
    // SAFETY: the blocks and the rest make up `bytes`.
    unsafe {
        for at in (0..whole / BLOCK).map(|block| block * BLOCK) {
            let left = left.add(at).cast::<[T; LANES]>().read_unaligned();
            let right = right.add(at).cast::<[T; LANES]>().read_unaligned();
            out.add(at).cast::<[T; LANES]>().write_unaligned(array::from_fn(|i| O::combine(left[i], right[i])));
        }
        scalar::<T, O>(left.add(whole), right.add(whole), out.add(whole), rest)
    }
}
