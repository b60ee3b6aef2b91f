//! Tests that run in the Soft-RoCE virtual machine. It boots once, for all that were selected.

use crate::support::{Finished, root, scratch};
use libtest_mimic::{Arguments, Trial};
use std::ffi::OsStr;
use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::sync::{Arc, LazyLock};

/// Turns a hang into a failure.
const SECONDS_PER_JOB: usize = 600;
/// Before each job: what `rxe1` and `rxe2` lose of each other's packets.
const SET_LOSS: &str = "for n in 1 2; do tc qdisc change dev eth$n root netem limit 100000 loss 5%; done";

type Check = dyn FnOnce(&[Finished]) + Send;

pub struct Case {
    pub name: String,
    pub is_slow: bool,
    /// Called on the host, so that programs are compiled there.
    pub jobs: Box<dyn FnOnce() -> Vec<Command> + Send>,
    pub check: Box<Check>,
}

pub fn trials(arguments: &Arguments, cases: Vec<Case>) -> Vec<Trial> {
    let trial = |case: &Case| Trial::test(&case.name, || Ok(())).with_ignored_flag(case.is_slow);
    let (selected, others): (Vec<_>, Vec<_>) = cases
        .into_iter()
        .partition(|case| !arguments.is_filtered_out(&trial(case)) && !arguments.is_ignored(&trial(case)));
    let (jobs, checks): (Vec<_>, Vec<_>) =
        selected.into_iter().map(|case| (case.jobs, (case.name, case.is_slow, case.check))).unzip();
    let outcomes = Arc::new(LazyLock::new(|| boot(jobs.into_iter().map(|jobs| jobs()).collect())));
    let real = checks.into_iter().enumerate().map(|(index, (name, is_slow, check))| {
        let outcomes = outcomes.clone();
        let run = move || {
            check(&outcomes[index]);
            Ok(())
        };
        Trial::test(name, run).with_ignored_flag(is_slow)
    });
    real.chain(others.iter().map(trial)).collect()
}

fn shell_line(job: &Command) -> String {
    let text = |word: &OsStr| word.to_str().unwrap().to_owned();
    let settings = job.get_envs().filter_map(|(name, value)| Some(format!("{}={}", name.display(), value?.display())));
    let words: Vec<_> = settings.chain([text(job.get_program())]).chain(job.get_args().map(text)).collect();
    shlex::try_join(words.iter().map(String::as_str)).unwrap()
}

fn boot(cases: Vec<Vec<Command>>) -> Vec<Vec<Finished>> {
    fs::remove_dir_all(scratch("machine")).unwrap();
    let folder = scratch("machine");
    let lines = cases.iter().flatten().enumerate().map(|(n, job)| {
        format!(
            "{SET_LOSS}\ntimeout {SECONDS_PER_JOB} env {} >{n}.out 2>{n}.err\necho $? >{n}.status\n",
            shell_line(job)
        )
    });
    fs::write(folder.join("jobs"), lines.collect::<String>()).unwrap();
    let limit = SECONDS_PER_JOB * (1 + cases.iter().flatten().count());
    let mut machine = Command::new(root().join("tests/rigs/softroce-vm"));
    machine.args(["-c", "1", "-l", "5", "-t", &limit.to_string(), "--", "sh", "jobs"]);
    Finished::from(machine.current_dir(&folder).env_remove("LD_LIBRARY_PATH").output().unwrap()).success();
    let mut stems = (0..).map(|n: usize| folder.join(n.to_string()));
    cases.iter().map(|jobs| stems.by_ref().take(jobs.len()).map(outcome).collect()).collect()
}

fn outcome(stem: PathBuf) -> Finished {
    let [stdout, stderr, code] =
        ["out", "err", "status"].map(|kind| fs::read_to_string(stem.with_extension(kind)).unwrap());
    Finished { status: ExitStatus::from_raw(code.trim().parse::<i32>().unwrap() << 8), stdout, stderr }
}
