//! Waiting on sockets that are no transport's, while messages keep moving.

use super::Engine;
use crate::error::{Attempt, Result};
use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags, poll};
use nix::sys::socket::{MsgFlags, recv, send};
use std::os::fd::{AsRawFd, BorrowedFd};

const PROGRESS_PERIOD_MS: u8 = 1;

impl Engine {
    /// Returns early if that takes long, so the caller loops.
    pub(crate) fn attend_until_readable<'a>(&self, sources: impl Iterator<Item = BorrowedFd<'a>>) -> Result<()> {
        let mut sources: Vec<_> = sources.map(|source| PollFd::new(source, PollFlags::POLLIN)).collect();
        self.progress()?;
        let _ = self.aside(|| poll(&mut sources, PROGRESS_PERIOD_MS));
        Ok(())
    }

    /// Writes `ours` and fills `theirs`. It reads no further, and leaves the socket's mode alone.
    pub(crate) fn swap_bytes(&self, socket: BorrowedFd, mut ours: &[u8], mut theirs: &mut [u8]) -> Result<()> {
        let flags = MsgFlags::MSG_DONTWAIT | MsgFlags::MSG_NOSIGNAL;
        let moved = |outcome| match outcome {
            Err(Errno::EAGAIN | Errno::EINTR) => Ok(0),
            Ok(0) => Err("it closed the connection").trying_to("talk to the other group"),
            outcome => outcome.trying_to("talk to the other group"),
        };
        loop {
            if !ours.is_empty() {
                ours = &ours[moved(send(socket.as_raw_fd(), ours, flags))?..];
            }
            if !theirs.is_empty() {
                let len = moved(recv(socket.as_raw_fd(), theirs, flags))?;
                theirs = &mut theirs[len..];
            }
            if ours.is_empty() && theirs.is_empty() {
                return Ok(());
            }
            self.attend_until_readable([socket].into_iter())?;
        }
    }
}
