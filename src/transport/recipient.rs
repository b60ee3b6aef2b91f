//! Who gets the packets that a poll finds, and where their payloads go.

use super::packet::Header;
use crate::ids::Process;
use std::ptr::NonNull;

/// A recipient's answer to a packet: whether it wants another in this poll.
///
/// Packets that nobody waits for cost least where they are, in the transport.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Appetite {
    More,
    Enough,
}

/// # Safety
/// A place must stay writable until its packet has been delivered.
pub unsafe trait Recipient {
    fn deliver(&mut self, from: Process, header: Header, payload: &[u8]) -> Appetite;

    /// Where the peer's next packet, with this header, would have its `len` bytes copied. A transport may put them
    /// there itself, and then deliver them from there.
    fn place(&mut self, _from: Process, _header: Header, _len: usize) -> Option<NonNull<u8>> {
        None
    }
}

// SAFETY: it gives no place.
unsafe impl<F: FnMut(Process, Header, &[u8]) -> Appetite> Recipient for F {
    fn deliver(&mut self, from: Process, header: Header, payload: &[u8]) -> Appetite {
        self(from, header, payload)
    }
}
