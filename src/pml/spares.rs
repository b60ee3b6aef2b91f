//! Memory for early messages. `malloc` hands a freed burst back to the kernel, and faults it in again the next time.

use smallvec::SmallVec;
use std::collections::VecDeque;

pub type Payload = SmallVec<u8, 40>;

/// `malloc` caches smaller blocks itself.
const MIN_BYTES: usize = 1024;
const MAX_KEPT: usize = 8 << 20;

#[derive(Default)]
pub struct Spares {
    /// The smallest first.
    blocks: VecDeque<Payload>,
    kept: usize,
}

impl Spares {
    /// An empty payload with room for `len` bytes, and for no more than twice that.
    #[inline]
    pub fn take(&mut self, len: usize) -> Payload {
        (len > MIN_BYTES).then(|| self.find(len)).flatten().unwrap_or_else(|| Payload::with_capacity(len))
    }

    #[inline]
    pub fn give_back(&mut self, payload: Payload) {
        if payload.capacity() > MIN_BYTES {
            self.keep(payload);
        }
    }

    fn find(&mut self, len: usize) -> Option<Payload> {
        let fit = self.blocks.partition_point(|block| block.capacity() < len);
        self.kept -= self.blocks.get(fit).map(Payload::capacity).filter(|&room| room <= 2 * len)?;
        self.blocks.remove(fit)
    }

    fn keep(&mut self, mut payload: Payload) {
        payload.clear();
        self.kept += payload.capacity();
        // The largest go first, or a burst of them would keep all others out for ever.
        while self.kept > MAX_KEPT
            && let Some(largest) = self.blocks.pop_back()
        {
            self.kept -= largest.capacity();
        }
        // Ahead of its equals, so that the block which is still in the cache is used next.
        self.blocks.insert(self.blocks.partition_point(|block| block.capacity() < payload.capacity()), payload);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_fit_and_what_is_kept_is_bounded() {
        let (mut spares, mut lent, mut random) = (Spares::default(), Vec::new(), fastrand::Rng::with_seed(1));
        for _ in 0..200 {
            for _ in 0..random.usize(..400) {
                let len = 41 + (random.usize(..256 << 10) >> random.u32(..10));
                let mut payload = spares.take(len);
                assert!(payload.is_empty() && (len..=2 * len).contains(&payload.capacity()));
                payload.push(1);
                lent.push(payload);
            }
            lent.drain(random.usize(..=lent.len())..).for_each(|payload| spares.give_back(payload));
            assert!(
                spares.kept <= MAX_KEPT && spares.kept == spares.blocks.iter().map(Payload::capacity).sum::<usize>()
            );
        }
    }
}
