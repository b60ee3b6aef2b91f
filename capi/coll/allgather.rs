//! Gathers to all ranks.

use super::blocks::*;
use super::form::*;
use crate::capi::prelude::*;
use rmpi_core::coll;

fn allgather(mpi: &Mpi, form: impl Form, send: Regular, recv: impl PerRank, comm: MPI_Comm) -> Result<()> {
    let comm = mpi.comm(comm)?;
    if comm.is_inter() {
        let (send, recv) = (send.block(mpi)?, recv.blocks(mpi, comm.peers().len())?);
        return form.run(mpi, comm, async move |comm| coll::inter::allgather(comm, &send, &recv).await);
    }
    let (send, recv) = (send.own(mpi, true)?, recv.blocks(mpi, comm.size())?);
    apart(send.as_ref(), Some(&recv), comm.rank())?;
    form.run(mpi, comm, async move |comm| coll::allgather(comm, send.as_ref(), &recv).await)
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Allgather(
    sendbuf: BufferIn,
    sendcount: c_int,
    sendtype: MPI_Datatype,
    recvbuf: BufferOut,
    recvcount: c_int,
    recvtype: MPI_Datatype,
    comm: MPI_Comm,
) -> c_int {
    let send = Regular::new(SEND, sendbuf, sendcount, sendtype);
    let recv = Regular::new(RECV, recvbuf, recvcount, recvtype);
    enter(comm, |mpi| allgather(mpi, Blocking, send, recv, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Iallgather(
    sendbuf: BufferIn,
    sendcount: c_int,
    sendtype: MPI_Datatype,
    recvbuf: BufferOut,
    recvcount: c_int,
    recvtype: MPI_Datatype,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    let send = Regular::new(SEND, sendbuf, sendcount, sendtype);
    let recv = Regular::new(RECV, recvbuf, recvcount, recvtype);
    enter(comm, |mpi| allgather(mpi, request, send, recv, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Allgather_init(
    sendbuf: BufferIn,
    sendcount: c_int,
    sendtype: MPI_Datatype,
    recvbuf: BufferOut,
    recvcount: c_int,
    recvtype: MPI_Datatype,
    comm: MPI_Comm,
    info: MPI_Info,
    request: Out<MPI_Request>,
) -> c_int {
    let send = Regular::new(SEND, sendbuf, sendcount, sendtype);
    let recv = Regular::new(RECV, recvbuf, recvcount, recvtype);
    enter(comm, |mpi| allgather(mpi, Persistent(info, request), send, recv, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Allgatherv(
    sendbuf: BufferIn,
    sendcount: c_int,
    sendtype: MPI_Datatype,
    recvbuf: BufferOut,
    recvcounts: Array<c_int>,
    displs: Array<c_int>,
    recvtype: MPI_Datatype,
    comm: MPI_Comm,
) -> c_int {
    let send = Regular::new(SEND, sendbuf, sendcount, sendtype);
    let recv = Varying(RECV, recvbuf, recvcounts, displs, recvtype);
    enter(comm, |mpi| allgather(mpi, Blocking, send, recv, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Iallgatherv(
    sendbuf: BufferIn,
    sendcount: c_int,
    sendtype: MPI_Datatype,
    recvbuf: BufferOut,
    recvcounts: Array<c_int>,
    displs: Array<c_int>,
    recvtype: MPI_Datatype,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    let send = Regular::new(SEND, sendbuf, sendcount, sendtype);
    let recv = Varying(RECV, recvbuf, recvcounts, displs, recvtype);
    enter(comm, |mpi| allgather(mpi, request, send, recv, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Allgatherv_init(
    sendbuf: BufferIn,
    sendcount: c_int,
    sendtype: MPI_Datatype,
    recvbuf: BufferOut,
    recvcounts: Array<c_int>,
    displs: Array<c_int>,
    recvtype: MPI_Datatype,
    comm: MPI_Comm,
    info: MPI_Info,
    request: Out<MPI_Request>,
) -> c_int {
    let send = Regular::new(SEND, sendbuf, sendcount, sendtype);
    let recv = Varying(RECV, recvbuf, recvcounts, displs, recvtype);
    enter(comm, |mpi| allgather(mpi, Persistent(info, request), send, recv, comm))
}
