//! Nonblocking collectives: futures that the progress loop polls when they can go on.

use super::{Engine, Request};
use crate::error::Result;
use crate::pml::{Context, Failure, Status, Waiter};
use slab::Slab;
use std::cell::{Cell, RefCell};
use std::future::{Future, poll_fn};
use std::pin::{Pin, pin};
use std::task::{Poll, Waker};

type Work = Pin<Box<dyn Future<Output = Result<()>>>>;

#[derive(Default)]
pub struct Tasks {
    table: RefCell<Slab<Task>>,
    /// Tasks that watch shared memory, which wakes nobody. They are polled in every step.
    spinners: RefCell<Vec<u32>>,
    spare: Cell<Vec<u32>>,
    /// The task being polled. `None` for a blocking call.
    current: Cell<Option<u32>>,
}

struct Task {
    /// Taken out while it is polled, since a user's operator may call MPI.
    work: Option<Work>,
    outcome: Option<Result<()>>,
    status: Status,
    context: Context,
    detached: bool,
}

impl Tasks {
    #[inline(always)]
    pub fn has_spinners(&self) -> bool {
        !self.spinners.borrow().is_empty()
    }

    pub fn knows(&self, id: u32) -> bool {
        self.table.borrow().get(id as usize).is_some_and(|task| !task.detached)
    }

    pub fn is_done(&self, id: u32) -> bool {
        self.table.borrow()[id as usize].outcome.is_some()
    }

    pub fn status(&self, id: u32) -> Status {
        self.table.borrow()[id as usize].status
    }

    pub fn finish(&self, id: u32) -> Result<Status, Failure> {
        let Task { outcome, status, context, .. } = self.table.borrow_mut().remove(id as usize);
        let outcome = outcome.expect("the task is done");
        outcome.map(|()| status).map_err(|error| Failure { error, status, context: Some(context) })
    }

    pub fn detach(&self, id: u32) {
        if self.is_done(id) {
            let _ = self.finish(id);
        } else {
            self.table.borrow_mut()[id as usize].detached = true;
        }
    }

    /// Drops unfinished work, which keeps the engine alive.
    pub fn clear(&self) {
        drop(self.table.take());
    }

    /// Runs `work`, during which other threads poll tasks of their own.
    pub fn set_aside<T>(&self, work: impl FnOnce() -> T) -> T {
        let current = self.current.take();
        let output = work();
        self.current.set(current);
        output
    }

    #[inline(always)]
    fn poll_as<F: Future + ?Sized>(&self, task: Option<u32>, work: Pin<&mut F>) -> Option<F::Output> {
        let outer = self.current.replace(task);
        let poll = work.poll(&mut std::task::Context::from_waker(Waker::noop()));
        self.current.set(outer);
        match poll {
            Poll::Ready(output) => Some(output),
            Poll::Pending => None,
        }
    }

    /// A stale or repeated wake-up is harmless. Returns whether the task ended.
    pub(super) fn poll(&self, id: u32) -> bool {
        let work = self.table.borrow_mut().get_mut(id as usize).and_then(|task| task.work.take());
        let Some(mut work) = work else { return false };
        let outcome = self.poll_as(Some(id), work.as_mut());
        let (mut table, ended) = (self.table.borrow_mut(), outcome.is_some());
        let task = &mut table[id as usize];
        if !ended {
            task.work = Some(work);
        } else if task.detached {
            table.remove(id as usize);
        } else {
            task.outcome = outcome;
        }
        // Dropping the work may run user code.
        drop(table);
        ended
    }
}

impl Engine {
    /// Runs `work` to its end, on the caller's stack.
    #[inline(always)]
    pub fn block_on<T>(&self, work: impl Future<Output = Result<T>>) -> Result<T> {
        let mut work = pin!(work);
        let output = self.wait_until(|| self.tasks.poll_as(None, work.as_mut()))?;
        self.leave();
        output
    }

    pub(crate) fn spawn_in(&self, context: Context, work: Work) -> Request {
        let task = Task { work: Some(work), outcome: None, status: Status::default(), context, detached: false };
        let id = self.tasks.table.borrow_mut().insert(task) as u32;
        self.tasks.poll(id);
        self.leave();
        Request::task(id)
    }

    #[inline(never)]
    pub(super) fn run_tasks(&self) {
        let mut spinners = self.tasks.spinners.replace(self.tasks.spare.take());
        for id in spinners.drain(..) {
            if self.tasks.poll(id) {
                self.stir();
            }
        }
        self.tasks.spare.set(spinners);
        while let Some(id) = self.next_woken() {
            self.tasks.poll(id);
            self.stir();
        }
    }

    fn next_woken(&self) -> Option<u32> {
        self.pml().woken().pop_front()
    }

    /// Tells the wait that something happened which no transport saw.
    #[inline(always)]
    pub fn stir(&self) {
        self.stirred.set(true);
    }

    /// Awaits a send or receive, and frees it.
    pub(crate) async fn transfer(&self, request: Request) -> Result<Status, Failure> {
        poll_fn(|_| self.poll_transfer(request).map(|()| self.finish(request))).await
    }

    #[inline(always)]
    pub(crate) fn poll_transfer(&self, request: Request) -> Poll<()> {
        if self.is_done(request) {
            return Poll::Ready(());
        }
        if let Some(task) = self.tasks.current.get() {
            self.pml().set_waiter(request.index(), Waiter::Task(task));
        }
        Poll::Pending
    }

    /// For a future that awaits a change in shared memory.
    #[inline(always)]
    pub(crate) fn poll_again(&self) {
        if let Some(task) = self.tasks.current.get() {
            let mut spinners = self.tasks.spinners.borrow_mut();
            if !spinners.contains(&task) {
                spinners.push(task);
            }
        }
    }

    /// Lets the progress loop take one step.
    pub(crate) async fn pause(&self) {
        self.poll_again();
        self.stir();
        let mut has_paused = false;
        poll_fn(|_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }).await
    }

    /// Sets the count in the status of the task being polled.
    pub fn report_bytes(&self, bytes: usize) {
        self.report(Status { bytes, ..Status::default() });
    }

    /// Sets the status of the task being polled.
    pub(crate) fn report(&self, status: Status) {
        if let Some(task) = self.tasks.current.get() {
            self.tasks.table.borrow_mut()[task as usize].status = status;
        }
    }

    /// The task being polled, for [`wake`](Self::wake).
    pub(crate) fn current_task(&self) -> Option<u32> {
        self.tasks.current.get()
    }

    pub(crate) fn wake(&self, task: Option<u32>) {
        self.pml().woken().extend(task);
        self.stir();
    }

    /// Makes `epilogue` the last step of a collective's request. It runs at once if the collective is over.
    pub fn append(&self, collective: Request, epilogue: impl FnOnce() + 'static) {
        if self.is_done(collective) {
            return epilogue();
        }
        let slot = &mut self.tasks.table.borrow_mut()[collective.index() as usize].work;
        let work = slot.take().expect("the task is not being polled");
        *slot = Some(Box::pin(async move { work.await.inspect(|()| epilogue()) }));
    }
}
