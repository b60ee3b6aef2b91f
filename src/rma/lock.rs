//! The lock on one rank's memory. It lies in shared memory, and the rank's agent bids for ranks on other hosts.
//!
//! Bids win in the order they were made, so a rank that polls under the lock starves nobody. One kind of bid passes
//! the queue: a shared one from a rank that may hold other locks. Queued behind an exclusive bid, it could close a
//! circle of waits.

use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LockKind {
    Shared,
    Exclusive,
}

/// All zeroes is a free lock.
#[repr(C, align(128))]
#[derive(Default)]
pub struct Lock {
    /// How many share the lock, or [`EXCLUSIVE`].
    holders: AtomicU32,
    waiters: AtomicU32,
    next_ticket: AtomicU32,
    serving: AtomicU32,
}

const EXCLUSIVE: u32 = 1 << 31;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bid {
    pub kind: LockKind,
    pub passes_queue: bool,
    /// Set once the bid waits.
    ticket: Option<u32>,
}

impl Bid {
    pub fn new(kind: LockKind, holds_others: bool) -> Self {
        Self { kind, passes_queue: holds_others && kind == LockKind::Shared, ticket: None }
    }
}

impl Lock {
    /// A bid that fails must be tried again until it wins. Then, as after a release, any waiters must be told.
    #[inline]
    pub fn try_take(&self, bid: &mut Bid) -> bool {
        if bid.ticket.is_none() {
            if (bid.passes_queue || !self.has_waiters()) && self.take(bid.kind) {
                return true;
            }
            self.waiters.fetch_add(1, SeqCst);
            bid.ticket = Some(self.next_ticket.fetch_add((!bid.passes_queue).into(), SeqCst));
        }
        let won = (bid.passes_queue || bid.ticket == Some(self.serving.load(SeqCst))) && self.take(bid.kind);
        if won {
            self.serving.fetch_add((!bid.passes_queue).into(), SeqCst);
            self.waiters.fetch_sub(1, SeqCst);
        }
        won
    }

    #[inline]
    fn take(&self, kind: LockKind) -> bool {
        let join = |holders| match kind {
            LockKind::Shared => (holders != EXCLUSIVE).then_some(holders + 1),
            LockKind::Exclusive => (holders == 0).then_some(EXCLUSIVE),
        };
        self.holders.try_update(SeqCst, SeqCst, join).is_ok()
    }

    /// The caller holds the lock in this way. This is a full memory barrier.
    #[inline]
    pub fn release(&self, kind: LockKind) {
        self.holders.fetch_sub(if kind == LockKind::Shared { 1 } else { EXCLUSIVE }, SeqCst);
    }

    #[inline]
    pub fn has_waiters(&self) -> bool {
        self.waiters.load(SeqCst) != 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn random_bids_exclude_each_other_and_win_in_order() {
        for seed in 0..200 {
            let (mut random, lock) = (fastrand::Rng::with_seed(seed), Lock::default());
            let (mut holders, mut queue) = (Vec::new(), Vec::<Bid>::new());
            for step in 0.. {
                if step < 300 && random.u8(..4) == 0 {
                    queue.push(Bid::new([LockKind::Shared, LockKind::Exclusive][random.usize(..2)], random.bool()));
                } else if !holders.is_empty() && random.bool() {
                    lock.release(holders.swap_remove(random.usize(..holders.len())));
                    continue;
                } else if queue.is_empty() {
                    if step < 300 { continue } else { break }
                }
                // A new bid is tried at once.
                let is_new = queue.last().is_some_and(|bid| bid.ticket.is_none());
                let at = if is_new { queue.len() - 1 } else { random.usize(..queue.len()) };
                let Bid { kind, passes_queue, .. } = queue[at];
                let fits = holders.iter().all(|&held| held == LockKind::Shared && kind == held);
                let is_due = passes_queue || queue[..at].iter().all(|earlier| earlier.passes_queue);
                assert_eq!(lock.try_take(&mut queue[at]), fits && is_due, "seed {seed}, step {step}");
                if fits && is_due {
                    holders.push(queue.remove(at).kind);
                }
            }
            assert!(!lock.has_waiters());
        }
    }
}
