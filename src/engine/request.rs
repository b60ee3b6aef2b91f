//! Requests: the names of operations in progress.

use super::{Awaited, Engine};
use crate::datatype::Buffer;
use crate::error::{Class, Error, Result};
use crate::pml::{Failure, Status, Waiter};

/// A transfer or a task: its index, and two low bits that say which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request(u32);

/// A message that a matched probe has set aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message(pub(crate) u32);

const TRANSFER: u32 = 1;
const TASK: u32 = 2;

impl Request {
    /// A send that completed at once. It needs no memory.
    pub const SENT: Self = Self(0);

    #[inline(always)]
    pub(crate) fn transfer(id: u32) -> Self {
        Self(id << 2 | TRANSFER)
    }

    pub(super) fn task(id: u32) -> Self {
        Self(id << 2 | TASK)
    }

    #[inline(always)]
    pub fn bits(self) -> u32 {
        self.0
    }

    #[inline(always)]
    pub(crate) fn index(self) -> u32 {
        self.0 >> 2
    }

    #[inline(always)]
    fn kind(self) -> u32 {
        self.0 & 3
    }
}

impl Message {
    pub fn bits(self) -> u32 {
        self.0
    }
}

impl Engine {
    /// The request with these bits, if there is one.
    #[inline(always)]
    pub fn request(&self, bits: u32) -> Option<Request> {
        let request = Request(bits);
        let exists = match request.kind() {
            TRANSFER => self.pml().knows(request.index()),
            TASK => self.tasks.knows(request.index()),
            _ => request == Request::SENT,
        };
        exists.then_some(request)
    }

    pub fn message(&self, bits: u32) -> Option<Message> {
        self.pml().is_claimed(bits).then_some(Message(bits))
    }

    pub fn receive_message(&self, message: Message, into: Buffer) -> Request {
        Request::transfer(self.pml().receive_claimed(message.0, into))
    }

    #[inline(always)]
    pub fn is_done(&self, request: Request) -> bool {
        let is_done = match request.kind() {
            TRANSFER => self.pml().is_done(request.index()),
            TASK => self.tasks.is_done(request.index()),
            _ => true,
        };
        if !is_done {
            self.miss(|| Awaited::Request(request));
        }
        is_done
    }

    /// Polls a task out of turn.
    pub(super) fn nudge(&self, request: Request) {
        if request.kind() == TASK && self.tasks.poll(request.index()) {
            self.stir();
        }
    }

    /// `None` until the request is done.
    pub fn status(&self, request: Request) -> Option<Status> {
        match request.kind() {
            TRANSFER => self.pml().status(request.index()),
            TASK => self.is_done(request).then(|| self.tasks.status(request.index())),
            _ => Some(Status::default()),
        }
    }

    /// Frees a request that is done, and tells how it went.
    #[inline(always)]
    pub fn finish(&self, request: Request) -> Result<Status, Failure> {
        match request.kind() {
            TRANSFER => self.pml().finish(request.index()),
            TASK => self.tasks.finish(request.index()),
            _ => Ok(Status::default()),
        }
    }

    /// Frees the request with these bits in one step, if it is a send or receive that has ended well.
    #[inline(always)]
    pub fn reap(&self, bits: u32) -> Option<Status> {
        match Request(bits) {
            Request::SENT => Some(Status::default()),
            request if request.kind() == TRANSFER => self.pml().reap(request.index()),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn wait(&self, request: Request) -> Result<Status, Failure> {
        if !self.is_done(request) {
            self.wait_until(|| {
                self.note_hope(|| request.kind() == TRANSFER && self.pml().is_peer_running(request.index()));
                self.is_done(request).then_some(())
            })?;
            self.leave();
        }
        self.finish(request)
    }

    /// The request still has to be waited for. Its status tells whether cancelling worked.
    pub fn cancel(&self, request: Request) -> Result<()> {
        match request.kind() {
            TRANSFER => self.pml().cancel(request.index()),
            TASK => return Err(Error::new(Class::Request, "only a plain send or receive can be cancelled")),
            _ => {}
        }
        Ok(())
    }

    /// Lets the operation go on with nobody to ask for its outcome.
    pub fn detach(&self, request: Request) {
        match request.kind() {
            TRANSFER => self.pml().set_waiter(request.index(), Waiter::Detached),
            TASK => self.tasks.detach(request.index()),
            _ => {}
        }
    }
}
