//! One-sided operations on memory that the origin cannot map.
//!
//! Every rank with a window has an agent, a service of the point-to-point layer. It sends this rank's orders, and
//! carries out other ranks' as they arrive: inside any MPI call, or else on the helper thread.

mod origin;
mod rdma;
mod target;
mod wire;

pub use origin::{Brief, Errand, Extent};
pub use target::Exposure;
pub use wire::{Key, Signal};

use super::regions::Regions;
use crate::ids::Process;
use crate::pml::{Outlet, Requests, Service};
use origin::{Link, Receipt};
use slab::Slab;
use std::ptr::NonNull;
use target::Client;
use wire::{Answer, Packet};

#[derive(Default)]
pub struct Agent {
    windows: Slab<Exposure>,
    peers: Peers,
    /// How many windows other ranks may access without this one's knowledge.
    lockable: usize,
}

#[derive(Default)]
struct Peers {
    /// By process, from first use.
    table: Vec<Option<Box<Peer>>>,
    /// Those with something to send.
    listed: Vec<Process>,
}

/// A peer as a target of this rank, and as an origin.
#[derive(Default)]
struct Peer {
    link: Link,
    client: Client,
    is_listed: bool,
}

impl Peers {
    #[inline(always)]
    fn get(&mut self, process: Process) -> &mut Peer {
        if !matches!(self.table.get(process.index()), Some(Some(_))) {
            self.meet(process);
        }
        self.table[process.index()].as_mut().expect("the peer has been met")
    }

    #[cold]
    fn meet(&mut self, process: Process) {
        self.table.resize_with(self.table.len().max(process.index() + 1), || None);
        self.table[process.index()] = Some(Box::default());
    }

    /// Follows anything that may have given the peer something to send.
    #[inline(always)]
    fn review(&mut self, process: Process) {
        let peer = self.get(process);
        if !peer.is_listed && peer.has_unsent() {
            peer.is_listed = true;
            self.listed.push(process);
        }
    }
}

impl Peer {
    fn has_unsent(&self) -> bool {
        self.link.has_unsent() || self.client.has_unsent()
    }
}

impl Agent {
    pub fn expose(&mut self, exposure: Exposure) -> Key {
        Key(self.windows.insert(exposure) as u32)
    }

    pub fn withdraw(&mut self, key: Key) {
        self.set_lockable(key, false);
        self.windows.remove(key.0 as usize);
    }

    pub fn set_lockable(&mut self, key: Key, lockable: bool) {
        let was_lockable = std::mem::replace(&mut self.windows[key.0 as usize].lockable, lockable);
        self.lockable = self.lockable + usize::from(lockable) - usize::from(was_lockable);
    }

    pub fn regions(&mut self, key: Key) -> &mut Regions {
        &mut self.windows[key.0 as usize].regions
    }

    #[inline(always)]
    pub fn link(&mut self, to: Process) -> &mut Link {
        &mut self.peers.get(to).link
    }

    /// The number of the last errand to this process, or 0.
    pub fn latest(&self, to: Process) -> u64 {
        self.peers.table.get(to.index()).and_then(Option::as_ref).map_or(0, |peer| peer.link.posted)
    }

    #[inline]
    pub fn post(&mut self, to: Process, errand: Errand, tracked: bool, outlet: &mut Outlet) -> Receipt {
        let receipt = self.link(to).post(to, errand, tracked, outlet);
        self.peers.review(to);
        receipt
    }

    #[inline(never)]
    pub fn on_signal(&mut self, from: Process, key: Key, signal: Signal) {
        self.windows[key.0 as usize].on_signal(from, signal, |winner| {
            self.peers.get(winner).client.tell(Answer::Granted(key));
            self.peers.review(winner);
        });
    }

    /// See [`Link::ask_after`].
    #[inline]
    pub fn ask_after(&mut self, to: Process, number: u64, outlet: &mut Outlet) {
        if self.link(to).ask_after(to, number, outlet) {
            self.peers.review(to);
        }
    }
}

// SAFETY: an epoch lasts until its orders have been carried out, and their answers have come.
unsafe impl Service for Agent {
    fn deliver(&mut self, from: Process, words: [u64; 2], payload: &[u8], requests: &mut Requests) {
        let peer = self.peers.get(from);
        match Packet::from_words(words) {
            Packet::Answer(answer) => return peer.link.hear(answer, payload, requests),
            Packet::Order(order) => peer.client.obey(order, payload, &self.windows),
            Packet::Signal(key, signal) => self.on_signal(from, key, signal),
        }
        self.peers.review(from);
    }

    fn place(&mut self, from: Process, words: [u64; 2], len: usize) -> Option<NonNull<u8>> {
        let peer = self.peers.get(from);
        match Packet::from_words(words) {
            Packet::Answer(Answer::Data) => peer.link.place_of_answer(len),
            Packet::Order(order) => peer.client.place_of(order, &self.windows)?.run_at(0, len),
            _ => None,
        }
    }

    fn flush(&mut self, outlet: &mut Outlet) {
        let Peers { table, listed } = &mut self.peers;
        listed.retain(|&to| {
            let peer = table[to.index()].as_mut().expect("a listed peer is known");
            if peer.client.flush(to, outlet).is_some() && peer.link.has_unsent() {
                peer.link.flush(to, outlet);
            }
            peer.is_listed = peer.has_unsent();
            peer.is_listed
        });
    }

    fn has_unsent(&self) -> bool {
        !self.peers.listed.is_empty()
    }

    fn is_on_call(&self) -> bool {
        self.lockable > 0
    }
}
