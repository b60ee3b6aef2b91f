//! Every collective, on every number of ranks up to 130, against its definition.

use super::{Job, view};
use crate::coll::{self, Blocks};
use crate::comm::Comm;
use crate::datatype::{Basic, Datatype};
use crate::error::Result;
use crate::ids::Rank;
use crate::op::Reduction;
use std::ops::Range;
use std::rc::Rc;

fn word(from: usize, to: usize, index: usize) -> u64 {
    (from as u64) << 44 | (to as u64) << 24 | index as u64
}

fn block(from: usize, to: usize, len: usize) -> Vec<u64> {
    (0..len).map(|index| word(from, to, index)).collect()
}

/// Neither commutative nor associative, so the result spells out the order.
fn tangle(left: u64, right: u64) -> u64 {
    (left.rotate_left(7) ^ right).wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(left)
}

/// Composes maps `x -> odd * x + offset`: associative, but not commutative.
fn compose(left: u64, right: u64) -> u64 {
    let [(a, b), (c, d)] = [left, right].map(|map| (map >> 31 | 1, map as u32));
    a.wrapping_mul(c) >> 1 << 32 | u64::from(b.wrapping_mul(c as u32).wrapping_add(d))
}

fn reduction(operator: fn(u64, u64) -> u64) -> Reduction {
    Reduction::user(Datatype::predefined(Basic::Uint64), move |left, right, count| {
        // SAFETY: both point to `count` aligned words.
        (0..count).for_each(|at| unsafe {
            *right.cast::<u64>().add(at) = operator(*left.cast::<u64>().add(at), *right.cast::<u64>().add(at));
        })
    })
}

fn tree(ranks: Range<usize>, index: usize) -> u64 {
    let middle = ranks.start + ranks.len().next_power_of_two() / 2;
    match ranks.len() {
        1 => word(ranks.start, 0, index),
        _ => tangle(tree(ranks.start..middle, index), tree(middle..ranks.end, index)),
    }
}

fn even(words: &mut [u64], len: usize) -> Blocks {
    Blocks::Even { all: view(words), each: 8 * len }
}

fn listed(blocks: &mut [Vec<u64>]) -> Blocks {
    Blocks::Listed(blocks.iter_mut().map(|block| view(block)).collect())
}

/// What all ranks of one trial agree on.
#[derive(Clone, Copy, Debug)]
struct Trial {
    len: usize,
    root: usize,
    in_place: bool,
}

impl Trial {
    /// A length for each pair of ranks, often 0, and the same both ways.
    fn ragged(self, from: usize, to: usize) -> usize {
        (from * to + from + to + self.root) % 3 * self.len
    }

    async fn rooted(self, comm: &Comm) -> Result<()> {
        let (me, ranks, root, Self { len, .. }) = (comm.rank().index(), comm.size(), Rank(self.root as u32), self);
        let (is_root, in_place) = (me == self.root, self.in_place && me == self.root);
        let mut data = if is_root { block(me, 0, len * ranks) } else { vec![0; len * ranks] };
        coll::bcast(comm, &view(&mut data), root).await?;
        assert_eq!(data, block(self.root, 0, len * ranks));

        let (mut mine, mut all) = (block(me, 0, len), block(me, 0, len).repeat(ranks));
        let (own, blocks) = ((!in_place).then(|| view(&mut mine)), is_root.then(|| even(&mut all, len)));
        coll::gather(comm, own.as_ref(), blocks.as_ref(), root).await?;
        assert!(!is_root || all == (0..ranks).flat_map(|from| block(from, 0, len)).collect::<Vec<_>>());
        mine.fill(0);
        coll::scatter(comm, blocks.as_ref(), own.as_ref(), root).await?;
        assert!(in_place || mine == block(me, 0, len));

        let expected: Vec<_> = (0..ranks).map(|from| block(from, 0, self.ragged(from, 0))).collect();
        let (mut mine, mut all) = (expected[me].clone(), expected.clone());
        (0..ranks).filter(|&from| from != me || !in_place).for_each(|from| all[from].fill(0));
        let (own, blocks) = ((!in_place).then(|| view(&mut mine)), is_root.then(|| listed(&mut all)));
        coll::gatherv(comm, own.as_ref(), blocks.as_ref(), root).await?;
        assert!(!is_root || all == expected);
        mine.fill(0);
        coll::scatterv(comm, blocks.as_ref(), own.as_ref(), root).await?;
        assert!(in_place || mine == expected[me]);
        Ok(())
    }

    async fn exchanges(self, comm: &Comm) -> Result<()> {
        let (me, ranks, Self { len, in_place, .. }) = (comm.rank().index(), comm.size(), self);
        let blocks = |make: &dyn Fn(usize) -> Vec<u64>| (0..ranks).map(make).collect::<Vec<_>>();
        coll::barrier(comm).await?;

        let (mut mine, mut all) = (block(me, 0, len), blocks(&|_| block(me, usize::from(!in_place), len)).concat());
        coll::allgather(comm, (!in_place).then(|| view(&mut mine)).as_ref(), &even(&mut all, len)).await?;
        assert_eq!(all, blocks(&|from| block(from, 0, len)).concat());

        let mut all = blocks(&|from| block(me, usize::from(!in_place), self.ragged(from, 0)));
        let mut mine = block(me, 0, self.ragged(me, 0));
        coll::allgather(comm, (!in_place).then(|| view(&mut mine)).as_ref(), &listed(&mut all)).await?;
        assert_eq!(all, blocks(&|from| block(from, 0, self.ragged(from, 0))));

        let mut sent = blocks(&|to| block(me, to, len)).concat();
        let mut all = if in_place { sent.clone() } else { vec![0; sent.len()] };
        coll::alltoall(comm, (!in_place).then(|| even(&mut sent, len)).as_ref(), &even(&mut all, len)).await?;
        assert_eq!(all, blocks(&|from| block(from, me, len)).concat());

        let mut sent = blocks(&|to| block(me, to, self.ragged(me, to)));
        let mut all = if in_place { sent.clone() } else { blocks(&|from| vec![0; self.ragged(from, me)]) };
        coll::alltoall(comm, (!in_place).then(|| listed(&mut sent)).as_ref(), &listed(&mut all)).await?;
        assert_eq!(all, blocks(&|from| block(from, me, self.ragged(from, me))));
        Ok(())
    }

    async fn reductions(self, comm: &Comm, expected: &[u64]) -> Result<()> {
        let (me, ranks, len, op) = (comm.rank().index(), comm.size(), expected.len(), reduction(tangle));
        let (mut input, mut output) = (vec![0u64; len], vec![0; len]);
        let recv = view(&mut output);
        let send = if self.in_place { recv.clone() } else { view(&mut input) };
        let refill = || send.copy_from(&view(&mut block(me, 0, len)));

        refill();
        coll::allreduce(comm, &send, &recv, &op).await?;
        assert_eq!(output, expected);
        refill();
        coll::reduce(comm, &send, (me == self.root).then_some(&recv), &op, Rank(self.root as u32)).await?;
        assert!(me != self.root || output == expected);

        refill();
        let start = |rank: usize| len * rank * rank / (ranks * ranks);
        let lengths: Vec<_> = (0..ranks).map(|rank| 8 * (start(rank + 1) - start(rank))).collect();
        coll::reduce_scatter(comm, &send, &recv.slice(0, lengths[me]), &lengths, &op).await?;
        assert_eq!(output[..lengths[me] / 8], expected[start(me)..start(me + 1)]);

        let prefix = |ranks: usize, index| (0..ranks).map(|rank| word(rank, 0, index)).reduce(compose);
        let agrees = |output: &[u64], ranks| (0..len).all(|at| prefix(ranks, at).is_none_or(|word| word == output[at]));
        refill();
        coll::scan(comm, &send, &recv, &reduction(compose)).await?;
        assert!(agrees(&output, me + 1));
        refill();
        coll::exscan(comm, &send, &recv, &reduction(compose)).await?;
        assert!(agrees(&output, me));
        Ok(())
    }

    /// `words` is the length of the reductions.
    fn run(self, job: Job, words: usize, repeats: usize) {
        let expected: Rc<[u64]> = (0..words).map(|index| tree(0..job.ranks, index)).collect();
        job.run(|comm| {
            let expected = expected.clone();
            async move {
                for _ in 0..repeats {
                    self.rooted(&comm).await?;
                    self.exchanges(&comm).await?;
                    self.reductions(&comm, &expected).await?;
                }
                Ok(())
            }
        });
    }
}

#[test]
fn small_data_on_1_to_130_ranks() {
    for ranks in 1..=130 {
        let trial = Trial { len: 1 + ranks % 3, root: ranks * 5 / 7, in_place: ranks % 4 < 2 };
        trial.run(Job { ranks, per_host: 1, seed: ranks as u64 }, trial.len, 1);
    }
}

#[test]
fn every_size_by_messages_and_at_the_board() {
    let mut random = fastrand::Rng::with_seed(1);
    for ranks in [1, 2, 3, 4, 5, 7, 8, 13, 17] {
        for len in [0, 1, 3, 70, 600, 2100] {
            for per_host in [ranks, 3] {
                let trial = Trial { len, root: random.usize(..ranks), in_place: random.bool() };
                trial.run(
                    Job { ranks, per_host, seed: random.u64(..) },
                    len * (ranks + 7),
                    if per_host == ranks { 3 } else { 1 },
                );
            }
        }
    }
}

#[test]
fn any_placement_gives_the_bits_of_one_host() {
    let mut random = fastrand::Rng::with_seed(2);
    for (ranks, per_host) in [(3, 2), (8, 4), (11, 4), (12, 6), (13, 5), (21, 7)] {
        for (len, words) in [(1, 1), (40, 1100), (520, 520 * ranks)] {
            let expected: Rc<[u64]> = (0..words).map(|index| tree(0..ranks, index)).collect();
            let (in_order, by_turns) = ((0..ranks).collect(), (0..ranks).map(|rank| rank % per_host).collect());
            for keys in [in_order, by_turns, (0..ranks).map(|_| random.usize(..4)).collect::<Vec<_>>()] {
                let trial = Trial { len, root: random.usize(..ranks), in_place: random.bool() };
                Job { ranks, per_host, seed: random.u64(..) }.run(|world| {
                    let (expected, key) = (expected.clone(), keys[world.rank().index()]);
                    async move {
                        let comm = world.split(Some(0), key as i32).await?.unwrap();
                        trial.rooted(&comm).await?;
                        trial.exchanges(&comm).await?;
                        trial.reductions(&comm, &expected).await
                    }
                });
            }
        }
    }
}

#[test]
fn collectives_in_progress_together_keep_apart() {
    for (ranks, per_host) in [(2, 2), (5, 5), (6, 2)] {
        Job { ranks, per_host, seed: 7 }.run(|world| async move {
            // More communicators than a rank has seats, each with several operations at once.
            let comms: Vec<_> = (0..40).map(|_| world.duplicate()).collect::<Result<_>>()?;
            let ended = Rc::new(std::cell::Cell::new(0));
            for (comm, round) in comms.iter().cycle().zip(0..400) {
                let (comm, ended) = (comm.clone(), ended.clone());
                world.engine().detach(world.engine().spawn(&world, async move {
                    let values = coll::allgather_values(&comm, round + comm.rank().0).await?;
                    assert_eq!(values, (round..).take(comm.size()).collect::<Vec<_>>());
                    ended.set(ended.get() + 1);
                    Ok(())
                }));
            }
            while ended.get() < 400 {
                world.engine().pause().await;
            }
            Ok(())
        });
    }
}

#[test]
fn split_orders_by_key_and_subsets_keep_apart() {
    Job { ranks: 11, per_host: 4, seed: 3 }.run(|world| async move {
        let me = world.rank().0;
        let Some(third) = world.split((me != 4).then_some(me as i32 % 3), -(me as i32)).await? else { return Ok(()) };
        let expected: Vec<_> = (0..11).rev().filter(|&rank| rank != 4 && rank % 3 == me % 3).collect();
        let [first, second] =
            [world.subset_among(third.group(), 0).await?, world.subset_among(third.group(), 0).await?];
        for comm in [third, first.unwrap(), second.unwrap()] {
            assert_eq!(coll::allgather_values(&comm, me).await?, expected);
        }
        Ok(())
    });
}
