//! What ranks tell each other: cards through the job's store, and frames through queue pairs.

use super::ibv::Address;
use crate::transport::Header;
use bytemuck::{Pod, Zeroable};

pub const CARD_KEY: &str = "rmpi-verbs";

/// All that is needed to talk to a rank. Only the job's members can read it.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Card {
    /// The rank drops every datagram that does not carry this.
    pub token: u64,
    pub address: Address,
    /// The numbers of its two datagram queue pairs, and their key.
    pub queue_pair: u32,
    pub greeter: u32,
    pub key: u32,
    /// Half of the number of a connection's first packet.
    pub first_packet: u32,
    pub mtu: u32,
    /// How many datagrams a peer may have on their way to it.
    pub window: u32,
    /// The largest payload that it takes over a connection.
    pub fragment: u32,
}

/// What opens a frame: its kind, and the words of a packet's header.
type Label = [u64; 3];
pub const LABEL: usize = size_of::<Label>();

/// The transport's own messages.
#[derive(Clone, Copy)]
pub enum Control {
    /// Offers a connection, or accepts the offer.
    Connect {
        queue_pair: u32,
    },
    /// `for_now` if the sender has offers of its own open, which may yet be declined.
    Decline {
        for_now: bool,
    },
    /// The sender's end of the connection can receive.
    Ready,
    Want(Want),
    /// Answers the oldest `Want`.
    Wrote {
        all: bool,
    },
}

/// Asks the addressee to write a range of its memory into the sender's.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Want {
    pub source: u64,
    pub target: u64,
    pub len: u32,
    pub key: u32,
}

pub enum Frame<'a> {
    Packet(Header, &'a [u8]),
    Control(Control),
}

/// Fills a frame of [`LABEL`] bytes more than the payload.
pub fn write_packet(frame: &mut [u8], header: Header, fill: &mut dyn FnMut(&mut [u8])) {
    let (label, payload) = frame.split_at_mut(LABEL);
    label.copy_from_slice(bytemuck::bytes_of::<Label>(&[header.kind.into(), header.words[0], header.words[1]]));
    fill(payload);
}

impl Control {
    pub fn to_frame(self) -> Vec<u8> {
        let (label, payload): (Label, _) = match &self {
            &Self::Connect { queue_pair } => ([256, queue_pair.into(), 0], &[][..]),
            &Self::Decline { for_now } => ([257, for_now.into(), 0], &[]),
            Self::Ready => ([258, 0, 0], &[]),
            Self::Want(want) => ([259, 0, 0], bytemuck::bytes_of(want)),
            &Self::Wrote { all } => ([260, all.into(), 0], &[]),
        };
        [bytemuck::bytes_of(&label), payload].concat()
    }
}

impl<'a> Frame<'a> {
    pub fn parse(bytes: &'a [u8]) -> Option<Self> {
        let (label, payload) = bytes.split_at_checked(LABEL)?;
        let [kind, words @ ..] = bytemuck::pod_read_unaligned::<Label>(label);
        Some(Self::Control(match kind {
            ..256 => return Some(Self::Packet(Header { kind: kind as u8, words }, payload)),
            256 => Control::Connect { queue_pair: words[0] as u32 },
            257 => Control::Decline { for_now: words[0] != 0 },
            258 => Control::Ready,
            259 => Control::Want(bytemuck::try_pod_read_unaligned(payload).ok()?),
            260 => Control::Wrote { all: words[0] != 0 },
            _ => return None,
        }))
    }
}
