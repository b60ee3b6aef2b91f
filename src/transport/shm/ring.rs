//! An ordered two-way packet channel in shared memory, for one writer and one reader each way.
//!
//! A packet takes one cache line, its *slot*. A payload too large for the slot goes into a byte ring beside it.
//! When a tiny packet answers the peer's last, it takes the *express* line instead. Both directions share that
//! line, so the cache miss that brings a request also brings the right to write the reply.

use super::super::packet::Header;
use crate::sync::UnsafeCell;
use crate::sync::atomic::{AtomicU32, AtomicU64, Ordering::*};
use std::slice;

pub const SLOT_PAYLOAD: usize = 40;
const EXPRESS_PAYLOAD: usize = 12;
const LINE: u32 = 64;

#[repr(C, packed(4))]
struct Body<const PAYLOAD: usize> {
    words: [u64; 2],
    payload: [u8; PAYLOAD],
}

impl<const PAYLOAD: usize> Default for Body<PAYLOAD> {
    fn default() -> Self {
        Self { words: [0; 2], payload: [0; PAYLOAD] }
    }
}

/// `control` holds, from the top: the slot's number from 1 (32 bits), length (23), acknowledgement (1), kind (8).
#[repr(C, align(64))]
#[derive(Default)]
struct Slot {
    body: UnsafeCell<Body<SLOT_PAYLOAD>>,
    control: AtomicU64,
}

/// `control` holds, from the top: slots sent before (16 bits), toggle (1), length (6), acknowledgement (1), kind (8).
#[repr(C, align(32))]
#[derive(Default)]
struct ExpressHalf {
    body: UnsafeCell<Body<EXPRESS_PAYLOAD>>,
    control: AtomicU32,
}

#[repr(C, align(128))]
#[derive(Default)]
pub struct Express([ExpressHalf; 2]);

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
    express: *const ExpressHalf,
    slot: u32,
    byte: u32,
    /// Flips with each express packet.
    toggle: bool,
}

pub struct Channel<const SLOTS: usize> {
    out: Cursor<SLOTS>,
    inward: Cursor<SLOTS>,
    capacity: u32,
    /// The outgoing ring's `freed`, as last read.
    freed_slots: u32,
    freed_bytes: u32,
    /// The last outgoing toggle that the peer has read.
    acknowledged: bool,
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
    fn express<'a>(&self) -> &'a ExpressHalf {
        // SAFETY: the express line outlives the channel.
        unsafe { &*self.express }
    }

    #[inline(always)]
    fn slot<'a>(&self) -> &'a Slot {
        &self.ring().slots[self.slot as usize % SLOTS]
    }

    /// Where the next `len` bytes lie, and the position after them. A payload never wraps.
    #[inline(always)]
    fn place(&self, len: usize, capacity: u32) -> (*mut u8, u32) {
        let padded = (len as u32).next_multiple_of(LINE);
        let offset = self.byte & (capacity - 1);
        let (offset, skipped) = if offset + padded > capacity { (0, capacity - offset) } else { (offset, 0) };
        (self.bytes.wrapping_add(offset as usize), self.byte.wrapping_add(skipped + padded))
    }
}

impl<const SLOTS: usize> Channel<SLOTS> {
    /// `rings[side]` and `bytes[side]` are what end `side`, 0 or 1, writes.
    ///
    /// # Safety
    /// The memory outlives the channel and started empty, each byte ring has `capacity` bytes (a power of two),
    /// and only one channel is ever made for each side.
    pub unsafe fn new(
        side: usize,
        express: &Express,
        rings: [&Ring<SLOTS>; 2],
        bytes: [*mut u8; 2],
        capacity: usize,
    ) -> Self {
        let cursor = |side: usize| Cursor {
            ring: rings[side],
            bytes: bytes[side],
            express: &express.0[side],
            slot: 0,
            byte: 0,
            toggle: false,
        };
        let (out, inward) = (cursor(side), cursor(1 - side));
        Self { out, inward, capacity: capacity as u32, freed_slots: 0, freed_bytes: 0, acknowledged: false }
    }

    /// Returns false if there is no room. `len` is at most half the capacity.
    #[inline(always)]
    pub fn send(&mut self, header: Header, len: usize, fill: impl FnOnce(&mut [u8])) -> bool {
        let control = (len as u32) << 9 | u32::from(self.inward.toggle) << 8 | u32::from(header.kind);
        if len <= EXPRESS_PAYLOAD && self.acknowledged == self.out.toggle {
            let express = self.out.express();
            express.body.with_mut(|body| {
                // SAFETY: the peer has read the last express packet, and reads no other before `control` changes.
                let body = unsafe { &mut *body };
                body.words = header.words;
                fill(&mut body.payload[..len]);
            });
            self.out.toggle ^= true;
            express.control.store(self.out.slot << 16 | u32::from(self.out.toggle) << 15 | control, Release);
            return true;
        }
        let (bytes, end) =
            if len <= SLOT_PAYLOAD { (self.out.bytes, self.out.byte) } else { self.out.place(len, self.capacity) };
        if !self.has_room(end) && !self.finds_room(end) {
            return false;
        }
        let slot = self.out.slot();
        slot.body.with_mut(|body| {
            // SAFETY: the peer has freed this slot and these bytes.
            unsafe {
                fill(if len <= SLOT_PAYLOAD {
                    &mut (&mut (*body).payload)[..len]
                } else {
                    slice::from_raw_parts_mut(bytes, len)
                });
                (*body).words = header.words;
            }
        });
        self.out.slot = self.out.slot.wrapping_add(1);
        self.out.byte = end;
        slot.control.store(u64::from(self.out.slot) << 32 | u64::from(control), Release);
        true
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

    /// Shows the next packet to `read`, if there is one.
    #[inline(always)]
    pub fn receive<R>(&mut self, read: impl FnOnce(Header, &[u8]) -> R) -> Option<(R, Room)> {
        let (slot, express) = (self.inward.slot(), self.inward.express());
        // In this order, a visible slot implies that an express packet sent before it is visible too.
        let in_slot = slot.control.load(Acquire);
        let in_express = express.control.load(Acquire);
        let next_express = self.inward.slot << 1 | u32::from(!self.inward.toggle);
        let mut room = Room::Unchanged;
        // SAFETY, for both bodies: the peer published this one, and leaves it alone until told that it was read.
        let (control, words, payload, len) = if in_express >> 15 == next_express & 0x1ffff {
            self.inward.toggle ^= true;
            // SAFETY: see above.
            let body = express.body.with(|body| unsafe { &*body });
            (in_express, body.words, body.payload.as_ptr(), (in_express >> 9 & 63) as usize)
        } else if (in_slot >> 32) as u32 == self.inward.slot.wrapping_add(1) {
            // SAFETY: see above.
            let body = slot.body.with(|body| unsafe { &*body });
            let (mut payload, len) = (body.payload.as_ptr(), (in_slot as u32 >> 9) as usize);
            self.inward.slot = self.inward.slot.wrapping_add(1);
            if len > SLOT_PAYLOAD {
                let (bytes, end) = self.inward.place(len, self.capacity);
                (payload, self.inward.byte) = (bytes, end);
            }
            // Freeing slots in batches keeps the two ends from fighting over one line when the ring is full.
            if len > SLOT_PAYLOAD || self.inward.slot.is_multiple_of(SLOTS.div_ceil(8) as u32) {
                room = Room::Freed;
            }
            (in_slot as u32, body.words, payload, len)
        } else {
            return None;
        };
        self.acknowledged = control & 1 << 8 != 0;
        // SAFETY: as for the body.
        let result = read(Header { kind: control as u8, words }, unsafe { slice::from_raw_parts(payload, len) });
        if room == Room::Freed {
            let freed = u64::from(self.inward.slot) << 32 | u64::from(self.inward.byte);
            self.inward.ring().freed.0.store(freed, Release);
        }
        Some((result, room))
    }
}
