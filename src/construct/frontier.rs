//! What it takes for the members of two groups to reach each other, if they come from several jobs.

use crate::coll;
use crate::comm::{Comm, Line};
use crate::datatype::buffer_of;
use crate::error::{Class, Error, Result};
use crate::ids::Rank;
use crate::system;
use crate::transport::Frontier;

/// A card's length, and then its bytes. A length of 0 tells of a process that could not listen.
type Envelope = [u64; 64];

impl Comm {
    /// Every rank of this new intercommunicator calls this. Only the leaders have a line.
    pub(super) async fn open_frontier(&self, leader: Rank, line: Option<&Line>) -> Result<()> {
        let everyone = self.everyone();
        if !everyone.processes().any(|process| self.engine.pml().transports.abroad.has(process)) {
            return Ok(());
        }
        let (mut ours, mut theirs): ([u64; 4], _) = (system::random(), [0; 4]);
        coll::bcast_values(self.local_side(), &mut ours, leader).await?;
        self.trade(leader, line, &mut ours, &mut theirs).await?;
        let secret = bytemuck::cast(std::array::from_fn::<u64, 4, _>(|at| ours[at] ^ theirs[at]));
        let me = everyone.rank_of(self.group().process(self.rank())).expect("this rank is a member");
        let frontier = Frontier::listen(everyone.processes().collect(), me.index(), secret);

        let mut ours =
            coll::allgather_values(self.local_side(), seal(frontier.as_ref().map_or(&[], Frontier::card))).await?;
        let mut theirs = vec![seal(&[]); self.peers().len()];
        self.trade(leader, line, ours.as_flattened_mut(), theirs.as_flattened_mut()).await?;
        let halves = if me == self.rank() { [ours, theirs] } else { [theirs, ours] };
        let cards = halves.iter().flatten().map(open).collect::<Option<_>>();
        let (frontier, cause) = (frontier?, "a process of the two groups cannot listen for the others");
        self.engine.pml().transports.open_frontier(frontier, cards.ok_or_else(|| Error::new(Class::Other, cause))?);
        // This links the two groups, so that each learns if the other dies.
        coll::inter::barrier(self).await
    }

    fn local_side(&self) -> &Self {
        self.local().expect("this is an intercommunicator")
    }

    /// The leaders swap values, and each tells its group what it got.
    async fn trade(&self, leader: Rank, line: Option<&Line>, ours: &mut [u64], theirs: &mut [u64]) -> Result<()> {
        let swapped = match line {
            Some(line) => line.swap(&self.engine, ours, theirs).await,
            None => Ok(()),
        };
        coll::bcast_values(self.local_side(), theirs, leader).await.and(swapped)
    }

    /// Returns once every message on this communicator has arrived. Each rank hears from all its peers, so each later
    /// sees them go, and can close what it kept for them.
    pub async fn part_ways(&self) -> Result<()> {
        if !self.engine.spans_jobs(&self.everyone()) {
            return if self.is_inter() { coll::inter::barrier(self).await } else { coll::barrier(self).await };
        }
        let (mut sent, mut heard) = (vec![0u8; self.peers().len()], vec![0u8; self.peers().len()]);
        let [send, recv] = [&mut sent, &mut heard].map(|bytes| coll::Blocks::Even { all: buffer_of(bytes), each: 1 });
        if self.is_inter() {
            coll::inter::alltoall(self, &send, &recv).await
        } else {
            coll::alltoall(self, Some(&send), &recv).await
        }
    }
}

fn seal(card: &[u8]) -> Envelope {
    let mut envelope: Envelope = [0; 64];
    envelope[0] = card.len() as u64;
    bytemuck::cast_slice_mut(&mut envelope[1..])[..card.len()].copy_from_slice(card);
    envelope
}

fn open([len, words @ ..]: &Envelope) -> Option<Vec<u8>> {
    bytemuck::cast_slice::<_, u8>(words).get(..*len as usize).filter(|card| !card.is_empty()).map(Vec::from)
}
