//! The system's allocator, except that a shortage is a fatal MPI error that names the limit, and not SIGABRT.

use super::fatal;
use crate::capi::prelude::*;
use parking_lot::Mutex;
use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Enough for the last words. It is never touched, and so takes only addresses.
const RESERVE_BYTES: usize = 64 << 10;
static RESERVE: Mutex<Vec<u8>> = Mutex::new(Vec::new());

struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

pub fn keep_reserve(is_needed: bool) {
    let reserve = Vec::with_capacity(if is_needed { RESERVE_BYTES } else { 0 });
    *RESERVE.lock() = reserve;
}

#[inline(always)]
fn or_die(memory: *mut u8, len: usize) -> *mut u8 {
    if memory.is_null() { die(len) } else { memory }
}

/// Returns null if even the last words find no memory.
#[cold]
fn die(len: usize) -> *mut u8 {
    static IS_DYING: AtomicBool = AtomicBool::new(false);
    if IS_DYING.swap(true, Relaxed) {
        return std::ptr::null_mut();
    }
    keep_reserve(false);
    fatal::abort(Error::shortage(len, "for rmpi's own use"), MPI_ERR_NO_MEM)
}

// SAFETY: every call goes to `System`.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promise.
        or_die(unsafe { System.alloc(layout) }, layout.size())
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promise.
        or_die(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    #[inline]
    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, len: usize) -> *mut u8 {
        // SAFETY: the caller's promise.
        or_die(unsafe { System.realloc(memory, layout, len) }, len)
    }

    #[inline]
    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(memory, layout) }
    }
}
