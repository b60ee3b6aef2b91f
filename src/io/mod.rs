//! Files that the ranks of a communicator open together.
//!
//! An access first claims a [`Region`] of its view, which moves a file pointer, and then moves bytes: alone, or in a
//! collective that gathers small pieces. No write covers a byte that its caller did not give, so writers need no lock.

mod aggregate;
mod agreement;
mod coverage;
mod hints;
mod independent;
mod keeper;
mod pointers;
mod storage;
mod view;

pub use pointers::{Position, Whence};
pub use storage::{Mode, delete};
pub use view::{Region, View};

use crate::coll;
use crate::comm::Comm;
use crate::datatype::Buffer;
use crate::error::{Class, Error, Result};
use crate::info::Info;
use agreement::{agree, on_first_rank, same};
use hints::Hints;
use keeper::{Keeper, Order};
use memmap2::MmapMut;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use storage::Storage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Read,
    Write,
}

/// Every rank calls the methods that are `async`, unless they say otherwise.
pub struct File {
    /// The file's own duplicate.
    comm: Rc<Comm>,
    storage: Storage,
    keeper: Keeper,
    mode: Mode,
    hints: Cell<Hints>,
    view: RefCell<Rc<View>>,
    /// The individual file pointer, in etypes.
    pointer: Cell<usize>,
    atomic: Cell<bool>,
    /// Whether some rank's view has gaps.
    has_gaps: Cell<bool>,
    /// Kept between accesses, since fresh memory costs page faults.
    workspace: Cell<Option<MmapMut>>,
}

impl File {
    /// `mode` is an error on a rank whose mode is invalid. Then all fail.
    pub async fn open(comm: &Comm, name: &[u8], mode: Result<Mode>, info: &Info) -> Result<Self> {
        let comm = comm.duplicate_for_own_use()?;
        let mode = agree(&comm, mode).await?;
        same(&comm, [("access mode", mode.bits())]).await?;
        // One rank creates the file, so that an exclusive open succeeds for all or for none.
        let permissions = hints::permissions(info);
        let first =
            on_first_rank(&comm, || Storage::open(&comm, name, mode, mode.create.then_some(permissions))).await?;
        let storage = agree(&comm, first.map_or_else(|| Storage::open(&comm, name, mode, None), Ok)).await?;
        let start = if mode.append { agree(&comm, storage.size()).await? } else { 0 };
        let hints = Hints::for_ranks_of(&comm).await?.amended(&comm, info).await?;
        let (keeper, view) = (Keeper::start(&comm, start), RefCell::new(Rc::new(View::of_bytes())));
        let (hints, pointer, (atomic, has_gaps, workspace)) = (hints.into(), start.into(), Default::default());
        Ok(Self { comm, storage, keeper, mode, hints, view, pointer, atomic, has_gaps, workspace })
    }

    pub async fn close(&self) -> Result<()> {
        let flushed = if self.mode.delete_on_close { Ok(()) } else { self.storage.flush() };
        let flushed = agree(&self.comm, flushed).await;
        self.keeper.stop().await?;
        if self.mode.delete_on_close {
            on_first_rank(&self.comm, || self.storage.remove()).await?;
        }
        flushed
    }

    pub fn comm(&self) -> &Rc<Comm> {
        &self.comm
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn size(&self) -> Result<usize> {
        self.storage.size()
    }

    pub async fn set_size(&self, size: usize) -> Result<()> {
        self.resize(size, Storage::truncate).await
    }

    pub async fn preallocate(&self, size: usize) -> Result<()> {
        self.resize(size, Storage::allocate).await
    }

    async fn resize(&self, size: usize, how: fn(&Storage, usize) -> Result<()>) -> Result<()> {
        self.check_seekable()?;
        self.check_allows(Action::Write)?;
        // Comparing also waits for every rank's earlier accesses.
        same(&self.comm, [("size", size as u64)]).await?;
        on_first_rank(&self.comm, || how(&self.storage, size)).await?;
        self.storage.refresh();
        Ok(())
    }

    pub async fn sync(&self) -> Result<()> {
        agree(&self.comm, self.storage.flush()).await?;
        self.storage.refresh();
        Ok(())
    }

    pub fn is_atomic(&self) -> bool {
        self.atomic.get()
    }

    pub async fn set_atomic(&self, atomic: bool) -> Result<()> {
        same(&self.comm, [("atomicity", atomic.into())]).await?;
        self.atomic.set(atomic);
        Ok(())
    }

    /// The hints in use, and the file's name if it is shorter than `value_limit`.
    pub fn info(&self, value_limit: usize) -> Info {
        let mut info = self.hints.get().describe();
        if self.storage.name().len() < value_limit {
            info.set("filename", self.storage.name());
        }
        info
    }

    pub async fn set_info(&self, info: &Info) -> Result<()> {
        self.hints.set(self.hints.get().amended(&self.comm, info).await?);
        Ok(())
    }

    pub fn view(&self) -> Rc<View> {
        self.view.borrow().clone()
    }

    /// If any rank's view is an error, all keep their old ones.
    pub async fn set_view(&self, view: Result<View>, info: &Info) -> Result<()> {
        let view = agree(&self.comm, view.and_then(|view| view.checked(self.mode))).await?;
        if self.comm.rank().0 == 0 {
            self.keeper.ask(Order::Set, 0).await?;
        }
        self.set_info(info).await?;
        self.has_gaps.set(coll::allgather_values(&self.comm, u8::from(view.has_gaps())).await?.contains(&1));
        self.view.replace(Rc::new(view));
        self.pointer.set(0);
        Ok(())
    }

    /// Claims and accesses in one, unless that needs another rank.
    #[inline(always)]
    pub fn access_at_once(&self, action: Action, position: Position, data: &Buffer) -> Option<Result<usize>> {
        let region = if self.atomic.get() { None } else { self.claim_alone(action, position, data.len()) }?;
        Some(region.and_then(|region| self.access_alone(action, &region, data)))
    }

    /// One rank calls this. It returns the bytes moved, which are fewer only for a read that meets the end.
    pub async fn access(&self, action: Action, region: &Region, data: &Buffer) -> Result<usize> {
        if !self.atomic.get() || region.is_empty() {
            return self.access_alone(action, region, data);
        }
        self.keeper.ask(Order::Lock, 0).await?;
        let moved = self.storage.coherently(|| self.access_alone(action, region, data));
        self.keeper.ask(Order::Unlock, 0).await?;
        moved
    }

    /// Like [`Self::access`], for all the ranks of `comm`, which duplicates the file's. Accesses that overlap in time
    /// need a duplicate each.
    pub async fn access_together(&self, comm: &Comm, action: Action, region: &Region, data: &Buffer) -> Result<usize> {
        // The program may change these during a nonblocking access, and all ranks must choose alike.
        let (hints, is_atomic) = (self.hints.get(), self.atomic.get());
        // A read always meets the others, since programs expect it to see their earlier collective writes.
        if action == Action::Write && !hints.may_aggregate(self.has_gaps.get()) {
            return self.access(action, region, data).await;
        }
        let demands = coll::allgather_values(comm, region.demand()).await?;
        match hints.partition(action, &demands).filter(|_| !is_atomic) {
            Some(partition) => Box::pin(self.aggregate(comm, partition, action, region, data)).await,
            None => self.access(action, region, data).await,
        }
    }

    #[inline(always)]
    fn check_allows(&self, action: Action) -> Result<()> {
        match action {
            Action::Read if !self.mode.read => Err(Error::new(Class::Access, "the file was opened only for writing")),
            Action::Write if !self.mode.write => {
                Err(Error::new(Class::ReadOnly, "the file was opened only for reading"))
            }
            _ => Ok(()),
        }
    }

    #[inline(always)]
    fn check_seekable(&self) -> Result<()> {
        if self.mode.sequential {
            return Err(Error::new(Class::UnsupportedOperation, "the file was opened for sequential access"));
        }
        Ok(())
    }

    /// At least `len` bytes of any value, from the start of a page. Put it back in `self.workspace` after use.
    fn take_workspace(&self, len: usize) -> Result<MmapMut> {
        let kept = self.workspace.take().filter(|workspace| workspace.len() >= len);
        kept.map_or_else(|| MmapMut::map_anon(len), Ok).map_err(|cause| {
            Error::new(Class::NoMem, format_args!("cannot map {len} bytes for a file access: {cause}"))
        })
    }
}
