//! What a rank tells `rmpirun --profile` about itself. `engine/stopwatch.rs` and `pml/meter.rs` take the measurements,
//! and `launch/profile/` makes the report.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::time::Duration;

/// A rank publishes its [`Record`] under this key, so the record reaches the launcher from any host.
pub const RECORD_KEY: &str = "rmpi-profile";

#[derive(Default, Serialize, Deserialize)]
pub struct Record {
    pub times: Times,
    pub flows: Vec<Flow>,
    /// How many messages had a size of each number of binary digits.
    pub sizes: BTreeMap<u32, u64>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Times {
    /// From the end of `MPI_Init` to the end of `MPI_Finalize`, less the pauses.
    pub elapsed: Duration,
    /// While some thread was inside MPI.
    pub in_mpi: Duration,
    /// The part of that in which none had anything to do.
    pub waiting: Duration,
    pub calls: BTreeMap<String, Tally>,
}

/// All the calls of one function, by all threads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub count: u64,
    pub time: Duration,
    pub waiting: Duration,
    pub longest: Duration,
}

impl Tally {
    pub fn add(&mut self, other: Self) {
        self.count += other.count;
        self.time += other.time;
        self.waiting += other.waiting;
        self.longest = self.longest.max(other.longest);
    }
}

/// The traffic of one kind that a rank started with one peer.
#[derive(Serialize, Deserialize)]
pub struct Flow {
    /// `None` for a process of another job.
    pub peer: Option<u32>,
    pub transport: String,
    pub kind: Kind,
    pub messages: u64,
    pub bytes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    PointToPoint,
    Collective,
    /// Accumulates too.
    Put,
    /// The one kind whose data moves towards the rank that started it.
    Get,
}
