//! A rank's end of the transport: the table of peers, and the loop that hands each completion to its peer.

mod adapter;
mod contact;
mod counts;
mod greeter;
mod ibv;
mod outbox;
mod peer;
mod pulls;
mod registry;
mod wire;

pub use contact::describe_ports;

use super::Pull;
use super::link::Stamp;
use crate::bootstrap::Job;
use crate::error::{Attempt, Class, Error, Result};
use crate::ids::Process;
use crate::system::process::tell;
use crate::transport::{Appetite, Header, Limits};
use adapter::{Adapter, Inboxes, RC_RECEIVE, RC_SEND, UD_RECEIVE, UD_SEND};
use ibv::{Address, Completion};
use peer::Peer;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::fmt::Display;
use std::os::fd::BorrowedFd;
use std::sync::Arc;
use std::time::Instant;
use wire::{Control, Frame};

/// A poll ends after so many, to give the other transports their turn.
const COMPLETIONS_PER_POLL: usize = 64;

type Deliver<'a> = dyn FnMut(Process, Header, &[u8]) -> Appetite + 'a;

pub struct Verbs {
    peers: FxHashMap<Process, Peer>,
    adapter: Adapter,
    inboxes: Inboxes,
    /// The peer of each connection's queue pair.
    connected: FxHashMap<u32, Process>,
    unreachable: FxHashMap<Process, String>,
    silent_ports: Vec<Address>,
    /// The peers that are not idle, and some that have been idle since the last sweep.
    listed: Vec<Process>,
    /// No peer's timer runs out before this.
    deadline: Option<Instant>,
    /// The ends of pulls, for the next poll to announce.
    ended: Vec<(Process, Header)>,
    job: Arc<Job>,
    has_fallback: bool,
}

#[cold]
fn lost(peer: Process, cause: impl Display) -> Error {
    Error::new(Class::Other, format_args!("verbs failed with rank {}: {cause}", peer.0))
}

impl Verbs {
    /// For a peer that [`reach`](Self::reach) has accepted, as for `send`.
    pub fn limits(&self, peer: Process) -> Limits {
        self.peers[&peer].limits(&self.adapter)
    }

    /// Returns false if there is no room.
    pub fn send(&mut self, to: Process, header: Header, len: usize, fill: &mut dyn FnMut(&mut [u8])) -> Result<bool> {
        let peer = self.peers.get_mut(&to).expect("the peer was reached");
        let sent = peer.send(&mut self.adapter, header, len, fill).map_err(|cause| lost(to, cause))?;
        if sent && !peer.is_idle() {
            self.advance(to)?;
        }
        Ok(sent)
    }

    /// Whether RDMA is possible, and worth its registrations.
    pub fn favours_rdma(&self, peer: Process, start: usize, len: usize) -> bool {
        let Adapter { device, registry, .. } = &self.adapter;
        (len >= device.options.rdma_bytes || registry.owns(start, len))
            && self.peers.get(&peer).is_some_and(Peer::is_connected)
    }

    /// Starts the pull if RDMA is favoured.
    ///
    /// # Safety
    /// Both ranges must be left to the transport until the pull ends.
    pub unsafe fn pull(&mut self, from: Process, pull: Pull) -> bool {
        if !self.favours_rdma(from, pull.target, pull.len) {
            return false;
        }
        let peer = self.peers.get_mut(&from).expect("the peer is connected");
        peer.pulls.start(pull);
        if !std::mem::replace(&mut peer.is_listed, true) {
            self.listed.push(from);
        }
        self.deadline = Some(Instant::now());
        true
    }

    /// Lets a peer do what is due, and notes what it then waits for.
    fn advance(&mut self, process: Process) -> Result<()> {
        let peer = self.peers.get_mut(&process).expect("the peer is known");
        peer.advance(&mut self.adapter, &self.inboxes.connections).map_err(|cause| lost(process, cause))?;
        self.ended.extend(std::iter::from_fn(|| peer.pulls.take_ended()).map(|header| (process, header)));
        if !peer.is_idle() && !std::mem::replace(&mut peer.is_listed, true) {
            self.listed.push(process);
        }
        self.deadline = self.deadline.into_iter().chain(peer.link.deadline()).min();
        Ok(())
    }

    fn sweep(&mut self) -> Result<()> {
        (self.deadline, self.adapter.is_starved) = (None, false);
        for process in std::mem::take(&mut self.listed) {
            self.peers.get_mut(&process).expect("the peer is known").is_listed = false;
            self.advance(process)?;
        }
        Ok(())
    }

    /// Returns whether anything happened. Repeating a datagram does not count, so that a wait can fall asleep.
    pub fn poll(&mut self, deliver: &mut Deliver) -> Result<bool> {
        let (mut busy, mut appetite, mut has_room) = (false, Appetite::More, false);
        for _ in 0..COMPLETIONS_PER_POLL {
            let Some(completion) = self.adapter.queue.next().trying_to("poll the RDMA device")? else { break };
            self.adapter.counts.completions += 1;
            let (kind, process) = (completion.id >> 32 << 32, Process(completion.id as u32));
            if let Some(cause) = &completion.failure {
                let peer = if kind >= UD_SEND { Some(&process) } else { self.connected.get(&completion.queue_pair) };
                let unknown = || Error::new(Class::Other, format_args!("verbs failed to receive: {cause}"));
                return Err(peer.map_or_else(unknown, |&peer| lost(peer, cause)));
            }
            let deliver = &mut |from, header, payload: &[u8]| {
                appetite = deliver(from, header, payload);
                appetite
            };
            match kind {
                UD_RECEIVE | RC_RECEIVE => self.receive(&completion, kind == UD_RECEIVE, deliver)?,
                RC_SEND => {
                    self.peers.get_mut(&process).expect("the peer is known").complete(&mut self.adapter);
                    self.advance(process)?;
                }
                _ => _ = self.adapter.datagrams.complete(&mut self.adapter.ud_pool),
            }
            (busy, has_room) = (true, has_room || kind >= UD_SEND);
            if appetite == Appetite::Enough {
                break;
            }
        }
        if has_room && self.adapter.is_starved || self.deadline.is_some_and(|deadline| deadline <= Instant::now()) {
            self.sweep()?;
        }
        for (from, header) in self.ended.drain(..) {
            deliver(from, header, &[]);
            busy = true;
        }
        Ok(busy)
    }

    fn receive(&mut self, completion: &Completion, is_datagram: bool, deliver: &mut Deliver) -> Result<()> {
        let (mut controls, mut copied) = (SmallVec::<Control, 2>::new(), 0);
        let mut open = |from, frame: &[u8]| match Frame::parse(frame) {
            Some(Frame::Packet(header, payload)) => {
                deliver(from, header, payload);
                copied += payload.len() as u64;
            }
            Some(Frame::Control(control)) => controls.push(control),
            None => unreachable!("a peer sent a frame of unknown kind"),
        };
        let from = if is_datagram {
            let Some(from) = self.identify(completion)? else { return self.discard(completion) };
            let link = &mut self.peers.get_mut(&from).expect("the peer is known").link;
            let read = |datagram: &[u8]| {
                let (stamp, frame) = Stamp::split(datagram).expect("the datagram was identified");
                link.receive(Instant::now(), &stamp, frame, |frame| open(from, frame));
            };
            self.inboxes.datagrams.read(completion, read).map(|()| from)
        } else {
            let from = self.connected[&completion.queue_pair];
            self.inboxes.connections.read(completion, |frame| open(from, frame)).map(|()| from)
        };
        let from = from.trying_to("post a receive buffer")?;
        self.adapter.counts.copied += copied;
        for &control in &controls {
            let peer = self.peers.get_mut(&from).expect("the peer is known");
            peer.obey(&mut self.adapter, &self.inboxes.connections, control).map_err(|cause| lost(from, cause))?;
            self.connected.extend(peer.queue_pair().map(|number| (number, from)));
        }
        if is_datagram || !controls.is_empty() { self.advance(from) } else { Ok(()) }
    }

    /// The sender of a datagram, unless it is not of this job.
    fn identify(&mut self, completion: &Completion) -> Result<Option<Process>> {
        let stamp = Stamp::split(self.inboxes.datagrams.peek(completion)).map(|(stamp, _)| stamp);
        let Some(Stamp { from, .. }) = stamp.filter(|stamp| stamp.token == self.adapter.card.token) else {
            return Ok(None);
        };
        let from = Process(from);
        // The sender has proved the path in both directions.
        if !self.peers.contains_key(&from) {
            self.card_of(from).and_then(|card| self.meet(from, card)).map_err(|cause| lost(from, cause))?;
        }
        Ok(Some(from))
    }

    fn discard(&mut self, completion: &Completion) -> Result<()> {
        self.inboxes.datagrams.read(completion, |_| ()).trying_to("post a receive buffer")
    }

    /// Whether something needs more polls: an unacknowledged datagram, an owed acknowledgement, or a pull.
    pub fn has_unsent(&self) -> bool {
        !self.ended.is_empty() || self.listed.iter().any(|process| !self.peers[process].is_idle())
    }

    pub fn announce_sleep(&self) -> Result<()> {
        self.adapter.queue.arm().trying_to("wait for the RDMA device")
    }

    /// Readable when a completion has come since the announcement.
    pub fn readiness(&self) -> BorrowedFd<'_> {
        self.adapter.queue.readiness()
    }

    /// When a poll has work even if nothing comes.
    pub fn deadline(&self) -> Option<Instant> {
        if self.ended.is_empty() { self.deadline } else { Some(Instant::now()) }
    }

    /// Lets registrations within this memory outlive their transfers, until `forget_allocation`.
    pub fn note_allocation(&mut self, start: usize, len: usize) {
        self.adapter.registry.note_allocation(start, len);
    }

    pub fn forget_allocation(&mut self, start: usize) {
        self.adapter.registry.forget_allocation(start);
    }

    /// Prints the counts, if the user asked for them.
    pub fn report(&mut self) {
        if self.adapter.device.options.show_counts {
            self.adapter.counts.repeats = self.peers.values().map(|peer| peer.link.repeats()).sum();
            tell(format_args!("rmpi: rank {} verbs: {}", self.job.rank().0, self.adapter.counts));
        }
    }
}
