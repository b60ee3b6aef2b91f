//! TCP, between hosts and wherever shared memory does not reach.
//!
//! A rank connects to a peer on its first send there. Packets gather in the link's outbox, and leave together at the
//! next `dispatch` or poll. Large payloads go from the sender's memory to the receiver's with no copy of ours.

mod burst;
mod card;
mod farewell;
mod inbox;
mod link;
mod pace;
mod race;
mod rails;
mod routes;
mod switchboard;

pub use card::this_place;

use super::frames::Frames;
use super::{Header, Limits, Recipient};
use crate::bootstrap::Job;
use crate::error::{Attempt, Result};
use crate::ids::Process;
use crate::limits;
use crate::system::process::tell;
use link::Link;
use nix::sys::epoll::{Epoll, EpollCreateFlags, EpollEvent, EpollFlags, EpollTimeout};
use nix::sys::resource::Resource;
use pace::Pace;
use rails::Rails;
use rustc_hash::FxHashMap;
use std::os::fd::{AsFd, BorrowedFd};
use std::sync::Arc;
use std::time::Instant;
use switchboard::Switchboard;

/// Past the eager limit, the round trip for a grant adds only a few percent to a message.
pub const LIMITS: Limits = Limits { fragment: BATCH_BYTES, eager: 1 << 20, direct: inbox::MAX_PAYLOAD };
/// A system call adds little to the cost of sending this much.
const BATCH_BYTES: usize = 64 << 10;
/// Every other token is a link's index.
const SWITCHBOARD: u64 = u64::MAX;
/// While one peer does all the talking, reading its socket saves asking epoll first. Every so many polls still ask.
const POLLS_PER_SURVEY: u64 = 8;

pub struct Tcp {
    pub pace: Pace,
    switchboard: Switchboard,
    epoll: Epoll,
    links: Vec<Link>,
    indices: FxHashMap<Process, usize>,
    /// Links whose outbox awaits a dispatch, oldest first.
    holding: Vec<usize>,
    /// How many links are stuck.
    stuck: usize,
    /// The links of the last two reads that brought something.
    talkers: [Option<usize>; 2],
    polls: u64,
    /// The memory of an inbox and of an outbox. Links borrow it, so idle ones hold none.
    spares: [Frames; 2],
    /// Peers that have said farewell, for the owner to take.
    pub departed: Vec<Process>,
    is_leaving: bool,
    /// This rank, if it is to tell of its connections.
    narrator: Option<Process>,
}

impl Tcp {
    /// Publishes this rank's addresses. The job must fence before anyone sends.
    pub fn listen(job: Arc<Job>, narrate: bool) -> Result<Self> {
        // The sockets take none of the descriptors that the application counts on.
        limits::raise(Resource::RLIMIT_NOFILE, (2 * routes::MAX_RAILS * job.size()) as u64);
        let narrator = narrate.then(|| job.rank());
        let switchboard = Switchboard::open(job)?;
        let epoll = Epoll::new(EpollCreateFlags::EPOLL_CLOEXEC).trying_to("watch sockets")?;
        epoll.add(&switchboard, EpollEvent::new(EpollFlags::EPOLLIN, SWITCHBOARD)).trying_to("watch sockets")?;
        let (links, indices, holding, stuck, talkers, polls, spares) = Default::default();
        let (pace, departed, is_leaving) = (Pace::new(), Vec::new(), false);
        Ok(Self {
            pace,
            switchboard,
            epoll,
            links,
            indices,
            holding,
            stuck,
            talkers,
            polls,
            spares,
            departed,
            is_leaving,
            narrator,
        })
    }

    /// Returns false if there is no room.
    pub fn send(&mut self, to: Process, header: Header, len: usize, fill: impl FnOnce(&mut [u8])) -> Result<bool> {
        let Some(index) = self.link_with_room(to)? else { return Ok(false) };
        let link = &mut self.links[index];
        if link.outbox.is_empty() && !link.is_stuck {
            self.holding.push(index);
        }
        link.outbox.push(header, len, fill);
        if link.outbox.unread().len() >= BATCH_BYTES && !link.is_stuck {
            self.write(index, &[])?;
        }
        Ok(true)
    }

    /// A `send` and a [`dispatch_patiently`](Self::dispatch_patiently) in one, if that would only join a long burst.
    #[inline(always)]
    pub fn join_burst(&mut self, to: Process, header: Header, len: usize, fill: impl FnOnce(&mut [u8])) -> bool {
        let Some(link) = self.holding.last().map(|&index| &mut self.links[index]) else { return false };
        let joins =
            link.peer == to && link.outbox.unread().len() + len < BATCH_BYTES && link.burst.goes_on_unseen(self.polls);
        if joins {
            link.outbox.push(header, len, fill);
        }
        joins
    }

    /// Like `send`, but the kernel reads the payload where it is.
    pub fn send_direct(&mut self, to: Process, header: Header, payload: &[u8]) -> Result<bool> {
        let Some(index) = self.link_with_room(to)? else { return Ok(false) };
        self.links[index].outbox.push_prefix(header, payload.len());
        self.write(index, payload).map(|()| true)
    }

    /// Hands all that was sent to the kernel.
    pub fn dispatch(&mut self) -> Result<()> {
        while let Some(&index) = self.holding.last() {
            self.write(index, &[])?;
        }
        Ok(())
    }

    /// Follows a small message to `peer`, and holds it back if more are likely to come.
    pub fn dispatch_patiently(&mut self, peer: Process) -> Result<()> {
        let Some(&index) = self.indices.get(&peer).filter(|_| self.is_holding()) else { return Ok(()) };
        let (now, link) = (Instant::now(), &mut self.links[index]);
        if !link.is_stuck && !link.burst.goes_on(self.polls, now) {
            self.write(index, &[])?;
        }
        let is_stale = |&oldest: &usize| !self.links[oldest].burst.is_recent(now);
        if self.holding.first().is_some_and(is_stale) { self.dispatch() } else { Ok(()) }
    }

    /// Whether packets wait only for a dispatch or a poll.
    #[inline]
    pub fn is_holding(&self) -> bool {
        !self.holding.is_empty()
    }

    #[inline]
    pub fn has_unsent(&self) -> bool {
        self.stuck > 0 || self.is_holding()
    }

    /// Returns whether anything happened.
    pub fn poll(&mut self, recipient: &mut dyn Recipient) -> Result<bool> {
        self.polls += 1;
        self.dispatch()?;
        // After a pause, any peer may have spoken.
        let may_have_missed = self.pace.take_pause() && self.links.len() > 1;
        let is_survey_due = may_have_missed || !self.pace.is_keen() || self.polls.is_multiple_of(POLLS_PER_SURVEY);
        let busy = match self.talkers {
            [Some(last), Some(before)] if last == before && !is_survey_due => self.serve(last, recipient)?,
            _ => self.survey(recipient)?,
        };
        if busy {
            self.pace.stir();
        }
        Ok(busy)
    }

    #[cfg(test)]
    pub fn peers(&self) -> usize {
        self.links.len()
    }

    /// Readable when a poll has work, unless that is only to dispatch.
    pub fn readiness(&self) -> BorrowedFd<'_> {
        self.epoll.0.as_fd()
    }

    fn survey(&mut self, recipient: &mut dyn Recipient) -> Result<bool> {
        let mut events = [EpollEvent::empty(); 32];
        let ready = self.epoll.wait(&mut events, EpollTimeout::ZERO).unwrap_or(0);
        for event in &events[..ready] {
            if event.data() == SWITCHBOARD {
                self.switchboard.poll()?;
                while let Some((peer, rails)) = self.switchboard.ready.pop() {
                    self.connect(peer, rails)?;
                }
            } else if event.events().intersects(EpollFlags::EPOLLERR | EpollFlags::EPOLLHUP) {
                self.hear_out(event.data() as usize, recipient)?;
            } else {
                let index = event.data() as usize;
                if event.events().contains(EpollFlags::EPOLLOUT) && self.links[index].is_stuck {
                    self.write(index, &[])?;
                }
                self.serve(index, recipient)?;
            }
        }
        Ok(ready > 0)
    }

    /// Reads from a link. Returns whether anything came.
    fn serve(&mut self, index: usize, recipient: &mut dyn Recipient) -> Result<bool> {
        let link = &mut self.links[index];
        let Some(rails) = link.rails.as_mut() else { return Ok(false) };
        link.inbox.frames.borrow_memory(&mut self.spares[0]);
        let came = link.inbox.fill(|parts| rails.read(parts), link.peer, recipient);
        link.inbox.frames.return_memory(&mut self.spares[0]);
        if link.inbox.has_ended || came.is_err() && self.is_leaving {
            self.hang_up(index);
            return Ok(true);
        }
        if !came.map_err(|cause| link.lost(cause))? {
            return Ok(false);
        }
        self.talkers = [Some(index), self.talkers[0]];
        self.watch(index).map(|()| true)
    }

    fn link_with_room(&mut self, peer: Process) -> Result<Option<usize>> {
        self.pace.stir();
        let index = match self.indices.get(&peer) {
            Some(&index) => index,
            None => self.switchboard.call(peer).map(|()| self.add_link(peer))?,
        };
        let link = &mut self.links[index];
        Ok(link.has_room().then(|| link.outbox.borrow_memory(&mut self.spares[1])).map(|()| index))
    }

    fn add_link(&mut self, peer: Process) -> usize {
        self.indices.insert(peer, self.links.len());
        self.links.push(Link::new(peer));
        self.stuck += 1;
        self.links.len() - 1
    }

    fn connect(&mut self, peer: Process, rails: Rails) -> Result<()> {
        let index = self.indices.get(&peer).copied().unwrap_or_else(|| self.add_link(peer));
        for stream in rails.streams() {
            self.epoll.add(stream, EpollEvent::new(EpollFlags::empty(), index as u64)).trying_to("watch a socket")?;
        }
        let link = &mut self.links[index];
        (link.addresses, link.rails) = (rails.far_ends(), Some(rails));
        if let Some(me) = self.narrator {
            tell(format_args!("rmpi: rank {} reaches rank {} at {}", me.0, peer.0, link.addresses));
        }
        self.write(index, &[])
    }

    fn write(&mut self, index: usize, tail: &[u8]) -> Result<()> {
        if let Some(position) = self.holding.iter().rposition(|&held| held == index) {
            self.holding.remove(position);
        }
        let link = &mut self.links[index];
        self.stuck -= usize::from(link.is_stuck);
        link.write(tail);
        self.stuck += usize::from(link.is_stuck);
        link.outbox.return_memory(&mut self.spares[1]);
        self.watch(index)
    }

    fn watch(&mut self, index: usize) -> Result<()> {
        let Link { rails: Some(rails), is_stuck, .. } = &mut self.links[index] else { return Ok(()) };
        rails.watch(&self.epoll, index as u64, *is_stuck).trying_to("watch a socket")
    }
}
