//! The datatype constructors. All of them come down to repeating a type and joining types.

use super::{Basic, Bounds, Datatype, Family, Plan, Signature};
use crate::error::{Class, Error, Result};
use std::sync::Arc;

pub(super) fn too_large() -> Error {
    Error::new(Class::Arg, "the datatype's size or bounds would not fit in an address")
}

/// Shares a datatype whose construction may have overflowed.
fn finish(datatype: Option<Datatype>) -> Result<Arc<Datatype>> {
    datatype.map(Arc::new).ok_or_else(too_large)
}

impl Datatype {
    pub fn predefined(basic: Basic) -> Arc<Datatype> {
        let (plan, span) = match basic.family() {
            Family::Pair(value, index) => {
                let index_at = value.size().next_multiple_of(index.size());
                let fields = vec![Plan::run(value.size()), Plan::run(index.size()).shifted(index_at as isize)];
                (Plan::sequence(fields), index_at + index.size())
            }
            _ => (Some(Plan::run(basic.size())), basic.size()),
        };
        let bounds = Bounds::of_data(span, basic.alignment()).padded();
        let datatype = plan.zip(bounds).and_then(|(plan, bounds)| Self::new(plan, bounds, Signature::Uniform(basic)));
        finish(datatype).expect("predefined types are small")
    }

    /// `MPI_LB`: as a member of a struct, it sets the lower bound.
    pub fn lower_marker() -> Arc<Datatype> {
        Self::marker([true, false])
    }

    /// `MPI_UB`: as a member of a struct, it sets the upper bound.
    pub fn upper_marker() -> Arc<Datatype> {
        Self::marker([false, true])
    }

    /// `count` of this type, one extent apart.
    pub fn contiguous(&self, count: usize) -> Result<Arc<Datatype>> {
        finish(self.repeated(count, self.extent()))
    }

    /// `count` blocks of `length`, `stride` extents apart.
    pub fn vector(&self, count: usize, length: usize, stride: isize) -> Result<Arc<Datatype>> {
        self.hvector(count, length, self.extents(stride)?)
    }

    /// `count` blocks of `length`, `stride` bytes apart.
    pub fn hvector(&self, count: usize, length: usize, stride: isize) -> Result<Arc<Datatype>> {
        finish(self.repeated(length, self.extent()).and_then(|block| block.repeated(count, stride)))
    }

    /// Blocks given as (length, displacement in extents). With equal lengths, this is the indexed-block type.
    pub fn indexed(&self, blocks: impl IntoIterator<Item = (usize, isize)>) -> Result<Arc<Datatype>> {
        let in_bytes = blocks.into_iter().map(|(length, displacement)| Ok((length, self.extents(displacement)?)));
        self.hindexed(in_bytes.collect::<Result<Vec<_>>>()?)
    }

    /// Blocks given as (length, displacement in bytes).
    pub fn hindexed(&self, blocks: impl IntoIterator<Item = (usize, isize)>) -> Result<Arc<Datatype>> {
        finish(Self::joined(blocks.into_iter().map(|(length, displacement)| (length, displacement, self))))
    }

    /// Members given as (length, displacement in bytes, type). The extent is padded as in C.
    pub fn structure<'a>(members: impl IntoIterator<Item = (usize, isize, &'a Datatype)>) -> Result<Arc<Datatype>> {
        finish(Self::joined(members).and_then(|joined| joined.with_bounds(joined.bounds.padded()?)))
    }

    pub fn resized(&self, lower_bound: isize, extent: isize) -> Result<Arc<Datatype>> {
        let upper_bound = lower_bound.checked_add(extent).ok_or_else(too_large)?;
        finish(self.with_bounds(self.bounds.between(lower_bound, upper_bound, [true; 2])))
    }

    pub(super) fn new(plan: Plan, bounds: Bounds, signature: Signature) -> Option<Datatype> {
        let size = isize::try_from(plan.size).ok().filter(|_| bounds.extents_fit())?;
        let dense = size == 0 || plan.is_run() && bounds.outer().end - bounds.outer().start == size;
        Some(Datatype { plan, bounds, signature: if size == 0 { Signature::Empty } else { signature }, dense })
    }

    fn marker(marked: [bool; 2]) -> Arc<Datatype> {
        let bounds = Bounds::EMPTY.between(0, 0, marked);
        Arc::new(Datatype { plan: Plan::run(0), bounds, signature: Signature::Empty, dense: true })
    }

    fn with_bounds(&self, bounds: Bounds) -> Option<Datatype> {
        Self::new(self.plan.clone(), bounds, self.signature.clone())
    }

    /// The bytes in `count` extents.
    pub(super) fn extents(&self, count: impl TryInto<isize>) -> Result<isize> {
        count.try_into().ok().and_then(|count| count.checked_mul(self.extent())).ok_or_else(too_large)
    }

    fn repeated(&self, count: usize, stride: isize) -> Option<Datatype> {
        Self::new(self.plan.repeated(count, stride)?, self.bounds.repeated(count, stride, 0)?, self.signature.clone())
    }

    pub(super) fn joined<'a>(members: impl IntoIterator<Item = (usize, isize, &'a Datatype)>) -> Option<Datatype> {
        let (mut plans, mut stretches, mut bounds) = (Vec::new(), Vec::new(), Bounds::EMPTY);
        for (length, displacement, member) in members {
            let plan = member.plan.repeated(length, member.extent())?.shifted(displacement);
            bounds = bounds.union(member.bounds.repeated(length, member.extent(), displacement)?);
            stretches.push((plan.size, &member.signature));
            plans.push(plan);
        }
        Self::new(Plan::sequence(plans)?, bounds, Signature::sequence(stretches.into_iter())?)
    }
}
