//! An ordered two-way packet channel in shared memory, for one writer and one reader each way.
//!
//! A packet takes one cache line, its *slot*. A payload too large for the slot goes into a shuttle if the writer holds
//! one, and otherwise into a byte ring beside the slots.
//!
//! Where the two ends take turns, a packet takes the *express* slot instead. That belongs to whoever has last read it,
//! so the cache miss that brings a request also brings the right to write the reply.

use super::super::packet::Header;
use super::shuttles::{Fleet, Shuttle, Shuttles};
use crate::sync::atomic::{AtomicU64, Ordering::*};
use crate::sync::{UnsafeCell, prefetch};
use std::slice;

pub const SLOT_PAYLOAD: usize = 40;
const LINE: u32 = 64;
/// How far a writer claims slots in advance.
const SLOTS_AHEAD: usize = 4;
/// A byte ring gets this much memory first, so that a peer which hears little from this rank costs little.
const FIRST_REACH: u32 = 32 << 10;
/// The reach of all of an end's memory: its byte ring and its shuttles.
const FULL_REACH: u32 = u32::MAX;
/// Where a slot would name its payload's shuttle.
const IN_RING: u8 = u8::MAX;
/// A payload up to this size is too short for the hardware to fetch its lines ahead.
const SHORT_PAYLOAD: usize = 1024;

#[repr(C)]
struct Body {
    words: [u64; 2],
    payload: [u8; SLOT_PAYLOAD],
}

impl Body {
    /// One at a time: a wide load of two fresh stores would wait until all earlier stores had left the core.
    #[inline(always)]
    fn set_words(&mut self, words: [u64; 2]) {
        // SAFETY: a reference is valid for a write.
        (0..2).for_each(|index| unsafe { std::ptr::write_volatile(&mut self.words[index], words[index]) });
    }
}

impl Default for Body {
    fn default() -> Self {
        Self { words: [0; 2], payload: [0; SLOT_PAYLOAD] }
    }
}

/// `control` holds, from the top: the slot's number from 1 (32 bits), the reader's side (1), parity (1), length (22),
/// kind (8). An express packet has the number of the slot that it precedes.
#[repr(C, align(64))]
#[derive(Default)]
struct Slot {
    body: UnsafeCell<Body>,
    control: AtomicU64,
}

/// It starts with side 0.
#[repr(C, align(128))]
#[derive(Default)]
pub struct Express(Slot);

/// Slots (high half) and bytes (low half) that the reader is done with.
#[repr(align(128))]
#[derive(Default)]
struct Freed(AtomicU64);

/// One direction's slots. All zeroes is an empty ring.
#[repr(C)]
pub struct Ring<const SLOTS: usize> {
    freed: Freed,
    slots: [Slot; SLOTS],
}

impl<const SLOTS: usize> Default for Ring<SLOTS> {
    fn default() -> Self {
        Self { freed: Freed::default(), slots: std::array::from_fn(|_| Slot::default()) }
    }
}

/// One end's position in one direction.
struct Cursor<const SLOTS: usize> {
    ring: *const Ring<SLOTS>,
    bytes: *mut u8,
    slot: u32,
    byte: u32,
}

/// A payload's place in a byte ring.
struct Place {
    start: *mut u8,
    /// The cursor's position after it.
    end: u32,
    /// How much of the ring should have memory by now: its start, or all.
    reach: u32,
}

pub struct Channel<const SLOTS: usize> {
    out: Cursor<SLOTS>,
    inward: Cursor<SLOTS>,
    capacity: u32,
    side: usize,
    /// The outgoing ring's `freed`, as last read.
    freed_slots: u32,
    freed_bytes: u32,
    express: *const Slot,
    holds_express: bool,
    /// Of the packets sent and received. The two ends agree on it unless packets cross.
    parity: bool,
    /// A bit for each recent packet, the latest lowest, that the peer did not answer before the next. While packets
    /// come in bursts or cross, the express slot is only one more line to fight over.
    unanswered: u16,
    /// How much of the outgoing byte ring has memory, and how much the last payload needed.
    backed: u32,
    wanted: u32,
    shuttles: Shuttles,
}

// SAFETY: the pointers lead to memory that is made to be shared.
unsafe impl<const SLOTS: usize> Send for Channel<SLOTS> {}

/// Whether taking a packet gave the writer more room.
#[derive(PartialEq, Eq)]
pub enum Room {
    Unchanged,
    Freed,
}

impl<const SLOTS: usize> Cursor<SLOTS> {
    #[inline(always)]
    fn ring<'a>(&self) -> &'a Ring<SLOTS> {
        // SAFETY: the ring outlives the channel.
        unsafe { &*self.ring }
    }

    #[inline(always)]
    fn slot<'a>(&self) -> &'a Slot {
        &self.ring().slots[self.slot as usize % SLOTS]
    }

    /// This overlaps the misses on successive slots. A reader that looked further ahead would fight the writer for them.
    #[inline(always)]
    fn prefetch<const TO_WRITE: bool>(&self, ahead: usize) {
        prefetch::<TO_WRITE>((&raw const self.ring().slots[(self.slot as usize + ahead) % SLOTS]).cast());
    }

    /// Where the next `len` bytes lie. A payload never wraps.
    #[inline(always)]
    fn place(&self, len: usize, capacity: u32) -> Place {
        let padded = (len as u32).next_multiple_of(LINE);
        let offset = self.byte & (capacity - 1);
        let (offset, skipped) = if offset + padded > capacity { (0, capacity - offset) } else { (offset, 0) };
        Place {
            start: self.bytes.wrapping_add(offset as usize),
            end: self.byte.wrapping_add(skipped + padded),
            reach: if padded <= FIRST_REACH / 8 && offset + padded <= FIRST_REACH { FIRST_REACH } else { FULL_REACH },
        }
    }
}

impl<const SLOTS: usize> Channel<SLOTS> {
    /// `rings[side]` and `bytes[side]` are what end `side`, 0 or 1, writes.
    ///
    /// # Safety
    /// The memory outlives the channel and started empty, each of `bytes` has a ring of `capacity` bytes (a power of
    /// two) and then room for the `fleet`, and only one channel is ever made for each side.
    pub unsafe fn new(
        side: usize,
        express: &Express,
        rings: [&Ring<SLOTS>; 2],
        bytes: [*mut u8; 2],
        capacity: usize,
        fleet: Fleet,
    ) -> Self {
        let cursor = |side: usize| Cursor { ring: rings[side], bytes: bytes[side], slot: 0, byte: 0 };
        Self {
            out: cursor(side),
            inward: cursor(1 - side),
            capacity: capacity as u32,
            side,
            freed_slots: 0,
            freed_bytes: 0,
            express: &express.0,
            holds_express: side == 0,
            parity: false,
            unanswered: 0,
            backed: 0,
            wanted: 0,
            shuttles: Shuttles::new(bytes.map(|ring| ring.wrapping_add(capacity)), fleet),
        }
    }

    /// Makes the next [`grow`](Self::grow) ask for all of this end's bytes.
    pub fn want_all(&mut self) {
        self.wanted = FULL_REACH;
    }

    /// If the last send failed for lack of memory, has `populate` give it to so many of this end's bytes.
    /// Returns whether it did.
    pub fn grow<E>(&mut self, populate: impl FnOnce(u32) -> Result<(), E>) -> Result<bool, E> {
        if self.wanted <= self.backed {
            return Ok(false);
        }
        populate(self.wanted)?;
        self.backed = self.wanted;
        if self.backed == FULL_REACH {
            self.shuttles.launch(self.side);
        }
        Ok(true)
    }

    /// Returns false if there is no room, or if the channel must [`grow`](Self::grow). `len` is at most half the capacity.
    #[inline(always)]
    pub fn send(&mut self, header: Header, len: usize, fill: impl FnOnce(&mut [u8], bool)) -> bool {
        let (mut bytes, mut end) = (self.out.bytes, self.out.byte);
        let is_in_ring = len > SLOT_PAYLOAD && !self.shuttles.can_carry(len);
        if is_in_ring {
            Place { start: bytes, end, reach: self.wanted } = self.out.place(len, self.capacity);
            if self.wanted > self.backed {
                return false;
            }
        }
        if !self.has_room(end) && !self.finds_room(end) {
            return false;
        }
        let is_express = self.holds_express && self.unanswered == 0;
        let slot = if is_express { self.express() } else { self.out.slot() };
        // SAFETY: the peer has freed this slot.
        let body = slot.body.with_mut(|body| unsafe { &mut *body });
        if len <= SLOT_PAYLOAD {
            fill(&mut body.payload[..len], true);
        } else {
            let (mut carrier, mut is_warm) = (IN_RING, false);
            if !is_in_ring {
                (Shuttle(carrier), is_warm) = self.shuttles.take(len);
                bytes = self.shuttles.start_of(Shuttle(carrier));
            }
            // SAFETY: the peer has freed these bytes too, or has given up the shuttle.
            fill(unsafe { slice::from_raw_parts_mut(bytes, len) }, is_warm);
            body.payload[0] = carrier;
        }
        body.set_words(header.words);
        let mark = mark(self.out.slot, 1 - self.side);
        let control = mark << 31 | u64::from(self.parity) << 30 | (len as u64) << 8 | u64::from(header.kind);
        slot.control.store(control, Release);
        (self.out.byte, self.parity, self.unanswered) = (end, !self.parity, self.unanswered << 1 | 1);
        if is_express {
            self.holds_express = false;
        } else {
            self.out.slot = self.out.slot.wrapping_add(1);
            self.out.prefetch::<true>(SLOTS_AHEAD);
        }
        if is_in_ring && len <= SHORT_PAYLOAD {
            // The next payload is likely to be like this one.
            let next = self.out.place(len, self.capacity).start;
            (0..len.div_ceil(LINE as usize)).for_each(|line| prefetch::<true>(next.wrapping_add(line * LINE as usize)));
        }
        true
    }

    #[inline(always)]
    fn express<'a>(&self) -> &'a Slot {
        // SAFETY: the express slot outlives the channel.
        unsafe { &*self.express }
    }

    #[inline(always)]
    fn has_room(&self, end: u32) -> bool {
        self.out.slot.wrapping_sub(self.freed_slots) < SLOTS as u32
            && end.wrapping_sub(self.freed_bytes) <= self.capacity
    }

    #[cold]
    fn finds_room(&mut self, end: u32) -> bool {
        let freed = self.out.ring().freed.0.load(Acquire);
        (self.freed_slots, self.freed_bytes) = ((freed >> 32) as u32, freed as u32);
        self.has_room(end)
    }

    /// The slots written and read. A packet in the express slot has none, but shows in the reader's next look.
    pub fn positions(&self) -> [u32; 2] {
        [self.out.slot, self.inward.slot]
    }

    /// The next packet, if there is one.
    #[inline(always)]
    pub fn peek(&mut self) -> Option<Incoming<'_, SLOTS>> {
        let expected = mark(self.inward.slot, self.side);
        // Of two packets that come together, the second is then on its way while the first is read.
        self.inward.prefetch::<false>(1);
        // In this order, a visible slot implies that an express packet sent before it is visible too.
        let in_ring = self.inward.slot().control.load(Acquire);
        let in_express = self.express().control.load(Acquire);
        let is_express = in_express >> 31 == expected && !self.holds_express;
        let (slot, control) = if is_express { (self.express(), in_express) } else { (self.inward.slot(), in_ring) };
        if control >> 31 != expected {
            return None;
        }
        // SAFETY: the peer published this body, and leaves it alone until told that it was read.
        let body = slot.body.with(|body| unsafe { &*body });
        let (words, len) = (body.words, (control >> 8) as usize & ((1 << 22) - 1));
        let (mut payload, mut end, mut reach, mut carrier) =
            (body.payload.as_ptr().cast_mut(), self.inward.byte, 0, IN_RING);
        if len > SLOT_PAYLOAD {
            carrier = body.payload[0];
            if carrier == IN_RING {
                Place { start: payload, end, reach } = self.inward.place(len, self.capacity);
            } else {
                payload = self.shuttles.start_of(Shuttle(carrier));
                reach = if Shuttle(carrier).home() == self.side { 0 } else { FULL_REACH };
            }
        }
        // SAFETY: as for the body.
        let payload = unsafe { slice::from_raw_parts(payload, len) };
        Some(Incoming {
            header: Header { kind: control as u8, words },
            payload,
            is_express,
            parity: control & 1 << 30 != 0,
            reach,
            end,
            carrier,
            channel: self,
        })
    }
}

/// The top of the control word that a reader on this side expects after so many slots.
#[inline(always)]
fn mark(slots: u32, side: usize) -> u64 {
    u64::from(slots.wrapping_add(1)) << 1 | side as u64
}

/// A packet that stays in the channel until it is removed.
pub struct Incoming<'a, const SLOTS: usize> {
    pub header: Header,
    pub payload: &'a [u8],
    /// How many of its bytes the writer has given memory, at least.
    pub reach: u32,
    is_express: bool,
    parity: bool,
    end: u32,
    carrier: u8,
    channel: &'a mut Channel<SLOTS>,
}

impl<const SLOTS: usize> Incoming<'_, SLOTS> {
    #[inline(always)]
    pub fn remove(self) -> Room {
        if self.channel.unanswered & 1 != 0 && self.parity == self.channel.parity {
            self.channel.unanswered ^= 1;
        }
        self.channel.parity ^= true;
        let cursor = &mut self.channel.inward;
        cursor.byte = self.end;
        if self.is_express {
            self.channel.holds_express = true;
        } else {
            cursor.slot = cursor.slot.wrapping_add(1);
        }
        if self.carrier != IN_RING {
            self.channel.shuttles.keep(Shuttle(self.carrier), self.payload.len());
        }
        let frees_bytes = self.payload.len() > SLOT_PAYLOAD && self.carrier == IN_RING;
        // Freeing slots in batches keeps the two ends from fighting over one line when the ring is full.
        if !frees_bytes && (self.is_express || !cursor.slot.is_multiple_of(SLOTS.div_ceil(8) as u32)) {
            return Room::Unchanged;
        }
        cursor.ring().freed.0.store(u64::from(cursor.slot) << 32 | u64::from(cursor.byte), Release);
        Room::Freed
    }
}
