//! The error handlers of files. That of `MPI_FILE_NULL` hears about calls that have no open file.

use crate::capi::errors::Handled;
use crate::capi::prelude::*;
use rmpi_core::engine::Context;
use std::cell::Cell;

impl Handled for MPI_File {
    fn errhandler(self, mpi: &Mpi) -> Result<&Cell<MPI_Errhandler>> {
        Ok(if self == MPI_FILE_NULL { &mpi.files.errhandler } else { &mpi.files.open.get("fh", self)?.errhandler })
    }

    fn hear(self, mpi: &Mpi, call: &str, error: &Error) -> c_int {
        mpi.raise_on(if self.errhandler(mpi).is_ok() { self } else { MPI_FILE_NULL }, call, error, error.class())
    }
}

impl Mpi {
    /// A search, for reporting the errors of requests.
    pub fn file_with(&self, context: Context) -> Option<MPI_File> {
        let mut all = self.files.open.handles().into_iter();
        all.find(|&fh| self.file(fh).is_ok_and(|file| file.core.comm().context() == context))
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_create_errhandler(
    file_errhandler_fn: MPI_File_errhandler_function,
    errhandler: Out<MPI_Errhandler>,
) -> c_int {
    enter(NoObject, |mpi| mpi.create_errhandler(file_errhandler_fn, errhandler))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_set_errhandler(file: MPI_File, errhandler: MPI_Errhandler) -> c_int {
    enter(file, |mpi| mpi.set_errhandler(file, errhandler))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_get_errhandler(file: MPI_File, errhandler: Out<MPI_Errhandler>) -> c_int {
    enter(file, |mpi| mpi.get_errhandler(file, errhandler))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_call_errhandler(fh: MPI_File, errorcode: c_int) -> c_int {
    enter(fh, |mpi| mpi.call_errhandler(fh, "MPI_File_call_errhandler", "the program raised an error", errorcode))
}
