//! Request handles.
//!
//! A handle's index is the core request's own bits, so starting and completing an operation touches no table here.
//! The indices above those stand for a receive from `MPI_PROC_NULL`, and for persistent requests.

use super::status::Report;
use crate::capi::base::table::handle_at;
use crate::capi::prelude::*;
use rmpi_core::engine::Context;
use rmpi_core::engine::{Failure, Request, Status};
use slab::Slab;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

const FROM_NOBODY: u32 = 1 << 28;
const FIRST_PERSISTENT: u32 = FROM_NOBODY + 1;

/// An operation that has started, and that the program has not yet seen complete.
#[derive(Clone, Copy)]
pub enum Active {
    Core(Request),
    /// A receive from `MPI_PROC_NULL`.
    FromNobody,
}

impl Active {
    /// Completed as it started, with nothing to report.
    pub const DONE: Self = Self::Core(Request::SENT);
}

impl Out<MPI_Request> {
    /// Starts an operation, if there is room for its handle.
    #[inline(always)]
    pub fn start(self, operation: impl FnOnce() -> Result<Active>) -> Result<()> {
        let request = self.cell("request")?;
        request.set(MPI_Request::from_index(match operation()? {
            Active::Core(request) => request.bits(),
            Active::FromNobody => FROM_NOBODY,
        }));
        Ok(())
    }
}

type Starter = dyn Fn(&Mpi) -> Result<Active>;

/// The core knows nothing of one until it starts.
struct Persistent {
    start: Box<Starter>,
    context: Context,
    active: Cell<Option<Active>>,
}

#[derive(Default)]
pub struct Requests {
    persistent: RefCell<Slab<Rc<Persistent>>>,
}

fn persistent_index(request: MPI_Request) -> Option<usize> {
    Some(request.index()?.checked_sub(FIRST_PERSISTENT)? as usize)
}

impl Mpi {
    /// Makes a request that runs `start` at each `MPI_Start`.
    pub fn persist(
        &self,
        context: Context,
        request: Out<MPI_Request>,
        start: impl Fn(&Mpi) -> Result<Active> + 'static,
    ) -> Result<()> {
        let mut all = self.requests.persistent.borrow_mut();
        request.set("request", handle_at(FIRST_PERSISTENT as usize + all.vacant_key())?)?;
        all.insert(Rc::new(Persistent { start: Box::new(start), context, active: Cell::new(None) }));
        Ok(())
    }

    pub(super) fn restart(&self, request: MPI_Request) -> Result<()> {
        let Some(persistent) = self.persistent(request) else {
            return Err(invalid(Class::Request, "request", request, "is no live persistent request"));
        };
        let started = match persistent.active.get() {
            Some(_) => Err(invalid(Class::Request, "request", request, "is already active")),
            None => (persistent.start)(self),
        };
        persistent.active.set(Some(started.map_err(|error| self.blame(Some(persistent.context), error))?));
        Ok(())
    }

    fn persistent(&self, request: MPI_Request) -> Option<Rc<Persistent>> {
        self.requests.persistent.borrow().get(persistent_index(request)?).cloned()
    }

    #[inline(always)]
    fn core_request(&self, request: MPI_Request) -> Option<Request> {
        request.index().filter(|&index| index < FROM_NOBODY).and_then(|bits| self.engine.request(bits))
    }

    /// `None` if the request is null or inactive.
    pub(super) fn active(&self, request: MPI_Request) -> Result<Option<Active>> {
        if let Some(core) = self.core_request(request) {
            return Ok(Some(Active::Core(core)));
        }
        match request.decode() {
            Decoded::Null => Ok(None),
            Decoded::Index(FROM_NOBODY) => Ok(Some(Active::FromNobody)),
            _ => Ok(self.persistent(request).ok_or_else(|| invalid_handle("request", request))?.active.get()),
        }
    }

    pub(super) fn is_done(&self, active: Active) -> bool {
        match active {
            Active::Core(request) => self.engine.is_done(request),
            Active::FromNobody => true,
        }
    }

    /// Waits for a request, and leaves it null or inactive. The outer error is a bad handle, the inner one a
    /// failed operation.
    #[inline(always)]
    pub(super) fn complete(&self, request: &Cell<MPI_Request>, report: Report) -> Result<Result<()>> {
        let Some(core) = self.core_request(request.get()) else { return self.complete_unusual(request, report) };
        request.set(MPI_REQUEST_NULL);
        Ok(self.deliver(self.engine.wait(core), report))
    }

    #[inline(never)]
    fn complete_unusual(&self, request: &Cell<MPI_Request>, report: Report) -> Result<Result<()>> {
        let Some(active) = self.active(request.get())? else {
            report.set_empty();
            return Ok(Ok(()));
        };
        match self.persistent(request.get()) {
            Some(persistent) => persistent.active.set(None),
            None => request.set(MPI_REQUEST_NULL),
        }
        Ok(self.wait_for(active, report))
    }

    #[inline(always)]
    pub(super) fn wait_for(&self, active: Active, report: Report) -> Result<()> {
        match active {
            Active::Core(request) => self.deliver(self.engine.wait(request), report),
            Active::FromNobody => {
                report.set_from_nobody();
                Ok(())
            }
        }
    }

    #[inline(always)]
    pub(super) fn deliver(&self, outcome: Result<Status, Failure>, report: Report) -> Result<()> {
        outcome.map(|status| report.set(&status)).map_err(|failure| self.deliver_failure(failure, report))
    }

    #[cold]
    #[inline(never)]
    fn deliver_failure(&self, failure: Failure, report: Report) -> Error {
        report.set(&failure.status);
        self.blame(failure.context, failure.error)
    }

    /// Like [`Self::active`], for the calls that refuse a null request.
    fn active_not_null(&self, request: MPI_Request) -> Result<Option<Active>> {
        if request == MPI_REQUEST_NULL { Err(invalid_handle("request", request)) } else { self.active(request) }
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Request_free(request: InOut<MPI_Request>) -> c_int {
    enter(NoObject, |mpi| {
        let request = request.cell("request")?;
        if let Some(Active::Core(core)) = mpi.active_not_null(request.get())? {
            mpi.engine.detach(core);
        }
        if let Some(index) = persistent_index(request.replace(MPI_REQUEST_NULL)) {
            mpi.requests.persistent.borrow_mut().remove(index);
        }
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Cancel(request: InOut<MPI_Request>) -> c_int {
    enter(NoObject, |mpi| match mpi.active_not_null(request.cell("request")?.get())? {
        Some(Active::Core(core)) => mpi.engine.cancel(core),
        Some(Active::FromNobody) | None => Ok(()),
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Request_get_status(request: MPI_Request, flag: Flag, status: super::StatusOut) -> c_int {
    enter(NoObject, |mpi| {
        let (active, flag, report) = (mpi.active(request)?, flag.cell("flag")?, status.check()?);
        mpi.engine.progress()?;
        flag.set(active.is_none_or(|active| mpi.is_done(active)).into());
        match active {
            Some(Active::Core(core)) => mpi.engine.status(core).iter().for_each(|status| report.set(status)),
            Some(Active::FromNobody) => report.set_from_nobody(),
            None => report.set_empty(),
        }
        Ok(())
    })
}
