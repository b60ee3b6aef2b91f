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
