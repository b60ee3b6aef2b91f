//! Buffered sends: a copy in memory that the program lent, sent in the background.

use super::{Comm, SendMode};
use crate::datatype::Buffer;
use crate::engine::{Engine, Request};
use crate::error::{Class, Error, Result};
use crate::ids::Rank;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

/// The memory holds only payloads, so a message takes no more room than its packed size.
#[derive(Default)]
pub struct SendBuffer {
    memory: Cell<Option<(*mut u8, usize)>>,
    /// The copies still being sent, by where they start.
    copies: RefCell<BTreeMap<usize, Outgoing>>,
    /// Where the latest copy ends. The next goes there if it fits, which spares a search.
    cursor: Cell<usize>,
}

struct Outgoing {
    end: usize,
    request: Request,
}

impl SendBuffer {
    /// # Safety
    /// The memory must stay valid, and be left alone, until [`Self::detach`].
    pub unsafe fn attach(&self, base: *mut u8, len: usize) -> Result<()> {
        if self.memory.get().is_some() {
            return Err(Error::new(Class::Buffer, "a buffer is already attached"));
        }
        self.memory.set(Some((base, len)));
        self.cursor.set(0);
        Ok(())
    }

    /// Waits until every copy has left, and returns the memory if there is any.
    pub fn detach(&self, engine: &Engine) -> Result<Option<(*mut u8, usize)>> {
        let first = || self.copies.borrow_mut().pop_first();
        while let Some((_, copy)) = first() {
            engine.wait(copy.request)?;
        }
        Ok(self.memory.take())
    }

    pub fn send(&self, comm: &Comm, data: &Buffer, to: Rank, tag: i32) -> Result<()> {
        let (engine, len) = (comm.engine(), data.len());
        let Some((base, capacity)) = self.memory.get() else {
            return Err(Error::new(Class::Buffer, "a buffered send needs MPI_Buffer_attach first"));
        };
        let start = self.find_room(engine, len, capacity)?;
        // SAFETY: the range lies in the attached memory, and no other copy uses it.
        let copy = unsafe { Buffer::contiguous(base.add(start), len) };
        copy.copy_from(data);
        let request = comm.isend(&copy, to, tag, SendMode::Standard)?;
        if engine.is_done(request) {
            engine.finish(request)?;
        } else if len == 0 {
            engine.detach(request);
        } else {
            self.copies.borrow_mut().insert(start, Outgoing { end: start + len, request });
            self.cursor.set(start + len);
        }
        Ok(())
    }

    fn find_room(&self, engine: &Engine, len: usize, capacity: usize) -> Result<usize> {
        let cursor = self.cursor.get();
        let limit = self.copies.borrow().range(cursor..).next().map_or(capacity, |(&start, _)| start);
        if limit - cursor >= len {
            return Ok(cursor);
        }
        engine.progress()?;
        self.reclaim(engine)?;
        let copies = self.copies.borrow();
        let gap_starts = [0].into_iter().chain(copies.values().map(|copy| copy.end));
        let gap_ends = copies.keys().copied().chain([capacity]);
        gap_starts.zip(gap_ends).find(|(start, end)| end - start >= len).map(|(start, _)| start).ok_or_else(|| {
            let used: usize = copies.iter().map(|(start, copy)| copy.end - start).sum();
            let cause = format!("no room for {len} bytes in the attached buffer of {capacity}, with {used} in use");
            Error::new(Class::Buffer, cause)
        })
    }

    fn reclaim(&self, engine: &Engine) -> Result<()> {
        let mut outcome = Ok(());
        self.copies.borrow_mut().retain(|_, copy| {
            let done = engine.is_done(copy.request);
            if done && let Err(failure) = engine.finish(copy.request) {
                outcome = Err(failure.into());
            }
            !done
        });
        outcome
    }
}
