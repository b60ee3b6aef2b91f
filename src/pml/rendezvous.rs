//! The receiving side of a large message.
//!
//! The sender streams the data through the transport: two overlapping copies beat the kernel's single one on warm
//! data. But a sender that computes streams nothing. So when data stops coming, the receiver fetches it. Where
//! ranks outnumber CPUs, each ringful waits for a turn of the sender. So if the rings are small, it fetches at once.

use super::transfer::Stage;
use super::wire::{Packet, Ticket};
use super::{Pml, State};
use crate::datatype::Buffer;
use crate::system;
use std::cell::LazyCell;
use std::collections::VecDeque;
use std::slice;
use std::time::{Duration, Instant};

/// Several times what a waiting sender needs to answer a grant.
const STALL: Duration = Duration::from_micros(50);
/// Fetched at a time, so that a sender who comes back can take over.
const FETCH_BYTES: usize = 512 << 10;

pub(super) struct Inbound {
    /// Receives whose data this rank could fetch, oldest first. Some may have ended.
    fetches: VecDeque<Fetch>,
    quiet_since: Option<Instant>,
    single_copy: bool,
    pub fetches_first: bool,
    /// The size of all the granted receives.
    expected: usize,
    cache_bytes: LazyCell<usize>,
    ranks_per_cpu: usize,
    /// More is on its way than the cache can keep until it is read.
    bypass_cache: bool,
}

struct Fetch {
    receive: Ticket,
    address: u64,
    fetched: usize,
}

impl Inbound {
    pub fn new(single_copy: bool) -> Self {
        let cache_bytes = LazyCell::<usize>::new(|| system::last_level_cache().unwrap_or(usize::MAX));
        Self {
            fetches: VecDeque::new(),
            quiet_since: None,
            single_copy,
            fetches_first: false,
            expected: 0,
            cache_bytes,
            ranks_per_cpu: 1,
            bypass_cache: false,
        }
    }

    /// Whether this much would leave the cache before it is read. Ranks that share a CPU share its cache too.
    fn overflows_cache(&self, bytes: usize) -> bool {
        bytes > *self.cache_bytes / 3 / self.ranks_per_cpu
    }

    #[inline(always)]
    pub fn can_fetch(&self) -> bool {
        !self.fetches.is_empty()
    }
}

impl State {
    /// Asks for the data of a matched message, which lies at `address` in the sender if that is not 0.
    pub(super) fn grant(&mut self, id: u32, address: u64) {
        let receive = &self.transfers[id];
        let (peer, send, bytes) = (receive.peer, receive.partner, receive.bytes);
        if bytes == 0 || receive.buffer.is_empty() {
            return self.acknowledge(id);
        }
        if peer == self.me {
            let data = self.transfers[send.id()].buffer.slice(0, bytes.min(receive.buffer.len()));
            if self.inbound.overflows_cache(bytes) {
                receive.buffer.copy_around_cache(&data);
            } else {
                receive.buffer.copy_from(&data);
            }
            self.end_send(send, Stage::Sent);
            return self.transfers.end(id, Stage::Received);
        }
        let can_fetch = self.inbound.single_copy && address != 0 && receive.buffer.as_contiguous().is_some();
        self.transfers[id].source = address;
        let receive = self.transfers.issue_ticket(id);
        self.peers.reply(peer, Packet::Grant { send, receive });
        let inbound = &mut self.inbound;
        if can_fetch {
            inbound.fetches.push_back(Fetch { receive, address, fetched: 0 });
        }
        inbound.expected += bytes;
        inbound.bypass_cache |= inbound.overflows_cache(inbound.expected);
    }

    /// If the pull has failed, the sender is asked to stream the data after all.
    pub(super) fn on_pulled(&mut self, receive: Ticket, all: bool) {
        let transfer = &mut self.transfers[receive.id()];
        let (peer, send, bytes) = (transfer.peer, transfer.partner, transfer.bytes);
        transfer.source = 0;
        if all {
            self.acknowledge(receive.id());
            self.forget(bytes);
        } else {
            self.peers.reply(peer, Packet::Grant { send, receive });
        }
    }

    /// Stores part of a granted message. Returns whether it was the last.
    pub(super) fn stream_part(&mut self, id: u32, part: &[u8]) -> bool {
        self.inbound.quiet_since = None;
        let receive = &mut self.transfers[id];
        match receive.buffer.as_contiguous() {
            // The transport has put it in place.
            Some(start) if part.as_ptr() == start.wrapping_add(receive.moved) => receive.moved += part.len(),
            Some(_) if self.inbound.bypass_cache && receive.moved + part.len() <= receive.buffer.len() => {
                // SAFETY: the part is only read, and only here.
                let data = unsafe { Buffer::contiguous(part.as_ptr().cast_mut(), part.len()) };
                receive.buffer.slice(receive.moved, part.len()).copy_around_cache(&data);
                receive.moved += part.len();
            }
            _ => receive.store(part),
        }
        let (bytes, is_last) = (receive.bytes, receive.moved == receive.bytes);
        if is_last {
            self.transfers.end(id, Stage::Received);
            self.forget(bytes);
        }
        is_last
    }

    /// Follows the end of a granted receive of this size.
    fn forget(&mut self, bytes: usize) {
        let inbound = &mut self.inbound;
        inbound.expected -= bytes;
        inbound.bypass_cache &= inbound.expected > 0;
        while inbound.fetches.front().is_some_and(|fetch| self.transfers.named(fetch.receive).is_none()) {
            inbound.fetches.pop_front();
        }
        if inbound.fetches.is_empty() {
            inbound.quiet_since = None;
        }
    }
}

impl Pml {
    pub fn note_crowding(&mut self, ranks_per_cpu: usize) {
        self.state.inbound.ranks_per_cpu = ranks_per_cpu;
        let has_small_rings = self.transports.shm().is_some_and(|shm| !shm.host().has_large_rings());
        self.state.inbound.fetches_first = self.state.inbound.single_copy && has_small_rings;
    }

    /// Call this only right after a poll that found nothing. Returns whether it did anything.
    ///
    /// A sender that has streamed all its data may already be changing it. So fetched data counts only once a later
    /// poll has not brought the stream's end; and whatever the stream does bring overwrites it.
    #[cold]
    pub(super) fn fetch_if_stalled(&mut self) -> bool {
        let State { inbound, transfers, .. } = &mut self.state;
        if inbound.quiet_since.get_or_insert_with(Instant::now).elapsed() < STALL {
            return false;
        }
        let Some(mut fetch) = inbound.fetches.pop_front() else { return false };
        let Some(id) = transfers.named(fetch.receive) else { return true };
        let receive = &transfers[id];
        let (from, end) = (fetch.fetched.max(receive.moved), receive.bytes.min(receive.buffer.len()));
        if from >= end {
            let bytes = receive.bytes;
            self.state.acknowledge(id);
            self.state.forget(bytes);
            self.flush();
            return true;
        }
        fetch.fetched = end.min(from + FETCH_BYTES);
        let start = receive.buffer.as_contiguous().expect("only contiguous receives fetch");
        // SAFETY: the range lies in the receive's buffer.
        let part = unsafe { slice::from_raw_parts_mut(start.add(from), fetch.fetched - from) };
        if self.transports.shm().is_some_and(|shm| shm.read_remote(receive.peer, fetch.address + from as u64, part)) {
            inbound.fetches.push_front(fetch);
        }
        true
    }
}
