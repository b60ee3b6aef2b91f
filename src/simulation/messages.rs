//! Matching order, flow control and cancellation, under every protocol at once.

use super::{Job, view};
use crate::comm::{Comm, SendMode};
use crate::error::Result;
use crate::ids::{Process, Rank};
use crate::transport::Header;
use std::rc::Rc;

const MESSAGES: usize = 60;
const LONGEST: usize = 150;

/// The tags and contents of what `source` sends to rank 0, in order. Each message starts with its number.
fn messages_of(source: u32, seed: u64) -> Vec<(i32, Vec<u32>)> {
    let mut random = fastrand::Rng::with_seed(seed << 8 | u64::from(source));
    let message = |number: u32| {
        let longest = [4, 40, LONGEST][random.usize(..3)];
        (random.i32(0..4), (0..random.u32(1..=longest as u32)).map(|index| number + 1000 * index).collect())
    };
    (0..MESSAGES as u32).map(message).collect()
}

async fn send_all(comm: &Comm, seed: u64) -> Result<()> {
    let mut messages = messages_of(comm.rank().0, seed);
    let mut sends = Vec::new();
    for (number, (tag, words)) in messages.iter_mut().enumerate() {
        let mode = if number % 7 == 0 { SendMode::Synchronous } else { SendMode::Standard };
        sends.push(comm.isend(&view(words), Rank(0), *tag, mode)?);
        if number % 5 == 0 {
            comm.engine().pause().await;
        }
    }
    for send in sends {
        comm.engine().transfer(send).await?;
    }
    Ok(())
}

/// Receives in a random order, and checks that no message overtakes an earlier one that also matches.
async fn receive_all(comm: &Comm, seed: u64) -> Result<()> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut left: Vec<_> = (0..comm.size() as u32).map(|source| messages_of(source, seed)).collect();
    left[0].clear();
    while let Some(source) = random.choice((0..left.len()).filter(|&at| !left[at].is_empty()).collect::<Vec<_>>()) {
        let tag = left[source][random.usize(..left[source].len())].0;
        let (from, tag) = (random.bool().then_some(Rank(source as u32)), random.bool().then_some(tag));
        let mut words = vec![0; LONGEST];
        let request = match comm.claim(from, tag) {
            Some((message, _)) => comm.engine().receive_message(message, view(&mut words)),
            None => comm.irecv(view(&mut words), from, tag),
        };
        let status = comm.engine().transfer(request).await?;
        assert!(from.is_none_or(|from| status.source == Some(from)));
        let queue = &mut left[status.source.unwrap().index()];
        let (sent_tag, sent) = queue.remove(queue.iter().position(|sent| tag.is_none_or(|tag| sent.0 == tag)).unwrap());
        assert_eq!((status.tag, &words[..status.bytes / 4]), (sent_tag, &sent[..]), "seed {seed}");
    }
    Ok(())
}

#[test]
fn messages_never_overtake() {
    for seed in 0..150 {
        let job = Job { ranks: 2 + seed as usize % 5, per_host: 1 + seed as usize % 3, seed };
        job.run(|comm| async move {
            if comm.rank() == Rank(0) { receive_all(&comm, seed).await } else { send_all(&comm, seed).await }
        });
    }
}

#[test]
fn more_senders_than_watched_channels_are_heard() {
    Job { ranks: 40, per_host: 40, seed: 1 }.run(|comm| async move {
        if comm.rank() == Rank(0) { receive_all(&comm, 1).await } else { send_all(&comm, 1).await }
    });
}

/// Rank 1 cancels every send. Rank 0 must get exactly those for which that failed.
async fn race_to_cancel(comm: Rc<Comm>, seed: u64) -> Result<()> {
    let (mut random, engine) = (fastrand::Rng::with_seed(seed), comm.engine());
    for tag in 0..20 {
        let (mut words, delays) = (vec![tag; random.usize(..LONGEST)], [random.u8(..8), random.u8(..8)]);
        let (mode, mut cancelled) = (if random.bool() { SendMode::Synchronous } else { SendMode::Standard }, [0u8]);
        if comm.rank() == Rank(1) {
            let send = comm.isend(&view(&mut words), Rank(0), tag, mode)?;
            for _ in 0..delays[0] {
                comm.engine().pause().await;
            }
            engine.cancel(send)?;
            cancelled[0] = engine.transfer(send).await?.cancelled.into();
            engine.transfer(comm.isend(&view(&mut cancelled), Rank(0), 99, SendMode::Synchronous)?).await?;
        } else {
            for _ in 0..delays[1] {
                comm.engine().pause().await;
            }
            let mut received = vec![-1; words.len()];
            let receive = comm.irecv(view(&mut received), Some(Rank(1)), Some(tag));
            engine.transfer(comm.irecv(view(&mut cancelled), Some(Rank(1)), Some(99))).await?;
            engine.cancel(receive)?;
            assert_eq!(engine.transfer(receive).await?.cancelled, cancelled[0] == 1, "seed {seed}");
            assert!(cancelled[0] == 1 || received == words);
            assert_eq!(comm.probe(None, Some(tag)), None);
        }
    }
    Ok(())
}

#[test]
fn a_send_is_cancelled_or_received_but_not_both() {
    (0..100).for_each(|seed| Job { ranks: 2, per_host: 1, seed }.run(|comm| race_to_cancel(comm, seed)));
}

#[test]
fn a_sole_addressee_has_had_all_recent_packets_and_only_short_ones() {
    let worlds = Job { ranks: 3, per_host: 3, seed: 0 }.worlds();
    let after = |sends: &[(u32, usize)]| {
        let mut pml = worlds[0].engine().pml();
        let shm = pml.transports.shm_mut().unwrap();
        for &(to, len) in sends {
            assert!(shm.send(Process(to), Header { kind: 0, words: [0; 2] }, len, &mut |_, _| ()).unwrap());
        }
        shm.take_sole_addressee(1024).map(|process| process.0)
    };
    assert_eq!(after(&[(1, 0)]), Some(1));
    assert_eq!(after(&[]), None);
    assert_eq!(after(&[(1, 8), (2, 8)]), None);
    assert_eq!(after(&[(2, 1023), (2, 8)]), Some(2));
    assert_eq!(after(&[(2, 1024), (2, 8)]), None);
}
