//! Gathers.

use super::blocks::*;
use super::form::*;
use crate::capi::prelude::*;
use rmpi_core::coll;

#[inline(always)]
fn gather<R: PerRank>(mpi: &Mpi, form: impl Form, send: Regular, recv: R, root: c_int, comm: MPI_Comm) -> Result<()> {
    let comm = mpi.comm(comm)?;
    if comm.is_inter() {
        let role = role(comm, root, || recv.blocks(mpi, comm.peers().len()), || send.block(mpi))?;
        return form.run(mpi, comm, async move |comm| coll::inter::gather(comm, &role).await);
    }
    let root = root_in(comm, root)?;
    let send = send.own(mpi, comm.rank() == root)?;
    let recv = (comm.rank() == root).then(|| recv.blocks(mpi, comm.size())).transpose()?;
    apart(send.as_ref(), recv.as_ref(), root)?;
    form.run(mpi, comm, async move |comm| {
        let (send, recv) = (send.as_ref(), recv.as_ref());
        if R::REGULAR {
            coll::gather(comm, send, recv, root).await
        } else {
            coll::gatherv(comm, send, recv, root).await
        }
    })
}

#[large_count]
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
    let send = Regular::new(SEND, sendbuf, sendcount, sendtype);
    let recv = Regular::new(RECV, recvbuf, recvcount, recvtype);
    enter(comm, |mpi| gather(mpi, Blocking, send, recv, root, comm))
}

#[large_count]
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
    let send = Regular::new(SEND, sendbuf, sendcount, sendtype);
    let recv = Regular::new(RECV, recvbuf, recvcount, recvtype);
    enter(comm, |mpi| gather(mpi, request, send, recv, root, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Gather_init(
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
    enter(comm, |mpi| gather(mpi, Persistent(info, request), send, recv, root, comm))
}

#[large_count]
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
    let send = Regular::new(SEND, sendbuf, sendcount, sendtype);
    let recv = Varying(RECV, recvbuf, recvcounts, displs, recvtype);
    enter(comm, |mpi| gather(mpi, Blocking, send, recv, root, comm))
}

#[large_count]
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
    let send = Regular::new(SEND, sendbuf, sendcount, sendtype);
    let recv = Varying(RECV, recvbuf, recvcounts, displs, recvtype);
    enter(comm, |mpi| gather(mpi, request, send, recv, root, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Gatherv_init(
    sendbuf: BufferIn,
    sendcount: c_int,
    sendtype: MPI_Datatype,
    recvbuf: BufferOut,
    recvcounts: Array<c_int>,
    displs: Array<c_int>,
    recvtype: MPI_Datatype,
    root: c_int,
    comm: MPI_Comm,
    info: MPI_Info,
    request: Out<MPI_Request>,
) -> c_int {
    let send = Regular::new(SEND, sendbuf, sendcount, sendtype);
    let recv = Varying(RECV, recvbuf, recvcounts, displs, recvtype);
    enter(comm, |mpi| gather(mpi, Persistent(info, request), send, recv, root, comm))
}
