//! Graphs that every rank knows whole, and distributed ones, of which a rank knows only its own edges.

use crate::coll;
use crate::comm::Comm;
use crate::error::Result;
use crate::ids::Rank;

pub struct Graph {
    /// Where each node's neighbours end in `edges`. It never descends.
    pub ends: Vec<usize>,
    pub edges: Vec<Rank>,
}

impl Graph {
    pub fn nodes(&self) -> usize {
        self.ends.len()
    }

    pub fn neighbours(&self, node: Rank) -> &[Rank] {
        let start = node.index().checked_sub(1).map_or(0, |previous| self.ends[previous]);
        &self.edges[start..self.ends[node.index()]]
    }
}

/// The far end of an edge.
#[derive(Clone, Copy)]
pub struct Link {
    pub rank: Rank,
    pub weight: u32,
}

pub struct Edge {
    pub from: Rank,
    pub to: Link,
}

/// One rank's part of a distributed graph.
pub struct Adjacency {
    pub sources: Vec<Link>,
    pub destinations: Vec<Link>,
    pub weighted: bool,
}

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
