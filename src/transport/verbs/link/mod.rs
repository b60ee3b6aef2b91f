//! Ordered, reliable messages over datagrams that may be lost, repeated or reordered.
//!
//! Every datagram opens with a [`Stamp`], which numbers its message and acknowledges those of the other direction.
//! A link does no I/O and reads no clock, so `tests.rs` runs it on a simulated wire. It never gives up: a peer that
//! computes is as silent as a dead one, so its owner must tell the two apart by other means.

mod receiver;
mod sender;
#[cfg(test)]
mod tests;

use bytemuck::{Pod, Zeroable};
use receiver::Receiver;
use sender::Sender;
use std::time::Instant;

/// The most messages in flight: one for each bit of [`Stamp::held`].
pub const WINDOW: usize = u64::BITS as usize;
/// Close to the end, so that every run tests the wrap.
const FIRST_NUMBER: u32 = u32::MAX - 100;

const HAS_MESSAGE: u32 = 1;
/// The sender can do no more until it hears back.
const ANSWER_AT_ONCE: u32 = 2;

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Stamp {
    /// The addressee's secret, and the sender's name. The link only repeats them.
    pub token: u64,
    pub from: u32,
    flags: u32,
    number: u32,
    /// All messages before this one have been delivered.
    expected: u32,
    /// Bit `i` says that message `expected + i` has come, out of turn.
    held: u64,
}

impl Stamp {
    pub fn split(datagram: &[u8]) -> Option<(Self, &[u8])> {
        let (stamp, message) = datagram.split_at_checked(size_of::<Self>())?;
        Some((bytemuck::pod_read_unaligned(stamp), message))
    }
}

/// One end of a conversation.
pub struct Link {
    sender: Sender,
    receiver: Receiver,
    blank: Stamp,
}

impl Link {
    /// At most `window` messages will be in flight.
    pub fn new(token: u64, from: u32, window: usize) -> Self {
        let blank = Stamp { token, from, ..Stamp::zeroed() };
        Self { sender: Sender::new(window.clamp(1, WINDOW)), receiver: Receiver::new(), blank }
    }

    /// Whether another message is welcome. `push` takes one regardless.
    pub fn has_room(&self) -> bool {
        self.sender.unacknowledged() < WINDOW
    }

    pub fn push(&mut self, message: Vec<u8>) {
        self.sender.push(message);
    }

    /// Whether the other end has delivered all that was pushed.
    pub fn is_drained(&self) -> bool {
        self.sender.unacknowledged() == 0
    }

    /// Whether `transmit` will have nothing to do until a message is pushed or comes.
    pub fn is_idle(&self) -> bool {
        self.is_drained() && self.receiver.answer_due().is_none()
    }

    /// When `transmit` next has work, unless it was last stopped by a full wire.
    pub fn deadline(&self) -> Option<Instant> {
        self.sender.deadline().into_iter().chain(self.receiver.answer_due()).min()
    }

    /// How many timeouts have passed since the other end last acknowledged anything.
    pub fn timeouts(&self) -> u32 {
        self.sender.timeouts
    }

    /// How many datagrams have been sent again.
    pub fn repeats(&self) -> u64 {
        self.sender.repeats
    }

    /// Offers the datagrams that are due to `post`, until it says that the wire is full.
    pub fn transmit(&mut self, now: Instant, mut post: impl FnMut(&Stamp, &[u8]) -> bool) {
        let (expected, held) = self.receiver.state();
        let stamp = Stamp { expected, held, ..self.blank };
        let sent = self.sender.transmit(now, |number, is_urgent, message| {
            post(&Stamp { number, flags: HAS_MESSAGE | if is_urgent { ANSWER_AT_ONCE } else { 0 }, ..stamp }, message)
        });
        if sent || self.receiver.answer_due().is_some_and(|due| due <= now) && post(&stamp, &[]) {
            self.receiver.answered();
        }
    }

    /// Takes a datagram, and delivers the messages whose turn has come. Call `transmit` next.
    pub fn receive(&mut self, now: Instant, stamp: &Stamp, message: &[u8], deliver: impl FnMut(&[u8])) {
        self.sender.acknowledge(now, stamp.expected, stamp.held);
        if stamp.flags & HAS_MESSAGE != 0 {
            self.receiver.take(now, stamp.number, stamp.flags & ANSWER_AT_ONCE != 0, message, deliver);
        }
    }
}
