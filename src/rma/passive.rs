//! Passive-target synchronization: locks and flushes.

use super::agent::{Errand, Signal};
use super::completion::Completion;
use super::lock::{Bid, Lock};
use super::{Epoch, Hold, LockKind, Target, Window, out_of_step};
use crate::engine::Awaited;
use crate::error::Result;
use crate::ids::Rank;
use crate::pml::Service;

impl Window {
    /// If `unchecked`, the program vouches that no other lock conflicts.
    #[inline]
    pub fn lock(&self, rank: Rank, kind: LockKind, unchecked: bool) -> Result<()> {
        let others =
            if let Epoch::Locks(count) = self.epoch.get() { count } else { self.expect_no_epoch().map(|()| 0)? };
        let target = &self.targets[rank.index()];
        if target.hold.get() != Hold::None {
            return Err(out_of_step(format_args!("rank {} is already locked", rank.0)));
        }
        self.open(Epoch::Locks(others + 1));
        self.acquire(target, Bid::new(kind, others > 0), unchecked)
    }

    #[inline]
    pub fn unlock(&self, rank: Rank) -> Result<()> {
        let target = &self.targets[rank.index()];
        if !matches!((self.epoch.get(), target.hold.get()), (Epoch::Locks(_), Hold::Locked(_) | Hold::Granted)) {
            return Err(not_locked(rank));
        }
        let outcome = if target.is_settled() {
            self.release(target);
            self.keep_moving()
        } else {
            self.settle_and_release(rank, target)
        };
        // Other threads may have changed the count meanwhile.
        self.epoch
            .update(|epoch| if let Epoch::Locks(count @ 2..) = epoch { Epoch::Locks(count - 1) } else { Epoch::None });
        outcome
    }

    #[inline(never)]
    fn settle_and_release(&self, rank: Rank, target: &Target) -> Result<()> {
        let goal = self.ask(target, Completion::Remote);
        // An agent that holds the lock hears of the release after the orders, so that need not wait for its answer.
        let outcome =
            self.reach(rank, goal, if target.neighbour.is_some() { Completion::Remote } else { Completion::Local });
        self.release(target);
        outcome.and(self.reach(rank, goal, Completion::Remote))
    }

    /// Locks mapped memory now, since loads and stores may follow. Other ranks are locked on first access.
    pub fn lock_all(&self, unchecked: bool) -> Result<()> {
        self.expect_no_epoch()?;
        self.open(Epoch::LockAll { unchecked });
        let mut mapped = (0..).map(Rank).zip(&self.targets).filter(|(_, target)| !unchecked && target.mapped.is_some());
        mapped.try_for_each(|(rank, _)| self.lock_as_one_of_all(rank, unchecked, false))
    }

    /// Ranks that lock in rank order cannot wait for each other in a circle, so they need not pass a queue.
    pub(super) fn lock_as_one_of_all(&self, rank: Rank, unchecked: bool, out_of_order: bool) -> Result<()> {
        let target = &self.targets[rank.index()];
        if target.hold.get() == Hold::Bidding {
            return self.comm.engine().wait_until(|| (target.hold.get() != Hold::Bidding).then_some(()));
        }
        self.granted.borrow_mut().push(rank);
        self.acquire(target, Bid::new(LockKind::Shared, out_of_order), unchecked)
    }

    pub fn unlock_all(&self) -> Result<()> {
        if !matches!(self.epoch.get(), Epoch::LockAll { .. }) {
            return Err(out_of_step("there was no MPI_Win_lock_all"));
        }
        let outcome = self.flush_all(false);
        self.granted.borrow_mut().drain(..).for_each(|rank| self.release(&self.targets[rank.index()]));
        self.epoch.set(Epoch::None);
        outcome
    }

    /// If `local`, only the origin's buffers need to be free.
    #[inline(always)]
    pub fn flush(&self, rank: Rank, local: bool) -> Result<()> {
        let target = &self.targets[rank.index()];
        match self.epoch.get() {
            Epoch::LockAll { .. } => {}
            Epoch::Locks(_) if target.hold.get() != Hold::None => {}
            _ => return Err(not_locked(rank)),
        }
        match (target.is_settled(), local) {
            (true, true) => self.keep_moving(),
            (true, false) => self.sync(),
            (false, true) => self.settle(rank, Completion::Local),
            (false, false) => self.settle(rank, Completion::Remote),
        }
    }

    #[inline]
    pub fn flush_all(&self, local: bool) -> Result<()> {
        if !matches!(self.epoch.get(), Epoch::Locks(_) | Epoch::LockAll { .. }) {
            return Err(out_of_step("no rank is locked"));
        }
        self.settle_all(if local { Completion::Local } else { Completion::Remote }).and(self.sync())
    }

    #[inline(always)]
    fn nearby_lock(&self, target: &Target) -> Option<&Lock> {
        target.neighbour.map(|neighbour| &self.memory.controls()[neighbour as usize].lock)
    }

    #[inline]
    fn acquire(&self, target: &Target, mut bid: Bid, unchecked: bool) -> Result<()> {
        if !unchecked && !self.nearby_lock(target).is_some_and(|lock| lock.try_take(&mut bid)) {
            self.wait_for_lock(target, bid)?;
        }
        target.hold.set(if unchecked { Hold::Granted } else { Hold::Locked(bid.kind) });
        self.tell_waiters(target);
        Ok(())
    }

    #[inline(never)]
    fn wait_for_lock(&self, target: &Target, mut bid: Bid) -> Result<()> {
        let engine = self.comm.engine();
        target.hold.set(Hold::Bidding);
        let nearby = self.nearby_lock(target);
        if nearby.is_none() {
            self.signal(target, Signal::Lock(bid));
        }
        engine.wait_until(|| {
            engine.miss(|| Awaited::Lock(target.process));
            match nearby {
                Some(lock) => lock.try_take(&mut bid).then_some(()),
                None => self.with_agent(|agent, _| agent.link(target.process).take_grant(target.key)),
            }
        })?;
        // Another thread may be waiting for this lock.
        engine.stir();
        engine.leave();
        Ok(())
    }

    #[inline]
    fn release(&self, target: &Target) {
        match (target.hold.replace(Hold::None), self.nearby_lock(target)) {
            (Hold::Locked(kind), Some(lock)) => {
                lock.release(kind);
                self.tell_waiters(target);
            }
            (Hold::Locked(kind), None) => self.signal(target, Signal::Unlock(kind)),
            _ => std::sync::atomic::fence(std::sync::atomic::Ordering::SeqCst),
        }
    }

    #[inline(always)]
    fn tell_waiters(&self, target: &Target) {
        if self.nearby_lock(target).is_some_and(Lock::has_waiters) {
            self.memory.wake_neighbours();
            if self.spans_hosts {
                self.signal(target, Signal::LockChanged);
            }
        }
    }

    #[inline(never)]
    fn signal(&self, target: &Target, signal: Signal) {
        self.with_agent(|agent, outlet| {
            if std::ptr::eq(target, self.me()) {
                agent.on_signal(target.process, target.key, signal);
                agent.flush(outlet);
            } else {
                agent.post(target.process, Errand::Signal(target.key, signal), false, outlet);
            }
        });
        // Others may be waiting, so the signal does not wait for company.
        self.comm.engine().pml().transports.dispatch();
        self.comm.engine().leave();
    }
}

#[cold]
fn not_locked(rank: Rank) -> crate::error::Error {
    out_of_step(format_args!("rank {} is not locked by MPI_Win_lock", rank.0))
}
