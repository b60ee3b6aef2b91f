//! Request handles.
//!
//! A handle's index is the core request's own bits, so starting and completing an operation touches no table here.
//! The indices above those stand for a receive from `MPI_PROC_NULL`, and for generalized and persistent requests.

use super::generalized::Generalized;
use super::status::Report;
use crate::capi::base::table::handle_at;
use crate::capi::prelude::*;
use rmpi_core::engine::{Context, Failure, Request, Status};
use slab::Slab;
use std::any::Any;
use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::rc::Rc;

const FROM_NOBODY: u32 = 1 << 28;
pub(super) const GENERALIZED: Range<u32> = FROM_NOBODY + 1..FIRST_PERSISTENT;
const FIRST_PERSISTENT: u32 = 1 << 29;

/// An operation that has started, and that the program has not yet seen complete.
#[derive(Clone, Copy)]
pub enum Active {
    Core(Request),
    /// A receive from `MPI_PROC_NULL`.
    FromNobody,
    Generalized(u32),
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
            Active::Generalized(index) => GENERALIZED.start + index,
        }));
        Ok(())
    }
}

type Starter = dyn Fn(&Mpi) -> Result<Active>;

/// The core knows nothing of one until it starts.
struct Persistent {
    start: Box<Starter>,
    /// What only the calls for its own kind need.
    detail: Box<dyn Any>,
    is_receive: bool,
    context: Context,
    active: Cell<Option<Active>>,
}

/// The detail of a plain persistent receive.
pub(super) struct Receive;

#[derive(Default)]
pub struct Requests {
    persistent: RefCell<Slab<Rc<Persistent>>>,
    pub(super) last_found: Cell<usize>,
    pub(super) generalized: RefCell<Slab<Generalized>>,
}

#[inline(always)]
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
        self.persist_with(context, request, (), start)
    }

    pub(super) fn persist_with(
        &self,
        context: Context,
        request: Out<MPI_Request>,
        detail: impl Any,
        start: impl Fn(&Mpi) -> Result<Active> + 'static,
    ) -> Result<()> {
        let mut all = self.requests.persistent.borrow_mut();
        request.set("request", handle_at(FIRST_PERSISTENT as usize + all.vacant_key())?)?;
        all.insert(Rc::new(Persistent {
            start: Box::new(start),
            is_receive: <dyn Any>::is::<Receive>(&detail),
            detail: Box::new(detail),
            context,
            active: Cell::new(None),
        }));
        Ok(())
    }

    /// Runs `body` on the detail of a persistent request of one `kind`. A failure goes to the request's communicator.
    pub(super) fn with_detail<T: Any>(
        &self,
        request: MPI_Request,
        kind: &str,
        body: impl FnOnce(&T) -> Result<()>,
    ) -> Result<()> {
        let wrong = || invalid(Class::Request, "request", request, format_args!("is no {kind}"));
        let persistent = self.persistent(request).ok_or_else(wrong)?;
        let outcome = persistent.detail.downcast_ref().ok_or_else(wrong).and_then(body);
        outcome.map_err(|error| self.blame(Some(persistent.context), error))
    }

    /// Receives start last, while the sends are on their way. The standard allows any order.
    #[inline(always)]
    pub(super) fn restart(&self, requests: &[Cell<MPI_Request>]) -> Result<()> {
        requests.iter().try_for_each(|request| self.restart_if(false, request.get()))?;
        requests.iter().try_for_each(|request| self.restart_if(true, request.get()))
    }

    #[inline(always)]
    fn restart_if(&self, is_receive: bool, request: MPI_Request) -> Result<()> {
        let Some(persistent) = self.persistent(request) else {
            return Err(invalid(Class::Request, "request", request, "is no live persistent request"));
        };
        if persistent.is_receive != is_receive {
            return Ok(());
        }
        let started = match persistent.active.get() {
            Some(_) => Err(invalid(Class::Request, "request", request, "is already active")),
            None => (persistent.start)(self),
        };
        persistent.active.set(Some(started.map_err(|error| self.blame(Some(persistent.context), error))?));
        Ok(())
    }

    /// Runs `before` ahead of each later start of a collective's request, and `after` as each run ends.
    #[cfg(own_fortran)]
    pub fn surround(&self, request: MPI_Request, before: impl Fn() + 'static, after: impl Fn() + Clone + 'static) {
        let follow = move |mpi: &Mpi, active| match active {
            Active::Core(collective) => mpi.engine.append(collective, after.clone()),
            _ => after(),
        };
        let (Some(index), Some(inner)) = (persistent_index(request), self.persistent(request)) else {
            return follow(self, self.core_request(request).map_or(Active::DONE, Active::Core));
        };
        let context = inner.context;
        let start = Box::new(move |mpi: &Mpi| {
            before();
            (inner.start)(mpi).inspect(|&active| follow(mpi, active))
        });
        let outer = Persistent { start, detail: Box::new(()), is_receive: false, context, active: Cell::new(None) };
        self.requests.persistent.borrow_mut()[index] = Rc::new(outer);
    }

    #[inline(always)]
    fn persistent(&self, request: MPI_Request) -> Option<Rc<Persistent>> {
        self.requests.persistent.borrow().get(persistent_index(request)?).cloned()
    }

    #[inline(always)]
    fn core_request(&self, request: MPI_Request) -> Option<Request> {
        request.index().filter(|&index| index < FROM_NOBODY).and_then(|bits| self.engine.request(bits))
    }

    /// `None` if the request is null or inactive.
    #[inline(always)]
    pub(super) fn active(&self, request: MPI_Request) -> Result<Option<Active>> {
        match self.core_request(request) {
            Some(core) => Ok(Some(Active::Core(core))),
            None if request == MPI_REQUEST_NULL => Ok(None),
            None => self.active_unusual(request),
        }
    }

    #[inline(never)]
    fn active_unusual(&self, request: MPI_Request) -> Result<Option<Active>> {
        match request.decode() {
            Decoded::Index(FROM_NOBODY) => Ok(Some(Active::FromNobody)),
            Decoded::Index(index) if GENERALIZED.contains(&index) => {
                let index = index - GENERALIZED.start;
                self.generalized(index).ok_or_else(|| invalid_handle("request", request))?;
                Ok(Some(Active::Generalized(index)))
            }
            _ => Ok(self.persistent(request).ok_or_else(|| invalid_handle("request", request))?.active.get()),
        }
    }

    #[inline(always)]
    pub(super) fn is_done(&self, active: Active) -> bool {
        match active {
            Active::Core(request) => self.engine.is_done(request),
            Active::FromNobody => true,
            Active::Generalized(index) => self.generalized(index).is_some_and(|request| request.complete),
        }
    }

    /// Waits for a request, and leaves it null or inactive. The outer error is a bad handle, the inner one a
    /// failed operation.
    #[inline(always)]
    pub(super) fn complete(&self, request: &Cell<MPI_Request>, report: Report) -> Result<Result<()>> {
        let bits = request.get().index().filter(|&index| index < FROM_NOBODY);
        if let Some(bits) = bits
            && let Some(status) = self.engine.reap(bits)
        {
            request.set(MPI_REQUEST_NULL);
            report.set(&status);
            return Ok(Ok(()));
        }
        match self.persistent(request.get()) {
            Some(persistent) => Ok(self.complete_persistent(&persistent, report)),
            None => self.wait_and_complete(request, report),
        }
    }

    /// It stays active during the wait, when other threads may mark its partitions ready.
    #[inline(never)]
    fn complete_persistent(&self, persistent: &Persistent, report: Report) -> Result<()> {
        let outcome = match persistent.active.get() {
            Some(Active::Core(core)) => {
                self.deliver(self.engine.reap(core.bits()).map_or_else(|| self.engine.wait(core), Ok), report)
            }
            Some(active) => self.wait_for(active, report),
            None => self.inspect(None, report),
        };
        persistent.active.set(None);
        outcome
    }

    #[inline(never)]
    fn wait_and_complete(&self, request: &Cell<MPI_Request>, report: Report) -> Result<Result<()>> {
        let Some(core) = self.core_request(request.get()) else { return self.complete_unusual(request, report) };
        // Another thread may cancel it meanwhile.
        let outcome = self.engine.wait(core);
        request.set(MPI_REQUEST_NULL);
        Ok(self.deliver(outcome, report))
    }

    #[inline(never)]
    fn complete_unusual(&self, request: &Cell<MPI_Request>, report: Report) -> Result<Result<()>> {
        let Some(active) = self.active(request.get())? else {
            report.set_empty();
            return Ok(Ok(()));
        };
        let outcome = self.wait_for(active, report);
        // Only now, since another thread may complete a generalized request through this very handle.
        request.set(MPI_REQUEST_NULL);
        Ok(outcome)
    }

    #[inline(always)]
    pub(super) fn wait_for(&self, active: Active, report: Report) -> Result<()> {
        match active {
            Active::Core(request) => self.deliver(self.engine.wait(request), report),
            Active::FromNobody => {
                report.set_from_nobody();
                Ok(())
            }
            Active::Generalized(index) => self.wait_for_generalized(index, report),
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

    /// Reports on a request that is done, null or inactive, and leaves it as it is.
    pub(super) fn inspect(&self, active: Option<Active>, report: Report) -> Result<()> {
        match active {
            Some(Active::Core(core)) => self.engine.status(core).iter().for_each(|status| report.set(status)),
            Some(Active::FromNobody) => report.set_from_nobody(),
            Some(Active::Generalized(index)) => self.generalized(index).map_or(Ok(()), |it| it.query(report))?,
            None => report.set_empty(),
        }
        Ok(())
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
        let active = mpi.active_not_null(request.get())?;
        if let Some(index) = persistent_index(request.replace(MPI_REQUEST_NULL)) {
            mpi.requests.persistent.borrow_mut().remove(index);
        }
        match active {
            Some(Active::Core(core)) => mpi.engine.detach(core),
            Some(Active::Generalized(index)) => mpi.detach_generalized(index)?,
            Some(Active::FromNobody) | None => {}
        }
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Cancel(request: InOut<MPI_Request>) -> c_int {
    enter(NoObject, |mpi| match mpi.active_not_null(request.cell("request")?.get())? {
        Some(Active::Core(core)) => mpi.engine.cancel(core),
        Some(Active::Generalized(index)) => mpi.generalized(index).map_or(Ok(()), Generalized::cancel),
        Some(Active::FromNobody) | None => Ok(()),
    })
}
