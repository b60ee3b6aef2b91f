//! Point-to-point communication.

mod buffers;
mod completion;
mod exchange;
mod generalized;
mod inspection;
mod partitioned;
mod persistent;
mod probe;
mod request;
mod status;
mod transfer;

pub use request::{Active, Requests};
pub use status::{StatusOut, StatusesOut};

use crate::capi::prelude::*;
use rmpi_core::comm::{Comm, SendMode};
use rmpi_core::datatype::Buffer;
use rmpi_core::ids::Rank;

/// A ready send is a standard one.
#[derive(Clone, Copy)]
enum Mode {
    Standard,
    Synchronous,
    Buffered,
}

/// Where a message goes.
#[derive(Clone, Copy)]
struct Target {
    rank: Rank,
    tag: i32,
}

/// Which messages a receive accepts. `None` is a wildcard.
#[derive(Clone, Copy)]
struct Pattern {
    source: Option<Rank>,
    tag: Option<i32>,
}

impl Target {
    /// `None` for `MPI_PROC_NULL`.
    #[inline(always)]
    fn new(comm: &Comm, dest: c_int, tag: c_int) -> Result<Option<Self>> {
        let tag = valid_tag("tag", tag)?;
        Ok(peer(comm, "dest", dest)?.map(|rank| Self { rank, tag }))
    }
}

impl Pattern {
    /// `None` for `MPI_PROC_NULL`.
    #[inline(always)]
    fn new(comm: &Comm, source: c_int, tag: c_int) -> Result<Option<Self>> {
        let tag = if tag == MPI_ANY_TAG { None } else { Some(valid_tag("tag", tag)?) };
        if source == MPI_ANY_SOURCE {
            return Ok(Some(Self { source: None, tag }));
        }
        Ok(peer(comm, "source", source)?.map(|rank| Self { source: Some(rank), tag }))
    }
}

#[inline(always)]
fn peer(comm: &Comm, name: &str, rank: c_int) -> Result<Option<Rank>> {
    if rank == MPI_PROC_NULL { Ok(None) } else { rank_below(comm.peers().len(), Class::Rank, name, rank).map(Some) }
}

impl Mpi {
    #[inline(always)]
    fn start_send(&self, comm: &Comm, data: &Buffer, target: Option<Target>, mode: Mode) -> Result<Active> {
        let Some(Target { rank, tag }) = target else { return Ok(Active::DONE) };
        match mode {
            Mode::Standard => comm.isend(data, rank, tag, SendMode::Standard).map(Active::Core),
            Mode::Synchronous => comm.isend(data, rank, tag, SendMode::Synchronous).map(Active::Core),
            Mode::Buffered => comm.bsend(&self.send_buffer, data, rank, tag).map(|()| Active::DONE),
        }
    }
}

#[inline(always)]
fn start_receive(comm: &Comm, into: Buffer, pattern: Option<Pattern>) -> Active {
    match pattern {
        Some(Pattern { source, tag }) => Active::Core(comm.irecv(into, source, tag)),
        None => Active::FromNobody,
    }
}
