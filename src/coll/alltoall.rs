//! All-to-all: one round at the board if the blocks are equal and fit, and otherwise a message for each pair.

use super::blocks::Blocks;
use super::call::Call;
use super::scratch::Scratch;
use crate::comm::Comm;
use crate::diagnosis::{Operation, Signature};
use crate::error::Result;
use crate::transport::shm::board::POST_BYTES;

pub async fn alltoall(comm: &Comm, send: Option<&Blocks>, recv: &Blocks) -> Result<()> {
    let signature = match recv {
        Blocks::Even { each, .. } => Signature::of(Operation::Alltoall).bytes(*each),
        Blocks::Listed(_) => Signature::of(Operation::Alltoallv),
    };
    let call = Call::start(comm, signature);
    let keep_mine = || send.map(|send| call.copy(&send.get(call.me), &recv.get(call.me)));
    let hierarchy = call.hierarchy()?;
    if let Blocks::Even { each, .. } = *recv
        && let Some(hierarchy) = hierarchy.filter(|hierarchy| hierarchy.bundles(each))
    {
        return Box::pin(hierarchy.alltoall(&call, send.unwrap_or(recv), recv, each)).await;
    }
    if let Blocks::Even { each, .. } = *recv
        && let len @ 1..=POST_BYTES = each * call.ranks
        && let Some(mut board) = call.board(len).await?
    {
        let others = (1..call.ranks).map(|distance| call.after(call.me, distance));
        for to in others.clone() {
            board.draft(len, to * each, &call.fitting(send.unwrap_or(recv).get(to), each));
        }
        let round = board.round();
        keep_mine();
        round.await?;
        others.for_each(|from| recv.get(from).copy_from(&board.read(from, len).slice(call.me * each, each)));
    } else if let Some(send) = send {
        keep_mine();
        Box::pin(call.exchange(|to| send.get(to), |from| recv.get(from))).await;
    } else {
        Box::pin(swap_in_pairs(&call, recv)).await?;
    }
    call.end()
}

/// In place, with room for one block. In step s, ranks whose sum is s swap.
async fn swap_in_pairs(call: &Call<'_>, blocks: &Blocks) -> Result<()> {
    let scratch = Scratch::new((0..call.ranks).map(|rank| blocks.len(rank)).max().unwrap_or(0))?;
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
