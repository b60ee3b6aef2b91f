//! Which host runs each rank. It does no I/O beyond reading the lists.
//!
//! A list of hosts is a row of slots. Ranks fill the slots in order, and start over when the row ends.

mod list;
mod slurm;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use self::list::Entry;
pub use self::list::{HostList, read_text};
use super::options::Options;
use crate::error::{Class, Error, Result};
use crate::system::topology::{Level, Shape};

/// Linux has no more process ids than this.
pub const MAX_RANKS: usize = 1 << 22;

#[derive(Clone, Copy, Default)]
pub struct Policy {
    /// So many ranks on each host, or on each such part of a host, whatever its slots.
    pub per_part: Option<(usize, Option<Level>)>,
    /// Ranks go to the hosts in turn, rather than filling one first.
    pub by_host: bool,
    pub within_slots: bool,
    pub not_here: bool,
    /// What a slot is, on a host whose slots are not given.
    pub unit: Level,
}

/// Where one rank runs, and what.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub rank: usize,
    pub host: usize,
    pub program: usize,
}

pub struct Site {
    pub name: String,
    /// Whether it is the launcher's own host.
    pub is_here: bool,
    pub is_allocated: bool,
    max_slots: Option<usize>,
}

/// A host, and its slots unless they follow from its CPUs.
type Row = Vec<(usize, Option<usize>)>;

pub struct Placement<'a> {
    options: &'a Options,
    pub sites: Vec<Site>,
    rows: Vec<Row>,
    /// Each program's row.
    row_of: Vec<usize>,
}

impl<'a> Placement<'a> {
    pub fn new(options: &'a Options) -> Result<Self> {
        let (allocation, node) = (slurm::allocation()?, std::env::var("SLURMD_NODENAME").ok());
        let this_host = node.unwrap_or_else(|| nix::unistd::gethostname().unwrap_or_default().to_string_lossy().into());
        Ok(Self::among(options, allocation, &this_host))
    }

    fn among(options: &'a Options, allocation: Option<HostList>, this_host: &str) -> Self {
        let this_host = this_host.to_ascii_lowercase();
        let here = ["localhost", "127.0.0.1", "::1", &this_host, this_host.split('.').next().unwrap_or_default()];
        let key = |name: &str| Some(name.to_ascii_lowercase()).filter(|name| !here.contains(&name.as_str()));
        let totals = |list: Option<&HostList>| {
            let mut totals = IndexMap::<_, (usize, usize)>::new();
            for entry in list.iter().flat_map(|list| &list.0) {
                let (slots, mentions) = totals.entry(key(&entry.name)).or_default();
                (*slots, *mentions) = (*slots + entry.slots.unwrap_or(0), *mentions + 1);
            }
            totals
        };
        let known = totals(options.hosts.as_ref().or(allocation.as_ref()));
        let allocated = totals(allocation.as_ref());
        // Without -n, a host that is named once and bare gets all its cores. With -n, it gets a rank in each round.
        let fills = options.programs.len() == 1 && options.programs[0].ranks.is_none();

        let mut sites = IndexMap::new();
        let mut row = |list: &HostList, is_choice: bool| -> Row {
            let mentions = totals(Some(list));
            let entries = list.0.iter().map(|entry| (key(&entry.name), entry));
            let entries = entries.filter(|(key, _)| key.is_some() || !options.policy.not_here);
            let slots = |(key, entry): (Option<String>, &Entry)| {
                let slots = match (entry.slots, known.get(&key)) {
                    (Some(slots), _) => Some(slots),
                    (None, _) if mentions[&key].1 > 1 => Some(1),
                    (None, Some(&(slots @ 1.., _))) if is_choice => Some(slots),
                    (None, _) => (is_choice || !fills).then_some(1),
                };
                let (is_here, is_allocated) = (key.is_none(), allocated.contains_key(&key));
                let site = sites.entry(key);
                let index = site.index();
                let site = site.or_insert(Site { name: entry.name.clone(), is_here, is_allocated, max_slots: None });
                site.max_slots = entry.max_slots.map(|most| most + site.max_slots.unwrap_or(0)).or(site.max_slots);
                (index, slots)
            };
            entries.map(slots).collect()
        };

        let alone = HostList(vec![Entry::new(&this_host, None)]);
        let common = options.hosts.as_ref().or(allocation.as_ref());
        let mut rows = vec![row(common.unwrap_or(&alone), false)];
        if common.is_none() {
            rows[0].iter_mut().for_each(|(_, slots)| *slots = None);
        }
        let mut row_of = Vec::new();
        for program in &options.programs {
            row_of.push(match &program.hosts {
                Some(list) => {
                    rows.push(row(list, true));
                    rows.len() - 1
                }
                // A lone `--host` before the first program is meant for the whole job.
                None if options.hosts.is_none() => row_of.first().copied().unwrap_or(0),
                None => 0,
            });
        }
        Self { options, sites: sites.into_values().collect(), rows, row_of }
    }

    /// The other hosts that may get ranks, in order.
    pub fn remote_hosts(&self) -> Result<Vec<usize>> {
        let is_remote = |&host: &usize| !self.sites[host].is_here;
        let slots = self.row_of.iter().flat_map(|&row| &self.rows[row]).filter(|(host, _)| is_remote(host));
        let mut hosts: Vec<_> = slots.clone().map(|&(host, _)| host).collect();
        let follow_cpus = match self.options.policy.per_part {
            Some((_, part)) => part.is_some(),
            None => slots.clone().any(|(_, slots)| slots.is_none()),
        };
        if !hosts.is_empty() && !follow_cpus {
            hosts = self.seats(|_| Shape::SMALLEST)?.iter().map(|seat| seat.host).filter(is_remote).collect();
        }
        hosts.sort();
        hosts.dedup();
        Ok(hosts)
    }

    pub fn seats(&self, shape_of: impl Fn(usize) -> Shape) -> Result<Vec<Seat>> {
        let mut rounds: Vec<_> = self.rows.iter().map(|row| Rounds::new(self.sized(row, &shape_of))).collect();
        let mut room: Vec<_> = self.sites.iter().map(|site| site.max_slots.unwrap_or(usize::MAX)).collect();
        let mut seats = Vec::new();
        for (program, &row) in self.row_of.iter().enumerate() {
            let (rounds, given) = (&mut rounds[row], &self.options.programs[program]);
            let slots: usize = rounds.row.iter().map(|&(_, slots)| slots).sum();
            let takes_all = self.row_of.len() == 1 || given.hosts.is_some();
            let ranks = given.ranks.unwrap_or(if takes_all { slots.max(1) } else { 1 });
            if seats.len() + ranks > MAX_RANKS {
                return Err(Error::new(Class::Arg, format_args!("a job can have at most {MAX_RANKS} ranks")));
            }
            for rank in seats.len()..seats.len() + ranks {
                let Some(host) = rounds.next(self.options.policy, &mut room) else {
                    let fix = "ask for fewer ranks, add hosts, or lift max_slots or --nooversubscribe";
                    return Err(Error::new(Class::Arg, format_args!("no host has a slot for rank {rank}; {fix}")));
                };
                seats.push(Seat { rank, host, program });
            }
        }
        Ok(seats)
    }

    fn sized(&self, row: &Row, shape_of: impl Fn(usize) -> Shape) -> Vec<(usize, usize)> {
        let Policy { per_part, by_host, unit, .. } = self.options.policy;
        let fitting = |host| (shape_of(host).count(unit) / self.options.binding.width.unwrap_or(1)).max(1);
        let row = row.iter().map(|&(host, slots)| (host, slots.unwrap_or_else(|| fitting(host))));
        let row = row.filter(|&(_, slots)| slots > 0);
        if per_part.is_none() && !by_host {
            return row.collect();
        }
        let mut merged = IndexMap::new();
        row.for_each(|(host, slots)| *merged.entry(host).or_default() += slots);
        let each = |host, (ranks, part): (usize, Option<Level>)| ranks * part.map_or(1, |p| shape_of(host).count(p));
        merged.into_iter().map(|(host, slots)| (host, per_part.map_or(slots, |share| each(host, share)))).collect()
    }
}

/// Walks a row of slots again and again.
struct Rounds {
    row: Vec<(usize, usize)>,
    /// What is left of the current round.
    free: VecDeque<(usize, usize)>,
    begun: bool,
}

impl Rounds {
    fn new(row: Vec<(usize, usize)>) -> Self {
        Self { row, free: VecDeque::new(), begun: false }
    }

    fn next(&mut self, policy: Policy, room: &mut [usize]) -> Option<usize> {
        loop {
            if self.free.is_empty() && !(std::mem::replace(&mut self.begun, true) && policy.within_slots) {
                self.row.retain(|&(host, _)| room[host] > 0);
                self.free.extend(&self.row);
            }
            let (host, slots) = self.free.pop_front()?;
            let Some(left) = room[host].checked_sub(1) else { continue };
            room[host] = left;
            match slots - 1 {
                0 => {}
                slots if policy.by_host => self.free.push_back((host, slots)),
                slots => self.free.push_front((host, slots)),
            }
            return Some(host);
        }
    }
}
