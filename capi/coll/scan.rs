//! Prefix reductions.

use super::form::*;
use super::operands::Operands;
use crate::capi::op::distinct;
use crate::capi::prelude::*;
use rmpi_core::coll;

#[inline(always)]
fn scan(mpi: &Mpi, form: impl Form, operands: Operands, count: impl Count, comm: MPI_Comm) -> Result<()> {
    let (comm, count) = (mpi.intracomm(comm)?, non_negative(Class::Count, "count", count)?);
    let (send, recv, op) = operands.decode(mpi, count, count)?;
    form.run(mpi, comm, async move |comm| coll::scan(comm, &send, &recv, &op).await)
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Scan(
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    op: MPI_Op,
    comm: MPI_Comm,
) -> c_int {
    let operands = Operands { sendbuf, recvbuf, datatype, op };
    enter(comm, |mpi| scan(mpi, Blocking, operands, count, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Iscan(
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    op: MPI_Op,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    let operands = Operands { sendbuf, recvbuf, datatype, op };
    enter(comm, |mpi| scan(mpi, request, operands, count, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Scan_init(
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    op: MPI_Op,
    comm: MPI_Comm,
    info: MPI_Info,
    request: Out<MPI_Request>,
) -> c_int {
    let operands = Operands { sendbuf, recvbuf, datatype, op };
    enter(comm, |mpi| scan(mpi, Persistent(info, request), operands, count, comm))
}

#[inline(always)]
fn exscan(mpi: &Mpi, form: impl Form, operands: Operands, count: impl Count, comm: MPI_Comm) -> Result<()> {
    let (comm, count) = (mpi.intracomm(comm)?, non_negative(Class::Count, "count", count)?);
    let (send, recv, op) = operands.decode(mpi, count, if comm.rank().index() == 0 { 0 } else { count })?;
    if IS_AS_STRICT_AS_MPICH {
        // The first rank has no output, but must fail along with the others.
        distinct("sendbuf", operands.sendbuf, operands.recvbuf, &send)?;
    }
    form.run(mpi, comm, async move |comm| coll::exscan(comm, &send, &recv, &op).await)
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Exscan(
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    op: MPI_Op,
    comm: MPI_Comm,
) -> c_int {
    let operands = Operands { sendbuf, recvbuf, datatype, op };
    enter(comm, |mpi| exscan(mpi, Blocking, operands, count, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Iexscan(
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    op: MPI_Op,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    let operands = Operands { sendbuf, recvbuf, datatype, op };
    enter(comm, |mpi| exscan(mpi, request, operands, count, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Exscan_init(
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    op: MPI_Op,
    comm: MPI_Comm,
    info: MPI_Info,
    request: Out<MPI_Request>,
) -> c_int {
    let operands = Operands { sendbuf, recvbuf, datatype, op };
    enter(comm, |mpi| exscan(mpi, Persistent(info, request), operands, count, comm))
}
