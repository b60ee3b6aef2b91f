//! What a transport carries: a header that it does not interpret, and a payload.

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Header {
    pub kind: u8,
    pub words: [u64; 2],
}

/// How a transport may take a payload from the sender's memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handover {
    Copied,
    /// The memory must not change until the packet has been delivered.
    Lent,
}

/// A receiver's answer to a packet: whether it wants another in this poll.
///
/// Packets that nobody waits for cost least where they are, in the transport.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Appetite {
    More,
    Enough,
}
