//! Making communicators from communicators.
//!
//! Members derive the new context from the old one and a count that they all share. Disjoint communicators made in
//! one call get the same context, which is harmless: no message goes from one to the other.

use super::{Comm, Group};
use crate::coll;
use crate::engine::Context;
use crate::error::{Class, Error, Result};
use crate::ids::Rank;
use std::rc::Rc;

/// Sets contexts that only part of a communicator derives apart from those that all of it does.
const AMONG_SOME: u64 = u64::MAX - 1;

impl Comm {
    fn next_context(&self) -> Context {
        self.context.derive(self.children.replace(self.children.get() + 1))
    }

    /// `None` if this rank is not in the group.
    fn child(&self, context: Context, group: Group) -> Result<Option<Rc<Self>>> {
        let Some(rank) = group.rank_of(self.group.process(self.rank)) else { return Ok(None) };
        Self::new(&self.engine, context, group, rank).map(Some)
    }

    pub fn duplicate(&self) -> Result<Rc<Self>> {
        Self::new(&self.engine, self.next_context(), self.group.clone(), self.rank)
    }

    /// Every rank calls this. Ranks may give different groups if those are disjoint.
    pub fn subset(&self, group: &Group) -> Result<Option<Rc<Self>>> {
        let context = self.next_context();
        self.ranks_of(group)?;
        self.child(context, group.clone())
    }

    /// Only the group's members call this.
    pub async fn subset_among(&self, group: &Group, tag: i32) -> Result<Option<Rc<Self>>> {
        let ranks = self.ranks_of(group)?;
        let family = self.context.derive(AMONG_SOME).derive(tag as u64);
        let family = ranks.iter().fold(family, |context, rank| context.derive(rank.0.into()));
        let Some(meeting) = self.child(family, group.clone())? else { return Ok(None) };
        // The first member's count makes this context differ from earlier ones of the same group.
        let mut count = [self.partial_children.replace(self.partial_children.get() + 1)];
        coll::bcast_values(&meeting, &mut count, Rank(0)).await?;
        self.child(family.derive(count[0]), group.clone())
    }

    fn ranks_of(&self, group: &Group) -> Result<Vec<Rank>> {
        let ranks = group.processes().map(|process| self.group.rank_of(process)).collect::<Option<_>>();
        ranks.ok_or_else(|| Error::new(Class::Group, "the group has members that the communicator lacks"))
    }

    /// Ranks of one color form a communicator, ordered by key. A rank with no color joins none.
    pub async fn split(&self, color: Option<i32>, key: i32) -> Result<Option<Rc<Self>>> {
        let context = self.next_context();
        let choices = coll::allgather_values(self, [color.unwrap_or(-1), key]).await?;
        let Some(color) = color else { return Ok(None) };
        let mut members: Vec<_> = (0..self.size() as u32).filter(|&rank| choices[rank as usize][0] == color).collect();
        members.sort_unstable_by_key(|&rank| (choices[rank as usize][1], rank));
        let rank = members.iter().position(|&rank| rank == self.rank.0).expect("a rank has its own color");
        let group = Group::new(members.into_iter().map(|rank| self.group.process(Rank(rank))).collect());
        Self::new(&self.engine, context, group, Rank(rank as u32)).map(Some)
    }

    /// Splits into the sets of ranks that share memory.
    pub async fn split_by_host(&self, join: bool, key: i32) -> Result<Option<Rc<Self>>> {
        let first = {
            let pml = self.engine.pml();
            pml.transports.shm().and_then(|shm| self.group.processes().position(|process| shm.reaches(process)))
        };
        self.split(join.then(|| first.unwrap_or(self.rank.index()) as i32), key).await
    }
}
