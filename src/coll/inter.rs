//! Collectives on intercommunicators.
//!
//! Data that differs for each pair goes straight across. Otherwise each group runs an ordinary collective, and its
//! first rank, the leader, talks to the other group.

use super::blocks::Blocks;
use super::call::Call;
use super::scratch::Scratch;
use crate::coll;
use crate::comm::Comm;
use crate::datatype::{Buffer, buffer_of};
use crate::diagnosis::{Operation, Signature};
use crate::error::Result;
use crate::ids::Rank;
use crate::op::Reduction;
use std::rc::Rc;

const LEADER: Rank = Rank(0);

/// A rank's part in a rooted collective, with the arguments that count for it.
pub enum Role<R, M> {
    Root(R),
    /// In the root's group.
    Bystander,
    /// In the other group, from which the root has this rank.
    Member(Rank, M),
}

/// The call across, and this rank's own group.
fn start(comm: &Comm, signature: Signature) -> Result<(Call<'_>, Rc<Comm>)> {
    let local = comm.local().expect("an intercommunicator");
    // The steps of several nonblocking collectives start in no fixed order, so each needs a context of its own.
    let team = if comm.engine().current_task().is_some() { local.duplicate()? } else { local.clone() };
    Ok((Call::start(comm, signature), team))
}

/// The blocks that hold data and their remote ranks, in an order that spreads the load.
fn each_block<'a>(call: &Call, blocks: &'a Blocks) -> impl Iterator<Item = (Buffer, usize)> + use<'a> {
    let (me, peers) = (call.me, call.comm.peers().len());
    let ranks = (0..peers).map(move |distance| (me + distance) % peers);
    ranks.map(|rank| (blocks.get(rank), rank)).filter(|(block, _)| !block.is_empty())
}

fn one_block(block: &Buffer, rank: Rank) -> Option<(Buffer, usize)> {
    (!block.is_empty()).then(|| (block.clone(), rank.index()))
}

pub async fn barrier(comm: &Comm) -> Result<()> {
    let (call, team) = start(comm, Signature::of(Operation::Barrier))?;
    coll::barrier(&team).await?;
    if comm.rank() == LEADER {
        call.sendrecv(&Buffer::empty(), LEADER.index(), &Buffer::empty(), LEADER.index()).await;
    }
    coll::barrier(&team).await.and(call.end())
}

pub async fn bcast(comm: &Comm, role: &Role<Buffer, Buffer>) -> Result<()> {
    let bytes = if let Role::Root(data) | Role::Member(_, data) = role { data.len() } else { 0 };
    let (call, team) = start(comm, Signature::of(Operation::Bcast).bytes(bytes))?;
    match role {
        Role::Root(data) => call.send(data, LEADER.index()).await,
        Role::Bystander => {}
        Role::Member(root, data) => {
            if comm.rank() == LEADER {
                call.receive(data, root.index()).await;
            }
            coll::bcast(&team, data, LEADER).await?;
        }
    }
    call.end()
}

pub async fn gather(comm: &Comm, role: &Role<Blocks, Buffer>) -> Result<()> {
    let call = Call::start(comm, Signature::of(Operation::Gather));
    match role {
        Role::Root(recv) => call.transfer_all(None, each_block(&call, recv)).await,
        Role::Bystander => {}
        Role::Member(root, send) => call.transfer_all(one_block(send, *root), None).await,
    }
    call.end()
}

pub async fn scatter(comm: &Comm, role: &Role<Blocks, Buffer>) -> Result<()> {
    let call = Call::start(comm, Signature::of(Operation::Scatter));
    match role {
        Role::Root(send) => call.transfer_all(each_block(&call, send), None).await,
        Role::Bystander => {}
        Role::Member(root, recv) => call.transfer_all(None, one_block(recv, *root)).await,
    }
    call.end()
}

pub async fn alltoall(comm: &Comm, send: &Blocks, recv: &Blocks) -> Result<()> {
    let call = Call::start(comm, Signature::of(Operation::Alltoall));
    call.transfer_all(each_block(&call, send), each_block(&call, recv)).await;
    call.end()
}

pub async fn allgather(comm: &Comm, send: &Buffer, recv: &Blocks) -> Result<()> {
    let (call, team) = start(comm, Signature::of(Operation::Allgather))?;
    let receives = (comm.rank() == LEADER).then(|| each_block(&call, recv));
    call.transfer_all(one_block(send, LEADER), receives.into_iter().flatten()).await;
    if let Blocks::Even { all, .. } = recv {
        return coll::bcast(&team, all, LEADER).await.and(call.end());
    }
    let lengths: Vec<_> = (0..comm.peers().len()).map(|rank| recv.len(rank)).collect();
    let scratch = Scratch::new(lengths.iter().sum())?;
    let packed = Blocks::in_a_row(&scratch.all(), &lengths);
    if comm.rank() == LEADER {
        (0..lengths.len()).for_each(|rank| packed.get(rank).copy_from(&recv.get(rank)));
    }
    coll::bcast(&team, &scratch.all(), LEADER).await?;
    if comm.rank() != LEADER {
        (0..lengths.len()).for_each(|rank| recv.get(rank).copy_from(&packed.get(rank)));
    }
    call.end()
}

/// Every remote rank's value, in rank order.
pub async fn allgather_values<T: bytemuck::Pod>(comm: &Comm, mine: T) -> Result<Vec<T>> {
    let (mut mine, mut values) = ([mine], vec![mine; comm.peers().len()]);
    allgather(comm, &buffer_of(&mut mine), &Blocks::Even { all: buffer_of(&mut values), each: size_of::<T>() }).await?;
    Ok(values)
}

/// The group's result, which only the leader gets.
async fn reduce_locally(team: &Comm, send: &Buffer, op: &Reduction) -> Result<Option<Scratch>> {
    let result = (team.rank() == LEADER).then(|| Scratch::new(send.len())).transpose()?;
    coll::reduce(team, send, result.as_ref().map(Scratch::all).as_ref(), op, LEADER).await?;
    Ok(result)
}

pub async fn reduce(comm: &Comm, role: &Role<Buffer, (Buffer, Reduction)>) -> Result<()> {
    let bytes = if let Role::Root(data) | Role::Member(_, (data, _)) = role { data.len() } else { 0 };
    let (call, team) = start(comm, Signature::of(Operation::Reduce).bytes(bytes))?;
    match role {
        Role::Root(recv) => call.receive(recv, LEADER.index()).await,
        Role::Bystander => {}
        Role::Member(root, (send, op)) => {
            if let Some(ours) = reduce_locally(&team, send, op).await? {
                call.send(&ours.all(), root.index()).await;
            }
        }
    }
    call.end()
}

pub async fn allreduce(comm: &Comm, send: &Buffer, recv: &Buffer, op: &Reduction) -> Result<()> {
    let (call, team) = start(comm, Signature::of(Operation::Allreduce).bytes(send.len()))?;
    if let Some(ours) = reduce_locally(&team, send, op).await? {
        call.sendrecv(&ours.all(), LEADER.index(), recv, LEADER.index()).await;
    }
    coll::bcast(&team, recv, LEADER).await.and(call.end())
}

/// `lengths` are this group's shares, in packed bytes.
pub async fn reduce_scatter(
    comm: &Comm,
    send: &Buffer,
    recv: &Buffer,
    lengths: &[usize],
    op: &Reduction,
) -> Result<()> {
    let (call, team) = start(comm, Signature::of(Operation::ReduceScatter).bytes(send.len()))?;
    let Some(ours) = reduce_locally(&team, send, op).await? else {
        return coll::scatterv(&team, None, Some(recv), LEADER).await;
    };
    let theirs = Scratch::new(send.len())?;
    call.sendrecv(&ours.all(), LEADER.index(), &theirs.all(), LEADER.index()).await;
    coll::scatterv(&team, Some(&Blocks::in_a_row(&theirs.all(), lengths)), Some(recv), LEADER).await.and(call.end())
}
