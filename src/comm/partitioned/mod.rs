//! Partitioned communication.
//!
//! At its first start, a send tells the receiver its number and how it cuts the data. From then on each partition is
//! one message in a context of that send's own, tagged with its index, for which a receive is already posted.

mod pairing;

use super::create::Branch;
use super::{Comm, SendMode};
use crate::datatype::{Buffer, buffer_of};
use crate::engine::{Context, Engine, Request, Status};
use crate::error::{Class, Error, Result};
use crate::ids::Rank;
use pairing::{Ends, Fate, next_pair};
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell, RefMut};
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

/// A send's number, how many partitions it has or [`FREED`], and the bytes of each.
type Notice = [usize; 3];
const FREED: usize = usize::MAX;

/// By peer and tag.
#[derive(Default)]
pub(super) struct Pairings(RefCell<FxHashMap<(Rank, i32), Line>>);

#[derive(Default)]
struct Line {
    sends_made: usize,
    /// The next send that first starts takes these along.
    untold: Vec<Notice>,
    their_sends: Ends<Notice>,
    receives: Ends<Rc<Partner>>,
    is_listening: bool,
}

/// A receive's send, and the task that waits to learn of it.
#[derive(Default)]
struct Partner {
    notice: Cell<Option<Notice>>,
    task: Cell<Option<u32>>,
}

/// The way to one peer with one tag.
#[derive(Clone)]
struct Channel {
    comm: Rc<Comm>,
    peer: Rank,
    tag: i32,
}

impl Channel {
    fn line(&self) -> RefMut<'_, Line> {
        RefMut::map(self.comm.pairings.0.borrow_mut(), |lines| lines.entry((self.peer, self.tag)).or_default())
    }

    fn notices(&self) -> Context {
        Branch::Partitioned.of(self.comm.context)
    }

    fn partitions_of(&self, send: usize) -> Context {
        self.notices().derive(self.tag as u64).derive(send as u64)
    }

    fn send(&self, context: Context, data: &Buffer, tag: i32) -> Request {
        self.comm.start_send(context, data, self.peer, tag, SendMode::Standard)
    }

    fn receive(&self, context: Context, into: Buffer, tag: i32) -> Request {
        self.comm.start_receive(context, into, Some(self.peer), Some(tag))
    }

    /// Makes a change, and wakes the receives that have a partner after it.
    fn update(&self, change: impl FnOnce(&mut Line)) {
        let line = &mut *self.line();
        change(line);
        while let Some((notice, partner)) = next_pair(&mut line.their_sends, &mut line.receives) {
            partner.notice.set(Some(notice));
            self.comm.engine.wake(partner.task.take());
        }
    }

    /// One task takes the notices, for as long as a receive that has started lacks a partner.
    async fn listen(self) -> Result<()> {
        while self.line().receives.has_started_end() {
            let mut notice = Notice::default();
            self.comm.engine.transfer(self.receive(self.notices(), buffer_of(&mut notice), self.tag)).await?;
            let fate = if notice[1] == FREED { Fate::Freed } else { Fate::Started(notice) };
            self.update(|line| line.their_sends.decide(notice[0], fate));
        }
        self.line().is_listening = false;
        Ok(())
    }
}

/// What both ends have.
struct End {
    channel: Channel,
    number: usize,
    has_started: Cell<bool>,
    data: Buffer,
    partitions: usize,
}

impl End {
    fn engine(&self) -> &Engine {
        &self.channel.comm.engine
    }

    fn partition_bytes(&self) -> usize {
        self.data.len().checked_div(self.partitions).unwrap_or(0)
    }
}

pub struct PartitionedSend {
    end: End,
    context: Context,
    /// This round's send of each partition that is ready.
    sends: RefCell<Vec<Option<Request>>>,
    unready: Cell<usize>,
    task: Cell<Option<u32>>,
}

impl PartitionedSend {
    pub fn new(comm: &Rc<Comm>, data: Buffer, partitions: usize, to: Rank, tag: i32) -> Rc<Self> {
        let (channel, (has_started, sends, unready, task)) =
            (Channel { comm: comm.clone(), peer: to, tag }, Default::default());
        let number = channel.line().sends_made;
        channel.line().sends_made += 1;
        let context = channel.partitions_of(number);
        Rc::new(Self { end: End { channel, number, has_started, data, partitions }, context, sends, unready, task })
    }

    pub fn start(self: &Rc<Self>) -> Request {
        self.sends.borrow_mut().clear();
        self.sends.borrow_mut().resize(self.end.partitions, None);
        self.unready.set(self.end.partitions);
        self.end.engine().spawn(&self.end.channel.comm, self.clone().run())
    }

    async fn run(self: Rc<Self>) -> Result<()> {
        let (engine, channel) = (self.end.engine(), &self.end.channel);
        if !self.end.has_started.replace(true) {
            let mut notices = std::mem::take(&mut channel.line().untold);
            notices.push([self.end.number, self.end.partitions, self.end.partition_bytes()]);
            let sends =
                notices.iter_mut().map(|notice| channel.send(channel.notices(), &buffer_of(notice), channel.tag));
            // All leave before any is awaited, so that a later send's notice cannot pass them.
            for send in sends.collect::<Vec<_>>() {
                engine.transfer(send).await?;
            }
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
        let send = self.end.channel.send(self.context, &self.end.data.slice(partition * each, each), partition as i32);
        self.sends.borrow_mut()[partition] = Some(send);
        if self.unready.replace(self.unready.get() - 1) == 1 {
            self.end.engine().wake(self.task.take());
        }
        self.end.engine().leave();
        Ok(())
    }
}

impl Drop for PartitionedSend {
    fn drop(&mut self) {
        if !self.end.has_started.get() {
            self.end.channel.line().untold.push([self.end.number, FREED, 0]);
        }
    }
}

pub struct PartitionedReceive {
    end: End,
    partner: Rc<Partner>,
    /// This round's receive for each of the sender's partitions. The ones that the task has seen through are `None`.
    receives: RefCell<Vec<Option<Request>>>,
}

impl PartitionedReceive {
    pub fn new(comm: &Rc<Comm>, into: Buffer, partitions: usize, from: Rank, tag: i32) -> Rc<Self> {
        let (channel, (has_started, partner, receives)) =
            (Channel { comm: comm.clone(), peer: from, tag }, Default::default());
        let number = channel.line().receives.add();
        Rc::new(Self { end: End { channel, number, has_started, data: into, partitions }, partner, receives })
    }

    pub fn start(self: &Rc<Self>) -> Request {
        let (engine, channel) = (self.end.engine(), &self.end.channel);
        if !self.end.has_started.replace(true) {
            channel.update(|line| line.receives.decide(self.end.number, Fate::Started(self.partner.clone())));
            if !std::mem::replace(&mut channel.line().is_listening, true) {
                engine.detach(engine.spawn(&channel.comm, channel.clone().listen()));
            }
        }
        engine.spawn(&channel.comm, self.clone().run())
    }

    async fn run(self: Rc<Self>) -> Result<()> {
        let End { channel: channel @ Channel { comm, peer: from, tag }, data, .. } = &self.end;
        self.partner.task.set(comm.engine.current_task());
        let [send, partitions, each] = poll_fn(|_| self.partner.notice.get().map_or(Poll::Pending, Poll::Ready)).await;
        let (context, room) = (channel.partitions_of(send), data.len());
        let receive = |into, tag| channel.receive(context, into, tag);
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
        let receives = self.receives.borrow();
        // The task may have yet to post the first round's receives.
        let notice = self.partner.notice.get().filter(|notice| notice[1] == receives.len());
        let Some([_, theirs, each]) = notice else { return false };
        // Empty partitions cover each other as if both sides cut up the same bytes.
        let (mine, each) = if each == 0 { (theirs, self.end.partitions) } else { (self.end.partition_bytes(), each) };
        let [start, end] = [partition, partition + 1].map(|at| at * mine);
        let covering = receives.iter().take(end.div_ceil(each)).skip(start / each);
        covering.flatten().all(|&request| self.end.engine().is_done(request))
    }
}

impl Drop for PartitionedReceive {
    fn drop(&mut self) {
        if !self.end.has_started.get() {
            self.end.channel.update(|line| line.receives.decide(self.end.number, Fate::Freed));
        }
    }
}
