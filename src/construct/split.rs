//! Communicators whose members must first find each other.

use crate::coll;
use crate::comm::{Branch, Comm, Group};
use crate::engine::{Context, Engine};
use crate::error::Result;
use crate::ids::Rank;
use std::rc::Rc;

impl Comm {
    /// Like [`subset`](Self::subset), for an intercommunicator. Each side names its own members.
    pub async fn subset_across(&self, group: &Group) -> Result<Option<Rc<Self>>> {
        let place = group.rank_of(self.group().process(self.rank()));
        self.split(place.map(|_| 0), place.map_or(0, |rank| rank.0 as i32)).await
    }

    /// Only the group's members call this.
    pub async fn subset_among(&self, group: &Group, tag: i32) -> Result<Option<Rc<Self>>> {
        let ranks = self.ranks_of(group)?;
        let family = Branch::AmongSome.of(self.context()).derive(tag as u64);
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
        let (members, remote) = (chosen(&ours), self.peers().including(&chosen(&theirs)));
        if self.is_inter() && remote.is_empty() {
            return Ok(None);
        }
        let rank = members.iter().position(|&rank| rank == self.rank()).expect("a rank has its own color");
        self.alike(context, self.group().including(&members), Rank(rank as u32), remote).map(Some)
    }

    /// Splits into the sets of ranks that share memory.
    pub async fn split_by_host(&self, join: bool, key: i32) -> Result<Option<Rc<Self>>> {
        let first = {
            let (pml, me) = (self.engine.pml(), self.group().process(self.rank()));
            let is_near = |process| process == me || pml.transports.shm().is_some_and(|shm| shm.reaches(process));
            self.everyone().processes().position(is_near).expect("this rank is a member")
        };
        self.split(join.then_some(first as i32), key).await
    }
}
