//! Running a command to its end, with a limit that turns a hang into a failure.

use std::fmt;
use std::process::{Command, ExitStatus, Output, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

/// Far beyond any honest run, even on a loaded machine. `RMPI_TEST_LIMIT` overrides it.
const HANG_LIMIT_SECONDS: u64 = 180;

pub fn hang_limit() -> Duration {
    Duration::from_secs(std::env::var("RMPI_TEST_LIMIT").map_or(HANG_LIMIT_SECONDS, |s| s.parse().expect("seconds")))
}

pub struct Finished {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    /// Panics, showing all output, unless the command exited with 0.
    #[track_caller]
    pub fn success(self) -> Self {
        assert!(self.status.success(), "{self}");
        self
    }

    /// Panics, showing all output, unless the command exited with `status` and said `words` on standard error.
    #[track_caller]
    pub fn failure(self, status: i32, words: &str) -> Self {
        assert!(self.status.code() == Some(status) && self.stderr.contains(words), "not {status}, {words:?}: {self}");
        self
    }

    pub fn sorted_lines(&self) -> Vec<&str> {
        let mut lines: Vec<_> = self.stdout.lines().collect();
        lines.sort();
        lines
    }
}

impl From<Output> for Finished {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Self { status: output.status, stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }
}

impl fmt::Display for Finished {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n--- stdout\n{}--- stderr\n{}", self.status, self.stdout, self.stderr)
    }
}

pub trait Run {
    /// Runs with no input and collects the output. Panics if the command hangs.
    fn run(&mut self) -> Finished;
}

impl Run for Command {
    #[track_caller]
    fn run(&mut self) -> Finished {
        let child = self.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let child = child.unwrap_or_else(|cause| panic!("cannot start {self:?}: {cause}"));
        let pid = Pid::from_raw(child.id() as i32);
        let (report, finished) = mpsc::channel();
        std::thread::spawn(move || report.send(Finished::from(child.wait_with_output().unwrap())));
        if let Ok(finished) = finished.recv_timeout(hang_limit()) {
            return finished;
        }
        let _ = kill(pid, Signal::SIGKILL);
        let output = finished.recv_timeout(Duration::from_secs(5));
        panic!("{self:?} hung: {}", output.map_or("its children outlived it".into(), |output| output.to_string()));
    }
}
