//! Reductions across hosts, in the one order of `fold.rs`.
//!
//! A host reduces the complete subtrees that it holds, and only their results cross the network. If those are
//! small, the hosts gather them all and each finishes the tree. If they are large, the subtrees' captains finish a
//! share each. In between, the data climbs the flat tree, which also leaves a host only at the top of a subtree.

use super::Hierarchy;
use crate::coll::allgather::allgather_by_messages;
use crate::coll::bcast::bcast_by_messages;
use crate::coll::blocks::Blocks;
use crate::coll::call::Call;
use crate::coll::fold::fold_subtrees;
use crate::coll::reduce::{reduce_by_messages, reduce_by_tree};
use crate::coll::reduce_scatter::{WORTHY_SHARE, reduce_subtree_shares};
use crate::coll::scratch::Scratch;
use crate::datatype::Buffer;
use crate::error::Result;
use crate::op::Reduction;

/// Moving this much takes about as long as one more crossing of the network.
const GATHERED_BYTES: usize = 32 << 10;

impl Hierarchy {
    /// Whether data of this size is best finished in shares.
    pub fn shares_out(&self, bytes: usize) -> bool {
        bytes >= WORTHY_SHARE * self.subtrees.count()
    }

    pub async fn allreduce(&self, call: &Call<'_>, send: &Buffer, recv: &Buffer, op: &Reduction) -> Result<()> {
        if self.subtrees.count() * send.len() <= GATHERED_BYTES {
            return self.allreduce_small(call, send, recv, op).await;
        }
        if !self.shares_out(send.len()) {
            reduce_by_tree(call, send, Some(recv), op, 0).await?;
            return self.bcast(call, recv, 0).await.and(call.end());
        }
        let stages = self.subtrees.stages(call);
        let partial = reduce_team(&stages.team, send, recv, op).await?;
        if let Some(captains) = &stages.captains {
            let [inputs, results] = [partial, recv].map(|all| Blocks::shares(all, op.element_bytes(), captains.ranks));
            reduce_subtree_shares(captains, Some(&self.subtrees.bounds), &inputs, &results.get(captains.me), op)
                .await?;
            allgather_by_messages(captains, &results).await?;
        }
        bcast_by_messages(&stages.team, recv, 0).await;
        stages.end()
    }

    /// For data that [`shares_out`](Self::shares_out).
    pub async fn reduce(
        &self,
        call: &Call<'_>,
        send: &Buffer,
        recv: Option<&Buffer>,
        op: &Reduction,
        root: usize,
    ) -> Result<()> {
        let (stages, count) = (self.subtrees.stages(call), self.subtrees.count());
        let scratch = Scratch::new(if stages.captains.is_some() && recv.is_none() { send.len() } else { 0 })?;
        let room = recv.cloned().unwrap_or_else(|| scratch.all());
        let partial = reduce_team(&stages.team, send, &room, op).await?;
        let shares = |all| Blocks::shares(all, op.element_bytes(), count);
        let mut finished = None;
        if let Some(captains) = &stages.captains {
            let mine = shares(&room).get(captains.me);
            reduce_subtree_shares(captains, Some(&self.subtrees.bounds), &shares(partial), &mine, op).await?;
            finished = (call.me != root).then_some((mine, root));
        }
        let results = recv.map(shares);
        let others = (0..count).filter(|&team| self.subtrees.bounds[team] != root);
        let receives = others.filter_map(|team| Some((results.as_ref()?.get(team), self.subtrees.bounds[team])));
        call.transfer_all(finished, receives).await;
        stages.end().and(call.end())
    }

    async fn allreduce_small(&self, call: &Call<'_>, send: &Buffer, recv: &Buffer, op: &Reduction) -> Result<()> {
        let (stages, subtree, bytes) = (self.hosts.stages(call), call.among(&self.subtrees.mine), send.len());
        let partial = reduce_team(&subtree, send, recv, op).await?;
        if let Some(captains) = &stages.captains {
            // The subtrees' results lie host by host, as their captains stand in the lineup.
            let firsts = &self.subtrees.bounds[..self.subtrees.count()];
            let mut places: Vec<_> = firsts.iter().map(|&rank| self.place_of(call.comm, rank)).collect();
            places.sort_unstable();
            let slot_at = |place| places.partition_point(|&other| other < place);
            let scratch = Scratch::new(firsts.len() * bytes)?;
            let slot = |index: usize| scratch.slice(index * bytes, bytes);

            let here = self.hosts.bounds[captains.me];
            slot(slot_at(here)).copy_from(partial);
            let others = slot_at(here) + 1..slot_at(here + stages.team.ranks);
            stages.team.transfer_all(None, others.map(|index| (slot(index), places[index] - here))).await;
            let sizes: Vec<_> =
                self.hosts.spans().map(|span| (slot_at(span.end) - slot_at(span.start)) * bytes).collect();
            allgather_by_messages(captains, &Blocks::in_a_row(&scratch.all(), &sizes)).await?;
            let input = |team: usize| slot(slot_at(self.place_of(call.comm, firsts[team])));
            fold_subtrees(op, &self.subtrees.bounds, &input, &slot(0));
            recv.copy_from(&slot(0));
        } else if subtree.me == 0 {
            stages.team.send(partial, 0).await;
        }
        bcast_by_messages(&stages.team, recv, 0).await;
        stages.end().and(subtree.end())
    }
}

/// Reduces a team's inputs. Returns where its captain finds the result: in `room`, or a lone rank's input.
async fn reduce_team<'a>(team: &Call<'_>, send: &'a Buffer, room: &'a Buffer, op: &Reduction) -> Result<&'a Buffer> {
    if team.ranks == 1 {
        return Ok(send);
    }
    reduce_by_messages(team, send, (team.me == 0).then_some(room), op, 0).await.map(|()| room)
}
