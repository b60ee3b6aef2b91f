//! Making communicators from communicators, with no communication. `construct/` has the ways that need some.
//!
//! Members derive the new context from the old one and a count that they all share. Disjoint communicators made in
//! one call get the same context, which is harmless: no message goes from one to the other.

use super::{Comm, Group};
use crate::engine::Context;
use crate::error::{Class, Error, Result};
use crate::ids::Rank;
use std::rc::Rc;

/// The steps from a context to those that are not its children. No count of children gets this high.
#[repr(u64)]
pub(crate) enum Branch {
    AmongSome = 1 << 63,
    FromGroup,
    /// Ends a list of members, so that a count after it is not taken for one more.
    Met,
    Intercomm,
    LocalGroup,
    Leaders,
    Partitioned,
    Part,
    Farewell,
}

impl Branch {
    pub fn of(self, context: Context) -> Context {
        context.derive(self as u64)
    }
}

impl Comm {
    pub(crate) fn next_context(&self) -> Context {
        self.context.derive(self.children.replace(self.children.get() + 1))
    }

    /// `None` if this rank is not in the group.
    pub(crate) fn child(&self, context: Context, group: Group) -> Result<Option<Rc<Self>>> {
        let Some(rank) = group.rank_of(self.group.process(self.rank)) else { return Ok(None) };
        Self::new(&self.engine, context, group, rank).map(Some)
    }

    /// A communicator that only this one's collectives use. Each `purpose` serves one set of disjoint parts.
    pub(crate) fn part(&self, purpose: u64, ranks: impl Iterator<Item = usize>) -> Result<Option<Rc<Self>>> {
        let group = Group::new(ranks.map(|rank| self.group.process(Rank(rank as u32))).collect());
        self.child(Branch::Part.of(self.context).derive(purpose), group)
    }

    pub fn duplicate(&self) -> Result<Rc<Self>> {
        let twin = self.alike(self.next_context(), self.group.clone(), self.rank, self.peers.clone())?;
        self.topology().inspect(|&topology| _ = twin.topology.set(topology.clone()));
        Ok(twin)
    }

    /// A duplicate for the messages of a window or a file.
    pub(crate) fn duplicate_for_own_use(&self) -> Result<Rc<Self>> {
        self.duplicate().inspect(|twin| self.engine.pml().meter_as_own(twin.context))
    }

    /// Every rank calls this. Ranks may give different groups if those are disjoint.
    pub fn subset(&self, group: &Group) -> Result<Option<Rc<Self>>> {
        let context = self.next_context();
        self.ranks_of(group)?;
        self.child(context, group.clone())
    }

    pub(crate) fn ranks_of(&self, group: &Group) -> Result<Vec<Rank>> {
        let ranks = self.group.ranks_of(group);
        ranks.ok_or_else(|| Error::new(Class::Group, "the group has members that the communicator lacks"))
    }
}
