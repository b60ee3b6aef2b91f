//! Allreduce.
//!
//! At the board, every rank folds all the posts while those are small. Larger data takes two rounds: each rank
//! folds one share and posts the result. By messages, large data is shared out in the same way, and small data takes
//! log₂ n exchanges, or goes up and down a tree if n is no power of two.

use super::allgather::allgather_by_messages;
use super::bcast::bcast_by_tree;
use super::blocks::{Blocks, pieces, share};
use super::call::Call;
use super::fold::{combine, fold, whole_elements};
use super::inlined;
use super::reduce::reduce_by_tree;
use super::reduce_scatter::{is_worth_sharing, reduce_shares};
use super::scratch::Scratch;
use super::turn::Turn;
use crate::comm::Comm;
use crate::datatype::Buffer;
use crate::error::Result;
use crate::op::Reduction;
use crate::transport::shm::board::POST_BYTES;

/// A second round is worth it once it spares each rank the reading of this much.
const ROUND_COST: usize = 16 << 10;

/// In place, `send` and `recv` are the same buffer.
#[inline(always)]
pub fn allreduce(comm: &Comm, send: &Buffer, recv: &Buffer, op: &Reduction) -> impl Future<Output = Result<()>> {
    inlined(
        #[inline(always)]
        async move {
            let (call, bytes) = (Call::start(comm), send.len());
            if bytes == 0 {
                return Ok(());
            }
            if let Some(hierarchy) = call.hierarchy()? {
                return Box::pin(hierarchy.allreduce(&call, send, recv, op)).await;
            }
            if op.element_bytes() <= POST_BYTES
                && let Some(mut board) = call.board(bytes.min(POST_BYTES)).await?
            {
                if bytes <= POST_BYTES && fits_one_round(&call, bytes) && recv.as_contiguous().is_some() {
                    fold_all(&call, &mut board, send, recv, op).await;
                    return Ok(());
                }
                return Box::pin(at_board(&call, &mut board, send, recv, op)).await;
            }
            Box::pin(by_messages(&call, send, recv, op)).await?;
            call.end()
        },
    )
}

#[inline(always)]
fn fits_one_round(call: &Call, bytes: usize) -> bool {
    (call.ranks - 2) * bytes <= ROUND_COST
}

async fn at_board(call: &Call<'_>, board: &mut Turn<'_>, send: &Buffer, recv: &Buffer, op: &Reduction) -> Result<()> {
    let is_packed = recv.as_contiguous().is_some();
    let scratch = Scratch::new(if is_packed { 0 } else { recv.len().min(POST_BYTES) })?;
    for (start, len) in pieces(send.len(), whole_elements(op, POST_BYTES)) {
        let (mine, into) = (send.slice(start, len), recv.slice(start, len));
        let out = if is_packed { into.clone() } else { scratch.slice(0, len) };
        if fits_one_round(call, len) {
            fold_all(call, board, &mine, &out, op).await;
        } else {
            fold_shares(call, board, &mine, &out, op).await;
        }
        if !is_packed {
            into.copy_from(&out);
        }
    }
    Ok(())
}

#[inline(always)]
fn fold_all(
    call: &Call<'_>,
    board: &mut Turn<'_>,
    mine: &Buffer,
    out: &Buffer,
    op: &Reduction,
) -> impl Future<Output = ()> {
    inlined(
        #[inline(always)]
        async move {
            let len = mine.len();
            board.draft(len, 0, mine);
            board.round().await;
            // A rank's own post may have moved to a reader's cache.
            let own = mine.as_contiguous().map(|_| call.me);
            fold(op, call.ranks, |rank| if own == Some(rank) { mine.clone() } else { board.read(rank, len) }, out);
        },
    )
}

async fn fold_shares(call: &Call<'_>, board: &mut Turn<'_>, mine: &Buffer, out: &Buffer, op: &Reduction) {
    let len = mine.len();
    let place = |rank| share(len, op.element_bytes(), call.ranks, rank);
    let part = |all: &Buffer, rank| all.slice(place(rank).0, place(rank).1);
    let own = mine.as_contiguous().map(|_| call.me);
    for rank in (0..call.ranks).filter(|&rank| own != Some(rank)) {
        board.draft(len, place(rank).0, &part(mine, rank));
    }
    board.round().await;
    let result = part(out, call.me);
    if !result.is_empty() {
        let input = |rank| part(&if own == Some(rank) { mine.clone() } else { board.read(rank, len) }, call.me);
        fold(op, call.ranks, input, &result);
        board.draft(len, place(call.me).0, &result);
    }
    board.round().await;
    for rank in (1..call.ranks).map(|distance| call.after(call.me, distance)) {
        part(out, rank).copy_from(&part(&board.read(rank, len), rank));
    }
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
