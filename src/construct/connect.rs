//! Joining two groups in an intercommunicator, and merging them.

use crate::coll;
use crate::comm::{Branch, Bridge, Comm, Group, Line};
use crate::engine::{Context, Engine};
use crate::error::{Class, Error, Result};
use crate::ids::{Process, Rank};
use std::rc::Rc;

impl Bridge {
    /// For leaders that have no communicator in common. Both call this.
    pub async fn between(engine: &Rc<Engine>, me: Process, other: Process, tag: &[u8]) -> Result<Self> {
        if me == other {
            return Err(Error::new(Class::Group, "both groups have the same leader"));
        }
        let is_first = engine.name_of(me) < engine.name_of(other);
        let pair = Comm::from_group(engine, &Group::new(if is_first { vec![me, other] } else { vec![other, me] }), tag)
            .await?;
        Ok(Self { comm: pair.expect("this rank is one of the two"), remote_leader: Rank(is_first.into()), tag: 0 })
    }
}

impl Comm {
    /// Every rank of two disjoint communicators calls this. Only a leader has a line, or the reason that it has none.
    pub async fn connect(&self, leader: Rank, line: Option<Result<impl Into<Line>>>) -> Result<Rc<Self>> {
        // Each leader's name, a number that it never repeats, and the size of its group.
        let mut greetings = [[0; 3]; 2];
        let mut members = Vec::new();
        let greeted = match line {
            Some(line) => async { self.greet(line?.into(), &mut greetings, &mut members).await.map(Some) }.await,
            None => Ok(None),
        };
        if greeted.is_err() {
            greetings = Default::default();
        }
        let line = coll::bcast_values(self, &mut greetings, leader).await.and(greeted)?;
        let [ours, theirs] = greetings;
        members.resize(theirs[2] as usize, 0);
        if members.is_empty() {
            return Err(Error::new(Class::Other, "the local leader could not reach the remote one"));
        }
        coll::bcast_values(self, &mut members, leader).await?;
        let remote = self.engine.group_named(&members);
        if let Some(Process(shared)) = remote.processes().find(|&process| self.group().contains(process)) {
            return Err(Error::new(Class::Comm, format_args!("process {shared} is in both groups")));
        }
        let [founder, serial, _] = ours.min(theirs);
        let context = Branch::Intercomm.of(Context::SELF).derive(founder).derive(serial);
        let local = Self::new(&self.engine, Branch::LocalGroup.of(context), self.group().clone(), self.rank())?;
        let across = local.facing(context, remote, ours < theirs)?;
        across.open_frontier(leader, line.as_ref()).await.map(|()| across)
    }

    async fn greet(&self, line: Line, [ours, theirs]: &mut [[u64; 3]; 2], members: &mut Vec<u64>) -> Result<Line> {
        let mut names: Vec<_> = self.group().processes().map(|process| self.engine.name_of(process)).collect();
        *ours = [names[self.rank().index()], self.engine.next_serial(), self.size() as u64];
        line.swap(&self.engine, ours, theirs).await?;
        members.resize(theirs[2] as usize, 0);
        line.swap(&self.engine, &mut names, members).await.map(|()| line)
    }

    /// One communicator of both groups. A group that alone asks to be `high` comes second.
    pub async fn merge(&self, high: bool) -> Result<Rc<Self>> {
        let context = self.next_context();
        let remote_is_high = coll::inter::allgather_values(self, u8::from(high)).await?[0] != 0;
        let group = match (high, remote_is_high) {
            (false, true) => self.group().union(self.peers()),
            (true, false) => self.peers().union(self.group()),
            _ => self.everyone(),
        };
        Ok(self.child(context, group)?.expect("this rank is in its own group"))
    }
}
