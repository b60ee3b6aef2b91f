//! The packets of the point-to-point protocols.
//!
//! ```text
//! short, eager   Whole
//! long, eager    Offer(pushed) Rest Rest ...        <- Taken, if the send is synchronous
//! rendezvous     Offer  <- Grant  Data Data ...     <- Taken, if the receiver fetched the data itself
//! pulled         Offer  (the receiver pulls)        <- Taken
//! cancel         Offer ... Withdraw                 <- Withdrawn, if it was still unmatched
//! ```

use super::envelope::Envelope;
use crate::transport::Header;
use bytemuck::{Pod, Zeroable};

/// Names a transfer to the peer: its place in the table, and a serial number that exposes a late packet.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
pub struct Ticket(pub u64);

impl Ticket {
    pub const NONE: Self = Self(0);

    pub fn new(id: u32, serial: u32) -> Self {
        Self(u64::from(serial) << 32 | 1 << 31 | u64::from(id))
    }

    pub fn id(self) -> u32 {
        self.0 as u32 & !(1 << 31)
    }
}

/// The payload that announces a message.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Offer {
    pub bytes: u64,
    /// The send, if it wants an answer.
    pub send: Ticket,
    /// Where the data lies in the sender, or 0 if it is not contiguous, or [`PUSHED`](Self::PUSHED).
    pub address: u64,
}

impl Offer {
    /// The data follows at once.
    pub const PUSHED: u64 = u64::MAX;

    pub fn is_pushed(self) -> bool {
        self.address == Self::PUSHED
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Packet {
    /// A message in one packet.
    Whole(Envelope),
    /// Carries an [`Offer`], and after it a short pushed message.
    Offer(Envelope),
    /// The next part of the sender's last pushed offer.
    Rest,
    Grant {
        send: Ticket,
        receive: Ticket,
    },
    /// The next part of a granted message.
    Data {
        receive: Ticket,
    },
    Taken {
        send: Ticket,
    },
    Withdraw {
        send: Ticket,
    },
    Withdrawn {
        send: Ticket,
    },
    /// Eager messages of this cost have been received.
    Credit(u64),
    /// See `service.rs`.
    Service([u64; 2]),
    /// From this rank's own transport: RDMA or the kernel has brought `all` the data of a granted message, or has given up.
    Pulled {
        receive: Ticket,
        all: bool,
    },
}

impl Packet {
    #[inline(always)]
    pub fn header(self) -> Header {
        let (kind, words) = match self {
            Self::Whole(envelope) => (0, envelope.to_words()),
            Self::Offer(envelope) => (1, envelope.to_words()),
            Self::Rest => (2, [0, 0]),
            Self::Grant { send, receive } => (3, [send.0, receive.0]),
            Self::Data { receive } => (4, [receive.0, 0]),
            Self::Taken { send } => (5, [send.0, 0]),
            Self::Withdraw { send } => (6, [send.0, 0]),
            Self::Withdrawn { send } => (7, [send.0, 0]),
            Self::Credit(cost) => (8, [cost, 0]),
            Self::Service(words) => (9, words),
            Self::Pulled { receive, all } => (10, [receive.0, all.into()]),
        };
        Header { kind, words }
    }

    /// The envelope of a `Whole`, found by one comparison.
    #[inline(always)]
    pub fn whole(header: Header) -> Option<Envelope> {
        (header.kind == 0).then(|| Envelope::from_words(header.words))
    }

    #[inline(always)]
    pub fn from_header(Header { kind, words }: Header) -> Self {
        let ticket = Ticket(words[0]);
        match kind {
            0 => Self::Whole(Envelope::from_words(words)),
            1 => Self::Offer(Envelope::from_words(words)),
            2 => Self::Rest,
            3 => Self::Grant { send: ticket, receive: Ticket(words[1]) },
            4 => Self::Data { receive: ticket },
            5 => Self::Taken { send: ticket },
            6 => Self::Withdraw { send: ticket },
            7 => Self::Withdrawn { send: ticket },
            8 => Self::Credit(words[0]),
            9 => Self::Service(words),
            10 => Self::Pulled { receive: ticket, all: words[1] != 0 },
            _ => unreachable!("a peer sent a packet of unknown kind {kind}"),
        }
    }
}
