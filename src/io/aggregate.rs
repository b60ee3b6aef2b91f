//! Two-phase collective access: many small pieces become a few large reads or writes.
//!
//! The file is cut into windows, which are dealt to the aggregators in turn. In a round, each aggregator serves one
//! window. The ranks tell it their stripes there, and their data moves straight between their buffers and the window.

use super::agreement::{agree, on_first_rank};
use super::coverage::Coverage;
use super::{Action, File, Region};
use crate::coll::{self, Blocks};
use crate::comm::Comm;
use crate::datatype::{Buffer, Datatype, Stripe};
use crate::error::Result;
use crate::ids::Rank;

#[derive(Clone, Copy, Debug)]
pub struct Partition {
    /// Where the first window starts. No rank has a byte before it.
    pub origin: usize,
    pub window: usize,
    pub aggregators: usize,
    pub ranks: usize,
}

impl Partition {
    /// Where the round that serves `offset` starts.
    fn round_of(self, offset: usize) -> usize {
        offset - (offset - self.origin) % (self.window * self.aggregators)
    }

    /// The rank and the start of each window in a round. Aggregators are spread evenly, and so over the hosts.
    fn windows(self, round: usize) -> impl Iterator<Item = (usize, usize)> {
        (0..self.aggregators).map(move |index| (index * self.ranks / self.aggregators, round + index * self.window))
    }
}

/// Where a rank with no bytes left would resume.
const FINISHED: usize = usize::MAX;

impl File {
    pub(super) async fn aggregate(
        &self,
        comm: &Comm,
        partition: Partition,
        action: Action,
        region: &Region,
        data: &Buffer,
    ) -> Result<usize> {
        let mut len = region.len();
        if action == Action::Read {
            let mut size = [on_first_rank(comm, || self.size()).await?.unwrap_or(0)];
            coll::bcast_values(comm, &mut size, Rank(0)).await?;
            len = region.bytes_before(size[0]);
        }
        let region = region.slice(0..len);
        let (mut workspace, mut outcome) = (agree(comm, self.take_workspace(partition.window)).await?, Ok(()));
        let (mut round, mut done) = (Some(partition.origin), 0);
        while let Some(start) = round {
            let (mut stripes, mut parts) = (vec![Vec::new(); comm.size()], vec![Buffer::empty(); comm.size()]);
            let mut my_window = None;
            for (aggregator, offset) in partition.windows(start) {
                let reached = region.bytes_before(offset + partition.window);
                parts[aggregator] = data.slice(done, reached - done);
                region.slice(done..reached).stripes(|stripe| {
                    stripes[aggregator].push(Stripe { offset: stripe.offset - offset as isize, ..stripe });
                    Ok(())
                })?;
                done = reached;
                my_window = my_window.or((aggregator == comm.rank().index()).then_some(offset));
            }
            let wanted = coll::alltoall_lists(comm, stripes).await?;
            // Rounds that no rank needs are skipped.
            let resumes_at =
                coll::allgather_values(comm, if done < len { region.offset_of(done) } else { FINISHED }).await?;
            round = resumes_at
                .into_iter()
                .filter(|&offset| offset != FINISHED)
                .min()
                .map(|offset| partition.round_of(offset));

            let (parts, offset) = (Blocks::Listed(parts), my_window.unwrap_or(0));
            let (places, used) = places_in(&mut workspace, &wanted)?;
            // After a failure this rank still takes part, since the others wait for it.
            if action == Action::Write {
                coll::alltoall(comm, Some(&parts), &places).await?;
                outcome = outcome.and_then(|()| self.write_window(offset, &workspace[..used.end], &wanted));
            } else {
                outcome = outcome.and_then(|()| self.read_window(offset + used.start, &mut workspace[used]));
                coll::alltoall(comm, Some(&places), &parts).await?;
            }
        }
        self.workspace.set(Some(workspace));
        agree(comm, outcome).await.map(|()| len)
    }

    fn write_window(&self, offset: usize, window: &[u8], stripes: &[Vec<Stripe>]) -> Result<()> {
        let mut coverage = Coverage::new(window.len());
        stripes.iter().flatten().for_each(|&stripe| coverage.add(stripe));
        coverage.ranges().try_for_each(|range| self.storage.write(offset + range.start, &window[range]))
    }

    fn read_window(&self, offset: usize, window: &mut [u8]) -> Result<()> {
        let got = self.storage.read(offset, window)?;
        // Only a file that another program has just cut short ends here.
        window[got..].fill(0);
        Ok(())
    }
}

/// Each rank's stripes as a buffer in `window`, and the part of it that they span.
fn places_in(window: &mut [u8], stripes: &[Vec<Stripe>]) -> Result<(Blocks, std::ops::Range<usize>)> {
    let layouts = stripes.iter().map(|list| (!list.is_empty()).then(|| Datatype::of_stripes(list)).transpose());
    let layouts = layouts.collect::<Result<Vec<_>>>()?;
    let start = layouts.iter().flatten().map(|layout| layout.true_lower_bound()).min().unwrap_or(0);
    let end =
        layouts.iter().flatten().map(|layout| layout.true_lower_bound() + layout.true_extent()).max().unwrap_or(0);
    assert!(start >= 0 && end as usize <= window.len(), "a stripe lies outside its window");
    let base = window.as_mut_ptr();
    // SAFETY: the layouts lie in the window, which the caller keeps as it is until their transfers end.
    let place = |layout| unsafe { Buffer::new(base, 1, layout) };
    let places = layouts.iter().map(|layout| layout.as_ref().map_or(Buffer::empty(), place)).collect();
    Ok((Blocks::Listed(places), start as usize..end as usize))
}
