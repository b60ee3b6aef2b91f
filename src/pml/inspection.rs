//! Looking at transfers and waiting messages, to explain what has gone wrong.

use super::transfer::Stage;
use super::wire::{Offer, Packet};
use super::{Envelope, Pml};
use crate::error::Result;
use crate::ids::Process;
use crate::transport::Appetite;
use bytemuck::Zeroable;

/// A message that has come from `peer`.
#[derive(Clone, Copy)]
pub struct Message {
    pub peer: Process,
    pub envelope: Envelope,
    pub bytes: usize,
}

/// A send or receive that has not ended.
pub struct Pending {
    pub id: u32,
    pub is_send: bool,
    /// `None` for any source.
    pub peer: Option<Process>,
    pub envelope: Envelope,
    pub bytes: usize,
}

impl Pml {
    pub fn pending(&self) -> impl Iterator<Item = Pending> {
        // A service's requests have no envelope.
        let open = self
            .state
            .transfers
            .iter()
            .filter(|(_, it)| !it.is_done() && (it.stage == Stage::Posted || !it.envelope.has_wildcard()));
        open.map(|(id, it)| Pending {
            id,
            is_send: it.stage >= Stage::Queued,
            peer: (!it.envelope.has_any_source()).then_some(it.peer),
            envelope: it.envelope,
            bytes: it.bytes,
        })
    }

    /// Forgets a collective's ended transfer. Returns its message and its room, unless that fits and has this signature.
    #[inline(always)]
    pub fn retire(&mut self, id: u32, signature: u64) -> Option<(Message, usize)> {
        let it = &self.state.transfers[id];
        let is_odd =
            it.stage == Stage::Received && (it.envelope.signature() != signature || it.bytes > it.buffer.len());
        let surprise =
            is_odd.then(|| (Message { peer: it.peer, envelope: it.envelope, bytes: it.bytes }, it.buffer.len()));
        self.state.transfers.remove(id);
        surprise
    }

    /// The messages that no receive has matched.
    pub fn unreceived(&self) -> impl Iterator<Item = Message> {
        self.state.arrivals.iter().map(|(_, arrival)| arrival.message())
    }

    /// Closes the transports. Of the packets that still come, it keeps only the envelopes of stray collectives.
    pub fn close(&mut self) -> Result<()> {
        let Self { transports, state } = self;
        transports.close(&mut |from, header, _: &[u8]| {
            if let Packet::Whole(envelope) | Packet::Offer(envelope) = Packet::from_header(header)
                && envelope.context.is_collective()
                && state.posted.take(envelope).is_none()
            {
                state.keep(from, envelope, Offer::zeroed(), &[]);
            }
            Appetite::More
        })
    }
}
