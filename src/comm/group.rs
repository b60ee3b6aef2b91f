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

impl Group {
    /// `len` processes in a row.
    pub fn consecutive(first: Process, len: usize) -> Self {
        Self { len: len as u32, first: first.0, stride: 1, irregular: None }
    }

    /// The processes must be distinct.
    pub fn new(processes: Vec<Process>) -> Self {
        let step = |pair: &[Process]| pair[1].0.wrapping_sub(pair[0].0) as i32;
        let stride = processes.get(..2).map_or(1, step);
        let even = processes.windows(2).all(|pair| step(pair) == stride);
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
}
