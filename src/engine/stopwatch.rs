//! Times a profiled rank's calls.
//!
//! Such a rank takes the lock of `threads.rs` around each call, and the stopwatch runs where that lock is handled.
//! So a rank that has neither threads nor a profile never looks for it.

use super::Engine;
use crate::bootstrap::Job;
use crate::error::{Attempt, Result};
use crate::profile::{RECORD_KEY, Record, Tally, Times};
use nix::sys::pthread::{Pthread, pthread_self};
use rustc_hash::FxHashMap;
use std::time::{Duration, Instant};

/// Gives a function's name, which is too slow to work out at each call.
pub type CallName = fn() -> &'static str;

pub(super) struct Stopwatch {
    /// The time before the last pause, and when the one after it began.
    elapsed: Duration,
    running_since: Option<Instant>,
    in_mpi: Duration,
    /// When `stays` was last empty.
    occupied_since: Instant,
    stays: Vec<Stay>,
    calls: FxHashMap<usize, (CallName, Tally)>,
}

/// A thread's call in progress. The calls that its callbacks make count as part of it.
struct Stay {
    thread: Pthread,
    call: CallName,
    depth: u32,
    start: Instant,
    lap_start: Instant,
    was_idle: bool,
    waiting: Duration,
}

/// What a wait has done since its last lap.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lap {
    Worked,
    /// A poll found nothing. After work, the lap may still hold the rest of that work.
    Polled,
    Rested,
}

impl Stopwatch {
    fn new(now: Instant) -> Self {
        let (elapsed, in_mpi, stays, calls) = Default::default();
        Self { elapsed, running_since: Some(now), in_mpi, occupied_since: now, stays, calls }
    }

    fn stay_of(&mut self, thread: Pthread) -> Option<&mut Stay> {
        self.stays.iter_mut().find(|stay| stay.thread == thread)
    }

    pub fn begin(&mut self, thread: Pthread, call: Option<CallName>, now: Instant) {
        if let Some(stay) = self.stay_of(thread) {
            stay.depth += 1;
        } else if let Some(call) = call.filter(|_| self.running_since.is_some()) {
            if self.stays.is_empty() {
                self.occupied_since = now;
            }
            let waiting = Duration::ZERO;
            self.stays.push(Stay { thread, call, depth: 0, start: now, lap_start: now, was_idle: false, waiting });
        }
    }

    pub fn lap(&mut self, thread: Pthread, lap: Lap, now: Instant) {
        let Some(stay) = self.stay_of(thread) else { return };
        if lap == Lap::Rested || lap == Lap::Polled && stay.was_idle {
            stay.waiting += now - stay.lap_start;
        }
        (stay.lap_start, stay.was_idle) = (now, lap != Lap::Worked);
    }

    pub fn end(&mut self, thread: Pthread, now: Instant) {
        let Some(index) = self.stays.iter().position(|stay| stay.thread == thread) else { return };
        match &mut self.stays[index].depth {
            0 => self.close(index, now),
            depth => *depth -= 1,
        }
    }

    fn close(&mut self, index: usize, now: Instant) {
        let Stay { call, start, waiting, .. } = self.stays.swap_remove(index);
        let (_, tally) = self.calls.entry(call as usize).or_insert((call, Tally::default()));
        tally.add(Tally { count: 1, time: now - start, waiting, longest: now - start });
        if self.stays.is_empty() {
            self.in_mpi += now - self.occupied_since;
        }
    }

    /// A pause also ends the calls in progress.
    fn run(&mut self, is_on: bool, now: Instant) {
        self.elapsed += self.running_since.map_or(Duration::ZERO, |since| now - since);
        self.running_since = is_on.then_some(now);
        while !is_on && !self.stays.is_empty() {
            self.close(0, now);
        }
    }

    fn stop(&mut self, now: Instant) -> Times {
        self.run(false, now);
        let mut times = Times { elapsed: self.elapsed, in_mpi: self.in_mpi, waiting: self.in_mpi, ..Times::default() };
        for (name, tally) in self.calls.values() {
            times.calls.entry(name().into()).or_default().add(*tally);
            // Threads may wait at the same time, but they work in turn.
            times.waiting = times.waiting.saturating_sub(tally.time - tally.waiting);
        }
        times
    }
}

impl Engine {
    pub(super) fn start_profile(&mut self) {
        self.install_gate();
        self.pml().run_meter(true);
        self.stopwatch = Some(Box::new(Stopwatch::new(Instant::now()).into()));
    }

    pub(crate) fn is_profiled(&self) -> bool {
        self.stopwatch.is_some()
    }

    /// The caller holds the lock.
    #[inline(always)]
    pub(super) fn time(&self, note: impl FnOnce(&mut Stopwatch, Pthread, Instant)) {
        if let Some(stopwatch) = &self.stopwatch {
            note(&mut stopwatch.borrow_mut(), pthread_self(), Instant::now());
        }
    }

    #[inline(always)]
    pub(super) fn lap(&self, lap: Lap) {
        self.time(|stopwatch, thread, now| stopwatch.lap(thread, lap, now));
    }

    /// Pauses or resumes the profile, if there is one.
    pub fn run_profile(&self, is_on: bool) {
        self.time(|stopwatch, _, now| {
            stopwatch.run(is_on, now);
            self.pml().run_meter(is_on);
        });
    }

    /// Runs the job's last step, whose messages are not the program's, and then hands the profile to the launcher.
    pub fn end_profile_with(&self, job: &Job, last_step: impl FnOnce() -> Result<()>) -> Result<()> {
        let Some(stopwatch) = &self.stopwatch else { return last_step() };
        let (flows, sizes) = self.pml().read_meter();
        last_step()?;
        let record = Record { times: stopwatch.borrow_mut().stop(Instant::now()), flows, sizes };
        job.publish(RECORD_KEY, &postcard::to_stdvec(&record).trying_to("encode the profile")?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RECV: Option<CallName> = Some(|| "MPI_Recv");
    const SEND: Option<CallName> = Some(|| "MPI_Send");

    /// Elapsed, in MPI and waiting, and then each function's count, time and waiting. The run ends at second 100.
    fn timed(run: impl FnOnce(&mut Stopwatch, &dyn Fn(u64) -> Instant)) -> Vec<[u64; 3]> {
        let start = Instant::now();
        let (mut stopwatch, at) = (Stopwatch::new(start), |seconds| start + Duration::from_secs(seconds));
        run(&mut stopwatch, &at);
        let Times { elapsed, in_mpi, waiting, calls } = stopwatch.stop(at(100));
        let calls = calls.values().map(|tally| [tally.count, tally.time.as_secs(), tally.waiting.as_secs()]);
        [[elapsed, in_mpi, waiting].map(|time| time.as_secs())].into_iter().chain(calls).collect()
    }

    #[test]
    fn work_between_polls_is_not_waiting() {
        let times = timed(|watch, at| {
            watch.begin(1, RECV, at(10));
            let laps = [(Lap::Worked, 11), (Lap::Polled, 20), (Lap::Polled, 22), (Lap::Rested, 30), (Lap::Worked, 35)];
            laps.into_iter().for_each(|(lap, time)| watch.lap(1, lap, at(time)));
            watch.end(1, at(40));
        });
        assert_eq!(times, [[100, 30, 10], [1, 30, 10]]);
    }

    #[test]
    fn threads_and_callbacks_count_once() {
        let times = timed(|watch, at| {
            watch.begin(1, RECV, at(10));
            watch.begin(2, SEND, at(20));
            watch.begin(2, RECV, at(21));
            watch.end(2, at(22));
            watch.end(2, at(25));
            watch.lap(1, Lap::Rested, at(50));
            watch.end(1, at(50));
        });
        assert_eq!(times, [[100, 40, 35], [1, 40, 40], [1, 5, 0]]);
    }

    #[test]
    fn a_pause_leaves_no_trace() {
        let times = timed(|watch, at| {
            watch.run(false, at(10));
            watch.begin(1, RECV, at(20));
            watch.end(1, at(30));
            watch.run(true, at(80));
            watch.run(true, at(85));
            watch.begin(1, SEND, at(90));
        });
        assert_eq!(times, [[30, 10, 0], [1, 10, 0]]);
    }
}
