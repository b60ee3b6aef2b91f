//! When a small message may wait for the next, so that both leave in one system call.

use std::time::{Duration, Instant};

/// A burst ends when nothing was written for this long, which is several system calls' time.
const PAUSE: Duration = Duration::from_micros(50);
/// Reading the clock costs as much as the rest of a send. So once a run is this long, only one in so many does.
const SENDS_PER_GLANCE: u32 = 8;

/// The recent sends to one peer. A *run* is those that no poll came between.
#[derive(Default)]
pub struct Burst {
    last_write: Option<Instant>,
    /// The number of polls before the present run.
    run: u64,
    sends: u32,
    sends_before: u32,
}

impl Burst {
    pub fn wrote(&mut self, now: Instant) {
        self.last_write = Some(now);
    }

    /// Counts a send, and tells whether another is likely to follow.
    pub fn goes_on(&mut self, polls: u64, now: Instant) -> bool {
        if std::mem::replace(&mut self.run, polls) != polls {
            self.sends_before = std::mem::take(&mut self.sends);
        }
        self.sends = self.sends.wrapping_add(1);
        (self.sends > 1 || self.sends_before > 1) && self.is_recent(now)
    }

    /// Counts a send that follows a waiting one, if it may wait too with no look at the clock.
    #[inline(always)]
    pub fn goes_on_unseen(&mut self, polls: u64) -> bool {
        let goes_on =
            self.run == polls && self.sends > SENDS_PER_GLANCE && !self.sends.is_multiple_of(SENDS_PER_GLANCE);
        self.sends = self.sends.wrapping_add(goes_on.into());
        goes_on
    }

    pub fn is_recent(&self, now: Instant) -> bool {
        self.last_write.is_some_and(|then| now - then < PAUSE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Which sends wait. Each is the number of polls before it, and its time in microseconds.
    fn waits<const N: usize>(sends: [(u64, u64); N]) -> [bool; N] {
        let (mut burst, start) = (Burst::default(), Instant::now());
        sends.map(|(polls, time)| {
            let now = start + Duration::from_micros(time);
            let waits = burst.goes_on(polls, now);
            if !waits {
                burst.wrote(now);
            }
            waits
        })
    }

    #[test]
    fn the_first_of_a_burst_leaves_at_once() {
        assert_eq!(waits([(1, 0), (1, 1), (1, 2), (1, 60), (2, 500)]), [false, true, true, false, false]);
    }

    #[test]
    fn only_a_long_run_skips_the_clock_and_never_for_long() {
        let (mut burst, now) = (Burst::default(), Instant::now());
        let mut looks = |_: &u32| !burst.goes_on_unseen(1) && (burst.goes_on(1, now), true).1;
        assert_eq!((0..30).filter(&mut looks).collect::<Vec<_>>(), [0, 1, 2, 3, 4, 5, 6, 7, 8, 16, 24]);
        assert!(!burst.goes_on_unseen(2), "a poll ends the run");
    }

    #[test]
    fn a_conversation_never_waits_but_a_repeated_exchange_does() {
        assert_eq!(waits([(1, 0), (2, 10), (3, 20)]), [false; 3]);
        assert_eq!(waits([(1, 0), (1, 1), (2, 10), (3, 20)]), [false, true, true, false]);
    }
}
