//! What a transport carries: a header that it does not interpret, and a payload.

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Header {
    pub kind: u8,
    pub words: [u64; 2],
}

/// A receiver's answer to a packet: whether it wants another in this poll.
///
/// Packets that nobody waits for cost least where they are, in the transport.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Appetite {
    More,
    Enough,
}
