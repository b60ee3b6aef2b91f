//! The two match queues: receives that wait for a message, and messages that wait for a receive.
//!
//! Each is a plain list while matches are found near its front. A search that goes deeper moves the entries it
//! passes into a hash index. An entry moves once, so a match takes constant time on average at any depth. Indexed
//! entries are older than listed ones, which keeps the standard's order.

mod chains;
mod list;

use super::envelope::Envelope;
use chains::Chains;
use list::List;

/// How far a search goes in the list before it starts to index.
const SCAN: usize = 8;

/// The position of the first wanted entry. If that lies deep, the entries before it go to `index`.
#[inline(always)]
fn search(list: &mut List, wanted: impl Fn(Envelope) -> bool, mut index: impl FnMut(Envelope, u32)) -> Option<usize> {
    let position = list.entries().iter().position(|&(envelope, _)| wanted(envelope));
    let passed = position.unwrap_or(list.entries().len());
    if passed <= SCAN {
        return position;
    }
    list.entries()[..passed].iter().for_each(|&(envelope, id)| index(envelope, id));
    list.skip(passed);
    position.map(|_| 0)
}

#[derive(Default)]
pub struct Posted {
    list: List,
    index: Chains<1>,
    /// Whether a pattern with a wildcard has entered the index since it was last empty.
    wildcards: bool,
    /// For each indexed receive, how many had entered the index before it.
    ages: Vec<u64>,
    indexed: u64,
}

impl Posted {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.list.is_empty() && self.index.is_empty()
    }

    #[inline(always)]
    pub fn push(&mut self, pattern: Envelope, id: u32) {
        self.list.push((pattern, id));
    }

    /// Removes the oldest receive that accepts `message`.
    #[inline(always)]
    pub fn take(&mut self, message: Envelope) -> Option<u32> {
        if !self.index.is_empty() {
            return self.take_indexed(message);
        }
        let (pattern, id) = self.list.front()?;
        if !pattern.accepts(message) {
            self.wildcards = false;
            return self.take_listed(message);
        }
        self.list.skip(1);
        Some(id)
    }

    #[inline(never)]
    fn take_indexed(&mut self, message: Envelope) -> Option<u32> {
        let oldest = match message.context.is_collective() {
            true => self.index.first(message.with_any_signature()),
            false if self.wildcards => self.oldest_by_any_pattern(message),
            false => self.index.first(message),
        };
        oldest.inspect(|&id| self.index.remove(id)).or_else(|| self.take_listed(message))
    }

    #[inline(never)]
    fn oldest_by_any_pattern(&self, message: Envelope) -> Option<u32> {
        message.patterns().into_iter().filter_map(|key| self.index.first(key)).min_by_key(|&id| self.ages[id as usize])
    }

    #[inline(never)]
    fn take_listed(&mut self, message: Envelope) -> Option<u32> {
        let position = self.search(|pattern| pattern.accepts(message))?;
        let (_, id) = self.list.entries()[position];
        self.list.remove(position);
        Some(id)
    }

    fn search(&mut self, wanted: impl Fn(Envelope) -> bool) -> Option<usize> {
        search(&mut self.list, wanted, |pattern, id| {
            self.wildcards |= pattern.has_wildcard() && !pattern.context.is_collective();
            self.index.push(pattern, id);
            if self.ages.len() <= id as usize {
                self.ages.resize(id as usize + 1, 0);
            }
            (self.ages[id as usize], self.indexed) = (self.indexed, self.indexed + 1);
        })
    }

    /// Removes a receive that is in the queue.
    pub fn remove(&mut self, id: u32) {
        self.search(|_| false);
        match self.list.entries().iter().position(|entry| entry.1 == id) {
            Some(position) => self.list.remove(position),
            None => self.index.remove(id),
        }
    }
}

/// The index holds each message under all four patterns that accept it.
#[derive(Default)]
pub struct Unexpected {
    list: List,
    index: Chains<4>,
}

impl Unexpected {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.list.is_empty() && self.index.is_empty()
    }

    pub fn push(&mut self, message: Envelope, id: u32) {
        self.list.push((message, id));
    }

    /// The oldest message that `pattern` accepts.
    #[inline(always)]
    pub fn find(&mut self, pattern: Envelope) -> Option<u32> {
        match self.list.front() {
            None if self.index.is_empty() => None,
            Some((message, id)) if self.index.is_empty() && pattern.accepts(message) => Some(id),
            _ => self.find_deep(pattern),
        }
    }

    #[inline(never)]
    fn find_deep(&mut self, pattern: Envelope) -> Option<u32> {
        self.index.first(pattern).or_else(|| {
            let position = self.search(|message| pattern.accepts(message))?;
            Some(self.list.entries()[position].1)
        })
    }

    fn search(&mut self, wanted: impl Fn(Envelope) -> bool) -> Option<usize> {
        search(&mut self.list, wanted, |message, id| self.index.push(message, id))
    }

    /// Removes a message that [`find`](Self::find) has just returned.
    #[inline(always)]
    pub fn remove_found(&mut self, id: u32) {
        if self.list.front().is_some_and(|entry| entry.1 == id) { self.list.skip(1) } else { self.remove_deep(id) }
    }

    #[inline(never)]
    fn remove_deep(&mut self, id: u32) {
        match self.list.entries().iter().take(SCAN + 1).position(|entry| entry.1 == id) {
            Some(position) => self.list.remove(position),
            None => self.index.remove(id),
        }
    }

    /// Removes any message that is in the queue.
    pub fn remove(&mut self, id: u32) {
        self.search(|_| false);
        self.remove_found(id);
    }
}

impl super::Pml {
    pub fn posted_receives(&self) -> usize {
        self.state.posted.list.entries().len() + self.state.posted.index.len()
    }

    pub fn unexpected_messages(&self) -> usize {
        self.state.unexpected.list.entries().len() + self.state.unexpected.index.len()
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
                    posted.remove(receives.remove(random.usize(..receives.len())).1);
                    unexpected.remove(messages.remove(random.usize(..messages.len())).1);
                } else if random.u32(..10) < [1, 9, 5][id as usize / 60 % 3] {
                    let mut exact = || seed % 2 == 0 || random.u8(..4) != 0;
                    let pattern = Envelope::pattern(context, exact().then_some(source), exact().then_some(tag));
                    let wanted =
                        messages.iter().position(|entry| pattern.accepts(entry.0)).map(|at| messages.remove(at));
                    assert_eq!(unexpected.find(pattern), wanted.map(|entry| entry.1), "seed {seed}");
                    match wanted {
                        Some((_, id)) => unexpected.remove_found(id),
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
                assert_eq!(posted.list.entries().len() + posted.index.len(), receives.len());
                assert_eq!((posted.is_empty(), unexpected.is_empty()), (receives.is_empty(), messages.is_empty()));
            }
        }
    }
}
