//! Ending the job, from any thread and at any time.

use crate::capi::errors::describe;
use crate::capi::prelude::*;
use parking_lot::Mutex;
use rmpi_core::bootstrap::{self, Job};
use rmpi_core::system::process::tell;
use std::fmt::Display;
use std::sync::Arc;

static JOB: Mutex<Option<Arc<Job>>> = Mutex::new(None);

unsafe extern "C" {
    static stdout: *mut libc::FILE;
}

/// Names the job that a fatal error or a panic ends. With none, only this process ends.
pub fn set_job(job: Option<Arc<Job>>) {
    super::allocator::keep_reserve(job.is_some());
    *JOB.lock() = job;
    // The hook belongs to this library's copy of the Rust runtime, so it displaces no hook of the program's.
    std::panic::set_hook(Box::new(|panic| abort(format_args!("internal error: {panic}"), MPI_ERR_INTERN)));
}

pub fn error(call: &str, cause: impl Display, code: c_int) -> ! {
    let meaning = describe(code).unwrap_or_else(|| format!("error code {code}"));
    // An exit status has eight bits, and must not read as success.
    abort(format_args!("{call}: {cause} ({meaning})"), if (1..256).contains(&code) { code } else { 1 })
}

/// The program's last words are often still in this buffer.
pub fn flush_output() {
    // SAFETY: the C library keeps this stream valid.
    unsafe { libc::fflush(stdout) };
}

pub fn abort(reason: impl Display, status: c_int) -> ! {
    flush_output();
    let job = JOB.lock().clone();
    let rank = job.as_ref().map(|job| format!("rank {}: ", job.rank().0)).unwrap_or_default();
    tell(format_args!("rmpi: {rank}{reason}"));
    bootstrap::abort(job.as_deref(), status)
}
