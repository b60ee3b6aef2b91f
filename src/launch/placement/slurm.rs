//! The hosts of the Slurm allocation in which `rmpirun` runs.

use std::env::var;

use super::MAX_RANKS;
use super::list::{Entry, HostList, checked};
use crate::error::{Attempt, Result};

/// Far more nodes than any cluster has.
const MAX_NODES: usize = 1 << 20;

pub fn allocation() -> Result<Option<HostList>> {
    let (Ok(_), Ok(nodes)) = (var("SLURM_JOB_ID"), var("SLURM_JOB_NODELIST")) else { return Ok(None) };
    let names = expand_names(&nodes).ok_or("it is malformed").trying_to(&format!("read SLURM_JOB_NODELIST={nodes}"))?;
    // Within a job step, the first variable describes only that step's nodes.
    let counts = ["SLURM_TASKS_PER_NODE", "SLURM_JOB_CPUS_PER_NODE"]
        .into_iter()
        .find_map(|name| expand_counts(&var(name).ok()?).filter(|counts| counts.len() == names.len()));
    let counts = counts.ok_or("it does not match SLURM_JOB_NODELIST").trying_to("read SLURM_TASKS_PER_NODE")?;
    Ok(Some(HostList(names.into_iter().zip(counts).map(|(name, slots)| Entry::new(name, Some(slots))).collect())))
}

/// Reads `login,rack[1-2]node[08-10,12]`.
fn expand_names(text: &str) -> Option<Vec<String>> {
    let (mut names, mut stems, mut rest) = (Vec::new(), vec![String::new()], text);
    loop {
        let (literal, tail) = rest.split_at(rest.find(['[', ',']).unwrap_or(rest.len()));
        if let Some(tail) = tail.strip_prefix('[') {
            let ranges;
            (ranges, rest) = tail.split_once(']')?;
            let numbers = expand_ranges(ranges, MAX_NODES / stems.len())?;
            let extended = stems.iter().flat_map(|stem| numbers.iter().map(move |n| format!("{stem}{literal}{n}")));
            stems = extended.map(valid).collect::<Option<_>>()?;
            continue;
        }
        for stem in std::mem::replace(&mut stems, vec![String::new()]) {
            names.push(valid(stem + literal).filter(|_| names.len() < MAX_NODES)?);
        }
        let Some(next) = tail.strip_prefix(',') else { return Some(names) };
        rest = next;
    }
}

fn valid(name: String) -> Option<String> {
    checked(&name).is_ok().then_some(name)
}

fn expand_ranges(text: &str, most: usize) -> Option<Vec<String>> {
    let mut numbers = Vec::new();
    for range in text.split(',') {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let (width, first, last) = (first.len(), first.parse::<usize>().ok()?, last.parse::<usize>().ok()?);
        (last.checked_sub(first)? < most - numbers.len() && width < 20).then_some(())?;
        numbers.extend((first..=last).map(|number| format!("{number:0width$}")));
    }
    Some(numbers)
}

/// Reads `2(x3),1`.
fn expand_counts(text: &str) -> Option<Vec<usize>> {
    let mut counts = Vec::new();
    for item in text.split(',') {
        let (count, times) = item.strip_suffix(')').map_or(Some((item, "1")), |item| item.split_once("(x"))?;
        let count = count.parse::<usize>().ok().filter(|&count| count <= MAX_RANKS)?;
        let times = times.parse().ok().filter(|&times| times <= MAX_NODES - counts.len())?;
        counts.extend(std::iter::repeat_n(count, times));
    }
    Some(counts)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn lists_expand() {
        let names = expand_names("login,r[1-2]n[09-10,7]x,gpu-3").unwrap();
        assert_eq!(names.join(" "), "login r1n09x r1n10x r1n7x r2n09x r2n10x r2n7x gpu-3");
        assert_eq!(expand_counts("2(x3),1").unwrap(), [2, 2, 2, 1]);
    }

    #[test]
    fn malformed_or_absurd_lists_are_refused() {
        for text in ["", "a,", "n[1", "n[2-1]", "n[x]", "n]", "n[0-99999999999]", "n[0-9999][0-9999]"] {
            assert_eq!(expand_names(text), None, "{text}");
        }
        for text in ["", "2(x", "2(3)", "1(x99999999999)"] {
            assert_eq!(expand_counts(text), None, "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::simulation::seeded(256))]

        #[test]
        fn any_text_gives_plain_names_or_nothing(text in r"([n09,\[\]é-]|\[1-3\]){0,9}") {
            prop_assert!(expand_names(&text).unwrap_or_default().iter().all(|name| checked(name).is_ok()));
        }
    }
}
