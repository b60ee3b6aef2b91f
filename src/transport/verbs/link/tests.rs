//! Two links on a simulated wire, in virtual time.

use super::{Link, Stamp, WINDOW};
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

const LATENCY: Duration = Duration::from_micros(5);

/// Chances in percent.
#[derive(Clone, Copy, Debug, Default)]
struct Faults {
    loss: u8,
    duplication: u8,
    reordering: u8,
    /// The sender's own queue is full.
    refusal: u8,
}

struct End {
    link: Link,
    to_send: u32,
    sent: u32,
    received: u32,
    datagrams: usize,
    /// It computes until then.
    away_until: Instant,
}

struct Wire {
    ends: [End; 2],
    /// By time of arrival, with a serial number: the addressee and the bytes.
    flying: BTreeMap<(Instant, usize), (usize, Vec<u8>)>,
    serial: usize,
    now: Instant,
    latency: Duration,
    faults: Faults,
    dice: fastrand::Rng,
}

fn message(index: u32) -> Vec<u8> {
    index.to_le_bytes().repeat(index as usize % 5)
}

impl Wire {
    fn new(messages: [u32; 2], window: usize, faults: Faults, seed: u64) -> Self {
        let now = Instant::now();
        let link = || Link::new(0, 0, window);
        let end = |to_send| End { link: link(), to_send, sent: 0, received: 0, datagrams: 0, away_until: now };
        let dice = fastrand::Rng::with_seed(seed);
        Self { ends: messages.map(end), flying: BTreeMap::new(), serial: 0, now, latency: LATENCY, faults, dice }
    }

    fn take_turn(&mut self, side: usize) {
        let Self { ends, flying, serial, now, latency, faults, dice } = self;
        let end = &mut ends[side];
        if end.away_until > *now {
            return;
        }
        while end.sent < end.to_send && end.link.has_room() {
            end.link.push(message(end.sent));
            end.sent += 1;
        }
        end.link.transmit(*now, |stamp, message| {
            if dice.u8(..100) < faults.refusal {
                return false;
            }
            end.datagrams += 1;
            for _ in 0..1 + usize::from(dice.u8(..100) < faults.duplication) {
                // From a few places in the stream to many timeouts.
                let delay = if dice.u8(..100) < faults.reordering { 1 << dice.u32(..16) } else { 0 };
                let datagram = [bytemuck::bytes_of(stamp), message].concat();
                *serial += 1;
                if dice.u8(..100) >= faults.loss {
                    flying.insert((*now + *latency + Duration::from_micros(delay), *serial), (1 - side, datagram));
                }
            }
            true
        });
    }

    /// Runs until nothing is left to happen, checks the deliveries, and returns how long that took.
    fn run(&mut self) -> Duration {
        let start = self.now;
        for _ in 0..10_000_000 {
            (0..2).for_each(|side| self.take_turn(side));
            let wake = |end: &End| {
                let retry = (self.faults.refusal > 0 && !end.link.is_idle()).then(|| self.now + 50 * LATENCY);
                end.link.deadline().into_iter().chain(retry).min().map(|time| time.max(end.away_until))
            };
            let arrival = self.flying.first_key_value().map(|((time, _), _)| *time);
            let Some(next) = self.ends.iter().filter_map(wake).chain(arrival).min() else {
                for side in 0..2 {
                    assert_eq!(self.ends[side].received, self.ends[1 - side].to_send, "{:?}", self.faults);
                    assert!(self.ends[side].link.is_idle());
                }
                return self.now - start;
            };
            self.now = self.now.max(next);
            if arrival == Some(next) {
                self.arrive();
            }
        }
        panic!("the links never settle under {:?}", self.faults);
    }

    fn arrive(&mut self) {
        let (_, (side, datagram)) = self.flying.pop_first().unwrap();
        let (end, (stamp, body)) = (&mut self.ends[side], Stamp::split(&datagram).unwrap());
        // The worst case for an end that computes: its receive queue is full.
        if end.away_until <= self.now {
            end.link.receive(self.now, &stamp, body, |body| {
                assert_eq!(body, message(end.received));
                end.received += 1;
            });
        }
    }
}

#[test]
fn delivers_each_message_once_and_in_order_on_any_wire() {
    for seed in 0..300 {
        let mut dice = fastrand::Rng::with_seed(seed);
        let mut chance = || dice.choice([0, 1, 5, 20, 50]).unwrap();
        let faults = Faults { loss: chance(), duplication: chance(), reordering: chance(), refusal: chance() };
        Wire::new([dice.u32(..500), dice.u32(..500)], dice.usize(1..=WINDOW), faults, seed).run();
    }
}

#[test]
fn a_clean_wire_carries_no_repeats_and_few_acknowledgements() {
    let mut wire = Wire::new([10_000, 0], WINDOW, Faults::default(), 0);
    wire.run();
    assert_eq!(wire.ends[0].datagrams, 10_000);
    assert!(wire.ends[1].datagrams < 10_000 / 10, "{}", wire.ends[1].datagrams);
}

#[test]
fn repeats_little_more_than_what_was_lost_and_seldom_waits_for_a_timeout() {
    let mut wire = Wire::new([10_000, 0], WINDOW, Faults { loss: 5, ..Faults::default() }, 1);
    let took = wire.run();
    let repeats = wire.ends[0].link.repeats();
    assert!((400..1000).contains(&repeats), "{repeats}");
    // A timeout for each of the 500 losses would take a second.
    assert!(took < Duration::from_millis(400), "{took:?}");
}

#[test]
fn learns_that_a_path_is_slower_than_its_first_timeout() {
    let mut wire = Wire::new([10_000, 0], WINDOW, Faults::default(), 0);
    wire.latency = Duration::from_millis(10);
    wire.run();
    assert!(wire.ends[0].link.repeats() < 100, "{}", wire.ends[0].link.repeats());
}

#[test]
fn waits_an_hour_for_a_peer_that_computes_and_barely_disturbs_it() {
    let hour = Duration::from_secs(3600);
    let mut wire = Wire::new([200, 0], WINDOW, Faults::default(), 0);
    wire.ends[1].away_until += hour;
    assert!(wire.run() < hour + Duration::from_millis(300));
    assert!(wire.ends[0].datagrams < 5 * 3600, "{}", wire.ends[0].datagrams);
}

#[test]
fn survives_stamps_of_random_bytes() {
    let (mut dice, now) = (fastrand::Rng::with_seed(0), Instant::now());
    let mut link = Link::new(0, 0, WINDOW);
    let mut delivered = 0;
    for index in 0..10_000 {
        if link.has_room() {
            link.push(message(index));
        }
        link.transmit(now, |_, _| true);
        let mut number = || super::FIRST_NUMBER.wrapping_add(dice.u32(..300));
        let (number, expected) = (number(), number());
        let stamp = Stamp { number, expected, held: dice.u64(..), flags: dice.u32(..), ..link.blank };
        link.receive(now, &stamp, &[], |_| delivered += 1);
    }
    assert!((1..=300).contains(&delivered));
    assert!(Stamp::split(&[0; size_of::<Stamp>() - 1]).is_none());
}
