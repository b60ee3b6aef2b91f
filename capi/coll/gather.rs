//! Gathers and scatters.

use super::blocks::*;
use super::{Blocking, Form, root_in};
use crate::capi::prelude::*;
use rmpi_core::coll;

fn gather<R: PerRank>(mpi: &Mpi, form: impl Form, send: Regular, recv: R, root: c_int, comm: MPI_Comm) -> Result<()> {
    let comm = mpi.comm(comm)?;
    let root = root_in(comm, root)?;
    let send = send.own(mpi, comm.rank() == root)?;
    let recv = (comm.rank() == root).then(|| recv.blocks(mpi, comm.size())).transpose()?;
    form.run(mpi, comm, async move |comm| {
        let (send, recv) = (send.as_ref(), recv.as_ref());
        if R::REGULAR {
            coll::gather(comm, send, recv, root).await
        } else {
            coll::gatherv(comm, send, recv, root).await
        }
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Gather(
    sendbuf: BufferIn,
    sendcount: c_int,
    sendtype: MPI_Datatype,
    recvbuf: BufferOut,
    recvcount: c_int,
    recvtype: MPI_Datatype,
    root: c_int,
    comm: MPI_Comm,
) -> c_int {
    enter(comm, |mpi| {
        gather(
            mpi,
            Blocking,
            Regular(SEND, sendbuf, sendcount, sendtype),
            Regular(RECV, recvbuf, recvcount, recvtype),
            root,
            comm,
        )
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Igather(
    sendbuf: BufferIn,
    sendcount: c_int,
    sendtype: MPI_Datatype,
    recvbuf: BufferOut,
    recvcount: c_int,
    recvtype: MPI_Datatype,
    root: c_int,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    enter(comm, |mpi| {
        gather(
            mpi,
            request,
            Regular(SEND, sendbuf, sendcount, sendtype),
            Regular(RECV, recvbuf, recvcount, recvtype),
            root,
            comm,
        )
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Gatherv(
    sendbuf: BufferIn,
    sendcount: c_int,
    sendtype: MPI_Datatype,
    recvbuf: BufferOut,
    recvcounts: Array<c_int>,
    displs: Array<c_int>,
    recvtype: MPI_Datatype,
    root: c_int,
    comm: MPI_Comm,
) -> c_int {
    enter(comm, |mpi| {
        gather(
            mpi,
            Blocking,
            Regular(SEND, sendbuf, sendcount, sendtype),
            Varying(RECV, recvbuf, recvcounts, displs, recvtype),
            root,
            comm,
        )
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Igatherv(
    sendbuf: BufferIn,
    sendcount: c_int,
    sendtype: MPI_Datatype,
    recvbuf: BufferOut,
    recvcounts: Array<c_int>,
    displs: Array<c_int>,
    recvtype: MPI_Datatype,
    root: c_int,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    enter(comm, |mpi| {
        gather(
            mpi,
            request,
            Regular(SEND, sendbuf, sendcount, sendtype),
            Varying(RECV, recvbuf, recvcounts, displs, recvtype),
            root,
            comm,
        )
    })
}

fn scatter<S: PerRank>(mpi: &Mpi, form: impl Form, send: S, recv: Regular, root: c_int, comm: MPI_Comm) -> Result<()> {
    let comm = mpi.comm(comm)?;
    let root = root_in(comm, root)?;
    let send = (comm.rank() == root).then(|| send.blocks(mpi, comm.size())).transpose()?;
    let recv = recv.own(mpi, comm.rank() == root)?;
    form.run(mpi, comm, async move |comm| {
        let (send, recv) = (send.as_ref(), recv.as_ref());
        if S::REGULAR {
            coll::scatter(comm, send, recv, root).await
        } else {
            coll::scatterv(comm, send, recv, root).await
        }
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Scatter(
    sendbuf: BufferIn,
    sendcount: c_int,
    sendtype: MPI_Datatype,
    recvbuf: BufferOut,
    recvcount: c_int,
    recvtype: MPI_Datatype,
    root: c_int,
    comm: MPI_Comm,
) -> c_int {
    enter(comm, |mpi| {
        scatter(
            mpi,
            Blocking,
            Regular(SEND, sendbuf, sendcount, sendtype),
            Regular(RECV, recvbuf, recvcount, recvtype),
            root,
            comm,
        )
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Iscatter(
    sendbuf: BufferIn,
    sendcount: c_int,
    sendtype: MPI_Datatype,
    recvbuf: BufferOut,
    recvcount: c_int,
    recvtype: MPI_Datatype,
    root: c_int,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    enter(comm, |mpi| {
        scatter(
            mpi,
            request,
            Regular(SEND, sendbuf, sendcount, sendtype),
            Regular(RECV, recvbuf, recvcount, recvtype),
            root,
            comm,
        )
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Scatterv(
    sendbuf: BufferIn,
    sendcounts: Array<c_int>,
    displs: Array<c_int>,
    sendtype: MPI_Datatype,
    recvbuf: BufferOut,
    recvcount: c_int,
    recvtype: MPI_Datatype,
    root: c_int,
    comm: MPI_Comm,
) -> c_int {
    enter(comm, |mpi| {
        scatter(
            mpi,
            Blocking,
            Varying(SEND, sendbuf, sendcounts, displs, sendtype),
            Regular(RECV, recvbuf, recvcount, recvtype),
            root,
            comm,
        )
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Iscatterv(
    sendbuf: BufferIn,
    sendcounts: Array<c_int>,
    displs: Array<c_int>,
    sendtype: MPI_Datatype,
    recvbuf: BufferOut,
    recvcount: c_int,
    recvtype: MPI_Datatype,
    root: c_int,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    enter(comm, |mpi| {
        scatter(
            mpi,
            request,
            Varying(SEND, sendbuf, sendcounts, displs, sendtype),
            Regular(RECV, recvbuf, recvcount, recvtype),
            root,
            comm,
        )
    })
}
