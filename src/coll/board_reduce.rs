//! Reductions at the board, a piece at a time.
//!
//! Whoever wants the result folds all the posts while those are small. Larger data takes two rounds: each rank folds
//! one share and posts the result.

use super::blocks::{pieces, share};
use super::call::Call;
use super::fold::{fold, whole_elements};
use super::inlined;
use super::scratch::Scratch;
use super::turn::Turn;
use crate::datatype::Buffer;
use crate::error::Result;
use crate::op::Reduction;
use crate::transport::shm::board::POST_BYTES;

/// A second round is worth it once it spares each rank the reading of this much.
const ROUND_COST: usize = 16 << 10;

#[inline(always)]
pub fn fits_one_round(call: &Call, bytes: usize) -> bool {
    (call.ranks - 2) * bytes <= ROUND_COST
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
    let is_pipeline = root.is_some() && fits_one_round(call, POST_BYTES);
    let piece = whole_elements(op, if is_pipeline { ROUND_COST } else { POST_BYTES });
    let packed = recv.filter(|recv| recv.as_contiguous().is_some());
    let scratch = Scratch::new(if packed.is_some() { 0 } else { send.len().min(piece) })?;
    for (start, len) in pieces(send.len(), piece) {
        let mine = send.slice(start, len);
        let out = packed.map_or_else(|| scratch.slice(0, len), |recv| recv.slice(start, len));
        if !fits_one_round(call, len) {
            fold_shares(call, board, &mine, &out, op, recv.is_some()).await?;
        } else if root.is_none() {
            fold_all(call, board, &mine, &out, op).await?;
        } else {
            if recv.is_none() || mine.as_contiguous().is_none() {
                board.draft(len, 0, &mine);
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
            board.draft(mine.len(), 0, mine);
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
    let len = mine.len();
    let place = |rank| share(len, op.element_bytes(), call.ranks, rank);
    let part = |all: &Buffer, rank| all.slice(place(rank).0, place(rank).1);
    for rank in (0..call.ranks).filter(|&rank| rank != call.me || mine.as_contiguous().is_none()) {
        board.draft(len, place(rank).0, &part(mine, rank));
    }
    board.round().await?;
    let result = part(out, call.me);
    if !result.is_empty() {
        fold(op, call.ranks, |rank| part(&input(call, board, mine, rank), call.me), &result);
        board.draft(len, place(call.me).0, &result);
    }
    board.round().await?;
    for rank in (1..call.ranks).filter(|_| wants_all).map(|distance| call.after(call.me, distance)) {
        part(out, rank).copy_from(&part(&board.read(rank, len), rank));
    }
    Ok(())
}
