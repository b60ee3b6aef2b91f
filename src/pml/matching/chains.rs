//! First-in, first-out queues of small integers, one for each pattern, with constant-time removal.

use super::super::envelope::Envelope;

const NONE: u32 = u32::MAX;

/// A hash table whose buckets are circular lists in order of age. Queues that share a bucket are mingled in it, so an
/// entry comes and goes with nothing to allocate or free.
///
/// An entry stands in the queues of the first `WAYS` of its envelope's [patterns](Envelope::patterns), by a node for each.
#[derive(Default)]
pub struct Chains<const WAYS: usize> {
    /// Each bucket's oldest node. There are a power of two of them, and at least two for each entry.
    oldest: Vec<u32>,
    entries: Vec<Entry<WAYS>>,
    len: usize,
}

#[derive(Clone, Copy)]
struct Entry<const WAYS: usize> {
    envelope: Envelope,
    nodes: [Node; WAYS],
}

#[derive(Clone, Copy)]
struct Node {
    previous: u32,
    next: u32,
}

impl<const WAYS: usize> Chains<WAYS> {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn push(&mut self, envelope: Envelope, id: u32) {
        self.len += 1;
        if self.entries.len() <= id as usize || self.oldest.len() < 2 * self.len {
            self.make_room(id);
        }
        self.entries[id as usize].envelope = envelope;
        Self::nodes_of(id).for_each(|node| self.link(node));
    }

    /// The oldest entry in this pattern's queue.
    #[inline(always)]
    pub fn first(&self, pattern: Envelope) -> Option<u32> {
        let oldest = *self.oldest.get(self.bucket(pattern)).filter(|&&oldest| oldest != NONE)?;
        let mut node = oldest;
        while self.pattern(node) != pattern {
            node = self.after(node, oldest)?;
        }
        Some(node / WAYS as u32)
    }

    #[inline(always)]
    pub fn remove(&mut self, id: u32) {
        self.len -= 1;
        Self::nodes_of(id).for_each(|node| self.unlink(node));
    }

    #[cold]
    fn make_room(&mut self, id: u32) {
        let unused =
            Entry { envelope: Envelope::from_words([0; 2]), nodes: [Node { previous: NONE, next: NONE }; WAYS] };
        self.entries.resize(self.entries.len().max(id as usize + 1), unused);
        if self.oldest.len() >= 2 * self.len {
            return;
        }
        let buckets = std::mem::replace(&mut self.oldest, vec![NONE; (2 * self.len).next_power_of_two()]);
        for oldest in buckets.into_iter().filter(|&oldest| oldest != NONE) {
            let mut next = Some(oldest);
            while let Some(node) = next {
                next = self.after(node, oldest);
                self.link(node);
            }
        }
    }

    /// Makes `node` the youngest of its bucket.
    #[inline(always)]
    fn link(&mut self, node: u32) {
        let bucket = self.bucket(self.pattern(node));
        let (mut previous, mut next) = (node, self.oldest[bucket]);
        if next == NONE {
            (self.oldest[bucket], next) = (node, node);
        } else {
            previous = std::mem::replace(&mut self.node(next).previous, node);
            self.node(previous).next = node;
        }
        *self.node(node) = Node { previous, next };
    }

    #[inline(always)]
    fn unlink(&mut self, node: u32) {
        let (bucket, Node { previous, next }) = (self.bucket(self.pattern(node)), *self.node(node));
        if next == node {
            return self.oldest[bucket] = NONE;
        }
        self.node(previous).next = next;
        self.node(next).previous = previous;
        if self.oldest[bucket] == node {
            self.oldest[bucket] = next;
        }
    }

    /// Fibonacci hashing, which spreads consecutive tags evenly.
    #[inline(always)]
    fn bucket(&self, pattern: Envelope) -> usize {
        const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
        let [context, address] = pattern.to_words();
        let hash = context.wrapping_mul(GOLDEN).wrapping_add(address).wrapping_mul(GOLDEN);
        ((u128::from(hash) * self.oldest.len() as u128) >> 64) as usize
    }

    #[inline(always)]
    fn nodes_of(id: u32) -> std::ops::Range<u32> {
        id * WAYS as u32..(id + 1) * WAYS as u32
    }

    #[inline(always)]
    fn node(&mut self, node: u32) -> &mut Node {
        &mut self.entries[node as usize / WAYS].nodes[node as usize % WAYS]
    }

    #[inline(always)]
    fn pattern(&self, node: u32) -> Envelope {
        self.entries[node as usize / WAYS].envelope.patterns()[node as usize % WAYS]
    }

    /// The next younger node of the bucket that starts at `oldest`.
    #[inline(always)]
    fn after(&self, node: u32, oldest: u32) -> Option<u32> {
        Some(self.entries[node as usize / WAYS].nodes[node as usize % WAYS].next).filter(|&next| next != oldest)
    }
}
