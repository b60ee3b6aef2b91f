//! Packets as a byte stream: each is a fixed prefix, then its payload.

use super::packet::{Appetite, Header};

/// Kind and length, then the header's words.
type Prefix = [u64; 3];
const PREFIX: usize = size_of::<Prefix>();

/// A first-in, first-out buffer of frames, the last of which may be incomplete.
#[derive(Default)]
pub struct Frames {
    bytes: Vec<u8>,
    start: usize,
    end: usize,
}

impl Frames {
    pub fn unread(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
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
    pub fn append<E>(&mut self, len: usize, write: impl FnOnce(&mut [u8]) -> Result<usize, E>) -> Result<usize, E> {
        if self.end + len > self.bytes.len() {
            self.bytes.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
            self.bytes.resize(self.bytes.len().max(2 * self.end + len), 0);
        }
        write(&mut self.bytes[self.end..]).inspect(|written| self.end += written)
    }

    pub fn push(&mut self, header: Header, len: usize, fill: impl FnOnce(&mut [u8])) {
        let prefix: Prefix = [(len as u64) << 8 | u64::from(header.kind), header.words[0], header.words[1]];
        let Ok(_) = self.append::<std::convert::Infallible>(PREFIX + len, |space| {
            space[..PREFIX].copy_from_slice(bytemuck::bytes_of(&prefix.map(u64::to_le)));
            fill(&mut space[PREFIX..][..len]);
            Ok(PREFIX + len)
        });
    }

    /// Shows the first complete frame to `read`, and drops it.
    pub fn pop<R>(&mut self, read: impl FnOnce(Header, &[u8]) -> R) -> Option<R> {
        let (prefix, rest) = self.unread().split_at_checked(PREFIX)?;
        let [control, words @ ..] = bytemuck::pod_read_unaligned::<Prefix>(prefix).map(u64::from_le);
        let len = (control >> 8) as usize;
        let result = read(Header { kind: control as u8, words }, rest.get(..len)?);
        self.consume(PREFIX + len);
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
