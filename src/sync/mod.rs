//! Synchronization in which the busy side pays nothing and the rare side pays for both.
//!
//! The lock-free protocols take their primitives from here, so that `tests/loom.rs` can swap in checked ones.

mod barrier;
mod biased;
mod gate;

pub use barrier::Barrier;
pub use biased::{Biased, Claim};
pub use gate::Gate;
pub use std::sync::atomic;
pub use std::thread::yield_now;

/// Starts to bring a line into the cache. Any address will do.
#[inline(always)]
pub fn prefetch<const TO_WRITE: bool>(address: *const u8) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch never faults, and older CPUs ignore these.
    unsafe {
        match TO_WRITE {
            true => std::arch::asm!("prefetchw [{}]", in(reg) address, options(nostack, preserves_flags, readonly)),
            false => std::arch::asm!("prefetcht0 [{}]", in(reg) address, options(nostack, preserves_flags, readonly)),
        }
    }
}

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
