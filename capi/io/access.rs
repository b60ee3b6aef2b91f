//! What all reads and writes share: blocking, nonblocking and split, alone and together.

use super::FileObject;
use super::datarep::{Datarep, Staged};
use crate::capi::p2p::{Active, StatusOut};
use crate::capi::prelude::*;
use rmpi_core::comm::Comm;
use rmpi_core::datatype::Buffer;
use rmpi_core::engine::Status;
use rmpi_core::io::{Action, File, Position, Region};
use std::rc::Rc;

pub fn at(offset: MPI_Offset) -> Result<Position> {
    non_negative(Class::Arg, "offset", offset).map(Position::At)
}

/// An access whose arguments are valid. It has had no effect yet.
pub struct Call<'a> {
    mpi: &'a Mpi,
    file: Rc<FileObject>,
    action: Action,
    position: Position,
    data: Buffer,
    /// Set if the file holds the data in another form.
    staged: Option<Staged>,
}

/// An access that has moved its file pointer.
struct Claimed {
    file: Rc<File>,
    action: Action,
    region: Region,
    data: Buffer,
    staged: Option<Staged>,
}

impl<'a> Call<'a> {
    #[inline(always)]
    pub fn new(
        mpi: &'a Mpi,
        fh: MPI_File,
        action: Action,
        position: Position,
        buf: BufferIn,
        count: impl Count,
        datatype: MPI_Datatype,
    ) -> Result<Self> {
        let (file, data) = (mpi.file(fh)?, mpi.buffer(buf, count, datatype)?);
        let is_native = matches!(file.view.borrow().datarep, Datarep::Native);
        let staged = if is_native { None } else { file.view().datarep.stage(mpi, action, buf, datatype, &data)? };
        Ok(Self { mpi, file, action, position, data: staged.as_ref().map_or(data, Staged::buffer), staged })
    }

    fn claim(self) -> Result<Claimed> {
        let Self { mpi, file, action, position, data, staged } = self;
        let region = mpi.engine.block_on(file.core.claim(action, position, data.len()))?;
        Ok(Claimed { file: file.core.clone(), action, region, data, staged })
    }

    #[inline(never)]
    fn run(self, together: bool) -> Result<usize> {
        let (engine, comm) = (&self.mpi.engine, together.then(|| self.file.core.comm().clone()));
        engine.block_on(self.claim()?.run(comm))
    }

    fn start(self, comm: Option<Rc<Comm>>) -> Result<Active> {
        let (engine, own) = (&self.mpi.engine, self.file.core.comm().clone());
        let (claimed, reporter) = (self.claim()?, engine.clone());
        Ok(Active::Core(
            engine.spawn(&own, async move { claimed.run(comm).await.map(|bytes| reporter.report_bytes(bytes)) }),
        ))
    }

    #[inline(always)]
    pub fn alone(self, status: StatusOut) -> Result<()> {
        report(status, || {
            let at_once = || self.file.core.access_at_once(self.action, self.position, &self.data);
            self.staged.is_none().then(at_once).flatten().unwrap_or_else(|| self.run(false))
        })
    }

    pub fn together(self, status: StatusOut) -> Result<()> {
        report(status, || self.run(true))
    }

    pub fn start_alone(self, request: Out<MPI_Request>) -> Result<()> {
        request.start(|| self.start(None))
    }

    pub fn start_together(self, request: Out<MPI_Request>) -> Result<()> {
        let comm = self.file.core.comm().duplicate()?;
        request.start(|| self.start(Some(comm)))
    }

    /// A split collective does all its work here, as the standard allows.
    pub fn begin(self, name: &'static str) -> Result<()> {
        let file = self.file.clone();
        if let Some((begun, _)) = file.split.get() {
            return Err(Error::new(Class::Io, format_args!("MPI_File_{begun}_begin has not been ended")));
        }
        file.split.set(Some((name, self.run(true)?)));
        Ok(())
    }
}

impl Claimed {
    /// Returns the bytes that moved, as memory holds them.
    async fn run(self, together: Option<Rc<Comm>>) -> Result<usize> {
        let Self { file, action, region, data, staged } = self;
        let moved = match together {
            Some(comm) => file.access_together(&comm, action, &region, &data).await?,
            None => file.access(action, &region, &data).await?,
        };
        staged.map_or(Ok(moved), |staged| staged.finish(moved))
    }
}

impl FileObject {
    pub fn end(&self, name: &str, status: StatusOut) -> Result<()> {
        report(status, || match self.split.get() {
            Some((begun, bytes)) if begun == name => {
                self.split.set(None);
                Ok(bytes)
            }
            _ => Err(Error::new(Class::Io, format_args!("no MPI_File_{name}_begin is in progress"))),
        })
    }
}

#[inline(always)]
fn report(status: StatusOut, access: impl FnOnce() -> Result<usize>) -> Result<()> {
    status.check()?.set(&Status { bytes: access()?, ..Status::default() });
    Ok(())
}
