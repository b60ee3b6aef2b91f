//! A queue whose entries leave at or near its front. Unlike a ring buffer, it is always one slice.

use super::super::envelope::Envelope;

pub type Entry = (Envelope, u32);

pub struct List {
    entries: Vec<Entry>,
    /// How many of them have left.
    gone: usize,
}

impl Default for List {
    fn default() -> Self {
        Self { entries: Vec::with_capacity(64), gone: 0 }
    }
}

impl List {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.entries.len() <= self.gone
    }

    #[inline(always)]
    pub fn front(&self) -> Option<Entry> {
        self.entries.get(self.gone).copied()
    }

    #[inline(always)]
    pub fn entries(&self) -> &[Entry] {
        &self.entries[self.gone..]
    }

    #[inline(always)]
    pub fn push(&mut self, entry: Entry) {
        if self.entries.len() == self.entries.capacity() {
            self.make_room();
        }
        self.entries.push(entry);
    }

    /// Half is then free, so that an entry moves a constant number of times on average.
    #[cold]
    fn make_room(&mut self) {
        self.entries.drain(..std::mem::take(&mut self.gone));
        self.entries.reserve(self.entries.len());
    }

    #[inline(always)]
    pub fn skip(&mut self, count: usize) {
        self.gone += count;
    }

    /// Takes time in proportion to the position.
    #[inline(always)]
    pub fn remove(&mut self, position: usize) {
        if position > 0 {
            self.entries.copy_within(self.gone..self.gone + position, self.gone + 1);
        }
        self.skip(1);
    }
}
