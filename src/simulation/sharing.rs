//! How many ranks of a large host write to one cache line.
//!
//! The ranks take turns in one thread, and each has a mapping of its own. So whatever changes during a rank's turn, in
//! the pages that it has mapped, is its doing.

use super::Job;
use super::scale::Operation;
use crate::comm::Comm;
use crate::datatype::lines::LINE;
use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::os::unix::fs::FileExt;

/// A rank's mapping, and the offsets of the pages that it has touched.
struct Footprint(*const u8, Vec<usize>);

impl Footprint {
    fn of(world: &Comm, page: usize) -> Self {
        let mapping = world.engine().pml().transports.shm().unwrap().host().mapping();
        let mut entries = vec![0u64; mapping.len() / page];
        let at = mapping.addr() / page * size_of::<u64>();
        File::open("/proc/self/pagemap")
            .unwrap()
            .read_exact_at(bytemuck::cast_slice_mut(&mut entries), at as u64)
            .unwrap();
        let present = (0..entries.len()).filter(|&index| entries[index] >> 63 != 0);
        Self(mapping.cast(), present.map(|index| index * page).collect())
    }

    fn pages(&self, page: usize) -> impl Iterator<Item = (usize, &[u8])> {
        // SAFETY: the pages are mapped, and no rank runs while they are read.
        self.1.iter().map(move |&at| (at, unsafe { std::slice::from_raw_parts(self.0.add(at), page) }))
    }
}

/// The most ranks that write to one line, in one of each collective.
fn most_writers(ranks: usize) -> usize {
    let page = nix::unistd::sysconf(nix::unistd::SysconfVar::PAGE_SIZE).unwrap().unwrap() as usize;
    let worlds = Job { ranks, per_host: ranks, seed: 0 }.worlds();
    Operation::ALL
        .iter()
        .cycle()
        .take(4 * Operation::ALL.len())
        .for_each(|it| _ = it.rounds(&worlds, |_, turn| turn()));
    let footprints: Vec<_> = worlds.iter().map(|world| Footprint::of(world, page)).collect();
    let (mut writers, mut before) = (BTreeMap::<usize, BTreeSet<usize>>::new(), Vec::new());
    for operation in Operation::ALL {
        operation.rounds(&worlds, |rank, turn| {
            before.clear();
            footprints[rank].pages(page).for_each(|(_, bytes)| before.extend_from_slice(bytes));
            turn();
            let pages = footprints[rank].pages(page).zip(before.chunks(page));
            for ((at, now), before) in pages.filter(|((_, now), before)| now != before) {
                let changed = (0..page).step_by(LINE).filter(|&line| now[line..][..LINE] != before[line..][..LINE]);
                changed.for_each(|line| _ = writers.entry(at + line).or_default().insert(rank));
            }
        });
    }
    writers.values().map(BTreeSet::len).max().unwrap()
}

#[test]
fn no_line_is_written_by_many_ranks() {
    assert_eq!(most_writers(64), 2, "at a board");
    // A rank's peers knock on one line, and it has a few for each level of a tree.
    assert!(most_writers(128) <= 128_usize.ilog2() as usize, "with messages");
}
