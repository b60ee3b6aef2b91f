//! A datatype made again from values of other sizes, as a file in another data representation holds it.

use super::construct::{distribution, storage_order};
use super::{Definition, Origin};
use crate::capi::prelude::*;
use rmpi_core::datatype::{Basic, Datatype, Dimension, Spread};
use std::iter::{repeat, zip};
use std::sync::Arc;

impl Definition {
    /// Displacements in extents scale with the values, and those in bytes stay. Nothing is padded.
    pub fn rebuilt(&self, size_of: &dyn Fn(Basic) -> Result<usize>) -> Result<Arc<Datatype>> {
        let recipe = match (&self.origin, self.core.basic()) {
            (Origin::Derived(recipe), _) if !recipe.datatypes.is_empty() => recipe,
            (_, Some(basic)) => return Datatype::predefined(Basic::Byte).contiguous(size_of(basic)?),
            (_, None) => return Ok(self.core.clone()),
        };
        let members = recipe.datatypes.iter().map(|old| old.rebuilt(size_of)).collect::<Result<Vec<_>>>()?;
        let (old, numbers, is) = (&members[0], recipe.numbers(), |combiner| recipe.combiner == combiner);
        let size = |at: usize| numbers[at] as usize;
        let from = |at: usize| numbers[at..].iter().copied();
        let blocks = || zip(from(1).map(|length| length as usize), from(1 + size(0)));
        let order = || storage_order(numbers[numbers.len() - 1] as c_int);
        match () {
            _ if is(MPI_COMBINER_CONTIGUOUS) => old.contiguous(size(0)),
            _ if is(MPI_COMBINER_VECTOR) => old.vector(size(0), size(1), numbers[2]),
            _ if is(MPI_COMBINER_HVECTOR) => old.hvector(size(0), size(1), numbers[2]),
            _ if is(MPI_COMBINER_INDEXED) => old.indexed(blocks()),
            _ if is(MPI_COMBINER_HINDEXED) => old.hindexed(blocks()),
            _ if is(MPI_COMBINER_INDEXED_BLOCK) => old.indexed(zip(repeat(size(1)), from(2))),
            _ if is(MPI_COMBINER_HINDEXED_BLOCK) => old.hindexed(zip(repeat(size(1)), from(2))),
            _ if is(MPI_COMBINER_STRUCT) => {
                Datatype::structure(zip(blocks(), &members).map(|((length, at), member)| (length, at, &**member)))
            }
            _ if is(MPI_COMBINER_RESIZED) => old.resized(numbers[0], numbers[1]),
            _ if is(MPI_COMBINER_SUBARRAY) => {
                let len = size(0);
                let cut = |at| Dimension { size: size(at), length: size(at + len), start: size(at + 2 * len) };
                old.subarray(&(1..=len).map(cut).collect::<Vec<_>>(), order()?)
            }
            _ if is(MPI_COMBINER_DARRAY) => {
                let len = size(2);
                let spread = |at| {
                    let distribution =
                        distribution(at - 3, numbers[at + len] as c_int, numbers[at + 2 * len] as c_int)?;
                    Ok(Spread { size: size(at), processes: size(at + 3 * len), distribution })
                };
                old.darray(size(0), size(1), &(3..3 + len).map(spread).collect::<Result<Vec<_>>>()?, order()?)
            }
            _ => Ok(old.clone()),
        }
    }
}
