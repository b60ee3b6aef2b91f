//! A distributed graph, from edges that any rank may name.

use crate::coll;
use crate::comm::Comm;
use crate::comm::topology::{Adjacency, Edge, Link};
use crate::error::Result;
use crate::ids::Rank;

impl Adjacency {
    /// Every rank calls this with any edges. Both ends of an edge hear of it, in the same order among its repeats.
    pub async fn gather(comm: &Comm, edges: &[Edge], weighted: bool) -> Result<Self> {
        let mut news = vec![Vec::new(); comm.size()];
        for Edge { from, to } in edges {
            let ends = [Some(*from), Some(to.rank).filter(|to| to != from)];
            ends.into_iter().flatten().for_each(|end| news[end.index()].push([from.0, to.rank.0, to.weight]));
        }
        let (me, mut adjacency) = (comm.rank().0, Self { sources: Vec::new(), destinations: Vec::new(), weighted });
        for [from, to, weight] in coll::alltoall_lists(comm, news).await?.into_iter().flatten() {
            adjacency.sources.extend((to == me).then_some(Link { rank: Rank(from), weight }));
            adjacency.destinations.extend((from == me).then_some(Link { rank: Rank(to), weight }));
        }
        Ok(adjacency)
    }
}
