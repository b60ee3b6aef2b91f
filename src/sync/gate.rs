//! The lock that the application's threads take around each call.
//!
//! Many programs ask for threads and use one. So the first thread takes the lock with plain stores until a second
//! shows up. That one pays for a heavy barrier, and from then on all use a mutex.

use super::Barrier;
use parking_lot::lock_api::RawMutex as _;
use parking_lot::{RawMutex, lock_api};
use std::cell::Cell;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize, Ordering::*};
use std::thread::yield_now;

const NOBODY: usize = 0;

pub struct Gate {
    holder: AtomicUsize,
    /// The holder's proof, unless it came in as the favourite.
    guard: Cell<Option<<RawMutex as lock_api::RawMutex>::Guard>>,
    favourite: AtomicUsize,
    favourite_inside: AtomicBool,
    barrier: Barrier,
    /// How many threads wait for the mutex.
    queue: AtomicU32,
    mutex: RawMutex,
}

// SAFETY: only the holder touches the guard.
unsafe impl Sync for Gate {}

#[inline(always)]
fn this_thread() -> usize {
    nix::sys::pthread::pthread_self() as usize
}

impl Gate {
    /// The caller becomes the favourite.
    pub fn new(barrier: Barrier) -> Self {
        let (holder, guard, favourite_inside, queue) = Default::default();
        Self { holder, guard, favourite: this_thread().into(), favourite_inside, barrier, queue, mutex: RawMutex::INIT }
    }

    /// Returns false if this thread holds the lock already.
    #[inline]
    pub fn lock(&self) -> bool {
        let me = this_thread();
        if self.holder.load(Relaxed) == me {
            return false;
        }
        if !self.lock_as_favourite(me) {
            self.lock_mutex();
        }
        self.holder.store(me, Relaxed);
        true
    }

    #[inline(always)]
    fn lock_as_favourite(&self, me: usize) -> bool {
        if self.favourite.load(Relaxed) != me {
            return false;
        }
        self.favourite_inside.store(true, Relaxed);
        self.barrier.light();
        self.favourite.load(Relaxed) == me || {
            self.favourite_inside.store(false, Release);
            false
        }
    }

    #[inline(never)]
    fn lock_mutex(&self) {
        let guard = self.mutex.try_lock().unwrap_or_else(|| self.queue_for(|| self.mutex.lock()));
        if self.favourite.load(Relaxed) != NOBODY {
            self.queue_for(|| {
                self.favourite.store(NOBODY, Relaxed);
                self.barrier.heavy();
                while self.favourite_inside.load(Acquire) {
                    yield_now();
                }
            });
        }
        self.guard.set(Some(guard));
    }

    fn queue_for<T>(&self, wait: impl FnOnce() -> T) -> T {
        self.queue.fetch_add(1, Relaxed);
        let output = wait();
        self.queue.fetch_sub(1, Relaxed);
        output
    }

    /// # Safety
    /// This thread holds the lock.
    #[inline]
    pub unsafe fn unlock(&self) {
        self.holder.store(NOBODY, Relaxed);
        if let Some(guard) = self.guard.take() {
            // SAFETY: this thread got the guard from this mutex.
            unsafe { self.mutex.unlock(guard) }
        } else {
            self.favourite_inside.store(false, Release);
        }
    }

    pub fn is_mine(&self) -> bool {
        self.holder.load(Relaxed) == this_thread()
    }

    /// Whether another thread waits for the lock.
    #[inline]
    pub fn is_wanted(&self) -> bool {
        self.queue.load(Relaxed) > 0
    }

    /// After an unlock: waits until another thread has had its chance.
    pub fn let_others_in(&self) {
        while self.is_wanted() && self.holder.load(Relaxed) == NOBODY {
            yield_now();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_exclude_each_other_while_the_favour_ends() {
        for _ in 0..100 {
            let (gate, count) = (Gate::new(Barrier::between_threads()), AtomicUsize::new(0));
            let work = || {
                for _ in 0..5000 {
                    assert!(gate.lock() && !gate.lock());
                    count.store(count.load(Relaxed) + 1, Relaxed);
                    // SAFETY: this thread has just locked.
                    unsafe { gate.unlock() };
                }
            };
            std::thread::scope(|scope| _ = (scope.spawn(work), scope.spawn(work), work()));
            assert_eq!(count.into_inner(), 15_000);
        }
    }
}
