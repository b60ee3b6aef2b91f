//! Long copies, a cache line at a time.

use multiversion::multiversion;
use std::mem::MaybeUninit;
use std::{ptr, slice};

pub const LINE: usize = 64;
/// Few CPUs give a core more than 32 MiB of cache. With its source, a longer copy would push its own start out of that.
const LONGEST_CACHED: usize = 12 << 20;

type Line = MaybeUninit<[u8; LINE]>;

/// Calls `copy_line` for each whole line of the destination, and copies the two ragged ends itself. It takes turns
/// between `STREAMS` equal parts.
#[inline(always)]
unsafe fn by_lines<const STREAMS: usize>(
    from: *const u8,
    to: *mut u8,
    len: usize,
    copy_line: impl Fn(*const u8, *mut u8),
) {
    let head = to.align_offset(LINE);
    let lines = (len - head) / LINE;
    let (each, end) = (lines / STREAMS, head + lines * LINE);
    // SAFETY: the caller gives at least a line, and every access stays within `len` bytes.
    unsafe {
        let copy_line = |line| copy_line(from.add(head + line * LINE), to.add(head + line * LINE));
        if head > 0 {
            ptr::copy(from, to, head);
        }
        for line in 0..each {
            (0..STREAMS).for_each(|stream| copy_line(stream * each + line));
        }
        (STREAMS * each..lines).for_each(copy_line);
        if end < len {
            ptr::copy(from.add(end), to.add(end), len - end);
        }
    }
}

/// `memmove` for at least a line. The C library turns to `rep movsb` here, which on AMD runs at half speed or less
/// when the destination lies just above the source within a page, as `malloc` places it against a ring.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub unsafe fn copy(from: *const u8, to: *mut u8, len: usize) {
    // SAFETY: the caller vouches for `len` bytes at each end.
    unsafe {
        match to.addr().abs_diff(from.addr()) {
            // A transport has put the data in place.
            0 => return,
            distance if distance < len => return ptr::copy(from, to, len),
            _ if len > LONGEST_CACHED => {
                copy_around_cache(slice::from_raw_parts(from, len), slice::from_raw_parts_mut(to, len));
                return settle();
            }
            _ => {}
        }
        // Two streams keep more misses in flight. They would stall stores that go around the cache.
        by_lines::<2>(from, to, len, |from, to| {
            to.cast::<Line>().write(from.cast::<Line>().read());
            // Keeps the compiler from turning the loop back into a call.
            std::arch::asm!("", options(nostack, preserves_flags));
        })
    }
}

/// Copies to memory without taking the destination into the cache, where the CPU can. Call [`settle`] afterwards.
pub fn copy_around_cache(from: &[u8], to: &mut [u8]) {
    #[cfg(target_arch = "x86_64")]
    if from.len() == to.len() && to.len() >= LINE {
        use std::arch::x86_64::{__m128i, _mm_loadu_si128, _mm_stream_si128};
        // SAFETY: both slices have this length, and the stores are aligned.
        return unsafe {
            by_lines::<1>(from.as_ptr(), to.as_mut_ptr(), to.len(), |from, to| {
                let (from, to) = (from.cast::<__m128i>(), to.cast::<__m128i>());
                (0..4).for_each(|part| _mm_stream_si128(to.add(part), _mm_loadu_si128(from.add(part))));
            })
        };
    }
    to.copy_from_slice(from)
}

/// Orders the stores that went around the cache before all later ones.
pub fn settle() {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has this instruction.
    unsafe {
        std::arch::x86_64::_mm_sfence()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_too_long_for_the_cache_is_exact() {
        let (mut original, len) = (vec![0; LONGEST_CACHED + 100], LONGEST_CACHED + 77);
        fastrand::Rng::with_seed(2).fill(&mut original);
        let mut copied = vec![0; original.len()];
        // SAFETY: both ranges lie in their vectors.
        unsafe { copy(original[3..].as_ptr(), copied[5..].as_mut_ptr(), len) };
        assert!(copied[5..][..len] == original[3..][..len]);
        assert!(copied[..5].iter().chain(&copied[5 + len..]).all(|&byte| byte == 0));
    }

    #[test]
    fn copy_like_memmove_at_any_alignment() {
        let mut random = fastrand::Rng::with_seed(1);
        let original: Vec<u8> = (0..2000).map(|_| random.u8(..)).collect();
        for _ in 0..5000 {
            let (from, to, len) = (random.usize(..1000), random.usize(..1000), random.usize(LINE..1000));
            let (mut expected, mut moved, mut streamed) = (original.clone(), original.clone(), original.clone());
            expected.copy_within(from..from + len, to);
            let start = moved.as_mut_ptr();
            // SAFETY: both ranges lie in the vector.
            unsafe { copy(start.add(from), start.add(to), len) };
            copy_around_cache(&original[from..][..len], &mut streamed[to..][..len]);
            settle();
            assert!(moved == expected && streamed == expected, "{len} bytes from {from} to {to}");
        }
    }
}
