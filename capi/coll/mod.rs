//! Collectives. Each has one function that decodes its arguments, and two entry points that differ only in [`Form`].
//!
//! An argument that a rank ignores is never looked at, so it may hold anything.

mod alltoall;
mod blocks;
mod gather;
mod reduce;

use super::datatype::BufferNames;
use super::p2p::Active;
use crate::capi::prelude::*;
use rmpi_core::coll;
use rmpi_core::comm::Comm;
use rmpi_core::ids::Rank;
use std::rc::Rc;

/// How a call runs its collective.
trait Form {
    fn run(self, mpi: &Mpi, comm: &Rc<Comm>, work: impl AsyncFnOnce(&Comm) -> Result<()> + 'static) -> Result<()>;
}

struct Blocking;

impl Form for Blocking {
    #[inline(always)]
    fn run(self, mpi: &Mpi, comm: &Rc<Comm>, work: impl AsyncFnOnce(&Comm) -> Result<()> + 'static) -> Result<()> {
        mpi.engine.block_on(work(comm))
    }
}

impl Form for Out<MPI_Request> {
    #[inline(always)]
    fn run(self, mpi: &Mpi, comm: &Rc<Comm>, work: impl AsyncFnOnce(&Comm) -> Result<()> + 'static) -> Result<()> {
        let kept = comm.clone();
        self.start(|| Ok(Active::Core(mpi.engine.spawn(comm, async move { work(&kept).await }))))
    }
}

#[inline]
fn root_in(comm: &Comm, root: c_int) -> Result<Rank> {
    rank_below(comm.size(), Class::Root, "root", root)
}

#[inline(always)]
fn barrier(mpi: &Mpi, form: impl Form, comm: MPI_Comm) -> Result<()> {
    form.run(mpi, mpi.comm(comm)?, coll::barrier)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Barrier(comm: MPI_Comm) -> c_int {
    enter(comm, |mpi| barrier(mpi, Blocking, comm))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Ibarrier(comm: MPI_Comm, request: Out<MPI_Request>) -> c_int {
    enter(comm, |mpi| barrier(mpi, request, comm))
}

#[inline(always)]
fn bcast(
    mpi: &Mpi,
    form: impl Form,
    buffer: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    root: c_int,
    comm: MPI_Comm,
) -> Result<()> {
    let comm = mpi.comm(comm)?;
    let data = mpi.named_buffer(&BufferNames { buf: "buffer", ..*BufferNames::PLAIN }, buffer, count, datatype)?;
    let root = root_in(comm, root)?;
    form.run(mpi, comm, async move |comm| coll::bcast(comm, &data, root).await)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Bcast(
    buffer: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    root: c_int,
    comm: MPI_Comm,
) -> c_int {
    enter(comm, |mpi| bcast(mpi, Blocking, buffer, count, datatype, root, comm))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Ibcast(
    buffer: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    root: c_int,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    enter(comm, |mpi| bcast(mpi, request, buffer, count, datatype, root, comm))
}
