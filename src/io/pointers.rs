//! File pointers, and the region that an access claims at one. Pointers count etypes.

use super::agreement::{agree, same};
use super::keeper::Order;
use super::{Action, File, Region};
use crate::coll;
use crate::error::{Class, Error, Result};
use crate::ids::Rank;

#[derive(Clone, Copy, Debug)]
pub enum Position {
    At(usize),
    Individual,
    Shared,
    /// At the shared pointer, in the order of the ranks. All of them claim.
    Ordered,
}

#[derive(Clone, Copy, Debug)]
pub enum Whence {
    Start,
    Current,
    End,
}

impl File {
    /// Moves the pointer past all `bytes`, even if a read will find fewer.
    pub async fn claim(&self, action: Action, position: Position, bytes: usize) -> Result<Region> {
        if let Some(claimed) = self.claim_alone(action, position, bytes) {
            return claimed;
        }
        self.check_allows(action)?;
        let view = self.view();
        let etypes = view.etypes_in(bytes)?;
        let offset = match position {
            Position::Ordered => self.claim_in_order(etypes).await?,
            _ => self.keeper.ask(Order::Add, etypes).await?,
        };
        view.region(offset, bytes)
    }

    /// `None` if the pointer is the shared one.
    #[inline(always)]
    pub(super) fn claim_alone(&self, action: Action, position: Position, bytes: usize) -> Option<Result<Region>> {
        let (offset, moves) = match position {
            Position::At(offset) => (offset, false),
            Position::Individual => (self.pointer.get(), true),
            Position::Shared | Position::Ordered => return None,
        };
        Some(self.check_allows(action).and_then(|()| {
            let view = self.view.borrow();
            let etypes = view.etypes_in(bytes)?;
            self.check_seekable()?;
            let region = view.region(offset, bytes)?;
            if moves {
                self.pointer.set(offset.saturating_add(etypes));
            }
            Ok(region)
        }))
    }

    async fn claim_in_order(&self, etypes: usize) -> Result<usize> {
        let counts = coll::allgather_values(&self.comm, etypes).await?;
        let start = self.ask_for_all(Order::Add, counts.iter().sum()).await?;
        Ok(start.saturating_add(counts[..self.comm.rank().index()].iter().sum()))
    }

    /// The first rank asks the keeper, and all get the answer.
    async fn ask_for_all(&self, order: Order, value: usize) -> Result<usize> {
        let mut answer = [if self.comm.rank() == Rank(0) { self.keeper.ask(order, value).await? } else { 0 }];
        coll::bcast_values(&self.comm, &mut answer, Rank(0)).await?;
        Ok(answer[0])
    }

    pub fn position(&self) -> Result<usize> {
        self.check_seekable().map(|()| self.pointer.get())
    }

    /// One rank calls this.
    pub async fn shared_position(&self) -> Result<usize> {
        self.keeper.ask(Order::Add, 0).await
    }

    /// The byte that the shared pointer names once all ranks have finished their earlier accesses.
    pub async fn shared_byte_offset(&self) -> Result<usize> {
        coll::barrier(&self.comm).await?;
        self.view().byte_offset(self.ask_for_all(Order::Add, 0).await?)
    }

    pub fn seek(&self, offset: isize, whence: Whence) -> Result<()> {
        self.pointer.set(self.target(self.position()?, offset, whence)?);
        Ok(())
    }

    pub async fn seek_shared(&self, offset: isize, whence: Whence) -> Result<()> {
        self.check_seekable()?;
        same(&self.comm, [("offset", offset as u64), ("whence", whence as u64)]).await?;
        let moved = async {
            if self.comm.rank() == Rank(0) {
                let target = self.target(self.shared_position().await?, offset, whence)?;
                self.keeper.ask(Order::Set, target).await?;
            }
            Ok(())
        };
        agree(&self.comm, moved.await).await
    }

    fn target(&self, current: usize, offset: isize, whence: Whence) -> Result<usize> {
        let base = match whence {
            Whence::Start => 0,
            Whence::Current => current,
            Whence::End => self.view().end(self.size()?)?,
        };
        let target = base.checked_add_signed(offset).filter(|&target| target <= isize::MAX as usize);
        target.ok_or_else(|| {
            Error::new(Class::Arg, format_args!("offset = {offset} from position {base} leaves the view"))
        })
    }
}
