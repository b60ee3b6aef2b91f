//! Partitioned communication.
//!
//! A sender and its receiver derive a private context, with no handshake. The sender says once how it cuts the
//! data. From then on each partition is one message, tagged with its number, for which a receive is already posted.

use super::create::Branch;
use super::{Comm, SendMode};
use crate::coll::buffer_of;
use crate::datatype::Buffer;
use crate::engine::{Context, Request, Status};
use crate::error::{Class, Error, Result};
use crate::ids::Rank;
use rustc_hash::FxHashMap;
use std::cell::{Cell, OnceCell, RefCell};
use std::collections::VecDeque;
use std::future::poll_fn;
use std::rc::{Rc, Weak};
use std::task::Poll;

/// No partition has this number.
const LAYOUT_TAG: i32 = i32::MAX;

/// Whether this end sends, its peer, and its tag.
type Key = (bool, Rank, i32);

/// Ends with one key pair up in the order in which they were made. An end gets its number only when it or a later
/// one starts, so one that is freed unused takes no partner.
#[derive(Default)]
pub(super) struct Pairings(RefCell<FxHashMap<Key, Line>>);

#[derive(Default)]
struct Line {
    numbered: u64,
    waiting: VecDeque<Weak<OnceCell<Context>>>,
}

/// What both ends have.
struct End {
    comm: Rc<Comm>,
    key: Key,
    context: Rc<OnceCell<Context>>,
    data: Buffer,
    partitions: usize,
}

impl End {
    fn new(comm: &Rc<Comm>, key: Key, data: Buffer, partitions: usize) -> Self {
        let (context, mut lines) = (Rc::default(), comm.pairings.0.borrow_mut());
        let waiting = &mut lines.entry(key).or_default().waiting;
        while waiting.back().is_some_and(|end| end.strong_count() == 0) {
            waiting.pop_back();
        }
        waiting.push_back(Rc::downgrade(&context));
        Self { comm: comm.clone(), key, context, data, partitions }
    }

    fn context(&self) -> Context {
        loop {
            if let Some(&context) = self.context.get() {
                return context;
            }
            let mut lines = self.comm.pairings.0.borrow_mut();
            let line = lines.entry(self.key).or_default();
            if let Some(end) = line.waiting.pop_front().expect("this end is waiting").upgrade() {
                end.get_or_init(|| {
                    Branch::Partitioned.of(self.comm.context).derive(self.key.2 as u64).derive(line.numbered)
                });
                line.numbered += 1;
            }
        }
    }

    fn partition_bytes(&self) -> usize {
        self.data.len().checked_div(self.partitions).unwrap_or(0)
    }
}

pub struct PartitionedSend {
    end: End,
    has_started: Cell<bool>,
    /// This round's send of each partition that is ready.
    sends: RefCell<Vec<Option<Request>>>,
    unready: Cell<usize>,
    task: Cell<Option<u32>>,
}

impl PartitionedSend {
    pub fn new(comm: &Rc<Comm>, data: Buffer, partitions: usize, to: Rank, tag: i32) -> Rc<Self> {
        let (has_started, sends, unready, task) = Default::default();
        Rc::new(Self { end: End::new(comm, (true, to, tag), data, partitions), has_started, sends, unready, task })
    }

    pub fn start(self: &Rc<Self>) -> Request {
        self.sends.borrow_mut().clear();
        self.sends.borrow_mut().resize(self.end.partitions, None);
        self.unready.set(self.end.partitions);
        self.end.comm.engine.spawn(&self.end.comm, self.clone().run())
    }

    async fn run(self: Rc<Self>) -> Result<()> {
        let engine = &self.end.comm.engine;
        if !self.has_started.replace(true) {
            let mut layout = [self.end.partitions, self.end.partition_bytes()];
            engine.transfer(self.send(&buffer_of(&mut layout), LAYOUT_TAG)).await?;
        }
        self.task.set(engine.current_task());
        poll_fn(|_| if self.unready.get() == 0 { Poll::Ready(()) } else { Poll::Pending }).await;
        let mut outcome = Ok(());
        for partition in 0..self.end.partitions {
            let send = self.sends.borrow()[partition].expect("all are ready");
            outcome = outcome.and(engine.transfer(send).await.map(drop));
        }
        Ok(outcome?)
    }

    /// Sends a partition of a request that has started.
    pub fn ready(&self, partition: usize) -> Result<()> {
        if self.sends.borrow()[partition].is_some() {
            return Err(Error::new(Class::Request, format_args!("partition {partition} was already marked ready")));
        }
        let each = self.end.partition_bytes();
        let send = self.send(&self.end.data.slice(partition * each, each), partition as i32);
        self.sends.borrow_mut()[partition] = Some(send);
        if self.unready.replace(self.unready.get() - 1) == 1 {
            self.end.comm.engine.wake(self.task.take());
        }
        self.end.comm.engine.leave();
        Ok(())
    }

    fn send(&self, data: &Buffer, tag: i32) -> Request {
        self.end.comm.start_send(self.end.context(), data, self.end.key.1, tag, SendMode::Standard)
    }
}

pub struct PartitionedReceive {
    end: End,
    /// The number and the size of the sender's partitions.
    layout: Cell<Option<[usize; 2]>>,
    /// This round's receive for each of those. The ones that the task has seen through are `None`.
    receives: RefCell<Vec<Option<Request>>>,
}

impl PartitionedReceive {
    pub fn new(comm: &Rc<Comm>, into: Buffer, partitions: usize, from: Rank, tag: i32) -> Rc<Self> {
        let (layout, receives) = Default::default();
        Rc::new(Self { end: End::new(comm, (false, from, tag), into, partitions), layout, receives })
    }

    pub fn start(self: &Rc<Self>) -> Request {
        self.end.comm.engine.spawn(&self.end.comm, self.clone().run())
    }

    async fn run(self: Rc<Self>) -> Result<()> {
        let End { comm, key: (_, from, tag), data, .. } = &self.end;
        let receive = |into, tag| comm.start_receive(self.end.context(), into, Some(*from), Some(tag));
        let mut layout = self.layout.get().unwrap_or_default();
        if self.layout.get().is_none() {
            comm.engine.transfer(receive(buffer_of(&mut layout), LAYOUT_TAG)).await?;
            self.layout.set(Some(layout));
        }
        let ([partitions, each], room) = (layout, data.len());
        let place = |start: usize| data.slice(start.min(room), each.min(room.saturating_sub(start)));
        self.receives.replace((0..partitions).map(|at| Some(receive(place(at * each), at as i32))).collect());
        for partition in 0..partitions {
            let request = self.receives.borrow()[partition].expect("posted above");
            // A receive fails only by truncation, which is told below in terms of the whole.
            let _ = comm.engine.transfer(request).await;
            self.receives.borrow_mut()[partition] = None;
        }
        let bytes = partitions * each;
        comm.engine.report(Status { source: Some(*from), tag: *tag, bytes: bytes.min(room), cancelled: false });
        if bytes > room {
            let cause =
                format!("rank {} sent {bytes} bytes in partitions, but the receive has room for {room}", from.0);
            return Err(Error::new(Class::Truncate, cause));
        }
        Ok(())
    }

    /// Whether one of the receiver's partitions has come whole. It makes no progress.
    pub fn has_arrived(&self, partition: usize) -> bool {
        let Some([theirs, each]) = self.layout.get() else { return false };
        // Empty partitions cover each other as if both sides cut up the same bytes.
        let (mine, each) = if each == 0 { (theirs, self.end.partitions) } else { (self.end.partition_bytes(), each) };
        let [start, end] = [partition, partition + 1].map(|at| at * mine);
        let receives = self.receives.borrow();
        let covering = receives.iter().take(end.div_ceil(each)).skip(start / each);
        covering.flatten().all(|&request| self.end.comm.engine.is_done(request))
    }
}
