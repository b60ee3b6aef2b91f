//! Synchronization in which the busy side pays nothing and the rare side pays for both.
//!
//! The lock-free protocols take their primitives from here, so that `tests/loom.rs` can swap in checked ones.

mod barrier;
mod biased;

pub use barrier::Barrier;
pub use biased::{Biased, Claim};
pub use std::sync::atomic;
pub use std::thread::yield_now;

/// `std::cell::UnsafeCell` with loom's interface.
#[repr(transparent)]
#[derive(Default)]
pub struct UnsafeCell<T>(std::cell::UnsafeCell<T>);

impl<T> UnsafeCell<T> {
    pub fn new(value: T) -> Self {
        Self(std::cell::UnsafeCell::new(value))
    }

    #[inline(always)]
    pub fn with<R>(&self, read: impl FnOnce(*const T) -> R) -> R {
        read(self.0.get())
    }

    #[inline(always)]
    pub fn with_mut<R>(&self, write: impl FnOnce(*mut T) -> R) -> R {
        write(self.0.get())
    }
}
