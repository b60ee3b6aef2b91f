//! `MPI_THREAD_MULTIPLE`: one thread is in the engine at a time, and a waiting thread makes way for the others.
//!
//! Whoever is inside makes progress for all. So a sleeping thread is woken by whatever another thread does, as well as
//! by its peers.

use super::Engine;
use super::stopwatch::{CallName, Lap, Stopwatch};
use crate::sync::Gate;
use nix::sys::eventfd::{EfdFlags, EventFd};
use parking_lot::Mutex;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

/// A wait that has made way this often is a listener's. It naps from then on, so as not to slow the busy threads.
const LISTENER_HANDOVERS: u32 = 64;
const NAP: Duration = Duration::from_micros(100);

/// Wakes the threads that sleep outside the engine. Each bell rings once, and stays ringing for all who hold it.
#[derive(Default)]
pub struct Alarm {
    bell: Mutex<Option<Arc<EventFd>>>,
    is_set: AtomicBool,
}

impl Alarm {
    pub fn set(&self) -> Option<Arc<EventFd>> {
        let mut bell = self.bell.lock();
        *bell = bell.take().or_else(|| EventFd::from_flags(EfdFlags::EFD_CLOEXEC).ok().map(Arc::new));
        self.is_set.store(true, Relaxed);
        bell.clone()
    }

    #[inline(always)]
    pub fn ring(&self) {
        if self.is_set.load(Relaxed) {
            self.ring_bell();
        }
    }

    #[cold]
    fn ring_bell(&self) {
        let mut bell = self.bell.lock();
        self.is_set.store(false, Relaxed);
        bell.take().map(|bell| bell.write(1));
    }
}

/// A thread's stay in the engine.
pub struct Visit<'a>(Option<&'a Engine>);

impl Drop for Visit<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        if let Some(engine) = self.0 {
            engine.end_visit();
        }
    }
}

impl Engine {
    /// From now on, any thread may use the engine during a [`visit`](Self::visit). Call this outside one.
    pub fn allow_threads(&self) {
        self.witness.has_threads.set(true);
        self.install_gate();
    }

    pub(super) fn install_gate(&self) {
        self.gate.get_or_init(|| Box::new(Gate::new(self.shared.pml.barrier())));
    }

    #[inline(always)]
    pub fn visit(&self) -> Visit<'_> {
        self.visit_for(None)
    }

    /// A profile counts the visit as a call of this function.
    #[inline(always)]
    pub fn visit_for(&self, call: Option<CallName>) -> Visit<'_> {
        Visit(self.gate.get().is_some_and(|gate| self.begin_visit(gate, call)).then_some(self))
    }

    #[inline(never)]
    fn begin_visit(&self, gate: &Gate, call: Option<CallName>) -> bool {
        gate.lock() && {
            self.time(|stopwatch, thread, now| stopwatch.begin(thread, call, now));
            true
        }
    }

    #[inline(never)]
    fn end_visit(&self) {
        self.time(Stopwatch::end);
        self.witness.note_activity();
        self.shared.alarm.ring();
        // SAFETY: the visit took the lock.
        self.gate.get().inspect(|gate| unsafe { gate.unlock() });
    }

    /// Lets other threads in while `work` blocks, or runs the application's code. The same rules hold as for a wait.
    pub fn aside<T>(&self, work: impl FnOnce() -> T) -> T {
        let Some(gate) = self.gate.get().filter(|gate| gate.is_mine()) else { return work() };
        self.tasks.set_aside(|| {
            // SAFETY: this thread holds the lock.
            unsafe { gate.unlock() };
            let output = work();
            gate.lock();
            output
        })
    }

    /// Follows each step of a wait. Returns whether another thread has been inside.
    #[inline(never)]
    pub(super) fn make_way(&self, gate: &Gate, was_busy: bool, handovers: &mut u32) -> bool {
        self.lap(if was_busy { Lap::Worked } else { Lap::Polled });
        if was_busy {
            self.witness.note_activity();
            self.shared.alarm.ring();
        }
        gate.is_wanted() && {
            *handovers = handovers.saturating_add(1);
            self.aside(|| if *handovers > LISTENER_HANDOVERS { std::thread::sleep(NAP) } else { gate.let_others_in() });
            self.lap(Lap::Rested);
            true
        }
    }
}
