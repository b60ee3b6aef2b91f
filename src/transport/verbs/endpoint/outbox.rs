//! A send queue that asks for few completions, and frees what its work held when they come.

use super::ibv::{MAX_INLINE, Pool, QueuePair, Region, Route, Work};
use std::collections::VecDeque;
use std::io;

pub const DEPTH: usize = 128;
/// At least one request in so many is signalled. Its completion vouches for those before it.
pub const SIGNAL_INTERVAL: usize = 32;

enum Held {
    Nothing,
    Slot(u32),
    Region(#[allow(dead_code, reason = "it keeps the pages pinned")] Region),
}

pub struct Outbox {
    pub pair: QueuePair,
    /// What each outstanding request holds, and whether it is signalled.
    posted: VecDeque<(Held, bool)>,
    /// How many of the latest are not signalled.
    quiet: usize,
    slots: usize,
}

impl Outbox {
    pub fn new(pair: QueuePair) -> Self {
        Self { pair, posted: VecDeque::new(), quiet: 0, slots: 0 }
    }

    pub fn is_full(&self) -> bool {
        self.posted.len() == DEPTH
    }

    /// Sends `len` bytes that `fill` writes. Returns false if there is no room before some completion.
    ///
    /// Many outboxes may share the pool. One whose peer is slow takes no more than it leaves to the others, and
    /// unsignalled requests, which may hold their slots for ever, take only the first half.
    pub fn send(
        &mut self,
        id: u64,
        pool: &mut Pool,
        route: Option<&Route>,
        len: usize,
        fill: impl FnOnce(&mut [u8]),
    ) -> io::Result<bool> {
        if self.is_full() {
            return Ok(false);
        }
        if len <= self.pair.inline {
            let bytes = &mut [0; MAX_INLINE][..len];
            fill(bytes);
            return self.post(id, Work::Inline(bytes), route, Held::Nothing, false).map(|()| true);
        }
        let awaits_completion = self.quiet < self.posted.len();
        if awaits_completion && self.slots >= pool.free_slots() {
            return Ok(false);
        }
        let Some(slot) = pool.take() else { return Ok(false) };
        fill(pool.bytes(slot, len));
        self.slots += 1;
        let is_scarce = 2 * pool.free_slots() < pool.slots();
        self.post(id, Work::Send { pool, slot, len }, route, Held::Slot(slot), is_scarce).map(|()| true)
    }

    /// The outbox must not be full.
    pub fn write(&mut self, id: u64, source: Region, target: u64, key: u32) -> io::Result<()> {
        self.post(id, Work::Write { source: &source, target, key }, None, Held::Region(source.clone()), true)
    }

    fn post(&mut self, id: u64, work: Work, route: Option<&Route>, held: Held, is_urgent: bool) -> io::Result<()> {
        let is_signalled = is_urgent || self.quiet + 1 == SIGNAL_INTERVAL;
        self.quiet = if is_signalled { 0 } else { self.quiet + 1 };
        self.posted.push_back((held, is_signalled));
        // SAFETY: `posted` keeps the slot or region, and routes last as long as the transport.
        unsafe { self.pair.post(id, work, route, is_signalled) }
    }

    /// Follows a completion. Returns whether it was that of a write.
    pub fn complete(&mut self, pool: &mut Pool) -> bool {
        while let Some((held, is_signalled)) = self.posted.pop_front() {
            if let Held::Slot(slot) = held {
                pool.give_back(slot);
                self.slots -= 1;
            }
            if is_signalled {
                return matches!(held, Held::Region(_));
            }
        }
        unreachable!("only signalled work completes well")
    }
}
