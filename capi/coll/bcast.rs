//! Broadcasts.

use super::form::*;
use crate::capi::datatype::BufferNames;
use crate::capi::prelude::*;
use rmpi_core::coll;

const NAMES: &BufferNames = &BufferNames { buf: "buffer", ..*BufferNames::PLAIN };

#[inline(always)]
fn bcast(
    mpi: &Mpi,
    form: impl Form,
    buffer: BufferOut,
    count: impl Count,
    datatype: MPI_Datatype,
    root: c_int,
    comm: MPI_Comm,
) -> Result<()> {
    let comm = mpi.comm(comm)?;
    if comm.is_inter() {
        return aside(move || {
            let data = || mpi.named_buffer(NAMES, buffer, count, datatype);
            let role = role(comm, root, data, data)?;
            form.run(mpi, comm, async move |comm| coll::inter::bcast(comm, &role).await)
        });
    }
    let (data, root) = (mpi.named_buffer(NAMES, buffer, count, datatype)?, root_in(comm, root)?);
    form.run(mpi, comm, async move |comm| coll::bcast(comm, &data, root).await)
}

#[large_count]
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

#[large_count]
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

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Bcast_init(
    buffer: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    root: c_int,
    comm: MPI_Comm,
    info: MPI_Info,
    request: Out<MPI_Request>,
) -> c_int {
    enter(comm, |mpi| bcast(mpi, Persistent(info, request), buffer, count, datatype, root, comm))
}
