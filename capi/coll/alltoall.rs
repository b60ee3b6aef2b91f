//! Collectives in which every rank hears from every other.

use super::blocks::*;
use super::{Blocking, Form};
use crate::capi::prelude::*;
use rmpi_core::coll;

fn allgather(mpi: &Mpi, form: impl Form, send: Regular, recv: impl PerRank, comm: MPI_Comm) -> Result<()> {
    let comm = mpi.comm(comm)?;
    let (send, recv) = (send.own(mpi, true)?, recv.blocks(mpi, comm.size())?);
    form.run(mpi, comm, async move |comm| coll::allgather(comm, send.as_ref(), &recv).await)
}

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
    enter(comm, |mpi| {
        allgather(
            mpi,
            Blocking,
            Regular(SEND, sendbuf, sendcount, sendtype),
            Regular(RECV, recvbuf, recvcount, recvtype),
            comm,
        )
    })
}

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
    enter(comm, |mpi| {
        allgather(
            mpi,
            request,
            Regular(SEND, sendbuf, sendcount, sendtype),
            Regular(RECV, recvbuf, recvcount, recvtype),
            comm,
        )
    })
}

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
    enter(comm, |mpi| {
        allgather(
            mpi,
            Blocking,
            Regular(SEND, sendbuf, sendcount, sendtype),
            Varying(RECV, recvbuf, recvcounts, displs, recvtype),
            comm,
        )
    })
}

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
    enter(comm, |mpi| {
        allgather(
            mpi,
            request,
            Regular(SEND, sendbuf, sendcount, sendtype),
            Varying(RECV, recvbuf, recvcounts, displs, recvtype),
            comm,
        )
    })
}

fn alltoall<P: PerRank>(mpi: &Mpi, form: impl Form, send: P, recv: P, comm: MPI_Comm) -> Result<()> {
    let comm = mpi.comm(comm)?;
    let send = (!send.in_place()).then(|| send.blocks(mpi, comm.size())).transpose()?;
    let recv = recv.blocks(mpi, comm.size())?;
    // Datatypes with gaps, or displacements, can keep the two sides of one buffer apart.
    if let (Some(coll::Blocks::Even { all: from, .. }), coll::Blocks::Even { all: to, .. }) = (&send, &recv)
        && let (Some(input), Some(output)) = (from.as_contiguous(), to.as_contiguous())
    {
        crate::capi::op::distinct("sendbuf", input.cast(), output.cast(), from)?;
    }
    form.run(mpi, comm, async move |comm| coll::alltoall(comm, send.as_ref(), &recv).await)
}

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
    enter(comm, |mpi| {
        alltoall(
            mpi,
            Blocking,
            Regular(SEND, sendbuf, sendcount, sendtype),
            Regular(RECV, recvbuf, recvcount, recvtype),
            comm,
        )
    })
}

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
    enter(comm, |mpi| {
        alltoall(
            mpi,
            request,
            Regular(SEND, sendbuf, sendcount, sendtype),
            Regular(RECV, recvbuf, recvcount, recvtype),
            comm,
        )
    })
}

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
    enter(comm, |mpi| {
        alltoall(
            mpi,
            Blocking,
            Varying(SEND, sendbuf, sendcounts, sdispls, sendtype),
            Varying(RECV, recvbuf, recvcounts, rdispls, recvtype),
            comm,
        )
    })
}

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
    enter(comm, |mpi| {
        alltoall(
            mpi,
            request,
            Varying(SEND, sendbuf, sendcounts, sdispls, sendtype),
            Varying(RECV, recvbuf, recvcounts, rdispls, recvtype),
            comm,
        )
    })
}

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
    enter(comm, |mpi| {
        alltoall(
            mpi,
            Blocking,
            Typed(SEND, sendbuf, sendcounts, sdispls, sendtypes),
            Typed(RECV, recvbuf, recvcounts, rdispls, recvtypes),
            comm,
        )
    })
}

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
    enter(comm, |mpi| {
        alltoall(
            mpi,
            request,
            Typed(SEND, sendbuf, sendcounts, sdispls, sendtypes),
            Typed(RECV, recvbuf, recvcounts, rdispls, recvtypes),
            comm,
        )
    })
}
