//! Process topologies. Ranks keep their order: the standard's `reorder` is a permission, not a duty.

mod cartesian;
mod dims;
mod graph;

pub use cartesian::{Axis, Grid};
pub use dims::balanced_factors;
pub use graph::{Adjacency, Edge, Graph, Link};

use super::Comm;
use crate::error::Result;
use crate::ids::Rank;
use std::rc::Rc;

pub enum Shape {
    Cartesian(Grid),
    Graph(Graph),
    Distributed(Adjacency),
}

pub struct Topology {
    pub shape: Shape,
    pub sources: Neighbours,
    pub destinations: Neighbours,
}

/// One direction of a neighbourhood collective.
pub struct Neighbours {
    /// How many blocks a buffer has. Those beyond the edge of a grid have no rank.
    pub blocks: usize,
    /// Blocks and their ranks. Two ranks list the blocks that pass between them in the same order.
    pub(crate) routes: Vec<(usize, Rank)>,
}

impl Neighbours {
    fn new(ranks: impl ExactSizeIterator<Item = Option<Rank>>) -> Self {
        Self { blocks: ranks.len(), routes: ranks.enumerate().filter_map(|(at, rank)| Some((at, rank?))).collect() }
    }
}

impl Topology {
    fn new(shape: Shape, me: Rank) -> Self {
        let [sources, destinations] = match &shape {
            Shape::Cartesian(grid) => {
                let neighbour = |block: usize| grid.shift(me, block / 2, [-1, 1][block % 2]);
                let [mut sources, destinations] =
                    [(); 2].map(|()| Neighbours::new((0..2 * grid.axes().len()).map(neighbour)));
                // What goes down an axis arrives from above, even where one rank is the neighbour on both sides.
                sources.routes.sort_by_key(|&(block, _)| block ^ 1);
                [sources, destinations]
            }
            Shape::Graph(graph) => [(); 2].map(|()| Neighbours::new(graph.neighbours(me).iter().copied().map(Some))),
            Shape::Distributed(Adjacency { sources, destinations, .. }) => {
                [sources, destinations].map(|links| Neighbours::new(links.iter().map(|link| Some(link.rank))))
            }
        };
        Self { shape, sources, destinations }
    }
}

impl Comm {
    pub fn topology(&self) -> Option<&Rc<Topology>> {
        self.topology.get()
    }

    /// Every rank calls this. The first ranks, as many as the shape has places, get a communicator.
    pub fn arrange(&self, shape: Shape) -> Result<Option<Rc<Self>>> {
        let places = match &shape {
            Shape::Cartesian(grid) => grid.size(),
            Shape::Graph(graph) => graph.nodes(),
            Shape::Distributed(_) => self.size(),
        };
        self.arrange_ranks((0..places as u32).map(Rank), shape)
    }

    /// Every rank calls this, and gets the part of this communicator's `grid` that lies along the kept axes from it.
    pub fn subgrid(&self, grid: &Grid, keep: &[bool]) -> Result<Option<Rc<Self>>> {
        let (part, ranks) = grid.section(self.rank, keep);
        self.arrange_ranks(ranks.into_iter(), Shape::Cartesian(part))
    }

    fn arrange_ranks(&self, ranks: impl Iterator<Item = Rank>, shape: Shape) -> Result<Option<Rc<Self>>> {
        let made = self.subset(&self.group.including(&ranks.collect::<Vec<_>>()))?;
        Ok(made.inspect(|comm| _ = comm.topology.set(Rc::new(Topology::new(shape, comm.rank)))))
    }
}
