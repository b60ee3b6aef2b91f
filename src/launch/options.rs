//! The command line of `rmpirun`. By tradition a long option may have one dash or two.

use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

use super::binding::Binding;
use crate::error::{Class, Error, Result};

pub const HELP: &str = "\
Usage: rmpirun [OPTION]... PROGRAM [ARGUMENT]... [: [OPTION]... PROGRAM [ARGUMENT]...]...
Runs an MPI job on this machine.

For one program:
  -n, -np N            start N ranks (default: one per core, or 1 among several programs)
  -wdir FOLDER         start them in FOLDER
  -env NAME VALUE      set a variable for them

For the job:
  -x NAME[=VALUE]      set a variable for all ranks; they inherit the environment anyway
  -genv NAME VALUE     the same
  --bind-to WHAT       hwthread, core, numa, socket or none (default: divide the CPUs among the ranks)
  --bind-to-core, --bind-to-socket
  --report-bindings    print each rank's CPUs
  --mca btl LIST       use only these transports (self,shm,tcp), or all but these (^shm)
  --show-transports    print which transport joins which ranks, and why
  --tag-output         start each line of output with its rank
  --oversubscribe, --allow-run-as-root
                       accepted; both are always allowed
  -h, --help           print this text
  -V, --version        print the version
";

/// Linux has no more process ids than this.
const MAX_RANKS: usize = 1 << 22;

pub type Variables = Vec<(OsString, OsString)>;

pub enum Request {
    Run(Options),
    Help,
    Version,
}

#[derive(Default)]
pub struct Options {
    pub programs: Vec<Program>,
    pub variables: Variables,
    pub binding: Binding,
    pub report_bindings: bool,
    pub tag_output: bool,
}

#[derive(Default)]
pub struct Program {
    pub ranks: Option<usize>,
    pub folder: Option<PathBuf>,
    pub variables: Variables,
    /// The program and its arguments; never empty.
    pub words: Vec<OsString>,
}

pub fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Request> {
    let arguments: Vec<_> = arguments.into_iter().collect();
    let mut options = Options::default();
    for section in arguments.split(|word| word == ":") {
        let mut words = section.iter().map(OsString::as_os_str).peekable();
        let mut program = Program::default();
        while let Some(word) = words.next_if(|word| word.as_bytes().starts_with(b"-")) {
            let (flag, mut attached) = split_assignment(word);
            let flag = flag.to_string_lossy();
            let mut value = || attached.take().or_else(|| words.next()).ok_or_else(|| usage(&flag, "needs a value"));
            match flag.strip_prefix("--").unwrap_or(&flag[1..]) {
                "" if flag == "--" => break,
                "h" | "help" => return Ok(Request::Help),
                "V" | "version" => return Ok(Request::Version),
                "n" | "np" => program.ranks = Some(rank_count(&flag, value()?)?),
                "wdir" | "wd" => program.folder = Some(value()?.into()),
                "env" => program.variables.push(variable(&flag, value()?, value()?)?),
                "genv" => options.variables.push(variable(&flag, value()?, value()?)?),
                "x" => {
                    if let (name, Some(value)) = split_assignment(value()?) {
                        options.variables.push(variable(&flag, name, value)?);
                    }
                }
                "bind-to" => options.binding = value()?.to_string_lossy().parse()?,
                "bind-to-core" => options.binding = "core".parse()?,
                "bind-to-socket" => options.binding = "socket".parse()?,
                "report-bindings" => options.report_bindings = true,
                "mca" => options.variables.push(mca_parameter(value()?, value()?)?),
                "show-transports" => options.variables.push(("RMPI_SHOW_TRANSPORTS".into(), "1".into())),
                "tag-output" => options.tag_output = true,
                "oversubscribe" | "allow-run-as-root" => {}
                _ => return Err(usage(&flag, "is not an option")),
            }
            if attached.is_some() {
                return Err(usage(&flag, "takes no value"));
            }
        }
        program.words = words.map(OsStr::to_owned).collect();
        if program.words.is_empty() {
            return Err(usage("the program to run", "is missing"));
        }
        options.programs.push(program);
    }
    Ok(Request::Run(options))
}

fn split_assignment(word: &OsStr) -> (&OsStr, Option<&OsStr>) {
    let mut parts = word.as_bytes().splitn(2, |&byte| byte == b'=').map(OsStr::from_bytes);
    (parts.next().unwrap_or_default(), parts.next())
}

fn rank_count(flag: &str, text: &OsStr) -> Result<usize> {
    let count = text.to_string_lossy().parse().ok().filter(|count| (1..=MAX_RANKS).contains(count));
    count.ok_or_else(|| usage(flag, format_args!("needs a number from 1 to {MAX_RANKS}, not {text:?}")))
}

fn variable(flag: &str, name: &OsStr, value: &OsStr) -> Result<(OsString, OsString)> {
    if name.is_empty() || name.as_bytes().contains(&b'=') {
        return Err(usage(flag, format_args!("needs a variable's name, not {name:?}")));
    }
    Ok((name.into(), value.into()))
}

fn mca_parameter(name: &OsStr, value: &OsStr) -> Result<(OsString, OsString)> {
    if name != "btl" {
        return Err(usage("--mca", format_args!("knows only btl, not {name:?}")));
    }
    Ok(("RMPI_TRANSPORTS".into(), value.into()))
}

fn usage(subject: &str, problem: impl Display) -> Error {
    Error::new(Class::Arg, format_args!("{subject} {problem}; see rmpirun --help"))
}
