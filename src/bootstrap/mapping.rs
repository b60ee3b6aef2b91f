//! `PMI_process_mapping`: which ranks the launcher put on the same host.
//!
//! `(vector,(0,2,4),(2,1,3))` lists blocks of (first host, hosts, ranks on each). The list repeats until every rank
//! has a host.

use crate::ids::Process;

struct Block {
    first_rank: u64,
    first_host: u32,
    ranks_each: u32,
}

pub struct Mapping {
    blocks: Vec<Block>,
    /// How many ranks the blocks cover.
    period: u64,
}

impl Mapping {
    /// `None` if the text is malformed.
    pub fn parse(text: &str) -> Option<Self> {
        let (mut blocks, mut period) = (Vec::new(), 0u64);
        for block in text.strip_circumfix("(vector,(", "))")?.split("),(") {
            let numbers = block.split(',').map(|number| number.parse().ok()).collect::<Option<Vec<u32>>>()?;
            let [first_host, hosts @ (1..), ranks_each @ (1..)] = numbers[..] else { return None };
            first_host.checked_add(hosts)?;
            blocks.push(Block { first_rank: period, first_host, ranks_each });
            period = period.checked_add(u64::from(hosts) * u64::from(ranks_each))?;
        }
        Some(Self { blocks, period })
    }

    pub fn host_of(&self, process: Process) -> u32 {
        let position = u64::from(process.0) % self.period;
        let block = &self.blocks[self.blocks.partition_point(|block| block.first_rank <= position) - 1];
        block.first_host + ((position - block.first_rank) / u64::from(block.ranks_each)) as u32
    }

    /// The lowest rank on `rank`'s host, and how many ranks that host has.
    pub fn neighbours(&self, rank: Process, size: usize) -> (Process, usize) {
        let host = self.host_of(rank);
        let mut neighbours = (0..size as u32).map(Process).filter(|&other| self.host_of(other) == host);
        (neighbours.next().unwrap_or(rank), 1 + neighbours.count())
    }
}

/// The text for ranks on these hosts. For a regular placement it is short, however many ranks there are.
pub fn describe(hosts: &[u32]) -> String {
    let mut blocks: Vec<[u32; 3]> = Vec::new();
    for run in hosts[..shortest_period(hosts)].chunk_by(|a, b| a == b) {
        match blocks.last_mut() {
            Some([first, count, each]) if *first + *count == run[0] && *each as usize == run.len() => *count += 1,
            _ => blocks.push([run[0], 1, run.len() as u32]),
        }
    }
    let blocks: String = blocks.iter().map(|[first, count, each]| format!(",({first},{count},{each})")).collect();
    format!("(vector{blocks})")
}

/// By Knuth, Morris and Pratt: the length of the list, less that of the longest start that is also its end.
fn shortest_period(items: &[u32]) -> usize {
    let mut borders = vec![0; items.len()];
    for at in 1..items.len() {
        let mut border = borders[at - 1];
        while border > 0 && items[at] != items[border] {
            border = borders[border - 1];
        }
        borders[at] = border + usize::from(items[at] == items[border]);
    }
    items.len() - borders.last().unwrap_or(&0)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn neighbours(size: u32, text: &str) -> Vec<(u32, usize)> {
        let mapping = Mapping::parse(text).unwrap();
        (0..size).map(|rank| mapping.neighbours(Process(rank), size as usize)).map(|(low, n)| (low.0, n)).collect()
    }

    #[test]
    fn blocks_repeat() {
        assert_eq!(neighbours(3, "(vector,(0,1,1))"), [(0, 3); 3]);
        assert_eq!(neighbours(3, "(vector,(0,2,1))"), [(0, 2), (1, 1), (0, 2)]);
        assert_eq!(neighbours(4, "(vector,(0,1,1),(1,1,3))"), [(0, 1), (1, 3), (1, 3), (1, 3)]);
    }

    #[test]
    fn malformed_mappings_say_nothing() {
        for text in ["", "(vector,())", "(vector,(0,0,1))", "(vector,(0,1))", "(vector,(0,1,x))"] {
            assert!(Mapping::parse(text).is_none(), "{text}");
        }
    }

    #[test]
    fn regular_placements_are_one_block() {
        assert_eq!(describe(&(0..4096).map(|rank| rank / 32).collect::<Vec<_>>()), "(vector,(0,128,32))");
        assert_eq!(describe(&(0..4096).map(|rank| rank % 100).collect::<Vec<_>>()), "(vector,(0,100,1))");
    }

    proptest! {
        #![proptest_config(crate::simulation::seeded(256))]

        #[test]
        fn a_description_reads_back(hosts in prop::collection::vec(0..3u32, 1..20)) {
            let mapping = Mapping::parse(&describe(&hosts)).unwrap();
            prop_assert!((0..).map(|rank| mapping.host_of(Process(rank))).take(hosts.len()).eq(hosts));
        }

        #[test]
        fn any_accepted_text_places_every_rank(text in r"\(vector(,\(((0|1|7|4294967295|4294967294),){2}(0|2|4294967295)\)){1,4}\)") {
            if let Some(mapping) = Mapping::parse(&text) {
                let (lowest, count) = mapping.neighbours(Process(20), 30);
                prop_assert!(lowest.0 <= 20 && (1..=30).contains(&count));
            }
        }
    }
}
