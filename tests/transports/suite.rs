//! What every transport must do, checked with bare packets by a program that runs as each rank of a job.

use rmpi_core::bootstrap::Job;
use rmpi_core::ids::Process;
use rmpi_core::settings::Settings;
use rmpi_core::transport::{Appetite, Header, Transports};
use std::sync::Arc;

/// From each rank to each, itself included, beyond those that fill the way at the start.
const PACKETS: u64 = 600;
/// No transport may take this much for a peer that does not poll.
const UNBOUNDED: usize = 64 << 20;

struct Rank {
    transports: Transports,
    sent: Vec<u64>,
    received: Vec<u64>,
    /// How many peers have yet to send their last packet.
    unfinished: usize,
    dice: fastrand::Rng,
}

fn payload(from: Process, number: u64, len: usize) -> Vec<u8> {
    let mut bytes = vec![0; len];
    fastrand::Rng::with_seed(number << 16 | u64::from(from.0)).fill(&mut bytes);
    bytes
}

impl Rank {
    /// The header carries the packet's number, its length, and whether it is the last.
    fn send(&mut self, to: Process, len: usize, is_last: bool) -> bool {
        let (me, number) = (self.transports.me(), self.sent[to.index()]);
        let header = Header { kind: number as u8, words: [number, len as u64 | u64::from(is_last) << 63] };
        let sent =
            self.transports.send(to, header, len, &mut |space, _| space.copy_from_slice(&payload(me, number, len)));
        self.sent[to.index()] += u64::from(sent);
        sent
    }

    fn poll(&mut self) -> bool {
        let mut deliver = |from: Process, Header { kind, words: [number, rest] }, bytes: &[u8]| {
            assert_eq!((number, kind), (self.received[from.index()], number as u8), "order, from {from:?}");
            assert!(bytes == payload(from, number, rest as u32 as usize), "packet {number} from {from:?} is damaged");
            self.received[from.index()] += 1;
            self.unfinished -= (rest >> 63) as usize;
            if self.dice.bool() { Appetite::More } else { Appetite::Enough }
        };
        self.transports.poll(&mut deliver).unwrap()
    }

    /// Sleeps at every chance, so that a lost wake-up hangs the test.
    fn wait_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        loop {
            self.transports.announce_sleep();
            let busy = self.poll();
            if is_done(self) {
                return;
            } else if !busy && !self.poll() && !is_done(self) {
                self.transports.sleep(None, None);
            }
        }
    }
}

pub fn main() {
    let job = Arc::new(Job::join().unwrap());
    let transports = Transports::open(&job, &Settings::from_environment().unwrap()).unwrap();
    let (me, size) = (job.rank(), job.size());
    let dice = fastrand::Rng::with_seed(me.0.into());
    let mut rank = Rank { transports, sent: vec![0; size], received: vec![0; size], unfinished: size, dice };

    // Nobody polls before the fence, so back-pressure must set in.
    let right = Process((me.0 + 1) % size as u32);
    let len = rank.transports.limits(right).fragment;
    while rank.send(right, len, false) {
        assert!(rank.sent[right.index()] as usize * len < UNBOUNDED, "no back-pressure");
    }
    job.fence().unwrap();

    let quotas: Vec<u64> = rank.sent.iter().map(|sent| sent + PACKETS).collect();
    let mut lengths = fastrand::Rng::with_seed(1);
    rank.wait_until(|rank| {
        for (to, &quota) in (0..).map(Process).zip(&quotas) {
            while rank.sent[to.index()] < quota {
                let most = rank.transports.limits(to).fragment;
                let (any, small) = (lengths.usize(..=most), lengths.usize(..200));
                if !rank.send(
                    to,
                    lengths.choice([0, small, small, small, any, most]).unwrap(),
                    rank.sent[to.index()] + 1 == quota,
                ) {
                    break;
                }
            }
        }
        rank.sent == quotas && rank.unfinished == 0 && !rank.transports.has_unsent()
    });
    rank.transports.close(&mut |_, _, _: &[u8]| Appetite::More).unwrap();
    job.leave().unwrap();
    if me.0 == 0 {
        println!("passed");
    }
}
