//! What the library shares with the program that it lives in: the standard streams and the environment.

use nix::sys::time::TimeSpec;
use nix::time::ClockId;
use std::env;
use std::ffi::c_void;
use std::io::{Write, stderr};
use std::ptr::{null, null_mut};
use std::time::Duration;

const FLUSH_LIMIT: Duration = Duration::from_secs(1);

/// Writes a line to standard error. One write keeps it whole, and unlike `eprintln!` a failed one ends nothing.
pub fn tell(line: impl std::fmt::Display) {
    let _ = stderr().write_all(format!("{line}\n").as_bytes());
}

/// Flushes the C library's streams for a process that is about to end.
///
/// A thread that waits in `fgets` holds its stream's lock for as long, so the flush gets a thread and a time limit.
pub fn flush_streams() {
    extern "C" fn flush(_: *mut c_void) -> *mut c_void {
        // SAFETY: a null stream means all streams.
        unsafe { libc::fflush(null_mut()) };
        null_mut()
    }
    let deadline = ClockId::CLOCK_REALTIME.now().expect("Linux has this clock") + TimeSpec::from(FLUSH_LIMIT);
    let mut thread = 0;
    // SAFETY: the thread borrows nothing. It is the C library's, because Rust's ends the process if memory is short.
    unsafe {
        match libc::pthread_create(&mut thread, null(), flush, null_mut()) {
            0 => _ = libc::pthread_timedjoin_np(thread, null_mut(), deadline.as_ref()),
            _ => _ = flush(null_mut()),
        }
    }
}

/// Gives a variable a new value, if it has one. Adding or removing one would race with the program's threads.
pub(crate) fn overwrite_variable(name: &str, value: &str) {
    if env::var_os(name).is_some() {
        // SAFETY: the variable exists, so the C library swaps one pointer and frees nothing that a reader could hold.
        unsafe { env::set_var(name, value) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::os::fd::{AsRawFd, IntoRawFd};

    #[test]
    fn a_thread_that_waits_for_input_does_not_hold_up_the_flush() {
        unsafe extern "C" {
            fn ftrylockfile(stream: *mut libc::FILE) -> i32;
            fn funlockfile(stream: *mut libc::FILE);
        }
        let [(silent, silence), (written, output)] = [(); 2].map(|()| std::io::pipe().unwrap());
        // SAFETY: the streams own their descriptors, and are never closed.
        unsafe {
            let input = libc::fdopen(silent.into_raw_fd(), c"r".as_ptr()) as usize;
            libc::fputs(c"last words".as_ptr(), libc::fdopen(output.into_raw_fd(), c"w".as_ptr()));
            std::thread::spawn(move || libc::fgetc(input as _));
            while ftrylockfile(input as _) == 0 {
                funlockfile(input as _);
                std::thread::yield_now();
            }
        }
        flush_streams();
        assert!(crate::system::sleep_on([written.as_raw_fd()], Some(Duration::ZERO)));
        drop(silence);
    }
}
