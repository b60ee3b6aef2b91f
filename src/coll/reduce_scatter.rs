//! Reduce-scatter: each rank receives everybody's input for its own share, and folds them.
//!
//! At the board, those are letters. Elsewhere it takes n - 1 messages for each rank, so small data on many ranks is
//! reduced at one rank and scattered instead.

use super::blocks::{Blocks, clip, pieces};
use super::board_reduce::{fits_letters, scatter_at_board};
use super::call::Call;
use super::fold::{can_fold_into, fold, fold_subtrees, whole_elements};
use super::gather::scatter_directly;
use super::reduce::reduce_by_tree;
use super::scratch::Scratch;
use crate::comm::Comm;
use crate::datatype::Buffer;
use crate::diagnosis::{Operation, Signature};
use crate::error::Result;
use crate::op::Reduction;

/// A share of this size takes longer to move and combine than its message takes to start.
pub(super) const WORTHY_SHARE: usize = 4096;
const NETWORK_WORTHY_SHARE: usize = 16 << 10;
/// The inputs that a rank holds at a time, so that they are still in its cache when it folds them.
const WORKING_SET: usize = 512 << 10;
/// Over a network, the exchange that each piece waits for costs more than the cache saves.
const NETWORK_WORKING_SET: usize = 2 << 20;
/// Up to here, a rank sends no more messages than a tree and a scatter would take in a row.
const FEW_RANKS: usize = 4;

pub(super) fn is_worth_sharing(call: &Call, bytes: usize) -> bool {
    let reaches = |share| call.ranks > 1 && bytes >= share * call.ranks;
    reaches(WORTHY_SHARE) && (reaches(NETWORK_WORTHY_SHARE) || !call.is_networked())
}

/// `lengths` counts packed bytes. In place, `recv` is the start of `send`.
pub async fn reduce_scatter(
    comm: &Comm,
    send: &Buffer,
    recv: &Buffer,
    lengths: &[usize],
    op: &Reduction,
) -> Result<()> {
    let call = Call::start(comm, Signature::of(Operation::ReduceScatter).bytes(send.len()).operator(op));
    let shares = |all: &Buffer| Blocks::in_a_row(all, lengths);
    let mine = recv.slice(0, lengths[call.me]);
    if send.is_empty() {
        return Ok(());
    } else if fits_letters(&call, op)
        && let Some(mut board) = call.board(0).await?
    {
        scatter_at_board(&call, &mut board, &shares(send), &mine, op).await?;
    } else if (2..=FEW_RANKS).contains(&call.ranks) || is_worth_sharing(&call, send.len()) {
        reduce_shares(&call, &shares(send), &mine, op).await?;
    } else {
        let result = (call.me == 0).then(|| Scratch::new(send.len())).transpose()?;
        let all = result.as_ref().map(Scratch::all);
        reduce_by_tree(&call, send, all.as_ref(), op, 0).await?;
        scatter_directly(&call, all.as_ref().map(shares).as_ref(), Some(&mine), 0).await;
    }
    call.end()
}

/// Reduces this rank's share into `result`, which may be that share of the input, or the input's start.
pub(super) async fn reduce_shares(call: &Call<'_>, inputs: &Blocks, result: &Buffer, op: &Reduction) -> Result<()> {
    reduce_subtree_shares(call, None, inputs, result, op).await
}

/// With `bounds`, each rank stands for a subtree: see [`fold_subtrees`].
pub(super) async fn reduce_subtree_shares(
    call: &Call<'_>,
    bounds: Option<&[usize]>,
    inputs: &Blocks,
    result: &Buffer,
    op: &Reduction,
) -> Result<()> {
    let longest = inputs.longest();
    let working_set = if call.is_networked() { NETWORK_WORKING_SET } else { WORKING_SET };
    let piece = whole_elements(op, (working_set / call.ranks).max(WORTHY_SHARE));
    let scratch = Scratch::new(call.ranks * piece.min(result.len()))?;
    for (start, len) in pieces(longest, piece) {
        let part = |share: &Buffer| clip(share, start, len);
        let out = part(result);
        let input = |rank: usize| scratch.slice(rank * out.len(), out.len());
        call.exchange(|to| part(&inputs.get(to)), input, None).await;
        if !out.is_empty() {
            let packed = if out.as_contiguous().is_some() { out.clone() } else { input(0) };
            let mut mine = part(&inputs.get(call.me));
            if !can_fold_into(&mine, &packed) {
                input(call.me).copy_from(&mine);
                mine = input(call.me);
            }
            let input = |rank| if rank == call.me { mine.clone() } else { input(rank) };
            match bounds {
                Some(bounds) => fold_subtrees(op, bounds, &input, &packed),
                None => fold(op, call.ranks, input, &packed),
            }
            if out.as_contiguous().is_none() {
                out.copy_from(&packed);
            }
        }
    }
    Ok(())
}
