//! All-to-all: letters at the board if the blocks are equal. Without a board, tiny blocks take Bruck's ⌈log₂ n⌉
//! steps. Any others are a message for each pair.

use super::blocks::{Blocks, clip, pieces};
use super::call::Call;
use super::scratch::Scratch;
use crate::comm::Comm;
use crate::diagnosis::{Operation, Signature};
use crate::error::Result;
use crate::transport::shm::board::{letters_bytes, longest_letter};

/// Every round waits for the slowest rank. So the board pays only for few rounds, or for letters that dwarf the wait.
const MAX_ROUNDS: usize = 8;
const LONG_LETTER: usize = 32 << 10;
/// From this many ranks on, over half the pairs need never meet if blocks are relayed, or are left at a new board.
/// But relaying moves each block up to log₂ n times.
const MANY_RANKS: usize = 8;
const TINY_BLOCK: usize = 256;

pub async fn alltoall(comm: &Comm, send: Option<&Blocks>, recv: &Blocks) -> Result<()> {
    let signature = match recv {
        Blocks::Even { each, .. } => Signature::of(Operation::Alltoall).bytes(*each),
        Blocks::Listed(_) => Signature::of(Operation::Alltoallv),
    };
    let call = Call::start(comm, signature);
    if let (Some(Blocks::Even { each: sent, .. }), Blocks::Even { each, .. }) = (send, recv) {
        call.expect_full(*sent, *each);
    }
    let hierarchy = call.hierarchy()?;
    if let Blocks::Even { each, .. } = *recv
        && let Some(hierarchy) = hierarchy.filter(|hierarchy| hierarchy.bundles(each))
    {
        return Box::pin(hierarchy.alltoall(&call, send.unwrap_or(recv), recv, each)).await;
    }
    let for_board = match *recv {
        Blocks::Even { each: each @ 1.., .. } if suits_board(&call, each) => Some(each),
        _ => None,
    };
    if call.ranks >= MANY_RANKS && for_board.is_some_and(|each| each > TINY_BLOCK) {
        call.hasten_board();
    }
    if let Some(each) = for_board
        && let piece = each.min(longest_letter(call.ranks))
        && let Some(mut board) = call.board(letters_bytes(piece, call.ranks)).await?
    {
        let others = (1..call.ranks).map(|distance| call.after(call.me, distance));
        for (start, len) in pieces(each, piece) {
            let outgoing = |to| clip(&call.fitting(send.unwrap_or(recv).get(to), each), start, len);
            others.clone().for_each(|to| board.draft_letter(to, len, &outgoing(to)));
            let round = board.round();
            // The local copy hides the wait for the others.
            send.inspect(|_| recv.get(call.me).slice(start, len).copy_from(&outgoing(call.me)));
            round.await?;
            others.clone().for_each(|from| recv.get(from).slice(start, len).copy_from(&board.read_letter(from, len)));
        }
    } else if let Blocks::Even { each: each @ 1..=TINY_BLOCK, .. } = *recv
        && call.ranks >= MANY_RANKS
    {
        Box::pin(relay(&call, send.unwrap_or(recv), recv, each)).await?;
    } else if let Some(send) = send {
        let (data, into) = (send.get(call.me), recv.get(call.me));
        call.exchange(|to| send.get(to), |from| recv.get(from), Some((&data, &into))).await;
    } else {
        Box::pin(swap_in_pairs(&call, recv)).await?;
    }
    call.end()
}

#[inline(always)]
fn suits_board(call: &Call, each: usize) -> bool {
    let letter = longest_letter(call.ranks);
    letter >= LONG_LETTER || each <= MAX_ROUNDS * letter
}

/// Each block travels by the powers of two that make up the distance to its receiver. `send` may be `recv`.
async fn relay(call: &Call<'_>, send: &Blocks, recv: &Blocks, each: usize) -> Result<()> {
    let scratch = Scratch::new(2 * call.ranks * each)?;
    let cells = |first: usize, count: usize| scratch.slice(first * each, count * each);
    (0..call.ranks).for_each(|distance| call.copy(&send.get(call.after(call.me, distance)), &cells(distance, 1)));
    for step in (0..call.ranks.next_power_of_two().ilog2()).map(|level| 1 << level) {
        let moving = (step..call.ranks).filter(|distance| distance & step != 0);
        let count = moving.clone().count();
        let (outgoing, incoming) = (call.ranks, call.ranks + count);
        moving.clone().zip(outgoing..).for_each(|(distance, cell)| cells(cell, 1).copy_from(&cells(distance, 1)));
        let (to, from) = (call.after(call.me, step), call.before(call.me, step));
        call.sendrecv(&cells(outgoing, count), to, &cells(incoming, count), from).await;
        moving.zip(incoming..).for_each(|(distance, cell)| cells(distance, 1).copy_from(&cells(cell, 1)));
    }
    (0..call.ranks).for_each(|distance| recv.get(call.before(call.me, distance)).copy_from(&cells(distance, 1)));
    Ok(())
}

/// In place, with room for one block. In step s, ranks whose sum is s swap.
async fn swap_in_pairs(call: &Call<'_>, blocks: &Blocks) -> Result<()> {
    let scratch = Scratch::new(blocks.longest())?;
    for partner in (0..call.ranks).map(|step| call.before(step, call.me)) {
        let block = blocks.get(partner);
        if partner != call.me && !block.is_empty() {
            let copy = scratch.slice(0, block.len());
            copy.copy_from(&block);
            call.sendrecv(&copy, partner, &block, partner).await;
        }
    }
    Ok(())
}
