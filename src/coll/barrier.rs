//! Barrier: one empty round at the board, or else dissemination in ⌈log₂ n⌉ steps.

use super::bcast::{Node, bcast_by_tree};
use super::call::Call;
use super::inlined;
use crate::comm::Comm;
use crate::datatype::Buffer;
use crate::diagnosis::{Operation, Signature};
use crate::error::Result;

#[inline(always)]
pub fn barrier(comm: &Comm) -> impl Future<Output = Result<()>> {
    inlined(
        #[inline(always)]
        async move {
            let call = Call::start(comm, Signature::of(Operation::Barrier));
            if let Some(hierarchy) = call.hierarchy()? {
                return Box::pin(hierarchy.barrier(&call)).await;
            }
            if let Some(mut board) = call.board(0).await? {
                return board.round().await;
            }
            barrier_by_messages(&call).await;
            call.end()
        },
    )
}

/// Up a tree and down again. That takes twice the steps, but only n - 1 pairs of ranks have to meet.
pub async fn barrier_by_tree(comm: &Comm) -> Result<()> {
    let (call, nothing) = (Call::start(comm, Signature::of(Operation::Barrier)), Buffer::empty());
    let node = Node::of(&call, 0);
    call.transfer_all(None, node.children(&call).map(|(child, _)| (Buffer::empty(), child))).await;
    if let Some(parent) = node.parent {
        call.send(&nothing, parent).await;
    }
    bcast_by_tree(&call, &nothing, 0).await;
    call.end()
}

pub(super) async fn barrier_by_messages(call: &Call<'_>) {
    let mut distance = 1;
    while distance < call.ranks {
        let (to, from) = (call.after(call.me, distance), call.before(call.me, distance));
        call.sendrecv(&Buffer::empty(), to, &Buffer::empty(), from).await;
        distance *= 2;
    }
}
