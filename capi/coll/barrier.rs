//! Barriers.

use super::form::*;
use crate::capi::prelude::*;
use rmpi_core::coll;

#[inline(always)]
fn barrier(mpi: &Mpi, form: impl Form, comm: MPI_Comm) -> Result<()> {
    let comm = mpi.comm(comm)?;
    if comm.is_inter() {
        return aside(|| form.run(mpi, comm, coll::inter::barrier));
    }
    form.run(mpi, comm, coll::barrier)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Barrier(comm: MPI_Comm) -> c_int {
    enter(comm, |mpi| barrier(mpi, Blocking, comm))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Ibarrier(comm: MPI_Comm, request: Out<MPI_Request>) -> c_int {
    enter(comm, |mpi| barrier(mpi, request, comm))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Barrier_init(comm: MPI_Comm, info: MPI_Info, request: Out<MPI_Request>) -> c_int {
    enter(comm, |mpi| barrier(mpi, Persistent(info, request), comm))
}
