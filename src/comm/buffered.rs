//! Buffered sends: a copy, usually in memory that the program lent, sent in the background.

use super::{Comm, SendMode};
use crate::datatype::{Buffer, buffer_of};
use crate::engine::{Engine, Request};
use crate::error::{Class, Error, Result};
use crate::ids::Rank;
use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeMap;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

#[derive(Clone, Copy)]
pub enum Memory {
    /// It holds only payloads, so a message takes no more room than its packed size.
    Lent(*mut u8, usize),
    /// Each copy is allocated.
    Automatic,
}

#[derive(Default)]
pub struct SendBuffer {
    memory: Cell<Option<Memory>>,
    /// The copies still being sent: by where they start, or by their number if they are allocated.
    copies: RefCell<BTreeMap<usize, Outgoing>>,
    /// Where the latest copy ends. The next goes there if it fits, which spares a search.
    cursor: Cell<usize>,
    /// How many copies have been made, and how many were left after the last search for those that are done.
    made: Cell<usize>,
    survivors: Cell<usize>,
}

struct Outgoing {
    number: usize,
    len: usize,
    request: Request,
    _allocation: Vec<u8>,
}

/// The buffers that a communicator prefers to the process's, best first.
#[derive(Default)]
pub struct SendBuffers {
    pub own: OnceCell<Rc<SendBuffer>>,
    pub session: OnceCell<Rc<SendBuffer>>,
}

impl Comm {
    pub fn bsend(&self, process_buffer: &SendBuffer, data: &Buffer, to: Rank, tag: i32) -> Result<()> {
        let mut preferred = [&self.send_buffers.own, &self.send_buffers.session].into_iter().filter_map(OnceCell::get);
        preferred
            .find(|buffer| buffer.memory.get().is_some())
            .map_or(process_buffer, Rc::as_ref)
            .send(self, data, to, tag)
    }
}

impl SendBuffer {
    /// # Safety
    /// Lent memory must stay valid, and be left alone, until [`Self::detach`].
    pub unsafe fn attach(&self, memory: Memory) -> Result<()> {
        if self.memory.get().is_some() {
            return Err(Error::new(Class::Buffer, "a buffer is already attached"));
        }
        self.memory.set(Some(memory));
        self.cursor.set(0);
        Ok(())
    }

    /// Waits until every copy has left, and returns the memory if there is any.
    pub fn detach(&self, engine: &Engine) -> Result<Option<Memory>> {
        let memory = self.memory.take();
        engine.block_on(self.flush(engine)).map(|()| memory)
    }

    /// Ends once the copies that exist at its first poll have left.
    pub async fn flush(&self, engine: &Engine) -> Result<()> {
        let copies: Vec<_> = self.copies.borrow().iter().map(|(&key, copy)| (key, copy.number)).collect();
        for (key, number) in copies {
            let is_leaving = |copy: &Outgoing| copy.number == number && !engine.is_done(copy.request);
            // Several flushes may await one send, which could wake only one.
            poll_fn(|_| {
                if !self.copies.borrow().get(&key).is_some_and(is_leaving) {
                    return Poll::Ready(());
                }
                engine.poll_again();
                Poll::Pending
            })
            .await;
        }
        self.reclaim(engine)
    }

    fn send(&self, comm: &Comm, data: &Buffer, to: Rank, tag: i32) -> Result<()> {
        let (engine, len, number) = (comm.engine(), data.len(), self.made.replace(self.made.get() + 1));
        let mut allocation = Vec::new();
        let (key, copy) = match self.memory.get() {
            None => return Err(Error::new(Class::Buffer, "a buffered send needs MPI_Buffer_attach first")),
            Some(Memory::Lent(base, capacity)) => {
                let start = self.find_room(engine, len, capacity)?;
                // SAFETY: the range lies in the attached memory, and no other copy uses it.
                (start, unsafe { Buffer::contiguous(base.add(start), len) })
            }
            Some(Memory::Automatic) => {
                if self.copies.borrow().len() > 2 * self.survivors.get() {
                    self.reclaim(engine)?;
                }
                allocation.resize(len, 0);
                (number, buffer_of(&mut allocation))
            }
        };
        copy.copy_from(data);
        let request = comm.isend(&copy, to, tag, SendMode::Standard)?;
        if engine.is_done(request) {
            engine.finish(request)?;
        } else if len == 0 {
            engine.detach(request);
        } else {
            self.copies.borrow_mut().insert(key, Outgoing { number, len, request, _allocation: allocation });
            self.cursor.set(key + len);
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
        let gap_starts = [0].into_iter().chain(copies.iter().map(|(start, copy)| start + copy.len));
        let gap_ends = copies.keys().copied().chain([capacity]);
        gap_starts.zip(gap_ends).find(|(start, end)| end - start >= len).map(|(start, _)| start).ok_or_else(|| {
            let used: usize = copies.values().map(|copy| copy.len).sum();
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
        self.survivors.set(self.copies.borrow().len());
        outcome
    }
}
