//! Spawning. The root runs `rmpirun` for the new job, whatever launched its own, and that job calls back at a port.

use super::Port;
use crate::comm::Line;
use crate::engine::Engine;
use crate::error::{Class, Error, Result};
use crate::info::Info;
use crate::system::process::overwrite_variable;
use nix::sched::{sched_getaffinity, sched_setaffinity};
use nix::unistd::{Pid, getppid};
use std::cell::RefCell;
use std::env;
use std::ffi::{CStr, OsStr};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

const PARENT_PORT: &str = "RMPI_PARENT_PORT";

pub struct Program<'a> {
    pub command: &'a OsStr,
    pub arguments: Vec<&'a OsStr>,
    pub processes: usize,
    pub hints: Info,
}

/// The launchers that this process has started.
#[derive(Default)]
pub struct Children(RefCell<Vec<Child>>);

fn failed(cause: impl std::fmt::Display) -> Error {
    Error::new(Class::Spawn, cause)
}

impl Children {
    pub fn spawn(&self, engine: &Engine, programs: &[Program]) -> Result<Line> {
        let (mut port, mut rmpirun) = (Port::open()?, Command::new(launcher()?));
        rmpirun.env(PARENT_PORT, &port.name).args(["-x", PARENT_PORT, "--bind-to", "none"]).stdin(Stdio::null());
        for (index, program) in programs.iter().enumerate() {
            rmpirun.args((index > 0).then_some(":"));
            program.describe(&mut rmpirun);
        }
        // The root is likely bound to its own share of its launcher's CPUs.
        if let Ok(cpus) = sched_getaffinity(getppid()) {
            // SAFETY: the closure makes one system call.
            unsafe { rmpirun.pre_exec(move || sched_setaffinity(Pid::from_raw(0), &cpus).or(Ok(()))) };
        }
        let mut child = rmpirun.spawn().map_err(|cause| failed(format_args!("cannot run rmpirun: {cause}")))?;
        let line = port.accept(engine, || match child.try_wait() {
            Ok(None) => Ok(()),
            _ => Err(failed(format_args!("{:?} ended, or could not start, before MPI_Init", programs[0].command))),
        })?;
        let mut children = self.0.borrow_mut();
        children.retain_mut(|child| !child.try_wait().is_ok_and(|status| status.is_some_and(|it| it.success())));
        children.push(child);
        Ok(line)
    }

    /// This process's launcher would end them along with it. If the program reaps children itself, there is no status.
    pub fn wait(&self) -> Result<()> {
        let failures: Vec<_> = self.0.take().iter_mut().flat_map(Child::wait).filter(|it| !it.success()).collect();
        failures.first().map_or(Ok(()), |status| Err(failed(format_args!("a spawned job failed with {status}"))))
    }
}

impl Program<'_> {
    fn describe(&self, rmpirun: &mut Command) {
        let hint = |key| self.hints.get(key).map(OsStr::from_bytes);
        let [processes, words] = [self.processes, 1 + self.arguments.len()].map(|count| count.to_string());
        rmpirun.args(["-n", &processes, "--argc", &words, "--host"]).arg(hint("host").unwrap_or("localhost".as_ref()));
        rmpirun.args(hint("wdir").into_iter().flat_map(|folder| ["-wdir".as_ref(), folder]));
        let folders = hint("path").into_iter().flat_map(env::split_paths).chain(env::current_dir());
        let found = folders.map(|folder| folder.join(self.command)).find(|file| file.is_file());
        let found = found.and_then(|file| std::path::absolute(file).ok());
        rmpirun.arg("--").arg(found.as_ref().map_or(self.command, |file| file.as_os_str())).args(&self.arguments);
    }
}

/// The one that came with this library: beside it, or in `bin` beside its folder.
fn launcher() -> Result<PathBuf> {
    // SAFETY: the structure is plain data, and the loader's name for this library lives as long as the library.
    let library = unsafe {
        let mut found: libc::Dl_info = std::mem::zeroed();
        libc::dladdr(launcher as *const _, &mut found);
        Path::new(OsStr::from_bytes(CStr::from_ptr(found.dli_fname).to_bytes()))
    };
    let library = library.canonicalize().map_err(failed)?;
    let mut candidates = ["rmpirun", "../bin/rmpirun"].into_iter().map(|name| library.with_file_name(name));
    candidates.find(|file| file.exists()).ok_or_else(|| failed(format_args!("there is no rmpirun near {library:?}")))
}

/// Where the job that spawned this one waits. A program that this process starts has no parent.
pub fn parent_port() -> Option<String> {
    let name = env::var(PARENT_PORT).ok().filter(|name| !name.is_empty())?;
    overwrite_variable(PARENT_PORT, "");
    Some(name)
}
