//! The transports from outside: one suite of bare packets over each, and verbs in a virtual machine.
//!
//! The tests of verbs need the `verbs` feature. Most of them are slow, and so run only with `--include-ignored`.

mod kernel;
mod machine;
mod suite;
#[path = "../support/mod.rs"]
mod support;
mod verbs;

use libtest_mimic::{Arguments, Trial};
use std::process::Command;
use support::{Finished, Run, rmpirun};

const AS_RANK: &str = "--as-rank";

fn main() {
    if std::env::args().any(|argument| argument == AS_RANK) {
        return suite::main();
    }
    let arguments = Arguments::from_args();
    let mut trials = Vec::from([("self", 1), ("shm", 4), ("tcp", 4)].map(|(transport, ranks)| {
        Trial::test(format!("packets/{transport}"), move || {
            assert_passed(&suite_on(ranks).env("RMPI_TRANSPORTS", transport).run());
            Ok(())
        })
    }));
    if cfg!(feature = "verbs") {
        trials.extend(machine::trials(&arguments, kernel::cases().into_iter().chain(verbs::cases()).collect()));
    }
    libtest_mimic::run(&arguments, trials).exit();
}

fn suite_on(ranks: usize) -> Command {
    let mut job = rmpirun(ranks);
    job.arg(std::env::current_exe().unwrap()).arg(AS_RANK);
    job
}

#[track_caller]
fn assert_passed(job: &Finished) {
    assert!(job.status.success() && job.stdout == "passed\n", "{job}");
}
