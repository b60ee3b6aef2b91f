//! The CPUs that a process may use, and how they form cores, NUMA nodes and sockets.

use std::collections::BTreeMap;
use std::fs;

use nix::sched::sched_getaffinity;
use nix::unistd::Pid;
use serde::{Deserialize, Serialize};

use crate::error::{Attempt, Result};
use crate::ids::format_ranges;

/// One hardware thread and the parts that contain it. Sorting puts neighbours side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cpu {
    pub socket: usize,
    pub node: usize,
    pub core: usize,
    pub id: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    Socket,
    Node,
    #[default]
    Core,
    Thread,
}

impl Level {
    /// Names the part at this level that contains `cpu`.
    pub fn of(self, cpu: &Cpu) -> usize {
        match self {
            Level::Socket => cpu.socket,
            Level::Node => cpu.node,
            Level::Core => cpu.core,
            Level::Thread => cpu.id,
        }
    }

    /// Cuts sorted CPUs into this level's parts.
    pub fn parts(self, cpus: &[Cpu]) -> impl Iterator<Item = &[Cpu]> {
        cpus.chunk_by(move |a, b| self.of(a) == self.of(b))
    }
}

/// How many parts a host has at each level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shape(pub [u16; 4]);

impl Shape {
    pub const SMALLEST: Self = Self([1; 4]);

    pub fn of(cpus: &[Cpu]) -> Self {
        Self([Level::Socket, Level::Node, Level::Core, Level::Thread].map(|level| level.parts(cpus).count() as u16))
    }

    pub fn count(self, level: Level) -> usize {
        self.0[level as usize].max(1).into()
    }
}

/// The CPUs of the inherited affinity mask, sorted. Where sysfs is silent, each is a core of the one socket and node.
pub fn describe_cpus() -> Result<Vec<Cpu>> {
    let mask = sched_getaffinity(Pid::from_raw(0)).trying_to("read the CPU affinity mask")?;
    let ids: Vec<_> = super::cpus_in(mask).collect();
    let (sockets, cores) = (lowest_siblings(&ids, "core_siblings_list"), lowest_siblings(&ids, "thread_siblings_list"));
    let mut nodes = BTreeMap::new();
    for node in read_list("node/online") {
        nodes.extend(read_list(&format!("node/node{node}/cpulist")).into_iter().map(|id| (id, node)));
    }
    let describe = |id| {
        let find = |parts: &BTreeMap<usize, usize>, default| parts.get(&id).copied().unwrap_or(default);
        Cpu { socket: find(&sockets, 0), node: find(&nodes, 0), core: find(&cores, id), id }
    };
    let mut cpus: Vec<_> = ids.into_iter().map(describe).collect();
    cpus.sort();
    Ok(cpus)
}

/// Maps each CPU to the lowest one that shares a part with it, so that all processes number the parts alike.
/// Reads one file per part.
fn lowest_siblings(ids: &[usize], file: &str) -> BTreeMap<usize, usize> {
    let mut lowest = BTreeMap::new();
    for &id in ids {
        if !lowest.contains_key(&id) {
            let siblings = read_list(&format!("cpu/cpu{id}/topology/{file}"));
            lowest.extend(siblings.iter().map(|&sibling| (sibling, siblings[0])));
        }
    }
    lowest
}

fn read_list(file: &str) -> Vec<usize> {
    parse_list(&fs::read_to_string(format!("/sys/devices/system/{file}")).unwrap_or_default())
}

/// Reads the kernel's list notation, `0-3,8`.
fn parse_list(text: &str) -> Vec<usize> {
    let range = |item: &str| {
        let (first, last) = item.split_once('-').unwrap_or((item, item));
        Some(first.parse().ok()?..=last.parse().ok()?)
    };
    text.trim().split(',').filter_map(range).flatten().collect()
}

pub fn format_list(cpus: &[Cpu]) -> String {
    format_ranges(cpus.iter().map(|cpu| cpu.id))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_use_the_kernels_notation() {
        let ids = parse_list("0-2,5,8-9\n");
        assert_eq!(ids, [0, 1, 2, 5, 8, 9]);
        let cpus: Vec<_> = ids.into_iter().rev().map(|id| Cpu { socket: 0, node: 0, core: id, id }).collect();
        assert_eq!(format_list(&cpus), "0-2,5,8-9");
        assert!(parse_list("\n").is_empty());
    }
}
