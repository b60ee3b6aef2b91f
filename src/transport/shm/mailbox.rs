//! How a rank learns of packets without polling every peer, and how it is woken.
//!
//! A rank polls a few *watched* channels. Any other writer *knocks*: it sets its bit in the reader's mailbox.
//! To sleep, a rank stops watching and says so, pays for a heavy barrier, and looks once more. A writer publishes,
//! passes a light barrier, and reads the flags. So either the reader sees the packet or the writer sees the sleeper.

use crate::sync::Barrier;
use crate::sync::atomic::{AtomicBool, AtomicU64, Ordering::*, fence};

/// Set by a channel's reader while it polls that channel.
#[repr(align(128))]
#[derive(Default)]
pub struct Watched(AtomicBool);

#[repr(align(128))]
#[derive(Default)]
struct Asleep(AtomicBool);

/// Has room for `64 * WORDS` writers. All zeroes is an empty mailbox.
#[repr(C)]
pub struct Mailbox<const WORDS: usize> {
    asleep: Asleep,
    knocks: [AtomicU64; WORDS],
}

impl<const WORDS: usize> Default for Mailbox<WORDS> {
    fn default() -> Self {
        Self { asleep: Asleep::default(), knocks: std::array::from_fn(|_| AtomicU64::new(0)) }
    }
}

impl Watched {
    pub fn start(&self) {
        self.0.store(true, Relaxed);
    }

    #[inline(always)]
    pub fn is_set(&self) -> bool {
        self.0.load(Relaxed)
    }

    /// Whether the reader is sure to see what the caller has just published.
    #[inline(always)]
    pub fn will_notice(&self, barrier: Barrier) -> bool {
        barrier.light();
        self.0.load(Relaxed)
    }
}

impl<const WORDS: usize> Mailbox<WORDS> {
    /// Returns whether the caller must wake the owner.
    pub fn knock(&self, writer: usize) -> bool {
        self.remind(writer);
        fence(SeqCst);
        self.take_sleeper()
    }

    /// The owner's note to itself that a channel needs another look.
    pub fn remind(&self, writer: usize) {
        self.knocks[writer / 64].fetch_or(1 << (writer % 64), Release);
    }

    /// Whether the caller must wake the owner to see something other than a packet, such as room in a ring.
    #[inline(always)]
    pub fn needs_waking(&self, barrier: Barrier) -> bool {
        barrier.light();
        self.take_sleeper()
    }

    #[inline(always)]
    fn take_sleeper(&self) -> bool {
        self.is_asleep() && self.asleep.0.swap(false, Relaxed)
    }

    #[inline(always)]
    pub fn is_asleep(&self) -> bool {
        self.asleep.0.load(Relaxed)
    }

    #[inline(always)]
    pub fn has_knocks(&self, writers: usize) -> bool {
        let is_set = |word: &AtomicU64| word.load(Relaxed) != 0;
        is_set(&self.knocks[0]) || writers > 64 && self.knocks[1..writers.div_ceil(64)].iter().any(is_set)
    }

    pub fn take_knocks(&self, writers: usize, mut visit: impl FnMut(usize)) {
        for (index, word) in self.knocks.iter().enumerate().take(writers.div_ceil(64)) {
            let mut bits = if word.load(Relaxed) == 0 { 0 } else { word.swap(0, Acquire) };
            while bits != 0 {
                visit(index * 64 + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }

    /// Stops watching. The owner finds each of these channels among the knocks once more.
    pub fn look_away<'a>(&self, watched: impl Iterator<Item = (usize, &'a Watched)>, barrier: Barrier) {
        for (writer, flag) in watched {
            flag.0.store(false, Relaxed);
            self.remind(writer);
        }
        barrier.heavy();
    }

    /// Must be followed by [`look_away`](Self::look_away) and one more look at everything awaited.
    pub fn announce_sleep(&self) {
        self.asleep.0.store(true, Relaxed);
    }
}
