//! What a rank pays as a job grows to 4,096 ranks.

use super::{Job, view};
use crate::bootstrap::{self, Launcher, Place};
use crate::coll;
use crate::comm::Comm;
use crate::datatype::{Basic, Datatype};
use crate::error::Result;
use crate::ids::{Process, Rank};
use crate::op::{Operator, Reduction};
use crate::transport::Transports;
use crate::transport::simulated::Port;
use parking_lot::Mutex;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

/// Counts each thread's live bytes.
struct Meter;

thread_local!(static LIVE_BYTES: Cell<usize> = const { Cell::new(0) });

// SAFETY: the system's allocator does the work.
unsafe impl GlobalAlloc for Meter {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        LIVE_BYTES.set(LIVE_BYTES.get().wrapping_add(layout.size()));
        // SAFETY: the caller's promise.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        LIVE_BYTES.set(LIVE_BYTES.get().wrapping_sub(layout.size()));
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(memory, layout) }
    }
}

#[global_allocator]
static METER: Meter = Meter;

#[derive(Clone, Copy, Debug)]
pub enum Operation {
    Barrier,
    Bcast,
    Reduce,
    Allreduce,
    Scan,
    /// Its data grows with the job, so it is not among [`Self::ALL`].
    Alltoall,
    /// The barrier of `MPI_Finalize`.
    Farewell,
}

impl Operation {
    pub const ALL: [Self; 5] = [Self::Barrier, Self::Bcast, Self::Reduce, Self::Allreduce, Self::Scan];

    async fn run(self, comm: Rc<Comm>) -> Result<()> {
        let (root, ranks) = (Rank(5), comm.size() as u32);
        let (is_root, sum) =
            (comm.rank() == root, Reduction::predefined(Operator::Sum, &Datatype::predefined(Basic::Uint32))?);
        let mut value = [if is_root { 2 } else { 1u32 }];
        let data = view(&mut value);
        let expected = match self {
            Self::Barrier => return coll::barrier(&comm).await,
            Self::Farewell => return coll::barrier_by_tree(&comm).await,
            Self::Alltoall => {
                let mut values: Vec<_> = (0..ranks).map(|to| [comm.rank().0, to]).collect();
                coll::alltoall(&comm, None, &coll::Blocks::Even { all: view(&mut values), each: 8 }).await?;
                assert!(values.into_iter().eq((0..ranks).map(|from| [from, comm.rank().0])));
                return Ok(());
            }
            Self::Bcast => coll::bcast(&comm, &data, root).await.map(|()| 2),
            Self::Reduce => {
                let reduced = coll::reduce(&comm, &data, is_root.then_some(&data), &sum, root).await;
                reduced.map(|()| if is_root { ranks + 1 } else { 1 })
            }
            Self::Allreduce => coll::allreduce(&comm, &data, &data, &sum).await.map(|()| ranks + 1),
            Self::Scan => {
                coll::scan(&comm, &data, &data, &sum).await.map(|()| comm.rank().0 + 1 + u32::from(comm.rank() >= root))
            }
        };
        expected.map(|expected| assert_eq!(value, [expected], "{self:?}"))
    }

    /// Runs it in rounds, in which `supervise` gives each rank its turn. Returns how many it took.
    pub fn rounds(self, worlds: &[Rc<Comm>], mut supervise: impl FnMut(usize, &dyn Fn())) -> usize {
        let start = |world: &Rc<Comm>| world.engine().spawn(world, self.run(world.clone()));
        let mains: Vec<_> = worlds.iter().map(start).collect();
        let mut rounds = 0;
        while !worlds.iter().zip(&mains).all(|(world, &main)| world.engine().is_done(main)) {
            worlds.iter().enumerate().for_each(|(rank, world)| supervise(rank, &|| world.engine().progress().unwrap()));
            rounds += 1;
        }
        worlds.iter().zip(mains).for_each(|(world, main)| _ = world.engine().finish(main).unwrap());
        rounds
    }
}

/// The job's ranks, the rounds of each operation, and the most peers that a rank has met.
fn simulate<const N: usize>(job: Job, operations: [Operation; N]) -> (Vec<Rc<Comm>>, [usize; N], usize) {
    let ports: Vec<_> = Port::network(job.ranks, 0).collect();
    let world = |(rank, port)| job.world(Transports::simulated(Process(rank), job.ranks, None, port));
    let worlds: Vec<_> = (0..).zip(ports.iter().cloned()).map(world).collect();
    let mut peers = vec![BTreeSet::new(); job.ranks];
    let mut tick = || {
        ports[0].next_round(|from, to| {
            peers[from.index()].insert(to);
            peers[to.index()].insert(from);
        })
    };
    tick();
    let rounds = operations.map(|operation| {
        operation.rounds(&worlds, |rank, turn| {
            (rank == 0).then(&mut tick);
            turn()
        })
    });
    (worlds, rounds, peers.iter().map(BTreeSet::len).max().unwrap())
}

#[test]
fn tiny_blocks_reach_all_ranks_through_few_peers() {
    for ranks in [8_usize, 100, 512] {
        let (_, [rounds], most) = simulate(Job { ranks, per_host: 1, seed: 0 }, [Operation::Alltoall]);
        let levels = ranks.next_power_of_two().ilog2() as usize;
        // A long message takes three rounds: its offer, the grant and the data.
        assert!(rounds <= 3 * levels && most <= 2 * levels, "{ranks} ranks: {rounds} rounds, {most} peers");
    }
}

#[test]
fn the_last_barrier_holds_all_ranks_and_joins_few_pairs() {
    for ranks in [1_usize, 2, 7, 100] {
        let (worlds, [rounds], _) = simulate(Job { ranks, per_host: 1, seed: 0 }, [Operation::Farewell]);
        let met: usize = worlds.iter().map(|world| world.engine().pml().peers_in_use()).sum();
        assert!(met == 2 * (ranks - 1) && rounds <= 2 * ranks.next_power_of_two().ilog2() as usize, "{ranks} ranks");

        for latecomer in [0, ranks / 2, ranks - 1] {
            let has_come = Rc::new(Cell::new(false));
            Job { ranks, per_host: 3, seed: 1 }.run(|world| {
                let has_come = has_come.clone();
                async move {
                    if world.rank().index() == latecomer {
                        for _ in 0..200 {
                            world.engine().pause().await;
                        }
                        has_come.set(true);
                    }
                    coll::barrier_by_tree(&world).await.map(|()| assert!(has_come.get()))
                }
            });
        }
    }
}

#[test]
fn a_first_alltoall_on_one_host_opens_few_rings() {
    Job { ranks: 32, per_host: 32, seed: 0 }.run(async |world| {
        let mut blocks = vec![[world.rank().0; 256]; 32];
        coll::alltoall(&world, None, &coll::Blocks::Even { all: view(&mut blocks), each: 1024 }).await?;
        assert!(blocks.into_iter().eq((0..32).map(|from| [from; 256])));
        assert!(world.engine().pml().peers_in_use() <= 2 * 5);
        Ok(())
    });
}

#[test]
fn rounds_peers_and_memory_grow_with_the_logarithm() {
    for (ranks, per_host) in [64, 512, 4096].into_iter().flat_map(|ranks| [(ranks, 1), (ranks, 48)]) {
        let before = LIVE_BYTES.get();
        let (_worlds, rounds, most) = simulate(Job { ranks, per_host, seed: 0 }, Operation::ALL);
        let (bytes, levels) = (LIVE_BYTES.get().wrapping_sub(before) / ranks, ranks.ilog2() as usize);
        println!("{ranks} ranks, {per_host} on a host: {rounds:?} rounds, at most {most} peers, {bytes} bytes each");
        // A scan passes along eight ranks for every three levels.
        let [trees @ .., scan] = rounds;
        assert!(trees.iter().all(|&rounds| rounds <= 2 * levels) && scan <= 3 * levels && most <= 5 * levels);
        // The table of peers has a pointer for each rank.
        assert!(bytes <= ranks * size_of::<usize>() + (32 << 10));
    }
}

/// What each rank has published, and how many values it has looked up.
type Store = Arc<Mutex<Vec<(Vec<u8>, usize)>>>;

struct Counter(Store, Process);

impl Launcher for Counter {
    fn publish(&self, _: &str, value: &[u8]) -> Result<()> {
        assert!(std::mem::replace(&mut self.0.lock()[self.1.index()].0, value.into()).is_empty());
        Ok(())
    }

    fn lookup(&self, owner: Process, _: &str) -> Result<Vec<u8>> {
        let mut store = self.0.lock();
        store[self.1.index()].1 += 1;
        Ok(store[owner.index()].0.clone())
    }
}

/// The ranks use the real transport on loopback, so their number is bounded by one process's descriptors.
#[test]
fn tcp_pays_only_for_the_peers_in_use() {
    for ranks in [32, 256] {
        let (store, before) = (Store::new(vec![Default::default(); ranks].into()), LIVE_BYTES.get());
        let world = |rank| {
            let member = (Place::alone_on_its_host(rank, ranks, [1; 32]), Counter(store.clone(), rank));
            let transports = Transports::only_tcp(Arc::new(bootstrap::Job::new(member))).unwrap();
            Job { ranks, per_host: 16, seed: 0 }.world(transports)
        };
        let worlds: Vec<_> = (0..ranks as u32).map(Process).map(world).collect();
        Operation::Allreduce.rounds(&worlds, |_, turn| turn());

        let bytes = LIVE_BYTES.get().wrapping_sub(before) / ranks;
        let links: Vec<_> = worlds.iter().map(|world| world.engine().pml().transports.tcp_peers()).collect();
        let (most, mean) = (*links.iter().max().unwrap(), links.iter().sum::<usize>() as f64 / ranks as f64);
        println!("{ranks} ranks: {mean:.2} connections for each, at most {most}; {bytes} bytes for each");
        assert!(most <= 2 * ranks.ilog2() as usize);
        assert!(store.lock().iter().zip(links).all(|((card, lookups), links)| card.len() <= 400 && *lookups <= links));
        assert!(bytes <= 64 << 10);
    }
}
