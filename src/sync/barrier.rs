//! An asymmetric memory barrier, by `membarrier(2)`.

use std::sync::atomic::{Ordering::SeqCst, compiler_fence, fence};

/// A [`light`](Self::light) and a [`heavy`](Self::heavy) barrier order memory as two full fences would.
#[derive(Clone, Copy, Debug)]
pub struct Barrier {
    /// The command that interrupts the other side. Without one, both sides fence.
    command: Option<libc::c_int>,
}

impl Barrier {
    pub const SYMMETRIC: Self = Self { command: None };

    /// Registering is quick only while the process has one thread.
    pub fn between_threads() -> Self {
        Self::register(libc::MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED, libc::MEMBARRIER_CMD_PRIVATE_EXPEDITED)
    }

    /// All the processes must agree on [`is_symmetric`](Self::is_symmetric).
    pub fn between_processes() -> Self {
        Self::register(libc::MEMBARRIER_CMD_REGISTER_GLOBAL_EXPEDITED, libc::MEMBARRIER_CMD_GLOBAL_EXPEDITED)
    }

    fn register(registration: libc::c_int, command: libc::c_int) -> Self {
        Self { command: membarrier(registration).then_some(command) }
    }

    pub fn is_symmetric(self) -> bool {
        self.command.is_none()
    }

    #[inline(always)]
    pub fn light(self) {
        if self.is_symmetric() { fence(SeqCst) } else { compiler_fence(SeqCst) }
    }

    pub fn heavy(self) {
        match self.command {
            Some(command) => assert!(membarrier(command), "membarrier was denied after MPI_Init"),
            None => fence(SeqCst),
        }
    }
}

fn membarrier(command: libc::c_int) -> bool {
    // SAFETY: the call takes no pointers.
    unsafe { libc::syscall(libc::SYS_membarrier, command, 0, 0) == 0 }
}
