//! The table of sends and receives in progress.

use super::envelope::Envelope;
use super::wire::Ticket;
use crate::datatype::Buffer;
use crate::ids::{Process, Rank};
use slab::Slab;
use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    /// `None` in the standard's empty status.
    pub source: Option<Rank>,
    pub tag: i32,
    pub bytes: usize,
    pub cancelled: bool,
}

impl Status {
    #[inline(always)]
    pub(super) fn of(message: Envelope, bytes: usize) -> Self {
        Self { source: Some(message.source()), tag: message.tag(), bytes, cancelled: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    /// A receive with no message yet.
    Posted,
    Receiving,
    /// A send whose envelope has not left.
    Queued,
    Pushing,
    /// A send that waits for the receiver's answer.
    Offered,
    Streaming,
    Received,
    Sent,
    Cancelled,
}

/// What to do when a transfer ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiter {
    Nobody,
    Task(u32),
    /// Nobody will ask for the outcome.
    Detached,
}

pub(super) struct Transfer {
    pub buffer: Buffer,
    /// A receive's pattern until it matches, and then the message's envelope.
    pub envelope: Envelope,
    /// The size of the message, which may exceed a receive's buffer.
    pub bytes: usize,
    pub moved: usize,
    pub peer: Process,
    pub stage: Stage,
    pub synchronous: bool,
    pub waiter: Waiter,
    /// This transfer's name, once the peer may know it.
    pub ticket: Ticket,
    /// The name of the other end.
    pub partner: Ticket,
    /// Where a granted receive may pull its data from, or 0.
    pub source: u64,
}

impl Transfer {
    #[inline(always)]
    pub fn new(buffer: Buffer, envelope: Envelope, stage: Stage) -> Self {
        Self {
            buffer,
            envelope,
            bytes: 0,
            moved: 0,
            peer: Process(0),
            stage,
            synchronous: false,
            waiter: Waiter::Nobody,
            ticket: Ticket::NONE,
            partner: Ticket::NONE,
            source: 0,
        }
    }

    #[inline(always)]
    pub fn is_done(&self) -> bool {
        self.stage >= Stage::Received
    }

    #[inline(always)]
    pub fn status(&self) -> Status {
        match self.stage {
            Stage::Received => Status::of(self.envelope, self.bytes.min(self.buffer.len())),
            stage => Status { cancelled: stage == Stage::Cancelled, ..Status::default() },
        }
    }

    /// Stores the next part of the message, as far as it fits.
    #[inline(always)]
    pub fn store(&mut self, part: &[u8]) {
        let room = self.buffer.len().saturating_sub(self.moved);
        if room > 0 {
            self.buffer.unpack(self.moved, &part[..part.len().min(room)]);
        }
        self.moved += part.len();
    }
}

pub(super) struct Transfers {
    table: Slab<Transfer>,
    serial: u32,
    /// Tasks whose transfers have ended.
    pub woken: VecDeque<u32>,
}

impl Transfers {
    pub fn new() -> Self {
        Self { table: Slab::with_capacity(8), serial: 0, woken: VecDeque::new() }
    }

    #[inline(always)]
    pub fn insert(&mut self, transfer: Transfer) -> u32 {
        self.table.insert(transfer) as u32
    }

    #[inline(always)]
    pub fn remove(&mut self, id: u32) -> Transfer {
        self.table.remove(id as usize)
    }

    #[inline(always)]
    pub fn get(&self, id: u32) -> Option<&Transfer> {
        self.table.get(id as usize)
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.table.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (u32, &Transfer)> {
        self.table.iter().map(|(id, transfer)| (id as u32, transfer))
    }

    /// The peers of the sends that have not ended.
    pub fn addressees(&self) -> impl Iterator<Item = Process> {
        self.table
            .iter()
            .filter(|(_, it)| (Stage::Queued..=Stage::Streaming).contains(&it.stage))
            .map(|(_, it)| it.peer)
    }

    pub fn issue_ticket(&mut self, id: u32) -> Ticket {
        self.serial = self.serial.wrapping_add(1);
        self[id].ticket = Ticket::new(id, self.serial);
        self[id].ticket
    }

    /// The transfer that a peer named, unless it has ended since.
    pub fn named(&self, ticket: Ticket) -> Option<u32> {
        self.get(ticket.id()).filter(|transfer| transfer.ticket == ticket && !transfer.is_done()).map(|_| ticket.id())
    }

    #[inline(always)]
    pub fn end(&mut self, id: u32, stage: Stage) {
        let transfer = &mut self[id];
        transfer.stage = stage;
        if transfer.waiter != Waiter::Nobody {
            self.notify(id);
        }
    }

    /// Ends a receive with a message that is all there.
    #[inline(always)]
    pub fn receive_whole(&mut self, id: u32, message: Envelope, data: &[u8]) {
        let receive = &mut self[id];
        (receive.envelope, receive.bytes, receive.stage) = (message, data.len(), Stage::Received);
        receive.buffer.unpack(0, &data[..data.len().min(receive.buffer.len())]);
        if receive.waiter != Waiter::Nobody {
            self.notify(id);
        }
    }

    pub fn set_waiter(&mut self, id: u32, waiter: Waiter) {
        self[id].waiter = waiter;
        if self[id].is_done() {
            self.notify(id);
        }
    }

    #[inline(never)]
    fn notify(&mut self, id: u32) {
        match self[id].waiter {
            Waiter::Nobody => {}
            Waiter::Task(task) => self.woken.push_back(task),
            Waiter::Detached => drop(self.remove(id)),
        }
    }
}

impl Index<u32> for Transfers {
    type Output = Transfer;

    #[inline(always)]
    fn index(&self, id: u32) -> &Transfer {
        &self.table[id as usize]
    }
}

impl IndexMut<u32> for Transfers {
    #[inline(always)]
    fn index_mut(&mut self, id: u32) -> &mut Transfer {
        &mut self.table[id as usize]
    }
}
