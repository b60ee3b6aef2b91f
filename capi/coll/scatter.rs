//! Scatters.

use super::blocks::*;
use super::form::*;
use crate::capi::prelude::*;
use rmpi_core::coll;

#[inline(always)]
fn scatter<S: PerRank>(mpi: &Mpi, form: impl Form, send: S, recv: Regular, root: c_int, comm: MPI_Comm) -> Result<()> {
    let comm = mpi.comm(comm)?;
    if comm.is_inter() {
        let role = role(comm, root, || send.blocks(mpi, comm.peers().len()), || recv.block(mpi))?;
        return form.run(mpi, comm, async move |comm| coll::inter::scatter(comm, &role).await);
    }
    let root = root_in(comm, root)?;
    let send = (comm.rank() == root).then(|| send.blocks(mpi, comm.size())).transpose()?;
    let recv = recv.own(mpi, comm.rank() == root)?;
    apart(recv.as_ref(), send.as_ref(), root)?;
    form.run(mpi, comm, async move |comm| {
        let (send, recv) = (send.as_ref(), recv.as_ref());
        if S::REGULAR {
            coll::scatter(comm, send, recv, root).await
        } else {
            coll::scatterv(comm, send, recv, root).await
        }
    })
}

#[large_count]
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
    let send = Regular::new(SEND, sendbuf, sendcount, sendtype);
    let recv = Regular::new(RECV, recvbuf, recvcount, recvtype);
    enter(comm, |mpi| scatter(mpi, Blocking, send, recv, root, comm))
}

#[large_count]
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
    let send = Regular::new(SEND, sendbuf, sendcount, sendtype);
    let recv = Regular::new(RECV, recvbuf, recvcount, recvtype);
    enter(comm, |mpi| scatter(mpi, request, send, recv, root, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Scatter_init(
    sendbuf: BufferIn,
    sendcount: c_int,
    sendtype: MPI_Datatype,
    recvbuf: BufferOut,
    recvcount: c_int,
    recvtype: MPI_Datatype,
    root: c_int,
    comm: MPI_Comm,
    info: MPI_Info,
    request: Out<MPI_Request>,
) -> c_int {
    let send = Regular::new(SEND, sendbuf, sendcount, sendtype);
    let recv = Regular::new(RECV, recvbuf, recvcount, recvtype);
    enter(comm, |mpi| scatter(mpi, Persistent(info, request), send, recv, root, comm))
}

#[large_count]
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
    let send = Varying(SEND, sendbuf, sendcounts, displs, sendtype);
    let recv = Regular::new(RECV, recvbuf, recvcount, recvtype);
    enter(comm, |mpi| scatter(mpi, Blocking, send, recv, root, comm))
}

#[large_count]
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
    let send = Varying(SEND, sendbuf, sendcounts, displs, sendtype);
    let recv = Regular::new(RECV, recvbuf, recvcount, recvtype);
    enter(comm, |mpi| scatter(mpi, request, send, recv, root, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Scatterv_init(
    sendbuf: BufferIn,
    sendcounts: Array<c_int>,
    displs: Array<c_int>,
    sendtype: MPI_Datatype,
    recvbuf: BufferOut,
    recvcount: c_int,
    recvtype: MPI_Datatype,
    root: c_int,
    comm: MPI_Comm,
    info: MPI_Info,
    request: Out<MPI_Request>,
) -> c_int {
    let send = Varying(SEND, sendbuf, sendcounts, displs, sendtype);
    let recv = Regular::new(RECV, recvbuf, recvcount, recvtype);
    enter(comm, |mpi| scatter(mpi, Persistent(info, request), send, recv, root, comm))
}
