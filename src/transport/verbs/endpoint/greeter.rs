//! A small queue pair and a thread that answer knocks while the rank computes.
//!
//! So silence means a broken path or a dead peer, never a busy one. A knock and its answer fill a whole datagram,
//! which also proves that the path carries the MTU.

use super::ibv::{CompletionQueue, Device, Inbox, Pool, QueuePair, Route};
use super::outbox::{DEPTH, Outbox};
use super::wire::Card;
use crate::ids::Process;
use crate::system;
use bytemuck::{Pod, Zeroable};
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::eventfd::{EfdFlags, EventFd};
use parking_lot::{Condvar, Mutex};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::hash_map::Entry;
use std::io;
use std::os::fd::AsFd;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

/// The id of every send. Receives have smaller ones.
const SENT: u64 = u64::MAX;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Knock {
    token: u64,
    card: Card,
    from: u32,
    is_answer: u32,
}

pub struct Greeter {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
}

struct Shared {
    door: Mutex<Door>,
    answer: Condvar,
    queue: CompletionQueue,
    dismissal: EventFd,
}

struct Door {
    outbox: Outbox,
    inbox: Inbox,
    pool: Pool,
    routes: FxHashMap<u32, Route>,
    answered: FxHashSet<u32>,
    device: Arc<Device>,
    card: Card,
    me: Process,
}

impl Greeter {
    /// Completes `card` with the greeter's number.
    pub fn start(device: &Arc<Device>, me: Process, card: &mut Card, slots: usize) -> io::Result<Self> {
        let queue = CompletionQueue::new(device, DEPTH + slots)?;
        let pair = QueuePair::for_datagrams(device, &queue, DEPTH, slots, card.key)?;
        card.greeter = pair.number();
        let door = Door {
            inbox: Inbox::of_datagrams(device, &pair, slots, card.mtu as usize, 0)?,
            outbox: Outbox::new(pair),
            pool: Pool::new(device, slots, card.mtu as usize)?,
            routes: FxHashMap::default(),
            answered: FxHashSet::default(),
            device: device.clone(),
            card: *card,
            me,
        };
        let dismissal = EventFd::from_flags(EfdFlags::EFD_CLOEXEC)?;
        let shared = Arc::new(Shared { door: Mutex::new(door), answer: Condvar::new(), queue, dismissal });
        let served = shared.clone();
        // If its queue pair fails, the peers report the silence.
        let thread = system::spawn("rmpi-greeter", move || _ = served.serve())?;
        Ok(Self { shared, thread: Some(thread) })
    }

    /// Knocks, and returns whether the peer has answered any knock since the last call, or does within `patience`.
    pub fn knock(&self, peer: Process, card: &Card, patience: Duration) -> io::Result<bool> {
        let mut door = self.shared.door.lock();
        door.send(peer.0, card, false)?;
        self.shared.answer.wait_while_for(&mut door, |door| !door.answered.contains(&peer.0), patience);
        Ok(door.answered.remove(&peer.0))
    }
}

impl Shared {
    fn serve(&self) -> io::Result<()> {
        loop {
            self.queue.arm()?;
            while let Some(completion) = self.queue.next()? {
                let door = &mut *self.door.lock();
                if let Some(cause) = completion.failure {
                    return Err(io::Error::other(cause));
                } else if completion.id == SENT {
                    door.outbox.complete(&mut door.pool);
                    continue;
                }
                let parse = |bytes: &[u8]| bytes.get(..size_of::<Knock>()).map(bytemuck::pod_read_unaligned::<Knock>);
                match door.inbox.read(&completion, parse)?.filter(|knock| knock.token == door.card.token) {
                    // With no route back, the peer hears nothing, which is the truth.
                    Some(knock) if knock.is_answer == 0 => _ = door.send(knock.from, &knock.card, true),
                    Some(answer) => _ = (door.answered.insert(answer.from), self.answer.notify_all()),
                    None => {}
                }
            }
            let mut sources =
                [self.queue.readiness(), self.dismissal.as_fd()].map(|fd| PollFd::new(fd, PollFlags::POLLIN));
            let _ = poll(&mut sources, PollTimeout::NONE);
            if sources[1].any() == Some(true) {
                return Ok(());
            }
        }
    }
}

impl Door {
    /// What finds no room is lost, like any datagram.
    fn send(&mut self, to: u32, card: &Card, is_answer: bool) -> io::Result<()> {
        let route = match self.routes.entry(to) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(self.device.route(&card.address, card.greeter, card.key)?),
        };
        let knock = Knock { token: card.token, card: self.card, from: self.me.0, is_answer: is_answer.into() };
        let fill = |space: &mut [u8]| space[..size_of::<Knock>()].copy_from_slice(bytemuck::bytes_of(&knock));
        self.outbox.send(SENT, &mut self.pool, Some(route), card.mtu.min(self.card.mtu) as usize, fill).map(drop)
    }
}

impl Drop for Greeter {
    fn drop(&mut self) {
        if self.shared.dismissal.write(1).is_ok() {
            let _ = self.thread.take().map(JoinHandle::join);
        }
    }
}
