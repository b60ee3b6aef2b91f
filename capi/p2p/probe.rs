//! Probes, matched probes and their receives.

use super::completion::Patience;
use super::{Active, Pattern, StatusOut};
use crate::capi::prelude::*;
use rmpi_core::datatype::Buffer;

impl Mpi {
    /// Whether there is such a message.
    fn probe(&self, patience: Patience, source: c_int, tag: c_int, comm: MPI_Comm, status: StatusOut) -> Result<bool> {
        let (comm, report) = (&self.comm(comm)?.clone(), status.check()?);
        let Some(Pattern { source, tag }) = Pattern::new(comm, source, tag)? else {
            report.set_from_nobody();
            return Ok(true);
        };
        Ok(self.look_for(patience, || comm.probe(source, tag))?.inspect(|status| report.set(status)).is_some())
    }

    /// Whether there was such a message.
    fn claim(
        &self,
        patience: Patience,
        source: c_int,
        tag: c_int,
        comm: MPI_Comm,
        message: Out<MPI_Message>,
        status: StatusOut,
    ) -> Result<bool> {
        let (comm, message, report) = (&self.comm(comm)?.clone(), message.cell("message")?, status.check()?);
        let Some(Pattern { source, tag }) = Pattern::new(comm, source, tag)? else {
            message.set(MPI_MESSAGE_NO_PROC);
            report.set_from_nobody();
            return Ok(true);
        };
        let claimed = self.look_for(patience, || comm.claim(source, tag))?.inspect(|(_, status)| report.set(status));
        message.set(claimed.as_ref().map_or(MPI_MESSAGE_NULL, |(claimed, _)| MPI_Message::from_index(claimed.bits())));
        Ok(claimed.is_some())
    }

    fn receive_claimed(&self, message: InOut<MPI_Message>, into: Buffer) -> Result<Active> {
        let message = message.cell("message")?;
        let handle = message.get();
        let active = match (handle.named(), handle.index().and_then(|bits| self.engine.message(bits))) {
            (Some(NamedMessage::NoProc), _) => Active::FromNobody,
            (_, Some(claimed)) => Active::Core(self.engine.receive_message(claimed, into)),
            _ => return Err(invalid_handle("message", handle)),
        };
        message.set(MPI_MESSAGE_NULL);
        Ok(active)
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Probe(source: c_int, tag: c_int, comm: MPI_Comm, status: StatusOut) -> c_int {
    enter(comm, |mpi| mpi.probe(Patience::Wait, source, tag, comm, status).map(drop))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Iprobe(source: c_int, tag: c_int, comm: MPI_Comm, flag: Flag, status: StatusOut) -> c_int {
    enter(comm, |mpi| flag.set("flag", mpi.probe(Patience::Test, source, tag, comm, status)?.into()))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Mprobe(
    source: c_int,
    tag: c_int,
    comm: MPI_Comm,
    message: Out<MPI_Message>,
    status: StatusOut,
) -> c_int {
    enter(comm, |mpi| mpi.claim(Patience::Wait, source, tag, comm, message, status).map(drop))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Improbe(
    source: c_int,
    tag: c_int,
    comm: MPI_Comm,
    flag: Flag,
    message: Out<MPI_Message>,
    status: StatusOut,
) -> c_int {
    enter(comm, |mpi| {
        flag.cell("flag")?.set(mpi.claim(Patience::Test, source, tag, comm, message, status)?.into());
        Ok(())
    })
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Mrecv(
    buf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    message: InOut<MPI_Message>,
    status: StatusOut,
) -> c_int {
    enter(NoObject, |mpi| {
        let report = status.check()?;
        mpi.wait_for(mpi.receive_claimed(message, mpi.buffer(buf, count, datatype)?)?, report)
    })
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Imrecv(
    buf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    message: InOut<MPI_Message>,
    request: Out<MPI_Request>,
) -> c_int {
    enter(NoObject, |mpi| request.start(|| mpi.receive_claimed(message, mpi.buffer(buf, count, datatype)?)))
}
