//! `rmpirun` and the compiler wrappers.
//!
//! The launcher is one thread around one `poll`. `placement` gives each rank a host. A `host` starts its ranks, obeys
//! orders and reports what happens; on other machines it runs inside an agent, which `remote` starts and talks to.
//! `server` answers PMI and judges exits, `streams` merges output, and `supervisor` carries events between them all.
//! `job` sets them up, and is the place to start reading.

pub mod compiler;
mod events;
pub mod fortran_modules;
mod host;
mod inquest;
mod installation;
mod job;
mod options;
mod placement;
mod profile;
mod protocol;
mod remote;
mod server;
mod signals;
mod streams;
mod substitution;
mod supervisor;

use std::io::{Write, stdout};
use std::process::ExitCode;

use self::options::Request;
use self::remote::agent;
use crate::error::{Attempt, Class, Result};
use crate::system::process::tell;

/// The exit status for a wrong command line.
const USAGE_STATUS: u8 = 2;

/// The whole of `rmpirun`. The process must have one thread.
pub fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    if arguments.first().is_some_and(|word| word == agent::FLAG) {
        let name = arguments.get(1).cloned().or_else(|| std::env::var_os("SLURMD_NODENAME")).unwrap_or_default();
        return conclude(&format!("rmpirun on {}", name.display()), agent::run(&name.to_string_lossy()));
    }
    let print = |text: &str| stdout().write_all(text.as_bytes()).trying_to("write to standard output").map(|()| 0);
    let outcome = options::parse(arguments).and_then(|request| match request {
        Request::Help => print(options::HELP),
        Request::Version => print(concat!("rmpirun (rmpi) ", env!("CARGO_PKG_VERSION"), "\n")),
        Request::Status(pid) => print(&inquest::status::ask(pid)?),
        Request::Run(options) => job::run(&options),
    });
    conclude("rmpirun", outcome)
}

fn conclude(speaker: &str, outcome: Result<u8>) -> ExitCode {
    ExitCode::from(outcome.unwrap_or_else(|error| {
        tell(format_args!("{speaker}: {error}"));
        if error.class() == Class::Arg { USAGE_STATUS } else { 1 }
    }))
}
