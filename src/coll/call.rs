//! One rank's part in one collective: its messages, and its first error.

use super::blocks::pieces;
use super::inlined;
use crate::comm::{Comm, SendMode};
use crate::datatype::Buffer;
use crate::diagnosis::Signature;
use crate::engine::{Awaited, Request};
use crate::error::{Class, Error, Result};
use crate::ids::Rank;
use crate::pml::{Envelope, LARGE_BYTES};
use smallvec::SmallVec;
use std::cell::Cell;
use std::future::poll_fn;

/// How many peers an exchange addresses at a time.
const WINDOW: usize = 32;
/// A longer block is not worth looking out for before its receive is posted.
const SHORT: usize = 16 << 10;

/// The transfers that a step has to wait for.
#[derive(Default)]
struct Requests(SmallVec<Request, 16>);

impl Requests {
    #[inline(always)]
    fn keep(&mut self, request: Request) {
        if request != Request::SENT {
            self.0.push(request);
        }
    }
}

/// An error does not stop a collective: the peers still need this rank, and transfers still use its buffers. For ranks
/// that disagree, see `mismatch.rs`.
pub struct Call<'a> {
    pub comm: &'a Comm,
    pub me: usize,
    pub ranks: usize,
    /// Its place among the communicator's collectives.
    pub(super) number: u32,
    pub(super) signature: Signature,
    /// The first other signature that this rank has met. Only the whole keeps it.
    pub(super) dissent: Cell<Option<Signature>>,
    /// The call of which this is a stage.
    whole: Option<&'a Call<'a>>,
    error: Cell<Option<Error>>,
}

impl<'a> Call<'a> {
    /// Call this before the first `await`, so that all ranks number their collectives alike.
    #[inline(always)]
    pub fn start(comm: &'a Comm, signature: Signature) -> Self {
        let started = &comm.collectives.started;
        Self::new(comm, started.replace(started.get().wrapping_add(1)), signature, None)
    }

    #[inline(always)]
    fn new(comm: &'a Comm, number: u32, signature: Signature, whole: Option<&'a Self>) -> Self {
        let (dissent, error) = Default::default();
        Self { comm, me: comm.rank().index(), ranks: comm.size(), number, signature, dissent, whole, error }
    }

    /// The same collective, among a part of its ranks. That has a first error of its own.
    pub fn among<'b>(&'b self, part: &'b Comm) -> Call<'b> {
        Call::new(part, self.number, self.signature, Some(self.whole()))
    }

    #[inline(always)]
    pub(super) fn whole(&self) -> &Self {
        self.whole.unwrap_or(self)
    }

    #[inline(always)]
    pub(super) fn envelope(&self, source: usize, signature: Signature) -> Envelope {
        Envelope::collective(self.comm.context(), self.number, Rank(source as u32), signature.0)
    }

    /// Tells a report what holds this rank up.
    #[inline(always)]
    pub(super) fn note_wait(&self) {
        self.comm.engine().miss(|| Awaited::Collective(self.whole().comm.context(), self.number, self.signature));
    }

    #[inline(always)]
    pub fn end(&self) -> Result<()> {
        self.error.take().map_or(Ok(()), Err)
    }

    #[cold]
    pub(super) fn fail(&self, error: Error) {
        self.error.set(self.error.take().or(Some(error)));
    }

    /// Whether messages may have to cross a network. Every rank gets the same answer.
    pub(super) fn is_networked(&self) -> bool {
        let engine = self.comm.engine();
        engine.spans_jobs(self.comm.group()) || engine.pml().transports.is_networked()
    }

    /// The rank `distance` places on, around the circle.
    #[inline(always)]
    pub fn after(&self, rank: usize, distance: usize) -> usize {
        if rank + distance < self.ranks { rank + distance } else { rank + distance - self.ranks }
    }

    #[inline(always)]
    pub fn before(&self, rank: usize, distance: usize) -> usize {
        self.after(rank, self.ranks - distance)
    }

    #[inline(always)]
    pub fn start_send(&self, data: &Buffer, to: usize) -> Request {
        match self.whole().dissent.get() {
            None => {
                self.comm.send_in(self.envelope(self.me, self.signature), data, Rank(to as u32), SendMode::Standard)
            }
            Some(theirs) => self.pass_on(theirs, to),
        }
    }

    #[inline]
    pub fn start_receive(&self, into: &Buffer, from: usize) -> Request {
        let pattern = self.envelope(from, self.signature).with_any_signature();
        self.comm.receive_by(pattern, into.clone(), Some(Rank(from as u32)))
    }

    #[inline(always)]
    pub fn wait(&self, request: Request) -> impl Future<Output = ()> {
        inlined(
            #[inline(always)]
            async move {
                if request == Request::SENT {
                    return;
                }
                let engine = self.comm.engine();
                if self.whole().dissent.get().is_some() {
                    engine.pml().cancel(request.index());
                }
                poll_fn(|_| {
                    let poll = engine.poll_transfer(request);
                    if poll.is_pending() {
                        self.note_wait();
                    }
                    poll
                })
                .await;
                let surprise = engine.pml().retire(request.index(), self.signature.0);
                if let Some((message, room)) = surprise {
                    self.object_to(message, room);
                }
            },
        )
    }

    #[inline(always)]
    pub fn send(&self, data: &Buffer, to: usize) -> impl Future<Output = ()> + use<'_, 'a> {
        self.wait(self.start_send(data, to))
    }

    #[inline(always)]
    pub fn receive(&self, into: &Buffer, from: usize) -> impl Future<Output = ()> + use<'_, 'a> {
        self.wait(self.take_or_start_receive(into, from))
    }

    #[inline(always)]
    fn take_or_start_receive(&self, into: &Buffer, from: usize) -> Request {
        let envelope = self.envelope(from, self.signature);
        let has_come = into.len() <= SHORT && self.comm.receive_at_once(envelope, into, Rank(from as u32)).is_some();
        if has_come { Request::SENT } else { self.start_receive(into, from) }
    }

    pub async fn sendrecv(&self, data: &Buffer, to: usize, into: &Buffer, from: usize) {
        let send = self.start_send(data, to);
        self.receive(into, from).await;
        self.wait(send).await;
    }

    /// Sends a block to every other rank, and receives one from each. Empty blocks make no message. Meanwhile it
    /// copies this rank's `own` block to its place.
    #[inline(always)]
    pub fn exchange(
        &self,
        outgoing: impl Fn(usize) -> Buffer,
        incoming: impl Fn(usize) -> Buffer,
        mut own: Option<(&Buffer, &Buffer)>,
    ) -> impl Future<Output = ()> {
        inlined(
            #[inline(always)]
            async move {
                let (mut requests, mut first) = (Requests::default(), 1);
                while first < self.ranks || own.is_some() {
                    let distances = first..self.ranks.min(first + WINDOW);
                    for distance in distances.clone() {
                        let to = self.after(self.me, distance);
                        let block = outgoing(to);
                        requests.keep(if block.is_empty() { Request::SENT } else { self.start_send(&block, to) });
                    }
                    if let Some((data, into)) = own.take_if(|(data, _)| data.len() <= SHORT) {
                        self.copy(data, into);
                    }
                    for distance in distances {
                        let from = self.before(self.me, distance);
                        let block = incoming(from);
                        if !block.is_empty() {
                            requests.keep(self.take_or_start_receive(&block, from));
                        }
                    }
                    if let Some((data, into)) = own.take() {
                        self.copy_meanwhile(data, into).await;
                    }
                    if !requests.0.is_empty() {
                        self.wait_for_all(&mut requests).await;
                    }
                    first += WINDOW;
                }
            },
        )
    }

    /// Starts these sends and receives, each with its peer, and waits for all.
    #[inline]
    pub async fn transfer_all(
        &self,
        sends: impl IntoIterator<Item = (Buffer, usize)>,
        receives: impl IntoIterator<Item = (Buffer, usize)>,
    ) {
        let mut requests = Requests::default();
        sends.into_iter().for_each(|(data, to)| requests.keep(self.start_send(&data, to)));
        receives.into_iter().for_each(|(into, from)| requests.keep(self.take_or_start_receive(&into, from)));
        self.wait_for_all(&mut requests).await;
    }

    #[inline]
    async fn wait_for_all(&self, requests: &mut Requests) {
        for &request in &requests.0 {
            self.wait(request).await;
        }
        requests.0.clear();
    }

    /// Like [`copy`](Self::copy), in steps between which the peers are served.
    async fn copy_meanwhile(&self, data: &Buffer, into: &Buffer) {
        let data = self.fitting(data.clone(), into.len());
        for (start, len) in pieces(data.len(), LARGE_BYTES) {
            if start > 0 {
                self.comm.engine().pause().await;
            }
            into.slice(start, len).copy_from(&data.slice(start, len));
        }
    }

    /// What a rank sends to itself.
    #[inline(always)]
    pub fn copy(&self, data: &Buffer, into: &Buffer) {
        if self.fits(data.len(), into.len()) {
            into.copy_from(data);
        }
    }

    /// This rank's data, or else nothing and an error, if it exceeds the `room` that this rank gives such a block.
    #[inline]
    pub fn fitting(&self, data: Buffer, room: usize) -> Buffer {
        if self.fits(data.len(), room) { data } else { Buffer::empty() }
    }

    #[inline(always)]
    fn fits(&self, bytes: usize, room: usize) -> bool {
        #[cold]
        fn excess(bytes: usize, room: usize) -> Error {
            Error::new(Class::Truncate, format_args!("this rank sends {bytes} bytes, but has room for {room}"))
        }
        if bytes > room {
            self.fail(excess(bytes, room));
        }
        bytes <= room
    }
}
