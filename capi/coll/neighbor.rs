//! Neighbourhood collectives.

use super::blocks::*;
use super::form::*;
use crate::capi::prelude::*;
use rmpi_core::coll;

#[inline]
fn allgather(mpi: &Mpi, form: impl Form, send: Regular, recv: impl PerRank, comm: MPI_Comm) -> Result<()> {
    let (send, recv) = (send.block(mpi)?, recv.blocks(mpi, mpi.topology(comm)?.sources.blocks)?);
    form.run(mpi, mpi.comm(comm)?, async move |comm| coll::neighbor_allgather(comm, &send, &recv).await)
}

#[inline]
fn alltoall<P: PerRank>(mpi: &Mpi, form: impl Form, send: P, recv: P, comm: MPI_Comm) -> Result<()> {
    let topology = mpi.topology(comm)?;
    let (send, recv) = (send.blocks(mpi, topology.destinations.blocks)?, recv.blocks(mpi, topology.sources.blocks)?);
    form.run(mpi, mpi.comm(comm)?, async move |comm| coll::neighbor_alltoall(comm, &send, &recv).await)
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Neighbor_allgather(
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
pub extern "C" fn PMPI_Ineighbor_allgather(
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
pub extern "C" fn PMPI_Neighbor_allgather_init(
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
pub extern "C" fn PMPI_Neighbor_allgatherv(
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
pub extern "C" fn PMPI_Ineighbor_allgatherv(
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
pub extern "C" fn PMPI_Neighbor_allgatherv_init(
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

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Neighbor_alltoall(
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
    enter(comm, |mpi| alltoall(mpi, Blocking, send, recv, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Ineighbor_alltoall(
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
    enter(comm, |mpi| alltoall(mpi, request, send, recv, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Neighbor_alltoall_init(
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
    enter(comm, |mpi| alltoall(mpi, Persistent(info, request), send, recv, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Neighbor_alltoallv(
    sendbuf: BufferIn,
    sendcounts: Array<c_int>,
    sdispls: Array<c_int>,
    sendtype: MPI_Datatype,
    recvbuf: BufferOut,
    recvcounts: Array<c_int>,
    rdispls: Array<c_int>,
    recvtype: MPI_Datatype,
    comm: MPI_Comm,
) -> c_int {
    let send = Varying(SEND, sendbuf, sendcounts, sdispls, sendtype);
    let recv = Varying(RECV, recvbuf, recvcounts, rdispls, recvtype);
    enter(comm, |mpi| alltoall(mpi, Blocking, send, recv, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Ineighbor_alltoallv(
    sendbuf: BufferIn,
    sendcounts: Array<c_int>,
    sdispls: Array<c_int>,
    sendtype: MPI_Datatype,
    recvbuf: BufferOut,
    recvcounts: Array<c_int>,
    rdispls: Array<c_int>,
    recvtype: MPI_Datatype,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    let send = Varying(SEND, sendbuf, sendcounts, sdispls, sendtype);
    let recv = Varying(RECV, recvbuf, recvcounts, rdispls, recvtype);
    enter(comm, |mpi| alltoall(mpi, request, send, recv, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Neighbor_alltoallv_init(
    sendbuf: BufferIn,
    sendcounts: Array<c_int>,
    sdispls: Array<c_int>,
    sendtype: MPI_Datatype,
    recvbuf: BufferOut,
    recvcounts: Array<c_int>,
    rdispls: Array<c_int>,
    recvtype: MPI_Datatype,
    comm: MPI_Comm,
    info: MPI_Info,
    request: Out<MPI_Request>,
) -> c_int {
    let send = Varying(SEND, sendbuf, sendcounts, sdispls, sendtype);
    let recv = Varying(RECV, recvbuf, recvcounts, rdispls, recvtype);
    enter(comm, |mpi| alltoall(mpi, Persistent(info, request), send, recv, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Neighbor_alltoallw(
    sendbuf: BufferIn,
    sendcounts: Array<c_int>,
    sdispls: Array<MPI_Aint>,
    sendtypes: Array<MPI_Datatype>,
    recvbuf: BufferOut,
    recvcounts: Array<c_int>,
    rdispls: Array<MPI_Aint>,
    recvtypes: Array<MPI_Datatype>,
    comm: MPI_Comm,
) -> c_int {
    let send = Typed(SEND, sendbuf, sendcounts, sdispls, sendtypes);
    let recv = Typed(RECV, recvbuf, recvcounts, rdispls, recvtypes);
    enter(comm, |mpi| alltoall(mpi, Blocking, send, recv, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Ineighbor_alltoallw(
    sendbuf: BufferIn,
    sendcounts: Array<c_int>,
    sdispls: Array<MPI_Aint>,
    sendtypes: Array<MPI_Datatype>,
    recvbuf: BufferOut,
    recvcounts: Array<c_int>,
    rdispls: Array<MPI_Aint>,
    recvtypes: Array<MPI_Datatype>,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    let send = Typed(SEND, sendbuf, sendcounts, sdispls, sendtypes);
    let recv = Typed(RECV, recvbuf, recvcounts, rdispls, recvtypes);
    enter(comm, |mpi| alltoall(mpi, request, send, recv, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Neighbor_alltoallw_init(
    sendbuf: BufferIn,
    sendcounts: Array<c_int>,
    sdispls: Array<MPI_Aint>,
    sendtypes: Array<MPI_Datatype>,
    recvbuf: BufferOut,
    recvcounts: Array<c_int>,
    rdispls: Array<MPI_Aint>,
    recvtypes: Array<MPI_Datatype>,
    comm: MPI_Comm,
    info: MPI_Info,
    request: Out<MPI_Request>,
) -> c_int {
    let send = Typed(SEND, sendbuf, sendcounts, sdispls, sendtypes);
    let recv = Typed(RECV, recvbuf, recvcounts, rdispls, recvtypes);
    enter(comm, |mpi| alltoall(mpi, Persistent(info, request), send, recv, comm))
}
