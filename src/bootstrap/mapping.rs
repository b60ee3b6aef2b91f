//! `PMI_process_mapping`: which ranks the launcher put on the same host.
//!
//! `(vector,(0,2,4),(2,1,3))` lists blocks of (first host, hosts, ranks on each). The list repeats until every rank
//! has a host.

use std::iter::repeat_n;

use crate::ids::Process;

/// The lowest rank on `rank`'s host, and how many ranks that host has. `None` if the mapping is malformed.
pub fn host_of(rank: Process, size: usize, mapping: &str) -> Option<(Process, usize)> {
    let blocks = mapping.strip_prefix("(vector,(")?.strip_suffix("))")?.split("),(");
    let blocks: Vec<[u32; 3]> = blocks.map(parse_block).collect::<Option<_>>()?;
    let hosts = blocks.iter().flat_map(|&[first, hosts, each]| {
        (first..first.saturating_add(hosts)).flat_map(move |host| repeat_n(host, each as usize))
    });
    let hosts = hosts.cycle().take(size);
    let mine = hosts.clone().nth(rank.index())?;
    let lowest = hosts.clone().position(|host| host == mine)?;
    Some((Process(lowest as u32), hosts.filter(|&host| host == mine).count()))
}

fn parse_block(block: &str) -> Option<[u32; 3]> {
    block.split(',').map(|number| number.parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hosts(size: u32, mapping: &str) -> Option<Vec<(u32, usize)>> {
        (0..size).map(|rank| host_of(Process(rank), size as usize, mapping).map(|(low, n)| (low.0, n))).collect()
    }

    #[test]
    fn blocks_repeat() {
        assert_eq!(hosts(3, "(vector,(0,1,1))").unwrap(), [(0, 3); 3]);
        assert_eq!(hosts(3, "(vector,(0,2,1))").unwrap(), [(0, 2), (1, 1), (0, 2)]);
        assert_eq!(hosts(4, "(vector,(0,1,1),(1,1,3))").unwrap(), [(0, 1), (1, 3), (1, 3), (1, 3)]);
    }

    #[test]
    fn malformed_mappings_say_nothing() {
        for mapping in ["", "(vector,())", "(vector,(0,0,1))", "(vector,(0,1))", "(vector,(0,1,x))"] {
            assert_eq!(hosts(2, mapping), None, "{mapping}");
        }
    }
}
