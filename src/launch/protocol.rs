//! What the launcher and a host say to each other. For another host it crosses a network; for this one it is a call.

use serde::{Deserialize, Serialize};

use super::host::binding::Binding;
use super::options::Program;
use super::placement::Seat;
use super::streams::lines::Sink;
use crate::bootstrap::Secret;
use crate::diagnosis::Testimony;
use crate::system::topology::Shape;

/// The most input or output that is on its way at a time. The kernel takes this much even for a stopped reader, so
/// a connection that stalls is a dead one.
pub const CHUNK: usize = 32 * 1024;

/// What is the same for all hosts. It may hold private things, so it travels only through the remote shell.
#[derive(Clone, Serialize, Deserialize)]
pub struct Plan {
    pub secret: Secret,
    /// With all the variables that they need beyond their host's own.
    pub programs: Vec<Program>,
    pub binding: Binding,
    pub report_bindings: bool,
    pub tag_output: bool,
    pub input_rank: Option<usize>,
    /// If the launcher writes to a terminal, ranks get one too, so that C's `stdout` is flushed at each line.
    pub on_terminal: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Order {
    /// The job's size, and this host's ranks in order.
    Start(usize, Vec<Seat>),
    /// A line of PMI for a rank.
    Reply(usize, String),
    Signal(i32),
    Kill,
    /// Empty at the end.
    Input(Vec<u8>),
    MoreOutput,
    /// Nobody reads this any more.
    Close(Sink),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Report {
    Ready(Shape),
    /// A line of PMI from a rank, or why there is none.
    Request(usize, Result<String, String>),
    Testimony(usize, Testimony),
    /// A rank, and its status as `waitpid` gives it.
    Exited(usize, i32),
    /// Why ranks could not be started.
    Failed(String),
    MoreInput,
    Output(Sink, Vec<u8>),
    /// All its ranks are gone, and all their output has been sent.
    Done,
}
