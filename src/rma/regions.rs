//! The memory that is attached to a dynamic window at one rank.

use crate::datatype::Datatype;
use crate::error::{Class, Error, Result};
use std::collections::BTreeMap;
use std::ops::Range;

/// The end of each region, by its start. An empty region counts only for `detach`.
#[derive(Default)]
pub struct Regions {
    ends: BTreeMap<usize, usize>,
    empty: Vec<usize>,
}

impl Regions {
    pub fn attach(&mut self, start: usize, size: usize) -> Result<()> {
        let refuse = |why| Err(Error::new(Class::RmaAttach, format_args!("the {size} bytes at {start:#x} {why}")));
        match start.checked_add(size) {
            None => return refuse("pass the end of memory"),
            Some(_) if size == 0 => self.empty.push(start),
            Some(end) if self.ends.range(..end).next_back().is_some_and(|(_, &other)| other > start) => {
                return refuse("overlap memory that is already attached");
            }
            Some(end) => _ = self.ends.insert(start, end),
        }
        Ok(())
    }

    pub fn detach(&mut self, start: usize) -> Result<()> {
        let empty = self.empty.iter().position(|&other| other == start).map(|at| self.empty.swap_remove(at));
        let found = empty.or_else(|| self.ends.remove(&start));
        found.map(drop).ok_or_else(|| Error::new(Class::Base, format_args!("no memory is attached at {start:#x}")))
    }

    /// A range may run on from one region into the next.
    pub fn cover(&self, range: Range<usize>) -> bool {
        let mut reached = range.start;
        while reached < range.end {
            match self.ends.range(..=reached).next_back() {
                Some((_, &end)) if end > reached => reached = end,
                _ => return false,
            }
        }
        true
    }

    /// The gaps of a datatype need not be attached.
    pub fn cover_elements(&self, origin: isize, count: usize, datatype: &Datatype) -> bool {
        datatype
            .span(origin, count)
            .is_some_and(|span| self.cover(span) || datatype.all_runs(origin as usize, count, &|run| self.cover(run)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn regions_agree_with_a_map_of_bytes() {
        let mut random = fastrand::Rng::with_seed(1);
        let (mut regions, mut owners) = (Regions::default(), [None; 80]);
        for _ in 0..20_000 {
            let (start, size) = (random.usize(..64), random.usize(1..16));
            let bytes = &mut owners[start..start + size];
            assert_eq!(regions.cover(start..start + size), bytes.iter().all(Option::is_some));
            if random.bool() {
                let is_free = bytes.iter().all(Option::is_none);
                assert_eq!(regions.attach(start, size).is_ok(), is_free);
                bytes.iter_mut().filter(|_| is_free).for_each(|owner| *owner = Some(start));
            } else {
                assert_eq!(regions.detach(start).is_ok(), bytes[0] == Some(start));
                owners.iter_mut().filter(|owner| **owner == Some(start)).for_each(|owner| *owner = None);
            }
        }
    }
}
