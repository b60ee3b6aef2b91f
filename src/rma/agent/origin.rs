//! The origin's side: errands that wait for room, and answers that have not come.
//!
//! The errands to one process are numbered from 1, whatever their windows. An answer to one shows that all before it
//! are complete.

use super::super::operation::{Operation, Verb};
use super::rdma::Shortcut;
use super::wire::{Answer, CONFIRMS, Key, MAX_PART, Order, Packet, Signal, WORD};
use crate::datatype::{Buffer, Datatype, Pen, copy_bytes};
use crate::ids::Process;
use crate::pml::{LARGE_BYTES, Outlet, Requests};
use std::collections::VecDeque;
use std::ptr::{self, NonNull};
use std::sync::Arc;

/// With this many errands unfinished, an origin waits until half are through.
const MAX_ERRANDS: usize = 4096;
/// Bounds the answers that a target may have to keep for this rank.
const MAX_AWAITED_BYTES: usize = 4 << 20;

pub enum Errand {
    Access { key: Key, operation: Operation, extent: Extent },
    Signal(Key, Signal),
    Ping,
}

impl Errand {
    /// One that returns data is answered anyway, and a large one may go by RDMA.
    fn can_confirm(&self) -> bool {
        matches!(self, Self::Access { operation, extent, .. } if !operation.verb.returns() && extent.len <= LARGE_BYTES)
    }
}

/// The memory that an operation concerns, from the start of the window.
pub struct Extent {
    offset: isize,
    pub len: usize,
    /// Elements, unless the bytes are contiguous.
    layout: Option<(usize, Arc<Datatype>)>,
}

impl Extent {
    /// The first `len` bytes of `count` elements at `origin`.
    #[inline(always)]
    pub fn new(origin: isize, count: usize, datatype: &Arc<Datatype>, len: usize) -> Self {
        // SAFETY: the buffer is only asked where it lies.
        match unsafe { Buffer::new(origin as *mut u8, count, datatype) }.as_contiguous() {
            Some(start) => Self { offset: start as isize, len, layout: None },
            None => Self { offset: origin, len, layout: Some((count, datatype.clone())) },
        }
    }

    /// The offset and the length, if the bytes are contiguous.
    #[inline(always)]
    pub fn as_run(&self) -> Option<(usize, usize)> {
        self.layout.is_none().then_some((self.offset as usize, self.len))
    }
}

/// An operation on a word or less, which most programs issue by the million. It is ready to send as it is.
pub struct Brief {
    words: [u64; 2],
    /// The addresses and lengths of the data, and of the value to compare.
    operands: [(*const u8, usize); 2],
    /// The address and length of the result.
    into: Option<(*mut u8, usize)>,
}

impl Brief {
    #[inline(always)]
    pub fn new(key: Key, Operation { verb, data, compare, result }: &Operation, extent: &Extent) -> Option<Self> {
        let (offset, len) = extent.as_run().filter(|&(_, len)| len <= WORD)?;
        let into = if verb.returns() { Some((result.as_contiguous()?, len)) } else { None };
        let sent = if verb.sends() { len } else { 0 };
        let operands = [(data.as_contiguous()?.cast_const(), sent), (compare.as_contiguous()?, compare.len())];
        let order = Order::Do { key, verb: *verb, len, offset: Some(offset as isize), confirms: false };
        Some(Self { words: Packet::Order(order).words(), operands, into })
    }

    pub fn returns(&self) -> bool {
        self.into.is_some()
    }
}

pub struct Receipt {
    pub number: u64,
    /// The transfer to wait for, if one was asked for and the errand lends.
    pub request: Option<u32>,
    /// Whether the errand still uses its buffers.
    pub lends: bool,
    pub is_congested: bool,
}

struct Awaited {
    number: u64,
    into: Buffer,
    filled: usize,
    request: Option<u32>,
}

#[derive(Default)]
pub struct Link {
    /// The numbers of the last errand, of the last that gets an answer, and of the last that has got it.
    pub posted: u64,
    asked: u64,
    pub answered: u64,
    /// The number of the last errand at the last flush, and whether that flush was for a single one.
    flushed: u64,
    flushes_each: bool,
    /// With the request that ends when the errand has left.
    unsent: VecDeque<(Errand, Option<u32>)>,
    sender: Sender,
    awaited: VecDeque<Awaited>,
    grants: Vec<Key>,
    /// The first offset that was refused in each window.
    refusals: Vec<(Key, isize)>,
}

/// How far the first unsent errand has got.
#[derive(Default)]
struct Sender {
    /// The datatype that the target has, or is getting.
    layout: Option<Arc<Datatype>>,
    layout_left: VecDeque<isize>,
    has_aimed: bool,
    shortcut: Shortcut,
    moved: usize,
    awaited_bytes: usize,
    pen: Pen,
}

impl Link {
    #[inline]
    pub fn post(&mut self, to: Process, errand: Errand, tracked: bool, outlet: &mut Outlet) -> Receipt {
        let confirms = self.expects_flush() && errand.can_confirm();
        self.posted += 1;
        let has_left = self.unsent.is_empty() && self.sender.send(to, &errand, confirms, outlet).is_some();
        let into = match &errand {
            Errand::Access { operation, extent, .. } if operation.verb.returns() => {
                Some(operation.result.slice(0, extent.len))
            }
            Errand::Ping => Some(Buffer::empty()),
            _ => None,
        };
        let lends = into.is_some() || !has_left;
        let request = (tracked && lends).then(|| outlet.requests.open());
        if !has_left {
            self.unsent.push_back((errand, request.filter(|_| into.is_none())));
        }
        if let Some(into) = into.or((confirms && has_left).then(Buffer::empty)) {
            self.asked = self.posted;
            self.awaited.push_back(Awaited { number: self.posted, into, filled: 0, request });
        }
        Receipt { number: self.posted, request, lends, is_congested: self.unfinished() >= MAX_ERRANDS }
    }

    /// Returns the errand's number, unless it cannot leave at once.
    #[inline(always)]
    pub fn post_brief(&mut self, to: Process, brief: &Brief, outlet: &mut Outlet) -> Option<u64> {
        if self.has_unsent() || self.awaited.len() >= MAX_ERRANDS {
            return None;
        }
        let [(data, sent), (compare, compared)] = brief.operands;
        // SAFETY: the space is as long as the operands, which outlive the call.
        let fill = |space: &mut [u8], _| unsafe {
            copy_bytes(data, space.as_mut_ptr(), sent);
            if compared > 0 {
                copy_bytes(compare, space.as_mut_ptr().add(sent), compared);
            }
        };
        let confirms = brief.into.is_none() && self.expects_flush();
        let words = [brief.words[0] | if confirms { CONFIRMS } else { 0 }, brief.words[1]];
        outlet.send(to, words, sent + compared, fill)?;
        self.posted += 1;
        if let Some((start, len)) = brief.into.or(confirms.then_some((ptr::dangling_mut(), 0))) {
            // SAFETY: these bytes are the operation's result.
            let into = unsafe { Buffer::contiguous(start, len) };
            self.awaited.push_back(Awaited { number: self.posted, into, filled: 0, request: None });
            self.asked = self.posted;
            self.sender.awaited_bytes += len;
        }
        Some(self.posted)
    }

    /// Makes sure that an answer will show when the errand with this number is complete. Returns whether that took
    /// another errand.
    #[inline]
    pub fn ask_after(&mut self, to: Process, number: u64, outlet: &mut Outlet) -> bool {
        self.flushes_each = number == self.flushed + 1;
        let pings = self.asked < number;
        if pings {
            self.post(to, Errand::Ping, false, outlet);
        }
        self.flushed = self.posted;
        pings
    }

    /// Whether a flush is likely to follow the next errand, which then saves it a packet by asking for an answer.
    #[inline(always)]
    fn expects_flush(&self) -> bool {
        self.flushes_each && self.posted == self.flushed
    }

    /// `None` if something is left.
    #[inline(never)]
    pub fn flush(&mut self, to: Process, outlet: &mut Outlet) -> Option<()> {
        while let Some((errand, request)) = self.unsent.front() {
            self.sender.send(to, errand, false, outlet)?;
            request.iter().for_each(|&request| outlet.requests.end(request));
            self.unsent.pop_front();
        }
        Some(())
    }

    #[inline]
    pub fn hear(&mut self, answer: Answer, payload: &[u8], requests: &mut Requests) {
        let len = match answer {
            Answer::Granted(key) => return self.grants.push(key),
            Answer::Refused { key, len, offset } => {
                if self.refusals.iter().all(|&(other, _)| other != key) {
                    self.refusals.push((key, offset));
                }
                if len == 0 { return } else { len }
            }
            Answer::Data => payload.len(),
            Answer::Located(address) => return self.sender.shortcut = Shortcut::Located(address),
            Answer::Moved { all } => {
                self.sender.shortcut = Shortcut::Ended { has_moved: all };
                match self.unsent.front() {
                    Some((Errand::Access { operation, extent, .. }, _)) if all && operation.verb.returns() => {
                        self.sender.awaited_bytes += extent.len;
                        extent.len
                    }
                    _ => return,
                }
            }
        };
        let awaited = self.awaited.front_mut().expect("an answer follows an order");
        awaited.into.unpack(awaited.filled, payload);
        awaited.filled += len;
        self.sender.awaited_bytes -= len;
        if awaited.filled == awaited.into.len() {
            self.answered = awaited.number;
            awaited.request.iter().for_each(|&request| requests.end(request));
            self.awaited.pop_front();
        }
    }

    pub fn place_of_answer(&self, len: usize) -> Option<NonNull<u8>> {
        self.awaited.front().and_then(|awaited| awaited.into.run_at(awaited.filled, len))
    }

    pub fn has_unsent(&self) -> bool {
        !self.unsent.is_empty()
    }

    fn unfinished(&self) -> usize {
        self.unsent.len().max(self.awaited.len())
    }

    pub fn has_room(&self) -> bool {
        self.unfinished() <= MAX_ERRANDS / 2
    }

    /// Whether the errands up to this one are done with the origin's buffers.
    pub fn has_released(&self, number: u64) -> bool {
        let first_result = self.awaited.iter().find(|awaited| !awaited.into.is_empty());
        self.posted - self.unsent.len() as u64 >= number && first_result.is_none_or(|result| result.number > number)
    }

    pub fn take_grant(&mut self, key: Key) -> Option<()> {
        self.grants.iter().position(|&other| other == key).map(|at| _ = self.grants.swap_remove(at))
    }

    #[inline]
    pub fn take_refusal(&mut self, key: Key) -> Option<isize> {
        self.refusals.iter().position(|&(other, _)| other == key).map(|at| self.refusals.swap_remove(at).1)
    }
}

impl Sender {
    /// `None` if the errand has to be tried again.
    #[inline]
    fn send(&mut self, to: Process, errand: &Errand, confirms: bool, outlet: &mut Outlet) -> Option<()> {
        match *errand {
            Errand::Access { key, ref operation, ref extent } => {
                self.send_access(to, key, operation, extent, confirms, outlet)
            }
            Errand::Signal(key, signal) => outlet.send(to, Packet::Signal(key, signal).words(), 0, |_, _| ()),
            Errand::Ping => outlet.send(to, Packet::Order(Order::Ping).words(), 0, |_, _| ()),
        }
    }

    fn send_access(
        &mut self,
        to: Process,
        key: Key,
        operation @ Operation { verb, data, compare, .. }: &Operation,
        extent: &Extent,
        confirms: bool,
        outlet: &mut Outlet,
    ) -> Option<()> {
        let is_large_run = extent.len > LARGE_BYTES && extent.layout.is_none();
        if is_large_run && self.shortcut.advance(to, (key, extent.offset, extent.len), operation, outlet)? {
            self.shortcut = Shortcut::Untried;
            return Some(());
        }
        let part = match *verb {
            Verb::Get => MAX_PART,
            Verb::Put => outlet.longest_part(to, data).min(MAX_PART),
            _ => outlet.fragment(to).min(MAX_PART) / verb.element_bytes() * verb.element_bytes(),
        };
        let offset = (extent.len <= part && extent.layout.is_none()).then_some(extent.offset);
        if offset.is_none() && !self.has_aimed {
            self.aim(to, key, extent, outlet)?;
        }
        while self.moved < extent.len {
            let len = part.min(extent.len - self.moved);
            let returned = if verb.returns() { len } else { 0 };
            if self.awaited_bytes + returned > MAX_AWAITED_BYTES {
                return None;
            }
            let (sent, confirms) = (if verb.sends() { len } else { 0 }, confirms && self.moved + len == extent.len);
            let words = Packet::Order(Order::Do { key, verb: *verb, len, offset, confirms }).words();
            match compare.len() {
                0 if sent > 0 => outlet.send_part(to, words, &data.slice(self.moved, sent), &mut self.pen)?,
                _ => outlet.send(to, words, sent + compare.len(), |space, _| {
                    data.pack(0, &mut space[..sent]);
                    compare.pack(0, &mut space[sent..]);
                })?,
            }
            self.moved += len;
            self.awaited_bytes += returned;
        }
        (self.has_aimed, self.moved, self.shortcut) = (false, 0, Shortcut::Untried);
        Some(())
    }

    fn aim(&mut self, to: Process, key: Key, extent: &Extent, outlet: &mut Outlet) -> Option<()> {
        if let Some((_, datatype)) = &extent.layout
            && !self.layout.as_ref().is_some_and(|known| Arc::ptr_eq(known, datatype))
        {
            (self.layout, self.layout_left) = (Some(datatype.clone()), datatype.encode().into());
        }
        while let words @ [_, ..] = self.layout_left.make_contiguous() {
            let part: &[u8] = bytemuck::cast_slice(&words[..words.len().min(outlet.fragment(to) / size_of::<isize>())]);
            outlet
                .send(to, Packet::Order(Order::Layout).words(), part.len(), |space, _| space.copy_from_slice(part))?;
            let sent = part.len() / size_of::<isize>();
            self.layout_left.drain(..sent);
        }
        let order = Order::Aim { key, offset: extent.offset, laid_out: extent.layout.is_some() };
        let count = extent.layout.as_ref().map_or(extent.len, |&(count, _)| count).to_ne_bytes();
        outlet.send(to, Packet::Order(order).words(), count.len(), |space, _| space.copy_from_slice(&count))?;
        self.has_aimed = true;
        Some(())
    }
}
