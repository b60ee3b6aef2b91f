//! How often a poll looks at the sockets. A look is a system call, which takes longer than a whole message through
//! shared memory. So every poll looks while packets flow, and few do once they have stopped.

use std::time::{Duration, Instant};

/// Looks in vain after which the transport counts as idle: some hundred microseconds.
const KEEN_LOOKS: u32 = 16 * LOOKS_PER_YIELD;
/// A wait counts on polls being quick, and would keep a core that it shares for too long.
const LOOKS_PER_YIELD: u32 = 64;
/// When idle, polls between glances at the clock, and the time between looks.
const POLLS_PER_GLANCE: u32 = 256;
const IDLE_PERIOD: Duration = Duration::from_micros(20);

pub struct Pace {
    polls_to_skip: u32,
    keen_looks: u32,
    last_look: Instant,
    has_paused: bool,
}

impl Pace {
    pub fn new() -> Self {
        Self { polls_to_skip: 0, keen_looks: 0, last_look: Instant::now(), has_paused: false }
    }

    /// Counts a poll, and tells whether it should ask [`looks`](Self::looks).
    #[inline(always)]
    pub fn is_due(&mut self) -> bool {
        self.polls_to_skip = self.polls_to_skip.saturating_sub(1);
        self.polls_to_skip == 0
    }

    pub fn looks(&mut self) -> bool {
        if self.keen_looks > 0 {
            self.keen_looks -= 1;
            if self.keen_looks.is_multiple_of(LOOKS_PER_YIELD) {
                std::thread::yield_now();
            }
            return true;
        }
        self.polls_to_skip = POLLS_PER_GLANCE;
        let now = Instant::now();
        (now - self.last_look >= IDLE_PERIOD).then(|| self.last_look = now).is_some()
    }

    pub fn is_keen(&self) -> bool {
        self.keen_looks > 0
    }

    /// Packets flow.
    pub fn stir(&mut self) {
        (self.polls_to_skip, self.keen_looks) = (0, KEEN_LOOKS);
    }

    /// Polls are far apart, so their count says nothing of the time.
    #[inline(always)]
    pub fn attend(&mut self) {
        (self.polls_to_skip, self.has_paused) = (0, true);
    }

    /// Whether [`attend`](Self::attend) was called since the last call of this.
    pub fn take_pause(&mut self) -> bool {
        std::mem::take(&mut self.has_paused)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn few_polls_look_once_packets_have_stopped() {
        let mut pace = Pace::new();
        pace.stir();
        let mut looks = |polls| (0..polls).filter(|_| pace.is_due() && pace.looks()).count() as u32;
        assert_eq!(looks(KEEN_LOOKS), KEEN_LOOKS);
        assert!(looks(1000 * POLLS_PER_GLANCE) <= 1000);
        std::thread::sleep(IDLE_PERIOD);
        assert_eq!(looks(POLLS_PER_GLANCE), 1);
    }
}
