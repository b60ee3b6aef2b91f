//! Neighbourhood collectives: one message along each edge, all in flight at once.

use super::blocks::Blocks;
use super::call::Call;
use crate::comm::Comm;
use crate::datatype::Buffer;
use crate::diagnosis::{Operation, Signature};
use crate::error::Result;

pub async fn neighbor_allgather(comm: &Comm, send: &Buffer, recv: &Blocks) -> Result<()> {
    along_edges(comm, Operation::NeighborAllgather, |_| send.clone(), recv).await
}

pub async fn neighbor_alltoall(comm: &Comm, send: &Blocks, recv: &Blocks) -> Result<()> {
    along_edges(comm, Operation::NeighborAlltoall, |block| send.get(block), recv).await
}

#[inline(always)]
async fn along_edges(comm: &Comm, operation: Operation, send: impl Fn(usize) -> Buffer, recv: &Blocks) -> Result<()> {
    let (call, topology) =
        (Call::start(comm, Signature::of(operation)), comm.topology().expect("the caller has checked"));
    let sends = topology.destinations.routes.iter().map(|&(block, to)| (send(block), to.index()));
    let receives = topology.sources.routes.iter().map(|&(block, from)| (recv.get(block), from.index()));
    call.transfer_all(sends, receives).await;
    call.end()
}
