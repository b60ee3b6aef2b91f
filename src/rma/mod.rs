//! One-sided communication.
//!
//! An origin reaches a target's memory in one of two ways. Where it has that memory mapped, it loads, stores and uses
//! CPU atomics. Otherwise it sends orders to the target's *agent*, which carries them out as they arrive.
//! `docs/rma.md` describes both.

mod access;
mod active;
mod agent;
mod atomicity;
mod completion;
mod create;
mod detour;
mod heap;
mod layout;
mod lock;
mod memory;
mod operation;
mod passive;
mod regions;

pub use access::Place;
pub use create::Flavour;
pub use heap::Heap;
pub use layout::Offer;
pub use lock::LockKind;
pub use operation::{Operation, Update};

use crate::comm::Comm;
use crate::datatype::Pen;
use crate::engine::Request;
use crate::error::{Class, Error, Result};
use crate::ids::{Process, Rank};
use crate::pml::Outlet;
use agent::{Agent, Key};
use memory::Memory;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

pub struct Window {
    /// The window's own, for its barriers and notices.
    comm: Rc<Comm>,
    flavour: Flavour,
    /// It is dynamic or profiled, so each access needs a closer look. One flag makes one test.
    is_watched: bool,
    memory: Arc<Memory>,
    targets: Box<[Target]>,
    /// Whether some rank needs an agent to reach another.
    has_agents: bool,
    /// Whether some rank needs an agent to take a lock.
    spans_hosts: bool,
    epoch: Cell<Epoch>,
    /// Whether the last synchronization was a fence that lets operations follow.
    fenced: Cell<bool>,
    /// The ranks to which `start` or `lock_all` has given access.
    granted: RefCell<Vec<Rank>>,
    /// Between `post` and `wait`: the receives of the origins' notices.
    exposure: RefCell<Option<Vec<Request>>>,
    /// The ranks whose agents may not have finished this rank's orders.
    unsettled: RefCell<Vec<Rank>>,
    /// How many orders may have kept a buffer of this rank's, and how many of the first are known not to any more.
    lent: Cell<u64>,
    returned: Cell<u64>,
    calls_without_progress: Cell<u32>,
    pen: RefCell<Pen>,
    is_freed: Cell<bool>,
}

/// What this rank knows of one rank of the window.
struct Target {
    size: usize,
    unit: usize,
    /// Where its memory lies in this process, if it does.
    mapped: Option<usize>,
    /// Its place among the window's ranks on this host.
    neighbour: Option<u32>,
    detour: Option<Box<detour::Detour>>,
    process: Process,
    key: Key,
    hold: Cell<Hold>,
    /// The numbers of the last order to its agent, and of the last one known to be complete.
    latest: Cell<u64>,
    settled: Cell<u64>,
    is_listed: Cell<bool>,
}

/// This rank's access epoch.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Epoch {
    None,
    /// An operation has followed a fence.
    Fence,
    Started,
    /// This many ranks are locked one by one.
    Locks(usize),
    LockAll {
        unchecked: bool,
    },
}

/// This rank's right to access a target, other than by a fence.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Hold {
    None,
    /// A thread waits for the lock.
    Bidding,
    Locked(LockKind),
    /// The program vouches for the access, or the target has posted.
    Granted,
}

impl Window {
    #[inline(always)]
    pub fn comm(&self) -> &Comm {
        &self.comm
    }

    pub fn flavour(&self) -> Flavour {
        self.flavour
    }

    /// The address, size and displacement unit of a rank's memory, if loads and stores reach it.
    pub fn mapping(&self, rank: Rank) -> Option<(*mut u8, usize, usize)> {
        let target = &self.targets[rank.index()];
        target.mapped.map(|base| (base as *mut u8, target.size, target.unit))
    }

    /// Adds memory to a dynamic window.
    ///
    /// # Safety
    /// It must stay valid until it is detached, or the window freed.
    pub unsafe fn attach(&self, base: *mut u8, size: usize) -> Result<()> {
        self.with_regions(|regions| regions.attach(base as usize, size))?
    }

    pub fn detach(&self, base: *const u8) -> Result<()> {
        self.with_regions(|regions| regions.detach(base as usize))?
    }

    fn with_regions<T>(&self, work: impl FnOnce(&mut regions::Regions) -> T) -> Result<T> {
        if self.flavour != Flavour::Dynamic {
            return Err(Error::new(Class::RmaFlavor, "the window is not dynamic"));
        }
        Ok(self.with_agent(|agent, _| work(agent.regions(self.me().key))))
    }

    fn me(&self) -> &Target {
        &self.targets[self.comm.rank().index()]
    }

    #[inline(always)]
    fn with_agent<T>(&self, work: impl FnOnce(&mut Agent, &mut Outlet) -> T) -> T {
        self.comm.engine().pml().with_service(work)
    }

    /// For an epoch that is not a fence's.
    #[inline(always)]
    fn open(&self, epoch: Epoch) {
        self.epoch.set(epoch);
        self.fenced.set(false);
    }

    fn expect_no_epoch(&self) -> Result<()> {
        Err(out_of_step(match self.epoch.get() {
            Epoch::None => return Ok(()),
            Epoch::Fence => "operations since the last MPI_Win_fence still need a closing one",
            Epoch::Started => "MPI_Win_start has not been followed by MPI_Win_complete",
            Epoch::Locks(_) => "MPI_Win_lock has not been followed by MPI_Win_unlock",
            Epoch::LockAll { .. } => "MPI_Win_lock_all has not been followed by MPI_Win_unlock_all",
        }))
    }

    fn expect_no_exposure(&self) -> Result<()> {
        match *self.exposure.borrow() {
            Some(_) => Err(out_of_step("MPI_Win_post has not been followed by MPI_Win_wait")),
            None => Ok(()),
        }
    }
}

#[cold]
fn out_of_step(cause: impl std::fmt::Display) -> Error {
    Error::new(Class::RmaSync, cause)
}
