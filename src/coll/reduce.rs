//! Reduce.
//!
//! Small data climbs the tree of `fold.rs` in ⌈log₂ n⌉ steps. Large data goes to the board. Without one it
//! is shared out, so that all ranks compute and none receives more than the data's size; the root gathers the shares.

use super::blocks::Blocks;
use super::board_reduce::{at_board, fits_letters};
use super::call::Call;
use super::fold::combine;
use super::gather::gather_directly;
use super::inlined;
use super::reduce_scatter::{is_worth_sharing, reduce_shares};
use super::scratch::Scratch;
use crate::comm::Comm;
use crate::datatype::Buffer;
use crate::diagnosis::{Operation, Signature};
use crate::error::Result;
use crate::ids::Rank;
use crate::op::Reduction;
use crate::transport::shm::board::POST_BYTES;

/// In place, `send` and `recv` are the same buffer.
#[inline(always)]
pub fn reduce(
    comm: &Comm,
    send: &Buffer,
    recv: Option<&Buffer>,
    op: &Reduction,
    root: Rank,
) -> impl Future<Output = Result<()>> {
    inlined(
        #[inline(always)]
        async move {
            let root = root.index();
            let call = Call::start(comm, Signature::of(Operation::Reduce).bytes(send.len()).operator(op).root(root));
            if let Some(hierarchy) = call.hierarchy()?.filter(|hierarchy| hierarchy.shares_out(send.len())) {
                return Box::pin(hierarchy.reduce(&call, send, recv, op, root)).await;
            }
            if is_worth_sharing(&call, send.len())
                && fits_letters(&call, op)
                && let Some(mut board) = call.board(send.len().min(POST_BYTES)).await?
            {
                return Box::pin(at_board(&call, &mut board, send, recv, op, Some(root))).await;
            }
            reduce_by_messages(&call, send, recv, op, root).await?;
            call.end()
        },
    )
}

#[inline(always)]
pub(super) fn reduce_by_messages(
    call: &Call<'_>,
    send: &Buffer,
    recv: Option<&Buffer>,
    op: &Reduction,
    root: usize,
) -> impl Future<Output = Result<()>> {
    inlined(
        #[inline(always)]
        async move {
            if is_worth_sharing(call, send.len()) {
                let shares = |all| Blocks::shares(all, op.element_bytes(), call.ranks);
                let (inputs, results) = (shares(send), recv.map(shares));
                let scratch = Scratch::new(if recv.is_some() { 0 } else { inputs.len(call.me) })?;
                let mine = results.as_ref().map_or_else(|| scratch.all(), |results| results.get(root));
                Box::pin(reduce_shares(call, &inputs, &mine, op)).await?;
                Box::pin(gather_directly(call, recv.is_none().then_some(&mine), results.as_ref(), root)).await;
            } else if !send.is_empty() {
                reduce_by_tree(call, send, recv, op, root).await?;
            }
            Ok(())
        },
    )
}

/// A range's partial result lives at the root if that is in the range, and otherwise at its lowest rank.
pub(super) async fn reduce_by_tree(
    call: &Call<'_>,
    send: &Buffer,
    recv: Option<&Buffer>,
    op: &Reduction,
    root: usize,
) -> Result<()> {
    let keeper = |start: usize, len: usize| if (start..start + len).contains(&root) { root } else { start };
    let is_leaf = call.ranks == 1 || keeper(call.me & !1, 2) != call.me;
    let room = if is_leaf { 0 } else { send.len() };
    let scratch = Scratch::new(2 * room)?;
    let (mut partial, result, theirs) = (send, &scratch.slice(0, room), &scratch.slice(room, room));
    for half in (0..call.ranks.next_power_of_two().ilog2()).map(|level| 1 << level) {
        let lower = call.me & !(2 * half - 1);
        let upper = lower + half;
        if upper >= call.ranks {
            continue;
        }
        if keeper(lower, 2 * half) != call.me {
            call.send(partial, keeper(lower, 2 * half)).await;
            return Ok(());
        }
        if partial.as_contiguous().is_none() {
            result.copy_from(partial);
            partial = result;
        }
        let is_lower = call.me < upper;
        call.receive(theirs, keeper(if is_lower { upper } else { lower }, half)).await;
        if is_lower {
            combine(op, partial, theirs, result)
        } else {
            combine(op, theirs, partial, result)
        }
        partial = result;
    }
    recv.inspect(|recv| recv.copy_from(partial));
    Ok(())
}
