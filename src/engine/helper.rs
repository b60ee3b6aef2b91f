//! The one thread that makes progress while the application computes.
//!
//! It starts on first need with all signals blocked, runs no user code, and is parked while no peer depends on this
//! rank. Otherwise it looks in between naps. Once the application has stayed away for a whole nap, the helper keeps
//! watch in its place: it sleeps on the transports, and handles each packet as it comes.

use super::threads::Alarm;
use crate::pml::Pml;
use crate::sync::Biased;
use crate::system;
use nix::sys::eventfd::{EfdFlags, EventFd};
use smallvec::SmallVec;
use std::cell::OnceCell;
use std::os::fd::{AsRawFd, RawFd};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

/// Naps grow from the first of these to the second while the application makes its own progress. The second is
/// for each rank on a CPU, since all their helpers interrupt it.
const NAPS: [Duration; 2] = [Duration::from_micros(250), Duration::from_millis(2)];
/// The longest nap while sends are being held back, so that they leave within a millisecond.
const HURRIED_NAP: Duration = Duration::from_micros(600);
/// A watch ends after this long, since the application may have taken a wake-up that was meant for both.
const WATCH: Duration = Duration::from_millis(20);
/// How long a visit waits for a peer's next packet.
const LINGER: Duration = Duration::from_micros(30);
/// An active application is likely to need the helper again, so it takes this many needless visits to park.
const PATIENCE: u32 = 4;

pub struct Shared {
    pub pml: Biased<Pml>,
    /// The helper will look in without being called. This changes only under the lock.
    on_duty: AtomicBool,
    /// The helper has moved something, or silenced the doorbell. The application may be about to sleep on either.
    pub has_helped: AtomicBool,
    /// How many of its polls have moved something.
    moves: AtomicU64,
    pub alarm: Alarm,
    /// Sends have been held back since the helper last parked.
    hurried: AtomicBool,
    dismissed: AtomicBool,
    is_yielding: AtomicBool,
}

pub struct Helper {
    thread: OnceCell<Option<Thread>>,
    longest_nap: Duration,
}

struct Thread {
    handle: JoinHandle<()>,
    bell: Arc<EventFd>,
}

enum Pause {
    None,
    Nap,
    Watch(SmallVec<RawFd, 4>),
    Park,
}

impl Shared {
    pub fn new(pml: Biased<Pml>) -> Arc<Self> {
        let (on_duty, is_yielding, has_helped, moves, alarm, hurried, dismissed) = Default::default();
        Arc::new(Self { pml, on_duty, is_yielding, has_helped, moves, alarm, hurried, dismissed })
    }

    /// For a wait. The helper stays out meanwhile, since the application makes progress as soon as it has a CPU again.
    pub fn yield_cpu(&self) {
        self.is_yielding.store(true, Relaxed);
        std::thread::yield_now();
        self.is_yielding.store(false, Relaxed);
    }

    pub fn helpers_moves(&self) -> u64 {
        self.moves.load(Relaxed)
    }

    fn progress(&self, pml: &mut Pml) -> crate::error::Result<bool> {
        pml.progress().inspect(|&busy| _ = self.moves.fetch_add(busy.into(), Relaxed))
    }

    fn note_help(&self) {
        self.has_helped.store(true, Relaxed);
        self.alarm.ring();
    }

    fn serve(&self, bell: &EventFd, longest_nap: Duration) {
        let (mut pause, mut nap, mut needless_visits) = (Pause::Nap, NAPS[0], 0);
        while !self.dismissed.load(Relaxed) {
            let was_called = match &pause {
                Pause::None => false,
                Pause::Nap => sleep(bell, &[], Some(nap)),
                Pause::Watch(wakers) => sleep(bell, wakers, Some(WATCH)),
                Pause::Park => sleep(bell, &[], None),
            };
            let is_yielding = self.is_yielding.load(Relaxed);
            let is_away = !is_yielding && self.pml.is_owner_away();
            let longest = if self.hurried.load(Relaxed) { HURRIED_NAP } else { longest_nap };
            nap = if is_away || was_called { NAPS[0] } else { longest.min(2 * nap) };
            // A call comes from inside MPI, and the application often finishes the work itself.
            pause = if was_called || is_yielding { Pause::Nap } else { self.visit(is_away, &mut needless_visits) };
        }
    }

    fn visit(&self, is_away: bool, needless_visits: &mut u32) -> Pause {
        // SAFETY: this thread is the only visitor.
        let Some(mut pml) = (unsafe { self.pml.visit() }) else {
            return Pause::Nap;
        };
        self.on_duty.store(true, Relaxed);
        let is_needed = |pml: &mut Pml| pml.is_on_call() || pml.owes_progress() || pml.awaits_large();
        *needless_visits = if is_needed(&mut pml) { 0 } else { *needless_visits + 1 };
        // The application finds a failure in its next call.
        let is_healthy = *needless_visits > 0 || self.work(&mut pml, is_away).is_ok();
        if !is_healthy || !is_needed(&mut pml) && (is_away || *needless_visits >= PATIENCE) {
            self.on_duty.store(false, Relaxed);
            self.hurried.store(false, Relaxed);
            return Pause::Park;
        }
        if !is_away || pml.has_timer() {
            return Pause::Nap;
        }
        self.note_help();
        pml.transports.announce_sleep();
        if !matches!(self.progress(&mut pml), Ok(false)) {
            return Pause::None;
        }
        // The application rings if it starts something new.
        self.on_duty.store(false, Relaxed);
        Pause::Watch(pml.transports.wakers().map(|fd| fd.as_raw_fd()).collect())
    }

    /// An active application is not kept from its CPU for longer than its own sends need.
    fn work(&self, pml: &mut Pml, is_away: bool) -> crate::error::Result<()> {
        let mut last_move = None;
        pml.transports.attend();
        while !self.pml.is_wanted() {
            if self.progress(pml)? {
                self.note_help();
                last_move = Some(Instant::now());
            }
            if last_move.is_none_or(|at| at.elapsed() > LINGER) || !is_away && !pml.owes_progress() {
                break;
            }
        }
        Ok(())
    }
}

/// Returns whether the bell rang.
fn sleep(bell: &EventFd, wakers: &[RawFd], limit: Option<Duration>) -> bool {
    system::sleep_on([bell.as_raw_fd()].into_iter().chain(wakers.iter().copied()), limit) && bell.read().is_ok()
}

impl Helper {
    pub fn new(ranks_per_cpu: u32) -> Self {
        Self { thread: OnceCell::new(), longest_nap: NAPS[1] * ranks_per_cpu }
    }

    /// The caller holds the lock.
    #[inline]
    pub fn call(&self, shared: &Arc<Shared>) {
        if !shared.on_duty.load(Relaxed) {
            shared.on_duty.store(true, Relaxed);
            self.thread.get_or_init(|| Thread::spawn(shared.clone(), self.longest_nap)).iter().for_each(Thread::ring);
        }
    }

    /// Like `call`, and cuts a long nap short.
    #[inline]
    pub fn hurry(&self, shared: &Arc<Shared>) {
        if !shared.hurried.load(Relaxed) {
            shared.hurried.store(true, Relaxed);
            shared.on_duty.store(false, Relaxed);
        }
        self.call(shared);
    }

    pub fn dismiss(&mut self, shared: &Shared) {
        if let Some(Some(thread)) = self.thread.take() {
            shared.dismissed.store(true, Relaxed);
            thread.ring();
            let _ = thread.handle.join();
        }
    }
}

impl Thread {
    /// If no thread can be had, things move in the application's next call, as the standard allows.
    #[cold]
    fn spawn(shared: Arc<Shared>, longest_nap: Duration) -> Option<Self> {
        let bell = Arc::new(EventFd::from_flags(EfdFlags::EFD_CLOEXEC).ok()?);
        let heard = bell.clone();
        Some(Self { handle: system::spawn("rmpi-helper", move || shared.serve(&heard, longest_nap)).ok()?, bell })
    }

    #[cold]
    fn ring(&self) {
        // The counter cannot overflow, since the helper empties it.
        let _ = self.bell.write(1);
    }
}
