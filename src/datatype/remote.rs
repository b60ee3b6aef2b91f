//! What one-sided communication needs of a datatype: the memory that it touches, and a copy for another process.

use super::plan::{Piece, Plan, Shape};
use super::{Basic, Bounds, Datatype, Signature};
use std::ops::Range;
use std::sync::Arc;

impl Datatype {
    /// From the first byte to the last that `count` elements at `origin` touch. `None` if that is no range of addresses.
    #[inline]
    pub fn span(&self, origin: isize, count: usize) -> Option<Range<usize>> {
        let (start, end) = if self.dense {
            let start = origin.checked_add(self.plan.offset)?;
            (start, start.checked_add_unsigned(count.checked_mul(self.size())?)?)
        } else {
            let data = self.bounds.repeated(count, self.extent(), origin)?.data();
            (data.start, data.end)
        };
        Some(start.try_into().ok()?..end as usize)
    }

    /// Whether `accept` takes every run of bytes of `count` elements at `origin`, which must have a [`span`](Self::span).
    pub fn all_runs(&self, origin: usize, count: usize, accept: &impl Fn(Range<usize>) -> bool) -> bool {
        (0..count).all(|index| self.plan.all_runs(step(origin, index, self.extent()), accept))
    }

    /// The places of the bytes, without their types.
    pub fn encode(&self) -> Vec<isize> {
        let mut words = vec![self.true_lower_bound(), self.true_extent(), self.extent()];
        self.plan.encode(&mut words);
        words
    }

    /// `None` if the words are not from [`encode`](Self::encode).
    pub fn decode(mut words: impl Iterator<Item = isize>) -> Option<Datatype> {
        let (start, len, extent) = (words.next()?, words.next()?, words.next()?);
        let bounds = Bounds::of_data(len as usize, 1).repeated(1, 0, start)?.between(0, extent, [true; 2]);
        let plan = Plan::decode(&mut words)?;
        Some(Datatype { plan, bounds, signature: Signature::Uniform(Basic::Byte), dense: false })
    }
}

fn step(origin: usize, index: usize, stride: isize) -> usize {
    origin.wrapping_add_signed(stride.wrapping_mul(index as isize))
}

impl Plan {
    fn all_runs(&self, origin: usize, accept: &impl Fn(Range<usize>) -> bool) -> bool {
        let origin = origin.wrapping_add_signed(self.offset);
        match &self.shape {
            Shape::Run => accept(origin..origin + self.size),
            Shape::Strided { count, stride, body } => {
                (0..*count).all(|index| body.all_runs(step(origin, index, *stride), accept))
            }
            Shape::Scattered { offsets, body } => {
                offsets.iter().all(|&offset| body.all_runs(origin.wrapping_add_signed(offset), accept))
            }
            Shape::Sequence(pieces) => pieces.iter().all(|piece| piece.plan.all_runs(origin, accept)),
        }
    }

    fn encode(&self, words: &mut Vec<isize>) {
        words.extend([self.offset, self.size as isize]);
        match &self.shape {
            Shape::Run => words.push(0),
            Shape::Strided { count, stride, body } => {
                words.extend([1, *count as isize, *stride]);
                body.encode(words);
            }
            Shape::Scattered { offsets, body } => {
                words.extend([2, offsets.len() as isize].iter().chain(offsets.iter()));
                body.encode(words);
            }
            Shape::Sequence(pieces) => {
                words.extend([3, pieces.len() as isize]);
                for piece in pieces.iter() {
                    words.push(piece.start as isize);
                    piece.plan.encode(words);
                }
            }
        }
    }

    fn decode(words: &mut impl Iterator<Item = isize>) -> Option<Plan> {
        let (offset, size) = (words.next()?, words.next()? as usize);
        let shape = match words.next()? {
            0 => Shape::Run,
            1 => {
                let (count, stride) = (words.next()? as usize, words.next()?);
                Shape::Strided { count, stride, body: Arc::new(Self::decode(words)?) }
            }
            2 => {
                let offsets = (0..words.next()?).map(|_| words.next()).collect::<Option<_>>()?;
                Shape::Scattered { offsets, body: Arc::new(Self::decode(words)?) }
            }
            _ => Shape::Sequence(
                (0..words.next()?)
                    .map(|_| Some(Piece { start: words.next()? as usize, plan: Self::decode(words)? }))
                    .collect::<Option<_>>()?,
            ),
        };
        Some(Plan { offset, size, shape })
    }
}
