//! Reductions to one rank and to all.

use super::form::*;
use super::operands::{Operands, RECVBUF};
use crate::capi::prelude::*;
use rmpi_core::coll;

#[inline(always)]
fn reduce(
    mpi: &Mpi,
    form: impl Form,
    operands: Operands,
    count: impl Count,
    root: c_int,
    comm: MPI_Comm,
) -> Result<()> {
    let (comm, count) = (mpi.comm(comm)?, non_negative(Class::Count, "count", count));
    if comm.is_inter() {
        return aside(move || {
            let as_root =
                || RECVBUF.view(operands.recvbuf, count.clone()?, mpi.committed("datatype", operands.datatype)?);
            let as_member = || {
                let count = count.clone()?;
                operands.apart(count)?.decode(mpi, count, 0).map(|(send, _, op)| (send, op))
            };
            let role = role(comm, root, as_root, as_member)?;
            form.run(mpi, comm, async move |comm| coll::inter::reduce(comm, &role).await)
        });
    }
    let (count, root) = (count?, root_in(comm, root)?);
    let is_root = comm.rank() == root;
    let (operands, received) = if is_root { (operands, count) } else { (operands.apart(count)?, 0) };
    let (send, recv, op) = operands.decode(mpi, count, received)?;
    form.run(mpi, comm, async move |comm| coll::reduce(comm, &send, is_root.then_some(&recv), &op, root).await)
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Reduce(
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    op: MPI_Op,
    root: c_int,
    comm: MPI_Comm,
) -> c_int {
    let operands = Operands { sendbuf, recvbuf, datatype, op };
    enter(comm, |mpi| reduce(mpi, Blocking, operands, count, root, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Ireduce(
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    op: MPI_Op,
    root: c_int,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    let operands = Operands { sendbuf, recvbuf, datatype, op };
    enter(comm, |mpi| reduce(mpi, request, operands, count, root, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Reduce_init(
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    op: MPI_Op,
    root: c_int,
    comm: MPI_Comm,
    info: MPI_Info,
    request: Out<MPI_Request>,
) -> c_int {
    let operands = Operands { sendbuf, recvbuf, datatype, op };
    enter(comm, |mpi| reduce(mpi, Persistent(info, request), operands, count, root, comm))
}

#[inline(always)]
fn allreduce(mpi: &Mpi, form: impl Form, operands: Operands, count: impl Count, comm: MPI_Comm) -> Result<()> {
    let (comm, count) = (mpi.comm(comm)?, non_negative(Class::Count, "count", count)?);
    if comm.is_inter() {
        return aside(move || {
            let (send, recv, op) = operands.apart(count)?.decode(mpi, count, count)?;
            form.run(mpi, comm, async move |comm| coll::inter::allreduce(comm, &send, &recv, &op).await)
        });
    }
    let (send, recv, op) = operands.decode(mpi, count, count)?;
    form.run(mpi, comm, async move |comm| coll::allreduce(comm, &send, &recv, &op).await)
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Allreduce(
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    op: MPI_Op,
    comm: MPI_Comm,
) -> c_int {
    let operands = Operands { sendbuf, recvbuf, datatype, op };
    enter(comm, |mpi| allreduce(mpi, Blocking, operands, count, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Iallreduce(
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    op: MPI_Op,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    let operands = Operands { sendbuf, recvbuf, datatype, op };
    enter(comm, |mpi| allreduce(mpi, request, operands, count, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Allreduce_init(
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
    enter(comm, |mpi| allreduce(mpi, Persistent(info, request), operands, count, comm))
}
