//! Persistent sends and receives.

use super::request::Receive;
use super::{Mode, Pattern, Target, start_receive};
use crate::capi::prelude::*;
use rmpi_core::datatype::Buffer;

impl Mpi {
    fn persist_send(
        &self,
        mode: Mode,
        data: Buffer,
        dest: c_int,
        tag: c_int,
        comm: MPI_Comm,
        request: Out<MPI_Request>,
    ) -> Result<()> {
        let comm = self.comm(comm)?.clone();
        let target = Target::new(&comm, dest, tag)?;
        self.persist(comm.context(), request, move |mpi| mpi.start_send(&comm, &data, target, mode))
    }
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Send_init(
    buf: BufferIn,
    count: c_int,
    datatype: MPI_Datatype,
    dest: c_int,
    tag: c_int,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    enter(comm, |mpi| mpi.persist_send(Mode::Standard, mpi.buffer(buf, count, datatype)?, dest, tag, comm, request))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Rsend_init(
    buf: BufferIn,
    count: c_int,
    datatype: MPI_Datatype,
    dest: c_int,
    tag: c_int,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    enter(comm, |mpi| mpi.persist_send(Mode::Standard, mpi.buffer(buf, count, datatype)?, dest, tag, comm, request))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Ssend_init(
    buf: BufferIn,
    count: c_int,
    datatype: MPI_Datatype,
    dest: c_int,
    tag: c_int,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    enter(comm, |mpi| mpi.persist_send(Mode::Synchronous, mpi.buffer(buf, count, datatype)?, dest, tag, comm, request))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Bsend_init(
    buf: BufferIn,
    count: c_int,
    datatype: MPI_Datatype,
    dest: c_int,
    tag: c_int,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    enter(comm, |mpi| mpi.persist_send(Mode::Buffered, mpi.buffer(buf, count, datatype)?, dest, tag, comm, request))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Recv_init(
    buf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    source: c_int,
    tag: c_int,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    enter(comm, |mpi| {
        let (comm, into) = (mpi.comm(comm)?.clone(), mpi.buffer(buf, count, datatype)?);
        let pattern = Pattern::new(&comm, source, tag)?;
        mpi.persist_with(comm.context(), request, Receive, move |_| Ok(start_receive(&comm, into.clone(), pattern)))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Start(request: InOut<MPI_Request>) -> c_int {
    enter(NoObject, |mpi| mpi.restart(std::slice::from_ref(request.cell("request")?)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Startall(count: c_int, array_of_requests: ArrayInOut<MPI_Request>) -> c_int {
    enter(NoObject, |mpi| {
        let requests = array_of_requests.cells("array_of_requests", non_negative(Class::Count, "count", count)?)?;
        mpi.restart(requests)
    })
}
