//! Whether a wait should yield before it sleeps.
//!
//! A yield to a rank that also waits comes back within microseconds. A yield to a process that computes loses a whole
//! time slice, whereas a sleeper that is woken gets the CPU at once. So after two such losses in a row, waits go
//! straight to sleep for a while.

use std::cell::Cell;
use std::time::{Duration, Instant};

/// About the shortest time slice.
const LOSS: Duration = Duration::from_millis(1);
/// What each rank on the same CPU may take before a yield comes back.
const TURN: Duration = Duration::from_micros(250);
/// Losses are in a row if fewer than this many of their lengths lie between them.
const NEARBY: u32 = 4;
/// Trying again then costs a few percent.
const LONGEST_REFUSAL: Duration = Duration::from_millis(200);

pub struct Courtesy {
    shortest_loss: Duration,
    /// The end and the length of the last refusal to yield.
    refusal: Cell<Option<(Instant, Duration)>>,
}

impl Courtesy {
    pub fn new(ranks_per_cpu: u32) -> Self {
        Self { shortest_loss: LOSS.max(TURN * ranks_per_cpu), refusal: Cell::new(None) }
    }

    pub fn pays(&self, now: Instant) -> bool {
        self.refusal.get().is_none_or(|(end, _)| now >= end)
    }

    /// Time that went to the job is not lost.
    pub fn note_yield(&self, start: Instant, end: Instant, went_to_job: impl FnOnce() -> bool) {
        let lost = end - start;
        if lost >= self.shortest_loss && !went_to_job() {
            let last = self.refusal.get().filter(|&(ended, _)| start < ended + NEARBY * lost);
            let length = last.map_or(Duration::ZERO, |(_, length)| (NEARBY * length).max(lost).min(LONGEST_REFUSAL));
            self.refusal.set(Some((end + length, length)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The milliseconds for which each loss of 3 ms, after its pause, stops the yielding.
    fn refusals(ranks_per_cpu: u32, pauses: &[u64]) -> Vec<u64> {
        let (courtesy, mut now, ms) = (Courtesy::new(ranks_per_cpu), Instant::now(), Duration::from_millis);
        let refusal = |&pause: &u64| {
            courtesy.note_yield(now + ms(pause), now + ms(pause + 3), || false);
            now += ms(pause + 3);
            let length = (0..).find(|&length| courtesy.pays(now + ms(length))).unwrap();
            now += ms(length);
            length
        };
        pauses.iter().map(refusal).collect()
    }

    #[test]
    fn only_losses_in_a_row_stop_the_yielding() {
        assert_eq!(refusals(1, &[0, 50, 50]), [0, 0, 0]);
        assert_eq!(refusals(1, &[0, 1, 0, 5, 0, 0, 0, 50]), [0, 3, 12, 48, 192, 200, 200, 0]);
    }

    #[test]
    fn the_turns_of_many_ranks_are_no_loss() {
        assert_eq!(refusals(4, &[0, 0]), [0, 3]);
        assert_eq!(refusals(32, &[0, 0]), [0, 0]);
    }
}
