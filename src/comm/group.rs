//! An ordered set of processes.

use crate::ids::{Process, Rank};
use rustc_hash::FxHashMap;
use std::cell::OnceCell;
use std::rc::Rc;

/// Cheap to clone. Evenly spaced members, the usual case, take no memory.
#[derive(Clone, Debug)]
pub struct Group {
    len: u32,
    first: u32,
    stride: i32,
    irregular: Option<Rc<Listed>>,
}

#[derive(Debug)]
struct Listed {
    processes: Vec<Process>,
    ranks: OnceCell<FxHashMap<Process, Rank>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    Identical,
    /// The same members in another order.
    Reordered,
    Different,
}

impl Group {
    /// `len` processes in a row.
    pub fn consecutive(first: Process, len: usize) -> Self {
        Self { len: len as u32, first: first.0, stride: 1, irregular: None }
    }

    /// The processes must be distinct.
    pub fn new(processes: Vec<Process>) -> Self {
        let mut steps = processes.array_windows().map(|[from, to]| to.0.wrapping_sub(from.0) as i32);
        let stride = steps.next().unwrap_or(1);
        let even = steps.all(|step| step == stride);
        Self {
            len: processes.len() as u32,
            first: processes.first().map_or(0, |process| process.0),
            stride,
            irregular: (!even).then(|| Rc::new(Listed { processes, ranks: OnceCell::new() })),
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len as usize
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline]
    pub fn process(&self, rank: Rank) -> Process {
        debug_assert!(rank.0 < self.len);
        match &self.irregular {
            None => Process(self.first.wrapping_add(rank.0.wrapping_mul(self.stride as u32))),
            Some(listed) => listed.processes[rank.index()],
        }
    }

    pub fn rank_of(&self, process: Process) -> Option<Rank> {
        let Some(listed) = &self.irregular else {
            let distance = process.0.wrapping_sub(self.first) as i32;
            let rank = (distance / self.stride) as u32;
            return (distance % self.stride == 0 && rank < self.len).then_some(Rank(rank));
        };
        listed.ranks.get_or_init(|| self.processes().zip((0..).map(Rank)).collect()).get(&process).copied()
    }

    pub fn processes(&self) -> impl ExactSizeIterator<Item = Process> + Clone {
        (0..self.len).map(|rank| self.process(Rank(rank)))
    }

    /// Where this group has each of `members`, if it has them all.
    pub fn ranks_of(&self, members: &Self) -> Option<Vec<Rank>> {
        members.processes().map(|process| self.rank_of(process)).collect()
    }

    pub fn contains(&self, process: Process) -> bool {
        self.rank_of(process).is_some()
    }

    pub fn is_subset_of(&self, other: &Self) -> bool {
        self.processes().all(|process| other.contains(process))
    }

    pub fn compare(&self, other: &Self) -> Likeness {
        if self.processes().eq(other.processes()) {
            Likeness::Identical
        } else if self.len == other.len && self.is_subset_of(other) {
            Likeness::Reordered
        } else {
            Likeness::Different
        }
    }

    /// This group's members, then those that only `other` has.
    pub fn union(&self, other: &Self) -> Self {
        Self::new(self.processes().chain(other.processes().filter(|&process| !self.contains(process))).collect())
    }

    pub fn intersection(&self, other: &Self) -> Self {
        Self::new(self.processes().filter(|&process| other.contains(process)).collect())
    }

    pub fn difference(&self, other: &Self) -> Self {
        Self::new(self.processes().filter(|&process| !other.contains(process)).collect())
    }

    /// The ranks must be distinct.
    pub fn including(&self, ranks: &[Rank]) -> Self {
        Self::new(ranks.iter().map(|&rank| self.process(rank)).collect())
    }

    /// The ranks must be distinct.
    pub fn excluding(&self, ranks: &[Rank]) -> Self {
        self.difference(&self.including(ranks))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    /// Short lists are often evenly spaced, so both representations are met.
    fn members() -> impl Strategy<Value = Vec<Process>> {
        proptest::sample::subsequence((0..7).map(Process).collect::<Vec<_>>(), 0..=7).prop_shuffle()
    }

    fn listed(group: Group) -> Vec<Process> {
        group.processes().collect()
    }

    proptest! {
        #![proptest_config(crate::simulation::seeded(2000))]

        #[test]
        fn set_operations_agree_with_lists(a in members(), b in members()) {
            let (first, second) = (Group::new(a.clone()), Group::new(b.clone()));
            let (common, only_a): (Vec<_>, Vec<_>) = a.iter().partition(|process| b.contains(process));
            let only_b: Vec<_> = b.iter().copied().filter(|process| !a.contains(process)).collect();
            let likeness = match (a == b, only_a.len() + only_b.len()) {
                (true, _) => Likeness::Identical,
                (_, 0) => Likeness::Reordered,
                _ => Likeness::Different,
            };
            prop_assert_eq!(first.compare(&second), likeness);
            prop_assert_eq!(listed(first.union(&second)), [a.clone(), only_b].concat());
            prop_assert_eq!(listed(first.intersection(&second)), common);
            prop_assert_eq!(listed(first.difference(&second)), only_a);
            for process in (0..8).map(Process) {
                prop_assert_eq!(first.rank_of(process).map(Rank::index), a.iter().position(|&it| it == process));
            }
        }
    }
}
