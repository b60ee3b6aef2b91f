//! Error handlers, and which one hears about an error.

use super::{code_of, codes};
use crate::capi::base::entry::Scope;
use crate::capi::base::fatal;
use crate::capi::prelude::*;
use rmpi_core::engine::Context;
use std::cell::Cell;
use std::fmt::Display;

struct UserHandler {
    function: unsafe extern "C" fn(*mut MPI_Comm, *mut c_int, ...),
    /// The program's handles and the communicators that use it.
    references: Cell<usize>,
}

#[derive(Default)]
pub struct Errhandlers {
    made: Table<MPI_Errhandler, UserHandler>,
    /// The failed operation behind the error that the current call is about to return.
    culprit: Cell<Option<(Option<Context>, Class)>>,
}

impl Errhandlers {
    pub fn retain(&self, errhandler: MPI_Errhandler) -> Result<()> {
        if errhandler.named().is_none() {
            self.made.get("errhandler", errhandler)?.references.update(|count| count + 1);
        }
        Ok(())
    }

    pub fn release(&self, errhandler: MPI_Errhandler) -> Result<()> {
        if errhandler.named().is_none() {
            let references = &self.made.get("errhandler", errhandler)?.references;
            if references.replace(references.get() - 1) == 1 {
                // SAFETY: no reference into the table is kept past the statement or block that got it.
                unsafe { self.made.remove("errhandler", errhandler) }?;
            }
        }
        Ok(())
    }
}

impl Mpi {
    /// Directs the error, which the call must return, to the handler of the communicator where it arose.
    #[cold]
    pub fn blame(&self, context: Option<Context>, error: Error) -> Error {
        self.errhandlers.culprit.set(Some((context, error.class())));
        error
    }

    fn errhandler_of(&self, comm: MPI_Comm) -> Option<MPI_Errhandler> {
        self.communicator(comm).ok().map(|comm| comm.errhandler.get())
    }

    /// An error with no valid communicator goes to `MPI_COMM_SELF` since MPI 4, and went to `MPI_COMM_WORLD`
    /// before. A program shows which it expects by whether it set a handler on the former.
    fn responsible_for(&self, comm: MPI_Comm) -> MPI_Comm {
        match (self.errhandler_of(comm), self.errhandler_of(MPI_COMM_SELF)) {
            (Some(_), _) => comm,
            (None, own) if own == Some(MPI_ERRORS_ARE_FATAL) => MPI_COMM_WORLD,
            (None, _) => MPI_COMM_SELF,
        }
    }

    fn call_errhandler(&self, mut comm: MPI_Comm, call: &str, cause: impl Display, mut code: c_int) -> Result<()> {
        let errhandler = self.communicator(comm)?.errhandler.get();
        match errhandler.named() {
            Some(NamedErrhandler::Fatal | NamedErrhandler::Abort) => fatal::error(call, cause, code),
            Some(NamedErrhandler::Return) => {}
            None => {
                let function = self.errhandlers.made.get("errhandler", errhandler)?.function;
                // SAFETY: the program registered this function for this call.
                unsafe { function(&mut comm, &mut code) };
            }
        }
        Ok(())
    }

    fn create_errhandler(&self, function: MPI_Comm_errhandler_function, errhandler: Out<MPI_Errhandler>) -> Result<()> {
        let handler = UserHandler { function: function.ok_or_else(|| null_pointer("function"))?, references: 1.into() };
        errhandler.cell("errhandler")?.set(self.errhandlers.made.insert(handler)?);
        Ok(())
    }

    fn set_errhandler(&self, comm: MPI_Comm, errhandler: MPI_Errhandler) -> Result<()> {
        let comm = self.communicator(comm)?;
        self.errhandlers.retain(errhandler)?;
        self.errhandlers.release(comm.errhandler.replace(errhandler))
    }

    fn get_errhandler(&self, comm: MPI_Comm, errhandler: Out<MPI_Errhandler>) -> Result<()> {
        let current = self.communicator(comm)?.errhandler.get();
        errhandler.set("errhandler", current)?;
        self.errhandlers.retain(current)
    }
}

impl Scope for MPI_Comm {
    fn raise(self, mpi: &Mpi, call: &str, error: &Error) {
        // Where the call returns MPI_ERR_IN_STATUS, the handler gets the failed request's own class.
        let (context, class) = mpi.errhandlers.culprit.take().unwrap_or((None, error.class()));
        let comm = mpi.responsible_for(context.and_then(|context| mpi.comm_with(context)).unwrap_or(self));
        codes::remember(code_of(class), format!("{call}: {error}"));
        if mpi.call_errhandler(comm, call, error, code_of(class)).is_err() {
            fatal::error(call, format_args!("{error}, and the error handler was freed too often"), code_of(class));
        }
    }
}

impl Scope for NoObject {
    fn raise(self, mpi: &Mpi, call: &str, error: &Error) {
        MPI_COMM_NULL.raise(mpi, call, error);
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_call_errhandler(comm: MPI_Comm, errorcode: c_int) -> c_int {
    enter(comm, |mpi| mpi.call_errhandler(comm, "MPI_Comm_call_errhandler", "the program raised an error", errorcode))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Errhandler_free(errhandler: InOut<MPI_Errhandler>) -> c_int {
    enter(NoObject, |mpi| {
        let errhandler = errhandler.cell("errhandler")?;
        mpi.errhandlers.release(errhandler.get()).map(|()| errhandler.set(MPI_ERRHANDLER_NULL))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_create_errhandler(
    function: MPI_Comm_errhandler_function,
    errhandler: Out<MPI_Errhandler>,
) -> c_int {
    enter(NoObject, |mpi| mpi.create_errhandler(function, errhandler))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_set_errhandler(comm: MPI_Comm, errhandler: MPI_Errhandler) -> c_int {
    enter(comm, |mpi| mpi.set_errhandler(comm, errhandler))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_get_errhandler(comm: MPI_Comm, errhandler: Out<MPI_Errhandler>) -> c_int {
    enter(comm, |mpi| mpi.get_errhandler(comm, errhandler))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Errhandler_create(function: MPI_Handler_function, errhandler: Out<MPI_Errhandler>) -> c_int {
    enter(NoObject, |mpi| mpi.create_errhandler(function, errhandler))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Errhandler_set(comm: MPI_Comm, errhandler: MPI_Errhandler) -> c_int {
    enter(comm, |mpi| mpi.set_errhandler(comm, errhandler))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Errhandler_get(comm: MPI_Comm, errhandler: Out<MPI_Errhandler>) -> c_int {
    enter(comm, |mpi| mpi.get_errhandler(comm, errhandler))
}
