//! Where a datatype's bytes lie, for callers that cannot simply copy them: those that access files.

use super::plan::{Plan, Shape};
use super::{Basic, Datatype};
use crate::error::Result;
use std::ops::Range;
use std::sync::Arc;

/// `count` runs of `len` bytes, `stride` apart.
#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Stripe {
    pub offset: isize,
    pub len: usize,
    pub count: usize,
    pub stride: isize,
}

impl Stripe {
    fn run(offset: isize, len: usize) -> Self {
        Self { offset, len, count: 1, stride: 0 }
    }

    /// Where each run starts.
    pub fn offsets(self) -> impl Iterator<Item = isize> {
        (0..self.count as isize).map(move |index| self.offset + index * self.stride)
    }
}

/// How each run lies to the one before it, from the tamest to the wildest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    Ascending,
    /// Some run starts inside the one before it.
    Overlapping,
    Backward,
}

/// A summary of the runs of one element, in the order of its type map.
#[derive(Clone, Copy, Debug)]
pub struct Course {
    pub direction: Direction,
    pub runs: usize,
    start: isize,
    last_run: isize,
    end: isize,
}

impl Course {
    fn of(plan: &Plan) -> Self {
        let course = match &plan.shape {
            Shape::Run => {
                Self { direction: Direction::Ascending, runs: 1, start: 0, last_run: 0, end: plan.size as isize }
            }
            Shape::Strided { count, stride, body } => {
                let body = Self::of(body);
                let direction = body.then(body.shifted(*stride)).direction;
                let last = body.shifted(stride.wrapping_mul(*count as isize - 1));
                Self { direction, runs: body.runs * count, start: body.start, ..last }
            }
            Shape::Scattered { offsets, body } => {
                let body = Self::of(body);
                offsets.iter().map(|&offset| body.shifted(offset)).reduce(Self::then).expect("a list is not empty")
            }
            Shape::Sequence(pieces) => {
                pieces.iter().map(|piece| Self::of(&piece.plan)).reduce(Self::then).expect("a list is not empty")
            }
        };
        course.shifted(plan.offset)
    }

    fn shifted(self, by: isize) -> Self {
        let [start, last_run, end] = [self.start, self.last_run, self.end].map(|offset| offset.wrapping_add(by));
        Self { start, last_run, end, ..self }
    }

    fn then(self, next: Self) -> Self {
        let step = match next.start {
            start if start >= self.end => Direction::Ascending,
            start if start >= self.last_run => Direction::Overlapping,
            _ => Direction::Backward,
        };
        let runs = self.runs + next.runs - usize::from(next.start == self.end);
        Self { direction: step.max(self.direction).max(next.direction), runs, start: self.start, ..next }
    }
}

impl Datatype {
    pub fn course(&self) -> Course {
        Course::of(&self.plan)
    }

    /// Visits, in order, the places of `range` of the stream that copies of this type make. Stops at an error.
    pub fn stripes(&self, range: Range<usize>, mut visit: impl FnMut(Stripe) -> Result<()>) -> Result<()> {
        match range.len() {
            0 => Ok(()),
            len if self.dense => visit(Stripe::run(self.plan.offset + range.start as isize, len)),
            _ => visit_strided(&self.plan, 0, self.extent(), range, &mut visit),
        }
    }

    /// The bytes that these stripes cover, in their order.
    pub fn of_stripes(stripes: &[Stripe]) -> Result<Arc<Datatype>> {
        let byte = Datatype::predefined(Basic::Byte);
        let parts = stripes.iter().map(|stripe| match stripe.count {
            1 => Ok((stripe.len, stripe.offset, byte.clone())),
            count => Ok((1, stripe.offset, byte.hvector(count, stripe.len, stripe.stride)?)),
        });
        let parts = parts.collect::<Result<Vec<_>>>()?;
        Datatype::structure(parts.iter().map(|(length, offset, part)| (*length, *offset, &**part)))
    }
}

/// Visits `range` of one copy of `plan`.
fn visit_part(
    plan: &Plan,
    origin: isize,
    range: Range<usize>,
    visit: &mut impl FnMut(Stripe) -> Result<()>,
) -> Result<()> {
    let origin = origin.wrapping_add(plan.offset);
    match &plan.shape {
        Shape::Run => visit(Stripe::run(origin + range.start as isize, range.len())),
        Shape::Strided { stride, body, .. } => visit_strided(body, origin, *stride, range, visit),
        Shape::Scattered { offsets, body } => copies(body, range)
            .try_for_each(|(index, within)| visit_part(body, origin.wrapping_add(offsets[index]), within, visit)),
        Shape::Sequence(pieces) => {
            let first = pieces.partition_point(|piece| piece.start <= range.start) - 1;
            pieces[first..].iter().take_while(|piece| piece.start < range.end).try_for_each(|piece| {
                visit_part(&piece.plan, origin, clip(&range, piece.start, piece.plan.size), visit)
            })
        }
    }
}

/// Visits `range` of the copies of `body` that lie `stride` apart. Whole copies of a run make one stripe.
fn visit_strided(
    body: &Plan,
    origin: isize,
    stride: isize,
    range: Range<usize>,
    visit: &mut impl FnMut(Stripe) -> Result<()>,
) -> Result<()> {
    let origin_of = |index: usize| origin.wrapping_add(stride.wrapping_mul(index as isize));
    let singly = |range, visit: &mut _| {
        copies(body, range).try_for_each(|(index, within)| visit_part(body, origin_of(index), within, visit))
    };
    let whole = range.start.div_ceil(body.size)..range.end / body.size;
    if !body.is_run() || whole.is_empty() {
        return singly(range, visit);
    }
    singly(range.start..whole.start * body.size, visit)?;
    let offset = origin_of(whole.start).wrapping_add(body.offset);
    visit(Stripe { offset, len: body.size, count: whole.len(), stride })?;
    singly(whole.end * body.size..range.end, visit)
}

/// The copies of `body` that `range` touches, and its part of each.
fn copies(body: &Plan, range: Range<usize>) -> impl Iterator<Item = (usize, Range<usize>)> {
    let size = body.size;
    (range.start / size..range.end.div_ceil(size)).map(move |index| (index, clip(&range, index * size, size)))
}

/// The part of `range` in the `size` bytes at `start`, counted from there.
fn clip(range: &Range<usize>, start: usize, size: usize) -> Range<usize> {
    range.start.saturating_sub(start)..size.min(range.end - start)
}
