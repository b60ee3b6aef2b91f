//! Shared memory between the ranks of one host. It has no name in any file system, and leaves nothing behind.

pub mod board;
mod extension;
mod handover;
mod host;
mod mailbox;
mod ring;
mod shuttles;
mod single_copy;

pub use extension::Neighbours;
pub use handover::meet;
pub use host::Host;

use super::{Appetite, Header, Recipient};
use crate::error::Result;
use crate::ids::Process;
use crate::sync::Barrier;
use host::{Lane, SLOTS};
use mailbox::Watched;
use ring::{Channel, Room};
use std::cell::Cell;
use std::sync::Arc;

/// A poll looks at no more channels than this. Other peers knock.
const MAX_WATCHED: usize = 16;
/// After this many knocks from peers that found no room among the watched, the set is chosen afresh.
const KNOCKS_PER_REVIEW: u32 = 1 << 14;

pub struct Shm {
    /// By process; open on first use.
    links: Vec<Option<Box<Link>>>,
    watched: Vec<Process>,
    barrier: Barrier,
    host: Arc<Host>,
    roster: Vec<Process>,
    /// The inverse of the roster.
    members: rustc_hash::FxHashMap<Process, usize>,
    unwatched_knocks: u32,
    /// Whether a link gets all its memory when it opens, and so never interrupts later traffic.
    pub fills_rings: bool,
}

struct Link {
    channel: Channel<SLOTS>,
    /// The peer's flag on what we write, and ours on what it writes.
    their_watch: &'static Watched,
    our_watch: &'static Watched,
    member: usize,
    /// How much of the incoming byte ring this rank can read without a page fault.
    mapped: u32,
    /// The bitwise union of the lengths of recent packets, with the lowest bit set if there were any.
    lengths: Cell<usize>,
}

impl Shm {
    /// Every rank must have joined `host`.
    pub fn new(host: Host, job_size: usize) -> Self {
        let roster: Vec<_> = host.roster().collect();
        Self {
            links: (0..job_size).map(|_| None).collect(),
            watched: Vec::with_capacity(MAX_WATCHED),
            barrier: host.barrier(),
            fills_rings: host.has_large_rings(),
            host: Arc::new(host),
            members: roster.iter().copied().zip(0..).collect(),
            roster,
            unwatched_knocks: 0,
        }
    }

    pub fn host(&self) -> &Host {
        &self.host
    }

    pub fn ranks(&self) -> usize {
        self.roster.len()
    }

    pub fn reaches(&self, process: Process) -> bool {
        matches!(self.links.get(process.index()), Some(Some(_))) || self.members.contains_key(&process)
    }

    /// Whether this is a linked peer that has not given up its CPU.
    pub fn is_running(&self, process: Process) -> bool {
        matches!(self.links.get(process.index()), Some(Some(link)) if self.host.is_running(link.member))
    }

    /// For each link, how many slots this rank has written and read.
    pub fn positions(&self) -> impl Iterator<Item = [u32; 2]> {
        self.links.iter().flatten().map(|link| link.channel.positions())
    }

    /// The peer that all packets since the last call have gone to, if they and all copies from its memory were shorter
    /// than this power of two.
    pub fn take_sole_addressee(&self, limit: usize) -> Option<Process> {
        let lengths = |process: Process| self.links[process.index()].as_ref().map_or(0, |link| link.lengths.take());
        let mut used = self.roster.iter().map(|&process| (process, lengths(process))).filter(|&(_, all)| all != 0);
        let (process, lengths) = used.next()?;
        (used.count() == 0 && lengths < limit).then_some(process)
    }

    pub fn take_seat(&self, ranks: usize) -> Option<board::Seat> {
        board::Seat::take(&self.host, self.barrier, ranks)
    }

    /// Opens the link to `process`, unless it is open.
    fn link(&mut self, process: Process) -> Result<&mut Link> {
        let is_closed = |process: &Process| self.links[process.index()].is_none();
        if is_closed(&process) && self.fills_rings && self.roster.iter().all(is_closed) {
            crate::system::memory::map_own_code();
        }
        match &mut self.links[process.index()] {
            Some(link) => Ok(link),
            closed => Ok(closed.insert(Link::open(&self.host, self.members[&process], self.fills_rings)?)),
        }
    }

    /// Returns false if the link is not ready or has no room.
    #[inline(always)]
    pub fn send_at_once(
        &mut self,
        to: Process,
        header: Header,
        len: usize,
        fill: impl FnOnce(&mut [u8], bool),
    ) -> bool {
        let Some(Some(link)) = self.links.get_mut(to.index()) else { return false };
        if !link.channel.send(header, len, fill) {
            return false;
        }
        *link.lengths.get_mut() |= len | 1;
        if !link.their_watch.will_notice(self.barrier) {
            knock(&self.host, link.member);
        }
        true
    }

    /// Readies the link as needed. Returns false if it has no room.
    pub fn send(
        &mut self,
        to: Process,
        header: Header,
        len: usize,
        fill: &mut dyn FnMut(&mut [u8], bool),
    ) -> Result<bool> {
        self.link(to)?;
        while !self.send_at_once(to, header, len, &mut *fill) {
            let Link { channel, member, .. } = &mut **self.links[to.index()].as_mut().expect("the link is open");
            if !channel.grow(|len| self.host.populate_ring(self.host.me, *member, len))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Returns whether any packet came.
    #[inline(always)]
    pub fn poll(&mut self, recipient: &mut impl Recipient) -> Result<bool> {
        let mut busy = false;
        if self.host.member(self.host.me).mailbox.has_knocks(self.roster.len()) {
            busy = self.answer_knocks(recipient)?;
        }
        for &process in &self.watched {
            if let Some(Some(link)) = self.links.get_mut(process.index()) {
                busy |= link.drain(&self.host, self.barrier, process, recipient);
            }
        }
        Ok(busy)
    }

    /// Looks for the next packet from a watched peer, once and up to `retries` times more. The packet stays where it
    /// is unless `take` gives a value.
    #[inline(always)]
    pub fn take_next<T>(
        &mut self,
        from: Process,
        retries: u32,
        take: impl FnOnce(Header, &[u8]) -> Option<T>,
    ) -> Option<T> {
        let link = self.links.get_mut(from.index())?.as_mut().filter(|link| link.our_watch.is_set())?;
        for _ in 0..=retries {
            if let Some(packet) = link.channel.peek() {
                if packet.reach > link.mapped {
                    break;
                }
                let value = take(packet.header, packet.payload)?;
                report(packet.remove(), &self.host, link.member, self.barrier);
                return Some(value);
            }
            std::hint::spin_loop();
        }
        None
    }

    #[inline(never)]
    fn answer_knocks(&mut self, recipient: &mut dyn Recipient) -> Result<bool> {
        let (host, mut outcome) = (self.host.clone(), Ok(false));
        let mailbox = &host.member(host.me).mailbox;
        mailbox.take_knocks(self.roster.len(), |member| {
            let process = self.roster[member];
            if self.watched.contains(&process) {
                return;
            }
            if let Err(error) = self.link(process) {
                return outcome = Err(error);
            }
            let link = self.links[process.index()].as_mut().expect("the link has just opened");
            if !link.drain(&host, self.barrier, process, recipient) {
                return;
            }
            outcome = std::mem::replace(&mut outcome, Ok(true)).map(|_| true);
            if self.watched.len() < MAX_WATCHED {
                link.our_watch.start();
                self.watched.push(process);
            } else {
                // The drain may have stopped early.
                mailbox.remind(member);
                self.unwatched_knocks += 1;
            }
        });
        if self.unwatched_knocks >= KNOCKS_PER_REVIEW {
            self.look_away();
        }
        outcome
    }

    fn look_away(&mut self) {
        self.unwatched_knocks = 0;
        let links = self.watched.drain(..).filter_map(|process| self.links[process.index()].as_ref());
        self.host.member(self.host.me).mailbox.look_away(links.map(|link| (link.member, link.our_watch)), self.barrier);
    }

    /// Asks the peers to ring the doorbell. The caller must then poll once more before it sleeps.
    /// Returns whether it had rung.
    pub fn announce_sleep(&mut self) -> bool {
        let had_rung = self.host.silence_doorbell();
        self.host.member(self.host.me).mailbox.announce_sleep();
        self.look_away();
        had_rung
    }

    /// False once a peer has taken it upon itself to wake this rank.
    pub fn may_sleep(&self) -> bool {
        self.host.member(self.host.me).mailbox.is_asleep()
    }

    /// Copies straight from the peer's memory. Returns false where that is denied.
    pub fn read_remote(&self, from: Process, address: u64, into: &mut [u8]) -> bool {
        if let Some(Some(link)) = self.links.get(from.index()) {
            link.lengths.update(|lengths| lengths | into.len());
        }
        self.members.get(&from).is_some_and(|&member| single_copy::read(self.host.member(member), address, into))
    }
}

#[cold]
fn knock(host: &Host, member: usize) {
    if host.member(member).mailbox.knock(host.me) {
        host.wake(member);
    }
}

impl Link {
    #[cold]
    fn open(host: &Host, member: usize, fills_rings: bool) -> Result<Box<Self>> {
        let (outward, inward) = (host.lane(host.me, member), host.lane(member, host.me));
        host.populate(outward.0.cast(), size_of::<Lane>())?;
        host.populate(inward.0.cast(), size_of::<Lane>())?;
        let side = usize::from(host.me > member);
        let [first, second] = if side == 0 { [outward, inward] } else { [inward, outward] };
        // SAFETY: the lanes lie in the mapping, which outlives the links, and each link opens once.
        let mut link = Box::new(unsafe {
            let rings = [&(*first.0).ring, &(*second.0).ring];
            Self {
                channel: Channel::new(
                    side,
                    &(*first.0).express,
                    rings,
                    [first.1, second.1],
                    host.ring_bytes(),
                    host.fleet(),
                ),
                their_watch: &(*outward.0).watched,
                our_watch: &(*inward.0).watched,
                member,
                mapped: 0,
                lengths: Cell::new(0),
            }
        });
        if fills_rings {
            link.channel.want_all();
            link.channel.grow(|len| host.populate_ring(host.me, member, len))?;
            link.mapped = u32::MAX;
            host.populate_ring(member, host.me, link.mapped)?;
        }
        Ok(link)
    }

    /// Takes up to a ringful, so that one busy peer cannot starve the others.
    #[inline(always)]
    fn drain(
        &mut self,
        host: &Host,
        barrier: Barrier,
        from: Process,
        recipient: &mut (impl Recipient + ?Sized),
    ) -> bool {
        for taken in 0..SLOTS {
            let Some(packet) = self.channel.peek() else { return taken > 0 };
            if packet.reach > self.mapped {
                self.mapped = packet.reach;
                // The memory exists, so a failure only leaves the faults to come.
                let _ = host.populate_ring(self.member, host.me, packet.reach);
            }
            let appetite = recipient.deliver(from, packet.header, packet.payload);
            report(packet.remove(), host, self.member, barrier);
            if appetite == Appetite::Enough {
                break;
            }
        }
        true
    }
}

/// A writer may have gone to sleep on a full ring.
#[inline(always)]
fn report(room: Room, host: &Host, writer: usize, barrier: Barrier) {
    if room == Room::Freed && host.member(writer).mailbox.needs_waking(barrier) {
        host.wake(writer);
    }
}
