//! The verdict of deadlock. It depends on no clock.
//!
//! Ranks give snapshots in rounds, and a round starts only when the last is complete. If two rounds are identical, then
//! at the moment between them every rank was blocked and had the counts that it reported. If those balance, no packet
//! was on its way. And each rank has looked in vain since that moment, so nothing in shared memory could free it either.

use crate::diagnosis::Snapshot;

pub struct Census {
    last: Option<Vec<Snapshot>>,
    round: Vec<Option<Snapshot>>,
    missing: usize,
}

#[derive(Debug, PartialEq)]
pub enum Finding {
    /// With this many blocked threads in all.
    Deadlock(usize),
    /// The ranks must be asked again.
    Unsure,
}

impl Census {
    pub fn new(ranks: usize) -> Self {
        Self { last: None, round: vec![None; ranks], missing: ranks }
    }

    /// The rank's MPI program has ended, and it may start another.
    pub fn forget(&mut self, rank: usize) {
        self.last = None;
        self.missing += usize::from(self.round[rank].take().is_some());
    }

    /// `None` until the round is complete.
    pub fn record(&mut self, rank: usize, snapshot: Snapshot) -> Option<Finding> {
        self.missing -= usize::from(self.round[rank].replace(snapshot).is_none());
        if self.missing > 0 {
            return None;
        }
        let round: Vec<_> = self.round.iter_mut().filter_map(Option::take).collect();
        self.missing = round.len();
        let on_the_way = round.iter().fold(0u64, |sum, it| sum.wrapping_add(it.sent).wrapping_sub(it.consumed));
        let threads = round.iter().fold(0usize, |sum, it| sum.saturating_add(it.threads));
        let is_certain = self.last.as_ref() == Some(&round) && on_the_way == 0;
        self.last = Some(round);
        Some(if is_certain { Finding::Deadlock(threads) } else { Finding::Unsure })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Ranks compute, send and block at random, and a packet may take any time. The verdict must come, and never early.
    #[test]
    fn the_verdict_comes_exactly_when_nothing_can_move() {
        for seed in 0..2000 {
            let mut random = fastrand::Rng::with_seed(seed);
            let ranks = random.usize(1..5);
            let mut states = vec![Snapshot { activity: 0, threads: 1, sent: 0, consumed: 0 }; ranks];
            let (mut census, mut packets, mut sends_left) = (Census::new(ranks), Vec::new(), random.u32(..30));
            let (mut is_running, mut is_asked) = (vec![true; ranks], vec![true; ranks]);
            let verdict = (0..10_000).find_map(|_| {
                let rank = random.usize(..ranks);
                match random.u8(..8) {
                    0 | 1 if is_running[rank] && sends_left > 0 => {
                        (sends_left, states[rank].sent) = (sends_left - 1, states[rank].sent + 1);
                        packets.push(random.usize(..ranks));
                    }
                    2 if is_running[rank] => {
                        (is_running[rank], states[rank].activity) = (false, states[rank].activity + 1)
                    }
                    3 if !packets.is_empty() => {
                        let to = packets.swap_remove(random.usize(..packets.len()));
                        (is_running[to], states[to].consumed) = (true, states[to].consumed + 1);
                    }
                    4.. if !is_running[rank] && std::mem::take(&mut is_asked[rank]) => {
                        match census.record(rank, states[rank])? {
                            Finding::Unsure => is_asked.fill(true),
                            deadlock => return Some(deadlock),
                        }
                    }
                    _ => {}
                }
                None
            });
            assert_eq!(verdict, Some(Finding::Deadlock(ranks)), "seed {seed}");
            assert!(packets.is_empty() && !is_running.contains(&true), "seed {seed}");
        }
    }

    #[test]
    fn a_rank_that_has_left_is_not_blocked() {
        let (mut census, idle) = (Census::new(2), Snapshot { activity: 1, threads: 1, sent: 0, consumed: 0 });
        assert_eq!([0, 1, 0].map(|rank| census.record(rank, idle)), [None, Some(Finding::Unsure), None]);
        census.forget(0);
        assert_eq!([1, 0].map(|rank| census.record(rank, idle)), [None, Some(Finding::Unsure)]);
    }
}
