//! The buffers of buffered sends: the process's, a session's and a communicator's.

use super::Active;
use crate::capi::prelude::*;
use rmpi_core::comm::{Memory, SendBuffer};
use std::rc::Rc;

impl Mpi {
    fn comm_buffer(&self, comm: MPI_Comm) -> Result<&Rc<SendBuffer>> {
        Ok(self.comm(comm)?.send_buffers.own.get_or_init(Rc::default))
    }

    /// With nothing attached, gives an empty buffer: libraries detach to save whatever the program had.
    fn detach<C: Count>(&self, from: &SendBuffer, buffer_addr: PointerOut, size: Out<C>) -> Result<()> {
        let (buffer_addr, size) = (buffer_addr.cell("buffer_addr")?, size.cell("size")?);
        let (base, len) = match from.detach(&self.engine)? {
            Some(Memory::Lent(base, len)) => (base.cast(), len),
            Some(Memory::Automatic) => (MPI_BUFFER_AUTOMATIC, 0),
            None => Default::default(),
        };
        buffer_addr.set(base);
        size.set(if_it_fits(Some(len)));
        Ok(())
    }

    fn flush(&self, buffer: &SendBuffer) -> Result<()> {
        self.engine.block_on(buffer.flush(&self.engine))
    }

    /// A failure goes to `comm`.
    fn start_flush(&self, buffer: &Rc<SendBuffer>, comm: MPI_Comm, request: Out<MPI_Request>) -> Result<()> {
        let (buffer, engine, comm) = (buffer.clone(), self.engine.clone(), self.comm(comm)?);
        request.start(|| Ok(Active::Core(self.engine.spawn(comm, async move { buffer.flush(&engine).await }))))
    }
}

fn attach(to: &SendBuffer, buffer: BufferOut, size: impl Count) -> Result<()> {
    let memory = match buffer {
        _ if buffer == MPI_BUFFER_AUTOMATIC => Memory::Automatic,
        _ if buffer.is_null() && size.into() > 0 => return Err(invalid(Class::Buffer, "buffer", buffer, "is null")),
        _ => Memory::Lent(buffer.cast(), non_negative(Class::Arg, "size", size)?),
    };
    // SAFETY: the standard has the program leave this memory alone until it is detached.
    unsafe { to.attach(memory) }
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Buffer_attach(buffer: *mut c_void, size: c_int) -> c_int {
    enter(NoObject, |mpi| attach(&mpi.send_buffer, buffer, size))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Buffer_detach(buffer_addr: PointerOut, size: Out<c_int>) -> c_int {
    enter(NoObject, |mpi| mpi.detach(&mpi.send_buffer, buffer_addr, size))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Buffer_flush() -> c_int {
    enter(NoObject, |mpi| mpi.flush(&mpi.send_buffer))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Buffer_iflush(request: Out<MPI_Request>) -> c_int {
    enter(NoObject, |mpi| mpi.start_flush(&mpi.send_buffer, MPI_COMM_SELF, request))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_attach_buffer(comm: MPI_Comm, buffer: *mut c_void, size: c_int) -> c_int {
    enter(comm, |mpi| attach(mpi.comm_buffer(comm)?, buffer, size))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_detach_buffer(comm: MPI_Comm, buffer_addr: PointerOut, size: Out<c_int>) -> c_int {
    enter(comm, |mpi| mpi.detach(mpi.comm_buffer(comm)?, buffer_addr, size))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_flush_buffer(comm: MPI_Comm) -> c_int {
    enter(comm, |mpi| mpi.flush(mpi.comm_buffer(comm)?))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_iflush_buffer(comm: MPI_Comm, request: Out<MPI_Request>) -> c_int {
    enter(comm, |mpi| mpi.start_flush(mpi.comm_buffer(comm)?, comm, request))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Session_attach_buffer(session: MPI_Session, buffer: *mut c_void, size: c_int) -> c_int {
    enter(session, |mpi| attach(&mpi.session(session)?.send_buffer, buffer, size))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Session_detach_buffer(session: MPI_Session, buffer_addr: PointerOut, size: Out<c_int>) -> c_int {
    enter(session, |mpi| mpi.detach(&mpi.session(session)?.send_buffer, buffer_addr, size))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Session_flush_buffer(session: MPI_Session) -> c_int {
    enter(session, |mpi| mpi.flush(&mpi.session(session)?.send_buffer))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Session_iflush_buffer(session: MPI_Session, request: Out<MPI_Request>) -> c_int {
    enter(session, |mpi| mpi.start_flush(&mpi.session(session)?.send_buffer, MPI_COMM_SELF, request))
}
