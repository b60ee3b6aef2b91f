//! The three ways in which a call describes one block for each rank.

use crate::capi::datatype::BufferNames;
use crate::capi::op::distinct;
use crate::capi::prelude::*;
use rmpi_core::coll::Blocks;
use rmpi_core::datatype::{Buffer, Datatype};
use rmpi_core::ids::Rank;
use std::sync::Arc;

/// The names of one side's arguments.
pub struct Side {
    scalars: &'static BufferNames,
    counts: &'static str,
    displs: &'static str,
    types: &'static str,
}

pub const SEND: &Side =
    &Side { scalars: BufferNames::SEND, counts: "sendcounts", displs: "sdispls", types: "sendtypes" };
pub const RECV: &Side =
    &Side { scalars: BufferNames::RECV, counts: "recvcounts", displs: "rdispls", types: "recvtypes" };

/// Buffer, count and datatype.
pub struct Regular(&'static Side, BufferIn, i64, MPI_Datatype);
/// Buffer, counts, displacements in extents, and datatype.
pub struct Varying<C, D>(pub &'static Side, pub BufferIn, pub Array<C>, pub Array<D>, pub MPI_Datatype);
/// Buffer, counts, displacements in bytes, and datatypes.
pub struct Typed<C, D>(pub &'static Side, pub BufferIn, pub Array<C>, pub Array<D>, pub Array<MPI_Datatype>);

pub trait PerRank {
    /// Whether every rank knows the length of every block.
    const REGULAR: bool = false;
    fn address(&self) -> BufferIn;
    fn blocks(&self, mpi: &Mpi, ranks: usize) -> Result<Blocks>;

    #[inline]
    fn in_place(&self) -> bool {
        self.address() == MPI_IN_PLACE
    }
}

impl Regular {
    #[inline]
    pub fn new(side: &'static Side, buf: BufferIn, count: impl Count, datatype: MPI_Datatype) -> Self {
        Self(side, buf, count.into(), datatype)
    }

    /// This rank's one block.
    #[inline]
    pub fn block(&self, mpi: &Mpi) -> Result<Buffer> {
        let &Self(side, buf, count, datatype) = self;
        mpi.named_buffer(side.scalars, buf, count, datatype)
    }

    /// The same, or `None` for `MPI_IN_PLACE`, where that is allowed.
    #[inline]
    pub fn own(&self, mpi: &Mpi, may_be_in_place: bool) -> Result<Option<Buffer>> {
        (!(may_be_in_place && self.in_place())).then(|| self.block(mpi)).transpose()
    }
}

impl PerRank for Regular {
    const REGULAR: bool = true;

    fn address(&self) -> BufferIn {
        self.1
    }

    #[inline]
    fn blocks(&self, mpi: &Mpi, ranks: usize) -> Result<Blocks> {
        let &Self(Side { scalars: names, .. }, buf, count, datatype) = self;
        let count = non_negative(Class::Count, names.count, count)?;
        let datatype = mpi.element(names.datatype, datatype, count)?;
        Ok(Blocks::Even {
            all: names.view(buf, count.saturating_mul(ranks), datatype)?,
            each: count.saturating_mul(datatype.size()),
        })
    }
}

impl<C: Count, D: Count> PerRank for Varying<C, D> {
    fn address(&self) -> BufferIn {
        self.1
    }

    fn blocks(&self, mpi: &Mpi, ranks: usize) -> Result<Blocks> {
        let &Self(side, buf, counts, displs, datatype) = self;
        let datatype = mpi.committed(side.scalars.datatype, datatype);
        side.listed(buf, counts, displs, ranks, |_| datatype.clone().map(|datatype| (datatype, datatype.extent())))
    }
}

impl<C: Count, D: Count> PerRank for Typed<C, D> {
    fn address(&self) -> BufferIn {
        self.1
    }

    fn blocks(&self, mpi: &Mpi, ranks: usize) -> Result<Blocks> {
        let &Self(side, buf, counts, displs, types) = self;
        let types = types.slice(side.types, ranks)?;
        side.listed(buf, counts, displs, ranks, |rank| Ok((mpi.committed(side.types, types[rank])?, 1)))
    }
}

/// Where a rank's block starts, if it has no gaps.
#[inline]
fn start_of(blocks: &Blocks, rank: Rank) -> Option<*mut u8> {
    match blocks {
        Blocks::Even { all, each } => all.as_contiguous().map(|start| start.wrapping_add(rank.index() * each)),
        Blocks::Listed(blocks) => blocks[rank.index()].as_contiguous(),
    }
}

/// Refuses a block that a rank would send onto itself, if the ABI's own library does.
#[inline]
pub fn apart(own: Option<&Buffer>, blocks: Option<&Blocks>, rank: Rank) -> Result<()> {
    match (own, blocks) {
        (Some(own), Some(blocks)) if IS_AS_STRICT_AS_MPICH => match (own.as_contiguous(), start_of(blocks, rank)) {
            (Some(input), Some(output)) => distinct("sendbuf", input.cast(), output.cast(), own),
            _ => Ok(()),
        },
        _ => Ok(()),
    }
}

impl Side {
    /// One count for each rank, none of them negative.
    #[inline(always)]
    pub fn counts<'call, C: Count>(&self, counts: Array<C>, ranks: usize) -> Result<&'call [C]> {
        let counts = counts.slice(self.counts, ranks)?;
        match counts.iter().position(|&count| count.into() < 0) {
            Some(rank) => Err(invalid(Class::Count, &format!("{}[{rank}]", self.counts), counts[rank], "is negative")),
            None => Ok(counts),
        }
    }

    /// `layout` gives a rank's datatype and the bytes in a unit of displacement. It is not asked about empty blocks.
    #[inline(always)]
    fn listed<'a>(
        &self,
        buf: BufferIn,
        counts: Array<impl Count>,
        displs: Array<impl Count>,
        ranks: usize,
        layout: impl Fn(usize) -> Result<(&'a Arc<Datatype>, isize)>,
    ) -> Result<Blocks> {
        let (counts, displs) = (self.counts(counts, ranks)?, displs.slice(self.displs, ranks)?);
        let mut blocks = Vec::with_capacity(ranks);
        for (rank, (&count, &displacement)) in counts.iter().zip(displs).enumerate() {
            let count @ 1.. = count.into() as usize else {
                blocks.push(Buffer::empty());
                continue;
            };
            let (datatype, unit) = layout(rank)?;
            // A displacement would disguise MPI_IN_PLACE or a null buffer. But one in bytes may count from MPI_BOTTOM.
            if buf == MPI_IN_PLACE || buf.is_null() && unit != 1 {
                self.scalars.view(buf, count, datatype)?;
            }
            let block = buf.wrapping_byte_offset(unit.wrapping_mul(displacement.into() as isize));
            blocks.push(self.scalars.view(block, count, datatype)?);
        }
        Ok(Blocks::Listed(blocks))
    }
}
