//! Carries the launcher's input to a rank that cannot read it directly: one on another host, or one whose process
//! group may not read the terminal. Otherwise the rank inherits the descriptor.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, PipeReader, PipeWriter, Stdin, Write};
use std::os::fd::AsFd;
use std::time::{Duration, Instant};

use nix::errno::Errno;
use nix::fcntl::{FcntlArg, OFlag, fcntl};
use nix::poll::PollFlags;
use nix::unistd::{getpgrp, read, tcgetpgrp};

use crate::launch::events::{Event, Watch};
use crate::launch::protocol::CHUNK;

/// How often a job in the background looks whether it has been brought forward. No signal tells it.
const BACKGROUND_CHECK: Duration = Duration::from_millis(200);

/// The launcher's standard input.
pub struct Input(Stdin);

impl Input {
    pub fn new() -> Self {
        Self(io::stdin())
    }

    pub fn watch<'a>(&'a self, watch: &mut Watch<'a>) {
        if self.in_background() {
            // The keys are meant for another program.
            watch.wake_at(Some(Instant::now() + BACKGROUND_CHECK));
        } else {
            watch.read(Event::Input, &self.0);
        }
    }

    /// The next bytes, if any have come. They are empty at the end.
    pub fn read(&self) -> Option<Vec<u8>> {
        let mut bytes = vec![0; CHUNK];
        let length = match read(&self.0, &mut bytes) {
            Err(errno) if errno == Errno::EAGAIN || self.in_background() => return None,
            outcome => outcome.unwrap_or(0),
        };
        bytes.truncate(length);
        Some(bytes)
    }

    fn in_background(&self) -> bool {
        tcgetpgrp(&self.0).is_ok_and(|foreground| foreground != getpgrp())
    }
}

/// A pipe to a child that never makes its writer wait.
pub struct Feed {
    pipe: PipeWriter,
    pub pending: VecDeque<u8>,
}

impl Feed {
    pub fn open() -> io::Result<(Self, PipeReader)> {
        let (reader, pipe) = io::pipe()?;
        fcntl(&pipe, FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
        Ok((Self { pipe, pending: VecDeque::new() }, reader))
    }

    pub fn watch<'a>(&'a self, number: usize, watch: &mut Watch<'a>) {
        if !self.pending.is_empty() {
            watch.add(Event::Feed(number), self.pipe.as_fd(), PollFlags::POLLOUT);
        }
    }

    /// Writes what fits, and tells whether that was all. An error means that the reader has left.
    pub fn write(&mut self) -> io::Result<bool> {
        match self.pipe.write(self.pending.as_slices().0) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            written => drop(self.pending.drain(..written?)),
        }
        Ok(self.pending.is_empty())
    }
}
