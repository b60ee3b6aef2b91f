//! The two ways to name a participant.

/// A position in a group or communicator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(pub u32);

/// An entry in this rank's table of processes. The processes of its own job come first, in job order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Process(pub u32);

impl Rank {
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Process {
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Lists ranks or CPUs in the kernel's notation, such as `0-3,5`.
pub fn format_ranges(numbers: impl Iterator<Item = usize>) -> String {
    let mut ids: Vec<_> = numbers.collect();
    ids.sort();
    runs(&ids).collect::<Vec<_>>().join(",")
}

/// The items of that notation, in the order of the list.
pub(crate) fn runs(ids: &[usize]) -> impl Iterator<Item = String> {
    ids.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    })
}
