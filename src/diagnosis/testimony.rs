//! What `rmpirun` asks a rank about its waits, and what the rank answers. Both travel over the PMI socket.

use serde::{Deserialize, Serialize};
use std::ffi::OsString;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inquiry {
    /// Asks for a snapshot, whenever the rank is blocked. The first goes without saying.
    Snapshot,
    /// Asks each waiting thread for an account.
    Account,
    /// The same, of a job that is about to be killed.
    LastWords,
}

impl Inquiry {
    pub fn to_line(self) -> String {
        format!("cmd=inquiry for={self:?}")
    }

    pub fn from_line(line: &str) -> Option<Self> {
        let wanted = line.strip_prefix("cmd=inquiry for=")?;
        [Self::Snapshot, Self::Account, Self::LastWords].into_iter().find(|inquiry| format!("{inquiry:?}") == wanted)
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Testimony {
    /// Comes first. Another MPI's PMI client would not understand an inquiry.
    Ready,
    Blocked(Snapshot),
    Waiting(Account),
}

/// A rank whose threads all wait, and that has looked in vain since it was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    /// Differs between two snapshots if the rank has done anything in between.
    pub activity: u64,
    pub threads: usize,
    /// Packets to and from the job's other ranks.
    pub sent: u64,
    pub consumed: u64,
}

/// What one thread waits for.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Account {
    pub call: String,
    /// From the call outwards.
    pub frames: Vec<Frame>,
    pub remarks: Vec<Remark>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Frame {
    /// A place in an executable or library, as its own tables count. Its host turns that into one of the others.
    Address(OsString, u64),
    /// `file:line`.
    Line(String),
    /// With no debug information.
    Symbol(String),
}

/// Stands for a remark's peer, so that ranks which differ only in their peers can share an entry.
pub const PEER: &str = "\0";

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub text: String,
    pub peer: Option<u32>,
}
