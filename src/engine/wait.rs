//! Waiting: spin, then yield, then sleep until a peer rings.

mod crowd;

use super::Engine;
use super::stopwatch::Lap;
use super::witness::{Leave, Vigil};
use crate::error::Result;
use crate::system;
use std::os::fd::{AsRawFd, RawFd};
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

/// A few microseconds. A yield adds little to a longer wait, and helps if the core is shared after all.
pub const SPINS: u32 = 1000;
/// About the cost of switching to another process.
const HOPEFUL_POLLS: u32 = 256;
/// Long enough that falling asleep and waking, some tens of microseconds, add little to the wait. Ranks that share
/// a CPU wake one after another, so each of them adds this much.
const WAKEFUL: Duration = Duration::from_millis(1);
/// How often a wait that stays awake listens to the launcher.
const WITNESS_PERIOD: Duration = Duration::from_millis(20);

/// How long a wait has found nothing to do.
#[derive(Default)]
struct Boredom {
    polls: u32,
    hopeful_polls: u32,
    since: Option<Instant>,
    unwitnessed_since: Option<Instant>,
    announced_sleep: bool,
    vigil: Vigil,
}

impl Engine {
    /// Makes progress until `ready` gives a value.
    #[inline(always)]
    pub fn wait_until<T>(&self, mut ready: impl FnMut() -> Option<T>) -> Result<T> {
        let (mut boredom, mut handovers) = (Boredom::default(), 0);
        // What this call has done so far may end another thread's wait.
        let mut is_new = true;
        loop {
            if let Some(value) = ready() {
                return Ok(value);
            }
            let busy = self.step()?;
            if self
                .gate
                .get()
                .is_some_and(|gate| self.make_way(gate, busy | std::mem::take(&mut is_new), &mut handovers))
            {
                boredom.announced_sleep = false;
            } else if busy {
                boredom = Boredom::default();
            } else if boredom.polls < self.spins {
                boredom.polls += 1;
            } else {
                self.rest(&mut boredom)?;
            }
        }
    }

    /// How many times more to look, with only a pause between, for a change that is due at any moment. A task looks
    /// only once: it must not block.
    #[inline(always)]
    pub(crate) fn patience(&self) -> u32 {
        if self.current_task().is_none() { self.spins / 16 } else { 0 }
    }

    /// Where ranks outnumber CPUs, a wait polls a little longer while the ranks that it awaits are on a CPU.
    #[inline(always)]
    pub(crate) fn note_hope(&self, are_running: impl FnOnce() -> bool) {
        if self.spins == 0 {
            self.is_hopeful.set(are_running());
        }
    }

    fn is_partner_running(&self) -> bool {
        self.partner.get().is_some_and(|partner| self.pml().transports.shm().is_some_and(|shm| shm.is_running(partner)))
    }

    fn give_way(&self) {
        let mark = |is_off| self.pml().transports.shm().map(|shm| shm.host().mark_off_cpu(is_off));
        (self.spins == 0).then(|| mark(true));
        self.aside(|| self.shared.yield_cpu());
        self.lap(Lap::Rested);
        (self.spins == 0).then(|| mark(false));
    }

    fn review_yield(&self, start: Instant) {
        let pml = self.pml();
        let crowd = pml.transports.shm().filter(|_| self.spins == 0);
        self.courtesy.note_yield(start, Instant::now(), || crowd.is_some_and(|shm| crowd::is_busy(shm.host())));
        crowd.inspect(|shm| crowd::keep_even(shm, self.yields.get(), &self.partner));
    }

    /// One step of progress, for calls that do not wait.
    pub fn progress(&self) -> Result<()> {
        // A loop of such calls is a wait too.
        if !self.poll()? && self.spins == 0 {
            self.give_way();
        }
        Ok(())
    }

    /// Like [`progress`](Self::progress), for a caller that has work of its own. Returns whether anything happened.
    pub(crate) fn poll(&self) -> Result<bool> {
        self.pml().transports.attend();
        let busy = self.step()?;
        if busy {
            self.shared.alarm.ring();
        }
        self.leave();
        Ok(busy)
    }

    /// Returns whether anything happened.
    #[inline(never)]
    fn step(&self) -> Result<bool> {
        let mut pml = self.pml();
        let busy = pml.progress()?;
        if !pml.woken().is_empty() || self.tasks.has_spinners() {
            drop(pml);
            self.run_tasks();
        }
        Ok(busy | self.stirred.take())
    }

    #[inline(never)]
    fn rest(&self, boredom: &mut Boredom) -> Result<()> {
        if std::mem::take(&mut boredom.announced_sleep) {
            let Leave::Sleep(launcher) = self.bear_witness(&mut boredom.vigil)? else { return Ok(()) };
            self.sleeps.update(|count| count + 1);
            self.sleep(launcher)?;
            self.lap(Lap::Rested);
            self.pml().transports.attend();
            return Ok(());
        }
        if (self.is_hopeful.take() || self.is_partner_running()) && boredom.hopeful_polls < HOPEFUL_POLLS {
            boredom.hopeful_polls += 1;
            return Ok(());
        }
        let now = Instant::now();
        let wakeful = self
            .wakeful
            .unwrap_or_else(|| if self.courtesy.pays(now) { WAKEFUL * self.ranks_per_cpu } else { Duration::ZERO });
        if now - *boredom.since.get_or_insert(now) < wakeful {
            if now - *boredom.unwitnessed_since.get_or_insert(now) > WITNESS_PERIOD {
                boredom.unwitnessed_since = None;
                self.bear_witness(&mut boredom.vigil)?;
            }
            self.yields.update(|count| count + 1);
            self.give_way();
            self.review_yield(now);
            self.pml().transports.attend();
        } else {
            let mut pml = self.pml();
            self.shared.has_helped.store(false, Relaxed);
            if pml.transports.announce_sleep() {
                self.shared.alarm.ring();
            }
            boredom.announced_sleep = true;
        }
        Ok(())
    }

    /// Since the announcement, the caller has looked at what it awaits and has polled in vain.
    fn sleep(&self, launcher: Option<(RawFd, Duration)>) -> Result<()> {
        let (socket, pause) = launcher.unzip();
        let mut pml = self.pml();
        if pml.progress()? || self.shared.has_helped.load(Relaxed) || !pml.woken().is_empty() {
            self.stirred.set(true);
        } else if pml.has_timer() {
        } else if self.gate.get().is_none() {
            pml.transports.sleep(socket, pause);
        } else if pml.transports.may_sleep()
            && let Some(bell) = self.shared.alarm.set()
        {
            let wakers: Vec<_> = pml.transports.wakers().map(|fd| fd.as_raw_fd()).chain(socket).collect();
            let limit = pml.transports.longest_sleep().into_iter().chain(pause).min();
            drop(pml);
            self.aside(|| system::sleep_on(wakers.into_iter().chain([bell.as_raw_fd()]), limit));
        }
        Ok(())
    }
}
