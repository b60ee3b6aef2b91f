//! Gather and scatter.
//!
//! The root talks to each rank directly, which copies every block once. With many ranks and small, equal blocks,
//! a binomial tree spares the root all but log n messages.

use super::bcast::Node;
use super::blocks::Blocks;
use super::call::Call;
use super::scratch::Scratch;
use crate::comm::Comm;
use crate::datatype::Buffer;
use crate::diagnosis::{Operation, Signature};
use crate::error::Result;
use crate::ids::Rank;

const MANY_RANKS: usize = 16;
const SMALL_BLOCK: usize = 1024;

fn block_bytes(at_root: Option<&Blocks>, mine: Option<&Buffer>) -> usize {
    at_root.map_or_else(|| mine.map_or(0, Buffer::len), |blocks| blocks.len(0))
}

fn suits_tree(call: &Call, each: usize) -> bool {
    call.ranks >= MANY_RANKS && (1..=SMALL_BLOCK).contains(&each)
}

pub async fn gather(comm: &Comm, send: Option<&Buffer>, recv: Option<&Blocks>, root: Rank) -> Result<()> {
    let each = block_bytes(recv, send);
    let call = Call::start(comm, Signature::of(Operation::Gather).bytes(each).root(root.index()));
    if !suits_tree(&call, each) {
        gather_directly(&call, send, recv, root.index()).await;
        return call.end();
    }
    let node = Node::of(&call, root.index());
    let subtree = Scratch::new(node.span * each)?;
    let part = |range: std::ops::Range<usize>| subtree.slice(range.start * each, range.len() * each);
    let receives: Vec<_> = node.children(&call).map(|(child, range)| call.start_receive(&part(range), child)).collect();
    send.inspect(|send| call.copy(send, &recv.map_or_else(|| part(0..1), |recv| recv.get(call.me))));
    for receive in receives {
        call.wait(receive).await;
    }
    if let Some(parent) = node.parent {
        call.send(&subtree.all(), parent).await;
    } else if let Some(recv) = recv {
        (1..call.ranks).for_each(|place| recv.get(call.after(call.me, place)).copy_from(&part(place..place + 1)));
    }
    call.end()
}

pub async fn scatter(comm: &Comm, send: Option<&Blocks>, recv: Option<&Buffer>, root: Rank) -> Result<()> {
    let each = block_bytes(send, recv);
    let call = Call::start(comm, Signature::of(Operation::Scatter).bytes(each).root(root.index()));
    if !suits_tree(&call, each) {
        scatter_directly(&call, send, recv, root.index()).await;
        return call.end();
    }
    let node = Node::of(&call, root.index());
    let subtree = Scratch::new(node.span * each)?;
    let part = |range: std::ops::Range<usize>| subtree.slice(range.start * each, range.len() * each);
    if let Some(parent) = node.parent {
        call.receive(&subtree.all(), parent).await;
    } else if let Some(send) = send {
        (0..call.ranks).for_each(|place| part(place..place + 1).copy_from(&send.get(call.after(call.me, place))));
    }
    let sends: Vec<_> = node.children(&call).map(|(child, range)| call.start_send(&part(range), child)).collect();
    recv.inspect(|recv| call.copy(&part(0..1), recv));
    for send in sends {
        call.wait(send).await;
    }
    call.end()
}

pub async fn gatherv(comm: &Comm, send: Option<&Buffer>, recv: Option<&Blocks>, root: Rank) -> Result<()> {
    let call = Call::start(comm, Signature::of(Operation::Gatherv).root(root.index()));
    gather_directly(&call, send, recv, root.index()).await;
    call.end()
}

pub async fn scatterv(comm: &Comm, send: Option<&Blocks>, recv: Option<&Buffer>, root: Rank) -> Result<()> {
    let call = Call::start(comm, Signature::of(Operation::Scatterv).root(root.index()));
    scatter_directly(&call, send, recv, root.index()).await;
    call.end()
}

pub(super) async fn gather_directly(call: &Call<'_>, send: Option<&Buffer>, recv: Option<&Blocks>, root: usize) {
    match (send, recv) {
        (_, Some(recv)) => {
            call.exchange(|_| Buffer::empty(), |from| recv.get(from), send.zip(Some(&recv.get(root)))).await
        }
        (Some(send), None) if !send.is_empty() => call.send(send, root).await,
        _ => {}
    }
}

pub(super) async fn scatter_directly(call: &Call<'_>, send: Option<&Blocks>, recv: Option<&Buffer>, root: usize) {
    match (send, recv) {
        (Some(send), _) => call.exchange(|to| send.get(to), |_| Buffer::empty(), Some(&send.get(root)).zip(recv)).await,
        (None, Some(recv)) if !recv.is_empty() => call.receive(recv, root).await,
        _ => {}
    }
}
