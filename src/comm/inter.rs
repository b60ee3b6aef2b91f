//! Intercommunicators.
//!
//! Both groups use one context. A message names its sender's rank in the sender's own group, and only ever crosses
//! to the other group, so matching is the same as within one.

use super::create::Branch;
use super::{Comm, Group, SendMode};
use crate::coll;
use crate::engine::{Context, Engine};
use crate::error::{Class, Error, Result};
use crate::ids::{Process, Rank};
use std::rc::Rc;

pub(super) struct Side {
    /// This rank's group alone.
    local: Rc<Comm>,
    /// True in exactly one of the two groups.
    is_first: bool,
}

/// How a group's leader reaches the other group's.
pub struct Bridge {
    pub comm: Rc<Comm>,
    pub remote_leader: Rank,
    pub tag: i32,
}

impl Bridge {
    /// For leaders that have no communicator in common. Both call this.
    pub async fn between(engine: &Rc<Engine>, me: Process, other: Process, tag: &[u8]) -> Result<Self> {
        if me == other {
            return Err(Error::new(Class::Group, "both groups have the same leader"));
        }
        let pair = Comm::from_group(engine, &Group::new(vec![me.min(other), me.max(other)]), tag).await?;
        Ok(Self { comm: pair.expect("this rank is one of the two"), remote_leader: Rank((other > me).into()), tag: 0 })
    }

    /// Out of the reach of the program's own receives.
    async fn swap(&self, ours: &mut [u64], theirs: &mut [u64]) -> Result<()> {
        let Self { comm, remote_leader, tag } = self;
        let context = Branch::Leaders.of(comm.context);
        let send = comm.start_send(context, &coll::buffer_of(ours), *remote_leader, *tag, SendMode::Standard);
        let receive = comm.start_receive(context, coll::buffer_of(theirs), Some(*remote_leader), Some(*tag));
        let sent = comm.engine.transfer(send).await;
        comm.engine.transfer(receive).await.and(sent)?;
        Ok(())
    }
}

impl Comm {
    /// `self` is the local group of the new intercommunicator.
    fn facing(self: Rc<Self>, context: Context, remote: Group, is_first: bool) -> Result<Rc<Self>> {
        let (engine, group, rank) = (self.engine.clone(), self.group.clone(), self.rank);
        Self::with_peers(&engine, context, group, rank, remote, Some(Side { local: self, is_first }))
    }

    /// A communicator of the same kind as this one. `remote` counts only for an intercommunicator.
    pub(super) fn alike(&self, context: Context, group: Group, rank: Rank, remote: Group) -> Result<Rc<Self>> {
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
    pub(super) fn everyone(&self) -> Group {
        match &self.side {
            None => self.group.clone(),
            Some(side) if side.is_first => self.group.union(&self.peers),
            Some(_) => self.peers.union(&self.group),
        }
    }

    /// Every rank of two disjoint communicators calls this. Only a leader has a bridge, or the reason that it has none.
    pub async fn connect(&self, leader: Rank, bridge: Option<Result<Bridge>>) -> Result<Rc<Self>> {
        // Each leader's process, a number that it never repeats, and the size of its group.
        let mut greetings = [[0; 3]; 2];
        let mut members = Vec::new();
        let greeted = match bridge {
            Some(bridge) => async { self.greet(bridge?, &mut greetings, &mut members).await }.await,
            None => Ok(()),
        };
        coll::bcast_values(self, &mut greetings, leader).await.and(greeted)?;
        let [ours, theirs] = greetings;
        members.resize(theirs[2] as usize, 0);
        if members.is_empty() {
            return Err(Error::new(Class::Other, "the local leader could not reach the remote one"));
        }
        coll::bcast_values(self, &mut members, leader).await?;
        let remote = Group::new(members.into_iter().map(|process| Process(process as u32)).collect());
        if let Some(Process(shared)) = remote.processes().find(|&process| self.group.contains(process)) {
            return Err(Error::new(Class::Comm, format_args!("process {shared} is in both groups")));
        }
        let [founder, serial, _] = ours.min(theirs);
        let context = Branch::Intercomm.of(Context::SELF).derive(founder).derive(serial);
        let local = Self::new(&self.engine, Branch::LocalGroup.of(context), self.group.clone(), self.rank)?;
        local.facing(context, remote, ours < theirs)
    }

    async fn greet(&self, bridge: Bridge, [ours, theirs]: &mut [[u64; 3]; 2], members: &mut Vec<u64>) -> Result<()> {
        *ours = [self.group.process(self.rank).0.into(), self.engine.next_serial(), self.size() as u64];
        bridge.swap(ours, theirs).await?;
        members.resize(theirs[2] as usize, 0);
        bridge.swap(&mut self.group.processes().map(|process| process.0.into()).collect::<Vec<_>>(), members).await
    }

    /// One communicator of both groups. A group that alone asks to be `high` comes second.
    pub async fn merge(&self, high: bool) -> Result<Rc<Self>> {
        let context = self.next_context();
        let remote_is_high = coll::inter::allgather_values(self, u8::from(high)).await?[0] != 0;
        let group = match (high, remote_is_high) {
            (false, true) => self.group.union(&self.peers),
            (true, false) => self.peers.union(&self.group),
            _ => self.everyone(),
        };
        Ok(self.child(context, group)?.expect("this rank is in its own group"))
    }
}
