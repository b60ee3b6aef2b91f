//! Barrier, broadcast, allgather and all-to-all across hosts.

use super::{Hierarchy, Stages};
use crate::coll::allgather::{LARGE_BLOCK, allgather_by_messages, pass_around};
use crate::coll::barrier::barrier_by_messages;
use crate::coll::bcast::{Node, bcast_by_messages, bcast_by_tree};
use crate::coll::blocks::Blocks;
use crate::coll::call::Call;
use crate::coll::gather::{gather_directly, scatter_directly};
use crate::coll::scratch::Scratch;
use crate::datatype::Buffer;
use crate::error::Result;

/// All-to-all blocks go through the captains if each is this small, and a host's together are this few bytes.
const SMALL_BLOCK: usize = 1024;
const HOST_BYTES: usize = 16 << 20;

impl Hierarchy {
    pub async fn barrier(&self, call: &Call<'_>) -> Result<()> {
        let (stages, nothing) = (self.hosts.stages(call), Buffer::empty());
        let (Stages { team, captains }, node) = (&stages, Node::of(&stages.team, 0));
        for (child, _) in node.children(team) {
            team.receive(&nothing, child).await;
        }
        match (captains, node.parent) {
            (Some(captains), _) => barrier_by_messages(captains).await,
            (None, parent) => team.send(&nothing, parent.expect("only a captain has no parent")).await,
        }
        bcast_by_tree(team, &nothing, 0).await;
        stages.end()
    }

    pub async fn bcast(&self, call: &Call<'_>, data: &Buffer, root: usize) -> Result<()> {
        let (stages, place) = (self.hosts.stages(call), self.place_of(call.comm, root));
        let source = self.hosts.team_at(place);
        let is_at_source = self.hosts.team_at(self.lineup.rank().index()) == source;
        let local_root = if is_at_source { place - self.hosts.bounds[source] } else { 0 };
        // The network goes first, unless the captain has yet to get the data.
        if local_root != 0 {
            bcast_by_messages(&stages.team, data, local_root).await;
        }
        if let Some(captains) = &stages.captains {
            bcast_by_messages(captains, data, source).await;
        }
        if local_root == 0 {
            bcast_by_messages(&stages.team, data, 0).await;
        }
        stages.end()
    }

    /// Each rank has its own block in place. Large blocks go around a ring that enters each host once.
    pub async fn allgather(&self, call: &Call<'_>, blocks: &Blocks) -> Result<()> {
        let in_line: Vec<_> = self.ranks_in_line(call.comm).map(|rank| blocks.get(rank)).collect();
        let lengths: Vec<_> = in_line.iter().map(Buffer::len).collect();
        let total = lengths.iter().sum();
        if total / call.ranks >= LARGE_BLOCK {
            let ring = call.among(&self.lineup);
            pass_around(&ring, &Blocks::Listed(in_line), None).await;
            return ring.end();
        }
        let (stages, scratch) = (self.hosts.stages(call), Scratch::new(total)?);
        let mine = blocks.get(call.me);
        if let Some(captains) = &stages.captains {
            let totals: Vec<_> = self.hosts.spans().map(|span| lengths[span].iter().sum()).collect();
            let hosts = Blocks::in_a_row(&scratch.all(), &totals);
            let first = self.hosts.bounds[captains.me];
            let members = Blocks::in_a_row(&hosts.get(captains.me), &lengths[first..][..stages.team.ranks]);
            gather_directly(&stages.team, Some(&mine), Some(&members), 0).await;
            allgather_by_messages(captains, &hosts).await?;
        } else {
            gather_directly(&stages.team, Some(&mine), None, 0).await;
        }
        bcast_by_messages(&stages.team, &scratch.all(), 0).await;
        let packed = Blocks::in_a_row(&scratch.all(), &lengths);
        in_line.iter().enumerate().for_each(|(place, block)| block.copy_from(&packed.get(place)));
        stages.end()
    }

    /// Whether [`alltoall`](Self::alltoall) suits blocks of this size.
    pub fn bundles(&self, each: usize) -> bool {
        let largest = self.hosts.spans().map(|span| span.len()).max().unwrap_or(0);
        (1..=SMALL_BLOCK).contains(&each) && largest * self.lineup.size() * each <= HOST_BYTES
    }

    /// One message for each pair of hosts, in place of one for each pair of ranks. `send` may be `recv`.
    pub async fn alltoall(&self, call: &Call<'_>, send: &Blocks, recv: &Blocks, each: usize) -> Result<()> {
        let (stages, row_bytes) = (self.hosts.stages(call), call.ranks * each);
        let (team, scratch) = (&stages.team, Scratch::new(row_bytes)?);
        let (row, cell) = (scratch.all(), |place: usize| scratch.slice(place * each, each));
        self.ranks_in_line(call.comm).enumerate().for_each(|(place, rank)| call.copy(&send.get(rank), &cell(place)));
        if let Some(captains) = &stages.captains {
            let table_bytes = team.ranks * row_bytes;
            let scratch = Scratch::new(2 * table_bytes)?;
            let [first, second] = [0, table_bytes].map(|start| scratch.slice(start, table_bytes));
            // A bundle holds the blocks between two hosts' members, by sender and then by receiver.
            let sizes: Vec<_> = self.hosts.spans().map(|span| span.len() * team.ranks * each).collect();
            let [incoming, outgoing] = [&first, &second].map(|table| Blocks::in_a_row(table, &sizes));
            let [rows_out, rows_in] = [&first, &second].map(|all| Blocks::Even { all: all.clone(), each: row_bytes });

            gather_directly(team, Some(&row), Some(&rows_out), 0).await;
            for (host, span) in self.hosts.spans().enumerate() {
                for (member, len) in (0..team.ranks).map(|member| (member, span.len() * each)) {
                    outgoing
                        .get(host)
                        .slice(member * len, len)
                        .copy_from(&rows_out.get(member).slice(span.start * each, len));
                }
            }
            incoming.get(captains.me).copy_from(&outgoing.get(captains.me));
            captains.exchange(|to| outgoing.get(to), |from| incoming.get(from), None).await;
            for (sender, member) in (0..call.ranks).flat_map(|sender| (0..team.ranks).map(move |to| (sender, to))) {
                let block = first.slice((sender * team.ranks + member) * each, each);
                second.slice(member * row_bytes + sender * each, each).copy_from(&block);
            }
            scatter_directly(team, Some(&rows_in), Some(&row), 0).await;
        } else {
            gather_directly(team, Some(&row), None, 0).await;
            scatter_directly(team, None, Some(&row), 0).await;
        }
        self.ranks_in_line(call.comm).enumerate().for_each(|(place, rank)| recv.get(rank).copy_from(&cell(place)));
        stages.end().and(call.end())
    }
}
