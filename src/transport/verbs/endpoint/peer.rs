//! The way to one peer: datagrams at first, and a connection once it is busy.
//!
//! Either side may offer a connection, over the datagram link. Each side sends `Connect` and then, once it has joined
//! the other's queue pair, `Ready`. From the peer's `Ready` on, packets wait here until all datagrams have been
//! acknowledged, so none overtakes another.

use super::adapter::{Adapter, RC_SEND, UD_SEND};
use super::ibv::{Inbox, QueuePair, Route};
use super::outbox::{DEPTH, Outbox};
use super::pulls::Pulls;
use super::wire::{self, Card, Control, LABEL};
use crate::ids::Process;
use crate::transport::verbs::link::{Link, Stamp};
use crate::transport::verbs::options::Mode;
use crate::transport::{Header, Limits};
use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

/// A peer that has been sent so many packets counts as busy.
const BUSY: u64 = 64;
const EAGER: usize = 64 << 10;
/// How many packets may wait for a connection to open.
const WAITING_ROOM: usize = 64;
/// A link that keeps timing out does so four times a second.
const TIMEOUTS_PER_KNOCK: u32 = 4;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stage {
    Unconnected,
    Offered,
    Ready,
    InUse,
}

pub struct Peer {
    process: Process,
    card: Card,
    route: Route,
    pub link: Link,
    stage: Stage,
    connection: Option<Outbox>,
    /// Frames for the connection.
    waiting: VecDeque<Vec<u8>>,
    pub pulls: Pulls,
    /// How many more packets it takes for this rank to offer a connection.
    until_offer: u64,
    is_senior: bool,
    /// The link's count of timeouts at the last knock, and how many knocks in a row went unanswered.
    knocked_at: u32,
    silences: u64,
    pub is_listed: bool,
}

impl Peer {
    pub fn new(adapter: &Adapter, me: Process, process: Process, card: Card) -> io::Result<Self> {
        Ok(Self {
            process,
            card,
            route: adapter.device.route(&card.address, card.queue_pair, card.key)?,
            link: Link::new(card.token, me.0, card.window as usize),
            stage: Stage::Unconnected,
            connection: None,
            waiting: VecDeque::new(),
            pulls: Pulls::default(),
            until_offer: BUSY,
            is_senior: me < process,
            knocked_at: 0,
            silences: 0,
            is_listed: false,
        })
    }

    pub fn queue_pair(&self) -> Option<u32> {
        self.connection.as_ref().map(|outbox| outbox.pair.number())
    }

    pub fn is_connected(&self) -> bool {
        self.stage >= Stage::Ready
    }

    pub fn is_idle(&self) -> bool {
        self.link.is_idle() && self.waiting.is_empty() && self.pulls.is_idle()
    }

    fn sends_datagrams(&self, adapter: &Adapter) -> bool {
        !self.is_connected() && adapter.device.options.mode != Mode::Rc
    }

    fn mtu(&self, adapter: &Adapter) -> usize {
        self.card.mtu.min(adapter.card.mtu) as usize
    }

    /// They only ever grow, so a packet that was cut to earlier limits still fits.
    pub fn limits(&self, adapter: &Adapter) -> Limits {
        let fragment = match self.sends_datagrams(adapter) {
            true => self.mtu(adapter) - size_of::<Stamp>() - LABEL,
            false => self.card.fragment.min(adapter.card.fragment) as usize,
        };
        Limits { fragment, eager: EAGER, direct: 0 }
    }

    /// Returns false if there is no room. Call `advance` next.
    pub fn send(
        &mut self,
        adapter: &mut Adapter,
        header: Header,
        len: usize,
        fill: &mut dyn FnMut(&mut [u8]),
    ) -> io::Result<bool> {
        let mut write = |frame: &mut [u8]| wire::write_packet(frame, header, fill);
        if self.stage == Stage::InUse {
            return Ok(self.waiting.is_empty() && self.send_connected(adapter, LABEL + len, write)?);
        }
        let sends_datagrams = self.sends_datagrams(adapter);
        let has_room = if sends_datagrams { self.link.has_room() } else { self.waiting.len() < WAITING_ROOM };
        if has_room {
            let mut frame = vec![0; LABEL + len];
            write(&mut frame);
            if sends_datagrams {
                self.link.push(frame)
            } else {
                self.waiting.push_back(frame)
            }
            adapter.counts.copied += len as u64;
            self.until_offer = self.until_offer.saturating_sub(1);
        }
        Ok(has_room)
    }

    fn send_connected(&mut self, adapter: &mut Adapter, len: usize, fill: impl FnOnce(&mut [u8])) -> io::Result<bool> {
        let outbox = self.connection.as_mut().expect("the connection is in use");
        let sent = outbox.send(RC_SEND + u64::from(self.process.0), &mut adapter.rc_pool, None, len, fill)?;
        if sent {
            adapter.counts.rc_sends += 1;
            adapter.counts.copied += copies(&outbox.pair, len) * (len - LABEL) as u64;
        }
        Ok(sent)
    }

    /// Does all that is due.
    pub fn advance(&mut self, adapter: &mut Adapter, inbox: &Inbox) -> io::Result<()> {
        if self.stage == Stage::Unconnected && (self.until_offer == 0 || !self.waiting.is_empty()) {
            self.offer(adapter, inbox)?;
        }
        if !self.link.is_idle() {
            self.transmit(adapter)?;
        }
        if self.stage == Stage::Ready && self.link.is_drained() {
            self.stage = Stage::InUse;
        }
        let id = RC_SEND + u64::from(self.process.0);
        loop {
            // Each request leaves before the next chunk is registered.
            self.flush(adapter)?;
            let Some(outbox) = self.connection.as_mut().filter(|_| !self.pulls.is_idle()) else { return Ok(()) };
            let control = self.pulls.serve(adapter, outbox, id)?.or_else(|| self.pulls.ask(adapter));
            let Some(control) = control else { return Ok(()) };
            self.waiting.push_back(control.to_frame());
        }
    }

    fn flush(&mut self, adapter: &mut Adapter) -> io::Result<()> {
        while self.stage == Stage::InUse
            && let Some(frame) = self.waiting.pop_front()
        {
            if !self.send_connected(adapter, frame.len(), |space| space.copy_from_slice(&frame))? {
                self.waiting.push_front(frame);
                adapter.is_starved = true;
                break;
            }
        }
        Ok(())
    }

    fn transmit(&mut self, adapter: &mut Adapter) -> io::Result<()> {
        let (id, mut outcome) = (UD_SEND + u64::from(self.process.0), Ok(()));
        self.link.transmit(Instant::now(), |stamp, frame| {
            let len = size_of::<Stamp>() + frame.len();
            let fill = |space: &mut [u8]| {
                space[..size_of::<Stamp>()].copy_from_slice(bytemuck::bytes_of(stamp));
                space[size_of::<Stamp>()..].copy_from_slice(frame);
            };
            let sent = adapter.datagrams.send(id, &mut adapter.ud_pool, Some(&self.route), len, fill);
            let sent = sent.map_err(|cause| outcome = Err(cause)).unwrap_or(false);
            if sent {
                adapter.counts.ud_sends += 1;
                adapter.counts.copied +=
                    copies(&adapter.datagrams.pair, len) * frame.len().saturating_sub(LABEL) as u64;
            }
            adapter.is_starved |= !sent;
            sent
        });
        outcome.and_then(|()| self.check_pulse(adapter))
    }

    /// A peer that computes acknowledges nothing, but its greeter still answers.
    fn check_pulse(&mut self, adapter: &Adapter) -> io::Result<()> {
        let timeouts = self.link.timeouts();
        if timeouts < 2 * TIMEOUTS_PER_KNOCK {
            (self.knocked_at, self.silences) = (timeouts, 0);
        } else if timeouts >= self.knocked_at + TIMEOUTS_PER_KNOCK {
            let has_answered = adapter.greeter.knock(self.process, &self.card, Duration::ZERO)?;
            (self.knocked_at, self.silences) = (timeouts, if has_answered { 0 } else { self.silences + 1 });
        }
        let limit = adapter.device.options.peer_timeout.as_secs();
        if self.silences > limit {
            return Err(io::Error::other(format!("no answer for {limit} s, so it or its link is down")));
        }
        Ok(())
    }

    /// Makes this side's queue pair, if one can be spared, and tells the peer.
    fn offer(&mut self, adapter: &mut Adapter, inbox: &Inbox) -> io::Result<()> {
        if adapter.spare_connections == 0 {
            return Ok(());
        }
        match QueuePair::for_connection(&adapter.device, &adapter.queue, DEPTH, inbox) {
            Ok(pair) => {
                adapter.spare_connections -= 1;
                adapter.open_offers += 1;
                self.link.push(Control::Connect { queue_pair: pair.number() }.to_frame());
                (self.stage, self.connection) = (Stage::Offered, Some(Outbox::new(pair)));
            }
            Err(cause) if adapter.device.options.mode == Mode::Rc => {
                return Err(io::Error::other(format!("cannot make a queue pair: {cause}")));
            }
            // The device or the memlock limit has a lower cap than ours.
            Err(_) => adapter.spare_connections = 0,
        }
        Ok(())
    }

    /// Call `advance` next.
    pub fn obey(&mut self, adapter: &mut Adapter, inbox: &Inbox, control: Control) -> io::Result<()> {
        match control {
            Control::Connect { queue_pair } => {
                if self.stage == Stage::Unconnected {
                    self.offer(adapter, inbox)?;
                }
                let Some(outbox) = &self.connection else {
                    self.link.push(Control::Decline { for_now: adapter.open_offers > 0 }.to_frame());
                    return Ok(());
                };
                let first_packet = self.card.first_packet ^ adapter.card.first_packet;
                outbox.pair.connect(
                    &adapter.device,
                    &self.card.address,
                    queue_pair,
                    first_packet,
                    self.mtu(adapter),
                )?;
                adapter.open_offers -= 1;
                adapter.counts.connections += 1;
                self.link.push(Control::Ready.to_frame());
            }
            Control::Decline { .. } if adapter.device.options.mode == Mode::Rc => {
                return Err(io::Error::other("it declines a connection, which RMPI_VERBS_MODE=rc demands"));
            }
            Control::Decline { for_now } => {
                (self.stage, self.connection) = (Stage::Unconnected, None);
                adapter.spare_connections += 1;
                adapter.open_offers -= 1;
                // Offers that chase each other round a ring are all declined. Unequal waits break the ring.
                self.until_offer = match (for_now, self.is_senior) {
                    (true, true) => 1,
                    (true, false) => 16 * BUSY,
                    (false, _) => u64::MAX,
                };
            }
            Control::Ready => self.stage = Stage::Ready,
            Control::Want(want) => self.pulls.on_want(want),
            Control::Wrote { all } => self.pulls.on_wrote(all),
        }
        Ok(())
    }

    /// Follows a completion of the connection's send queue. Call `advance` next.
    pub fn complete(&mut self, adapter: &mut Adapter) {
        if self.connection.as_mut().is_some_and(|outbox| outbox.complete(&mut adapter.rc_pool)) {
            self.waiting.push_back(self.pulls.on_written().to_frame());
        }
    }
}

/// How often a send of this length copies its bytes: an inline one goes by way of the stack.
fn copies(pair: &QueuePair, len: usize) -> u64 {
    1 + u64::from(len <= pair.inline)
}
