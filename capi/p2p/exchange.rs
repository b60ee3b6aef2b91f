//! A send and a receive under one request.

use super::{Active, Pattern, Target, start_receive};
use crate::capi::datatype::BufferNames;
use crate::capi::prelude::*;
use rmpi_core::comm::{Comm, SendMode};
use rmpi_core::datatype::Buffer;
use rmpi_core::engine::Status;
use rmpi_core::ids::Rank;
use rmpi_core::system::memory::try_allocate;

/// `owned` is the memory behind `data`, if that is a copy.
fn start_exchange(
    comm: &Comm,
    (data, target): (Buffer, Option<Target>),
    (into, pattern): (Buffer, Option<Pattern>),
    owned: Vec<u8>,
) -> Result<Active> {
    let Some(Target { rank, tag }) = target else { return Ok(start_receive(comm, into, pattern)) };
    let send = comm.isend(&data, rank, tag, SendMode::Standard)?;
    let from_nobody = Status { source: Some(Rank(MPI_PROC_NULL as u32)), tag: MPI_ANY_TAG, ..Status::default() };
    let receive = pattern.map(|from| comm.irecv(into, from.source, from.tag)).ok_or(from_nobody);
    Ok(Active::Core(comm.join(send, receive, owned)))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Isendrecv(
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
    request: Out<MPI_Request>,
) -> c_int {
    enter(comm, |mpi| {
        let comm = mpi.comm(comm)?;
        let data = mpi.named_buffer(BufferNames::SEND, sendbuf, sendcount, sendtype)?;
        let into = mpi.named_buffer(BufferNames::RECV, recvbuf, recvcount, recvtype)?;
        let (target, pattern) = (Target::new(comm, dest, sendtag)?, Pattern::new(comm, source, recvtag)?);
        request.start(|| start_exchange(comm, (data, target), (into, pattern), Vec::new()))
    })
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Isendrecv_replace(
    buf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    dest: c_int,
    sendtag: c_int,
    source: c_int,
    recvtag: c_int,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    enter(comm, |mpi| {
        let (comm, buffer) = (mpi.comm(comm)?, mpi.buffer(buf, count, datatype)?);
        let (target, pattern) = (Target::new(comm, dest, sendtag)?, Pattern::new(comm, source, recvtag)?);
        let (data, copy) = outgoing(&buffer, target.is_some() && pattern.is_some())?;
        request.start(|| start_exchange(comm, (data, target), (buffer, pattern), copy))
    })
}

/// What to send from a buffer, which is a copy if a receive will overwrite it. Keep the vector until it is sent.
pub(super) fn outgoing(buffer: &Buffer, overwritten: bool) -> Result<(Buffer, Vec<u8>)> {
    if !overwritten {
        return Ok((buffer.clone(), Vec::new()));
    }
    let mut copy = try_allocate(buffer.len(), "for a copy of the message")?;
    // SAFETY: the caller keeps the copy.
    let data = unsafe { Buffer::contiguous(copy.as_mut_ptr(), buffer.len()) };
    data.copy_from(buffer);
    Ok((data, copy))
}
