//! Which CPUs each rank of a host may run on.

use serde::{Deserialize, Serialize};

use crate::system::topology::{Cpu, Level};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Binding {
    pub extent: Extent,
    /// Each rank gets so many units, instead of its extent.
    pub width: Option<usize>,
    pub unit: Level,
    /// Ranks go to these parts in turn, rather than neighbours sharing one.
    pub cycle: Option<Level>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub enum Extent {
    /// All CPUs are divided among the ranks, so threaded ranks have room and two jobs do not crowd onto one core.
    #[default]
    Share,
    /// Each rank gets the part in which its share begins.
    Part(Level),
    All,
}

impl Binding {
    /// Each rank's CPUs, out of the sorted `cpus`.
    pub fn assign(self, cpus: &[Cpu], ranks: usize) -> Vec<&[Cpu]> {
        let levels = [Level::Socket, Level::Node, Level::Core];
        let shares = (1..=cpus.len()).contains(&ranks).then(|| divide(cpus, ranks, &levels));
        let share = |rank: usize| shares.as_ref().map_or(cpus, |shares| shares[rank]);
        let anchor = |rank: usize| if shares.is_some() { &share(rank)[0] } else { &cpus[rank * cpus.len() / ranks] };
        let mut assigned: Vec<_> = match (self.extent, self.width) {
            (Extent::All, _) => vec![cpus; ranks],
            (_, Some(width)) => {
                let within_shares = shares.iter().flatten().map(|share| self.groups(share, width).first().copied());
                // If some share is too small, ranks take one group after another, wherever its units lie.
                within_shares.collect::<Option<Vec<_>>>().filter(|groups| !groups.is_empty()).unwrap_or_else(|| {
                    let groups = self.groups(cpus, width);
                    (0..ranks).map(|rank| rank.checked_rem(groups.len()).map_or(cpus, |at| groups[at])).collect()
                })
            }
            (Extent::Share, None) => (0..ranks).map(share).collect(),
            (Extent::Part(level), None) => (0..ranks)
                .map(|rank| level.parts(cpus).find(|part| part.contains(anchor(rank))).unwrap_or(cpus))
                .collect(),
        };
        if let Some(level) = self.cycle {
            let runs = assigned.chunk_by(|a, b| level.of(&a[0]) == level.of(&b[0]));
            let mut turns: Vec<_> = runs.flat_map(|run| run.iter().copied().enumerate()).collect();
            turns.sort_by_key(|&(turn, _)| turn);
            assigned = turns.into_iter().map(|(_, cpus)| cpus).collect();
        }
        assigned
    }

    /// Cuts off as many runs of `width` units as fit.
    fn groups(self, mut cpus: &[Cpu], width: usize) -> Vec<&[Cpu]> {
        let lengths: Vec<_> = self.unit.parts(cpus).map(<[Cpu]>::len).collect();
        lengths.chunks_exact(width.max(1)).filter_map(|units| cpus.split_off(..units.iter().sum::<usize>())).collect()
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

    use super::*;
    use crate::system::topology::format_list;

    /// Numbered as Linux does: the first thread of every core, then the second.
    fn machine(sockets: usize, nodes_each: usize, cores_each: usize, threads: usize) -> Vec<Cpu> {
        let cores = sockets * nodes_each * cores_each;
        let cpu = |core, id| Cpu { socket: core / cores_each / nodes_each, node: core / cores_each, core, id };
        (0..cores).flat_map(|core| (0..threads).map(move |thread| cpu(core, thread * cores + core))).collect()
    }

    fn to(level: Level) -> Binding {
        Binding { extent: Extent::Part(level), ..Binding::default() }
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
        assert_eq!(lists(Binding::default(), 1), ["0-15"]);
        assert_eq!(lists(Binding::default(), 3), ["0-1,8-9", "2-3,10-11", "4-7,12-15"]);
        assert_eq!(lists(to(Level::Core), 2), ["0,8", "4,12"]);
        assert_eq!(lists(to(Level::Socket), 3), ["0-3,8-11", "0-3,8-11", "4-7,12-15"]);
        let in_turn = Binding { cycle: Some(Level::Socket), ..to(Level::Core) };
        assert_eq!(lists(in_turn, 4), ["0,8", "4,12", "2,10", "6,14"]);
        let wide = |width| Binding { width: Some(width), ..Binding::default() };
        assert_eq!(lists(wide(3), 2), ["0-2,8-10", "4-6,12-14"]);
        assert_eq!(lists(wide(3), 3), ["0-2,8-10", "3-5,11-13", "0-2,8-10"]);
        assert_eq!(lists(wide(9), 1), ["0-15"]);
    }

    proptest! {
        #![proptest_config(crate::simulation::seeded(256))]

        #[test]
        fn shares_partition_the_mask_along_its_parts(cpus in masked_machine(), ranks in 1..24usize) {
            let shares = Binding::default().assign(&cpus, ranks);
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
                let mut assigned = to(level).assign(&cpus, ranks);
                prop_assert!(assigned.iter().all(|&mine| level.parts(&cpus).any(|part| part == mine)));
                assigned.dedup();
                if level != Level::Node {
                    prop_assert_eq!(assigned.len(), ranks.min(level.parts(&cpus).count()));
                }
            }
        }
    }
}
