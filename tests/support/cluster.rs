//! Three hosts in network namespaces, made by `tests/rigs/hosts`.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use super::{Finished, Run, root};

/// It ends, with all its processes, when it is dropped or this process ends.
pub struct Cluster(Child);

impl Cluster {
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn start_with_slurm() -> Self {
        Self::with(&["--slurm"])
    }

    fn with(options: &[&str]) -> Self {
        let mut rig = Command::new(root().join("tests/rigs/hosts"));
        rig.args(options).args(["sh", "-c", "echo ready; exec cat"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let (mut rig, mut line) = (rig.spawn().unwrap(), String::new());
        BufReader::new(rig.stdout.take().unwrap()).read_line(&mut line).unwrap();
        assert_eq!(line, "ready\n", "the hosts did not come up");
        Self(rig)
    }

    /// A command on the host `head`, free of the caller's `RMPI_` and Slurm settings.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new("nsenter");
        for (option, name) in [("net", "net"), ("uts", "uts"), ("mount", "mnt"), ("pid", "pid_for_children")] {
            command.arg(format!("--{option}=/proc/{}/ns/{name}", self.0.id()));
        }
        // The folder is looked up after the mounts have changed.
        command.args(["env", "-C"]).arg(root()).arg(program);
        super::isolate(&mut command);
        command.env("PATH", format!("/run/rig/bin:{}", std::env::var("PATH").unwrap()));
        command.env("SLURM_CONF", "/run/rig/slurm.conf");
        command
    }

    #[track_caller]
    pub fn shell(&self, script: &str) -> Finished {
        self.command("sh").args(["-ec", script]).run().success()
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.0.wait().unwrap();
    }
}
