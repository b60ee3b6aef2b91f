//! A lock that its owner takes with plain stores, and a visitor with a system call.

use crate::sync::atomic::{AtomicU8, Ordering::*};
use crate::sync::{Barrier, UnsafeCell, yield_now};
use std::ops::{Deref, DerefMut};

const OUTSIDE: u8 = 0;
const INSIDE: u8 = 1;
/// Outside, and ever since the visitor last asked.
const AWAY: u8 = 2;

pub struct Biased<T> {
    owner_inside: AtomicU8,
    visitor_inside: AtomicU8,
    barrier: Barrier,
    value: UnsafeCell<T>,
}

// SAFETY: the two flags form Dekker's lock, so one thread at a time reaches the value.
unsafe impl<T: Send> Sync for Biased<T> {}

pub struct Claim<'a, T> {
    value: &'a mut T,
    inside: &'a AtomicU8,
}

impl<T> Biased<T> {
    pub fn new(value: T, barrier: Barrier) -> Self {
        let (owner_inside, visitor_inside) = Default::default();
        Self { owner_inside, visitor_inside, barrier, value: UnsafeCell::new(value) }
    }

    /// # Safety
    /// The owner holds one claim at a time, whichever thread it runs on.
    #[inline(always)]
    pub unsafe fn claim(&self) -> Claim<'_, T> {
        debug_assert!(self.owner_inside.load(Relaxed) != INSIDE, "the owner claimed twice");
        if !self.enter() {
            self.wait_for_visitor();
        }
        self.claimed(&self.owner_inside)
    }

    /// Gives up if the owner is inside.
    ///
    /// # Safety
    /// There is one visitor, with one claim at a time.
    pub unsafe fn visit(&self) -> Option<Claim<'_, T>> {
        if self.owner_inside.load(Relaxed) == INSIDE {
            return None;
        }
        self.visitor_inside.store(INSIDE, Relaxed);
        self.barrier.heavy();
        if self.owner_inside.load(Acquire) == INSIDE {
            self.visitor_inside.store(OUTSIDE, Release);
            return None;
        }
        Some(self.claimed(&self.visitor_inside))
    }

    pub fn barrier(&self) -> Barrier {
        self.barrier
    }

    /// Tells the visitor that the owner waits.
    pub fn is_wanted(&self) -> bool {
        self.owner_inside.load(Relaxed) == INSIDE
    }

    /// Whether the owner has stayed outside since the last call of this.
    pub fn is_owner_away(&self) -> bool {
        self.owner_inside.compare_exchange(OUTSIDE, AWAY, Relaxed, Relaxed) == Err(AWAY)
    }

    #[inline(always)]
    fn enter(&self) -> bool {
        self.owner_inside.store(INSIDE, Release);
        self.barrier.light();
        self.visitor_inside.load(Acquire) != INSIDE
    }

    /// The owner's flag stays up, so the visitor cannot come back in.
    #[cold]
    #[inline(never)]
    fn wait_for_visitor(&self) {
        while self.visitor_inside.load(Acquire) == INSIDE {
            yield_now();
        }
    }

    #[inline(always)]
    fn claimed<'a>(&'a self, inside: &'a AtomicU8) -> Claim<'a, T> {
        // SAFETY: the caller holds the lock until the claim drops.
        Claim { value: self.value.with_mut(|value| unsafe { &mut *value }), inside }
    }
}

impl<T> Drop for Claim<'_, T> {
    #[inline(always)]
    fn drop(&mut self) {
        self.inside.store(OUTSIDE, Release);
    }
}

impl<T> Deref for Claim<'_, T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        self.value
    }
}

impl<T> DerefMut for Claim<'_, T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut T {
        self.value
    }
}
