//! The receiving side: matching what arrives, and keeping what nobody has asked for yet.

use super::peer::Inflow;
use super::spares::Payload;
use super::transfer::{Stage, Status, Transfer};
use super::wire::{Offer, Packet, Ticket};
use super::{Envelope, Message, Pml, State};
use crate::datatype::Buffer;
use crate::ids::Process;
use crate::transport::{Appetite, Header, Recipient};
use std::ptr::NonNull;

/// A message that came before its receive.
pub(super) struct Arrival {
    envelope: Envelope,
    peer: Process,
    offer: Offer,
    /// As much of an eager message as has come.
    data: Payload,
    /// A matched probe has taken it out of the queue.
    claimed: bool,
}

impl Pml {
    /// Receives a small message that is next in shared memory or about to be, if nothing else is going on.
    #[inline(always)]
    pub fn receive_at_once(&mut self, into: &Buffer, from: Process, pattern: Envelope, retries: u32) -> Option<Status> {
        if !self.state.transfers.is_empty() || !self.state.unexpected.is_empty() || self.has_unsent() {
            return None;
        }
        let status = self.transports.shm_mut()?.take_next(
            from,
            retries,
            #[inline(always)]
            |header, payload| match Packet::whole(header) {
                Some(message) if pattern.accepts(message) && payload.len() <= into.len() => {
                    into.unpack(0, payload);
                    Some(Status::of(message, payload.len()))
                }
                _ => None,
            },
        )?;
        self.state.peers.repay(from, status.bytes);
        if !self.state.peers.listed.is_empty() {
            self.flush();
        }
        Some(status)
    }

    /// Returns the receive's transfer.
    #[inline(always)]
    pub fn start_receive(&mut self, into: Buffer, from: Option<Process>, pattern: Envelope) -> u32 {
        let peer = from.unwrap_or(self.state.me);
        let id = self.state.transfers.insert(Transfer { peer, ..Transfer::new(into, pattern, Stage::Posted) });
        if self.state.unexpected.is_empty() || !self.receive_unexpected(id, pattern) {
            self.state.posted.push(pattern, id);
        }
        id
    }

    #[inline(never)]
    fn receive_unexpected(&mut self, id: u32, pattern: Envelope) -> bool {
        self.claim(pattern).map(|(arrival, _)| self.receive_arrival(id, arrival)).is_some()
    }

    pub fn probe(&mut self, pattern: Envelope) -> Option<Status> {
        self.state.unexpected.find(pattern).map(|arrival| self.state.arrivals[arrival as usize].status())
    }

    /// Takes the message that `probe` would find out of the queue, for [`receive_claimed`](Self::receive_claimed).
    #[inline]
    pub fn claim(&mut self, pattern: Envelope) -> Option<(u32, Status)> {
        let id = self.state.unexpected.find(pattern)?;
        let arrival = &mut self.state.arrivals[id as usize];
        arrival.claimed = true;
        self.state.unexpected.remove_found(id);
        if arrival.offer.send != Ticket::NONE {
            self.state.withdrawable.remove(&(arrival.peer, arrival.offer.send));
        }
        Some((id, arrival.status()))
    }

    pub fn is_claimed(&self, arrival: u32) -> bool {
        self.state.arrivals.get(arrival as usize).is_some_and(|arrival| arrival.claimed)
    }

    pub fn receive_claimed(&mut self, arrival: u32, into: Buffer) -> u32 {
        let envelope = self.state.arrivals[arrival as usize].envelope;
        let id = self.state.transfers.insert(Transfer::new(into, envelope, Stage::Posted));
        self.receive_arrival(id, arrival);
        id
    }

    fn receive_arrival(&mut self, id: u32, arrival_id: u32) {
        let Arrival { envelope, peer, offer, data, .. } = self.state.arrivals.remove(arrival_id as usize);
        if offer.send == Ticket::NONE && data.len() as u64 == offer.bytes {
            self.state.transfers.receive_whole(id, envelope, &data);
            self.state.peers.repay(peer, data.len());
        } else {
            self.state.accept(id, peer, envelope, offer, &data);
        }
        self.state.spares.give_back(data);
        if !self.state.peers.listed.is_empty() {
            self.flush();
        }
    }
}

impl Arrival {
    pub(super) fn message(&self) -> Message {
        Message { peer: self.peer, envelope: self.envelope, bytes: self.offer.bytes as usize }
    }

    fn status(&self) -> Status {
        Status::of(self.envelope, self.offer.bytes as usize)
    }
}

// SAFETY: once a receive has matched a message from another host, nothing but its data ends it.
unsafe impl Recipient for State {
    #[inline(always)]
    fn deliver(&mut self, from: Process, header: Header, payload: &[u8]) -> Appetite {
        if let Some(envelope) = Packet::whole(header) {
            let Some(id) = self.posted.take(envelope) else {
                let offer = Offer { bytes: payload.len() as u64, send: Ticket::NONE, address: Offer::PUSHED };
                self.keep(from, envelope, offer, payload);
                return Appetite::More;
            };
            self.transfers.receive_whole(id, envelope, payload);
            self.peers.repay(from, payload.len());
            return self.appetite();
        }
        // A copy, so that only this path needs the header in memory.
        self.deliver_other(from, Header { kind: header.kind, words: [header.words[0], header.words[1]] }, payload)
    }

    fn place(&mut self, from: Process, header: Header, len: usize) -> Option<NonNull<u8>> {
        let id = match (Packet::from_header(header), *self.inflow(from)) {
            (Packet::Rest, Inflow::Receive(id)) => id,
            (Packet::Data { receive }, _) => self.transfers.named(receive)?,
            (Packet::Service(words), _) => return self.service.as_mut()?.place(from, words, len),
            _ => return None,
        };
        self.transfers[id].buffer.run_at(self.transfers[id].moved, len)
    }
}

impl State {
    /// After the last posted receive ends, the next message would only be copied aside.
    #[inline(always)]
    fn appetite(&self) -> Appetite {
        if self.posted.is_empty() { Appetite::Enough } else { Appetite::More }
    }

    #[inline(never)]
    fn deliver_other(&mut self, from: Process, header: Header, payload: &[u8]) -> Appetite {
        match Packet::from_header(header) {
            Packet::Whole(_) => unreachable!("deliver handles these"),
            Packet::Offer(envelope) => {
                let (offer, start) = payload.split_at(size_of::<Offer>());
                let offer = bytemuck::pod_read_unaligned(offer);
                match self.posted.take(envelope) {
                    Some(id) => self.accept(id, from, envelope, offer, start),
                    None => self.keep(from, envelope, offer, start),
                }
            }
            Packet::Rest => match self.inflow(from).to_owned() {
                Inflow::Receive(id) if self.push_part(id, payload) => return self.appetite(),
                Inflow::Arrival(id) => self.arrivals[id as usize].data.extend_from_slice_copy(payload),
                _ => {}
            },
            Packet::Data { receive } => {
                if self.transfers.named(receive).is_some_and(|id| self.stream_part(id, payload)) {
                    return self.appetite();
                }
            }
            Packet::Grant { send, receive } => self.on_grant(send, receive),
            Packet::Pulled { receive, all } => self.on_pulled(receive, all),
            Packet::Taken { send } => {
                self.end_send(send, Stage::Sent);
                return self.appetite();
            }
            Packet::Withdraw { send } => self.withdraw(from, send),
            Packet::Withdrawn { send } => self.end_send(send, Stage::Cancelled),
            Packet::Service(words) => self.serve(from, words, payload),
            Packet::Credit(cost) => self.peers.get(from).credit += cost as usize,
        }
        Appetite::More
    }

    fn inflow(&mut self, from: Process) -> &mut Inflow {
        &mut self.peers.get(from).inflow
    }

    #[inline(never)]
    pub(super) fn keep(&mut self, peer: Process, envelope: Envelope, offer: Offer, start: &[u8]) {
        let mut data = self.spares.take(if offer.is_pushed() { offer.bytes as usize } else { 0 });
        data.extend_from_slice_copy(start);
        let id = self.arrivals.insert(Arrival { envelope, peer, offer, data, claimed: false }) as u32;
        self.unexpected.push(envelope, id);
        if offer.send != Ticket::NONE {
            self.withdrawable.insert((peer, offer.send), id);
        }
        if offer.is_pushed() && start.len() < offer.bytes as usize {
            *self.inflow(peer) = Inflow::Arrival(id);
        }
    }

    /// Joins a receive to its message, of which `start` has come.
    fn accept(&mut self, id: u32, peer: Process, envelope: Envelope, offer: Offer, start: &[u8]) {
        let receive = &mut self.transfers[id];
        (receive.envelope, receive.bytes, receive.peer) = (envelope, offer.bytes as usize, peer);
        (receive.stage, receive.partner) = (Stage::Receiving, offer.send);
        if !offer.is_pushed() {
            self.grant(id, offer.address);
        } else if !self.push_part(id, start) {
            *self.inflow(peer) = Inflow::Receive(id);
        }
    }

    /// Stores part of an eager message. Returns whether it was the last.
    fn push_part(&mut self, id: u32, part: &[u8]) -> bool {
        let receive = &mut self.transfers[id];
        receive.store(part);
        let is_last = receive.moved == receive.bytes;
        if is_last {
            self.peers.repay(receive.peer, receive.bytes);
            self.acknowledge(id);
        }
        is_last
    }

    /// Ends a receive, and tells the sender if it asked.
    pub(super) fn acknowledge(&mut self, id: u32) {
        let Transfer { peer, partner: send, .. } = self.transfers[id];
        if send != Ticket::NONE {
            self.peers.reply(peer, Packet::Taken { send });
        }
        self.transfers.end(id, Stage::Received);
    }

    fn withdraw(&mut self, from: Process, send: Ticket) {
        let Some(id) = self.withdrawable.remove(&(from, send)) else { return };
        let Arrival { offer, .. } = self.arrivals.remove(id as usize);
        self.unexpected.remove(id);
        if offer.is_pushed() {
            self.peers.repay(from, offer.bytes as usize);
        }
        self.peers.reply(from, Packet::Withdrawn { send });
    }
}
