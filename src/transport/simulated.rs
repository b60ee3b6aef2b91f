//! A network in one process, with seeded delays, for running many ranks in a test.
//!
//! Packets between two ranks keep their order; packets of different pairs overtake each other.

use super::frames::Frames;
use super::{Appetite, Header};
use crate::ids::Process;
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::sync::Arc;

/// Tiny, so that small tests fragment messages, fill links and run out of credit.
pub const LIMITS: super::Limits = super::Limits { fragment: 64, eager: 200, direct: 0 };
pub const CREDIT: usize = 1000;
const LINK_BYTES: usize = 300;

pub struct Network {
    /// For each rank, what is on its way there, by sender.
    inboxes: Vec<BTreeMap<Process, Frames>>,
    delays: fastrand::Rng,
    /// In lockstep, what was sent in this round: receiver, sender and packet.
    round: Option<Vec<(Process, Process, Frames)>>,
}

#[derive(Clone)]
pub struct Port {
    network: Arc<Mutex<Network>>,
    me: Process,
}

impl Port {
    /// One port for each rank of a new network.
    pub fn network(ranks: usize, seed: u64) -> impl Iterator<Item = Self> {
        let inboxes = (0..ranks).map(|_| BTreeMap::new()).collect();
        let network = Arc::new(Mutex::new(Network { inboxes, delays: fastrand::Rng::with_seed(seed), round: None }));
        (0..ranks as u32).map(move |rank| Self { network: network.clone(), me: Process(rank) })
    }

    /// From the first call on, links have no limit, and every packet arrives at the next call.
    pub fn next_round(&self, mut observe: impl FnMut(Process, Process)) {
        let Network { inboxes, round, .. } = &mut *self.network.lock();
        for (to, from, packet) in round.replace(Vec::new()).into_iter().flatten() {
            observe(from, to);
            inboxes[to.index()].entry(from).or_default().extend(packet.unread());
        }
    }

    pub fn send(&self, to: Process, header: Header, len: usize, fill: impl FnOnce(&mut [u8])) -> bool {
        assert!(len <= LIMITS.fragment);
        let mut network = self.network.lock();
        if let Some(round) = &mut network.round {
            let mut packet = Frames::default();
            packet.push(header, len, fill);
            round.push((to, self.me, packet));
            return true;
        }
        let link = network.inboxes[to.index()].entry(self.me).or_default();
        let has_room = link.unread().len() < LINK_BYTES;
        if has_room {
            link.push(header, len, fill);
        }
        has_room
    }

    /// Returns whether any packet came or is still on its way.
    pub fn poll(&self, deliver: &mut dyn FnMut(Process, Header, &[u8]) -> Appetite) -> bool {
        let Network { inboxes, delays, round } = &mut *self.network.lock();
        let inbox = &mut inboxes[self.me.index()];
        let busy = !inbox.is_empty();
        inbox.retain(|&from, link| {
            while (round.is_some() || delays.u8(..4) != 0)
                && link.pop(|header, payload| deliver(from, header, payload)).is_some()
            {}
            !link.is_empty()
        });
        busy
    }
}
