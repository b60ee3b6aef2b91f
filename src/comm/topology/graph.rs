//! Graphs that every rank knows whole, and distributed ones, of which a rank knows only its own edges.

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
