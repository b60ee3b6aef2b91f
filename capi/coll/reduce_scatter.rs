//! Reductions whose result is shared out.

use super::blocks::RECV;
use super::form::*;
use super::operands::Operands;
use crate::capi::prelude::*;
use rmpi_core::coll;
use rmpi_core::comm::Comm;
use std::rc::Rc;

fn scatter_reduced(
    mpi: &Mpi,
    form: impl Form,
    operands: Operands,
    mut shares: Vec<usize>,
    comm: &Rc<Comm>,
) -> Result<()> {
    let total = shares.iter().copied().fold(0, usize::saturating_add);
    let operands = if comm.is_inter() { operands.apart(total)? } else { operands };
    let (send, recv, op) = operands.decode(mpi, total, shares[comm.rank().index()])?;
    let size = mpi.committed("datatype", operands.datatype)?.size();
    shares.iter_mut().for_each(|share| *share *= size);
    if comm.is_inter() {
        return form
            .run(mpi, comm, async move |comm| coll::inter::reduce_scatter(comm, &send, &recv, &shares, &op).await);
    }
    form.run(mpi, comm, async move |comm| coll::reduce_scatter(comm, &send, &recv, &shares, &op).await)
}

fn reduce_scatter(
    mpi: &Mpi,
    form: impl Form,
    operands: Operands,
    counts: Array<impl Count>,
    comm: MPI_Comm,
) -> Result<()> {
    let comm = mpi.comm(comm)?;
    let shares = RECV.counts(counts, comm.size())?.iter().map(|&count| count.into() as usize).collect();
    scatter_reduced(mpi, form, operands, shares, comm)
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Reduce_scatter(
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    recvcounts: Array<c_int>,
    datatype: MPI_Datatype,
    op: MPI_Op,
    comm: MPI_Comm,
) -> c_int {
    let operands = Operands { sendbuf, recvbuf, datatype, op };
    enter(comm, |mpi| reduce_scatter(mpi, Blocking, operands, recvcounts, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Ireduce_scatter(
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    recvcounts: Array<c_int>,
    datatype: MPI_Datatype,
    op: MPI_Op,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    let operands = Operands { sendbuf, recvbuf, datatype, op };
    enter(comm, |mpi| reduce_scatter(mpi, request, operands, recvcounts, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Reduce_scatter_init(
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    recvcounts: Array<c_int>,
    datatype: MPI_Datatype,
    op: MPI_Op,
    comm: MPI_Comm,
    info: MPI_Info,
    request: Out<MPI_Request>,
) -> c_int {
    let operands = Operands { sendbuf, recvbuf, datatype, op };
    enter(comm, |mpi| reduce_scatter(mpi, Persistent(info, request), operands, recvcounts, comm))
}

fn reduce_scatter_block(
    mpi: &Mpi,
    form: impl Form,
    operands: Operands,
    count: impl Count,
    comm: MPI_Comm,
) -> Result<()> {
    let comm = mpi.comm(comm)?;
    scatter_reduced(mpi, form, operands, vec![non_negative(Class::Count, "recvcount", count)?; comm.size()], comm)
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Reduce_scatter_block(
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    recvcount: c_int,
    datatype: MPI_Datatype,
    op: MPI_Op,
    comm: MPI_Comm,
) -> c_int {
    let operands = Operands { sendbuf, recvbuf, datatype, op };
    enter(comm, |mpi| reduce_scatter_block(mpi, Blocking, operands, recvcount, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Ireduce_scatter_block(
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    recvcount: c_int,
    datatype: MPI_Datatype,
    op: MPI_Op,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    let operands = Operands { sendbuf, recvbuf, datatype, op };
    enter(comm, |mpi| reduce_scatter_block(mpi, request, operands, recvcount, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Reduce_scatter_block_init(
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    recvcount: c_int,
    datatype: MPI_Datatype,
    op: MPI_Op,
    comm: MPI_Comm,
    info: MPI_Info,
    request: Out<MPI_Request>,
) -> c_int {
    let operands = Operands { sendbuf, recvbuf, datatype, op };
    enter(comm, |mpi| reduce_scatter_block(mpi, Persistent(info, request), operands, recvcount, comm))
}
