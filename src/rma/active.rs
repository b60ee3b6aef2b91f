//! Active-target synchronization: fences, and post, start, complete and wait.

use super::completion::Completion;
use super::{Epoch, Flavour, Hold, Window, out_of_step};
use crate::coll;
use crate::comm::{Group, SendMode};
use crate::datatype::Buffer;
use crate::error::{Class, Error, Result};
use crate::ids::Rank;

/// The tags of the empty messages that serve as notices.
const POSTED: i32 = 0;
const COMPLETED: i32 = 1;
const FENCED: i32 = 2;
/// Up to here, a notice to each other rank costs no more than a barrier.
const MAX_RANKS_TO_NOTIFY: usize = 4;

impl Window {
    /// `opens` is false if no operation will follow.
    #[inline]
    pub fn fence(&self, opens: bool) -> Result<()> {
        if self.epoch.get() != Epoch::Fence {
            self.expect_no_epoch()?;
        }
        self.expect_no_exposure()?;
        self.epoch.set(Epoch::None);
        self.fenced.set(opens);
        if self.has_agents && self.comm.size() <= MAX_RANKS_TO_NOTIFY {
            return self.fence_by_notices();
        }
        // The others need this rank at the barrier even if one of its operations failed.
        let outcome = self.settle_all(Completion::Remote);
        self.comm.engine().block_on(coll::barrier(&self.comm)).and(outcome)
    }

    /// A notice tells its receiver that the sender's orders to all other ranks are complete.
    fn fence_by_notices(&self) -> Result<()> {
        let others = || (0..self.comm.size() as u32).map(Rank).filter(|&rank| rank != self.comm.rank());
        let sole_target = if let [rank] = self.unsettled.borrow()[..] { Some(rank) } else { None };
        let mut outcome = Ok(());
        for rank in sole_target.into_iter().chain(others().filter(|&rank| Some(rank) != sole_target)) {
            let completion = if Some(rank) == sole_target { self.before_notice() } else { Completion::Remote };
            outcome = outcome.and(self.settle_all(completion));
            self.notify(rank, FENCED)?;
        }
        others().try_for_each(|rank| self.comm.recv(Buffer::empty(), Some(rank), Some(FENCED)).map(drop))?;
        outcome
    }

    /// A notice arrives after the orders that left before it. But only an answer tells of a refusal.
    fn before_notice(&self) -> Completion {
        if self.flavour == Flavour::Dynamic { Completion::Remote } else { Completion::Local }
    }

    /// If `unchecked`, the origins know of this call without a notice.
    pub fn post(&self, origins: &Group, unchecked: bool) -> Result<()> {
        self.expect_no_exposure()?;
        let origins = self.ranks_of(origins)?;
        let completions = origins.iter().map(|&rank| self.comm.irecv(Buffer::empty(), Some(rank), Some(COMPLETED)));
        self.exposure.replace(Some(completions.collect()));
        origins.into_iter().filter(|_| !unchecked).try_for_each(|rank| self.notify(rank, POSTED))
    }

    /// Returns once the targets have posted, so that loads and stores may follow.
    pub fn start(&self, targets: &Group, unchecked: bool) -> Result<()> {
        self.expect_no_epoch()?;
        let targets = self.ranks_of(targets)?;
        for &rank in &targets {
            if !unchecked {
                self.comm.recv(Buffer::empty(), Some(rank), Some(POSTED))?;
            }
            self.targets[rank.index()].hold.set(Hold::Granted);
        }
        self.granted.replace(targets);
        self.open(Epoch::Started);
        Ok(())
    }

    pub fn complete(&self) -> Result<()> {
        if self.epoch.get() != Epoch::Started {
            return Err(out_of_step("there was no MPI_Win_start"));
        }
        let outcome = self.settle_all(self.before_notice());
        self.epoch.set(Epoch::None);
        for rank in self.granted.take() {
            self.targets[rank.index()].hold.set(Hold::None);
            self.notify(rank, COMPLETED)?;
        }
        outcome
    }

    pub fn wait(&self) -> Result<()> {
        let completions = self.exposure.take().ok_or_else(|| out_of_step("there was no MPI_Win_post"))?;
        completions.into_iter().try_for_each(|notice| Ok(self.comm.engine().wait(notice).map(drop)?))
    }

    /// Like [`wait`](Self::wait) if that would return at once.
    pub fn test(&self) -> Result<bool> {
        let engine = self.comm.engine();
        engine.progress()?;
        let is_over = self.exposure.borrow().iter().flatten().all(|&notice| engine.is_done(notice));
        if is_over { self.wait().map(|()| true) } else { Ok(false) }
    }

    fn notify(&self, rank: Rank, tag: i32) -> Result<()> {
        let send = self.comm.isend(&Buffer::empty(), rank, tag, SendMode::Standard)?;
        self.comm.engine().detach(send);
        Ok(())
    }

    fn ranks_of(&self, group: &Group) -> Result<Vec<Rank>> {
        let ranks = self.comm.group().ranks_of(group);
        ranks.ok_or_else(|| Error::new(Class::Group, "the group has members that the window lacks"))
    }
}
