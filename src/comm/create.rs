//! Making communicators from communicators.
//!
//! Members derive the new context from the old one and a count that they all share. Disjoint communicators made in
//! one call get the same context, which is harmless: no message goes from one to the other.

use super::{Comm, Group};
use crate::coll;
use crate::engine::{Context, Engine};
use crate::error::{Class, Error, Result};
use crate::ids::Rank;
use std::rc::Rc;

/// The steps from a context to those that are not its children. No count of children gets this high.
#[repr(u64)]
pub(super) enum Branch {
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
    pub(super) fn next_context(&self) -> Context {
        self.context.derive(self.children.replace(self.children.get() + 1))
    }

    /// `None` if this rank is not in the group.
    pub(super) fn child(&self, context: Context, group: Group) -> Result<Option<Rc<Self>>> {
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

    /// Every rank calls this. Ranks may give different groups if those are disjoint.
    pub fn subset(&self, group: &Group) -> Result<Option<Rc<Self>>> {
        let context = self.next_context();
        self.ranks_of(group)?;
        self.child(context, group.clone())
    }

    /// Like [`subset`](Self::subset), for an intercommunicator. Each side names its own members.
    pub async fn subset_across(&self, group: &Group) -> Result<Option<Rc<Self>>> {
        let place = group.rank_of(self.group.process(self.rank));
        self.split(place.map(|_| 0), place.map_or(0, |rank| rank.0 as i32)).await
    }

    /// Only the group's members call this.
    pub async fn subset_among(&self, group: &Group, tag: i32) -> Result<Option<Rc<Self>>> {
        let ranks = self.ranks_of(group)?;
        let family = Branch::AmongSome.of(self.context).derive(tag as u64);
        let family = ranks.iter().fold(family, |context, rank| context.derive(rank.0.into()));
        Self::meet(&self.engine, family, group).await
    }

    /// Only the group's members call this. They need no communicator in common.
    pub async fn from_group(engine: &Rc<Engine>, group: &Group, tag: &[u8]) -> Result<Option<Rc<Self>>> {
        let steps = tag.iter().map(|&byte| byte.into()).chain([u64::MAX]);
        let steps = steps.chain(group.processes().map(|process| engine.name_of(process)));
        Self::meet(engine, steps.fold(Branch::FromGroup.of(Context::SELF), Context::derive), group).await
    }

    /// `family` is a context that only this group uses, and only for this.
    async fn meet(engine: &Rc<Engine>, family: Context, group: &Group) -> Result<Option<Rc<Self>>> {
        let Some(rank) = group.rank_of(engine.pml().transports.me()) else { return Ok(None) };
        let meeting = Self::new(engine, family, group.clone(), rank)?;
        // The first member's count makes this context differ from earlier ones of the same group.
        let mut count = [engine.next_serial()];
        coll::bcast_values(&meeting, &mut count, Rank(0)).await?;
        meeting.child(Branch::Met.of(family).derive(count[0]), group.clone())
    }

    fn ranks_of(&self, group: &Group) -> Result<Vec<Rank>> {
        let ranks = group.processes().map(|process| self.group.rank_of(process)).collect::<Option<_>>();
        ranks.ok_or_else(|| Error::new(Class::Group, "the group has members that the communicator lacks"))
    }

    /// Ranks of one color form a communicator, ordered by key. A rank with no color joins none, and nor does one
    /// whose color the remote group of an intercommunicator lacks.
    pub async fn split(&self, color: Option<i32>, key: i32) -> Result<Option<Rc<Self>>> {
        let context = self.next_context();
        let choice = [color.unwrap_or(-1), key];
        let ours = coll::allgather_values(self.local().map_or(self, Rc::as_ref), choice).await?;
        let theirs = if self.is_inter() { coll::inter::allgather_values(self, choice).await? } else { Vec::new() };
        let Some(color) = color else { return Ok(None) };
        let chosen = |choices: &[[i32; 2]]| {
            let mut ranks: Vec<_> = (0..choices.len() as u32).map(Rank).collect();
            ranks.retain(|rank| choices[rank.index()][0] == color);
            ranks.sort_unstable_by_key(|&rank| (choices[rank.index()][1], rank));
            ranks
        };
        let (members, remote) = (chosen(&ours), self.peers.including(&chosen(&theirs)));
        if self.is_inter() && remote.is_empty() {
            return Ok(None);
        }
        let rank = members.iter().position(|&rank| rank == self.rank).expect("a rank has its own color");
        self.alike(context, self.group.including(&members), Rank(rank as u32), remote).map(Some)
    }

    /// Splits into the sets of ranks that share memory.
    pub async fn split_by_host(&self, join: bool, key: i32) -> Result<Option<Rc<Self>>> {
        let first = {
            let (pml, me) = (self.engine.pml(), self.group.process(self.rank));
            let is_near = |process| process == me || pml.transports.shm().is_some_and(|shm| shm.reaches(process));
            self.everyone().processes().position(is_near).expect("this rank is a member")
        };
        self.split(join.then_some(first as i32), key).await
    }
}
