//! Long runs whose pages are already cached can be copied through a mapping of the file.
//!
//! That avoids the kernel's copy, and the lock at which the writers of one file queue. But it pays only where the
//! kernel caches the file in large pieces, which no call reveals. So both ways are timed, and the faster is used.

use super::{Action, File, Region};
use crate::datatype::Buffer;
use crate::error::Result;
use memmap2::{Advice, MmapRaw};
use std::cell::Cell;
use std::slice;
use std::time::Instant;

/// Below this, the calls that make and end a mapping outweigh any gain.
pub const SHORTEST: usize = 1 << 20;
const WINDOW: usize = 4 << 20;
/// A read copies such pieces from the last to the first, so that the program finds its start in the nearest caches.
const PIECE: usize = 256 << 10;
/// Windows between two trials of the slower way.
const PERIOD: u32 = 64;

#[derive(Default)]
pub struct Contest {
    windows: Cell<u32>,
    /// Seconds for each byte, by system calls and by a mapping.
    costs: [Cell<Option<f64>>; 2],
}

impl Contest {
    fn picks_mapping(&self) -> bool {
        let is_trial = self.windows.replace((self.windows.get() + 1) % PERIOD) == 0;
        match self.costs.each_ref().map(Cell::get) {
            [Some(calls), Some(mapping)] => (mapping < calls) != is_trial,
            [calls, _] => calls.is_some(),
        }
    }

    /// A cost rises only slowly, since one slow window may have lost its CPU.
    fn record(&self, mapped: bool, cost: f64) {
        self.costs[usize::from(mapped)].update(|old| Some(old.map_or(cost, |old| cost.min(1.25 * old))));
    }
}

impl File {
    /// `region` is one run, which starts at `offset`.
    pub(super) fn access_long_run(
        &self,
        action: Action,
        region: &Region,
        offset: usize,
        data: &Buffer,
    ) -> Result<usize> {
        let contest = &self.contests[action as usize];
        for start in (0..region.len()).step_by(WINDOW) {
            let (len, began) = (WINDOW.min(region.len() - start), Instant::now());
            let (part, data) = (region.slice(start..start + len), data.slice(start, len));
            let mapping = (len >= SHORTEST).then(|| self.storage.map_if_cached(action, offset + start, len)).flatten();
            let choice = mapping.as_ref().map(|_| contest.picks_mapping());
            let mapping = mapping.filter(|_| choice == Some(true));
            let copied = mapping.is_some_and(|mapping| self.comm.engine().aside(|| copy(action, &mapping, &data)));
            let moved = if copied { len } else { self.access_by_calls(action, &part, &data)? };
            if moved < len {
                return Ok(start + moved);
            }
            choice.inspect(|&mapped| contest.record(mapped, began.elapsed().as_secs_f64() / len as f64));
        }
        Ok(region.len())
    }
}

/// Copies nothing if a page cannot be had, as on a full disk. A system call then tells the cause.
fn copy(action: Action, mapping: &MmapRaw, data: &Buffer) -> bool {
    let advice = if action == Action::Read { Advice::PopulateRead } else { Advice::PopulateWrite };
    // SAFETY: the mapping allows this action. The standard leaves a concurrent access to the same bytes undefined.
    let copied = mapping.advise(advice).map(|()| unsafe {
        match action {
            Action::Read => {
                let pieces = slice::from_raw_parts(mapping.as_ptr(), mapping.len()).chunks(PIECE).enumerate();
                pieces.rev().for_each(|(index, piece)| data.unpack(index * PIECE, piece));
            }
            Action::Write => data.pack(0, slice::from_raw_parts_mut(mapping.as_mut_ptr(), mapping.len())),
        }
    });
    copied.is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_faster_way_gets_all_but_the_trials_even_after_a_change() {
        let contest = Contest::default();
        for costs in [[2.0, 1.0], [1.0, 3.0], [2.0, 1.5]] {
            let mut window = |_: &u32| {
                let mapped = contest.picks_mapping();
                contest.record(mapped, costs[usize::from(mapped)]);
                mapped != (costs[1] < costs[0])
            };
            let [_settling, slow] = [(); 2].map(|()| (0..2 * PERIOD).filter(&mut window).count());
            assert_eq!(slow, 2, "{costs:?}");
        }
    }
}
