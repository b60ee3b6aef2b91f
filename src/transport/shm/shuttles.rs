//! Payload buffers that pass back and forth between two ranks.
//!
//! A store into a ring must first take its line back from the reader's cache. A rank that writes where it has just
//! read finds the lines in its own. So whoever receives a shuttle keeps it, and uses it for a later payload. Nothing
//! is acknowledged: under one-way traffic all shuttles end up at the receiver, and the sender uses its ring.

/// The most that one end brings to a channel.
const MAX_EACH: usize = 32;
/// Keeps the starts of the shuttles in different cache sets.
const STAGGER: usize = 192;

/// The shuttles that each end brings to a channel.
#[derive(Clone, Copy)]
pub struct Fleet {
    pub count: usize,
    pub bytes_each: usize,
}

impl Fleet {
    pub const fn bytes(self) -> usize {
        self.count * (self.bytes_each + STAGGER)
    }
}

/// Its lowest bit is the end in whose memory it lies.
#[derive(Clone, Copy, Default)]
pub struct Shuttle(pub u8);

impl Shuttle {
    #[inline(always)]
    pub fn home(self) -> usize {
        usize::from(self.0 & 1)
    }
}

pub struct Shuttles {
    homes: [*mut u8; 2],
    fleet: Fleet,
    /// Those that this end may write, the latest last, each with how many of its bytes this end has read.
    held: [(Shuttle, u32); 2 * MAX_EACH],
    count: usize,
}

impl Shuttles {
    pub fn new(homes: [*mut u8; 2], fleet: Fleet) -> Self {
        assert!(fleet.count <= MAX_EACH);
        Self { homes, fleet, held: [Default::default(); 2 * MAX_EACH], count: 0 }
    }

    /// Puts the shuttles of end `side` into service, once they have memory.
    pub fn launch(&mut self, side: usize) {
        (0..self.fleet.count).rev().for_each(|index| self.keep(Shuttle((2 * index + side) as u8), 0));
    }

    #[inline(always)]
    pub fn start_of(&self, shuttle: Shuttle) -> *mut u8 {
        self.homes[shuttle.home()].wrapping_add(usize::from(shuttle.0 >> 1) * (self.fleet.bytes_each + STAGGER))
    }

    #[inline(always)]
    pub fn can_carry(&self, len: usize) -> bool {
        self.count > 0 && len <= self.fleet.bytes_each
    }

    /// A shuttle that [`can_carry`](Self::can_carry) `len` bytes, and whether most of those are in this end's cache.
    #[inline(always)]
    pub fn take(&mut self, len: usize) -> (Shuttle, bool) {
        self.count -= 1;
        let (shuttle, read) = self.held[self.count % self.held.len()];
        (shuttle, len / 2 <= read as usize)
    }

    #[inline(always)]
    pub fn keep(&mut self, shuttle: Shuttle, read: usize) {
        self.held[self.count % (2 * MAX_EACH)] = (shuttle, read as u32);
        self.count += 1;
    }
}
