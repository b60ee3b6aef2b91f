//! What an origin can do to a target's memory. The origin does it if it has the memory mapped, and else the agent.

use super::atomicity::Domain;
use crate::datatype::{Basic, Buffer, Datatype, Family};
use crate::error::{Class, Error, Result};
use crate::op::{Operator, Reduction};
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::SeqCst};

/// Up to this many bytes, a CPU atomic for each element costs about as much as a lock.
const ATOMIC_BYTES: usize = 32;
/// The bytes to update before others get a chance at the lock.
const TURN_BYTES: usize = 64 << 10;

/// Each predefined type's size, and whether it is an integer.
static TRAITS: [(u8, bool); Basic::ALL.len()] = {
    let (mut traits, mut at) = ([(0, false); Basic::ALL.len()], 0);
    while at < traits.len() {
        traits[at] = (Basic::ALL[at].size() as u8, matches!(Basic::ALL[at].family(), Family::Integer(_)));
        at += 1;
    }
    traits
};

/// A predefined operator, and a type that it applies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Update {
    pub(super) operator: Operator,
    pub(super) basic: Basic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    Put,
    Get,
    Accumulate(Update),
    /// An accumulate that returns the old values.
    Fetch(Update),
    CompareAndSwap(Basic),
}

/// A verb, and the origin's buffers. Those that it does not use are empty.
#[derive(Clone)]
pub struct Operation {
    pub(super) verb: Verb,
    pub(super) data: Buffer,
    pub(super) compare: Buffer,
    pub(super) result: Buffer,
}

impl Update {
    #[inline(always)]
    pub fn new(operator: Operator, origin: &Datatype, target: &Datatype) -> Result<Self> {
        if !matches!(operator, Operator::Replace | Operator::NoOp) {
            Reduction::predefined(operator, target)?;
            let family = |datatype: &Datatype| datatype.basic().map(Basic::family);
            if origin.basic() != target.basic() && family(origin) != family(target) {
                return Err(Error::new(Class::Type, "the origin and the target have different predefined types"));
            }
        }
        Ok(Self { operator, basic: target.basic().unwrap_or(Basic::Byte) })
    }

    /// `None` for the operators that only move data.
    #[inline(always)]
    fn reduction(self) -> Option<Reduction> {
        Reduction::of_basic(self.operator, self.basic)
    }
}

impl Verb {
    /// An operation may be split only at multiples of this.
    #[inline(always)]
    pub fn element_bytes(self) -> usize {
        match self {
            Self::Put | Self::Get => 1,
            Self::Accumulate(Update { basic, .. })
            | Self::Fetch(Update { basic, .. })
            | Self::CompareAndSwap(basic) => TRAITS[basic as usize].0.into(),
        }
    }

    #[inline(always)]
    pub fn sends(self) -> bool {
        !matches!(self, Self::Get | Self::Fetch(Update { operator: Operator::NoOp, .. }))
    }

    #[inline(always)]
    pub fn returns(self) -> bool {
        !matches!(self, Self::Put | Self::Accumulate(_))
    }
}

impl Operation {
    #[inline(always)]
    fn new(verb: Verb, data: Buffer, result: Buffer) -> Self {
        Self { verb, data, compare: Buffer::empty(), result }
    }

    #[inline(always)]
    pub fn put(data: Buffer) -> Self {
        Self::new(Verb::Put, data, Buffer::empty())
    }

    #[inline(always)]
    pub fn get(result: Buffer) -> Self {
        Self::new(Verb::Get, Buffer::empty(), result)
    }

    #[inline(always)]
    pub fn accumulate(update: Update, data: Buffer) -> Self {
        Self::new(Verb::Accumulate(update), data, Buffer::empty())
    }

    #[inline(always)]
    pub fn fetch(update: Update, data: Buffer, result: Buffer) -> Self {
        Self::new(Verb::Fetch(update), data, result)
    }

    /// Each buffer is one element of `datatype`.
    #[inline(always)]
    pub fn compare_and_swap(datatype: &Datatype, data: Buffer, compare: Buffer, result: Buffer) -> Result<Self> {
        match datatype.basic().filter(|basic| basic.size() == datatype.size()).map(|basic| (basic, basic.family())) {
            Some((basic, Family::Integer(_) | Family::Logical(_) | Family::Byte)) => {
                Ok(Self { verb: Verb::CompareAndSwap(basic), data, compare, result })
            }
            _ => Err(Error::new(Class::Type, "only one integer, logical or byte can be compared and swapped")),
        }
    }

    /// How many of the `described` bytes at the target take part. As in a message, the receiving side may be longer.
    #[inline(always)]
    pub(super) fn len(&self, described: usize) -> Result<usize> {
        #[cold]
        fn mismatch(class: Class, side: &str, bytes: usize, described: usize) -> Result<usize> {
            Err(Error::new(
                class,
                format_args!("the {side} buffer has {bytes} bytes, and the target buffer {described}"),
            ))
        }
        let (data, room) = (self.data.len(), self.result.len());
        match (self.verb.sends(), self.verb.returns()) {
            (true, _) if data > described => mismatch(Class::Truncate, "origin", data, described),
            (_, true) if room < described => mismatch(Class::Truncate, "receiving", room, described),
            (true, true) if data < described => mismatch(Class::Count, "origin", data, described),
            (true, false) => Ok(data),
            _ => Ok(described),
        }
    }

    /// `target` has the operation's [`len`](Self::len).
    #[inline(always)]
    pub(super) fn perform(&self, target: &Buffer, domain: Domain) {
        match self.verb {
            Verb::Put => target.copy_from(&self.data),
            Verb::Get => self.result.copy_from(target),
            _ => {
                let (len, element) = (target.len(), self.verb.element_bytes());
                let words = target.as_contiguous().filter(|_| len <= ATOMIC_BYTES);
                // SAFETY: the maker of the buffer vouches for it, and its words are aligned.
                let done = unsafe {
                    match words {
                        Some(at) if element == 8 && at.addr().is_multiple_of(8) => domain.atomically(
                            #[inline(always)]
                            || self.update_64(at.cast(), len / 8),
                        ),
                        Some(at) if element == 4 && at.addr().is_multiple_of(4) => domain.atomically(
                            #[inline(always)]
                            || self.update_32(at.cast(), len / 4),
                        ),
                        _ => false,
                    }
                };
                if !done {
                    self.clone().update_in_turns(target.clone(), domain);
                }
            }
        }
    }

    /// It takes copies, so that the caller's can stay in registers.
    #[inline(never)]
    fn update_in_turns(self, target: Buffer, domain: Domain) {
        let target = &target;
        if target.len() <= TURN_BYTES {
            return domain.exclusively(|| self.update(target));
        }
        let turn = TURN_BYTES.next_multiple_of(self.verb.element_bytes());
        for at in (0..target.len()).step_by(turn) {
            let len = turn.min(target.len() - at);
            let part = |all: &Buffer| if all.is_empty() { Buffer::empty() } else { all.slice(at, len) };
            domain.exclusively(|| Self::new(self.verb, part(&self.data), part(&self.result)).update(&part(target)));
        }
    }

    fn update(&self, target: &Buffer) {
        match self.verb {
            Verb::Put | Verb::Get => unreachable!("these are not atomic"),
            Verb::Accumulate(update) | Verb::Fetch(update) => {
                if self.verb.returns() {
                    self.result.copy_from(target);
                }
                match update.reduction() {
                    Some(reduction) => reduction.accumulate(&self.data, target),
                    None if update.operator == Operator::Replace => target.copy_from(&self.data),
                    None => {}
                }
            }
            Verb::CompareAndSwap(_) => {
                let (mut old, mut expected) = ([0; 16], [0; 16]);
                target.pack(0, &mut old[..target.len()]);
                self.compare.pack(0, &mut expected[..target.len()]);
                if old == expected {
                    target.copy_from(&self.data);
                }
                self.result.unpack(0, &old[..target.len()]);
            }
        }
    }
}

macro_rules! atomic_updates {
    ($($name:ident: $word:ty, $atomic:ty;)+) => {$(
        impl Operation {
            /// # Safety
            /// `count` aligned words at `words` must be writable.
            #[inline(always)]
            unsafe fn $name(&self, words: *mut $word, count: usize) {
                const BYTES: usize = size_of::<$word>();
                for index in 0..count {
                    let read = |buffer: &Buffer| {
                        let mut bytes = [0; BYTES];
                        buffer.pack(index * BYTES, &mut bytes);
                        <$word>::from_ne_bytes(bytes)
                    };
                    // SAFETY: the caller vouches for the word.
                    let word = unsafe { <$atomic>::from_ptr(words.add(index)) };
                    let old = match self.verb {
                        Verb::Put | Verb::Get => unreachable!("these are not atomic"),
                        Verb::CompareAndSwap(_) => word
                            .compare_exchange(read(&self.compare), read(&self.data), SeqCst, SeqCst)
                            .unwrap_or_else(|old| old),
                        Verb::Accumulate(update) | Verb::Fetch(update) => match (update.operator, TRAITS[update.basic as usize].1) {
                            (Operator::NoOp, _) => word.load(SeqCst),
                            (Operator::Replace, _) => word.swap(read(&self.data), SeqCst),
                            (Operator::Sum, true) => word.fetch_add(read(&self.data), SeqCst),
                            _ => {
                                let (operand, reduction) = (read(&self.data), update.reduction());
                                let combine = |mut value: $word| {
                                    let (left, out) = ((&raw const operand).cast(), (&raw mut value).cast());
                                    // SAFETY: both are one element.
                                    unsafe { reduction.as_ref()?.combine(left, out, out, BYTES) };
                                    Some(value)
                                };
                                word.try_update(SeqCst, SeqCst, combine).expect("the operator has a kernel")
                            }
                        },
                    };
                    if self.verb.returns() {
                        self.result.unpack(index * BYTES, &old.to_ne_bytes());
                    }
                }
            }
        }
    )+};
}

atomic_updates! {
    update_32: u32, AtomicU32;
    update_64: u64, AtomicU64;
}
