//! The command line of `rmpirun`. By tradition a long option may have one dash or two.

mod policies;
mod words;

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use self::words::{Flag, Words, usage};
use super::host::binding::Binding;
use super::placement::{HostList, Policy};
use crate::error::Result;
use crate::system::topology::Level;

pub const HELP: &str = include_str!("help.txt");

pub type Variables = Vec<(OsString, OsString)>;

pub enum Request {
    Run(Box<Options>),
    /// Of the job that this `rmpirun` process runs.
    Status(u32),
    Help,
    Version,
}

#[derive(Default)]
pub struct Options {
    pub programs: Vec<Program>,
    pub variables: Variables,
    /// The hosts of programs that name none.
    pub hosts: Option<HostList>,
    pub policy: Policy,
    pub remote_shell: Option<Vec<OsString>>,
    /// Go between the remote shell and the host's name.
    pub shell_arguments: Vec<OsString>,
    pub binding: Binding,
    pub report_bindings: bool,
    pub display_map: bool,
    pub do_not_launch: bool,
    pub tag_output: bool,
    pub input_rank: Option<usize>,
    pub time_limit: Option<Duration>,
    pub profile: Option<PathBuf>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Program {
    #[serde(skip)]
    pub ranks: Option<usize>,
    #[serde(skip)]
    pub hosts: Option<HostList>,
    #[serde(skip)]
    pub verbatim: usize,
    pub folder: Option<OsString>,
    pub variables: Variables,
    /// The program and its arguments; never empty.
    pub words: Vec<OsString>,
}

pub fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Request> {
    let mut options = Options { input_rank: Some(0), ..Options::default() };
    if let Some(seconds) = std::env::var_os("MPIEXEC_TIMEOUT").filter(|seconds| !seconds.is_empty()) {
        options.time_limit = time_limit("MPIEXEC_TIMEOUT", &seconds)?;
    }
    let mut words = Words::new(arguments);
    loop {
        let mut program = Program::default();
        while let Some(mut flag) = words.flag() {
            match flag.name() {
                "h" | "help" => return Ok(Request::Help),
                "V" | "version" | "info" => return Ok(Request::Version),
                "status" => {
                    let pid = flag.text()?;
                    return pid
                        .parse()
                        .map(Request::Status)
                        .map_err(|_| flag.rejects(&pid, "the process id of an rmpirun"));
                }
                _ => options.apply(&mut program, &mut flag)?,
            }
            flag.finish()?;
        }
        let more;
        (program.words, more) = words.command(program.verbatim)?;
        options.programs.push(program);
        if !more {
            return Ok(Request::Run(options.into()));
        }
    }
}

impl Options {
    fn apply(&mut self, program: &mut Program, flag: &mut Flag) -> Result<()> {
        match flag.name() {
            "n" | "np" | "c" => program.ranks = Some(flag.count()?),
            "host" | "H" => HostList::from_option(&flag.text()?)?.add_to(&mut program.hosts),
            "wdir" | "wd" => program.folder = Some(flag.value()?),
            "argc" => program.verbatim = flag.count()?,
            "env" => program.variables.push(flag.assignment()?),
            "app" | "configfile" => flag.include_file()?,

            "hosts" => HostList::from_option(&flag.text()?)?.add_to(&mut self.hosts),
            "hostfile" | "machinefile" | "f" | "machine" | "default-hostfile" => {
                HostList::from_file(flag.value()?.as_ref())?.add_to(&mut self.hosts)
            }
            "ppn" | "N" | "npernode" | "perhost" => self.policy.per_part = Some((flag.count()?, None)),
            "pernode" => self.policy.per_part = Some((1, None)),
            "npersocket" => self.map_by(&format!("ppr:{}:socket", flag.count()?))?,
            "map-by" => self.map_by(&flag.text()?)?,
            "rank-by" => self.rank_by(&flag.text()?)?,
            "bynode" | "rr" => self.map_by("node")?,
            "bysocket" => self.map_by("socket")?,
            "use-hwthread-cpus" => self.count_threads(),
            "nooversubscribe" => self.policy.within_slots = true,
            "oversubscribe" => self.policy.within_slots = false,
            "nolocal" => self.policy.not_here = true,
            "display-map" => self.display_map = true,
            "do-not-launch" => self.do_not_launch = true,
            "remote-shell" | "launcher-exec" | "bootstrap-exec" => self.remote_shell = Some(flag.command()?),
            "launcher" | "bootstrap" => match flag.text()?.as_str() {
                "ssh" => drop(self.remote_shell.get_or_insert_with(|| vec!["ssh".into(), "-T".into()])),
                "rsh" => drop(self.remote_shell.get_or_insert_with(|| vec!["rsh".into()])),
                "slurm" | "fork" => {}
                other => return Err(flag.rejects(other, "ssh, rsh, slurm or fork")),
            },

            "bind-to" => self.bind_to(&flag.text()?)?,
            name @ ("bind-to-core" | "bind-to-socket" | "bind-to-none") => self.bind_to(&name["bind-to-".len()..])?,
            "cpus-per-proc" | "cpus-per-rank" => self.binding.width = Some(flag.count()?),
            "report-bindings" => self.report_bindings = true,
            "mca" | "gmca" | "prtemca" | "pmixmca" => self.tune(&flag.text()?, flag)?,
            "iface" => self.set("RMPI_TCP_INTERFACES", flag.value()?),
            "realtime" => self.set("RMPI_REALTIME", "1"),
            "show-transports" => self.set("RMPI_SHOW_TRANSPORTS", "1"),

            "genv" => self.variables.push(flag.assignment()?),
            "x" => self.variables.extend(flag.export()?),
            "genvlist" | "envlist" => self.variables.extend(flag.text()?.split(',').filter_map(words::inherited)),
            "tag-output" | "l" | "prepend-rank" => self.tag_output = true,
            "stdin" => {
                self.input_rank = match flag.text()?.as_str() {
                    "none" => None,
                    rank => Some(rank.parse().map_err(|_| flag.rejects(rank, "a rank or none"))?),
                }
            }
            "profile" => self.profile = Some(flag.value()?.into()),
            "timeout" => self.time_limit = time_limit("--timeout", &flag.value()?)?,

            // What these ask for is always so, or concerns another MPI's insides.
            "allow-run-as-root"
            | "byslot"
            | "bycore"
            | "genvall"
            | "envall"
            | "noprefix"
            | "q"
            | "quiet"
            | "v"
            | "verbose"
            | "disable-x"
            | "disable-hostname-propagation" => {}
            "prefix" | "demux" | "topolib" => drop(flag.value()?),
            _ => return Err(flag.unknown(HELP)),
        }
        Ok(())
    }

    fn set(&mut self, name: &str, value: impl Into<OsString>) {
        self.variables.push((name.into(), value.into()));
    }

    fn count_threads(&mut self) {
        (self.policy.unit, self.binding.unit) = (Level::Thread, Level::Thread);
    }

    /// The value that the ranks get for one of the job's variables.
    pub fn variable(&self, name: &str) -> Option<OsString> {
        value_after(&self.variables, name)
    }
}

/// A variable's value once `changes` have been made to this process's environment.
pub fn value_after(changes: &Variables, name: &str) -> Option<OsString> {
    let given = changes.iter().rfind(|(given, _)| given == name).map(|(_, value)| value.clone());
    given.or_else(|| std::env::var_os(name))
}

/// Zero or less means no limit.
fn time_limit(source: &str, text: &OsStr) -> Result<Option<Duration>> {
    let seconds = text.to_string_lossy().parse::<i32>();
    let seconds = seconds.map_err(|_| usage(source, format_args!("needs whole seconds, not {text:?}")))?;
    Ok((seconds > 0).then(|| Duration::from_secs(seconds as u64)))
}
