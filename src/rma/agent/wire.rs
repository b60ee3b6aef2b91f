//! The packets between agents. Orders are carried out, and answered, in the order they were sent.
//!
//! ```text
//! short, contiguous   Do(offset)                            <- Data, if the verb returns any
//! any other           Layout ... Aim  Do(next) Do(next) ... <- Data Data ...
//! put by RDMA         Collect                               <- Moved
//! get by RDMA         Locate                                <- Located, or Moved if it cannot be
//! flush               Ping, or a Do that confirms           <- Data, empty
//! lock                Lock                                  <- Granted
//! ```

use super::super::lock::{Bid, LockKind};
use super::super::operation::{Update, Verb};
use crate::datatype::Basic;
use crate::op::Operator;

/// A window's index at the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub u32);

/// The most bytes that one `Do` can concern.
pub const MAX_PART: usize = 1 << 20;
/// An operation on up to this many bytes takes a shorter path at both ends.
pub const WORD: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packet {
    Order(Order),
    Signal(Key, Signal),
    Answer(Answer),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Part of an encoded datatype, which replaces the origin's last.
    Layout,
    /// Chooses the memory for what follows. The payload counts elements of the layout if `laid_out`, and else bytes.
    Aim {
        key: Key,
        offset: isize,
        laid_out: bool,
    },
    /// Acts on `len` bytes at an offset, or else on the next of those aimed at. The payload is the verb's operands.
    Do {
        key: Key,
        verb: Verb,
        len: usize,
        offset: Option<isize>,
        /// It serves as a `Ping` too.
        confirms: bool,
    },
    Ping,
    /// Asks for the address of a range, or has the target pull data into it. See `rdma.rs`.
    Locate {
        key: Key,
        offset: isize,
    },
    Collect {
        key: Key,
        offset: isize,
    },
    /// From the target's own transport: a `Collect` has ended.
    Collected {
        all: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Lock(Bid),
    Unlock(LockKind),
    /// A neighbour has changed the lock in shared memory, and somebody waits for it.
    LockChanged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The next bytes that the origin awaits.
    Data,
    /// A `Do` lay outside the window. This stands for the `len` bytes that it would have returned.
    Refused {
        key: Key,
        len: usize,
        offset: isize,
    },
    Granted(Key),
    Located(usize),
    /// RDMA has moved `all` the data of the first unsent errand, or will not.
    Moved {
        all: bool,
    },
}

/// The fields of the first word, from the bottom: tag (6 bits), operator (4), basic type (7), length (21), key (26).
#[derive(Default)]
struct Fields {
    tag: u64,
    operator: usize,
    basic: usize,
    len: usize,
    key: u32,
    offset: isize,
}

/// In the tag of a `Do`.
const NEXT: u64 = 16;
pub const CONFIRMS: u64 = 32;
const _: () = assert!(Operator::ALL.len() <= 1 << 4 && Basic::ALL.len() <= 1 << 7 && MAX_PART < 1 << 21);

impl Packet {
    #[inline(always)]
    pub fn words(self) -> [u64; 2] {
        let about = |tag, Key(key)| Fields { tag, key, ..Fields::default() };
        let fields = match self {
            Self::Order(Order::Do { key: Key(key), verb, len, offset, confirms }) => {
                let (tag, operator, basic) = match verb {
                    Verb::Put => (0, 0, 0),
                    Verb::Get => (1, 0, 0),
                    Verb::Accumulate(Update { operator, basic }) => (2, operator as usize, basic as usize),
                    Verb::Fetch(Update { operator, basic }) => (3, operator as usize, basic as usize),
                    Verb::CompareAndSwap(basic) => (4, 0, basic as usize),
                };
                let (tag, offset) = offset.map_or((tag | NEXT, 0), |offset| (tag, offset));
                Fields { tag: tag | if confirms { CONFIRMS } else { 0 }, operator, basic, len, key, offset }
            }
            Self::Order(Order::Layout) => about(5, Key(0)),
            Self::Order(Order::Aim { key, offset, laid_out }) => {
                Fields { offset, len: laid_out.into(), ..about(6, key) }
            }
            Self::Order(Order::Ping) => about(7, Key(0)),
            Self::Signal(key, Signal::Lock(bid)) => {
                Fields { operator: bid.kind as usize, len: bid.passes_queue.into(), ..about(8, key) }
            }
            Self::Signal(key, Signal::Unlock(kind)) => Fields { operator: kind as usize, ..about(9, key) },
            Self::Signal(key, Signal::LockChanged) => about(10, key),
            Self::Answer(Answer::Data) => about(11, Key(0)),
            Self::Answer(Answer::Refused { key, len, offset }) => Fields { len, offset, ..about(12, key) },
            Self::Answer(Answer::Granted(key)) => about(13, key),
            Self::Order(Order::Locate { key, offset }) => Fields { offset, ..about(14, key) },
            Self::Order(Order::Collect { key, offset }) => Fields { offset, len: 1, ..about(14, key) },
            Self::Order(Order::Collected { all }) => Fields { offset: all.into(), len: 2, ..about(14, Key(0)) },
            Self::Answer(Answer::Located(address)) => Fields { offset: address as isize, ..about(15, Key(0)) },
            Self::Answer(Answer::Moved { all }) => Fields { offset: all.into(), len: 1, ..about(15, Key(0)) },
        };
        let Fields { tag, operator, basic, len, key, offset } = fields;
        [tag | (operator << 6 | basic << 10 | len << 17) as u64 | u64::from(key) << 38, offset as u64]
    }

    #[inline(always)]
    pub fn from_words([word, offset]: [u64; 2]) -> Self {
        let field = |shift: u32, bits: u32| (word >> shift) as usize & ((1 << bits) - 1);
        let (key, len, offset) = (Key((word >> 38) as u32), field(17, 21), offset as isize);
        let update = || Update { operator: Operator::ALL[field(6, 4)], basic: Basic::ALL[field(10, 7)] };
        let kind = || [LockKind::Shared, LockKind::Exclusive][field(6, 4)];
        let (is_placed, confirms) = (word & NEXT == 0, word & CONFIRMS != 0);
        let act = |verb| Self::Order(Order::Do { key, verb, len, offset: is_placed.then_some(offset), confirms });
        match field(0, 4) {
            0 => act(Verb::Put),
            1 => act(Verb::Get),
            2 => act(Verb::Accumulate(update())),
            3 => act(Verb::Fetch(update())),
            4 => act(Verb::CompareAndSwap(update().basic)),
            5 => Self::Order(Order::Layout),
            6 => Self::Order(Order::Aim { key, offset, laid_out: len != 0 }),
            7 => Self::Order(Order::Ping),
            8 => Self::Signal(key, Signal::Lock(Bid::new(kind(), len != 0))),
            9 => Self::Signal(key, Signal::Unlock(kind())),
            10 => Self::Signal(key, Signal::LockChanged),
            11 => Self::Answer(Answer::Data),
            12 => Self::Answer(Answer::Refused { key, len, offset }),
            13 => Self::Answer(Answer::Granted(key)),
            14 if len == 0 => Self::Order(Order::Locate { key, offset }),
            14 if len == 1 => Self::Order(Order::Collect { key, offset }),
            14 => Self::Order(Order::Collected { all: offset != 0 }),
            15 if len == 0 => Self::Answer(Answer::Located(offset as usize)),
            15 => Self::Answer(Answer::Moved { all: offset != 0 }),
            tag => unreachable!("a peer sent a one-sided packet of unknown kind {tag}"),
        }
    }
}
