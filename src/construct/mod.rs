//! The ways to make and end communicators that are collectives themselves. They stand above `comm/` and `coll/`.

mod connect;
mod frontier;
mod graph;
mod split;

use crate::coll;
use crate::comm::{Branch, Comm};
use crate::engine::Engine;
use crate::error::Result;

impl Engine {
    /// Every rank calls this last. It returns once no peer needs this rank any more.
    pub fn stop(&self, world: &Comm) -> Result<()> {
        // A peer that is first met now will hear little.
        self.pml().transports.shm_mut().into_iter().for_each(|shm| shm.fills_rings = false);
        // In a context of its own, this can be taken for none of the program's barriers.
        let all = world.child(Branch::Farewell.of(world.context()), world.group().clone())?;
        self.block_on(coll::barrier_by_tree(&all.expect("this rank is in the world")))?;
        self.drain()
    }
}
