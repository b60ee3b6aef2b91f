//! The target's side: carrying out orders within the window's bounds, and answering them.

use super::super::atomicity::{Actor, Domain};
use super::super::lock::Bid;
use super::super::memory::Memory;
use super::super::operation::{Operation, Verb};
use super::super::regions::Regions;
use super::rdma::Range;
use super::wire::{Answer, Key, Order, Packet, Signal, WORD};
use crate::datatype::{Buffer, Datatype, Pen, copy_bytes};
use crate::ids::Process;
use crate::pml::Outlet;
use slab::Slab;
use std::collections::VecDeque;
use std::sync::Arc;

/// This rank's part of one window.
pub struct Exposure {
    memory: Arc<Memory>,
    /// The base and the size. A dynamic window has regions instead.
    bounds: Option<(usize, usize)>,
    pub regions: Regions,
    pub lockable: bool,
    /// Made for ranks on other hosts, oldest first.
    bids: VecDeque<(Process, Bid)>,
}

impl Exposure {
    pub fn new(memory: Arc<Memory>, bounds: Option<(usize, usize)>) -> Self {
        Self { memory, bounds, regions: Regions::default(), lockable: false, bids: VecDeque::new() }
    }

    /// `None` if any of the bytes lies outside the window.
    #[inline(always)]
    fn bytes(&self, offset: isize, len: usize) -> Option<Buffer> {
        let start = usize::try_from(offset).ok()?;
        let range = start..start.checked_add(len)?;
        let base = match self.bounds {
            Some((base, size)) => (range.end <= size).then_some(base)?,
            None => self.regions.cover(range).then_some(0)?,
        };
        // SAFETY: the bytes lie in the window, for which the program vouches.
        Some(unsafe { Buffer::contiguous((base + start) as *mut u8, len) })
    }

    fn elements(&self, offset: isize, count: usize, datatype: &Arc<Datatype>) -> Option<Buffer> {
        let base = match self.bounds {
            Some((base, size)) => (datatype.span(offset, count)?.end <= size).then_some(base)?,
            None => self.regions.cover_elements(offset, count, datatype).then_some(0)?,
        };
        // SAFETY: the elements lie in the window, for which the program vouches.
        Some(unsafe { Buffer::new(base.wrapping_add_signed(offset) as *mut u8, count, datatype) })
    }

    pub fn on_signal(&mut self, from: Process, signal: Signal, mut grant: impl FnMut(Process)) {
        let lock = &self.memory.controls()[self.memory.me].lock;
        match signal {
            Signal::Lock(bid) => self.bids.push_back((from, bid)),
            Signal::Unlock(kind) => lock.release(kind),
            Signal::LockChanged => {}
        }
        self.bids.retain_mut(|(bidder, bid)| lock.try_take(bid).then(|| grant(*bidder)).is_none());
        if lock.has_waiters() {
            self.memory.wake_neighbours();
        }
    }
}

enum Reply {
    /// Read from the window as there is room to send it.
    Memory(Buffer),
    Values(Vec<u8>),
    Word([u8; WORD], usize),
    Bare(Answer),
    /// Pulls from an address in the origin into a range of the window.
    Pull(usize, Range),
}

/// What this rank keeps for one origin.
#[derive(Default)]
pub struct Client {
    layout: Option<Arc<Datatype>>,
    next_layout: Vec<isize>,
    /// What is left of the memory that was aimed at, unless it was refused, and its offset.
    aim: (Option<Buffer>, isize),
    replies: VecDeque<Reply>,
    stream: Stream,
}

/// How far the first reply has got.
#[derive(Default)]
struct Stream {
    sent: usize,
    pen: Pen,
}

impl Client {
    #[inline(always)]
    pub fn obey(&mut self, order: Order, payload: &[u8], windows: &Slab<Exposure>) {
        if let Order::Do { key, verb, len: len @ ..=WORD, offset: Some(offset), .. } = order
            && let window = &windows[key.0 as usize]
            && let Some(target) = window.bytes(offset, len)
        {
            let mut old = [0; WORD];
            perform(verb, &target, payload, &mut old[..len], &window.memory);
            if verb.returns() {
                self.replies.push_back(Reply::Word(old, len));
            }
        } else {
            self.obey_any(order, payload, windows);
        }
        if let Order::Do { confirms: true, .. } = order {
            self.tell(Answer::Data);
        }
    }

    #[inline(never)]
    fn obey_any(&mut self, order: Order, payload: &[u8], windows: &Slab<Exposure>) {
        match order {
            Order::Locate { key, offset } | Order::Collect { key, offset } => {
                let [source, len]: Range = bytemuck::pod_read_unaligned(payload);
                let start = windows[key.0 as usize].bytes(offset, len).and_then(|bytes| bytes.as_contiguous());
                self.replies.push_back(match (start, order) {
                    (Some(start), Order::Locate { .. }) => Reply::Bare(Answer::Located(start as usize)),
                    (Some(start), _) => Reply::Pull(source, [start as usize, len]),
                    // The packets that follow will be refused.
                    (None, _) => Reply::Bare(Answer::Moved { all: false }),
                });
            }
            Order::Collected { all } => self.tell(Answer::Moved { all }),
            Order::Ping => self.tell(Answer::Data),
            Order::Layout => self.next_layout.extend(payload.as_chunks().0.iter().copied().map(isize::from_ne_bytes)),
            Order::Aim { key, offset, laid_out } => {
                if !self.next_layout.is_empty() {
                    self.layout = Datatype::decode(std::mem::take(&mut self.next_layout).into_iter()).map(Arc::new);
                }
                let (window, count) = (&windows[key.0 as usize], bytemuck::pod_read_unaligned(payload));
                let memory = match laid_out {
                    true => self.layout.as_ref().and_then(|layout| window.elements(offset, count, layout)),
                    false => window.bytes(offset, count),
                };
                self.aim = (memory, offset);
            }
            Order::Do { key, verb, len, offset, .. } => {
                let window = &windows[key.0 as usize];
                match offset.map_or_else(|| self.next_aimed(len), |offset| window.bytes(offset, len)) {
                    Some(memory) => self.act(verb, memory, payload, &window.memory),
                    None => self.refuse(key, verb, len, offset),
                }
            }
        }
    }

    /// The memory whose start this order would fill with its payload.
    pub fn place_of(&self, order: Order, windows: &Slab<Exposure>) -> Option<Buffer> {
        let Order::Do { key, verb: Verb::Put, len, offset, .. } = order else { return None };
        offset.map_or_else(|| self.aim.0.clone(), |offset| windows[key.0 as usize].bytes(offset, len))
    }

    fn next_aimed(&mut self, len: usize) -> Option<Buffer> {
        let left = self.aim.0.take()?;
        self.aim.0 = Some(left.slice(len, left.len() - len));
        Some(left.slice(0, len))
    }

    fn act(&mut self, verb: Verb, target: Buffer, payload: &[u8], memory: &Memory) {
        if verb == Verb::Get {
            return self.replies.push_back(Reply::Memory(target));
        }
        let mut old = vec![0; if verb.returns() { target.len() } else { 0 }];
        perform(verb, &target, payload, &mut old, memory);
        if verb.returns() {
            self.replies.push_back(Reply::Values(old));
        }
    }

    #[cold]
    fn refuse(&mut self, key: Key, verb: Verb, len: usize, offset: Option<isize>) {
        let (len, offset) = (if verb.returns() { len } else { 0 }, offset.unwrap_or(self.aim.1));
        self.tell(Answer::Refused { key, len, offset });
    }

    pub fn tell(&mut self, answer: Answer) {
        self.replies.push_back(Reply::Bare(answer));
    }

    pub fn has_unsent(&self) -> bool {
        !self.replies.is_empty()
    }

    /// `None` if something is left.
    pub fn flush(&mut self, to: Process, outlet: &mut Outlet) -> Option<()> {
        while let Some(reply) = self.replies.front() {
            match reply {
                Reply::Bare(answer) => outlet.send(to, Packet::Answer(*answer).words(), 0, |_, _| ())?,
                Reply::Word(word, len) => outlet.send(to, Packet::Answer(Answer::Data).words(), *len, |space, _| {
                    // SAFETY: the space is no longer than the word.
                    unsafe { copy_bytes(word.as_ptr(), space.as_mut_ptr(), space.len()) }
                })?,
                &Reply::Pull(source, range) => {
                    let endings = |all| Packet::Order(Order::Collected { all }).words();
                    // SAFETY: the range lies in the window, and the origin's epoch lasts until it hears of the end.
                    if !unsafe { outlet.pull(to, source, range, endings) } {
                        outlet.send(to, Packet::Answer(Answer::Moved { all: false }).words(), 0, |_, _| ())?;
                    }
                }
                Reply::Memory(memory) => self.stream.send(memory, to, outlet)?,
                // SAFETY: the values outlive the call, which only reads them.
                Reply::Values(values) => self.stream.send(&unsafe { view(values) }, to, outlet)?,
            }
            self.replies.pop_front();
        }
        Some(())
    }
}

#[inline(always)]
fn perform(verb: Verb, target: &Buffer, operands: &[u8], result: &mut [u8], memory: &Memory) {
    let (data, compare) = operands.split_at(operands.len().min(target.len()));
    // SAFETY: the operation ends within this function, and only reads its operands.
    let (data, compare, result) =
        unsafe { (view(data), view(compare), Buffer::contiguous(result.as_mut_ptr(), result.len())) };
    Operation { verb, data, compare, result }.perform(target, Domain { memory, owner: memory.me, actor: Actor::Agent });
}

impl Stream {
    #[inline(never)]
    fn send(&mut self, data: &Buffer, to: Process, outlet: &mut Outlet) -> Option<()> {
        let longest = outlet.longest_part(to, data);
        while self.sent < data.len() {
            let part = data.slice(self.sent, longest.min(data.len() - self.sent));
            outlet.send_part(to, Packet::Answer(Answer::Data).words(), &part, &mut self.pen)?;
            self.sent += part.len();
        }
        self.sent = 0;
        Some(())
    }
}

/// # Safety
/// The result must only be read, and only while the bytes live.
#[inline(always)]
unsafe fn view(bytes: &[u8]) -> Buffer {
    // SAFETY: the caller vouches for its use.
    unsafe { Buffer::contiguous(bytes.as_ptr().cast_mut(), bytes.len()) }
}
