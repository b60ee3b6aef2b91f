//! The one order of every reduction.
//!
//! A range of ranks splits at the largest power of two below its size, and the result is `lower op upper`. So the
//! bits of a result depend on the inputs and the number of ranks, and on nothing else. Every algorithm keeps this
//! tree: [`fold`] walks it within one rank, and the others walk it across ranks.

use super::blocks::pieces;
use crate::datatype::Buffer;
use crate::op::Reduction;
use smallvec::SmallVec;
use std::ops::Range;

/// Partial results of this size stay in the first-level cache.
const BLOCK: usize = 1024;

fn start_of(packed: &Buffer) -> *mut u8 {
    packed.as_contiguous().expect("reductions work on packed data")
}

/// `out = left op right`, on contiguous buffers of one size. `out` may be either input.
#[inline(always)]
pub fn combine(op: &Reduction, left: &Buffer, right: &Buffer, out: &Buffer) {
    assert!(left.len() == out.len() && right.len() == out.len());
    // SAFETY: the buffers vouch for that many bytes.
    unsafe { op.combine(start_of(left), start_of(right), start_of(out), out.len()) }
}

/// Reduces the contiguous inputs of two or more `ranks`. `out` may be one of them.
#[inline(always)]
pub fn fold(op: &Reduction, ranks: usize, input: impl Fn(usize) -> Buffer, out: &Buffer) {
    if ranks == 2 { combine(op, &input(0), &input(1), out) } else { fold_many(op, ranks, None, &input, out) }
}

/// A fold needs contiguous inputs. It can write over one of them, but not over a part of one.
pub fn can_fold_into(input: &Buffer, out: &Buffer) -> bool {
    let distance = input.as_contiguous().map(|start| start.addr().abs_diff(start_of(out).addr()));
    distance.is_some_and(|distance| !(1..out.len()).contains(&distance))
}

/// Like [`fold`], where input `i` is the result of the subtree of the ranks `bounds[i]..bounds[i + 1]`.
pub fn fold_subtrees(op: &Reduction, bounds: &[usize], input: &dyn Fn(usize) -> Buffer, out: &Buffer) {
    fold_many(op, bounds.len() - 1, Some(bounds), input, out)
}

/// Where a range of ranks splits.
pub fn middle(ranks: &Range<usize>) -> usize {
    ranks.start + ranks.len().next_power_of_two() / 2
}

#[inline(never)]
fn fold_many(op: &Reduction, ranks: usize, bounds: Option<&[usize]>, input: &dyn Fn(usize) -> Buffer, out: &Buffer) {
    let start = |input: Buffer| start_of(&input.slice(0, out.len())).cast_const();
    let inputs: SmallVec<_, 64> = (0..ranks).map(input).map(start).collect();
    let block = whole_elements(op, BLOCK).min(out.len());
    let levels = bounds.map_or(ranks, |bounds| bounds[ranks]).ilog2() as usize;
    let mut partials = SmallVec::<u8, { 16 * BLOCK }>::with_capacity(2 * levels * block);
    for (offset, len) in pieces(out.len(), block) {
        let tree = Tree { op, bounds, inputs: &inputs, offset, len };
        // SAFETY: each input has as many bytes as `out`, and there are two partials for each level below the top.
        unsafe { tree.reduce(0..ranks, start_of(out).add(offset), partials.as_mut_ptr()) };
    }
}

/// The size nearest below `bytes` that holds whole elements, and at least one.
#[inline]
pub fn whole_elements(op: &Reduction, bytes: usize) -> usize {
    (bytes / op.element_bytes()).max(1) * op.element_bytes()
}

struct Tree<'a> {
    op: &'a Reduction,
    bounds: Option<&'a [usize]>,
    inputs: &'a [*const u8],
    offset: usize,
    len: usize,
}

impl Tree<'_> {
    /// Returns where the result is: `out`, or a lone rank's input.
    unsafe fn reduce(&self, ranks: Range<usize>, out: *mut u8, partials: *mut u8) -> *const u8 {
        if ranks.len() == 1 {
            return self.inputs[ranks.start].wrapping_add(self.offset);
        }
        let middle = self.bounds.map_or(middle(&ranks), |bounds| {
            let rank = middle(&(bounds[ranks.start]..bounds[ranks.end]));
            bounds.partition_point(|&start| start < rank)
        });
        let deeper = partials.wrapping_add(2 * self.len);
        // SAFETY: the caller's promise covers this level and those below.
        unsafe {
            let lower = self.reduce(ranks.start..middle, partials, deeper);
            let upper = self.reduce(middle..ranks.end, partials.wrapping_add(self.len), deeper);
            self.op.combine(lower, upper, out, self.len);
        }
        out
    }
}
