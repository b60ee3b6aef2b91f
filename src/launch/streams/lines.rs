//! Merges the ranks' output streams into whole lines, in bounded memory. It does no I/O.
//!
//! Complete lines pass at once. An incomplete line passes when it has waited a moment (a prompt) or has filled its
//! buffer. Its stream then *has the floor*: the others wait for the end of that line, though not for ever, since its
//! writer may be waiting for them.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

/// A stream, or the queue, takes no more once it holds this much.
pub const CAPACITY: usize = 64 * 1024;
const PROMPT_DELAY: Duration = Duration::from_millis(50);
/// How long a line keeps the floor if someone watches, or if another stream's writer has to wait.
const FLOOR_LIMIT: Duration = Duration::from_secs(1);
const LONG_FLOOR_LIMIT: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sink {
    Stdout,
    Stderr,
}

struct Stream {
    sink: Sink,
    tag: String,
    held: Vec<u8>,
    /// When the first incomplete line in `held` is due.
    due: Instant,
    /// Whether the start of the current line has already passed.
    mid_line: bool,
    ended: bool,
}

#[derive(Default)]
pub struct Merger {
    /// Whether the output goes to a terminal.
    pub is_watched: bool,
    streams: Vec<Stream>,
    /// The stream that has the floor, and since when.
    floor: Option<(usize, Instant)>,
    /// The stream whose incomplete line is the last thing in each sink.
    unfinished: [Option<usize>; 2],
    /// One queue serves both sinks, because they are often the same file.
    queue: VecDeque<(Sink, VecDeque<u8>)>,
    queued: usize,
}

impl Merger {
    /// Adds a stream whose lines will start with `tag`. Streams are numbered from 0.
    pub fn add_stream(&mut self, sink: Sink, tag: String, now: Instant) {
        self.streams.push(Stream { sink, tag, held: Vec::new(), due: now, mid_line: false, ended: false });
    }

    pub fn has_room(&self, stream: usize) -> bool {
        self.streams[stream].held.len() < CAPACITY
    }

    pub fn feed(&mut self, stream: usize, bytes: &[u8], now: Instant) {
        let stream = &mut self.streams[stream];
        if stream.held.is_empty() || bytes.contains(&b'\n') {
            stream.due = now + PROMPT_DELAY;
        }
        stream.held.extend_from_slice(bytes);
    }

    pub fn end(&mut self, stream: usize) {
        self.streams[stream].ended = true;
    }

    /// Queues a line of the launcher's own for standard error.
    pub fn announce(&mut self, line: &str) {
        self.break_line(Sink::Stderr);
        self.enqueue(Sink::Stderr, format!("{line}\n").as_bytes());
    }

    /// Queues what may pass. Returns when to call again if nothing else happens.
    pub fn advance(&mut self, now: Instant) -> Option<Instant> {
        if self.queued >= CAPACITY {
            // A slow reader is not the fault of the stream that has the floor.
            self.floor = self.floor.map(|(holder, _)| (holder, now));
            return None;
        }
        if let Some((holder, since)) = self.floor {
            let finished = self.pass_lines(holder);
            if !finished {
                self.pass(holder, self.streams[holder].held.len());
                let limit = since + self.floor_limit();
                if now < limit && !self.streams[holder].ended {
                    return Some(limit);
                }
            }
            self.floor = None;
        }
        for index in 0..self.streams.len() {
            self.pass_lines(index);
        }
        let mut next = None;
        for index in 0..self.streams.len() {
            let &Stream { ref held, due, mid_line, ended, .. } = &self.streams[index];
            if held.is_empty() {
                continue;
            }
            if !ended && now < due && self.has_room(index) {
                next = next.into_iter().chain([due]).min();
                continue;
            }
            self.pass(index, held.len());
            // A line gets the floor once, so that a progress bar does not throttle the other ranks.
            if !ended && !mid_line {
                self.floor = Some((index, now));
                return Some(now + self.floor_limit());
            }
        }
        next
    }

    /// The next bytes to write.
    pub fn front(&self) -> Option<(Sink, &[u8])> {
        self.queue.front().map(|(sink, bytes)| (*sink, bytes.as_slices().0))
    }

    /// Drops the first `length` bytes of [`Self::front`].
    pub fn consume(&mut self, length: usize) {
        self.queue[0].1.drain(..length);
        self.queued -= length;
        if self.queue[0].1.is_empty() {
            self.queue.pop_front();
        }
    }

    /// Whether every stream has ended and passed all its bytes to the queue.
    pub fn is_drained(&self) -> bool {
        self.streams.iter().all(|stream| stream.ended && stream.held.is_empty())
    }

    fn floor_limit(&self) -> Duration {
        let is_urgent = self.is_watched || !(0..self.streams.len()).all(|stream| self.has_room(stream));
        if is_urgent { FLOOR_LIMIT } else { LONG_FLOOR_LIMIT }
    }

    /// Passes a stream's complete lines, and tells whether it had any.
    fn pass_lines(&mut self, index: usize) -> bool {
        let last = self.streams[index].held.iter().rposition(|&byte| byte == b'\n');
        last.map(|last| self.pass(index, last + 1)).is_some()
    }

    fn pass(&mut self, index: usize, length: usize) {
        let stream = &mut self.streams[index];
        let rest = stream.held.split_off(length);
        let (bytes, sink, tag) = (std::mem::replace(&mut stream.held, rest), stream.sink, stream.tag.clone());
        let Some(&last) = bytes.last() else { return };
        stream.mid_line = last != b'\n';
        if tag.is_empty() {
            self.enqueue(sink, &bytes);
        } else {
            for (number, line) in bytes.split_inclusive(|&byte| byte == b'\n').enumerate() {
                if number > 0 || self.unfinished[sink as usize] != Some(index) {
                    self.break_line(sink);
                    self.enqueue(sink, tag.as_bytes());
                }
                self.enqueue(sink, line);
                self.unfinished[sink as usize] = None;
            }
        }
        self.unfinished[sink as usize] = (last != b'\n').then_some(index);
    }

    fn break_line(&mut self, sink: Sink) {
        if self.unfinished[sink as usize].take().is_some() {
            self.enqueue(sink, b"\n");
        }
    }

    fn enqueue(&mut self, sink: Sink, bytes: &[u8]) {
        self.queued += bytes.len();
        match self.queue.back_mut() {
            Some((last, queued)) if *last == sink => queued.extend(bytes),
            _ => self.queue.push_back((sink, bytes.to_vec().into())),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn merger(tags: &[&str], now: Instant) -> Merger {
        let mut merger = Merger::default();
        tags.iter().for_each(|&tag| merger.add_stream(Sink::Stdout, tag.into(), now));
        merger
    }

    fn shown(merger: &mut Merger, now: Instant) -> String {
        let mut text = String::new();
        merger.advance(now);
        while let Some((_, bytes)) = merger.front() {
            text += str::from_utf8(bytes).unwrap();
            merger.consume(bytes.len());
        }
        text
    }

    #[test]
    fn a_prompt_shows_and_holds_the_floor_for_a_while() {
        let start = Instant::now();
        let mut merger = merger(&["[0] ", "[1] "], start);
        merger.is_watched = true;
        merger.feed(0, b"size? ", start);
        assert_eq!(shown(&mut merger, start), "");
        assert_eq!(shown(&mut merger, start + PROMPT_DELAY), "[0] size? ");
        merger.feed(1, b"ready\n", start + PROMPT_DELAY);
        assert_eq!(shown(&mut merger, start + PROMPT_DELAY), "");
        assert_eq!(shown(&mut merger, start + PROMPT_DELAY + FLOOR_LIMIT), "\n[1] ready\n");
    }

    #[test]
    fn in_a_file_a_slow_line_stays_whole() {
        let start = Instant::now();
        let (mut merger, later) = (merger(&["", ""], start), start + 10 * FLOOR_LIMIT);
        merger.feed(0, b"solving... ", start);
        assert_eq!(shown(&mut merger, start + PROMPT_DELAY), "solving... ");
        merger.feed(1, b"ready\n", start + PROMPT_DELAY);
        assert_eq!(shown(&mut merger, later), "");
        merger.feed(0, b"done\n", later);
        assert_eq!(shown(&mut merger, later), "done\nready\n");
    }

    proptest! {
        #![proptest_config(crate::simulation::seeded(48))]

        #[test]
        fn lines_stay_whole_and_in_order(
            lengths in prop::collection::vec(prop::collection::vec(prop_oneof![1..80usize, 1..3 * CAPACITY], 0..5), 3),
            reads in prop::collection::vec(prop_oneof![1..100usize, 1..CAPACITY], 20),
            tag in prop::sample::select(vec!["", "> "]),
        ) {
            let now = Instant::now();
            let mut merger = merger(&[tag; 3], now);
            let letters = ["a", "b", "c"];
            let text = |stream: usize, tag: &str| -> String {
                lengths[stream].iter().map(|&length| format!("{tag}{}\n", letters[stream].repeat(length))).collect()
            };
            let (mut inputs, mut output) = ([0, 1, 2].map(|stream| text(stream, "")), String::new());
            for (turn, &read) in reads.iter().cycle().enumerate() {
                let (stream, input) = (turn % 3, &mut inputs[turn % 3]);
                if input.is_empty() {
                    merger.end(stream);
                } else if merger.has_room(stream) {
                    merger.feed(stream, input.drain(..read.min(input.len())).as_str().as_bytes(), now);
                }
                prop_assert!(merger.streams[stream].held.len() < 2 * CAPACITY);
                output += &shown(&mut merger, now);
                if merger.is_drained() {
                    break;
                }
            }
            for (stream, letter) in letters.into_iter().enumerate() {
                let lines: String = output.split_inclusive('\n').filter(|line| line.contains(letter)).collect();
                prop_assert!(lines == text(stream, tag));
            }
        }
    }
}
