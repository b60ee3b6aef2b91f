//! A hook for a protocol that acts on packets as they arrive, with no receive to match: one-sided communication.
//!
//! A service lives under the engine's lock, so whichever thread makes progress runs it. While it has packets to send,
//! this rank lists itself as a busy peer. So the poll loop needs no test of its own for a service.

use super::transfer::{Stage, Transfer, Transfers};
use super::wire::Packet;
use super::{Context, Envelope, Pml, State};
use crate::datatype::{Buffer, Pen};
use crate::ids::Process;
use crate::transport::{Pull, Transports};
use std::any::TypeId;
use std::ptr::NonNull;

/// # Safety
/// As for a [`Recipient`](crate::transport::Recipient).
pub unsafe trait Service: Send + 'static {
    fn deliver(&mut self, from: Process, words: [u64; 2], payload: &[u8], requests: &mut Requests);

    fn place(&mut self, from: Process, words: [u64; 2], len: usize) -> Option<NonNull<u8>>;

    /// Sends what waits, as far as there is room.
    fn flush(&mut self, outlet: &mut Outlet);

    fn has_unsent(&self) -> bool;

    /// Whether peers may ask for something at any time.
    fn is_on_call(&self) -> bool;
}

/// Transfers that a service ends itself.
pub struct Requests<'a>(&'a mut Transfers);

impl Requests<'_> {
    pub fn open(&mut self) -> u32 {
        // At this stage it is too late to cancel.
        self.0.insert(Transfer::new(Buffer::empty(), Envelope::pattern(Context::SELF, None, None), Stage::Streaming))
    }

    pub fn end(&mut self, id: u32) {
        self.0.end(id, Stage::Sent);
    }
}

/// A service's way to its peers.
pub struct Outlet<'a> {
    transports: &'a mut Transports,
    pub requests: Requests<'a>,
    sent: bool,
}

impl Outlet<'_> {
    /// The largest payload of a packet.
    pub fn fragment(&mut self, to: Process) -> usize {
        self.transports.limits(to).fragment
    }

    /// The most of this data that [`send_part`](Self::send_part) takes.
    pub fn longest_part(&mut self, to: Process, data: &Buffer) -> usize {
        let limits = self.transports.limits(to);
        limits.direct_for(data).unwrap_or(limits.fragment)
    }

    /// `None` if there is no room now.
    pub fn send_part(&mut self, to: Process, words: [u64; 2], part: &Buffer, pen: &mut Pen) -> Option<()> {
        let limits = self.transports.limits(to);
        self.transports.send_part(to, Packet::Service(words).header(), part, pen, limits).then(|| self.sent = true)
    }

    /// Whether RDMA beats packets for this range of this rank's memory.
    pub fn favours_rdma(&self, peer: Process, start: usize, len: usize) -> bool {
        self.transports.favours_rdma(peer, start, len)
    }

    /// Starts to fill a range with the peer's bytes at `source`, if RDMA is favoured. The service then gets a packet
    /// with the words that `endings` gives for success or for failure.
    ///
    /// # Safety
    /// As for [`Transports::pull`].
    pub unsafe fn pull(
        &mut self,
        from: Process,
        source: usize,
        [target, len]: [usize; 2],
        endings: impl Fn(bool) -> [u64; 2],
    ) -> bool {
        let [on_success, on_failure] = [true, false].map(|all| Packet::Service(endings(all)).header());
        let pull = Pull { source: source as u64, target, len, on_success, on_failure };
        // SAFETY: the caller's promise.
        let has_started = unsafe { self.transports.pull(from, pull) };
        self.sent |= has_started;
        has_started
    }

    /// `None` if there is no room now.
    #[inline]
    pub fn send(
        &mut self,
        to: Process,
        words: [u64; 2],
        len: usize,
        mut fill: impl FnMut(&mut [u8], bool),
    ) -> Option<()> {
        let header = Packet::Service(words).header();
        let sent = self.transports.send_at_once(to, header, len, &mut fill)
            || self.transports.send(to, header, len, &mut fill);
        sent.then(|| self.sent = true)
    }
}

impl Pml {
    /// Runs `work` on the service, which starts on first use. An engine has one kind of service.
    #[inline(always)]
    pub fn with_service<S: Service + Default, T>(&mut self, work: impl FnOnce(&mut S, &mut Outlet) -> T) -> T {
        if self.state.service_type != TypeId::of::<S>() {
            self.state.start_service::<S>();
        }
        let State { service, transfers, peers, me, .. } = &mut self.state;
        // SAFETY: it has this type. A downcast would ask through the vtable each time.
        let service = unsafe { &mut *std::ptr::from_mut(service.as_deref_mut().expect("it has started")).cast::<S>() };
        let mut outlet = Outlet { transports: &mut self.transports, requests: Requests(transfers), sent: false };
        let outcome = work(service, &mut outlet);
        if service.has_unsent() {
            peers.busy(*me);
        }
        outcome
    }

    /// Returns whether anything left.
    #[inline(always)]
    pub(super) fn flush_service(&mut self) -> bool {
        let State { service: Some(service), transfers, peers, me, .. } = &mut self.state else { return false };
        let mut outlet = Outlet { transports: &mut self.transports, requests: Requests(transfers), sent: false };
        service.flush(&mut outlet);
        if service.has_unsent() {
            peers.busy(*me);
        }
        outlet.sent
    }

    /// Whether the service must hear of packets while the application computes.
    pub fn is_on_call(&self) -> bool {
        self.state.service.as_ref().is_some_and(|service| service.is_on_call())
    }
}

impl State {
    #[cold]
    fn start_service<S: Service + Default>(&mut self) {
        assert!(self.service.is_none(), "there is one kind of service");
        self.service = Some(Box::new(S::default()));
        self.service_type = TypeId::of::<S>();
    }

    pub(super) fn serve(&mut self, from: Process, words: [u64; 2], payload: &[u8]) {
        let service = self.service.as_mut().expect("peers address only a service that has started");
        service.deliver(from, words, payload, &mut Requests(&mut self.transfers));
        if service.has_unsent() {
            self.peers.busy(self.me);
        }
    }
}
