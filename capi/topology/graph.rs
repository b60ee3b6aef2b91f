//! Graph topologies that every rank describes whole.

use super::{fill_up_to, mapped_rank};
use crate::capi::prelude::*;
use rmpi_core::comm::Comm;
use rmpi_core::comm::topology::{Graph, Shape};
use rmpi_core::ids::Rank;

impl Mpi {
    fn graph(&self, comm: MPI_Comm) -> Result<&Graph> {
        self.shape(comm, "graph", |shape| if let Shape::Graph(graph) = shape { Some(graph) } else { None })
    }

    fn graph_neighbours(&self, comm: MPI_Comm, rank: c_int) -> Result<&[Rank]> {
        let graph = self.graph(comm)?;
        Ok(graph.neighbours(rank_below(graph.nodes(), Class::Rank, "rank", rank)?))
    }
}

fn described_graph(comm: &Comm, nnodes: c_int, index: Array<c_int>, edges: Array<c_int>) -> Result<Graph> {
    let (nodes, ranks) = (non_negative(Class::Arg, "nnodes", nnodes)?, comm.size());
    if nodes > ranks {
        return Err(invalid(
            Class::Arg,
            "nnodes",
            nodes,
            format_args!("is more than the communicator's {ranks} ranks"),
        ));
    }
    let ends = index.slice("index", nodes)?.iter().map(|&end| non_negative(Class::Arg, "index", end));
    let ends = ends.collect::<Result<Vec<_>>>()?;
    if let Some(pair) = ends.array_windows().find(|[earlier, later]| earlier > later) {
        return Err(invalid(Class::Arg, "index", pair, "descends, but must hold running totals"));
    }
    let edges = edges.slice("edges", ends.last().copied().unwrap_or(0))?;
    let edges = edges.iter().map(|&node| rank_below(nodes, Class::Arg, "edges", node)).collect::<Result<_>>()?;
    Ok(Graph { ends, edges })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Graph_create(
    comm_old: MPI_Comm,
    nnodes: c_int,
    indx: Array<c_int>,
    edges: Array<c_int>,
    _reorder: c_int,
    comm_graph: Out<MPI_Comm>,
) -> c_int {
    enter(comm_old, |mpi| {
        mpi.arrange(comm_old, comm_graph, |comm| described_graph(comm, nnodes, indx, edges).map(Shape::Graph))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Graph_map(
    comm: MPI_Comm,
    nnodes: c_int,
    indx: Array<c_int>,
    edges: Array<c_int>,
    newrank: Out<c_int>,
) -> c_int {
    enter(comm, |mpi| {
        let comm = mpi.intracomm(comm)?;
        newrank.set("newrank", mapped_rank(comm, described_graph(comm, nnodes, indx, edges)?.nodes()))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Graphdims_get(comm: MPI_Comm, nnodes: Out<c_int>, nedges: Out<c_int>) -> c_int {
    enter(comm, |mpi| {
        let graph = mpi.graph(comm)?;
        nnodes.set("nnodes", graph.nodes() as c_int).and(nedges.set("nedges", graph.edges.len() as c_int))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Graph_get(
    comm: MPI_Comm,
    maxindex: c_int,
    maxedges: c_int,
    indx: ArrayOut<c_int>,
    edges: ArrayOut<c_int>,
) -> c_int {
    enter(comm, |mpi| {
        let graph = mpi.graph(comm)?;
        fill_up_to(("maxindex", maxindex), ("index", indx), graph.ends.iter().copied())?;
        fill_up_to(("maxedges", maxedges), ("edges", edges), graph.edges.iter().map(|rank| rank.index()))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Graph_neighbors_count(comm: MPI_Comm, rank: c_int, nneighbors: Out<c_int>) -> c_int {
    enter(comm, |mpi| nneighbors.set("nneighbors", mpi.graph_neighbours(comm, rank)?.len() as c_int))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Graph_neighbors(
    comm: MPI_Comm,
    rank: c_int,
    maxneighbors: c_int,
    neighbors: ArrayOut<c_int>,
) -> c_int {
    enter(comm, |mpi| {
        let ranks = mpi.graph_neighbours(comm, rank)?.iter().map(|rank| rank.index());
        fill_up_to(("maxneighbors", maxneighbors), ("neighbors", neighbors), ranks)
    })
}
