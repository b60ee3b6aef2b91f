//! Communicators and their groups.

mod abroad;
mod buffered;
mod create;
mod group;
mod inter;
mod line;
mod p2p;
mod partitioned;
pub mod topology;

pub use crate::pml::SendMode;
pub use buffered::{Memory, SendBuffer};
pub(crate) use create::Branch;
pub use group::{Group, Likeness};
pub use line::{Bridge, Line};
pub use partitioned::{PartitionedReceive, PartitionedSend};

use crate::engine::{Context, Engine, Request};
use crate::error::{Class, Error, Result};
use crate::ids::{Process, Rank};
use std::cell::{Cell, OnceCell};
use std::rc::Rc;

/// Making one maps no memory and opens no connection.
pub struct Comm {
    pub(crate) engine: Rc<Engine>,
    context: Context,
    group: Group,
    rank: Rank,
    /// Whom messages go to: the group itself, or an intercommunicator's remote group.
    peers: Group,
    side: Option<inter::Side>,
    topology: OnceCell<Rc<topology::Topology>>,
    /// How many communicators all the members have made from this one.
    children: Cell<u64>,
    pub send_buffers: buffered::SendBuffers,
    pairings: partitioned::Pairings,
    pub(crate) collectives: crate::coll::State,
}

impl Comm {
    pub(crate) fn new(engine: &Rc<Engine>, context: Context, group: Group, rank: Rank) -> Result<Rc<Self>> {
        Self::with_peers(engine, context, group.clone(), rank, group, None)
    }

    fn with_peers(
        engine: &Rc<Engine>,
        context: Context,
        group: Group,
        rank: Rank,
        peers: Group,
        side: Option<inter::Side>,
    ) -> Result<Rc<Self>> {
        // Among a million live communicators, the odds of this are one in twenty million.
        if !engine.contexts.borrow_mut().insert(context) {
            return Err(Error::new(Class::Intern, "two communicators drew the same context"));
        }
        let (topology, children, send_buffers, pairings, collectives) = Default::default();
        Ok(Rc::new(Self {
            engine: engine.clone(),
            context,
            group,
            rank,
            peers,
            side,
            topology,
            children,
            send_buffers,
            pairings,
            collectives,
        }))
    }

    /// All the job's ranks. An engine has one at a time.
    pub fn world(engine: &Rc<Engine>) -> Rc<Self> {
        let (me, size) = {
            let pml = engine.pml();
            (pml.transports.me(), pml.transports.job_size())
        };
        Self::new(engine, Context::WORLD, Group::consecutive(Process(0), size), Rank(me.0)).expect("the only world")
    }

    /// This rank alone. An engine has one at a time.
    pub fn only_self(engine: &Rc<Engine>) -> Rc<Self> {
        let me = engine.pml().transports.me();
        Self::new(engine, Context::SELF, Group::consecutive(me, 1), Rank(0)).expect("the only self")
    }

    #[inline(always)]
    pub fn engine(&self) -> &Engine {
        &self.engine
    }

    #[inline(always)]
    pub fn rank(&self) -> Rank {
        self.rank
    }

    #[inline(always)]
    pub fn size(&self) -> usize {
        self.group.len()
    }

    pub fn group(&self) -> &Group {
        &self.group
    }

    #[inline(always)]
    pub fn peers(&self) -> &Group {
        &self.peers
    }

    #[inline(always)]
    pub fn context(&self) -> Context {
        self.context
    }
}

impl Drop for Comm {
    fn drop(&mut self) {
        self.engine.contexts.borrow_mut().remove(&self.context);
    }
}

impl Engine {
    /// Starts a nonblocking operation on `comm`.
    #[inline]
    pub fn spawn(&self, comm: &Comm, work: impl Future<Output = Result<()>> + 'static) -> Request {
        self.spawn_in(comm.context, Box::pin(work))
    }
}
