//! The one thread that moves a rank's sends along while the application computes.
//!
//! It starts on first need with all signals blocked, runs no user code, and is parked while nothing is owed.

use crate::pml::Pml;
use crate::sync::Biased;
use nix::sys::signal::{SigSet, SigmaskHow};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// The helper naps between visits, for longer while they bring nothing.
const NAPS: [Duration; 2] = [Duration::from_micros(500), Duration::from_millis(16)];
/// How long a visit waits for a peer to make room.
const LINGER: Duration = Duration::from_micros(20);

pub struct Shared {
    pub pml: Biased<Pml>,
    /// The flags below change only under the lock.
    on_duty: AtomicBool,
    /// The helper has moved something, which the application may be about to sleep on.
    pub has_helped: AtomicBool,
    dismissed: AtomicBool,
}

#[derive(Default)]
pub struct Helper(std::cell::OnceCell<Option<JoinHandle<()>>>);

impl Shared {
    pub fn new(pml: Biased<Pml>) -> Arc<Self> {
        let (on_duty, has_helped, dismissed) = Default::default();
        Arc::new(Self { pml, on_duty, has_helped, dismissed })
    }

    fn serve(&self) {
        let mut nap = NAPS[0];
        while !self.dismissed.load(Relaxed) {
            thread::park_timeout(nap);
            nap = if self.work() { NAPS[0] } else { NAPS[1].min(2 * nap) };
            if !self.on_duty.load(Relaxed) && !self.dismissed.load(Relaxed) {
                thread::park();
                nap = NAPS[0];
            }
        }
    }

    /// Returns whether anything moved.
    fn work(&self) -> bool {
        // SAFETY: this thread is the only visitor.
        let Some(mut pml) = (unsafe { self.pml.visit() }) else { return false };
        let (mut moved, mut last_move) = (false, Instant::now());
        // The application finds a failure in its next call.
        while pml.owes_progress()
            && !self.pml.is_wanted()
            && let Ok(busy) = pml.progress()
        {
            if busy {
                (moved, last_move) = (true, Instant::now());
            } else if !moved || last_move.elapsed() > LINGER {
                break;
            }
        }
        self.has_helped.fetch_or(moved, Relaxed);
        self.on_duty.store(pml.owes_progress(), Relaxed);
        moved
    }
}

impl Helper {
    /// The caller holds the lock.
    #[inline]
    pub fn call(&self, shared: &Arc<Shared>) {
        if !shared.on_duty.load(Relaxed) {
            shared.on_duty.store(true, Relaxed);
            match self.0.get() {
                Some(thread) => thread.iter().for_each(|thread| thread.thread().unpark()),
                None => _ = self.0.set(spawn(shared.clone())),
            }
        }
    }

    pub fn dismiss(&mut self, shared: &Shared) {
        if let Some(Some(thread)) = self.0.take() {
            shared.dismissed.store(true, Relaxed);
            thread.thread().unpark();
            let _ = thread.join();
        }
    }
}

/// If no thread can be had, sends move in the application's next call, as the standard allows.
#[cold]
fn spawn(shared: Arc<Shared>) -> Option<JoinHandle<()>> {
    let signals = SigSet::all().thread_swap_mask(SigmaskHow::SIG_SETMASK).ok()?;
    let thread = thread::Builder::new().name("rmpi-helper".into()).spawn(move || shared.serve());
    signals.thread_set_mask().expect("the mask was valid before");
    thread.ok()
}
