//! Lays out the ranks' accounts. Ranks that differ at most in their peers share an entry.

use std::fmt::Write;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::diagnosis::{Account, Frame, PEER};
use crate::ids::runs;

/// The most source lines of one call.
const CALLERS: usize = 4;
/// The most runs in a list of ranks.
const RUNS: usize = 12;

/// The ranks of an entry, and the peers in each of its remarks.
#[derive(Default)]
struct Entry(Vec<usize>, Vec<Vec<usize>>);

/// `accounts` has each rank's, one for each waiting thread. `otherwise` describes a rank with none.
pub fn lay_out(accounts: &[Vec<Account>], otherwise: impl Fn(usize) -> &'static str) -> String {
    let mut entries = IndexMap::<(String, Vec<&str>), Entry, FxBuildHasher>::default();
    for (rank, accounts) in accounts.iter().enumerate() {
        if accounts.is_empty() {
            entries.entry((otherwise(rank).into(), Vec::new())).or_default().0.push(rank);
        }
        for account in accounts {
            let texts = account.remarks.iter().map(|remark| remark.text.as_str()).collect();
            let Entry(ranks, peers) = entries.entry((heading(account), texts)).or_default();
            ranks.push(rank);
            peers.resize(account.remarks.len(), Vec::new());
            peers
                .iter_mut()
                .zip(&account.remarks)
                .for_each(|(peers, remark)| peers.extend(remark.peer.map(|peer| peer as usize)));
        }
    }
    let mut text = String::new();
    for ((heading, remarks), Entry(ranks, peers)) in entries {
        let _ = write!(text, "\n  {}: {heading}", name(&ranks, ""));
        for (remark, peers) in remarks.iter().zip(peers) {
            let _ = write!(text, "\n      {}", remark.replace(PEER, &name(&peers, " respectively")));
        }
    }
    // The names of files and communicators must not steer a terminal.
    text.replace(|letter: char| letter.is_control() && letter != '\n', "?")
}

fn heading(account: &Account) -> String {
    let mut lines =
        account.frames.iter().filter_map(|frame| if let Frame::Line(line) = frame { Some(&**line) } else { None });
    let place = match account.frames.first() {
        Some(Frame::Symbol(symbol)) => symbol,
        Some(Frame::Line(_)) => lines.next().unwrap_or_default(),
        _ => return account.call.clone(),
    };
    lines.take(CALLERS - 1).fold(format!("{} at {place}", account.call), |text, line| format!("{text}, from {line}"))
}

/// Keeps the order, so that a list of peers lines up with its list of ranks.
fn name(ranks: &[usize], if_several: &str) -> String {
    if ranks.iter().all(|rank| *rank == ranks[0]) {
        return ranks.first().map(|rank| format!("rank {rank}")).unwrap_or_default();
    }
    let mut runs = runs(ranks);
    let list = runs.by_ref().take(RUNS).collect::<Vec<_>>().join(",");
    let rest = runs.next().map(|_| format!(",... ({} in all)", ranks.len())).unwrap_or_default();
    format!("ranks {list}{rest}{if_several}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnosis::Remark;

    #[test]
    fn a_ring_of_any_size_is_one_entry() {
        let account = |peer| Account {
            call: "MPI_Recv".into(),
            frames: vec![Frame::Line("a.c:1".into()), Frame::Symbol("b".into()), Frame::Line("\x1b.c:3".into())],
            remarks: vec![Remark { text: format!("from {PEER}"), peer: Some(peer) }],
        };
        let accounts: Vec<_> = (0..1000).map(|rank| vec![account((rank + 1) % 1000)]).chain([vec![], vec![]]).collect();
        let expected = "\n  ranks 0-999: MPI_Recv at a.c:1, from ?.c:3\n      from ranks 1-999,0 respectively\n  ranks 1000-1001: away";
        assert_eq!(lay_out(&accounts, |_| "away"), expected);
    }

    #[test]
    fn a_long_list_is_cut() {
        let evens: Vec<_> = (0..500).map(|half| 2 * half).collect();
        assert_eq!(name(&evens, ""), "ranks 0,2,4,6,8,10,12,14,16,18,20,22,... (500 in all)");
    }
}
