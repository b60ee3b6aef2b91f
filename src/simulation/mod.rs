//! Whole jobs in one thread, with seeded delays and a seeded order of turns.

mod collectives;
mod communicators;
mod messages;
mod scale;
mod sharing;

use crate::comm::Comm;
use crate::datatype::Buffer;
use crate::engine::Engine;
use crate::error::Result;
use crate::ids::Process;
use crate::pml::Pml;
use crate::sync::Barrier;
use crate::transport::Transports;
use crate::transport::shm::{Host, Shm};
use crate::transport::simulated::Port;
use std::rc::Rc;

/// Makes a property test try the same cases on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Far more rounds than any test needs.
const PATIENCE: usize = 1_000_000;

#[derive(Clone, Copy, Debug)]
struct Job {
    ranks: usize,
    /// Neighbours in groups of this size share real memory. The others use the simulated network.
    per_host: usize,
    seed: u64,
}

impl Job {
    fn worlds(self) -> Vec<Rc<Comm>> {
        let processes: Vec<_> = (0..self.ranks as u32).map(Process).collect();
        let shms = processes.chunks(self.per_host).flat_map(|locals| {
            let memory = (locals.len() > 1).then(|| Host::create_memory(locals.len()).unwrap());
            let join = |&process| memory.as_ref().map(|memory| Host::join(memory, locals.len(), process).unwrap());
            let hosts: Vec<_> = locals.iter().map(join).collect();
            hosts.into_iter().map(|host| host.map(|host| Shm::new(host, self.ranks)))
        });
        let ranks = processes.iter().zip(shms).zip(Port::network(self.ranks, self.seed));
        ranks.map(|((&me, shm), port)| self.world(Transports::simulated(me, self.ranks, shm, port))).collect()
    }

    fn world(self, transports: Transports) -> Rc<Comm> {
        let pml = Pml::new(transports.on_hosts(move |process| process.0 / self.per_host as u32), false);
        Comm::world(&Rc::new(Engine::new(pml, Barrier::SYMMETRIC)))
    }

    /// Runs `program` on every rank, to its end.
    fn run<F: Future<Output = Result<()>> + 'static>(self, program: impl Fn(Rc<Comm>) -> F) {
        let mut turns = fastrand::Rng::with_seed(self.seed);
        let worlds = self.worlds();
        let mains: Vec<_> = worlds.iter().map(|world| world.engine().spawn(world, program(world.clone()))).collect();
        let all_done = || worlds.iter().zip(&mains).all(|(world, &main)| world.engine().is_done(main));
        for _ in (0..PATIENCE).take_while(|_| !all_done()) {
            (0..self.ranks).for_each(|_| worlds[turns.usize(..self.ranks)].engine().progress().unwrap());
        }
        assert!(all_done(), "{self:?} hangs");
        for (world, main) in worlds.iter().zip(mains) {
            world.engine().finish(main).unwrap_or_else(|failure| panic!("{self:?}: {}", failure.error));
        }
    }
}

fn view<T: bytemuck::Pod>(values: &mut [T]) -> Buffer {
    // SAFETY: the tests keep their vectors until their transfers end.
    unsafe { Buffer::contiguous(values.as_mut_ptr().cast(), size_of_val(values)) }
}
