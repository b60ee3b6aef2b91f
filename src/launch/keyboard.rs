//! Carries a terminal's input to rank 0, which is in another process group and so may not read it.
//!
//! Any other kind of input needs no help: rank 0 inherits the descriptor.

use std::io::{self, IsTerminal, PipeReader, PipeWriter, Stdin, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::time::Duration;

use nix::errno::Errno;
use nix::poll::PollFlags;
use nix::unistd::{getpgrp, read, tcgetpgrp};

/// How often a job in the background looks whether it has been brought forward. No signal tells it.
pub const BACKGROUND_CHECK: Duration = Duration::from_millis(200);

pub struct Keyboard {
    terminal: Stdin,
    pipe: PipeWriter,
    /// At most `PIPE_BUF` bytes, which a writable pipe takes without blocking.
    typed: Vec<u8>,
}

impl Keyboard {
    /// If standard input is a terminal, returns the relay and rank 0's end of it.
    pub fn open() -> io::Result<Option<(Self, PipeReader)>> {
        let terminal = io::stdin();
        if !terminal.is_terminal() {
            return Ok(None);
        }
        io::pipe().map(|(reader, pipe)| Some((Self { terminal, pipe, typed: Vec::new() }, reader)))
    }

    /// What to wait for. In the background that is nothing, because the keys are meant for another program.
    pub fn interest(&self) -> Option<(BorrowedFd<'_>, PollFlags)> {
        if !self.typed.is_empty() {
            return Some((self.pipe.as_fd(), PollFlags::POLLOUT));
        }
        (!self.in_background()).then(|| (self.terminal.as_fd(), PollFlags::POLLIN))
    }

    /// Takes the step that [`Self::interest`] waited for, and tells whether more may follow.
    pub fn step(&mut self) -> bool {
        if !self.typed.is_empty() {
            return self.pipe.write_all(&std::mem::take(&mut self.typed)).is_ok();
        }
        let mut bytes = [0; libc::PIPE_BUF];
        match read(&self.terminal, &mut bytes) {
            Ok(length) => {
                self.typed.extend(&bytes[..length]);
                length > 0
            }
            Err(errno) => errno == Errno::EAGAIN || self.in_background(),
        }
    }

    fn in_background(&self) -> bool {
        tcgetpgrp(&self.terminal).is_ok_and(|foreground| foreground != getpgrp())
    }
}
