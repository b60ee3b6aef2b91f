//! The receiving half of a link: putting messages in order, and deciding when to acknowledge them.

use super::{FIRST_NUMBER, WINDOW};
use rustc_hash::FxHashMap;
use std::time::{Duration, Instant};

/// How long an acknowledgement waits for a message to ride on.
const DELAY: Duration = Duration::from_micros(200);
const MESSAGES_PER_ANSWER: usize = WINDOW / 4;

pub struct Receiver {
    expected: u32,
    /// Messages that came out of turn, by number.
    early: FxHashMap<u32, Vec<u8>>,
    unanswered: usize,
    answer_due: Option<Instant>,
}

impl Receiver {
    pub fn new() -> Self {
        Self { expected: FIRST_NUMBER, early: FxHashMap::default(), unanswered: 0, answer_due: None }
    }

    /// The next number to deliver, and a bit for each later one that has come.
    pub fn state(&self) -> (u32, u64) {
        (self.expected, self.early.keys().fold(0, |held, number| held | 1 << number.wrapping_sub(self.expected)))
    }

    pub fn answer_due(&self) -> Option<Instant> {
        self.answer_due
    }

    pub fn answered(&mut self) {
        (self.unanswered, self.answer_due) = (0, None);
    }

    pub fn take(&mut self, now: Instant, number: u32, is_urgent: bool, message: &[u8], mut deliver: impl FnMut(&[u8])) {
        let ahead = number.wrapping_sub(self.expected) as usize;
        self.unanswered += 1;
        // A gap or a repeat is news that the sender needs now.
        if is_urgent || ahead != 0 || !self.early.is_empty() || self.unanswered >= MESSAGES_PER_ANSWER {
            self.answer_due = Some(now);
        }
        self.answer_due.get_or_insert(now + DELAY);
        if ahead == 0 {
            deliver(message);
            self.expected = self.expected.wrapping_add(1);
            while let Some(message) = self.early.remove(&self.expected) {
                deliver(&message);
                self.expected = self.expected.wrapping_add(1);
            }
        } else if ahead < WINDOW {
            self.early.entry(number).or_insert_with(|| message.to_vec());
        }
    }
}
