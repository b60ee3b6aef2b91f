//! `rmpirun` and the compiler wrappers.
//!
//! The launcher is one thread around one `poll`. Its decisions are made by parts that do no I/O: `server` answers
//! PMI and judges exits, `lines` merges output, and `binding` divides the CPUs. They know ranks only by number.
//! `spawn` starts a rank on this host, and `supervisor` carries bytes and events between the two sides.

mod binding;
pub mod compiler;
mod installation;
mod keyboard;
mod lines;
mod options;
mod output;
mod server;
mod signals;
mod spawn;
mod substitution;
mod supervisor;
mod topology;

use std::io::{Write, stderr, stdout};
use std::process::ExitCode;

use self::options::Request;
use crate::error::{Attempt, Result};

/// The exit status for a wrong command line.
const USAGE_STATUS: u8 = 2;

/// The whole of `rmpirun`. The process must have one thread.
pub fn main() -> ExitCode {
    let print = |text: &str| stdout().write_all(text.as_bytes()).trying_to("write to standard output").map(|()| 0);
    match options::parse(std::env::args_os().skip(1)) {
        Ok(Request::Help) => conclude(print(options::HELP), 1),
        Ok(Request::Version) => conclude(print(concat!("rmpirun (rmpi) ", env!("CARGO_PKG_VERSION"), "\n")), 1),
        Ok(Request::Run(options)) => conclude(supervisor::run(&options), 1),
        Err(error) => conclude(Err(error), USAGE_STATUS),
    }
}

fn conclude(outcome: Result<u8>, error_status: u8) -> ExitCode {
    ExitCode::from(outcome.unwrap_or_else(|error| {
        let _ = writeln!(stderr(), "rmpirun: {error}");
        error_status
    }))
}
