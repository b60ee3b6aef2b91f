//! Point-to-point calls on a communicator.

use super::Comm;
use crate::datatype::Buffer;
use crate::engine::{Awaited, Context, Failure, Message, Request, Status};
use crate::error::Result;
use crate::ids::{Process, Rank};
use crate::pml::{Envelope, LARGE_BYTES, Pml, SendMode};

impl Comm {
    #[inline(always)]
    pub(crate) fn start_send(&self, context: Context, data: &Buffer, to: Rank, tag: i32, mode: SendMode) -> Request {
        self.send_in(Envelope::new(context, self.rank, tag), data, to, mode)
    }

    #[inline(always)]
    pub(crate) fn send_in(&self, envelope: Envelope, data: &Buffer, to: Rank, mode: SendMode) -> Request {
        let to = self.peers.process(to);
        if mode == SendMode::Standard && self.engine.pml().send_at_once(data, to, envelope) {
            return Request::SENT;
        }
        self.send_somehow(envelope, data, to, mode)
    }

    #[inline(never)]
    fn send_somehow(&self, envelope: Envelope, data: &Buffer, to: Process, mode: SendMode) -> Request {
        if mode == SendMode::Standard && self.engine.pml().send_whole(data, to, envelope) {
            if self.engine.pml().transports.has_unsent() {
                self.engine.leave();
            }
            return Request::SENT;
        }
        Request::transfer(self.engine.pml().start_send(data, to, envelope, mode))
    }

    #[inline(always)]
    pub(crate) fn start_receive(
        &self,
        context: Context,
        into: Buffer,
        from: Option<Rank>,
        tag: Option<i32>,
    ) -> Request {
        self.receive_by(Envelope::pattern(context, from, tag), into, from)
    }

    #[inline(always)]
    pub(crate) fn receive_by(&self, pattern: Envelope, into: Buffer, from: Option<Rank>) -> Request {
        Request::transfer(self.engine.pml().start_receive(into, from.map(|from| self.peers.process(from)), pattern))
    }

    #[inline(always)]
    pub fn send(&self, data: &Buffer, to: Rank, tag: i32, mode: SendMode) -> Result<()> {
        match self.start_send(self.context, data, to, tag, mode) {
            Request::SENT => Ok(()),
            request => self.wait_for_send(request),
        }
    }

    #[inline(never)]
    fn wait_for_send(&self, request: Request) -> Result<()> {
        // Another thread may free the communicator during a wait.
        let engine = self.engine();
        engine.wait(request)?;
        engine.leave();
        Ok(())
    }

    #[inline(always)]
    pub fn isend(&self, data: &Buffer, to: Rank, tag: i32, mode: SendMode) -> Result<Request> {
        let request = self.start_send(self.context, data, to, tag, mode);
        if request != Request::SENT {
            self.engine.leave();
        }
        Ok(request)
    }

    /// `None` is a wildcard.
    #[inline(always)]
    pub fn recv(&self, into: Buffer, from: Option<Rank>, tag: Option<i32>) -> Result<Status, Failure> {
        if let Some(from) = from
            && let Some(status) = self.receive_at_once(Envelope::pattern(self.context, Some(from), tag), &into, from)
        {
            return Ok(status);
        }
        self.wait_for_receive(into, from, tag)
    }

    #[inline(always)]
    pub(crate) fn receive_at_once(&self, pattern: Envelope, into: &Buffer, from: Rank) -> Option<Status> {
        let retries = self.engine.patience();
        self.engine.pml().receive_at_once(into, self.peers.process(from), pattern, retries)
    }

    #[inline(never)]
    fn wait_for_receive(&self, into: Buffer, from: Option<Rank>, tag: Option<i32>) -> Result<Status, Failure> {
        self.engine.wait(self.start_receive(self.context, into, from, tag))
    }

    #[inline(always)]
    pub fn irecv(&self, into: Buffer, from: Option<Rank>, tag: Option<i32>) -> Request {
        let is_large = into.len() > LARGE_BYTES;
        let receive = self.start_receive(self.context, into, from, tag);
        if is_large {
            self.engine.attend_to(receive);
        }
        receive
    }

    pub fn sendrecv(
        &self,
        data: &Buffer,
        to: Rank,
        send_tag: i32,
        into: Buffer,
        from: Option<Rank>,
        tag: Option<i32>,
    ) -> Result<Status, Failure> {
        // Another thread may free the communicator during a wait.
        let engine = self.engine();
        if from == Some(to) && self.peers.process(to) == self.group.process(self.rank) {
            // With the receive in place, the data is copied only once.
            let receive = self.start_receive(self.context, into, from, tag);
            self.send(data, to, send_tag, SendMode::Standard)?;
            return engine.wait(receive);
        }
        let send = self.start_send(self.context, data, to, send_tag, SendMode::Standard);
        if send == Request::SENT {
            return self.recv(into, from, tag);
        }
        let receive = self.start_receive(self.context, into, from, tag);
        self.wait_for_send(send)?;
        engine.wait(receive)
    }

    /// One request for a send and a receive, which keeps `owned` until the send is done. It has the receive's status,
    /// or the one that stands in for a receive.
    pub fn join(&self, send: Request, receive: Result<Request, Status>, owned: Vec<u8>) -> Request {
        if let (Request::SENT, Ok(receive)) = (send, receive) {
            return receive;
        }
        let engine = self.engine.clone();
        self.engine.spawn(self, async move {
            let sent = engine.transfer(send).await;
            drop(owned);
            let received = match receive {
                Ok(receive) => engine.transfer(receive).await,
                Err(status) => Ok(status),
            };
            engine.report(received.as_ref().map_or_else(|failure| failure.status, |status| *status));
            Ok(sent.and(received).map(drop)?)
        })
    }

    /// Looks among the messages that have come. It makes no progress.
    pub fn probe(&self, from: Option<Rank>, tag: Option<i32>) -> Option<Status> {
        self.look(from, tag, Pml::probe)
    }

    /// Like [`probe`](Self::probe), and sets the message aside.
    pub fn claim(&self, from: Option<Rank>, tag: Option<i32>) -> Option<(Message, Status)> {
        self.look(from, tag, Pml::claim).map(|(arrival, status)| (Message(arrival), status))
    }

    #[inline(always)]
    fn look<T>(&self, from: Option<Rank>, tag: Option<i32>, search: fn(&mut Pml, Envelope) -> Option<T>) -> Option<T> {
        let pattern = Envelope::pattern(self.context, from, tag);
        let found = search(&mut self.engine.pml(), pattern);
        if found.is_none() {
            self.engine.miss(|| Awaited::Probe(pattern, from.map(|from| self.peers.process(from))));
        }
        found
    }
}
