//! Parts of multidimensional arrays: subarrays and distributed arrays.

use super::Datatype;
use super::construct::too_large;
use crate::error::{Class, Error, Result};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// The last dimension varies fastest.
    C,
    Fortran,
}

/// One dimension of a subarray: `length` of the array's `size` indices, from `start`.
#[derive(Clone, Copy, Debug)]
pub struct Dimension {
    pub size: usize,
    pub start: usize,
    pub length: usize,
}

/// How a dimension is dealt out. The number is the length of a block, and `None` asks for the default.
#[derive(Clone, Copy, Debug)]
pub enum Distribution {
    Block(Option<usize>),
    Cyclic(Option<usize>),
    Whole,
}

/// One dimension of a distributed array: `size` indices, dealt to `processes`.
#[derive(Clone, Copy, Debug)]
pub struct Spread {
    pub size: usize,
    pub processes: usize,
    pub distribution: Distribution,
}

/// Of `size` indices, a block of `length` at `start` and another every `period`. The end may cut the last one short.
struct Selection {
    size: usize,
    start: usize,
    length: usize,
    period: usize,
}

impl Spread {
    fn selection(self, coordinate: usize) -> Result<Selection, String> {
        let Spread { size, processes, distribution } = self;
        let least = size.div_ceil(processes);
        let length = match distribution {
            Distribution::Block(Some(0)) | Distribution::Cyclic(Some(0)) => return Err("its blocks are empty".into()),
            Distribution::Block(Some(length)) if length < least => {
                return Err(format!("{processes} blocks of {length} do not cover its size, {size}"));
            }
            Distribution::Block(length) => length.unwrap_or(least),
            Distribution::Cyclic(length) => length.unwrap_or(1),
            Distribution::Whole => size,
        };
        let start = length.saturating_mul(coordinate).min(size);
        Ok(Selection { size, start, length, period: length.saturating_mul(processes) })
    }
}

fn bad_dimension(index: usize, cause: String) -> Error {
    Error::new(Class::Arg, format_args!("in dimension {index}, {cause}"))
}

impl Datatype {
    pub fn subarray(&self, dimensions: &[Dimension], order: Order) -> Result<Arc<Datatype>> {
        let selections = dimensions.iter().enumerate().map(|(index, &Dimension { size, start, length })| {
            if start.saturating_add(length) > size {
                return Err(bad_dimension(index, format!("start {start} plus subsize {length} exceeds size {size}")));
            }
            Ok(Selection { size, start, length, period: size })
        });
        self.array(selections.collect::<Result<_>>()?, order)
    }

    /// The share of process `rank` in a grid of `processes`, which is always numbered in C order.
    pub fn darray(&self, processes: usize, rank: usize, spreads: &[Spread], order: Order) -> Result<Arc<Datatype>> {
        if rank >= processes {
            return Err(Error::new(Class::Rank, format_args!("rank {rank} is not in a grid of {processes}")));
        }
        let grid = spreads.iter().fold(1usize, |grid, spread| grid.saturating_mul(spread.processes));
        if grid != processes {
            return Err(Error::new(Class::Arg, format_args!("the grid has {grid} processes, not {processes}")));
        }
        let mut inner = processes;
        let selections = spreads.iter().enumerate().map(|(index, spread)| {
            inner /= spread.processes;
            spread.selection(rank / inner % spread.processes).map_err(|cause| bad_dimension(index, cause))
        });
        self.array(selections.collect::<Result<_>>()?, order)
    }

    fn array(&self, mut selections: Vec<Selection>, order: Order) -> Result<Arc<Datatype>> {
        if order == Order::C {
            selections.reverse();
        }
        selections.iter().try_fold(Arc::new(self.clone()), |row, selection| row.select(selection))
    }

    fn select(&self, &Selection { size, start, length, period }: &Selection) -> Result<Arc<Datatype>> {
        let period = period.clamp(1, size.max(1));
        let whole_blocks = (size - start).checked_sub(length).map_or(0, |room| room / period + 1);
        let rest_at = (start + whole_blocks * period).min(size);
        let rest = (size - rest_at).min(length);
        let blocks = self.hvector(whole_blocks, length.min(size), self.extents(period)?)?;
        let members = [(1, self.extents(start)?, &*blocks), (rest, self.extents(rest_at)?, self)];
        Self::joined(members).ok_or_else(too_large)?.resized(0, self.extents(size)?)
    }
}
