//! The point-to-point layer: it turns messages into packets, and matches them with receives.
//!
//! A message is sent *eagerly* if it is small and the sender has credit. Credit comes back as messages are
//! received, so it bounds the memory that unreceived messages take. Any other message is only announced, and moves
//! once it is matched. Envelopes are never held back for lack of credit, so every posted send can be matched.
//! `wire.rs` lists the packets.

mod envelope;
mod inspection;
mod matching;
mod meter;
mod peer;
mod receive;
mod rendezvous;
mod send;
mod service;
mod spares;
mod transfer;
mod wire;

pub use envelope::{Context, Envelope};
pub use inspection::{Message, Pending};
pub use send::SendMode;
pub use service::{Outlet, Requests, Service};
pub use transfer::{Status, Waiter};

use crate::error::{Class, Error, Result};
use crate::ids::Process;
use crate::transport::Transports;
use matching::{Posted, Unexpected};
use peer::Peers;
use receive::Arrival;
use rendezvous::Inbound;
use rustc_hash::{FxHashMap, FxHashSet};
use slab::Slab;
use std::any::TypeId;
use transfer::{Stage, Transfer, Transfers};

/// A longer message may not leave its sender until the receiver makes progress.
pub const LARGE_BYTES: usize = 64 << 10;

pub struct Pml {
    pub transports: Transports,
    state: State,
}

/// All that a packet can change. It is apart from the transports, which lend it the packet.
struct State {
    transfers: Transfers,
    peers: Peers,
    posted: Posted,
    unexpected: Unexpected,
    arrivals: Slab<Arrival>,
    /// The unmatched arrivals whose senders could still cancel them.
    withdrawable: FxHashMap<(Process, wire::Ticket), u32>,
    spares: spares::Spares,
    inbound: Inbound,
    open_sends: usize,
    /// Receives that a sender may be waiting on. Some may have ended.
    large_receives: FxHashSet<u32>,
    service: Option<Box<dyn Service>>,
    service_type: TypeId,
    meter: Option<Box<meter::Meter>>,
    /// Only a shorter message may be sent at once. With a meter, that is none.
    at_once_below: usize,
    me: Process,
}

/// An operation that ended badly.
#[derive(Debug)]
pub struct Failure {
    pub error: Error,
    pub status: Status,
    /// The communicator concerned, if there is one.
    pub context: Option<Context>,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self { error, status: Status::default(), context: None }
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        failure.error
    }
}

impl Pml {
    pub fn new(transports: Transports, single_copy: bool) -> Self {
        let state = State {
            transfers: Transfers::new(),
            peers: Peers::new(transports.job_size(), transports.credit()),
            posted: Posted::default(),
            unexpected: Unexpected::default(),
            arrivals: Slab::new(),
            withdrawable: FxHashMap::default(),
            spares: Default::default(),
            inbound: Inbound::new(single_copy),
            open_sends: 0,
            large_receives: FxHashSet::default(),
            service: None,
            service_type: TypeId::of::<()>(),
            meter: None,
            at_once_below: send::MAX_WHOLE + 1,
            me: transports.me(),
        };
        Self { transports, state }
    }

    /// Moves whatever can move. Returns whether anything did.
    #[inline(always)]
    pub fn progress(&mut self) -> Result<bool> {
        let mut busy = self.transports.poll(&mut self.state)?;
        if !self.state.peers.listed.is_empty() {
            busy |= self.flush();
        }
        Ok(busy || self.state.inbound.can_fetch() && self.fetch_if_stalled())
    }

    /// Whether a peer may be waiting for this rank to make progress.
    #[inline(always)]
    pub fn owes_progress(&self) -> bool {
        self.state.open_sends > 0 || self.has_unsent()
    }

    pub fn note_large(&mut self, receive: u32) {
        self.state.large_receives.insert(receive);
    }

    /// Whether a receive given to [`note_large`](Self::note_large) is still open.
    pub fn awaits_large(&mut self) -> bool {
        let State { large_receives, transfers, .. } = &mut self.state;
        large_receives.retain(|&id| transfers.get(id).is_some_and(|it| !it.is_done() && it.buffer.len() > LARGE_BYTES));
        !large_receives.is_empty()
    }

    /// Whether any packet waits for room.
    #[inline(always)]
    pub fn has_unsent(&self) -> bool {
        !self.state.peers.listed.is_empty() || self.transports.has_unsent()
    }

    /// Whether progress will find work after some time, even if no packet comes.
    pub fn has_timer(&self) -> bool {
        self.state.inbound.can_fetch()
    }

    /// Whether `id` is a transfer that somebody may still ask about.
    #[inline(always)]
    pub fn knows(&self, id: u32) -> bool {
        self.state.transfers.get(id).is_some_and(|transfer| transfer.waiter != Waiter::Detached)
    }

    #[inline(always)]
    pub fn is_done(&self, id: u32) -> bool {
        self.state.transfers[id].is_done()
    }

    /// Whether the transfer's peer shares this host and has not given up its CPU.
    pub fn is_peer_running(&self, id: u32) -> bool {
        self.transports.shm().is_some_and(|shm| shm.is_running(self.state.transfers[id].peer))
    }

    pub fn status(&self, id: u32) -> Option<Status> {
        Some(&self.state.transfers[id]).filter(|transfer| transfer.is_done()).map(Transfer::status)
    }

    /// Forgets a transfer that is done, and tells how it went.
    #[inline(always)]
    pub fn finish(&mut self, id: u32) -> Result<Status, Failure> {
        let transfer = &self.state.transfers[id];
        let truncated = transfer.bytes > transfer.buffer.len();
        let outcome = if truncated { Err(truncation(transfer)) } else { Ok(transfer.status()) };
        self.state.transfers.remove(id);
        outcome
    }

    /// Like [`finish`](Self::finish), for any number: `None` unless it names a transfer that has ended well.
    #[inline(always)]
    pub fn reap(&mut self, id: u32) -> Option<Status> {
        let transfer = self.state.transfers.get(id).filter(|it| it.is_done() && it.bytes <= it.buffer.len())?;
        let status = transfer.status();
        self.state.transfers.remove(id);
        Some(status)
    }

    /// No barrier of this job's shows that such a send has been received.
    pub fn sends_abroad(&self) -> bool {
        self.state.transfers.addressees().any(|peer| self.transports.abroad.reaches(peer))
    }

    /// Gives a process of another job its number, unless it has one.
    pub fn process_named(&mut self, name: crate::transport::Name) -> Process {
        let process = self.transports.abroad.process_named(name);
        self.state.peers.admit(process);
        process
    }

    pub fn set_waiter(&mut self, id: u32, waiter: Waiter) {
        self.state.transfers.set_waiter(id, waiter);
    }

    /// The tasks that can go on.
    #[inline(always)]
    pub fn woken(&mut self) -> &mut std::collections::VecDeque<u32> {
        &mut self.state.transfers.woken
    }

    /// Cancels a transfer unless it is too late. Either way it will end.
    pub fn cancel(&mut self, id: u32) {
        let transfer = &self.state.transfers[id];
        if transfer.stage == Stage::Posted {
            self.state.posted.remove(id);
            self.state.transfers.end(id, Stage::Cancelled);
        } else {
            let is_local = transfer.peer == self.transports.me();
            self.state.cancel_send(id);
            self.flush();
            // A rank can answer itself at once, and programs count on that. The next call finds any failure.
            while is_local && !self.is_done(id) && self.progress().is_ok_and(|busy| busy) {}
        }
    }
}

#[cold]
fn truncation(receive: &Transfer) -> Failure {
    let (message, bytes, room) = (receive.envelope, receive.bytes, receive.buffer.len());
    let (source, tag) = (message.source().0, message.tag());
    let cause = format_args!("rank {source} sent {bytes} bytes with tag {tag}, but the receive has room for {room}");
    Failure { error: Error::new(Class::Truncate, cause), status: receive.status(), context: Some(message.context) }
}
