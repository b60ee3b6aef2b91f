//! Error handlers, and which one hears about an error.

use super::{code_of, codes};
use crate::capi::base::entry::{Scope, call_back};
use crate::capi::base::fatal;
use crate::capi::base::language::Language;
use crate::capi::prelude::*;
use rmpi_core::engine::Context;
use std::any::Any;
use std::cell::Cell;
use std::fmt::Display;

/// A kind of object that has an error handler.
pub trait Handled: Handle {
    /// It holds one reference to the handler.
    fn errhandler(self, mpi: &Mpi) -> Result<&Cell<MPI_Errhandler>>;

    /// [`Scope::raise`]. By default, a handle that names nothing counts as none.
    fn hear(self, mpi: &Mpi, call: &str, error: &Error) -> c_int {
        match self.errhandler(mpi) {
            Ok(_) => mpi.raise_on(self, call, error, error.class()),
            Err(_) => NoObject.raise(mpi, call, error),
        }
    }
}

impl<H: Handled> Scope for H {
    fn raise(self, mpi: &Mpi, call: &str, error: &Error) -> c_int {
        self.hear(mpi, call, error)
    }
}

struct UserHandler {
    /// A [`HandleError`] for the kind of object that it was made for.
    function: Box<dyn Any>,
    /// The program's handles and the objects that use it.
    references: Cell<usize>,
}

#[derive(Default)]
pub struct Errhandlers {
    made: Table<MPI_Errhandler, UserHandler>,
    /// The failed operation behind the error that the current call is about to return.
    culprit: Cell<Option<(Option<Context>, Class)>>,
}

impl Errhandlers {
    fn function<H: Handle>(&self, errhandler: MPI_Errhandler) -> Result<HandleError<H>> {
        let function = self.made.get("errhandler", errhandler)?.function.downcast_ref().copied();
        function.ok_or_else(|| invalid(Class::Arg, "errhandler", errhandler, format_args!("is not for a {}", H::NOUN)))
    }

    pub fn retain(&self, errhandler: MPI_Errhandler) -> Result<()> {
        if errhandler.named().is_none() {
            self.made.get("errhandler", errhandler)?.references.update(|count| count + 1);
        }
        Ok(())
    }

    /// Refuses a handler that was made for another kind of object.
    pub fn retain_for<H: Handle>(&self, errhandler: MPI_Errhandler) -> Result<()> {
        if errhandler.named().is_none() {
            self.function::<H>(errhandler)?;
        }
        self.retain(errhandler)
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

    /// Runs the rest of a call that has failed. The blame stays where it is, whatever fails meanwhile on any thread.
    pub fn keeping_blame(&self, rest: impl FnOnce()) {
        let culprit = self.errhandlers.culprit.take();
        rest();
        self.errhandlers.culprit.set(culprit);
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

    pub fn call_errhandler<H: Handled>(&self, object: H, call: &str, cause: impl Display, code: c_int) -> Result<()> {
        self.invoke(object.errhandler(self)?.get(), object, call, cause, code).map(drop)
    }

    /// Gives the code as the handler left it.
    fn invoke(
        &self,
        errhandler: MPI_Errhandler,
        object: impl Handle,
        call: &str,
        cause: impl Display,
        mut code: c_int,
    ) -> Result<c_int> {
        match errhandler.named() {
            Some(NamedErrhandler::Fatal | NamedErrhandler::Abort) => fatal::error(call, cause, code),
            Some(NamedErrhandler::Return) => {}
            None => {
                let function = self.errhandlers.function(errhandler)?;
                // SAFETY: the program registered this function for this call.
                Language::of(function as _).lend(object, |object| call_back(|| unsafe { function(object, &mut code) }));
            }
        }
        Ok(code)
    }

    /// Tells a valid object's handler about a call's failure. As in MPICH and Open MPI, a handler that changes the code
    /// changes what the call returns.
    pub fn raise_on(&self, object: impl Handled, call: &str, error: &Error, class: Class) -> c_int {
        let code = code_of(class);
        codes::remember(code, format!("{call}: {error}"));
        match object.errhandler(self).and_then(|handler| self.invoke(handler.get(), object, call, error, code)) {
            Ok(changed) if changed != code => changed,
            Ok(_) => code_of(error.class()),
            Err(_) => fatal::error(call, format_args!("{error}, and the error handler was freed too often"), code),
        }
    }

    pub fn create_errhandler<H: Handled>(
        &self,
        function: Option<HandleError<H>>,
        errhandler: Out<MPI_Errhandler>,
    ) -> Result<()> {
        let function = Box::new(function.ok_or_else(|| null_pointer("function"))?);
        errhandler
            .cell("errhandler")?
            .set(self.errhandlers.made.insert(UserHandler { function, references: 1.into() })?);
        Ok(())
    }

    pub fn set_errhandler<H: Handled>(&self, object: H, errhandler: MPI_Errhandler) -> Result<()> {
        let current = object.errhandler(self)?;
        self.errhandlers.retain_for::<H>(errhandler)?;
        self.errhandlers.release(current.replace(errhandler))
    }

    pub fn get_errhandler(&self, object: impl Handled, errhandler: Out<MPI_Errhandler>) -> Result<()> {
        let current = object.errhandler(self)?.get();
        errhandler.set("errhandler", current)?;
        self.errhandlers.retain(current)
    }
}

impl Handled for MPI_Comm {
    fn errhandler(self, mpi: &Mpi) -> Result<&Cell<MPI_Errhandler>> {
        Ok(&mpi.communicator(self)?.errhandler)
    }

    fn hear(self, mpi: &Mpi, call: &str, error: &Error) -> c_int {
        // Where the call returns MPI_ERR_IN_STATUS, the handler gets the failed request's own class.
        let (context, class) = mpi.errhandlers.culprit.take().unwrap_or((None, error.class()));
        if let Some(file) = context.and_then(|context| mpi.file_with(context)) {
            return mpi.raise_on(file, call, error, class);
        }
        let comm = mpi.responsible_for(context.and_then(|context| mpi.comm_with(context)).unwrap_or(self));
        mpi.raise_on(comm, call, error, class)
    }
}

/// The scope of a call that makes an object, and is given its handler. The handler sees the null handle.
#[derive(Clone, Copy)]
pub struct Given<H>(MPI_Errhandler, H);

impl<H: Handle> Given<H> {
    pub fn new(errhandler: MPI_Errhandler) -> Self {
        Self(errhandler, H::NULL)
    }
}

impl<H: Handle> Scope for Given<H> {
    fn raise(self, mpi: &Mpi, call: &str, error: &Error) -> c_int {
        let code = code_of(error.class());
        codes::remember(code, format!("{call}: {error}"));
        mpi.invoke(self.0, self.1, call, error, code).unwrap_or_else(|_| NoObject.raise(mpi, call, error))
    }
}

impl Scope for NoObject {
    fn raise(self, mpi: &Mpi, call: &str, error: &Error) -> c_int {
        MPI_COMM_NULL.raise(mpi, call, error)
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
    comm_errhandler_fn: MPI_Comm_errhandler_function,
    errhandler: Out<MPI_Errhandler>,
) -> c_int {
    enter(NoObject, |mpi| mpi.create_errhandler(comm_errhandler_fn, errhandler))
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
