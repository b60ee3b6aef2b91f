//! The sending side: choosing a protocol, and feeding packets to the transports as they have room.

use super::peer::{Outgoing, Peer, cost};
use super::rendezvous::Inbound;
use super::transfer::{Stage, Transfer, Transfers};
use super::wire::{Offer, Packet, Ticket};
use super::{Envelope, Pml, State};
use crate::datatype::Buffer;
use crate::datatype::lines::LINE;
use crate::ids::Process;
use crate::transport::{Limits, Pull, Recipient, Transports};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SendMode {
    Standard,
    /// Completes only once a receive has matched.
    Synchronous,
}

/// A message goes in about this many parts, so that the receiver copies one while the sender copies the next.
const PIPELINE_DEPTH: usize = 4;
/// Smaller parts cost more in packets than they gain in overlap.
const MIN_PART: usize = 8192;
/// A message in parts needs a packet to announce it, so two of the smallest gain nothing.
pub(super) const MAX_WHOLE: usize = 2 * MIN_PART;

impl Pml {
    /// Sends a small message if nothing stands in its way.
    #[inline(always)]
    pub fn send_at_once(&mut self, data: &Buffer, to: Process, envelope: Envelope) -> bool {
        let len = data.len();
        let Some(peer) = self.state.peers.known(to) else { return false };
        let sent = len < self.state.at_once_below
            && peer.is_clear_for(len)
            && self.transports.send_at_once(
                to,
                Packet::Whole(envelope).header(),
                len,
                #[inline(always)]
                |space, is_warm| peer.pen.write(data, 0, space, is_warm),
            );
        if sent {
            peer.credit -= cost(len);
        }
        sent
    }

    /// Like [`send_at_once`](Self::send_at_once), by any transport. The packet may still need a poll to leave.
    pub fn send_whole(&mut self, data: &Buffer, to: Process, envelope: Envelope) -> bool {
        if to == self.state.me {
            return self.send_to_self(data, to, envelope);
        }
        let (len, peer) = (data.len(), self.state.peers.get(to));
        let is_free = len < self.state.at_once_below && peer.is_clear_for(len);
        let fill = |space: &mut [u8], is_warm| peer.pen.write(data, 0, space, is_warm);
        // A collective's peer waits for this very message.
        let is_patient = !envelope.context.is_collective();
        let sent = is_free && self.transports.send_alone(to, Packet::Whole(envelope).header(), len, fill, is_patient);
        if sent {
            peer.credit -= cost(len);
        }
        sent
    }

    /// Hands a message that this rank sends to itself straight to the matching, unless an earlier one is still on its way.
    fn send_to_self(&mut self, data: &Buffer, to: Process, envelope: Envelope) -> bool {
        let (Some(start), len @ 1..) = (data.as_contiguous(), data.len()) else { return false };
        if len > self.transports.limits(to).eager || self.transports.has_mail_for_self() {
            return false;
        }
        let peer = self.state.peers.get(to);
        let sent = peer.is_clear_for(len) && self.state.meter.is_none();
        if sent {
            peer.credit -= cost(len);
            // SAFETY: the buffer vouches for its bytes.
            self.state.deliver(to, Packet::Whole(envelope).header(), unsafe { std::slice::from_raw_parts(start, len) });
        }
        sent
    }

    /// Starts any send. Returns its transfer.
    pub fn start_send(&mut self, data: &Buffer, to: Process, envelope: Envelope, mode: SendMode) -> u32 {
        self.meter_send(to, envelope.context, data.len());
        if self.state.peers.get(to).credit < cost(data.len().min(MIN_PART)) {
            // A rank that only sends has not looked whether its credit came back. A failure shows in the next poll too.
            let _ = self.progress();
        }
        let State { transfers, peers, .. } = &mut self.state;
        let id = transfers.insert(Transfer {
            bytes: data.len(),
            peer: to,
            synchronous: mode == SendMode::Synchronous,
            ..Transfer::new(data.clone(), envelope, Stage::Queued)
        });
        let ticket = transfers.issue_ticket(id);
        peers.busy(to).backlog.push_back(Outgoing::Send(ticket));
        self.state.open_sends += 1;
        self.flush();
        id
    }

    /// Sends what waits, as far as there is room. Returns whether anything left.
    #[inline(never)]
    pub(super) fn flush(&mut self) -> bool {
        let State { transfers, peers, open_sends, inbound, .. } = &mut self.state;
        let (mut listed, mut sent) = (std::mem::take(&mut peers.listed), false);
        listed.retain(|&to| {
            let peer = peers.get(to);
            if !peer.is_idle() {
                let (limits, transports) = (self.transports.limits(to), &mut self.transports);
                Feed { transports, transfers, inbound, open_sends, peer, to, limits, sent: &mut sent }.run();
            }
            peer.is_listed = !peer.is_idle();
            peer.is_listed
        });
        peers.listed = listed;
        sent |= self.flush_service();
        self.transports.dispatch();
        sent
    }
}

/// One round of sending to one peer. Its steps return `None` when the transport is full.
struct Feed<'a> {
    transports: &'a mut Transports,
    transfers: &'a mut Transfers,
    inbound: &'a Inbound,
    open_sends: &'a mut usize,
    peer: &'a mut Peer,
    to: Process,
    limits: Limits,
    sent: &'a mut bool,
}

impl Feed<'_> {
    fn run(&mut self) -> Option<()> {
        while let Some(&reply) = self.peer.replies.front() {
            if let Packet::Grant { receive, .. } = reply
                && self.pull(receive).is_some()
            {
                self.peer.replies.pop_front();
                continue;
            }
            self.packet(reply, &Buffer::empty())?;
            self.peer.replies.pop_front();
        }
        while let Some(&outgoing) = self.peer.backlog.front() {
            match outgoing {
                Outgoing::Send(ticket) => self.transfers.named(ticket).map_or(Some(()), |id| self.advance(id))?,
                Outgoing::Withdrawal(send) => self.packet(Packet::Withdraw { send }, &Buffer::empty())?,
            }
            self.peer.backlog.pop_front();
        }
        while let Some(&ticket) = self.peer.streams.front() {
            if let Some(id) = self.transfers.named(ticket) {
                self.stream(id, Packet::Data { receive: self.transfers[id].partner })?;
                self.finish(id);
            }
            self.peer.streams.pop_front();
        }
        Some(())
    }

    fn packet(&mut self, packet: Packet, payload: &Buffer) -> Option<()> {
        let fill = &mut |space: &mut [u8], is_warm| self.peer.pen.write(payload, 0, space, is_warm);
        self.transports.send(self.to, packet.header(), payload.len(), fill).then(|| *self.sent = true)
    }

    /// Has the transport fetch the data of a large receive, if it will. The sender then needs no grant.
    fn pull(&mut self, receive: Ticket) -> Option<()> {
        let Transfer { ref buffer, bytes: len, source, .. } = self.transfers[self.transfers.named(receive)?];
        let target =
            buffer.as_contiguous().filter(|_| source != 0 && self.limits.eager < len && len <= buffer.len())?;
        let [on_success, on_failure] = [true, false].map(|all| Packet::Pulled { receive, all }.header());
        let pull = Pull { source, target: target as usize, len, on_success, on_failure };
        // SAFETY: only the pull's end can end this receive, and only that receive its send.
        unsafe {
            self.inbound.fetches_first && self.transports.pull_through_kernel(self.to, &pull)
                || self.transports.pull(self.to, pull)
        }
        .then(|| *self.sent = true)
    }

    /// Takes a send from the backlog as far as it can go without the receiver.
    fn advance(&mut self, id: u32) -> Option<()> {
        if self.transfers[id].stage == Stage::Queued {
            self.announce(id)?;
        }
        if self.transfers[id].stage == Stage::Pushing {
            if self.transfers[id].moved < self.transfers[id].bytes {
                self.stream(id, Packet::Rest)?;
            }
            if self.transfers[id].synchronous { self.transfers[id].stage = Stage::Offered } else { self.finish(id) }
        }
        Some(())
    }

    fn announce(&mut self, id: u32) -> Option<()> {
        let send = &self.transfers[id];
        let (bytes, envelope) = (send.bytes, send.envelope);
        let pushed = bytes <= self.limits.eager && self.peer.can_afford(bytes);
        if pushed && !send.synchronous && bytes <= MAX_WHOLE.min(self.limits.fragment) {
            self.packet(Packet::Whole(envelope), &send.buffer.clone())?;
            self.transfers[id].moved = bytes;
        } else {
            let offer = Offer {
                bytes: bytes as u64,
                send: if pushed && !send.synchronous { Ticket::NONE } else { send.ticket },
                address: if pushed {
                    Offer::PUSHED
                } else {
                    send.buffer.as_contiguous().map_or(0, |at| at.addr() as u64)
                },
            };
            // A short message rides along, which saves a packet.
            let riding =
                if pushed && size_of::<Offer>() + bytes <= MIN_PART.min(self.limits.fragment) { bytes } else { 0 };
            let fill = &mut |space: &mut [u8], _| {
                let (head, rest) = space.split_at_mut(size_of::<Offer>());
                head.copy_from_slice(bytemuck::bytes_of(&offer));
                send.buffer.pack(0, rest);
            };
            let header = Packet::Offer(envelope).header();
            self.transports.send(self.to, header, size_of::<Offer>() + riding, fill).then(|| *self.sent = true)?;
            self.transfers[id].moved = riding;
        }
        self.peer.credit -= if pushed { cost(bytes) } else { 0 };
        self.transfers[id].stage = if pushed { Stage::Pushing } else { Stage::Offered };
        Some(())
    }

    /// The parts are equal, so that a shuttle which has brought one is warm for any other.
    fn part_size(&self, bytes: usize) -> usize {
        let parts = (bytes / MIN_PART).clamp(1, PIPELINE_DEPTH).max(bytes.div_ceil(self.limits.fragment));
        bytes.div_ceil(parts).next_multiple_of(LINE).min(self.limits.fragment)
    }

    fn stream(&mut self, id: u32, packet: Packet) -> Option<()> {
        let Transfer { ref buffer, bytes, .. } = self.transfers[id];
        let part_size = self.limits.direct_for(buffer).unwrap_or_else(|| self.part_size(bytes));
        let send = &mut self.transfers[id];
        while send.moved < send.bytes {
            let part = send.buffer.slice(send.moved, part_size.min(send.bytes - send.moved));
            let sent = self.transports.send_part(self.to, packet.header(), &part, &mut self.peer.pen, self.limits);
            sent.then(|| *self.sent = true)?;
            send.moved += part.len();
        }
        Some(())
    }

    fn finish(&mut self, id: u32) {
        *self.open_sends -= 1;
        self.transfers.end(id, Stage::Sent);
    }
}

impl State {
    pub(super) fn on_grant(&mut self, send: Ticket, receive: Ticket) {
        let transfer = &mut self.transfers[send.id()];
        (transfer.stage, transfer.partner) = (Stage::Streaming, receive);
        self.peers.busy(transfer.peer).streams.push_back(send);
    }

    /// The send may have ended already, if it streamed its data while the receiver fetched it.
    pub(super) fn end_send(&mut self, send: Ticket, stage: Stage) {
        if let Some(id) = self.transfers.named(send) {
            self.open_sends -= 1;
            self.transfers.end(id, stage);
        }
    }

    pub(super) fn cancel_send(&mut self, id: u32) {
        let send = &self.transfers[id];
        match send.stage {
            Stage::Queued => self.end_send(send.ticket, Stage::Cancelled),
            Stage::Pushing if !send.synchronous => {}
            Stage::Pushing | Stage::Offered => {
                self.peers.busy(send.peer).backlog.push_back(Outgoing::Withdrawal(send.ticket))
            }
            _ => {}
        }
    }
}
