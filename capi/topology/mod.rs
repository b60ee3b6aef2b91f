//! Process topologies.

mod cartesian;
mod distributed;
mod graph;

use crate::capi::prelude::*;
use rmpi_core::comm::Comm;
use rmpi_core::comm::topology::{Shape, Topology};

impl Mpi {
    #[inline]
    pub fn topology(&self, comm: MPI_Comm) -> Result<&Topology> {
        Ok(self.comm(comm)?.topology().ok_or_else(|| invalid(Class::Topology, "comm", comm, "has no topology"))?)
    }

    /// The communicator's topology, if `pick` accepts it.
    fn shape<T>(&self, comm: MPI_Comm, kind: &str, pick: impl FnOnce(&Shape) -> Option<&T>) -> Result<&T> {
        let found = self.comm(comm)?.topology().and_then(|topology| pick(&topology.shape));
        found.ok_or_else(|| invalid(Class::Topology, "comm", comm, format_args!("has no {kind} topology")))
    }

    fn arrange(
        &self,
        comm: MPI_Comm,
        newcomm: Out<MPI_Comm>,
        shape: impl FnOnce(&Comm) -> Result<Shape>,
    ) -> Result<()> {
        self.derive_comm(comm, newcomm, |parent| parent.arrange(shape(self.intracomm(comm)?)?))
    }
}

/// The rank that this process would have in a topology of that many places.
fn mapped_rank(comm: &Comm, places: usize) -> c_int {
    if_it_fits(Some(comm.rank().index()).filter(|&rank| rank < places))
}

/// Writes as many values as the program has room for.
fn fill_up_to(
    (limit_name, limit): (&str, c_int),
    (name, array): (&str, ArrayOut<c_int>),
    values: impl ExactSizeIterator<Item = usize>,
) -> Result<()> {
    array.fill(name, values.take(non_negative(Class::Arg, limit_name, limit)?).map(|value| value as c_int))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Topo_test(comm: MPI_Comm, status: Out<c_int>) -> c_int {
    enter(comm, |mpi| {
        let kind = mpi.comm(comm)?.topology().map_or(MPI_UNDEFINED, |topology| match topology.shape {
            Shape::Cartesian(_) => MPI_CART,
            Shape::Graph(_) => MPI_GRAPH,
            Shape::Distributed(_) => MPI_DIST_GRAPH,
        });
        status.set("status", kind)
    })
}
