//! Which CPUs each rank of a host may run on.

use std::str::FromStr;

use super::topology::{Cpu, Level};
use crate::error::{Class, Error, Result};

#[derive(Clone, Copy, Debug, Default)]
pub enum Binding {
    /// All CPUs are divided among the ranks, so threaded ranks have room and two jobs do not crowd onto one core.
    #[default]
    Share,
    /// Each rank gets the part in which its share begins.
    To(Level),
    None,
}

impl FromStr for Binding {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Ok(match name {
            "hwthread" => Self::To(Level::Thread),
            "core" => Self::To(Level::Core),
            "numa" => Self::To(Level::Node),
            "socket" | "package" => Self::To(Level::Socket),
            "none" => Self::None,
            _ => {
                let choices = "hwthread, core, numa, socket or none";
                return Err(Error::new(Class::Arg, format_args!("--bind-to needs {choices}, not {name:?}")));
            }
        })
    }
}

impl Binding {
    /// Each rank's CPUs, out of the sorted `cpus`.
    pub fn assign(self, cpus: &[Cpu], ranks: usize) -> Vec<&[Cpu]> {
        let shares = (ranks <= cpus.len()).then(|| divide(cpus, ranks, &[Level::Socket, Level::Node, Level::Core]));
        let assign_one = |rank: usize| {
            let share = shares.as_ref().map(|shares| shares[rank]);
            match self {
                Self::None => cpus,
                Self::Share => share.unwrap_or(cpus),
                Self::To(level) => {
                    let anchor = share.map_or(&cpus[rank * cpus.len() / ranks], |share| &share[0]);
                    level.parts(cpus).find(|part| part.contains(anchor)).unwrap_or(cpus)
                }
            }
        };
        (0..ranks).map(assign_one).collect()
    }
}

/// Gives each of at most `cpus.len()` ranks either whole parts of the first level, or a share of one part.
fn divide<'a>(cpus: &'a [Cpu], ranks: usize, levels: &[Level]) -> Vec<&'a [Cpu]> {
    let (level, finer) = levels.split_first().unwrap_or((&Level::Thread, &[]));
    let parts: Vec<_> = level.parts(cpus).collect();
    if ranks <= parts.len() {
        let start = |rank| parts[..rank * parts.len() / ranks].iter().map(|part| part.len()).sum::<usize>();
        return (0..ranks).map(|rank| &cpus[start(rank)..start(rank + 1)]).collect();
    }
    let cores: Vec<_> = parts.iter().map(|part| Level::Core.parts(part).count()).collect();
    let mut counts = vec![1; parts.len()];
    for _ in parts.len()..ranks {
        // The next rank goes where it leaves the most cores per rank.
        let open = (0..parts.len()).rev().filter(|&part| counts[part] < parts[part].len());
        let roomiest = open.max_by(|&a, &b| (cores[a] * (counts[b] + 1)).cmp(&(cores[b] * (counts[a] + 1))));
        counts[roomiest.expect("ranks do not outnumber CPUs")] += 1;
    }
    parts.into_iter().zip(counts).flat_map(|(part, count)| divide(part, count, finer)).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::topology::format_list;
    use super::*;

    /// Numbered as Linux does: the first thread of every core, then the second.
    fn machine(sockets: usize, nodes_each: usize, cores_each: usize, threads: usize) -> Vec<Cpu> {
        let cores = sockets * nodes_each * cores_each;
        let cpu = |core, id| Cpu { socket: core / cores_each / nodes_each, node: core / cores_each, core, id };
        (0..cores).flat_map(|core| (0..threads).map(move |thread| cpu(core, thread * cores + core))).collect()
    }

    fn masked_machine() -> impl Strategy<Value = Vec<Cpu>> {
        (1..4usize, 1..3usize, 1..5usize, 1..4usize).prop_flat_map(|(sockets, nodes, cores, threads)| {
            let cpus = machine(sockets, nodes, cores, threads);
            prop::sample::subsequence(cpus.clone(), 1..=cpus.len())
        })
    }

    #[test]
    fn two_sockets_of_four_cores() {
        let cpus = machine(2, 1, 4, 2);
        let lists = |binding: Binding, n| binding.assign(&cpus, n).into_iter().map(format_list).collect::<Vec<_>>();
        assert_eq!(lists(Binding::Share, 1), ["0-15"]);
        assert_eq!(lists(Binding::Share, 3), ["0-1,8-9", "2-3,10-11", "4-7,12-15"]);
        assert_eq!(lists(Binding::To(Level::Core), 2), ["0,8", "4,12"]);
        assert_eq!(lists(Binding::To(Level::Socket), 3), ["0-3,8-11", "0-3,8-11", "4-7,12-15"]);
    }

    proptest! {
        #![proptest_config(crate::bootstrap::seeded())]

        #[test]
        fn shares_partition_the_mask_along_its_parts(cpus in masked_machine(), ranks in 1..24usize) {
            let shares = Binding::Share.assign(&cpus, ranks);
            prop_assert_eq!(shares.len(), ranks);
            if ranks > cpus.len() {
                prop_assert!(shares.iter().all(|&share| share == cpus));
                return Ok(());
            }
            prop_assert_eq!(&shares.concat(), &cpus);
            let is_whole = |level: Level, part: &[Cpu]| level.parts(&cpus).any(|whole| whole == part);
            for share in shares {
                prop_assert!(!share.is_empty());
                for level in [Level::Socket, Level::Node, Level::Core] {
                    prop_assert!(level.parts(share).count() == 1 || level.parts(share).all(|p| is_whole(level, p)));
                }
                if ranks <= Level::Core.parts(&cpus).count() {
                    prop_assert!(Level::Core.parts(share).all(|core| is_whole(Level::Core, core)));
                }
            }
        }

        #[test]
        fn a_bound_rank_gets_one_whole_part(cpus in masked_machine(), ranks in 1..24usize) {
            for level in [Level::Socket, Level::Node, Level::Core, Level::Thread] {
                let mut assigned = Binding::To(level).assign(&cpus, ranks);
                prop_assert!(assigned.iter().all(|&mine| level.parts(&cpus).any(|part| part == mine)));
                assigned.dedup();
                if level != Level::Node {
                    prop_assert_eq!(assigned.len(), ranks.min(level.parts(&cpus).count()));
                }
            }
        }
    }
}
