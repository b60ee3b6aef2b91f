//! Broadcast.
//!
//! Small data goes down a binomial tree, and the root waits for nobody. Large data would cross the root's memory
//! log n times that way. So it is posted once at the board, or else scattered and then gathered by all.

use super::allgather::pass_around;
use super::blocks::{Blocks, pieces};
use super::call::Call;
use super::gather::scatter_directly;
use super::inlined;
use crate::comm::Comm;
use crate::datatype::{Buffer, buffer_of};
use crate::diagnosis::{Operation, Signature};
use crate::engine::Request;
use crate::error::Result;
use crate::ids::Rank;
use crate::transport::shm::board::POST_BYTES;

const LARGE: usize = 16 << 10;

#[inline(always)]
pub fn bcast(comm: &Comm, data: &Buffer, root: Rank) -> impl Future<Output = Result<()>> {
    inlined(
        #[inline(always)]
        async move {
            let call = Call::start(comm, Signature::of(Operation::Bcast).bytes(data.len()).root(root.index()));
            if data.is_empty() {
                return Ok(());
            } else if let Some(hierarchy) = call.hierarchy()? {
                return Box::pin(hierarchy.bcast(&call, data, root.index())).await;
            } else if data.len() >= LARGE && call.ranks > 2 {
                Box::pin(bcast_large(&call, data, root.index())).await?;
            } else {
                bcast_by_tree(&call, data, root.index()).await;
            }
            call.end()
        },
    )
}

pub async fn bcast_values<T: bytemuck::Pod>(comm: &Comm, values: &mut [T], root: Rank) -> Result<()> {
    bcast(comm, &buffer_of(values), root).await
}

#[inline(always)]
pub(super) fn bcast_by_tree(call: &Call<'_>, data: &Buffer, root: usize) -> impl Future<Output = ()> {
    inlined(
        #[inline(always)]
        async move {
            let node = Node::of(call, root);
            if let Some(parent) = node.parent {
                call.receive(data, parent).await;
            }
            if node.span == 1 {
                return;
            }
            let mut unfinished = Vec::new();
            for (child, _) in node.children(call) {
                unfinished.extend(Some(call.start_send(data, child)).filter(|&send| send != Request::SENT));
            }
            while let Some(send) = unfinished.pop() {
                call.wait(send).await;
            }
        },
    )
}

async fn bcast_large(call: &Call<'_>, data: &Buffer, root: usize) -> Result<()> {
    if let Some(mut board) = call.board(data.len().min(POST_BYTES)).await? {
        for (start, len) in pieces(data.len(), POST_BYTES) {
            if call.me == root {
                board.draft(len, &data.slice(start, len));
            }
            board.round().await?;
            if call.me != root {
                data.slice(start, len).copy_from(&board.read(root, len));
            }
        }
    } else {
        bcast_by_messages(call, data, root).await;
    }
    Ok(())
}

pub(super) async fn bcast_by_messages(call: &Call<'_>, data: &Buffer, root: usize) {
    if call.ranks > 2 && data.len() / call.ranks >= LARGE {
        let shares = Blocks::shares(data, 1, call.ranks);
        let mine = shares.get(call.me);
        let (send, receive) = if call.me == root { (Some(&shares), None) } else { (None, Some(&mine)) };
        scatter_directly(call, send, receive, root).await;
        // The root's buffer may be read-only, so the root only sends.
        pass_around(call, &shares, Some(root)).await;
    } else {
        bcast_by_tree(call, data, root).await;
    }
}

/// A rank's place in the binomial tree. Its subtree is itself and the next `span - 1` ranks around the circle.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub parent: Option<usize>,
    pub span: usize,
}

impl Node {
    #[inline(always)]
    pub fn of(call: &Call, root: usize) -> Self {
        match call.before(call.me, root) {
            0 => Self { parent: None, span: call.ranks },
            place => {
                let step = 1 << place.trailing_zeros();
                Self { parent: Some(call.before(call.me, step)), span: step.min(call.ranks - place) }
            }
        }
    }

    /// Each child's rank, and the range of this subtree that is the child's. The largest comes first.
    #[inline(always)]
    pub fn children<'a>(self, call: &'a Call) -> impl Iterator<Item = (usize, std::ops::Range<usize>)> + 'a {
        let steps = (0..self.span.next_power_of_two().trailing_zeros()).rev().map(|level| 1 << level);
        steps.map(move |step: usize| (call.after(call.me, step), step..self.span.min(2 * step)))
    }
}
