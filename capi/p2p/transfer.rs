//! Sends and receives, blocking and not.

use super::exchange::outgoing;
use super::status::Report;
use super::{Mode, Pattern, StatusOut, Target, start_receive};
use crate::capi::datatype::BufferNames;
use crate::capi::prelude::*;
use rmpi_core::comm::{Comm, SendMode};
use rmpi_core::datatype::Buffer;
use rmpi_large_count::inlined_for_fortran;

impl Mpi {
    #[inline(always)]
    fn send(&self, mode: Mode, data: Buffer, dest: c_int, tag: c_int, comm: MPI_Comm) -> Result<()> {
        let comm = self.comm(comm)?;
        let Some(Target { rank, tag }) = Target::new(comm, dest, tag)? else { return Ok(()) };
        match mode {
            Mode::Standard => comm.send(&data, rank, tag, SendMode::Standard),
            Mode::Synchronous => comm.send(&data, rank, tag, SendMode::Synchronous),
            Mode::Buffered => comm.bsend(&self.send_buffer, &data, rank, tag),
        }
    }

    #[inline(always)]
    fn isend(
        &self,
        mode: Mode,
        data: Buffer,
        dest: c_int,
        tag: c_int,
        comm: MPI_Comm,
        request: Out<MPI_Request>,
    ) -> Result<()> {
        let comm = self.comm(comm)?;
        let target = Target::new(comm, dest, tag)?;
        request.start(
            #[inline(always)]
            || self.start_send(comm, &data, target, mode),
        )
    }

    #[inline(always)]
    fn exchange(
        &self,
        comm: &Comm,
        (data, target): (Buffer, Option<Target>),
        (into, pattern): (Buffer, Option<Pattern>),
        report: Report,
    ) -> Result<()> {
        match (target, pattern) {
            (Some(to), Some(from)) => {
                self.deliver(comm.sendrecv(&data, to.rank, to.tag, into, from.source, from.tag), report)
            }
            (Some(to), None) => {
                comm.send(&data, to.rank, to.tag, SendMode::Standard).map(|()| report.set_from_nobody())
            }
            (None, _) => self.wait_for(start_receive(comm, into, pattern), report),
        }
    }
}

#[inlined_for_fortran]
#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Send(
    buf: BufferIn,
    count: c_int,
    datatype: MPI_Datatype,
    dest: c_int,
    tag: c_int,
    comm: MPI_Comm,
) -> c_int {
    enter(comm, |mpi| mpi.send(Mode::Standard, mpi.buffer(buf, count, datatype)?, dest, tag, comm))
}

#[inlined_for_fortran]
#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Isend(
    buf: BufferIn,
    count: c_int,
    datatype: MPI_Datatype,
    dest: c_int,
    tag: c_int,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    enter(comm, |mpi| mpi.isend(Mode::Standard, mpi.buffer(buf, count, datatype)?, dest, tag, comm, request))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Rsend(
    buf: BufferIn,
    count: c_int,
    datatype: MPI_Datatype,
    dest: c_int,
    tag: c_int,
    comm: MPI_Comm,
) -> c_int {
    enter(comm, |mpi| mpi.send(Mode::Standard, mpi.buffer(buf, count, datatype)?, dest, tag, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Irsend(
    buf: BufferIn,
    count: c_int,
    datatype: MPI_Datatype,
    dest: c_int,
    tag: c_int,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    enter(comm, |mpi| mpi.isend(Mode::Standard, mpi.buffer(buf, count, datatype)?, dest, tag, comm, request))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Ssend(
    buf: BufferIn,
    count: c_int,
    datatype: MPI_Datatype,
    dest: c_int,
    tag: c_int,
    comm: MPI_Comm,
) -> c_int {
    enter(comm, |mpi| mpi.send(Mode::Synchronous, mpi.buffer(buf, count, datatype)?, dest, tag, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Issend(
    buf: BufferIn,
    count: c_int,
    datatype: MPI_Datatype,
    dest: c_int,
    tag: c_int,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    enter(comm, |mpi| mpi.isend(Mode::Synchronous, mpi.buffer(buf, count, datatype)?, dest, tag, comm, request))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Bsend(
    buf: BufferIn,
    count: c_int,
    datatype: MPI_Datatype,
    dest: c_int,
    tag: c_int,
    comm: MPI_Comm,
) -> c_int {
    enter(comm, |mpi| mpi.send(Mode::Buffered, mpi.buffer(buf, count, datatype)?, dest, tag, comm))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Ibsend(
    buf: BufferIn,
    count: c_int,
    datatype: MPI_Datatype,
    dest: c_int,
    tag: c_int,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    enter(comm, |mpi| mpi.isend(Mode::Buffered, mpi.buffer(buf, count, datatype)?, dest, tag, comm, request))
}

#[inlined_for_fortran]
#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Recv(
    buf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    source: c_int,
    tag: c_int,
    comm: MPI_Comm,
    status: StatusOut,
) -> c_int {
    enter(comm, |mpi| {
        let (comm, into, report) = (mpi.comm(comm)?, mpi.buffer(buf, count, datatype)?, status.check()?);
        let Some(Pattern { source, tag }) = Pattern::new(comm, source, tag)? else {
            report.set_from_nobody();
            return Ok(());
        };
        mpi.deliver(comm.recv(into, source, tag), report)
    })
}

#[inlined_for_fortran]
#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Irecv(
    buf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    source: c_int,
    tag: c_int,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    enter(comm, |mpi| {
        let (comm, into) = (mpi.comm(comm)?, mpi.buffer(buf, count, datatype)?);
        let pattern = Pattern::new(comm, source, tag)?;
        request.start(
            #[inline(always)]
            || Ok(start_receive(comm, into, pattern)),
        )
    })
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Sendrecv(
    sendbuf: BufferIn,
    sendcount: c_int,
    sendtype: MPI_Datatype,
    dest: c_int,
    sendtag: c_int,
    recvbuf: BufferOut,
    recvcount: c_int,
    recvtype: MPI_Datatype,
    source: c_int,
    recvtag: c_int,
    comm: MPI_Comm,
    status: StatusOut,
) -> c_int {
    enter(comm, |mpi| {
        let comm = mpi.comm(comm)?;
        let send =
            (mpi.named_buffer(BufferNames::SEND, sendbuf, sendcount, sendtype)?, Target::new(comm, dest, sendtag)?);
        let receive =
            (mpi.named_buffer(BufferNames::RECV, recvbuf, recvcount, recvtype)?, Pattern::new(comm, source, recvtag)?);
        mpi.exchange(comm, send, receive, status.check()?)
    })
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Sendrecv_replace(
    buf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    dest: c_int,
    sendtag: c_int,
    source: c_int,
    recvtag: c_int,
    comm: MPI_Comm,
    status: StatusOut,
) -> c_int {
    enter(comm, |mpi| {
        let (comm, buffer) = (mpi.comm(comm)?, mpi.buffer(buf, count, datatype)?);
        let (target, pattern) = (Target::new(comm, dest, sendtag)?, Pattern::new(comm, source, recvtag)?);
        let (data, _copy) = outgoing(&buffer, target.is_some() && pattern.is_some())?;
        mpi.exchange(comm, (data, target), (buffer, pattern), status.check()?)
    })
}
