//! What makes the accumulates on one rank's memory atomic: CPU atomics, or else one spin lock.
//!
//! CPU atomics are best for a few words, and vector instructions under a lock for anything longer. But the two do not
//! exclude each other. So a rank's memory starts with atomics, and the first update that needs the lock switches it
//! over for good. That update pays for a heavy barrier, and waits until no thread is amid an atomic update.

use super::memory::Memory;
use std::sync::atomic::{AtomicBool, Ordering::*};

#[repr(C, align(128))]
pub struct Guard {
    is_held: AtomicBool,
    atomics_barred: AtomicBool,
    /// No atomic update is left. It changes under the lock.
    switched: AtomicBool,
}

/// Whether each [`Actor`] of a rank is amid an atomic update.
#[repr(C, align(128))]
pub struct Presence([AtomicBool; 2]);

/// A rank's application and its agent may run at the same time.
#[derive(Clone, Copy)]
pub enum Actor {
    Application,
    Agent,
}

/// One rank's memory, as one actor updates it.
#[derive(Clone, Copy)]
pub struct Domain<'a> {
    pub memory: &'a Memory,
    /// The place of that rank among the neighbours.
    pub owner: usize,
    pub actor: Actor,
}

impl Domain<'_> {
    /// Runs an update that uses CPU atomics, unless the lock has replaced them.
    #[inline(always)]
    pub fn atomically(self, update: impl FnOnce()) -> bool {
        let controls = self.memory.controls();
        let presence = &controls[self.memory.me].presence.0[self.actor as usize];
        presence.store(true, Relaxed);
        self.memory.barrier().light();
        let allowed = !controls[self.owner].guard.atomics_barred.load(Relaxed);
        if allowed {
            update();
        }
        presence.store(false, Release);
        allowed
    }

    #[inline]
    pub fn exclusively(self, update: impl FnOnce()) {
        let controls = self.memory.controls();
        let guard = &controls[self.owner].guard;
        while guard.is_held.swap(true, Acquire) {
            wait_for_false(&guard.is_held);
        }
        if !guard.switched.load(Relaxed) {
            guard.atomics_barred.store(true, Relaxed);
            self.memory.barrier().heavy();
            controls.iter().flat_map(|control| &control.presence.0).for_each(wait_for_false);
            guard.switched.store(true, Relaxed);
        }
        update();
        guard.is_held.store(false, Release);
    }
}

/// Whoever has raised the flag waits for nothing, but may need this CPU.
#[cold]
fn wait_for_false(flag: &AtomicBool) {
    const SPINS: u32 = 200;
    for looks in (0..).take_while(|_| flag.load(Acquire)) {
        if looks < SPINS { std::hint::spin_loop() } else { std::thread::yield_now() }
    }
}
