//! Packets as a byte stream: each is a prefix, then its payload.
//!
//! The kernel copies with `rep movsb`, which on AMD is many times slower when the destination lies less than 32 bytes
//! above the source within a page. So buffers here start at a cache line, and a long payload starts a line after its
//! prefix does: well clear of the 16 bytes into a page at which `malloc` starts a large block.

use super::{Appetite, Header};
use crate::datatype::lines::LINE;
use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut};

/// Kind and length, then the header's words.
type Prefix = [u64; 3];
const PREFIX: usize = size_of::<Prefix>();
const LONG_PAYLOAD: usize = 4096;

fn payload_offset(len: usize) -> usize {
    if len < LONG_PAYLOAD { PREFIX } else { LINE }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Line([u8; LINE]);

/// A first-in, first-out buffer of frames, the last of which may be incomplete.
#[derive(Default)]
pub struct Frames {
    lines: Vec<Line>,
    start: usize,
    end: usize,
}

impl Frames {
    pub fn unread(&self) -> &[u8] {
        &cast_slice(&self.lines)[self.start..self.end]
    }

    pub fn is_empty(&self) -> bool {
        self.start == self.end
    }

    pub fn consume(&mut self, len: usize) {
        self.start += len;
        if self.is_empty() {
            (self.start, self.end) = (0, 0);
        }
    }

    /// Offers `write` at least `len` bytes at the end, and keeps as many as it says it wrote.
    #[inline(always)]
    pub fn append<E>(&mut self, len: usize, write: impl FnOnce(&mut [u8]) -> Result<usize, E>) -> Result<usize, E> {
        if self.end + len > self.lines.len() * LINE {
            self.make_room(len);
        }
        write(&mut cast_slice_mut(&mut self.lines)[self.end..]).inspect(|written| self.end += written)
    }

    #[cold]
    fn make_room(&mut self, len: usize) {
        cast_slice_mut::<_, u8>(&mut self.lines).copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        self.lines.resize(self.lines.len().max((2 * self.end + len).div_ceil(LINE)), Line::zeroed());
    }

    #[inline(always)]
    pub fn push(&mut self, header: Header, len: usize, fill: impl FnOnce(&mut [u8])) {
        self.push_prefix(header, len);
        self.extend_with(len, fill);
    }

    /// Starts a frame, whose payload must follow.
    #[inline(always)]
    pub fn push_prefix(&mut self, header: Header, len: usize) {
        let prefix: Prefix = [(len as u64) << 8 | u64::from(header.kind), header.words[0], header.words[1]];
        self.extend_with(payload_offset(len), |space| {
            let (words, padding) = space.split_at_mut(PREFIX);
            words.copy_from_slice(bytemuck::bytes_of(&prefix.map(u64::to_le)));
            padding.fill(0);
        });
    }

    pub fn extend(&mut self, bytes: &[u8]) {
        self.extend_with(bytes.len(), |space| space.copy_from_slice(bytes));
    }

    #[inline(always)]
    fn extend_with(&mut self, len: usize, fill: impl FnOnce(&mut [u8])) {
        let Ok(_) = self.append::<!>(len, |space| {
            fill(&mut space[..len]);
            Ok(len)
        });
    }

    /// The first frame's header and the length of its payload, which may not have come yet.
    #[inline(always)]
    pub fn next(&self) -> Option<(Header, usize)> {
        let [control, words @ ..] =
            bytemuck::pod_read_unaligned::<Prefix>(self.unread().get(..PREFIX)?).map(u64::from_le);
        let len = (control >> 8) as usize;
        (self.unread().len() >= payload_offset(len)).then_some((Header { kind: control as u8, words }, len))
    }

    /// Drops the first frame's prefix, and moves as much as has come into `payload`, which must have its length.
    /// Returns how much that is.
    pub fn pop_into(&mut self, payload: &mut [u8]) -> usize {
        let offset = payload_offset(payload.len());
        let len = payload.len().min(self.unread().len() - offset);
        payload[..len].copy_from_slice(&self.unread()[offset..][..len]);
        self.consume(offset + len);
        len
    }

    /// Takes the memory of an empty `spare`, unless this has some.
    pub fn borrow_memory(&mut self, spare: &mut Self) {
        if self.lines.is_empty() {
            std::mem::swap(self, spare);
        }
    }

    /// Gives up the memory, unless it is in use.
    pub fn return_memory(&mut self, spare: &mut Self) {
        if self.is_empty() && !self.lines.is_empty() {
            *spare = std::cmp::max_by_key(std::mem::take(spare), std::mem::take(self), |frames| frames.lines.len());
        }
    }

    /// Shows the first complete frame to `read`, and drops it.
    pub fn pop<R>(&mut self, read: impl FnOnce(Header, &[u8]) -> R) -> Option<R> {
        let (header, len) = self.next()?;
        let result = read(header, self.unread()[payload_offset(len)..].get(..len)?);
        self.consume(payload_offset(len) + len);
        Some(result)
    }

    /// Delivers frames while they are wanted. Returns the last answer, or `None` if there was no frame.
    pub fn drain(&mut self, mut deliver: impl FnMut(Header, &[u8]) -> Appetite) -> Option<Appetite> {
        let mut appetite = self.pop(&mut deliver)?;
        while appetite == Appetite::More
            && let Some(next) = self.pop(&mut deliver)
        {
            appetite = next;
        }
        Some(appetite)
    }
}
