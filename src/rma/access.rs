//! Starting an operation: the checks of epoch and bounds, and the choice of a way to the target.

use super::agent::{Brief, Errand, Extent};
use super::atomicity::{Actor, Domain};
use super::operation::Verb;
use super::{Epoch, Flavour, Hold, Operation, Target, Window, out_of_step};
use crate::datatype::{Buffer, Datatype};
use crate::engine::Request;
use crate::error::{Class, Error, Result};
use crate::ids::Rank;
use crate::profile::Kind;
use std::sync::Arc;

/// A long put is written in parts of this size, so that the pen can compare two of them.
const PEN_BYTES: usize = 32 << 10;

/// Elements in a target's memory.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub rank: Rank,
    pub displacement: isize,
    pub count: usize,
    pub datatype: &'a Arc<Datatype>,
}

impl Window {
    /// If `tracked`, the result completes when the operation no longer uses its buffers.
    #[inline(always)]
    pub fn access(&self, place: Place, operation: Operation, tracked: bool) -> Result<Request> {
        let Place { rank, displacement, count, datatype } = place;
        let target = &self.targets[rank.index()];
        if self.epoch.get() != Epoch::Fence && matches!(target.hold.get(), Hold::None | Hold::Bidding) {
            self.gain_access(rank)?;
        }
        let len = operation.len(count.saturating_mul(datatype.size()))?;
        if len == 0 {
            return Ok(Request::SENT);
        }
        let origin = displacement.checked_mul(target.unit as isize);
        let fits = |&origin: &isize| datatype.span(origin, count).is_some_and(|span| span.end <= target.size);
        let Some(origin) = origin.filter(fits) else { return Err(self.outside(place)) };
        if self.is_watched {
            self.inspect(origin, place, operation.verb.sends(), len)?;
        }
        let (Some(base), Some(owner)) = (target.mapped, target.neighbour) else {
            let extent = Extent::new(origin, count, datatype, len);
            if !tracked
                && Brief::new(target.key, &operation, &extent).is_some_and(|brief| self.order_briefly(rank, &brief))
            {
                return Ok(Request::SENT);
            }
            return self.order(rank, operation, extent, tracked);
        };
        // SAFETY: the elements lie in the target's memory, which stays mapped while the window lives.
        let mut memory = unsafe { Buffer::new(base.wrapping_add_signed(origin) as *mut u8, count, datatype) };
        if len > PEN_BYTES && operation.verb == Verb::Put && self.write_for_reader(&operation.data, &memory) {
            return Ok(Request::SENT);
        }
        let domain = Domain { memory: &self.memory, owner: owner as usize, actor: Actor::Application };
        memory.truncate(len);
        operation.perform(&memory, domain);
        Ok(Request::SENT)
    }

    /// After an active epoch, the target is sure to read what was put. Returns false in any other case.
    #[inline(never)]
    fn write_for_reader(&self, data: &Buffer, memory: &Buffer) -> bool {
        let is_active = matches!(self.epoch.get(), Epoch::Fence | Epoch::Started);
        let Some(start) = memory.as_contiguous().filter(|_| is_active) else { return false };
        let len = data.len();
        // SAFETY: the memory is at least as long as the data, and the standard keeps the two apart.
        let parts = unsafe { std::slice::from_raw_parts_mut(start, len) }.chunks_mut(PEN_BYTES);
        let mut pen = self.pen.borrow_mut();
        parts.zip((0..).step_by(PEN_BYTES)).for_each(|(part, offset)| pen.write(data, offset, part, false));
        true
    }

    #[inline(never)]
    fn gain_access(&self, rank: Rank) -> Result<()> {
        match self.epoch.get() {
            Epoch::None if self.fenced.get() => self.epoch.set(Epoch::Fence),
            Epoch::LockAll { unchecked } => self.lock_as_one_of_all(rank, unchecked, true)?,
            _ => return Err(out_of_step(format_args!("no fence, start or lock gives access to rank {}", rank.0))),
        }
        Ok(())
    }

    /// Checks an access to this rank's own part of a dynamic window, and counts any access for a profile.
    #[inline(never)]
    fn inspect(&self, origin: isize, place: Place, sends: bool, len: usize) -> Result<()> {
        let target = &self.targets[place.rank.index()];
        if self.flavour == Flavour::Dynamic
            && target.mapped.is_some()
            && !self.with_regions(|regions| regions.cover_elements(origin, place.count, place.datatype))?
        {
            return Err(self.outside(place));
        }
        self.comm.engine().pml().meter(target.process, if sends { Kind::Put } else { Kind::Get }, len);
        Ok(())
    }

    #[cold]
    fn outside(&self, Place { rank, displacement, count, datatype }: Place) -> Error {
        if self.flavour == Flavour::Dynamic {
            return unattached(rank, displacement);
        }
        let (Target { size, unit, .. }, bytes) = (&self.targets[rank.index()], count.saturating_mul(datatype.size()));
        let access = format_args!("{bytes} bytes at displacement {displacement} (in units of {unit})");
        Error::new(Class::RmaRange, format_args!("{access} reach outside the {size} bytes of rank {}", rank.0))
    }

    /// Returns whether the order has left.
    #[inline(never)]
    fn order_briefly(&self, rank: Rank, brief: &Brief) -> bool {
        let target = &self.targets[rank.index()];
        if self.is_detour_due(target) {
            return false;
        }
        let number =
            self.with_agent(|agent, outlet| agent.link(target.process).post_brief(target.process, brief, outlet));
        let Some(number) = number else { return false };
        target.detour.iter().for_each(|detour| detour.forgo(0));
        self.unsettle(rank, number, brief.returns());
        self.comm.engine().leave();
        true
    }

    #[inline(never)]
    fn order(&self, rank: Rank, operation: Operation, extent: Extent, tracked: bool) -> Result<Request> {
        let (target, engine) = (&self.targets[rank.index()], self.comm.engine());
        if self.is_detour_due(target)
            && extent.as_run().is_some_and(|(offset, len)| self.take_detour(target, &operation, offset, len))
        {
            // A peer that got no answers meanwhile would take the detour too, and neither would ever leave it.
            return engine.poll().map(|_| Request::SENT);
        }
        target.detour.iter().for_each(|detour| detour.forgo(extent.len));
        let errand = Errand::Access { key: target.key, operation, extent };
        let receipt = self.with_agent(|agent, outlet| agent.post(target.process, errand, tracked, outlet));
        self.unsettle(rank, receipt.number, receipt.lends);
        if receipt.is_congested {
            engine.wait_until(|| self.with_agent(|agent, _| agent.link(target.process).has_room()).then_some(()))?;
        }
        engine.leave();
        Ok(receipt.request.map_or(Request::SENT, Request::transfer))
    }
}

#[cold]
pub(super) fn unattached(rank: Rank, address: isize) -> Error {
    Error::new(
        Class::RmaRange,
        format_args!("an access at {address:#x} leaves the memory that rank {} attached", rank.0),
    )
}
