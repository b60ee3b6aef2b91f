//! Hands pages to a socket by reference, through a pipe. The kernel reads them until the peer has received them.

use nix::fcntl::{FcntlArg, OFlag, fcntl};
use nix::sys::signal::{SigSet, SigmaskHow, Signal};
use std::fs::File;
use std::io;
use std::net::TcpStream;
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::ptr::null_mut;

const PIPE_BYTES: i32 = 256 << 10;

pub struct Splicer {
    /// Empty between calls.
    pipe: (OwnedFd, OwnedFd),
    /// For what a socket does not take.
    sink: File,
}

impl Splicer {
    pub fn new() -> io::Result<Self> {
        let pipe = nix::unistd::pipe2(OFlag::O_CLOEXEC | OFlag::O_NONBLOCK)?;
        // A smaller pipe only takes more calls.
        let _ = fcntl(&pipe.1, FcntlArg::F_SETPIPE_SZ(PIPE_BYTES));
        Ok(Self { pipe, sink: File::options().write(true).open("/dev/null")? })
    }

    /// Returns how much the socket took, or `None` if these pages cannot be lent.
    pub fn lend(&self, bytes: &[u8], socket: &TcpStream) -> Option<usize> {
        without_sigpipe(|| {
            let mut taken = 0;
            while taken < bytes.len() {
                let Some(queued) = self.queue(&bytes[taken..]) else { return (taken > 0).then_some(taken) };
                let moved = self.pass_on(socket.as_raw_fd(), queued);
                taken += moved;
                if moved < queued {
                    assert_eq!(self.pass_on(self.sink.as_raw_fd(), queued - moved), queued - moved);
                    break;
                }
            }
            Some(taken)
        })
    }

    fn queue(&self, bytes: &[u8]) -> Option<usize> {
        let range = libc::iovec { iov_base: bytes.as_ptr().cast_mut().cast(), iov_len: bytes.len() };
        // SAFETY: the kernel only reads the range, and keeps its pages alive while it refers to them.
        let queued = unsafe { libc::vmsplice(self.pipe.1.as_raw_fd(), &range, 1, libc::SPLICE_F_NONBLOCK) };
        usize::try_from(queued).ok().filter(|&queued| queued > 0)
    }

    fn pass_on(&self, to: RawFd, len: usize) -> usize {
        let from = self.pipe.0.as_raw_fd();
        // SAFETY: the call gets no pointers.
        unsafe { libc::splice(from, null_mut(), to, null_mut(), len, libc::SPLICE_F_NONBLOCK) }.max(0) as usize
    }
}

/// `splice` has no `MSG_NOSIGNAL`.
fn without_sigpipe<T>(work: impl FnOnce() -> T) -> T {
    let sigpipe = SigSet::from(Signal::SIGPIPE);
    let mask = sigpipe.thread_swap_mask(SigmaskHow::SIG_BLOCK).expect("the set is valid");
    let outcome = work();
    if !mask.contains(Signal::SIGPIPE) {
        // SAFETY: the set and the zero timeout are valid.
        unsafe { libc::sigtimedwait(sigpipe.as_ref(), null_mut(), &libc::timespec { tv_sec: 0, tv_nsec: 0 }) };
        sigpipe.thread_unblock().expect("the set is valid");
    }
    outcome
}
