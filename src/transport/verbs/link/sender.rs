//! The sending half of a link: finding losses, repeating, and slowing down when many senders crowd one receiver.
//!
//! A datagram counts as lost when several later ones have come, or after a timeout. The number in flight halves on a
//! loss and grows again with each acknowledgement, as in TCP.

use super::{FIRST_NUMBER, WINDOW};
use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// The least is well above the delay of an acknowledgement. The most is what a loss can cost after a long silence.
const TIMEOUTS: [Duration; 2] = [Duration::from_millis(2), Duration::from_millis(250)];
/// So many later datagrams may overtake one that is not lost.
const OVERTAKERS: u64 = 2;
const MIN_FLIGHT: f32 = 4.0;

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// Not sent yet, or lost.
    Due,
    Flying,
    Held,
}

struct Entry {
    message: Vec<u8>,
    state: State,
    transmissions: u32,
    /// The last transmission: its turn among all of the link's, and its time.
    last: Option<(u64, Instant)>,
}

pub struct Sender {
    /// The unacknowledged messages, from number `first` on.
    queue: VecDeque<Entry>,
    first: u32,
    /// No entry before this index is due.
    cursor: usize,
    flying: usize,
    /// How many may fly: now, before growth slows down, and ever.
    allowance: f32,
    threshold: f32,
    window: f32,
    turn: u64,
    /// Losses up to this turn have been answered by slowing down.
    slowed_at: u64,
    round_trip: Duration,
    deadline: Option<Instant>,
    pub timeouts: u32,
    pub repeats: u64,
}

impl Sender {
    pub fn new(window: usize) -> Self {
        let window = window as f32;
        Self {
            queue: VecDeque::new(),
            first: FIRST_NUMBER,
            cursor: 0,
            flying: 0,
            allowance: window.min(4.0 * MIN_FLIGHT),
            threshold: window,
            window,
            turn: 0,
            slowed_at: 0,
            round_trip: Duration::ZERO,
            deadline: None,
            timeouts: 0,
            repeats: 0,
        }
    }

    pub fn unacknowledged(&self) -> usize {
        self.queue.len()
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    pub fn push(&mut self, message: Vec<u8>) {
        self.queue.push_back(Entry { message, state: State::Due, transmissions: 0, last: None });
    }

    fn first_timeout(&self) -> Duration {
        (3 * self.round_trip).clamp(TIMEOUTS[0], TIMEOUTS[1])
    }

    fn timeout(&self) -> Duration {
        (self.first_timeout() * (1 << self.timeouts.min(8))).min(TIMEOUTS[1])
    }

    /// `post` gets a number, whether the answer is urgent, and the message. Returns whether it took any.
    pub fn transmit(&mut self, now: Instant, mut post: impl FnMut(u32, bool, &[u8]) -> bool) -> bool {
        if self.deadline.is_some_and(|deadline| deadline <= now) {
            self.lose_all_before(u64::MAX);
            (self.allowance, self.deadline, self.timeouts) = (1.0, None, self.timeouts.saturating_add(1));
        }
        let (first_turn, allowance) = (self.turn, self.allowance as usize);
        while self.cursor < self.queue.len().min(WINDOW) && self.flying < allowance {
            let entry = &mut self.queue[self.cursor];
            if entry.state == State::Due {
                let is_urgent = self.flying + 1 == allowance || entry.transmissions > 0;
                if !post(self.first.wrapping_add(self.cursor as u32), is_urgent, &entry.message) {
                    break;
                }
                self.repeats += u64::from(entry.transmissions > 0);
                (self.turn, self.flying) = (self.turn + 1, self.flying + 1);
                (entry.state, entry.last) = (State::Flying, Some((self.turn, now)));
                entry.transmissions = entry.transmissions.saturating_add(1);
            }
            self.cursor += 1;
        }
        if self.deadline.is_none() && self.flying > 0 {
            self.deadline = Some(now + self.timeout());
        }
        self.turn > first_turn
    }

    pub fn acknowledge(&mut self, now: Instant, expected: u32, held: u64) {
        let delivered = expected.wrapping_sub(self.first) as usize;
        if delivered > self.queue.len() {
            // A newer acknowledgement has overtaken this one.
            return;
        }
        let (mut arrivals, mut latest) = (0.0, None);
        let concerned = delivered + WINDOW - held.leading_zeros() as usize;
        for (index, entry) in self.queue.iter_mut().enumerate().take(concerned) {
            if entry.state != State::Held && (index < delivered || held >> (index - delivered) & 1 == 1) {
                self.flying -= usize::from(std::mem::replace(&mut entry.state, State::Held) == State::Flying);
                // Nobody knows which copy of a repeated message came.
                latest = latest.max(entry.last.filter(|_| entry.transmissions == 1));
                arrivals += 1.0;
            }
        }
        self.queue.drain(..delivered);
        (self.first, self.cursor) = (expected, self.cursor.saturating_sub(delivered));
        if arrivals == 0.0 {
            return;
        }
        let growth = if self.allowance < self.threshold { arrivals } else { arrivals / self.allowance };
        self.allowance = (self.allowance + growth).min(self.window);
        if let Some((turn, since)) = latest {
            // The bound keeps one long computation of the peer's from passing for a slow path.
            self.round_trip = (7 * self.round_trip + (now - since).min(4 * self.first_timeout())) / 8;
            if held != 0 {
                self.lose_all_before(turn.saturating_sub(OVERTAKERS));
            }
        }
        self.timeouts = 0;
        self.deadline = (self.flying > 0).then(|| now + self.timeout());
    }

    fn lose_all_before(&mut self, limit: u64) {
        for (index, entry) in self.queue.iter_mut().enumerate().take(WINDOW) {
            if let Some((turn, _)) = entry.last
                && entry.state == State::Flying
                && turn < limit
            {
                (entry.state, self.flying, self.cursor) = (State::Due, self.flying - 1, self.cursor.min(index));
                if turn > self.slowed_at && self.timeouts == 0 {
                    self.threshold = (self.allowance / 2.0).max(MIN_FLIGHT).min(self.window);
                    (self.allowance, self.slowed_at) = (self.threshold, self.turn);
                }
            }
        }
    }
}
