//! Intercommunicators.
//!
//! Both groups use one context. A message names its sender's rank in the sender's own group, and only ever crosses
//! to the other group, so matching is the same as within one.

use super::{Branch, Comm, Group};
use crate::engine::Context;
use crate::error::Result;
use crate::ids::Rank;
use std::rc::Rc;

pub(super) struct Side {
    /// This rank's group alone.
    local: Rc<Comm>,
    /// True in exactly one of the two groups.
    is_first: bool,
}

impl Comm {
    /// `self` is the local group of the new intercommunicator.
    pub(crate) fn facing(self: Rc<Self>, context: Context, remote: Group, is_first: bool) -> Result<Rc<Self>> {
        let (engine, group, rank) = (self.engine.clone(), self.group.clone(), self.rank);
        Self::with_peers(&engine, context, group, rank, remote, Some(Side { local: self, is_first }))
    }

    /// A communicator of the same kind as this one. `remote` counts only for an intercommunicator.
    pub(crate) fn alike(&self, context: Context, group: Group, rank: Rank, remote: Group) -> Result<Rc<Self>> {
        let Some(side) = &self.side else { return Self::new(&self.engine, context, group, rank) };
        Self::new(&self.engine, Branch::LocalGroup.of(context), group, rank)?.facing(context, remote, side.is_first)
    }

    #[inline(always)]
    pub fn is_inter(&self) -> bool {
        self.side.is_some()
    }

    /// An intercommunicator's own group, as a communicator.
    pub(crate) fn local(&self) -> Option<&Rc<Self>> {
        self.side.as_ref().map(|side| &side.local)
    }

    /// The members of both groups, in an order on which they agree.
    pub(crate) fn everyone(&self) -> Group {
        match &self.side {
            None => self.group.clone(),
            Some(side) if side.is_first => self.group.union(&self.peers),
            Some(_) => self.peers.union(&self.group),
        }
    }
}
