//! What a rank keeps for each peer that it has talked to: credit, and packets that wait for room.

use super::wire::{Packet, Ticket};
use crate::datatype::Pen;
use crate::ids::Process;
use std::collections::VecDeque;

/// What an eager message of this size takes from the sender's credit: its payload, its record, and the record's entries
/// in the match index.
#[inline(always)]
pub fn cost(bytes: usize) -> usize {
    bytes + 384
}

/// Half of the least credit that a peer starts with.
const LONG: usize = 128 << 10;
/// Two jobs would each derive another credit from their size.
const CREDIT_ABROAD: usize = 1 << 20;

pub struct Peer {
    /// How much more may be sent eagerly.
    pub credit: usize,
    /// Credit earned by the peer and not yet returned.
    earned: usize,
    worth_a_packet: usize,
    /// Sends in the order they were posted.
    pub backlog: VecDeque<Outgoing>,
    /// Answers, which may overtake the backlog.
    pub replies: VecDeque<Packet>,
    /// Granted sends. They yield to the backlog, so a large message does not delay small ones.
    pub streams: VecDeque<Ticket>,
    /// Where the peer's `Rest` packets go.
    pub inflow: Inflow,
    pub is_listed: bool,
    pub pen: Pen,
}

#[derive(Clone, Copy)]
pub enum Outgoing {
    Send(Ticket),
    Withdrawal(Ticket),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Inflow {
    None,
    Receive(u32),
    Arrival(u32),
}

pub struct Peers {
    table: Vec<Option<Box<Peer>>>,
    /// The peers with something to send.
    pub listed: Vec<Process>,
    /// What each peer starts with.
    credit: usize,
}

impl Peer {
    /// A long message must leave as much credit as it takes. Programs count on short sends that return at once.
    pub fn can_afford(&self, bytes: usize) -> bool {
        cost(bytes) <= if bytes > LONG { self.credit / 2 } else { self.credit }
    }

    /// Whether a short message may leave now: it would overtake nothing, and has credit.
    #[inline(always)]
    pub fn is_clear_for(&self, bytes: usize) -> bool {
        self.credit >= cost(bytes) && self.backlog.is_empty()
    }

    pub fn is_idle(&self) -> bool {
        self.backlog.is_empty() && self.replies.is_empty() && self.streams.is_empty()
    }
}

impl Peers {
    pub fn new(processes: usize, credit: usize) -> Self {
        Self { table: (0..processes).map(|_| None).collect(), listed: Vec::with_capacity(4), credit }
    }

    #[inline(always)]
    pub fn known(&mut self, process: Process) -> Option<&mut Peer> {
        self.table.get_mut(process.index())?.as_deref_mut()
    }

    #[inline(always)]
    pub fn get(&mut self, process: Process) -> &mut Peer {
        self.table[process.index()].get_or_insert_with(|| new_peer(self.credit))
    }

    /// Extends the table to a process of another job.
    pub fn admit(&mut self, process: Process) {
        self.table.resize_with(self.table.len().max(process.index() + 1), || Some(new_peer(CREDIT_ABROAD)));
    }

    /// A peer that the caller is about to give something to send.
    pub fn busy(&mut self, process: Process) -> &mut Peer {
        if !std::mem::replace(&mut self.get(process).is_listed, true) {
            self.listed.push(process);
        }
        self.get(process)
    }

    #[inline(never)]
    pub fn reply(&mut self, to: Process, packet: Packet) {
        self.busy(to).replies.push_back(packet);
    }

    /// Notes that an eager message no longer takes this rank's memory.
    #[inline(always)]
    pub fn repay(&mut self, process: Process, bytes: usize) {
        let peer = self.get(process);
        peer.earned += cost(bytes);
        if peer.earned > peer.worth_a_packet {
            let earned = std::mem::take(&mut peer.earned);
            self.reply(process, Packet::Credit(earned as u64));
        }
    }
}

#[cold]
fn new_peer(credit: usize) -> Box<Peer> {
    let (backlog, replies, streams, pen) = Default::default();
    Box::new(Peer {
        credit,
        earned: 0,
        worth_a_packet: credit / 4,
        backlog,
        replies,
        streams,
        inflow: Inflow::None,
        is_listed: false,
        pen,
    })
}

impl super::Pml {
    /// Makes first contact with every rank of the job, by packets that mean nothing.
    pub fn greet_all(&mut self) {
        let me = self.transports.me();
        for peer in (0..self.transports.job_size() as u32).map(Process).filter(|&peer| peer != me) {
            self.state.peers.reply(peer, Packet::Credit(0));
        }
    }

    pub fn peers_in_use(&self) -> usize {
        self.state.peers.table.iter().flatten().count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_messages_leave_credit_for_short_ones() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..1000 {
            let mut peer = new_peer(random.usize(2 * LONG..64 * LONG));
            for bytes in (0..100).map(|_| random.usize(LONG + 1..8 * LONG)) {
                peer.credit -= if peer.can_afford(bytes) { cost(bytes) } else { 0 };
            }
            assert!(peer.can_afford(LONG));
        }
    }
}
