//! First-in, first-out queues of small integers, one for each pattern, with constant-time removal.

use super::super::envelope::Envelope;
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;
use std::iter::successors;

/// Each queue is a circular list, known by its oldest node.
#[derive(Default)]
pub struct Chains {
    oldest: FxHashMap<Envelope, u32>,
    nodes: Vec<Node>,
    pushed: u64,
}

#[derive(Clone, Copy, Default)]
struct Node {
    previous: u32,
    next: u32,
    age: u64,
}

impl Chains {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.oldest.is_empty()
    }

    pub fn push(&mut self, key: Envelope, node: u32) {
        if self.nodes.len() <= node as usize {
            self.nodes.resize(node as usize + 1, Node::default());
        }
        let next = *self.oldest.entry(key).or_insert(node);
        let previous = if next == node { node } else { self.nodes[next as usize].previous };
        self.pushed += 1;
        self.nodes[node as usize] = Node { previous, next, age: self.pushed };
        self.nodes[previous as usize].next = node;
        self.nodes[next as usize].previous = node;
    }

    /// Walks every queue.
    pub fn count(&self) -> usize {
        let next = |node: u32, oldest| Some(self.nodes[node as usize].next).filter(|&next| next != oldest);
        self.oldest.values().map(|&oldest| successors(Some(oldest), |&node| next(node, oldest)).count()).sum()
    }

    pub fn first(&self, key: Envelope) -> Option<u32> {
        self.oldest.get(&key).copied()
    }

    /// Lower for a node that was pushed earlier.
    pub fn age(&self, node: u32) -> u64 {
        self.nodes[node as usize].age
    }

    /// Removes `node` from the queue, or its first node if none is given.
    #[inline]
    pub fn remove(&mut self, key: Envelope, node: Option<u32>) -> Option<u32> {
        let Entry::Occupied(mut oldest) = self.oldest.entry(key) else { return None };
        let node = node.unwrap_or(*oldest.get());
        let Node { previous, next, .. } = self.nodes[node as usize];
        if next == node {
            oldest.remove();
            return Some(node);
        }
        self.nodes[previous as usize].next = next;
        self.nodes[next as usize].previous = previous;
        if *oldest.get() == node {
            oldest.insert(next);
        }
        Some(node)
    }
}
