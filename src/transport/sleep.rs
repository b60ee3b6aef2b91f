//! Sleeping on all the transports at once, without missing a packet.

use super::{Shm, Tcp, Transports, Verbs};
use crate::system;
use std::os::fd::{AsRawFd, BorrowedFd, RawFd};
use std::time::{Duration, Instant};

impl Transports {
    /// Asks to be woken. The caller must then look once more at what it awaits, before it calls `sleep`.
    /// Returns whether it silenced a call to wake up, which may have been for another thread.
    pub fn announce_sleep(&mut self) -> bool {
        let armed = self.verbs.as_deref().map_or(Ok(()), Verbs::announce_sleep);
        self.keep_failure(armed);
        self.shm.as_mut().is_some_and(Shm::announce_sleep)
    }

    /// After `announce_sleep`, one of these turns readable when a poll may have work.
    pub fn wakers(&self) -> impl Iterator<Item = BorrowedFd<'_>> {
        [
            self.shm.as_ref().map(|shm| shm.host().doorbell()),
            self.verbs.as_deref().map(Verbs::readiness),
            self.tcp.as_ref().map(Tcp::readiness),
        ]
        .into_iter()
        .flatten()
        .chain(self.abroad.wakers())
    }

    /// False if a peer has answered the announcement already.
    pub fn may_sleep(&self) -> bool {
        self.shm.as_ref().is_none_or(Shm::may_sleep)
    }

    /// The time until a timer needs a poll.
    pub fn longest_sleep(&self) -> Option<Duration> {
        Some(self.verbs.as_deref()?.deadline()?.saturating_duration_since(Instant::now()))
    }

    /// Blocks until a poll may have work, the `other` descriptor is readable, or the `limit` has passed.
    pub fn sleep(&self, other: Option<RawFd>, limit: Option<Duration>) {
        if self.may_sleep() {
            let sources = self.wakers().map(|fd| fd.as_raw_fd()).chain(other);
            system::sleep_on(sources, self.longest_sleep().into_iter().chain(limit).min());
        }
    }
}
