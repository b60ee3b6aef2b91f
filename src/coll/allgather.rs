//! Allgather.
//!
//! At the board, each rank posts its block once and reads the others. By messages, small data takes Bruck's
//! ⌈log₂ n⌉ steps, and large data goes around a ring, which needs no extra memory and only two connections.

use super::blocks::{Blocks, clip, pieces};
use super::call::Call;
use super::scratch::Scratch;
use crate::comm::Comm;
use crate::datatype::{Buffer, buffer_of};
use crate::diagnosis::{Operation, Signature};
use crate::engine::Request;
use crate::error::Result;
use crate::transport::shm::board::POST_BYTES;

/// Above this average block size, the ring's n steps matter less than Bruck's extra copy.
pub(super) const LARGE_BLOCK: usize = 4096;

pub async fn allgather(comm: &Comm, send: Option<&Buffer>, recv: &Blocks) -> Result<()> {
    let longest = recv.longest();
    let signature = match recv {
        Blocks::Even { each, .. } => Signature::of(Operation::Allgather).bytes(send.map_or(*each, Buffer::len)),
        Blocks::Listed(blocks) => Signature::of(Operation::Allgatherv).bytes(blocks.iter().map(Buffer::len).sum()),
    };
    let call = Call::start(comm, signature);
    let place = recv.get(call.me);
    if let (Some(send), Blocks::Even { each, .. }) = (send, recv) {
        call.expect_full(send.len(), *each);
    }
    let keep_mine = || send.map(|send| call.copy(send, &place));
    if let Some(hierarchy) = call.hierarchy()? {
        keep_mine();
        return Box::pin(hierarchy.allgather(&call, recv)).await.and(call.end());
    }
    let Some(mut board) = call.board(longest.min(POST_BYTES)).await? else {
        keep_mine();
        Box::pin(allgather_by_messages(&call, recv)).await?;
        return call.end();
    };
    let mine = send.unwrap_or(&place);
    for (start, len) in pieces(longest, POST_BYTES) {
        board.draft(len, &clip(mine, start, len));
        let round = board.round();
        // The local copy hides the wait for the others.
        if start == 0 {
            keep_mine();
        }
        round.await?;
        for from in (1..call.ranks).map(|distance| call.after(call.me, distance)) {
            let into = clip(&recv.get(from), start, len);
            into.copy_from(&board.read(from, len).slice(0, into.len()));
        }
    }
    call.end()
}

/// Every rank's value, in rank order.
pub async fn allgather_values<T: bytemuck::Pod>(comm: &Comm, mine: T) -> Result<Vec<T>> {
    let mut values = vec![mine; comm.size()];
    allgather(comm, None, &Blocks::Even { all: buffer_of(&mut values), each: size_of::<T>() }).await?;
    Ok(values)
}

/// Each rank has its own block in place.
pub(super) async fn allgather_by_messages(call: &Call<'_>, blocks: &Blocks) -> Result<()> {
    let total: usize = (0..call.ranks).map(|rank| blocks.len(rank)).sum();
    if call.ranks <= 3 || total / call.ranks >= LARGE_BLOCK {
        pass_around(call, blocks, None).await;
        return Ok(());
    }
    // The scratch holds the blocks from this rank's on, around the circle, and each step doubles the filled part.
    let scratch = Scratch::new(total)?;
    let mut starts = vec![0; call.ranks + 1];
    for place in 0..call.ranks {
        starts[place + 1] = starts[place] + blocks.len(call.after(call.me, place));
    }
    let part = |first: usize, count: usize| scratch.slice(starts[first], starts[first + count] - starts[first]);
    part(0, 1).copy_from(&blocks.get(call.me));
    let mut filled = 1;
    while filled < call.ranks {
        let count = filled.min(call.ranks - filled);
        call.sendrecv(&part(0, count), call.before(call.me, filled), &part(filled, count), call.after(call.me, filled))
            .await;
        filled += count;
    }
    (1..call.ranks).for_each(|place| blocks.get(call.after(call.me, place)).copy_from(&part(place, 1)));
    Ok(())
}

/// The ring. Nothing is sent to the `source`, which has all the blocks already.
pub(super) async fn pass_around(call: &Call<'_>, blocks: &Blocks, source: Option<usize>) {
    let (next, previous) = (call.after(call.me, 1), call.before(call.me, 1));
    for step in 0..call.ranks - 1 {
        let (data, into) = (blocks.get(call.before(call.me, step)), blocks.get(call.before(previous, step)));
        let send = if source == Some(next) { Request::SENT } else { call.start_send(&data, next) };
        if source != Some(call.me) {
            call.receive(&into, previous).await;
        }
        call.wait(send).await;
    }
}
