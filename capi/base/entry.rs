//! The way into the library. It finds the state, runs a call's body, and sends a failure to the right handler.

use super::{fatal, other_mpi};
use crate::capi::errors::code_of;
use crate::capi::prelude::*;

/// The object whose error handler hears about a call's failure.
pub trait Scope: Copy {
    /// Gives the code that the call returns.
    fn raise(self, mpi: &Mpi, call: &str, error: &Error) -> c_int;
}

/// The scope of a call that has no communicator.
#[derive(Clone, Copy)]
pub struct NoObject;

/// Runs a call that is valid between `MPI_Init` and `MPI_Finalize`. Write `body` in the `PMPI_` function itself:
/// that is where messages get the call's name.
#[inline(always)]
pub fn enter<F: FnOnce(&Mpi) -> Result<()>>(scope: impl Scope, body: F) -> c_int {
    let Some(mpi) = Mpi::running() else { not_running(call_name::<F>) };
    let _visit = mpi.engine.visit_for(Some(call_name::<F>));
    match body(mpi) {
        Ok(()) => MPI_SUCCESS,
        Err(error) => fail(scope, call_name::<F>, error),
    }
}

/// For a caller that has no error handler, and no need of a running library.
pub fn if_running<T>(body: impl FnOnce(&Mpi) -> T) -> Option<T> {
    let mpi = Mpi::running()?;
    let _visit = mpi.engine.visit();
    Some(body(mpi))
}

/// Runs the program's code, which may wait for a thread that is about to call MPI.
pub fn call_back<T>(code: impl FnOnce() -> T) -> T {
    match Mpi::running() {
        Some(mpi) => mpi.engine.aside(code),
        None => code(),
    }
}

/// Runs a call that is valid at any time, on any thread.
#[inline]
pub fn anytime<F: FnOnce() -> Result<()>>(body: F) -> c_int {
    body().map_or_else(|error| fail(NoObject, call_name::<F>, error), |()| MPI_SUCCESS)
}

/// The body of each of the other MPIs' additions that rmpi lacks.
#[inline(never)]
pub fn unsupported(call: &'static str) -> c_int {
    fail(NoObject, || call, Error::new(Class::UnsupportedOperation, "rmpi does not implement this function"))
}

/// A closure's type is named after the function that holds it: `…::PMPI_Send::{{closure}}`.
fn call_name<F>() -> &'static str {
    let path = std::any::type_name::<F>();
    path.split("::").find(|part| part.starts_with("PMPI_")).map_or(path, |function| &function[1..])
}

#[cold]
#[inline(never)]
fn fail(scope: impl Scope, call: impl FnOnce() -> &'static str, error: Error) -> c_int {
    match Mpi::running() {
        Some(mpi) => {
            let _visit = mpi.engine.visit();
            scope.raise(mpi, call(), &error)
        }
        None => fatal::error(call(), &error, code_of(error.class())),
    }
}

#[cold]
#[inline(never)]
fn not_running(call: fn() -> &'static str) -> ! {
    let when = if crate::capi::lifecycle::finalized() { "after MPI_Finalize" } else { "before MPI_Init" };
    let cause = other_mpi::conflict().map(|conflict| format!(": {conflict}")).unwrap_or_default();
    fatal::error(call(), format_args!("called {when}{cause}"), MPI_ERR_OTHER)
}
