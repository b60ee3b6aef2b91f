//! Distributed graph topologies.

use super::fill_up_to;
use crate::capi::info;
use crate::capi::prelude::*;
use rmpi_core::comm::Comm;
use rmpi_core::comm::topology::{Adjacency, Edge, Link, Shape};

/// The names of the arguments that list one direction's edges: their number, ranks and weights.
type Names = [&'static str; 3];

impl Mpi {
    fn adjacency(&self, comm: MPI_Comm) -> Result<&Adjacency> {
        self.shape(comm, "distributed graph", |shape| if let Shape::Distributed(it) = shape { Some(it) } else { None })
    }
}

/// Whether an array of weights is there to be used, for a list of `len` edges.
fn has_weights(name: &str, weights: *const c_int, len: usize) -> Result<bool> {
    if weights == weights_empty() && len > 0 {
        return Err(Error::new(Class::Arg, format_args!("{name} = MPI_WEIGHTS_EMPTY cannot describe {len} edges")));
    }
    Ok(weights != unweighted())
}

/// Also tells whether they are weighted.
fn read_links(
    comm: &Comm,
    [len_name, ranks_name, weights_name]: Names,
    len: impl TryInto<usize> + std::fmt::Debug + Copy,
    ranks: Array<c_int>,
    weights: Array<c_int>,
) -> Result<(Vec<Link>, bool)> {
    let len = non_negative(Class::Arg, len_name, len)?;
    let weighted = has_weights(weights_name, weights.address(), len)?;
    let weights = weights.slice(weights_name, if weighted { len } else { 0 })?;
    let links = ranks.slice(ranks_name, len)?.iter().enumerate().map(|(at, &rank)| {
        let weight = non_negative(Class::Arg, weights_name, weights.get(at).copied().unwrap_or(1))? as u32;
        Ok(Link { rank: rank_below(comm.size(), Class::Rank, ranks_name, rank)?, weight })
    });
    Ok((links.collect::<Result<_>>()?, weighted))
}

fn write_links(
    (links, weighted): (&[Link], bool),
    [limit_name, ranks_name, weights_name]: Names,
    limit: c_int,
    ranks: ArrayOut<c_int>,
    weights: ArrayOut<c_int>,
) -> Result<()> {
    fill_up_to((limit_name, limit), (ranks_name, ranks), links.iter().map(|link| link.rank.index()))?;
    if weighted && has_weights(weights_name, weights.address(), links.len().min(limit as usize))? {
        fill_up_to((limit_name, limit), (weights_name, weights), links.iter().map(|link| link.weight as usize))?;
    }
    Ok(())
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Dist_graph_create_adjacent(
    comm_old: MPI_Comm,
    indegree: c_int,
    sources: Array<c_int>,
    sourceweights: Array<c_int>,
    outdegree: c_int,
    destinations: Array<c_int>,
    destweights: Array<c_int>,
    info: MPI_Info,
    _reorder: c_int,
    comm_dist_graph: Out<MPI_Comm>,
) -> c_int {
    enter(comm_old, |mpi| {
        let (comm, _) = (mpi.intracomm(comm_old)?, info::hints(info)?);
        let (sources, weighted_in) =
            read_links(comm, ["indegree", "sources", "sourceweights"], indegree, sources, sourceweights)?;
        let (destinations, weighted_out) =
            read_links(comm, ["outdegree", "destinations", "destweights"], outdegree, destinations, destweights)?;
        let adjacency = Adjacency { sources, destinations, weighted: weighted_in || weighted_out };
        mpi.arrange(comm_old, comm_dist_graph, |_| Ok(Shape::Distributed(adjacency)))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Dist_graph_create(
    comm_old: MPI_Comm,
    n: c_int,
    sources: Array<c_int>,
    degrees: Array<c_int>,
    destinations: Array<c_int>,
    weights: Array<c_int>,
    info: MPI_Info,
    _reorder: c_int,
    comm_dist_graph: Out<MPI_Comm>,
) -> c_int {
    enter(comm_old, |mpi| {
        let (comm, n, _) = (mpi.intracomm(comm_old)?, non_negative(Class::Arg, "n", n)?, info::hints(info)?);
        let mut origins = Vec::new();
        for (&source, &degree) in sources.slice("sources", n)?.iter().zip(degrees.slice("degrees", n)?) {
            let source = rank_below(comm.size(), Class::Rank, "sources", source)?;
            origins.extend(std::iter::repeat_n(source, non_negative(Class::Arg, "degrees", degree)?));
        }
        let (links, weighted) =
            read_links(comm, ["degrees", "destinations", "weights"], origins.len(), destinations, weights)?;
        let edges: Vec<_> = origins.into_iter().zip(links).map(|(from, to)| Edge { from, to }).collect();
        let adjacency = mpi.engine.block_on(Adjacency::gather(comm, &edges, weighted))?;
        mpi.arrange(comm_old, comm_dist_graph, |_| Ok(Shape::Distributed(adjacency)))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Dist_graph_neighbors_count(
    comm: MPI_Comm,
    indegree: Out<c_int>,
    outdegree: Out<c_int>,
    weighted: Flag,
) -> c_int {
    enter(comm, |mpi| {
        let adjacency = mpi.adjacency(comm)?;
        indegree.set("indegree", adjacency.sources.len() as c_int)?;
        outdegree.set("outdegree", adjacency.destinations.len() as c_int)?;
        weighted.set("weighted", adjacency.weighted.into())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Dist_graph_neighbors(
    comm: MPI_Comm,
    maxindegree: c_int,
    sources: ArrayOut<c_int>,
    sourceweights: ArrayOut<c_int>,
    maxoutdegree: c_int,
    destinations: ArrayOut<c_int>,
    destweights: ArrayOut<c_int>,
) -> c_int {
    enter(comm, |mpi| {
        let Adjacency { sources: inward, destinations: outward, weighted } = mpi.adjacency(comm)?;
        let names = ["maxindegree", "sources", "sourceweights"];
        write_links((inward, *weighted), names, maxindegree, sources, sourceweights)?;
        let names = ["maxoutdegree", "destinations", "destweights"];
        write_links((outward, *weighted), names, maxoutdegree, destinations, destweights)
    })
}
