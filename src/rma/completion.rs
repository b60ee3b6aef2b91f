//! Waiting for operations to complete. Those on mapped memory need only a memory barrier.

use super::access::unattached;
use super::{Target, Window};
use crate::error::Result;
use crate::ids::Rank;
use smallvec::SmallVec;
use std::sync::atomic::{Ordering::SeqCst, fence};
use std::time::Instant;

/// A program may poll mapped memory with calls that never wait. One in this many makes progress all the same.
/// That may mean a yield, which costs as much as a hundred of them.
const CALLS_PER_PROGRESS: u32 = 1024;
/// An agent inside MPI usually answers within this many, and then nobody reads the clock.
const UNTIMED_LOOKS: u32 = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Completion {
    /// The origin's buffers are free.
    Local,
    /// The target's memory has changed too.
    Remote,
}

impl Target {
    #[inline(always)]
    pub(super) fn is_settled(&self) -> bool {
        self.settled.get() >= self.latest.get()
    }
}

impl Window {
    /// Makes this rank's loads and stores and the others' operations visible to each other.
    #[inline]
    pub fn sync(&self) -> Result<()> {
        fence(SeqCst);
        self.keep_moving()
    }

    #[inline(always)]
    pub(super) fn keep_moving(&self) -> Result<()> {
        let calls = self.calls_without_progress.get() + 1;
        self.calls_without_progress.set(calls % CALLS_PER_PROGRESS);
        if calls == CALLS_PER_PROGRESS { self.comm.engine().progress() } else { Ok(()) }
    }

    /// Completes the orders to the agents of all ranks.
    #[inline]
    pub(super) fn settle_all(&self, completion: Completion) -> Result<()> {
        let is_free = completion == Completion::Local && self.returned.get() == self.lent.get();
        if is_free || self.unsettled.borrow().is_empty() { Ok(()) } else { self.settle_listed(completion) }
    }

    /// The questions all leave before the first answer is awaited. Reports the first refusal.
    #[inline(never)]
    fn settle_listed(&self, completion: Completion) -> Result<()> {
        let lent = self.lent.get();
        let ask = |&rank: &Rank| (rank, self.ask(&self.targets[rank.index()], completion));
        let goals: SmallVec<_, 8> = self.unsettled.borrow().iter().map(ask).collect();
        let outcome =
            goals.into_iter().map(|(rank, goal)| self.reach(rank, goal, completion)).fold(Ok(()), Result::and);
        self.returned.update(|returned| returned.max(lent));
        self.unsettled.borrow_mut().retain(|rank| {
            let target = &self.targets[rank.index()];
            target.is_listed.set(!target.is_settled());
            target.is_listed.get()
        });
        outcome
    }

    /// Completes the orders given so far to one rank's agent.
    #[inline(never)]
    pub(super) fn settle(&self, rank: Rank, completion: Completion) -> Result<()> {
        self.reach(rank, self.ask(&self.targets[rank.index()], completion), completion)
    }

    /// Returns the number of the last order to the target.
    #[inline(always)]
    pub(super) fn ask(&self, target: &Target, completion: Completion) -> u64 {
        if completion == Completion::Remote && !target.is_settled() {
            self.with_agent(|agent, outlet| agent.ask_after(target.process, target.latest.get(), outlet));
        }
        target.latest.get()
    }

    /// Waits for the orders up to `goal`, and reports a refusal.
    #[inline]
    pub(super) fn reach(&self, rank: Rank, goal: u64, completion: Completion) -> Result<()> {
        let (engine, target) = (self.comm.engine(), &self.targets[rank.index()]);
        let (mut looks, mut since) = (0u32, None);
        let (answered, refusal) = engine.wait_until(|| {
            looks = looks.wrapping_add(1);
            if looks == UNTIMED_LOOKS && target.detour.is_some() {
                since = Some(Instant::now());
            }
            self.with_agent(|agent, _| {
                let link = agent.link(target.process);
                let is_done = link.answered >= goal || completion == Completion::Local && link.has_released(goal);
                is_done.then(|| (link.answered, link.take_refusal(target.key)))
            })
        })?;
        target.settled.set(answered);
        target.detour.iter().for_each(|detour| detour.review(since.map(|since| since.elapsed())));
        engine.leave();
        refusal.map_or(Ok(()), |address| Err(unattached(rank, address)))
    }

    /// Follows each order. It `lends` unless it is done with the origin's buffers.
    #[inline(always)]
    pub(super) fn unsettle(&self, rank: Rank, number: u64, lends: bool) {
        self.lent.update(|lent| lent + u64::from(lends));
        let target = &self.targets[rank.index()];
        target.latest.set(number);
        if !target.is_listed.replace(true) {
            self.unsettled.borrow_mut().push(rank);
        }
    }
}
