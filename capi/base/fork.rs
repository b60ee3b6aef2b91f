//! A child of `fork` is no rank. It gets its own copy of the memory from `MPI_Alloc_mem`, and the calls that its exit
//! handlers are likely to make leave the job alone.
//!
//! `system`, `popen` and `posix_spawn` run none of this, and so copy nothing.

use super::heap::HEAP;
use parking_lot::MutexGuard;
use rmpi_core::rma::Heap;
use std::cell::Cell;
use std::mem::ManuallyDrop;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static IS_CHILD: AtomicBool = AtomicBool::new(false);

thread_local! {
    /// The heap stays locked across a fork, so that the copies match its blocks.
    static HELD: Cell<Option<ManuallyDrop<MutexGuard<'static, Heap>>>> = const { Cell::new(None) };
}

/// A child must not use the heap, which stays locked there.
pub fn is_child() -> bool {
    IS_CHILD.load(Relaxed)
}

pub fn watch() {
    static WATCHING: Once = Once::new();
    // SAFETY: the C library calls the handlers round each fork, as they expect.
    WATCHING.call_once(|| _ = unsafe { libc::pthread_atfork(Some(before), Some(in_parent), Some(in_child)) });
}

extern "C" fn before() {
    if !is_child() {
        let mut heap = HEAP.lock();
        heap.copy_for_child();
        HELD.set(Some(ManuallyDrop::new(heap)));
    }
}

extern "C" fn in_parent() {
    HELD.take().into_iter().for_each(|heap| ManuallyDrop::into_inner(heap).drop_copies());
}

extern "C" fn in_child() {
    IS_CHILD.store(true, Relaxed);
    // Letting go of the lock could hand it to a thread that the child does not have.
    HELD.take().into_iter().for_each(|mut heap| heap.adopt_copies());
}
