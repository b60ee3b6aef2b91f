//! Collectives in which every rank has a block for every other.

use super::blocks::*;
use super::form::*;
use crate::capi::prelude::*;
use rmpi_core::coll;

fn alltoall<P: PerRank>(mpi: &Mpi, form: impl Form, send: P, recv: P, comm: MPI_Comm) -> Result<()> {
    let comm = mpi.comm(comm)?;
    if comm.is_inter() {
        let (send, recv) = (send.blocks(mpi, comm.peers().len())?, recv.blocks(mpi, comm.peers().len())?);
        return form.run(mpi, comm, async move |comm| coll::inter::alltoall(comm, &send, &recv).await);
    }
    let send = (!send.in_place()).then(|| send.blocks(mpi, comm.size())).transpose()?;
    let recv = recv.blocks(mpi, comm.size())?;
    // Datatypes with gaps, or displacements, can keep the two sides of one buffer apart.
    if let (Some(coll::Blocks::Even { all: from, .. }), coll::Blocks::Even { all: to, .. }) = (&send, &recv)
        && let (Some(input), Some(output)) = (from.as_contiguous(), to.as_contiguous())
    {
        crate::capi::op::distinct("sendbuf", input.cast(), output.cast(), from)?;
    } else if let Some(coll::Blocks::Listed(send)) = &send {
        apart(send.get(comm.rank().index()), Some(&recv), comm.rank())?;
    }
    form.run(mpi, comm, async move |comm| coll::alltoall(comm, send.as_ref(), &recv).await)
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Alltoall(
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
pub extern "C" fn PMPI_Ialltoall(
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
pub extern "C" fn PMPI_Alltoall_init(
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
pub extern "C" fn PMPI_Alltoallv(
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
pub extern "C" fn PMPI_Ialltoallv(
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
pub extern "C" fn PMPI_Alltoallv_init(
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
pub extern "C" fn PMPI_Alltoallw(
    sendbuf: BufferIn,
    sendcounts: Array<c_int>,
    sdispls: Array<c_int>,
    sendtypes: Array<MPI_Datatype>,
    recvbuf: BufferOut,
    recvcounts: Array<c_int>,
    rdispls: Array<c_int>,
    recvtypes: Array<MPI_Datatype>,
    comm: MPI_Comm,
) -> c_int {
    let send = Typed(SEND, sendbuf, sendcounts, sdispls, sendtypes);
    let recv = Typed(RECV, recvbuf, recvcounts, rdispls, recvtypes);
    enter(comm, |mpi| alltoall(mpi, Blocking, send, recv, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Ialltoallw(
    sendbuf: BufferIn,
    sendcounts: Array<c_int>,
    sdispls: Array<c_int>,
    sendtypes: Array<MPI_Datatype>,
    recvbuf: BufferOut,
    recvcounts: Array<c_int>,
    rdispls: Array<c_int>,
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
pub extern "C" fn PMPI_Alltoallw_init(
    sendbuf: BufferIn,
    sendcounts: Array<c_int>,
    sdispls: Array<c_int>,
    sendtypes: Array<MPI_Datatype>,
    recvbuf: BufferOut,
    recvcounts: Array<c_int>,
    rdispls: Array<c_int>,
    recvtypes: Array<MPI_Datatype>,
    comm: MPI_Comm,
    info: MPI_Info,
    request: Out<MPI_Request>,
) -> c_int {
    let send = Typed(SEND, sendbuf, sendcounts, sdispls, sendtypes);
    let recv = Typed(RECV, recvbuf, recvcounts, rdispls, recvtypes);
    enter(comm, |mpi| alltoall(mpi, Persistent(info, request), send, recv, comm))
}
