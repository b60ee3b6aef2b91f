//! Starts the agents: one remote shell for each host, or one `srun` for all.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::os::unix::process::CommandExt;
use std::process::Command;

use nix::sys::prctl::set_pdeathsig;
use nix::sys::signal::{SigHandler, SigSet, Signal, signal};
use nix::unistd::Pid;

use super::agent::FLAG;
use crate::error::{Attempt, Result};
use crate::launch::options::{Options, Variables};
use crate::launch::placement::Site;
use crate::launch::signals::kill_with_group;
use crate::launch::streams::input::Feed;

/// Variables that describe this host or this login, and would mislead another. `-x` carries them all the same.
const NOT_CARRIED: [&str; 5] = ["DBUS_SESSION_BUS_ADDRESS", "DISPLAY", "HOST", "HOSTNAME", "KRB5CCNAME"];
const PREFIXES_NOT_CARRIED: [&str; 4] = ["SSH_", "SLURMD_", "XDG_RUNTIME_", "XDG_SESSION_"];

/// A child that has not been reaped, whose id is therefore still its own.
pub struct Shell {
    pub pid: Pid,
    pub program: OsString,
    pub hosts: Vec<usize>,
    pub input: Option<Feed>,
}

pub enum Starter {
    Srun,
    /// The words before the host's name.
    RemoteShell(Vec<OsString>),
}

impl Starter {
    pub fn choose(options: &Options, sites: &[Site], hosts: &[usize]) -> Self {
        if options.remote_shell.is_none() && hosts.iter().all(|&host| sites[host].is_allocated) {
            return Self::Srun;
        }
        let shell = options.remote_shell.clone().unwrap_or_else(|| vec!["ssh".into(), "-T".into()]);
        Self::RemoteShell([shell, options.shell_arguments.clone()].concat())
    }

    /// What the ranks of another host need of this one's environment. `srun` carries it by itself.
    pub fn environment(&self) -> Variables {
        let is_carried = |name: &str| {
            // No call can set a variable whose name has `=`.
            !name.contains('=')
                && !NOT_CARRIED.contains(&name)
                && !PREFIXES_NOT_CARRIED.iter().any(|prefix| name.starts_with(prefix))
        };
        match self {
            Self::Srun => Vec::new(),
            Self::RemoteShell(_) => {
                std::env::vars_os().filter(|(name, _)| is_carried(&name.to_string_lossy())).collect()
            }
        }
    }

    /// The commands that start agents on these hosts, each with the hosts that it serves.
    pub fn commands(&self, sites: &[Site], hosts: &[usize]) -> Result<Vec<(Command, Vec<usize>)>> {
        let rmpirun = std::env::current_exe().trying_to("find this executable")?.into_os_string();
        let Self::RemoteShell(words) = self else {
            let (mut srun, count) = (Command::new("srun"), hosts.len());
            let names: Vec<_> = hosts.iter().map(|&host| sites[host].name.as_str()).collect();
            srun.args([
                format!("--nodes={count}"),
                format!("--ntasks={count}"),
                "--nodelist=".to_owned() + &names.join(","),
            ]);
            // Each agent gets all that the job has on its node, beside any other step, and the briefing as input.
            srun.args(["--ntasks-per-node=1", "--whole", "--overlap", "--input=all"]);
            srun.args(["--mpi=none", "--export=ALL", "--kill-on-bad-exit=1"]).arg(rmpirun).arg(FLAG);
            srun.env_remove("SLURM_DISTRIBUTION").env_remove("SLURM_HOSTFILE").env_remove("SLURM_CPU_BIND");
            srun.process_group(0);
            return Ok(vec![(srun, hosts.to_vec())]);
        };
        // A remote shell joins its words into a command line. All else that is the user's travels on standard input.
        let rmpirun = OsString::from_vec(shlex::bytes::try_quote(rmpirun.as_bytes()).trying_to("quote a path")?.into());
        let may_prompt = File::open("/dev/tty").is_ok();
        let command = |&host: &usize| {
            let (mut shell, name) = (Command::new(&words[0]), OsStr::new(&sites[host].name));
            shell.args(&words[1..]).args([name, &rmpirun, FLAG.as_ref(), name]);
            if !may_prompt {
                shell.process_group(0);
            }
            (shell, vec![host])
        };
        Ok(hosts.iter().map(command).collect())
    }
}

impl Shell {
    pub fn start(mut command: Command, hosts: Vec<usize>, briefing: &[u8], mask: SigSet) -> Result<Self> {
        let program = command.get_program().to_owned();
        let action = format!("run {}", program.display());
        let (mut input, reader) = Feed::open().trying_to(&action)?;
        input.pending.extend(briefing);
        let prepare = move || {
            set_pdeathsig(Signal::SIGKILL)?;
            // The terminal sends these to a shell that may prompt, but they are for the launcher to forward.
            for key in [Signal::SIGINT, Signal::SIGQUIT] {
                // SAFETY: this installs no handler.
                unsafe { signal(key, SigHandler::SigIgn) }?;
            }
            Ok(mask.thread_set_mask()?)
        };
        // SAFETY: the closure makes only system calls.
        unsafe { command.pre_exec(prepare) };
        // What a login script prints is no part of the job's output.
        let child = command.stdin(reader).stdout(io::stderr()).spawn().trying_to(&action)?;
        Ok(Self { pid: Pid::from_raw(child.id() as i32), program, hosts, input: Some(input) })
    }

    pub fn kill(&self) {
        kill_with_group(self.pid);
    }
}
