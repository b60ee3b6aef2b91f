//! Generalized requests: operations that the program itself carries out.

use super::Active;
use super::request::GENERALIZED;
use super::status::Report;
use crate::capi::base::entry::call_back;
use crate::capi::prelude::*;
use rmpi_core::engine::Status;
use rmpi_core::ids::Rank;

/// Callbacks may call MPI, so they run on a copy.
#[derive(Clone, Copy)]
pub struct Generalized {
    query: MPI_Grequest_query_function,
    free: MPI_Grequest_free_function,
    cancel: MPI_Grequest_cancel_function,
    extra_state: *mut c_void,
    pub complete: bool,
    /// The program has freed its handle, and will still complete the request through a copy.
    detached: bool,
}

/// A callback's error code becomes the call's.
fn succeeded(callback: &str, code: Option<c_int>) -> Result<()> {
    match code.filter(|&code| code != MPI_SUCCESS) {
        Some(code) => Err(Error::new(Class::Code(code), format_args!("a generalized request's {callback} failed"))),
        None => Ok(()),
    }
}

impl Generalized {
    pub fn query(self, report: Report) -> Result<()> {
        let mut status = MPI_Status::ZERO;
        (status.MPI_SOURCE, status.MPI_TAG) = (MPI_ANY_SOURCE, MPI_ANY_TAG);
        // SAFETY: the program registered this function for this call.
        let code = self.query.map(|query| call_back(|| unsafe { query(self.extra_state, &mut status) }));
        let source = Some(Rank(status.MPI_SOURCE as u32));
        report.set(&Status { source, tag: status.MPI_TAG, bytes: status.bytes(), cancelled: status.cancelled() });
        succeeded("query_fn", code)
    }

    pub fn cancel(self) -> Result<()> {
        // SAFETY: the program registered this function for this call.
        let code = self.cancel.map(|cancel| call_back(|| unsafe { cancel(self.extra_state, self.complete.into()) }));
        succeeded("cancel_fn", code)
    }
}

impl super::Requests {
    pub fn has_incomplete_generalized(&self) -> bool {
        self.generalized.borrow().iter().any(|(_, request)| !request.complete)
    }
}

impl Mpi {
    pub(super) fn generalized(&self, index: u32) -> Option<Generalized> {
        self.requests.generalized.borrow().get(index as usize).copied()
    }

    #[inline(never)]
    pub(super) fn wait_for_generalized(&self, index: u32, report: Report) -> Result<()> {
        let request = self.engine.wait_until(|| self.generalized(index).filter(|request| request.complete))?;
        request.query(report).and(self.detach_generalized(index))
    }

    pub(super) fn detach_generalized(&self, index: u32) -> Result<()> {
        self.advance_generalized(index, |request| request.detached = true)
    }

    /// Frees the request once it is both complete and detached.
    fn advance_generalized(&self, index: u32, change: impl FnOnce(&mut Generalized)) -> Result<()> {
        let mut all = self.requests.generalized.borrow_mut();
        let request = &mut all[index as usize];
        change(request);
        if !(request.complete && request.detached) {
            return Ok(());
        }
        let Generalized { free, extra_state, .. } = all.remove(index as usize);
        drop(all);
        // SAFETY: the program registered this function for this call.
        succeeded("free_fn", free.map(|free| call_back(|| unsafe { free(extra_state) })))
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Grequest_start(
    query_fn: MPI_Grequest_query_function,
    free_fn: MPI_Grequest_free_function,
    cancel_fn: MPI_Grequest_cancel_function,
    extra_state: *mut c_void,
    request: Out<MPI_Request>,
) -> c_int {
    enter(NoObject, |mpi| {
        request.start(|| {
            let (query, free, cancel) = (query_fn, free_fn, cancel_fn);
            let mut all = mpi.requests.generalized.borrow_mut();
            if all.len() == GENERALIZED.len() {
                return Err(Error::new(Class::NoMem, "all handles for generalized requests are in use"));
            }
            let index = all.insert(Generalized { query, free, cancel, extra_state, complete: false, detached: false });
            Ok(Active::Generalized(index as u32))
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Grequest_complete(request: MPI_Request) -> c_int {
    enter(NoObject, |mpi| match mpi.active(request)? {
        Some(active @ Active::Generalized(index)) if !mpi.is_done(active) => {
            mpi.engine.stir();
            mpi.advance_generalized(index, |request| request.complete = true)
        }
        _ => Err(invalid(Class::Request, "request", request, "is no incomplete generalized request")),
    })
}
