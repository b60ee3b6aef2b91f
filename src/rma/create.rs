//! Making and freeing windows. A failure at one rank is a failure at all.

use super::agent::{Agent, Exposure, Key};
use super::completion::Completion;
use super::memory::{Control, Memory};
use super::{Epoch, Hold, Target, Window};
use crate::coll;
use crate::comm::Comm;
use crate::error::{Class, Error, Result};
use crate::ids::Rank;
use crate::system;
use bytemuck::{Pod, Zeroable};
use std::rc::Rc;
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

/// What one rank brings to a window.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Offer {
    /// For a created window.
    base: usize,
    size: usize,
    unit: usize,
    alignment: usize,
    contiguous: usize,
}

impl Offer {
    /// `unit` is the bytes in a displacement of 1. Allocated memory starts at a multiple of `alignment`, unless all
    /// ranks want theirs `contiguous`: then only the first byte of all does.
    pub fn new(base: *mut u8, size: usize, unit: usize, alignment: usize, contiguous: bool) -> Self {
        Self { base: base as usize, size, unit, alignment, contiguous: contiguous.into() }
    }
}

/// Where the neighbours' data lies in their mapping, before any shift for alignment.
struct Layout {
    offsets: Vec<usize>,
    len: usize,
    /// In contiguous memory, the first rank that has any. All the data shifts as it does.
    first: Option<usize>,
}

impl Layout {
    /// The length saturates, and then cannot be mapped.
    fn new(offers: &[Offer]) -> Self {
        let page = page_size();
        let contiguous = offers.iter().all(|offer| offer.contiguous != 0);
        let whole_pages = |bytes: usize| bytes.checked_next_multiple_of(page).unwrap_or(usize::MAX);
        let mut len = whole_pages(offers.len() * size_of::<Control>());
        let place = |offer: &Offer| {
            // Separate pages can each lie on their owner's NUMA node.
            let padded = whole_pages(offer.size.saturating_add(offer.alignment.saturating_sub(page)));
            let start = len;
            len = len.saturating_add(if contiguous { offer.size } else { padded });
            start
        };
        let offsets = offers.iter().map(place).collect();
        let first = offers.iter().position(|offer| offer.size > 0).filter(|_| contiguous);
        let slack = first.map_or(0, |first| offers[first].alignment.saturating_sub(page));
        Self { offsets, len: whole_pages(len.saturating_add(slack)), first }
    }
}

fn page_size() -> usize {
    // SAFETY: the call takes no pointers.
    unsafe { libc::sysconf(libc::_SC_PAGESIZE) as usize }
}

impl Flavour {
    fn allocates(self) -> bool {
        matches!(self, Self::Allocated | Self::Shared)
    }
}

impl Window {
    /// Every rank of `parent` calls this.
    ///
    /// # Safety
    /// The memory of a created window must stay valid until the window is freed.
    pub async unsafe fn create(parent: &Comm, flavour: Flavour, offer: Offer) -> Result<Self> {
        let comm = parent.duplicate()?;
        let offers = coll::allgather_values(&comm, offer).await?;
        let nearby = nearby_ranks(&comm);
        if flavour == Flavour::Shared && nearby.len() < comm.size() {
            return Err(Error::new(Class::RmaShared, "the ranks of the communicator do not all share memory"));
        }
        let allocation = |rank: &Rank| if flavour.allocates() { offers[rank.index()] } else { Offer::zeroed() };
        let layout = Layout::new(&nearby.iter().map(allocation).collect::<Vec<_>>());
        let memory = map(&comm, &nearby, layout.len).await?.map(Arc::new);

        let (spans_hosts, mut own) = (nearby.len() < comm.size(), [FAILED; 2]);
        let has_agents = spans_hosts || !flavour.allocates() && comm.size() > 1;
        let mut base = offer.base;
        if let Ok(memory) = &memory {
            if flavour.allocates() {
                let alignment = if layout.first.is_none_or(|first| first == memory.me) { offer.alignment } else { 1 };
                base = (memory.start() + layout.offsets[memory.me]).next_multiple_of(alignment);
                let first_page = base.next_multiple_of(page_size());
                system::prefer_local_node(first_page as *mut u8, (base + offer.size).saturating_sub(first_page));
            }
            let bounds = (flavour != Flavour::Dynamic).then_some((base, offer.size));
            let exposure = Exposure::new(memory.clone(), bounds);
            let key = comm.engine().pml().with_service(|agent: &mut Agent, _| agent.expose(exposure));
            own = [key.0.into(), base.wrapping_sub(memory.start()) as u64];
        }
        let outcomes = coll::allgather_values(&comm, own).await?;
        if let Some(rank) = outcomes.iter().position(|&[key, _]| key == FAILED) {
            memory?;
            comm.engine().pml().with_service(|agent: &mut Agent, _| agent.withdraw(Key(own[0] as u32)));
            return Err(Error::new(Class::NoMem, format_args!("rank {rank} cannot allocate the window's memory")));
        }
        let memory = memory?;

        let target = |rank: Rank| {
            let (Offer { size, unit, .. }, [key, offset]) = (offers[rank.index()], outcomes[rank.index()]);
            let neighbour = nearby.binary_search(&rank).ok().map(|neighbour| neighbour as u32);
            let offset = layout.first.map_or(offset as usize, |first| {
                layout.offsets[rank.index()] + (outcomes[first][1] as usize - layout.offsets[first])
            });
            let mapped = match flavour.allocates() {
                true => neighbour.map(|_| memory.start() + offset),
                false => (rank == comm.rank()).then_some(base),
            };
            let (latest, settled, is_listed) = Default::default();
            Target {
                // Only the owner knows the bounds of a dynamic window.
                size: if flavour == Flavour::Dynamic { usize::MAX } else { size },
                unit,
                mapped,
                neighbour,
                process: comm.group().process(rank),
                key: Key(key as u32),
                hold: Hold::None.into(),
                latest,
                settled,
                is_listed,
            }
        };
        let targets = (0..comm.size() as u32).map(Rank).map(target).collect();
        let (fenced, granted, exposure, unsettled, calls_without_progress) = Default::default();
        Ok(Self {
            comm,
            flavour,
            memory,
            targets,
            has_agents,
            spans_hosts,
            epoch: Epoch::None.into(),
            fenced,
            granted,
            exposure,
            unsettled,
            calls_without_progress,
        })
    }

    /// Says whether other ranks may lock this one's memory. If so, the helper thread stands in for the application.
    pub fn set_lockable(&self, lockable: bool) {
        self.with_agent(|agent, _| agent.set_lockable(self.me().key, lockable && self.has_agents));
        if lockable && self.has_agents {
            self.comm.engine().call_helper();
        }
    }

    /// Whether [`free`](Self::free) may be called.
    pub fn expect_idle(&self) -> Result<()> {
        self.expect_no_epoch().and(self.expect_no_exposure())
    }

    /// Every rank calls this before it drops the window. It returns once no rank will touch this one's memory.
    pub fn free(&self) -> Result<()> {
        if self.has_agents {
            // Signals may still be on their way too.
            for target in &self.targets {
                target.latest.set(self.with_agent(|agent, _| agent.latest(target.process)));
            }
            self.settle(&(0..self.comm.size() as u32).map(Rank).collect::<Vec<_>>(), Completion::Remote)?;
        }
        self.comm.engine().block_on(coll::barrier(&self.comm))
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.with_agent(|agent, _| agent.withdraw(self.me().key));
    }
}

/// The ranks that can share memory with this one, and itself.
fn nearby_ranks(comm: &Comm) -> Vec<Rank> {
    let pml = comm.engine().pml();
    let reaches = |rank| pml.transports.shm().is_some_and(|shm| shm.reaches(comm.group().process(rank)));
    (0..comm.size() as u32).map(Rank).filter(|&rank| rank == comm.rank() || reaches(rank)).collect()
}

/// The inner error is this rank's own.
async fn map(comm: &Rc<Comm>, nearby: &[Rank], len: usize) -> Result<Result<Memory>> {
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
    Ok(memory
        .map_err(|cause| Error::new(Class::NoMem, format_args!("cannot allocate {len} bytes for the window: {cause}"))))
}
