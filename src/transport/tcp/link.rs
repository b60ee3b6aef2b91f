//! All that a rank keeps for one peer over TCP.

use super::burst::Burst;
use super::inbox::Inbox;
use super::rails::Rails;
use crate::error::{Class, Error};
use crate::ids::Process;
use crate::transport::frames::Frames;
use std::io::{self, ErrorKind};
use std::time::Instant;

/// Sends are taken while the peer has yet to answer the call, until this much waits.
const EARLY_BYTES: usize = 256 << 10;

pub struct Link {
    pub peer: Process,
    /// Missing until the ranks have connected.
    pub rails: Option<Rails>,
    /// Kept for messages, since a dead socket forgets them.
    pub addresses: String,
    pub inbox: Inbox,
    pub outbox: Frames,
    pub burst: Burst,
    /// The outbox waits for a connection, or for room in the kernel.
    pub is_stuck: bool,
}

impl Link {
    pub fn new(peer: Process) -> Self {
        let (addresses, inbox, outbox, burst) = Default::default();
        Self { peer, rails: None, addresses, inbox, outbox, burst, is_stuck: true }
    }

    pub fn has_room(&self) -> bool {
        !self.is_stuck || self.rails.is_none() && self.outbox.unread().len() < EARLY_BYTES
    }

    /// Writes the outbox and then `tail`, and keeps what the kernel does not take.
    pub fn write(&mut self, tail: &[u8]) {
        let waiting = self.outbox.unread();
        let written = self.rails.as_mut().map_or(0, |rails| rails.write([waiting, tail]));
        let of_outbox = written.min(waiting.len());
        self.outbox.consume(of_outbox);
        self.outbox.extend(&tail[written - of_outbox..]);
        self.is_stuck = !self.outbox.is_empty();
        self.burst.wrote(Instant::now());
    }

    pub fn lost(&self, cause: io::Error) -> Error {
        let hint = match cause.kind() {
            ErrorKind::TimedOut | ErrorKind::HostUnreachable => "; its host was silent for RMPI_TIMEOUT",
            _ => "",
        };
        Error::new(Class::Other, format_args!("lost rank {} at {}: {cause}{hint}", self.peer.0, self.addresses))
    }
}
