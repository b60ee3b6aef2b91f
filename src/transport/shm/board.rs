//! A notice board for collectives: in each round, every rank posts some bytes and reads what the others posted.
//!
//! A rank posts in its own *seat*. Rounds alternate between the seat's two halves: whoever starts round n + 2 has
//! seen everyone post n + 1, so everyone is done reading n. The round numbers, and tiny posts, lie side by side in
//! the first rank's seat. Both of a rank's cells share a line, so the miss that ends one round often serves the next.
//!
//! A cell holds only the last two bits of the round's number. The rest is a digest of the rank's *topic*, so the same
//! comparison shows that a rank has posted and that it is in the same collective.
//!
//! A post is either one text for all, or a *letter* for each rank. Each time a half comes round again, ranks swap
//! places in it, so that they write where they have read: see `shuttles.rs`.

use super::host::{Host, SEAT_BYTES, SEATS};
use crate::datatype::lines::LINE;
use crate::datatype::{Buffer, Pen};
use crate::error::Result;
use crate::sync::Barrier;
use std::cell::UnsafeCell;
use std::slice;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::*};

/// Beyond this, reading every rank's post costs more than a tree of messages.
pub const MAX_RANKS: usize = 64;
/// The most that one rank can post in one round.
pub const POST_BYTES: usize = 128 << 10;
const CELL_POST: usize = 12;
const FIRST_POPULATED: usize = 4096;
const CELLS_BYTES: usize = 2 * MAX_RANKS * size_of::<Cell>();
const _: () = assert!(CELLS_BYTES + 2 * POST_BYTES <= SEAT_BYTES);

#[repr(C, align(16))]
struct Cell {
    post: UnsafeCell<[u8; CELL_POST]>,
    mark: AtomicU32,
}

/// Where a rank sits.
#[derive(Clone, Copy)]
pub struct Place {
    pub member: u32,
    pub seat: u32,
}

/// A seat that this rank has taken, for a board that may not come about.
pub struct Seat {
    host: Arc<Host>,
    barrier: Barrier,
    place: Place,
    users: u32,
}

pub struct Board {
    seat: Seat,
    places: Vec<Place>,
    cells: *const Cell,
    posts: Vec<*mut u8>,
    me: usize,
    round: u32,
    /// What every rank's cell should hold in this round.
    mark: u32,
    /// Ranks below this are known to have posted in this round.
    arrived: usize,
    populated: usize,
    pen: Pen,
}

impl Seat {
    /// `None` if all of this rank's seats are in use.
    pub(super) fn take(host: &Arc<Host>, barrier: Barrier, ranks: usize) -> Option<Self> {
        let users = &host.member(host.me).seat_users;
        let seat = (0..SEATS).find(|&seat| users[seat].load(Acquire) == 0)?;
        let cells = host.seat(host.me, seat);
        host.populate(cells, CELLS_BYTES).ok()?;
        // SAFETY: the seat is in the mapping, and its last user has left.
        unsafe { cells.write_bytes(0, CELLS_BYTES) };
        users[seat].store(ranks as u32, Relaxed);
        Some(Self {
            host: host.clone(),
            barrier,
            place: Place { member: host.me as u32, seat: seat as u32 },
            users: ranks as u32,
        })
    }

    pub fn place(&self) -> Place {
        self.place
    }

    fn leave(&self, place: Place, users: u32) {
        self.host.member(place.member as usize).seat_users[place.seat as usize].fetch_sub(users, Release);
    }

    /// `places` has every rank's seat, this one at `me`.
    pub fn into_board(mut self, places: Vec<Place>, me: usize) -> Board {
        // From here on each rank gives up its own use of every seat.
        self.users = 0;
        let start = |place: &Place| self.host.seat(place.member as usize, place.seat as usize);
        let posts = places.iter().map(|place| start(place).wrapping_add(CELLS_BYTES)).collect();
        Board {
            cells: start(&places[0]).cast(),
            posts,
            seat: self,
            places,
            me,
            round: 0,
            mark: 0,
            arrived: 0,
            populated: CELL_POST,
            pen: Pen::default(),
        }
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        self.leave(self.place, self.users);
    }
}

impl Drop for Board {
    fn drop(&mut self) {
        self.places.iter().for_each(|&place| self.seat.leave(place, 1));
    }
}

/// The longest letter that each of so many ranks can get in one round.
pub fn longest_letter(ranks: usize) -> usize {
    POST_BYTES / ranks / LINE * LINE
}

/// The size of a post with a letter of `each` bytes for every rank. Letters that fill a line share none.
#[inline(always)]
pub fn letters_bytes(each: usize, ranks: usize) -> usize {
    ranks * if each < LINE { each } else { each.next_multiple_of(LINE) }
}

#[inline(always)]
fn is_swapped(round: u32) -> bool {
    round & 2 != 0
}

impl Board {
    /// Makes sure that posts of `len` bytes have memory.
    #[inline]
    pub fn reserve(&mut self, len: usize) -> Result<()> {
        if len > self.populated {
            self.populate(len.next_power_of_two().clamp(FIRST_POPULATED, POST_BYTES))?;
        }
        Ok(())
    }

    #[cold]
    fn populate(&mut self, len: usize) -> Result<()> {
        for post in &self.posts {
            [0, POST_BYTES].iter().try_for_each(|&half| self.seat.host.populate(post.wrapping_add(half), len))?;
        }
        self.populated = len;
        Ok(())
    }

    #[inline(always)]
    fn cell(&self, rank: usize, round: u32) -> &Cell {
        // SAFETY: the cells lie in a seat that stays taken while this board lives.
        unsafe { &*self.cells.add(2 * rank + round as usize % 2) }
    }

    #[inline(always)]
    fn post_of(&self, rank: usize, round: u32, len: usize) -> *mut u8 {
        debug_assert!(len <= self.populated);
        if len <= CELL_POST {
            self.cell(rank, round).post.get().cast()
        } else {
            self.posts[rank].wrapping_add(round as usize % 2 * POST_BYTES)
        }
    }

    #[inline(always)]
    fn text_of(&self, rank: usize, round: u32, len: usize) -> *mut u8 {
        let swaps = len > CELL_POST && is_swapped(round) && rank ^ 1 < self.posts.len();
        self.post_of(rank ^ usize::from(swaps), round, len)
    }

    #[inline(always)]
    fn letter_of(&self, from: usize, to: usize, round: u32, each: usize) -> *mut u8 {
        let (seat, slot) = if each >= LINE && is_swapped(round) { (to, from) } else { (from, to) };
        self.post_of(seat, round, letters_bytes(each, self.posts.len())).wrapping_add(letters_bytes(each, slot))
    }

    #[inline(always)]
    fn write(&mut self, start: *mut u8, room: usize, data: &Buffer) {
        assert!(data.len() <= room);
        // SAFETY: the place lies in a taken seat, and the rounds keep its writer and its readers apart.
        self.pen.write(data, 0, unsafe { slice::from_raw_parts_mut(start, data.len()) }, false);
    }

    /// Writes the next round's text. All ranks give the same `len`, even if they write less.
    #[inline(always)]
    pub fn draft(&mut self, len: usize, data: &Buffer) {
        self.write(self.text_of(self.me, self.round.wrapping_add(1), len), len, data);
    }

    /// Writes one of the next round's letters. All ranks give the same `each`, even if they write less.
    #[inline(always)]
    pub fn draft_letter(&mut self, to: usize, each: usize, data: &Buffer) {
        self.write(self.letter_of(self.me, to, self.round.wrapping_add(1), each), each, data);
    }

    /// Starts the next round. The last one must be complete.
    #[inline(always)]
    pub fn post(&mut self, topic: u32) {
        (self.round, self.arrived) = (self.round.wrapping_add(1), 0);
        self.mark = (topic << 2).wrapping_add(self.round);
        self.cell(self.me, self.round).mark.store(self.mark, Release);
        let host = &self.seat.host;
        for place in &self.places {
            if host.member(place.member as usize).mailbox.needs_waking(self.seat.barrier) {
                host.wake(place.member as usize);
            }
        }
    }

    /// Whether every rank has posted on this topic, by the time that `retries` looks have been in vain.
    #[inline(always)]
    pub fn completes_within(&mut self, mut retries: u32) -> bool {
        while self.arrived < self.places.len() {
            let theirs = &self.cell(self.arrived, self.round).mark;
            while self.arrived != self.me && theirs.load(Acquire) != self.mark {
                let Some(left) = retries.checked_sub(1) else { return false };
                retries = left;
                std::hint::spin_loop();
            }
            self.arrived += 1;
        }
        true
    }

    #[inline(always)]
    fn has_posted(&self, rank: usize) -> bool {
        (self.cell(rank, self.round).mark.load(Acquire) ^ self.round) & 3 == 0
    }

    /// Whether the round cannot complete, because the rank that holds it up has posted on another topic.
    #[inline(always)]
    pub fn is_disputed(&self) -> bool {
        let theirs = self.cell(self.arrived, self.round).mark.load(Relaxed);
        theirs != self.mark && (theirs ^ self.mark) & 3 == 0
    }

    /// The ranks that have not posted in this round, on any topic.
    pub fn late_ranks(&self) -> impl Iterator<Item = usize> {
        (self.arrived..self.places.len()).filter(|&rank| !self.has_posted(rank))
    }

    /// Whether every rank that has yet to post in this round is on a CPU.
    pub fn are_late_ranks_running(&self) -> bool {
        self.late_ranks().all(|rank| self.seat.host.is_running(self.places[rank].member as usize))
    }

    /// A rank's text in the complete round. It stays valid until this rank posts again.
    #[inline(always)]
    pub fn read(&self, rank: usize, len: usize) -> Buffer {
        // SAFETY: as for a draft.
        unsafe { Buffer::contiguous(self.text_of(rank, self.round, len), len) }
    }

    /// Like [`read`](Self::read), for a rank's letter to this one.
    #[inline(always)]
    pub fn read_letter(&self, from: usize, each: usize) -> Buffer {
        // SAFETY: as for a draft.
        unsafe { Buffer::contiguous(self.letter_of(from, self.me, self.round, each), each) }
    }
}
