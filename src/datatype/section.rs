//! Fortran's array sections: elements with gaps between them, which a message sees as if they had none.

use super::construct::too_large;
use super::plan::Shape;
use super::{Basic, Datatype, Plan};
use crate::error::{Class, Error, Result};
use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;

/// The bytes of a section, from its first element.
pub struct Section(Arc<Datatype>);

impl Section {
    /// Each dimension is a count and a stride in bytes. The first varies fastest.
    pub fn new(element_bytes: usize, dimensions: impl IntoIterator<Item = (usize, isize)>) -> Result<Self> {
        let element = Datatype::predefined(Basic::Byte).contiguous(element_bytes)?;
        dimensions.into_iter().try_fold(element, |inner, (count, stride)| inner.hvector(count, 1, stride)).map(Self)
    }

    pub fn whole(&self) -> &Arc<Datatype> {
        &self.0
    }

    /// The type that takes from this section what `count` of `datatype` would take from a copy without gaps.
    pub fn select(&self, count: usize, datatype: &Datatype) -> Result<Arc<Datatype>> {
        let (all, size) = (datatype.contiguous(count)?, self.0.size());
        let reach = all.bounds.data();
        if all.size() > 0 && (reach.start < 0 || reach.end as usize > size) {
            let problem = format_args!("the data spans bytes {reach:?}, but the array section has {size}");
            return Err(Error::new(Class::Buffer, problem));
        }
        let parts = RefCell::new(Vec::new());
        let complete =
            all.all_runs(0, 1, &|run| part(&self.0.plan, run).map(|it| parts.borrow_mut().push(it)).is_some());
        let plan = Plan::sequence(parts.take()).filter(|_| complete);
        let selected = plan.and_then(|plan| Datatype::new(plan, self.0.bounds, all.signature.clone()));
        selected.map(Arc::new).ok_or_else(too_large)
    }
}

/// A range of the packed bytes of a section's plan, which has only runs and strides.
fn part(plan: &Plan, range: Range<usize>) -> Option<Plan> {
    let Shape::Strided { stride, body, .. } = &plan.shape else {
        return Some(Plan::run(range.len()).shifted(plan.offset + range.start as isize));
    };
    let placed = |inner: Plan, index: usize| inner.shifted(plan.offset + index as isize * stride);
    let (first, last) = (range.start / body.size, range.end / body.size);
    let (head, tail) = (range.start % body.size, range.end % body.size);
    if first == last {
        return Some(placed(part(body, head..tail)?, first));
    }
    let whole = range.start.div_ceil(body.size)..last;
    Plan::sequence(vec![
        placed(part(body, head..if head == 0 { 0 } else { body.size })?, first),
        placed(body.repeated(whole.len(), *stride)?, whole.start),
        placed(part(body, 0..tail)?, last),
    ])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::datatype::Buffer;

    fn packed(base: *const u8, count: usize, datatype: &Arc<Datatype>) -> Vec<u8> {
        // SAFETY: each caller's memory covers its datatype.
        let buffer = unsafe { Buffer::new(base.cast_mut(), count, datatype) };
        let mut bytes = vec![0; buffer.len()];
        buffer.pack(0, &mut bytes);
        bytes
    }

    #[test]
    fn a_selection_reads_what_the_type_reads_from_a_copy() {
        let mut random = fastrand::Rng::with_seed(1);
        let memory: Vec<_> = (0..8192).map(|_| random.u8(..)).collect();
        let first = memory[4096..].as_ptr();
        for _ in 0..3000 {
            let dimensions: Vec<_> =
                (0..random.usize(..4)).map(|_| (random.usize(..6), random.isize(-40..40))).collect();
            let section = Section::new(random.usize(1..9), dimensions).unwrap();
            let copy = packed(first, 1, section.whole());
            let (blocks, length, gap) = (random.usize(..4), random.usize(..9), random.isize(0..3));
            let datatype = Datatype::predefined(Basic::Short).vector(blocks, length, length as isize + gap).unwrap();
            let count = random.usize(..4);
            match section.select(count, &datatype) {
                Ok(selected) => assert_eq!(packed(first, 1, &selected), packed(copy.as_ptr(), count, &datatype)),
                Err(_) => assert!(count * datatype.extent() as usize > copy.len()),
            }
        }
    }
}
