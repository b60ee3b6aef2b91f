//! The two match queues: receives that wait for a message, and messages that wait for a receive.
//!
//! Each is a plain list while matches are found near its front. A search that goes deeper moves the entries it
//! passes into a hash index. An entry moves once, so a match takes constant time on average at any depth. Indexed
//! entries are older than listed ones, which keeps the standard's order.

mod chains;

use super::envelope::Envelope;
use chains::Chains;
use std::collections::VecDeque;

/// How far a search goes in the list before it starts to index.
const SCAN: usize = 8;

type List = VecDeque<(Envelope, u32)>;

/// The position of the first wanted entry. If that lies deep, the entries before it go to `index`.
fn search(list: &mut List, wanted: impl Fn(Envelope) -> bool, mut index: impl FnMut(Envelope, u32)) -> Option<usize> {
    let position = list.iter().position(|&(envelope, _)| wanted(envelope));
    let passed = position.unwrap_or(list.len());
    if passed <= SCAN {
        return position;
    }
    list.drain(..passed).for_each(|(envelope, id)| index(envelope, id));
    position.map(|_| 0)
}

pub struct Posted {
    list: List,
    index: Chains,
    /// Whether a pattern with a wildcard has entered the index since it was last empty.
    wildcards: bool,
}

impl Default for Posted {
    fn default() -> Self {
        Self { list: List::with_capacity(SCAN), index: Chains::default(), wildcards: false }
    }
}

impl Posted {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.list.is_empty() && self.index.is_empty()
    }

    #[inline(always)]
    pub fn push(&mut self, pattern: Envelope, id: u32) {
        self.list.push_back((pattern, id));
    }

    /// Removes the oldest receive that accepts `message`.
    #[inline(always)]
    pub fn take(&mut self, message: Envelope) -> Option<u32> {
        if self.index.is_empty() && self.list.front()?.0.accepts(message) {
            return self.list.pop_front().map(|(_, id)| id);
        }
        self.take_deep(message)
    }

    #[inline(never)]
    fn take_deep(&mut self, message: Envelope) -> Option<u32> {
        self.wildcards &= !self.index.is_empty();
        let indexed = if message.context.is_collective() {
            self.index.remove(message.with_any_signature(), None)
        } else if self.wildcards {
            let firsts = message.patterns().into_iter().filter_map(|key| Some((key, self.index.first(key)?)));
            firsts.min_by_key(|&(_, id)| self.index.age(id)).and_then(|(key, _)| self.index.remove(key, None))
        } else {
            self.index.remove(message, None)
        };
        indexed.or_else(|| {
            let position = self.search(|pattern| pattern.accepts(message))?;
            self.list.remove(position).map(|(_, id)| id)
        })
    }

    fn search(&mut self, wanted: impl Fn(Envelope) -> bool) -> Option<usize> {
        search(&mut self.list, wanted, |pattern, id| {
            self.wildcards |= pattern.has_wildcard() && !pattern.context.is_collective();
            self.index.push(pattern, id);
        })
    }

    /// Removes a receive that is in the queue.
    pub fn remove(&mut self, pattern: Envelope, id: u32) {
        self.search(|_| false);
        match self.list.iter().position(|entry| entry.1 == id) {
            Some(position) => drop(self.list.remove(position)),
            None => drop(self.index.remove(pattern, Some(id))),
        }
    }
}

/// The index holds each message under all four patterns that accept it.
#[derive(Default)]
pub struct Unexpected {
    list: List,
    index: Chains,
}

impl Unexpected {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.list.is_empty() && self.index.is_empty()
    }

    pub fn push(&mut self, message: Envelope, id: u32) {
        self.list.push_back((message, id));
    }

    /// The oldest message that `pattern` accepts.
    pub fn find(&mut self, pattern: Envelope) -> Option<u32> {
        self.index.first(pattern).map(|node| node / 4).or_else(|| {
            let position = self.search(|message| pattern.accepts(message))?;
            Some(self.list[position].1)
        })
    }

    fn search(&mut self, wanted: impl Fn(Envelope) -> bool) -> Option<usize> {
        search(&mut self.list, wanted, |message, id| {
            message.patterns().into_iter().zip(4 * id..).for_each(|(key, node)| self.index.push(key, node));
        })
    }

    /// Removes a message that [`find`](Self::find) has just returned.
    pub fn remove_found(&mut self, message: Envelope, id: u32) {
        match self.list.iter().take(SCAN + 1).position(|entry| entry.1 == id) {
            Some(position) => drop(self.list.remove(position)),
            None => {
                for (key, node) in message.patterns().into_iter().zip(4 * id..) {
                    self.index.remove(key, Some(node));
                }
            }
        }
    }

    /// Removes any message that is in the queue.
    pub fn remove(&mut self, message: Envelope, id: u32) {
        self.search(|_| false);
        self.remove_found(message, id);
    }
}

impl super::Pml {
    pub fn posted_receives(&self) -> usize {
        self.state.posted.list.len() + self.state.posted.index.count()
    }

    pub fn unexpected_messages(&self) -> usize {
        self.state.unexpected.list.len() + self.state.unexpected.index.count() / 4
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::Rank;
    use crate::pml::Context;

    /// Both queues against plain lists, with phases in which they grow deep.
    #[test]
    fn match_like_a_linear_search() {
        for seed in 0..200 {
            let mut random = fastrand::Rng::with_seed(seed);
            let (mut posted, mut unexpected) = (Posted::default(), Unexpected::default());
            let (mut receives, mut messages) = (Vec::<(Envelope, u32)>::new(), Vec::<(Envelope, u32)>::new());
            for id in 0..600 {
                let context = [Context::WORLD, Context::SELF][random.usize(..2)];
                let (source, tag) = (Rank(random.u32(..3)), random.i32(0..6));
                if random.u8(..10) == 0 && !receives.is_empty() && !messages.is_empty() {
                    let (pattern, id) = receives.remove(random.usize(..receives.len()));
                    posted.remove(pattern, id);
                    let (message, id) = messages.remove(random.usize(..messages.len()));
                    unexpected.remove(message, id);
                } else if random.u32(..10) < [1, 9, 5][id as usize / 60 % 3] {
                    let mut exact = || seed % 2 == 0 || random.u8(..4) != 0;
                    let pattern = Envelope::pattern(context, exact().then_some(source), exact().then_some(tag));
                    let wanted =
                        messages.iter().position(|entry| pattern.accepts(entry.0)).map(|at| messages.remove(at));
                    assert_eq!(unexpected.find(pattern), wanted.map(|entry| entry.1), "seed {seed}");
                    match wanted {
                        Some((message, id)) => unexpected.remove_found(message, id),
                        None => _ = (posted.push(pattern, id), receives.push((pattern, id))),
                    }
                } else {
                    let message = Envelope::new(context, source, tag);
                    let wanted =
                        receives.iter().position(|entry| entry.0.accepts(message)).map(|at| receives.remove(at).1);
                    assert_eq!(posted.take(message), wanted, "seed {seed}");
                    if wanted.is_none() {
                        unexpected.push(message, id);
                        messages.push((message, id));
                    }
                }
                assert_eq!((posted.is_empty(), unexpected.is_empty()), (receives.is_empty(), messages.is_empty()));
            }
        }
    }
}
