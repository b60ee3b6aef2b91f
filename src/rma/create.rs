//! Making and freeing windows. A failure at one rank is a failure at all.

use super::agent::{Agent, Exposure, Key};
use super::completion::Completion;
use super::detour::Detour;
use super::layout::{Layout, Offer};
use super::memory::{Memory, page_size};
use super::{Epoch, Hold, Target, Window};
use crate::coll;
use crate::comm::Comm;
use crate::error::{Class, Error, Result};
use crate::ids::Rank;
use crate::settings::Settings;
use crate::system;
use bytemuck::{Pod, Zeroable};
use std::sync::Arc;

const FAILED: u64 = u64::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flavour {
    /// Over the program's own memory.
    Created,
    Allocated,
    Shared,
    Dynamic,
}

impl Flavour {
    pub fn allocates(self) -> bool {
        matches!(self, Self::Allocated | Self::Shared)
    }
}

/// What a rank tells the others once it has its memory.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Outcome {
    key: u64,
    shift: usize,
    /// Nonzero if it will send orders.
    needs_agents: usize,
}

impl Window {
    /// Every rank of `parent` calls this.
    ///
    /// # Safety
    /// The memory of a created window must stay valid until the window is freed.
    pub async unsafe fn create(parent: &Comm, flavour: Flavour, offer: Offer) -> Result<Self> {
        let comm = parent.duplicate_for_own_use()?;
        let (offers, nearby) = (coll::allgather_values(&comm, offer).await?, nearby_ranks(&comm));
        let spans_hosts = nearby.len() < comm.size();
        if flavour == Flavour::Shared && spans_hosts {
            return Err(Error::new(Class::RmaShared, "the ranks of the communicator do not all share memory"));
        }
        let near_offers: Vec<_> = nearby.iter().map(|rank| offers[rank.index()]).collect();
        let layout = Layout::new(&near_offers, flavour.allocates());

        let mut outcome = Outcome::zeroed();
        let memory = map(&comm, &nearby, layout.len).await?.map(|mut memory| {
            let existing: Vec<_> = near_offers.iter().enumerate().map(|(at, offer)| memory.reach(at, offer)).collect();
            let is_mapped = |(base, offer): (&Option<_>, &Offer)| base.is_some() || offer.size == 0;
            let maps_all =
                flavour.allocates() || flavour == Flavour::Created && existing.iter().zip(&near_offers).all(is_mapped);
            outcome.needs_agents = usize::from(comm.size() > 1 && (spans_hosts || !maps_all));
            outcome.shift = layout.shift(memory.me, memory.start());
            let mut base = offer.base;
            if flavour.allocates() {
                // A shared window may shift further, but it has no use for an agent.
                base = memory.start() + layout.offset(memory.me, |_| outcome.shift);
                let first_page = base.next_multiple_of(page_size());
                system::prefer_local_node(first_page as *mut u8, (base + offer.size).saturating_sub(first_page));
            }
            (Arc::new(memory), existing, base)
        });
        // The agent must know the window before any peer can name it.
        outcome.key = memory.as_ref().map_or(FAILED, |(memory, _, base)| {
            let exposure = Exposure::new(memory.clone(), (flavour != Flavour::Dynamic).then_some((*base, offer.size)));
            comm.engine().pml().with_service(|agent: &mut Agent, _| agent.expose(exposure)).0.into()
        });
        let outcomes = coll::allgather_values(&comm, outcome).await?;
        let (memory, existing, _) = memory?;
        if let Some(rank) = outcomes.iter().position(|outcome| outcome.key == FAILED) {
            comm.engine().pml().with_service(|agent: &mut Agent, _| agent.withdraw(Key(outcome.key as u32)));
            return Err(Error::new(Class::NoMem, format_args!("rank {rank} cannot allocate the window's memory")));
        }

        let has_detours = flavour == Flavour::Created && Settings::from_environment()?.single_copy;
        let target = |rank: Rank| {
            let (Offer { base, size, unit, .. }, neighbour) = (offers[rank.index()], nearby.binary_search(&rank).ok());
            let shift_of = |leader: usize| outcomes[nearby[leader].index()].shift;
            let (latest, settled, is_listed) = Default::default();
            Target {
                // Only the owner knows the bounds of a dynamic window.
                size: if flavour == Flavour::Dynamic { usize::MAX } else { size },
                unit,
                mapped: neighbour.and_then(|at| match flavour.allocates() {
                    true => Some(memory.start() + layout.offset(at, shift_of)),
                    false => existing[at],
                }),
                neighbour: neighbour.map(|at| at as u32),
                detour: (neighbour.is_some() && has_detours).then(|| Detour::new(base).into()),
                process: comm.group().process(rank),
                key: Key(outcomes[rank.index()].key as u32),
                hold: Hold::None.into(),
                latest,
                settled,
                is_listed,
            }
        };
        let (fenced, granted, exposure, unsettled, calls_without_progress, pen, is_freed) = Default::default();
        let window = Self {
            targets: (0..comm.size() as u32).map(Rank).map(target).collect(),
            has_agents: outcomes.iter().any(|outcome| outcome.needs_agents != 0),
            is_watched: flavour == Flavour::Dynamic || comm.engine().is_profiled(),
            comm,
            flavour,
            memory,
            spans_hosts,
            epoch: Epoch::None.into(),
            fenced,
            granted,
            exposure,
            unsettled,
            lent: 0.into(),
            returned: 0.into(),
            calls_without_progress,
            pen,
            is_freed,
        };
        window.allocation().inspect(|&start| window.comm.engine().note_allocation(start, offer.size));
        Ok(window)
    }

    /// This rank's part, if it is rmpi's own memory and peers may reach it by RDMA.
    fn allocation(&self) -> Option<*mut u8> {
        let is_wanted = self.flavour == Flavour::Allocated && self.me().size > 0;
        self.me().mapped.filter(|_| is_wanted).map(|start| start as *mut u8)
    }

    /// Says whether other ranks may lock this one's memory. If so, the helper thread stands in for the application.
    pub fn set_lockable(&self, lockable: bool) {
        self.with_agent(|agent, _| agent.set_lockable(self.me().key, lockable && self.has_agents));
        if lockable && self.has_agents {
            self.comm.engine().call_helper();
        }
    }

    /// Every rank calls this, and then drops the window. It returns once no rank will touch this one's memory.
    pub fn free(&self) -> Result<()> {
        self.expect_no_epoch().and(self.expect_no_exposure())?;
        if self.has_agents {
            // Signals may still be on their way too.
            for (rank, target) in (0..).map(Rank).zip(&self.targets) {
                if let latest @ 1.. = self.with_agent(|agent, _| agent.latest(target.process)) {
                    self.unsettle(rank, latest, true);
                }
            }
            self.settle_all(Completion::Remote)?;
        }
        self.comm.engine().block_on(coll::barrier(&self.comm))?;
        self.is_freed.set(true);
        Ok(())
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.with_agent(|agent, _| agent.withdraw(self.me().key));
        self.allocation().inspect(|&start| self.comm.engine().forget_allocation(start));
        if !self.is_freed.get() {
            // The program may go on using the memory after MPI_Finalize.
            std::mem::forget(self.memory.clone());
        }
    }
}

/// The ranks that can share memory with this one, and itself.
fn nearby_ranks(comm: &Comm) -> Vec<Rank> {
    let pml = comm.engine().pml();
    let reaches = |rank| pml.transports.shm().is_some_and(|shm| shm.reaches(comm.group().process(rank)));
    (0..comm.size() as u32).map(Rank).filter(|&rank| rank == comm.rank() || reaches(rank)).collect()
}

/// The inner error is this rank's own.
async fn map(comm: &Comm, nearby: &[Rank], len: usize) -> Result<Result<Memory>> {
    let me = nearby.binary_search(&comm.rank()).expect("a rank is near itself");
    let processes = nearby.iter().map(|&rank| comm.group().process(rank));
    let neighbours =
        comm.engine().pml().transports.shm().filter(|_| nearby.len() > 1).map(|shm| shm.neighbours(processes));
    let reserved = neighbours.as_ref().filter(|_| me == 0).map_or(Ok(0), |neighbours| Memory::reserve(neighbours, len));
    let offset = coll::allgather_values(comm, *reserved.as_ref().unwrap_or(&FAILED)).await?[nearby[0].index()];
    let memory = reserved.and_then(|_| match offset {
        FAILED => Err(std::io::ErrorKind::OutOfMemory.into()),
        _ => Memory::map(neighbours.map(|neighbours| (neighbours, offset)), len, nearby.len(), me),
    });
    let explain = |cause| Error::new(Class::NoMem, format_args!("cannot allocate {len} bytes for the window: {cause}"));
    Ok(memory.map_err(explain))
}
