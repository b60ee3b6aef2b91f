//! Transports move packets between processes, in order for each pair. They know nothing of tags or messages.
//!
//! Back-pressure is an answer, not an error: `send` returns false, and the caller tries again later. A real failure
//! is kept, and every later poll returns it.

mod choice;
mod frames;
mod packet;
mod selection;
pub mod shm;
#[cfg(test)]
pub mod simulated;
mod tcp;

pub use packet::{Appetite, Header};
pub use selection::Selection;

use crate::error::{Error, Result};
use crate::ids::Process;
use frames::Frames;
use nix::poll::{PollFd, PollFlags, PollTimeout};
use shm::Shm;
use smallvec::SmallVec;
use std::os::fd::BorrowedFd;
use tcp::Tcp;

/// What all peers together may leave unreceived at one rank, if each still gets [`MIN_CREDIT`].
const TOTAL_CREDIT: usize = 64 << 20;
const MIN_CREDIT: usize = 256 << 10;
const SELF_BYTES: usize = 64 << 10;

/// The sizes, in bytes, that suit the way to one peer.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The largest payload of a packet.
    pub fragment: usize,
    /// The largest message to send before its receive is known.
    pub eager: usize,
}

pub struct Transports {
    shm: Option<Shm>,
    tcp: Option<Tcp>,
    to_self: Frames,
    #[cfg(test)]
    simulated: Option<simulated::Port>,
    failure: Option<Error>,
    me: Process,
    job_size: usize,
}

impl Transports {
    fn new(me: Process, job_size: usize, shm: Option<Shm>, tcp: Option<Tcp>) -> Self {
        Self {
            shm,
            tcp,
            to_self: Frames::default(),
            #[cfg(test)]
            simulated: None,
            failure: None,
            me,
            job_size,
        }
    }

    /// Shared memory where `shm` reaches, and the simulated network elsewhere.
    #[cfg(test)]
    pub fn simulated(me: Process, job_size: usize, shm: Option<Shm>, port: simulated::Port) -> Self {
        Self { simulated: Some(port), ..Self::new(me, job_size, shm, None) }
    }

    pub fn me(&self) -> Process {
        self.me
    }

    pub fn job_size(&self) -> usize {
        self.job_size
    }

    pub fn shm(&self) -> Option<&Shm> {
        self.shm.as_ref()
    }

    /// How much of one peer's eager messages may lie unreceived. Every rank computes the same.
    pub fn credit(&self) -> usize {
        #[cfg(test)]
        if self.simulated.is_some() {
            return simulated::CREDIT;
        }
        (TOTAL_CREDIT / self.job_size).max(MIN_CREDIT)
    }

    pub fn limits(&self, peer: Process) -> Limits {
        match &self.shm {
            _ if peer == self.me => Limits { fragment: SELF_BYTES / 4, eager: SELF_BYTES },
            Some(shm) if shm.reaches(peer) => {
                let ring = shm.host().ring_bytes();
                Limits { fragment: (ring / 4).min(16 << 10), eager: ring.max(64 << 10) }
            }
            #[cfg(test)]
            _ if self.simulated.is_some() => simulated::LIMITS,
            _ => Limits { fragment: tcp::FRAGMENT, eager: 2 * tcp::FRAGMENT },
        }
    }

    /// Sends a packet if shared memory can take it at once. This is the whole path of a small message.
    #[inline(always)]
    pub fn send_at_once(&mut self, to: Process, header: Header, len: usize, fill: impl FnOnce(&mut [u8])) -> bool {
        self.shm.as_mut().is_some_and(|shm| shm.send(to, header, len, fill))
    }

    /// Sends a packet whose payload `fill` writes. Returns false if there is no room for it now.
    pub fn send(&mut self, to: Process, header: Header, len: usize, fill: &mut dyn FnMut(&mut [u8])) -> bool {
        self.try_send(to, header, len, fill).unwrap_or_else(|error| {
            self.failure.get_or_insert(error);
            false
        })
    }

    fn try_send(&mut self, to: Process, header: Header, len: usize, fill: &mut dyn FnMut(&mut [u8])) -> Result<bool> {
        if to == self.me {
            let has_room = self.to_self.unread().len() < SELF_BYTES;
            return Ok(has_room.then(|| self.to_self.push(header, len, fill)).is_some());
        }
        if let Some(shm) = &mut self.shm {
            if !shm.is_open(to, len) && shm.reaches(to) {
                shm.open(to, len)?;
            }
            if shm.is_open(to, len) {
                return Ok(shm.send(to, header, len, fill));
            }
        }
        #[cfg(test)]
        if let Some(port) = &self.simulated {
            return Ok(port.send(to, header, len, fill));
        }
        self.tcp.as_mut().expect("start-up found a transport for every peer").send(to, header, len, fill)
    }

    /// Delivers packets that have come. Returns whether anything happened.
    #[inline(always)]
    pub fn poll(&mut self, mut deliver: impl FnMut(Process, Header, &[u8]) -> Appetite) -> Result<bool> {
        let mut busy = false;
        if self.failure.is_some() || self.tcp.is_some() || !self.to_self.is_empty() || cfg!(test) {
            busy = self.poll_others(&mut deliver).map_err(|error| self.fail(error))?;
        }
        if let Some(shm) = &mut self.shm {
            busy |= shm.poll(&mut deliver).map_err(|error| self.fail(error))?;
        }
        Ok(busy)
    }

    #[inline(never)]
    fn poll_others(&mut self, deliver: &mut dyn FnMut(Process, Header, &[u8]) -> Appetite) -> Result<bool> {
        if let Some(failure) = &self.failure {
            return Err(failure.clone());
        }
        let mut busy = self.to_self.drain(|header, payload| deliver(self.me, header, payload)).is_some();
        #[cfg(test)]
        if let Some(port) = &self.simulated {
            busy |= port.poll(deliver);
        }
        if let Some(tcp) = &mut self.tcp {
            busy |= tcp.poll(deliver)?;
        }
        Ok(busy)
    }

    #[cold]
    fn fail(&mut self, error: Error) -> Error {
        self.failure.get_or_insert(error).clone()
    }

    /// Whether a packet that `send` accepted still needs polls to leave.
    #[inline]
    pub fn has_unsent(&self) -> bool {
        self.tcp.as_ref().is_some_and(Tcp::has_unsent)
    }

    /// Every rank calls this last, with nothing unsent.
    pub fn close(&self) -> Result<()> {
        self.tcp.as_ref().map_or(Ok(()), Tcp::close_together)
    }

    /// Asks to be woken. The caller must then look once more at what it awaits, before it calls `sleep`.
    pub fn announce_sleep(&mut self) {
        if let Some(shm) = &mut self.shm {
            shm.announce_sleep();
        }
    }

    /// After `announce_sleep`, one of these turns readable when a poll may have work.
    pub fn wakers(&self) -> impl Iterator<Item = BorrowedFd<'_>> {
        [self.shm.as_ref().map(|shm| shm.host().doorbell()), self.tcp.as_ref().map(Tcp::readiness)]
            .into_iter()
            .flatten()
    }

    /// Blocks until a poll may have work. It may also return early.
    pub fn sleep(&self) {
        if self.shm.as_ref().is_none_or(Shm::may_sleep) {
            let mut sources: SmallVec<[_; 4]> = self.wakers().map(|fd| PollFd::new(fd, PollFlags::POLLIN)).collect();
            let _ = nix::poll::poll(&mut sources, PollTimeout::NONE);
        }
    }
}
