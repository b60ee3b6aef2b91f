//! The queues and buffers that all of a rank's peers share, sized to the memory that it may lock.

use super::counts::Counts;
use super::greeter::Greeter;
use super::ibv::{CompletionQueue, Device, Inbox, Pool, QueuePair};
use super::outbox::{DEPTH, Outbox, SIGNAL_INTERVAL};
use super::pulls::CHUNKS_IN_FLIGHT;
use super::registry::Registry;
use super::wire::{Card, LABEL};
use crate::ids::Process;
use crate::system;
use crate::transport::verbs::options::Mode;
use std::io;
use std::sync::Arc;

/// A work request's id is one of these, plus a slot for a receive or the peer for a send.
pub const UD_RECEIVE: u64 = 0;
pub const RC_RECEIVE: u64 = 1 << 32;
pub const UD_SEND: u64 = 2 << 32;
pub const RC_SEND: u64 = 3 << 32;

pub struct Sizes {
    mtu: usize,
    fragment: usize,
    /// Slots to receive into, and to send from.
    ud: (usize, usize),
    rc: (usize, usize),
    greeter: usize,
}

/// To be tried in turn. They lock about 3.5 MiB, 400 KiB and 32 KiB, for the usual limits of 8 MiB down to 64 KiB.
pub const SIZES: [Sizes; 3] = [
    Sizes { mtu: 4096, fragment: 8192, ud: (256, 64), rc: (160, 96), greeter: 16 },
    Sizes { mtu: 4096, fragment: 4096, ud: (32, 8), rc: (32, 16), greeter: 4 },
    Sizes { mtu: 1024, fragment: 1024, ud: (7, 3), rc: (7, 3), greeter: 3 },
];

/// The receiving side. It is apart from the rest, which changes while a packet is lent out.
pub struct Inboxes {
    pub datagrams: Inbox,
    pub connections: Inbox,
}

pub struct Adapter {
    pub datagrams: Outbox,
    pub ud_pool: Pool,
    pub rc_pool: Pool,
    pub queue: CompletionQueue,
    pub greeter: Greeter,
    pub registry: Registry,
    pub device: Arc<Device>,
    pub card: Card,
    pub counts: Counts,
    /// How many more connections may be made.
    pub spare_connections: usize,
    pub open_offers: usize,
    /// Some peer waits for room that only the completion of a send makes.
    pub is_starved: bool,
}

impl Adapter {
    pub fn new(device: &Arc<Device>, me: Process, job_size: usize, sizes: &Sizes) -> io::Result<(Self, Inboxes)> {
        let options = &device.options;
        let spare_connections = match options.mode {
            Mode::Auto => options.connections.min(job_size),
            Mode::Rc => job_size,
            Mode::Ud => 0,
        };
        let (ud, rc) = (sizes.ud, if spare_connections > 0 { sizes.rc } else { (1, 1) });
        let per_outbox = DEPTH / SIGNAL_INTERVAL + CHUNKS_IN_FLIGHT;
        let queue = CompletionQueue::new(device, ud.0 + ud.1 + rc.0 + rc.1 + (1 + spare_connections) * per_outbox)?;
        // A key with its top bit set needs privileges.
        let (mtu, key) = (sizes.mtu.min(options.mtu).min(device.port.mtu()), system::random::<u32>() >> 1);
        let pair = QueuePair::for_datagrams(device, &queue, DEPTH, ud.0, key)?;
        let mut card = Card {
            token: system::random(),
            address: device.address(),
            queue_pair: pair.number(),
            greeter: 0,
            key,
            first_packet: system::random(),
            mtu: mtu as u32,
            window: ud.0 as u32 / 2,
            fragment: sizes.fragment as u32,
        };
        let inboxes = Inboxes {
            datagrams: Inbox::of_datagrams(device, &pair, ud.0, mtu, UD_RECEIVE)?,
            connections: Inbox::shared(device, rc.0, LABEL + sizes.fragment, RC_RECEIVE)?,
        };
        let adapter = Self {
            datagrams: Outbox::new(pair),
            ud_pool: Pool::new(device, ud.1, mtu)?,
            rc_pool: Pool::new(device, rc.1, LABEL + sizes.fragment)?,
            queue,
            greeter: Greeter::start(device, me, &mut card, sizes.greeter)?,
            registry: Registry::default(),
            device: device.clone(),
            card,
            counts: Counts::default(),
            spare_connections,
            open_offers: 0,
            is_starved: false,
        };
        Ok((adapter, inboxes))
    }
}
