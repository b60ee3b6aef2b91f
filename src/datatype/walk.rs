//! Runs a plan over any range of its packed bytes. `PACK` is the direction: from memory to the packed side, or back.
//!
//! A range splits into whole copies of some part of the plan, and a ragged end on each side. Whole copies go to the
//! kernels many at a time: a loop over small structs becomes one strided loop per member.
//!
//! Every function here requires that the memory its plan describes, and the packed bytes, be valid for that direction.

use super::kernel::{Stride, copy_blocks, copy_bytes, copy_strided};
use super::plan::{Plan, Shape};
use std::ops::Range;

/// The memory that several passes may share and still find in the first-level cache.
const BATCH_BYTES: usize = 8192;
const CACHE_LINE: usize = 64;

/// Orders the two sides as (source, destination).
#[inline(always)]
fn directed<const PACK: bool, T>(memory: T, packed: T) -> (T, T) {
    if PACK { (memory, packed) } else { (packed, memory) }
}

fn back_to_back(body: &Plan, packed: usize) -> Stride {
    Stride { first: packed, step: body.size as isize }
}

/// Copies `range` of the stream made by copies of `body` at `origins`. `packed` is where the range's first byte is.
pub unsafe fn copy_repeated<const PACK: bool>(body: &Plan, origins: Stride, range: Range<usize>, packed: usize) {
    // SAFETY: these are parts of the caller's range.
    unsafe {
        let whole = |indices: Range<usize>, packed| {
            copy_whole::<PACK>(body, indices.len(), origins.skip(indices.start), back_to_back(body, packed))
        };
        split::<PACK>(body, range, packed, |index| origins.at(index), whole)
    }
}

/// Copies the ragged ends of `range`, a stream of copies of `body`, and leaves the copies between them to `whole`.
#[inline(always)]
unsafe fn split<const PACK: bool>(
    body: &Plan,
    range: Range<usize>,
    mut packed: usize,
    origin: impl Fn(usize) -> usize,
    whole: impl FnOnce(Range<usize>, usize),
) {
    let (mut first, skipped) = (range.start / body.size, range.start % body.size);
    let (last, tail) = (range.end / body.size, range.end % body.size);
    // SAFETY: these are parts of the caller's range.
    unsafe {
        if skipped > 0 {
            if first == last {
                return copy_part::<PACK>(body, origin(first), skipped..tail, packed);
            }
            copy_part::<PACK>(body, origin(first), skipped..body.size, packed);
            packed += body.size - skipped;
            first += 1;
        }
        if first < last {
            whole(first..last, packed);
        }
        if tail > 0 {
            copy_part::<PACK>(body, origin(last), 0..tail, packed + (last - first) * body.size);
        }
    }
}

/// Copies `range` of one copy of `plan`.
#[inline(always)]
unsafe fn copy_part<const PACK: bool>(plan: &Plan, origin: usize, range: Range<usize>, packed: usize) {
    let origin = origin.wrapping_add_signed(plan.offset);
    // SAFETY: the caller vouches for the range.
    unsafe {
        if plan.is_run() {
            let (from, to) = directed::<PACK, _>(origin.wrapping_add(range.start), packed);
            copy_bytes(from as *const u8, to as *mut u8, range.len())
        } else {
            descend::<PACK>(&plan.shape, origin, range, packed)
        }
    }
}

unsafe fn descend<const PACK: bool>(shape: &Shape, origin: usize, range: Range<usize>, packed: usize) {
    // SAFETY: these are parts of the caller's range.
    unsafe {
        match shape {
            Shape::Run => unreachable!("a run has no parts"),
            Shape::Strided { stride, body, .. } => {
                copy_repeated::<PACK>(body, Stride { first: origin, step: *stride }, range, packed)
            }
            Shape::Scattered { offsets, body } => {
                let whole = |indices, packed| copy_scattered::<PACK>(body, origin, &offsets[indices], packed);
                split::<PACK>(body, range, packed, |index| origin.wrapping_add_signed(offsets[index]), whole)
            }
            Shape::Sequence(pieces) => {
                let first = pieces.partition_point(|piece| piece.start <= range.start) - 1;
                for piece in pieces[first..].iter().take_while(|piece| piece.start < range.end) {
                    let start = range.start.max(piece.start);
                    let within = start - piece.start..piece.plan.size.min(range.end - piece.start);
                    copy_part::<PACK>(&piece.plan, origin, within, packed + (start - range.start));
                }
            }
        }
    }
}

/// Copies all of `body` at each of `offsets`.
#[inline(never)]
unsafe fn copy_scattered<const PACK: bool>(body: &Plan, origin: usize, offsets: &[isize], packed: usize) {
    let (mut packed, count) = (back_to_back(body, packed), offsets.len());
    let mut memory = offsets.iter().map(move |&offset| origin.wrapping_add_signed(offset));
    // SAFETY: there is an offset for each block, and the caller vouches for the copies.
    unsafe {
        if body.is_run() {
            copy_blocks(body.size, count, move || {
                directed::<PACK, _>(memory.next().unwrap_unchecked(), packed.advance())
            })
        } else {
            memory.for_each(|memory| copy_part::<PACK>(body, memory, 0..body.size, packed.advance()))
        }
    }
}

/// Copies all of `plan`, `count` times.
unsafe fn copy_whole<const PACK: bool>(plan: &Plan, count: usize, origins: Stride, packed: Stride) {
    // SAFETY: either order of the loops visits exactly the caller's copies.
    unsafe {
        let parts = match &plan.shape {
            Shape::Run => {
                let (from, to) = directed::<PACK, _>(origins.shifted(plan.offset), packed);
                return copy_strided(plan.size, count, from, to);
            }
            Shape::Strided { count, .. } => *count,
            Shape::Scattered { offsets, .. } => offsets.len(),
            // Its own loop decides on a length for each piece, so it is never the better inner loop.
            Shape::Sequence(_) => 3,
        };
        let footprint = origins.step.unsigned_abs().min(parts.saturating_mul(CACHE_LINE)).max(plan.size);
        let batch = (BATCH_BYTES / footprint).min(count);
        if batch <= parts {
            return (0..count).for_each(|i| copy_part::<PACK>(plan, origins.at(i), 0..plan.size, packed.at(i)));
        }
        for done in (0..count).step_by(batch) {
            let (origins, packed) = (origins.skip(done).shifted(plan.offset), packed.skip(done));
            let pass = |part: &Plan, offset: isize, start: usize| {
                let count = batch.min(count - done);
                copy_whole::<PACK>(part, count, origins.shifted(offset), packed.shifted(start as isize))
            };
            match &plan.shape {
                Shape::Run => unreachable!("a run has no parts"),
                Shape::Strided { stride, body, .. } => {
                    (0..parts).for_each(|i| pass(body, stride.wrapping_mul(i as isize), i * body.size))
                }
                Shape::Scattered { offsets, body } => (0..parts).for_each(|i| pass(body, offsets[i], i * body.size)),
                Shape::Sequence(pieces) => pieces.iter().for_each(|piece| pass(&piece.plan, 0, piece.start)),
            }
        }
    }
}
