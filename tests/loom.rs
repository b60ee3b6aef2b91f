//! Model-checks the lock-free protocols: their real source files, built on loom's primitives.
#![allow(dead_code)]

mod sync {
    pub use loom::cell::UnsafeCell;
    pub use loom::sync::atomic;
    pub use loom::thread::yield_now;

    pub fn prefetch<const TO_WRITE: bool>(_: *const u8) {}

    /// `membarrier` makes a light and a heavy barrier act as two fences.
    #[derive(Clone, Copy)]
    pub struct Barrier;

    impl Barrier {
        pub fn light(self) {
            atomic::fence(atomic::Ordering::SeqCst);
        }

        pub fn heavy(self) {
            atomic::fence(atomic::Ordering::SeqCst);
        }
    }
}

#[path = "../src/sync/biased.rs"]
mod biased;

#[path = "../src/transport"]
mod transport {
    pub mod packet;
    pub mod shm {
        pub mod mailbox;
        pub mod ring;
        pub mod shuttles;
    }
}

use loom::sync::{Arc, Notify};
use loom::thread;
use sync::Barrier;
use transport::packet::Header;
use transport::shm::mailbox::{Mailbox, Watched};
use transport::shm::ring::{Channel, Express, Ring, Room};
use transport::shm::shuttles::Fleet;

const SLOTS: usize = 2;
const RING_BYTES: usize = 128;
const FLEET: Fleet = Fleet { count: 1, bytes_each: 64 };

fn model(check: impl Fn() + Send + Sync + 'static) {
    let mut builder = loom::model::Builder::new();
    builder.preemption_bound = Some(2);
    builder.check(check);
}

#[derive(Default)]
struct Memory {
    express: Express,
    rings: [Ring<SLOTS>; 2],
    watched: [Watched; 2],
    mailboxes: [Mailbox<1>; 2],
    doorbells: [Notify; 2],
}

/// One end of a channel, which sleeps whenever it cannot go on, as the transport and the engine do between them.
struct End {
    memory: Arc<Memory>,
    channel: Channel<SLOTS>,
    me: usize,
    watching: bool,
}

fn with_two_ends(first: fn(&mut End), second: fn(&mut End)) {
    model(move || {
        let (memory, mut bytes) = (Arc::new(Memory::default()), [[0; RING_BYTES + FLEET.bytes()]; 2]);
        let bytes = bytes.each_mut().map(|ring| ring.as_mut_ptr());
        let [mut zero, mut one] = [0, 1].map(|me| End {
            // SAFETY: the memory is new, and outlives both threads.
            channel: unsafe { Channel::new(me, &memory.express, memory.rings.each_ref(), bytes, RING_BYTES, FLEET) },
            memory: memory.clone(),
            me,
            watching: false,
        });
        for channel in [&mut zero.channel, &mut one.channel] {
            channel.want_all();
            assert_eq!(channel.grow(|_| Ok::<_, ()>(())), Ok(true));
        }
        let other = thread::spawn(move || second(&mut one));
        first(&mut zero);
        other.join().unwrap();
    });
}

impl End {
    fn wait_for<T>(&mut self, mut attempt: impl FnMut(&mut Self) -> Option<T>) -> T {
        let (memory, me) = (self.memory.clone(), self.me);
        loop {
            if let Some(value) = attempt(self) {
                return value;
            }
            memory.mailboxes[me].announce_sleep();
            let watched = std::mem::take(&mut self.watching).then_some((0, &memory.watched[me]));
            memory.mailboxes[me].look_away(watched.into_iter(), Barrier);
            if let Some(value) = attempt(self) {
                return value;
            }
            if memory.mailboxes[me].is_asleep() {
                memory.doorbells[me].wait();
            }
        }
    }

    fn send(&mut self, number: u8, len: usize) {
        let header = Header { kind: number, words: [number.into(); 2] };
        self.wait_for(|end| end.channel.send(header, len, |space, _| space.fill(number)).then_some(()));
        let (memory, peer) = (&self.memory, 1 - self.me);
        if !memory.watched[peer].will_notice(Barrier) && memory.mailboxes[peer].knock(0) {
            memory.doorbells[peer].notify();
        }
    }

    fn expect(&mut self, number: u8, len: usize) {
        let ((header, payload), room) = self.wait_for(|end| {
            let mut look = end.watching;
            end.memory.mailboxes[end.me].take_knocks(1, |_| look = true);
            look.then(|| end.channel.peek().map(|packet| ((packet.header, packet.payload.to_vec()), packet.remove())))?
        });
        assert_eq!((header, payload), (Header { kind: number, words: [number.into(); 2] }, vec![number; len]));
        if !std::mem::replace(&mut self.watching, true) {
            self.memory.watched[self.me].start();
        }
        if room == Room::Freed && self.memory.mailboxes[1 - self.me].needs_waking(Barrier) {
            self.memory.doorbells[1 - self.me].notify();
        }
    }
}

#[test]
fn a_full_ring_keeps_order_and_wakes_both_ends() {
    const LENGTHS: [usize; 5] = [8, 50, 64, 30, 64];
    with_two_ends(
        |writer| (1..).zip(LENGTHS).for_each(|(number, len)| writer.send(number, len)),
        |reader| (1..).zip(LENGTHS).for_each(|(number, len)| reader.expect(number, len)),
    );
}

#[test]
fn express_packets_keep_their_place_among_slots() {
    with_two_ends(
        |asker| {
            asker.send(1, 4);
            asker.expect(2, 4);
            asker.send(3, 50);
            asker.send(4, 4);
        },
        |answerer| {
            answerer.expect(1, 4);
            answerer.send(2, 4);
            answerer.expect(3, 50);
            answerer.expect(4, 4);
        },
    );
}

#[test]
fn shuttles_pass_back_and_forth() {
    fn exchange(end: &mut End) {
        for number in [1, 2] {
            end.send(number + 10 * end.me as u8, 50);
            end.expect(number + 10 * (1 - end.me as u8), 50);
        }
    }
    with_two_ends(exchange, exchange);
}

#[test]
fn owner_and_visitor_exclude_each_other() {
    model(|| {
        let lock = Arc::new(biased::Biased::new(sync::UnsafeCell::new(0), Barrier));
        // SAFETY: loom reports any access that the lock does not order.
        let add = |count: &sync::UnsafeCell<u32>| count.with_mut(|count| unsafe { count.replace(*count + 1) });
        let shared = lock.clone();
        // SAFETY: this is the only visitor.
        let visitor =
            thread::spawn(move || (0..2).filter_map(|_| unsafe { shared.visit() }.map(|count| add(&count))).count());
        // SAFETY: this is the owner, and each claim ends with the call.
        let own = || add(&*unsafe { lock.claim() });
        own();
        own();
        let visits = visitor.join().unwrap() as u32;
        assert_eq!(own(), 2 + visits);
    });
}
