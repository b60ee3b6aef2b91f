//! Hints, and the choice that they steer: whether and how a collective access aggregates.

use super::Action;
use super::aggregate::Partition;
use super::view::Demand;
use crate::coll;
use crate::comm::Comm;
use crate::error::Result;
use crate::ids::Rank;
use crate::info::Info;

/// Below this, another aggregator costs more than it saves.
const SMALLEST_WINDOW: usize = 64 << 10;
const LARGEST_WINDOW: usize = 1 << 30;
/// A round has about this many collectives, each step of which costs as much as a small read or write.
const COLLECTIVES_PER_ROUND: usize = 8;

/// The same on all ranks.
#[derive(Clone, Copy)]
pub struct Hints {
    ranks: usize,
    aggregators: usize,
    window: usize,
    /// `None` leaves it to each access.
    aggregates: Option<bool>,
    /// A run of this length is worth a system call of its own.
    long_run: usize,
    on_one_host: bool,
}

fn text<'a>(info: &'a Info, key: &str) -> Option<&'a str> {
    Some(str::from_utf8(info.get(key)?).ok()?.trim())
}

/// Of a file that is created, before the umask.
pub fn permissions(info: &Info) -> u32 {
    text(info, "file_perm").and_then(|text| u32::from_str_radix(text, 8).ok()).map_or(0o666, |bits| bits & 0o777)
}

impl Hints {
    /// One host's ranks share a page cache, where windows should fit the processor's. Several share file servers.
    pub async fn for_ranks_of(comm: &Comm) -> Result<Self> {
        let ranks = comm.size();
        let on_one_host = comm.split_by_host(true, 0).await?.is_some_and(|host| host.size() == ranks);
        let (window, long_run) = if on_one_host { (512 << 10, 16 << 10) } else { (4 << 20, 1 << 20) };
        Ok(Self { ranks, aggregators: ranks.min(8).max(ranks / 16), window, aggregates: None, long_run, on_one_host })
    }

    /// The first rank's hints count. One that makes no sense is ignored, as the standard says.
    pub async fn amended(self, comm: &Comm, info: &Info) -> Result<Self> {
        let number = |key| text(info, key).and_then(|text| text.parse().ok()).filter(|&number: &usize| number > 0);
        let switch = |text: &str| text.to_ascii_lowercase().parse().ok();
        let mut chosen = [
            number("cb_nodes").map_or(self.aggregators, |nodes| nodes.min(self.ranks)),
            number("cb_buffer_size").map_or(self.window, |size| size.min(LARGEST_WINDOW)),
            text(info, "collective_buffering").and_then(switch).or(self.aggregates).map_or(2, usize::from),
        ];
        coll::bcast_values(comm, &mut chosen, Rank(0)).await?;
        let [aggregators, window, aggregates] = chosen;
        Ok(Self { aggregators, window, aggregates: (aggregates < 2).then_some(aggregates == 1), ..self })
    }

    pub fn describe(self) -> Info {
        let mut info = Info::default();
        info.set("cb_nodes", self.aggregators.to_string());
        info.set("cb_buffer_size", self.window.to_string());
        if let Some(aggregates) = self.aggregates {
            info.set("collective_buffering", aggregates.to_string());
        }
        info
    }

    /// Views without gaps give a run for each rank, which may be too few to pay for a round whatever their sizes.
    pub fn may_aggregate(self, has_gaps: bool) -> bool {
        self.aggregates.unwrap_or(has_gaps || self.ranks >= self.runs_per_round())
    }

    fn runs_per_round(self) -> usize {
        COLLECTIVES_PER_ROUND * self.ranks.max(2).ilog2() as usize
    }

    /// `None` if each rank does better alone.
    pub fn partition(self, action: Action, demands: &[Demand]) -> Option<Partition> {
        let demands = || demands.iter().filter(|demand| demand.bytes > 0);
        let (start, end) = (demands().map(|demand| demand.start).min()?, demands().map(|demand| demand.end).max()?);
        if demands().any(|demand| demand.runs == 0) {
            return None;
        }
        let sum = |part: fn(&Demand) -> usize| demands().map(part).fold(0, usize::saturating_add);
        let (bytes, runs, spans) = (sum(|one| one.bytes), sum(|one| one.runs), sum(|one| one.end - one.start));

        let window = ((end - start) / self.aggregators).next_power_of_two().max(SMALLEST_WINDOW).min(self.window);
        let rounds = (end - start).div_ceil(window * self.aggregators);
        let can_join = spans > end - start || runs == demands().count();
        let sieves_well = action == Action::Read && self.on_one_host && spans / 2 <= bytes;
        let pays = can_join && !sieves_well && bytes / runs < self.long_run && runs / self.runs_per_round() >= rounds;
        let (ranks, aggregators) = (self.ranks, self.aggregators);
        self.aggregates.unwrap_or(pays).then_some(Partition {
            origin: start - start % window,
            window,
            aggregators,
            ranks,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_small_run_each_is_joined_only_among_many_ranks() {
        for ranks in 1..200 {
            let hints = Hints {
                ranks,
                aggregators: 1,
                window: 4 << 20,
                aggregates: None,
                long_run: 1 << 20,
                on_one_host: false,
            };
            let demand = |rank| Demand { start: 100 * rank, end: 100 * rank + 100, bytes: 100, runs: 1 };
            let joins = hints.partition(Action::Write, &(0..ranks).map(demand).collect::<Vec<_>>()).is_some();
            assert_eq!([joins, hints.may_aggregate(false)], [ranks >= 40; 2], "{ranks} ranks");
        }
    }
}
