//! Reductions at the board, a piece at a time.
//!
//! Whoever wants the result folds all the posts while those are small. Larger data takes two rounds: each rank folds
//! one share and posts the result.

use super::blocks::{Blocks, clip, pieces, share};
use super::call::Call;
use super::fold::{can_fold_into, fold, whole_elements};
use super::inlined;
use super::scratch::Scratch;
use super::turn::Turn;
use crate::datatype::Buffer;
use crate::datatype::lines::LINE;
use crate::error::Result;
use crate::op::Reduction;
use crate::transport::shm::board::{POST_BYTES, letters_bytes, longest_letter};

/// A second round is worth it once it spares each rank the reading of this much.
const ROUND_COST: usize = 16 << 10;

/// A program's own function is seldom as quick as a copy, so each byte that it need not see counts as another saved.
#[inline(always)]
pub fn fits_one_round(call: &Call, op: &Reduction, bytes: usize) -> bool {
    (call.ranks - 2 + usize::from(op.operator().is_none())) * bytes <= ROUND_COST
}

/// Whether a letter can hold an element.
#[inline(always)]
pub fn fits_letters(call: &Call, op: &Reduction) -> bool {
    op.element_bytes().next_multiple_of(LINE) * call.ranks <= POST_BYTES
}

/// The result goes to the `root`, or else to every rank. The others have no `recv`.
pub async fn at_board(
    call: &Call<'_>,
    board: &mut Turn<'_>,
    send: &Buffer,
    recv: Option<&Buffer>,
    op: &Reduction,
    root: Option<usize>,
) -> Result<()> {
    // A root that folds alone does so while the others post the next piece.
    let is_pipeline = root.is_some() && fits_one_round(call, op, POST_BYTES);
    let piece = if is_pipeline { whole_elements(op, ROUND_COST) } else { call.ranks * longest_share(call, op) };
    let packed = recv.filter(|recv| recv.as_contiguous().is_some());
    let scratch = Scratch::new(if packed.is_some() { 0 } else { send.len().min(piece) })?;
    for (start, len) in pieces(send.len(), piece) {
        let mine = send.slice(start, len);
        let out = packed.map_or_else(|| scratch.slice(0, len), |recv| recv.slice(start, len));
        if !fits_one_round(call, op, len) {
            fold_shares(call, board, &mine, &out, op, recv.is_some()).await?;
        } else if root.is_none() {
            fold_all(call, board, &mine, &out, op).await?;
        } else {
            if recv.is_none() || mine.as_contiguous().is_none() {
                board.draft(len, &mine);
            }
            board.round().await?;
            recv.inspect(|_| fold(op, call.ranks, |rank| input(call, board, &mine, rank), &out));
        }
        if let (Some(recv), None) = (recv, packed) {
            recv.slice(start, len).copy_from(&out);
        }
    }
    Ok(())
}

/// A rank's input to this round. This rank's own post may have moved to a reader's cache, or be left out.
#[inline(always)]
fn input(call: &Call, board: &Turn, mine: &Buffer, rank: usize) -> Buffer {
    if rank == call.me && mine.as_contiguous().is_some() { mine.clone() } else { board.read(rank, mine.len()) }
}

#[inline(always)]
pub fn fold_all(
    call: &Call<'_>,
    board: &mut Turn<'_>,
    mine: &Buffer,
    out: &Buffer,
    op: &Reduction,
) -> impl Future<Output = Result<()>> {
    inlined(
        #[inline(always)]
        async move {
            board.draft(mine.len(), mine);
            board.round().await?;
            fold(
                op,
                call.ranks,
                #[inline(always)]
                |rank| input(call, board, mine, rank),
                out,
            );
            Ok(())
        },
    )
}

async fn fold_shares(
    call: &Call<'_>,
    board: &mut Turn<'_>,
    mine: &Buffer,
    out: &Buffer,
    op: &Reduction,
    wants_all: bool,
) -> Result<()> {
    let place = |rank| share(mine.len(), op.element_bytes(), call.ranks, rank);
    let part = |all: &Buffer, rank| all.slice(place(rank).0, place(rank).1);
    let (each, result) = (place(0).1, part(out, call.me));
    fold_letters(call, board, each, |rank| part(mine, rank), &result, op).await?;
    board.draft(each, &result);
    board.round().await?;
    for rank in (1..call.ranks).filter(|_| wants_all).map(|distance| call.after(call.me, distance)) {
        part(out, rank).copy_from(&board.read(rank, each).slice(0, place(rank).1));
    }
    Ok(())
}

/// Reduces this rank's share into `result`, which may be that share of the input, or the input's start.
pub async fn scatter_at_board(
    call: &Call<'_>,
    board: &mut Turn<'_>,
    shares: &Blocks,
    result: &Buffer,
    op: &Reduction,
) -> Result<()> {
    let (longest, piece) = (shares.longest(), longest_share(call, op));
    let is_packed = result.as_contiguous().is_some();
    let scratch = Scratch::new(if is_packed { 0 } else { result.len().min(piece) })?;
    for (start, len) in pieces(longest, piece) {
        let part = clip(result, start, len);
        let out = if is_packed { part.clone() } else { scratch.slice(0, part.len()) };
        fold_letters(call, board, len, |rank| clip(&shares.get(rank), start, len), &out, op).await?;
        if !is_packed {
            part.copy_from(&out);
        }
    }
    Ok(())
}

fn longest_share(call: &Call, op: &Reduction) -> usize {
    whole_elements(op, longest_letter(call.ranks))
}

/// Sends each rank its `share` of at most `each` bytes, and folds what this rank gets.
async fn fold_letters(
    call: &Call<'_>,
    board: &mut Turn<'_>,
    each: usize,
    share: impl Fn(usize) -> Buffer,
    out: &Buffer,
    op: &Reduction,
) -> Result<()> {
    board.reserve(letters_bytes(each, call.ranks))?;
    let at_hand = Some(call.me).filter(|&me| can_fold_into(&share(me), out));
    (0..call.ranks).filter(|&to| Some(to) != at_hand).for_each(|to| board.draft_letter(to, each, &share(to)));
    board.round().await?;
    if !out.is_empty() {
        let input = |from| if Some(from) == at_hand { share(from) } else { board.read_letter(from, each) };
        fold(op, call.ranks, |from| input(from).slice(0, out.len()), out);
    }
    Ok(())
}
