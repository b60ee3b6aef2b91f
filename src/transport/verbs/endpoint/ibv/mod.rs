//! Owned, typed views of libibverbs. All of the transport's calls into that library are here.

mod device;
mod library;
mod memory;
mod port;
mod queue_pair;
mod queues;

pub use device::{Address, Device, Route};
pub use memory::{Access, Pool, Region};
pub use port::Port;
pub use queue_pair::{MAX_INLINE, QueuePair, Work};
pub use queues::{Completion, CompletionQueue, Inbox};

use std::any::Any;
use std::ffi::c_int;
use std::io;
use std::sync::Arc;

/// An object of the library. It keeps alive those that it was made from.
struct Owned<T> {
    raw: *mut T,
    destroy: unsafe extern "C" fn(*mut T) -> c_int,
    _parents: Box<dyn Any + Send + Sync>,
}

// SAFETY: libibverbs is thread-safe.
unsafe impl<T> Send for Owned<T> {}
// SAFETY: as above.
unsafe impl<T> Sync for Owned<T> {}

impl<T> Owned<T> {
    /// # Safety
    /// `raw` must be what a call has just returned: null with `errno` set, or a new object that `destroy` frees.
    unsafe fn new(
        raw: *mut T,
        destroy: unsafe extern "C" fn(*mut T) -> c_int,
        parents: impl Any + Send + Sync,
    ) -> io::Result<Arc<Self>> {
        if raw.is_null() {
            return Err(io::Error::last_os_error());
        }
        Ok(Arc::new(Self { raw, destroy, _parents: Box::new(parents) }))
    }
}

impl<T> Drop for Owned<T> {
    fn drop(&mut self) {
        // SAFETY: whatever was made from this object is gone.
        unsafe { (self.destroy)(self.raw) };
    }
}

/// For the calls that return 0 or an error number. Some providers negate it, and some return -1 and set `errno`.
fn check(code: c_int) -> io::Result<()> {
    match code {
        0 => Ok(()),
        -1 => Err(io::Error::last_os_error()),
        _ => Err(io::Error::from_raw_os_error(code.abs())),
    }
}
