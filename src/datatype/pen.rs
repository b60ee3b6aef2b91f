//! Writes data that another core will read, by whichever kind of store is faster between the two.
//!
//! An ordinary store must first take its line back from the reader's cache. That is cheap where the two share a
//! cache. Between dies or sockets it costs more than writing to memory. A virtual machine hides where its cores
//! are, and moves them, so now and then the pen times both kinds on two copies of one size.

use super::Buffer;
use super::lines::{copy_around_cache, settle};
use std::slice;
use std::sync::atomic::{Ordering::SeqCst, fence};
use std::time::{Duration, Instant};

/// Below this, the wait for memory outweighs any gain.
const SHORTEST: usize = 2048;
/// Writes between trials. A trial costs about as much as two of them.
const PERIOD: u32 = 256;
/// A changed verdict may be noise, so the next trial comes sooner.
const SHORT_PERIOD: u32 = 16;
/// Scattered data is packed into the first-level cache first, so that the shared lines are written whole.
const RELAY_BYTES: usize = 4096;

pub struct Pen {
    /// Writes of at least this size go around the cache.
    bypass_from: usize,
    until_trial: u32,
    /// The first half of a trial: the size and time of an ordinary write.
    ordinary: Option<(usize, Duration)>,
}

impl Default for Pen {
    fn default() -> Self {
        Self { bypass_from: usize::MAX, until_trial: SHORT_PERIOD, ordinary: None }
    }
}

impl Pen {
    /// Fills `out` with `data` from `offset` on. It `is_warm` if this core's cache is likely to hold it.
    #[inline(always)]
    pub fn write(&mut self, data: &Buffer, offset: usize, out: &mut [u8], is_warm: bool) {
        if out.len() < SHORTEST || is_warm { data.pack(offset, out) } else { self.write_long(data, offset, out) }
    }

    #[inline(never)]
    fn write_long(&mut self, data: &Buffer, offset: usize, out: &mut [u8]) {
        let len = out.len();
        if self.until_trial > 0 {
            self.until_trial -= 1;
            return store(data, offset, out, len >= self.bypass_from);
        }
        let ordinary = self.ordinary.take().filter(|&(size, _)| size == len);
        let start = Instant::now();
        store(data, offset, out, ordinary.is_some());
        fence(SeqCst);
        match ordinary {
            None => self.ordinary = Some((len, start.elapsed())),
            // The margin is for the reader, whose misses then go to memory.
            Some((_, time)) => self.judge(len, start.elapsed() < time - time / 8),
        }
    }

    /// What wins at one size wins at larger ones, and what loses, loses at smaller ones.
    fn judge(&mut self, len: usize, bypass_won: bool) {
        if bypass_won == (len >= self.bypass_from) {
            self.until_trial = PERIOD;
        } else {
            (self.bypass_from, self.until_trial) = (if bypass_won { len } else { usize::MAX }, SHORT_PERIOD);
        }
    }
}

fn store(data: &Buffer, offset: usize, out: &mut [u8], bypass: bool) {
    if !bypass {
        return data.pack(offset, out);
    }
    match data.slice(offset, out.len()).as_contiguous() {
        // SAFETY: the buffer vouches for the range.
        Some(start) => copy_around_cache(unsafe { slice::from_raw_parts(start, out.len()) }, out),
        None => {
            let mut relay = [0; RELAY_BYTES];
            for (part, offset) in out.chunks_mut(RELAY_BYTES).zip((offset..).step_by(RELAY_BYTES)) {
                data.pack(offset, &mut relay[..part.len()]);
                copy_around_cache(&relay[..part.len()], part);
            }
        }
    }
    settle();
}
