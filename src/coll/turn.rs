//! A communicator's board in shared memory, and the turns that its collectives take at it.
//!
//! A communicator gets a board once it has been used a few times, if all its ranks share memory and have a free
//! seat. The ranks agree on that by messages, so all use the board or all do without.

use super::allgather::allgather_by_messages;
use super::blocks::Blocks;
use super::call::Call;
use super::inlined;
use crate::comm::Comm;
use crate::datatype::buffer_of;
use crate::error::Result;
use crate::transport::shm::board::{Board, MAX_RANKS, Place};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::future::poll_fn;
use std::mem::ManuallyDrop;
use std::ops::{Deref, DerefMut};
use std::task::Poll;

/// A board costs about as much to set up as it saves in this many collectives.
const WARM_UP: u64 = 4;

#[derive(Default)]
pub struct Queue {
    /// How many collectives have asked for the board, and how many of those after the warm-up are through.
    asked: Cell<u64>,
    served: Cell<u64>,
    waiting: RefCell<VecDeque<Option<u32>>>,
    /// Whether the round is the extra one that follows a dispute.
    pub is_inquiry: Cell<bool>,
    /// Missing while somebody has the turn.
    board: Cell<Option<Box<Board>>>,
}

/// The right to use the board. Every rank runs the same rounds in its turn.
pub struct Turn<'a> {
    comm: &'a Comm,
    call: &'a Call<'a>,
    board: ManuallyDrop<Box<Board>>,
}

impl Call<'_> {
    /// Ends the warm-up, for a collective that would otherwise pay more than the board costs. Every rank calls this.
    #[inline]
    pub fn hasten_board(&self) {
        self.comm.collectives.board.asked.update(|asked| asked.max(WARM_UP));
    }

    /// The board, ready for posts of `len` bytes. Every rank calls this for the same collectives, before it awaits
    /// anything else, and gets the same answer.
    #[inline(always)]
    pub fn board(&self, len: usize) -> impl Future<Output = Result<Option<Turn<'_>>>> {
        inlined(
            #[inline(always)]
            async move {
                let (comm, queue) = (self.comm, &self.comm.collectives.board);
                let Some(ticket) = queue.asked.replace(queue.asked.get() + 1).checked_sub(WARM_UP) else {
                    return Ok(None);
                };
                if ticket == 0 || ticket != queue.served.get() {
                    Box::pin(self.prepare(ticket)).await?;
                }
                let Some(board) = queue.board.take() else {
                    pass_turn(comm);
                    return Ok(None);
                };
                let mut turn = Turn { comm, call: self, board: ManuallyDrop::new(board) };
                turn.reserve(len)?;
                Ok(Some(turn))
            },
        )
    }

    #[cold]
    async fn prepare(&self, ticket: u64) -> Result<()> {
        let queue = &self.comm.collectives.board;
        if ticket == 0 {
            // Boxed, so that a collective which only waits its turn stays small.
            queue.board.set(Box::pin(self.set_up_board()).await.inspect_err(|_| pass_turn(self.comm))?);
        } else {
            queue.waiting.borrow_mut().push_back(self.comm.engine().current_task());
            poll_fn(|_| if queue.served.get() == ticket { Poll::Ready(()) } else { Poll::Pending }).await;
            queue.waiting.borrow_mut().pop_front();
        }
        Ok(())
    }

    async fn set_up_board(&self) -> Result<Option<Box<Board>>> {
        const NO_SEAT: [u32; 2] = [u32::MAX; 2];
        if !(2..=MAX_RANKS).contains(&self.ranks) {
            return Ok(None);
        }
        let seat = {
            let pml = self.comm.engine().pml();
            let shm = pml.transports.shm().filter(|shm| self.comm.group().processes().all(|peer| shm.reaches(peer)));
            shm.and_then(|shm| shm.take_seat(self.ranks))
        };
        let mut places =
            vec![seat.as_ref().map_or(NO_SEAT, |seat| [seat.place().member, seat.place().seat]); self.ranks];
        allgather_by_messages(self, &Blocks::Even { all: buffer_of(&mut places), each: size_of_val(&NO_SEAT) }).await?;
        if self.dissent.get().is_some() {
            return self.end().map(|()| None);
        }
        let Some(seat) = seat.filter(|_| !places.contains(&NO_SEAT)) else { return Ok(None) };
        let places = places.into_iter().map(|[member, seat]| Place { member, seat }).collect();
        Ok(Some(Box::new(seat.into_board(places, self.me))))
    }
}

#[inline(always)]
fn pass_turn(comm: &Comm) {
    let queue = &comm.collectives.board;
    queue.served.set(queue.served.get() + 1);
    if queue.served.get() + WARM_UP != queue.asked.get() {
        comm.engine().wake(queue.waiting.borrow().front().copied().flatten());
    }
}

impl Turn<'_> {
    /// Posts the draft, and waits until every rank has posted.
    #[inline(always)]
    pub fn round(&mut self) -> impl Future<Output = Result<()>> {
        self.board.post(self.call.topic());
        let mut retries = self.comm.engine().patience();
        poll_fn(
            #[inline(always)]
            move |_| {
                let engine = self.comm.engine();
                if self.board.completes_within(std::mem::take(&mut retries)) {
                    engine.stir();
                    return Poll::Ready(Ok(()));
                }
                if self.board.is_disputed()
                    && let Some(outcome) = self.call.dispute(&mut self.board)
                {
                    return Poll::Ready(outcome);
                }
                engine.note_hope(|| self.board.are_late_ranks_running());
                engine.poll_again();
                self.call.note_wait();
                Poll::Pending
            },
        )
    }
}

impl Drop for Turn<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        // SAFETY: the field is not used again.
        self.comm.collectives.board.board.set(Some(unsafe { ManuallyDrop::take(&mut self.board) }));
        pass_turn(self.comm);
    }
}

impl Deref for Turn<'_> {
    type Target = Board;

    #[inline(always)]
    fn deref(&self) -> &Board {
        &self.board
    }
}

impl DerefMut for Turn<'_> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Board {
        &mut self.board
    }
}
