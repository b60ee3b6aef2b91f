//! Collective operations. Each is written once, as a future: a blocking call polls it on the stack, and a
//! nonblocking call keeps it in its request.
//!
//! They work on packed bytes, and choose algorithms from bytes and ranks alone, so ranks that describe the same data
//! with different datatypes choose alike. An argument that is `None` means "in place", or is one this rank ignores.

mod allgather;
mod allreduce;
mod alltoall;
mod barrier;
mod bcast;
mod blocks;
mod board_reduce;
mod call;
mod fold;
mod gather;
mod hierarchy;
pub mod inter;
mod lists;
mod mismatch;
mod neighbor;
mod reduce;
mod reduce_scatter;
mod scan;
mod scratch;
mod turn;

pub use allgather::{allgather, allgather_values};
pub use allreduce::allreduce;
pub use alltoall::alltoall;
pub use barrier::{barrier, barrier_by_tree};
pub use bcast::{bcast, bcast_values};
pub use blocks::Blocks;
pub use gather::{gather, gatherv, scatter, scatterv};
pub use lists::alltoall_lists;
pub use neighbor::{neighbor_allgather, neighbor_alltoall};
pub use reduce::reduce;
pub use reduce_scatter::reduce_scatter;
pub use scan::{exscan, scan};

/// Gives `#[inline(always)]` a place to stand before an `async` block. On an `async fn` it does not reach the body, and
/// each call then copies its arguments through memory, which stalls for longer than a small collective's own work.
#[inline(always)]
fn inlined<F: Future>(block: F) -> F {
    block
}

/// What a communicator keeps between collectives.
#[derive(Default)]
pub(crate) struct State {
    /// How many have started. It numbers their messages, so several can be in progress.
    started: std::cell::Cell<u32>,
    board: turn::Queue,
    /// Worked out by the first collective that could use one.
    hierarchy: std::cell::OnceCell<Option<Box<hierarchy::Hierarchy>>>,
}
