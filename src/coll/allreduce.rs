//! Allreduce.
//!
//! Ranks with a board use `board_reduce.rs`. By messages, each rank reduces one share of large data, and all gather the
//! shares. Small data takes log₂ n exchanges, or goes up and down a tree if n is no power of two.

use super::allgather::allgather_by_messages;
use super::bcast::bcast_by_tree;
use super::blocks::Blocks;
use super::board_reduce::{at_board, fits_letters, fits_one_round, fold_all};
use super::call::Call;
use super::fold::combine;
use super::inlined;
use super::reduce::reduce_by_tree;
use super::reduce_scatter::{is_worth_sharing, reduce_shares};
use super::scratch::Scratch;
use crate::comm::Comm;
use crate::datatype::Buffer;
use crate::diagnosis::{Operation, Signature};
use crate::error::Result;
use crate::op::Reduction;
use crate::transport::shm::board::POST_BYTES;

/// In place, `send` and `recv` are the same buffer.
#[inline(always)]
pub fn allreduce(comm: &Comm, send: &Buffer, recv: &Buffer, op: &Reduction) -> impl Future<Output = Result<()>> {
    inlined(
        #[inline(always)]
        async move {
            let bytes = send.len();
            let call = Call::start(comm, Signature::of(Operation::Allreduce).bytes(bytes).operator(op));
            if bytes == 0 {
                return Ok(());
            }
            if let Some(hierarchy) = call.hierarchy()? {
                return Box::pin(hierarchy.allreduce(&call, send, recv, op)).await;
            }
            if fits_letters(&call, op)
                && let Some(mut board) = call.board(bytes.min(POST_BYTES)).await?
            {
                if bytes <= POST_BYTES && fits_one_round(&call, op, bytes) && recv.as_contiguous().is_some() {
                    return fold_all(&call, &mut board, send, recv, op).await;
                }
                return Box::pin(at_board(&call, &mut board, send, Some(recv), op, None)).await;
            }
            Box::pin(by_messages(&call, send, recv, op)).await?;
            call.end()
        },
    )
}

async fn by_messages(call: &Call<'_>, send: &Buffer, recv: &Buffer, op: &Reduction) -> Result<()> {
    if is_worth_sharing(call, send.len()) {
        let [inputs, results] = [send, recv].map(|all| Blocks::shares(all, op.element_bytes(), call.ranks));
        reduce_shares(call, &inputs, &results.get(call.me), op).await?;
        return allgather_by_messages(call, &results).await;
    }
    if !call.ranks.is_power_of_two() {
        reduce_by_tree(call, send, Some(recv), op, 0).await?;
        bcast_by_tree(call, recv, 0).await;
        return Ok(());
    }
    let scratch = Scratch::new(2 * send.len())?;
    let (ours, theirs) = (scratch.slice(0, send.len()), scratch.slice(send.len(), send.len()));
    ours.copy_from(send);
    for partner in (0..call.ranks.ilog2()).map(|level| call.me ^ 1 << level) {
        call.sendrecv(&ours, partner, &theirs, partner).await;
        if call.me < partner { combine(op, &ours, &theirs, &ours) } else { combine(op, &theirs, &ours, &ours) }
    }
    recv.copy_from(&ours);
    Ok(())
}
