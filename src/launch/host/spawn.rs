//! Starts ranks on this host, each as the leader of a process group that includes whatever it starts in turn.

use std::ffi::{CString, OsStr};
use std::fs::File;
use std::io::{self, Write};
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::net::UnixStream;
use std::path::Path;

use nix::errno::Errno;
use nix::fcntl::{FcntlArg, FdFlag, OFlag, fcntl};
use nix::pty::openpty;
use nix::sched::{CpuSet, sched_setaffinity};
use nix::sys::prctl::set_pdeathsig;
use nix::sys::resource::{Resource, getrlimit, rlim_t, setrlimit};
use nix::sys::signal::{SigHandler, SigSet, Signal, signal};
use nix::sys::termios::{OutputFlags, SetArg, tcgetattr, tcsetattr};
use nix::unistd::{ForkResult, Pid, dup2_stderr, dup2_stdin, dup2_stdout, execvp, fork, pipe2, setpgid};

use crate::bootstrap::lifeline;
use crate::launch::options::Program;
use crate::system::topology::Cpu;

/// What all ranks have in common.
pub struct Spawner {
    signal_mask: SigSet,
    descriptor_limits: (rlim_t, rlim_t),
    on_terminal: bool,
}

/// What sets one rank apart.
pub struct Rank<'a> {
    /// Its number, and how many ranks there are.
    pub in_job: (usize, usize),
    pub on_host: (usize, usize),
    pub program: &'a Program,
    pub cpus: &'a [Cpu],
    /// `None` is the launcher's own standard input.
    pub input: Option<&'a OwnedFd>,
}

/// One side of everything that joins a rank to the launcher.
pub struct Ends {
    pub pmi: UnixStream,
    /// Dropping the launcher's end kills the rank's process group.
    pub lifeline: UnixStream,
    pub stdout: File,
    pub stderr: File,
}

impl Spawner {
    /// Raises the launcher's descriptor limit, since it holds four for each rank. Ranks get the original limit.
    pub fn new(signal_mask: SigSet, on_terminal: bool) -> nix::Result<Self> {
        let (soft, hard) = getrlimit(Resource::RLIMIT_NOFILE)?;
        setrlimit(Resource::RLIMIT_NOFILE, hard, hard)?;
        Ok(Self { signal_mask, descriptor_limits: (soft, hard), on_terminal })
    }

    /// Returns without waiting for `exec`, so ranks load side by side. A failure there arrives as a PMI message.
    pub fn spawn(&self, rank: &Rank) -> io::Result<(Pid, Ends)> {
        let (ours, theirs) = self.connect()?;
        // SAFETY: the launcher has one thread, so its child may do anything.
        if let ForkResult::Parent { child } = unsafe { fork() }? {
            // Both sides do this, so that the group exists whichever runs first.
            let _ = setpgid(child, child);
            return Ok((child, ours));
        }
        let Err(error) = self.become_rank(rank, &theirs);
        let errno = error.raw_os_error().unwrap_or(libc::EINVAL);
        let _ = (&theirs.pmi).write_all(format!("cmd=unstarted errno={errno}\n").as_bytes());
        // SAFETY: `_exit` has no preconditions.
        unsafe { libc::_exit(127) }
    }

    fn connect(&self) -> io::Result<(Ends, Ends)> {
        let (pmi, lifeline) = (UnixStream::pair()?, UnixStream::pair()?);
        let stdout = if self.on_terminal { terminal_pair() } else { pipe2(OFlag::O_CLOEXEC) }?;
        let stderr = pipe2(OFlag::O_CLOEXEC)?;
        for ours in [pmi.0.as_fd(), stdout.0.as_fd(), stderr.0.as_fd()] {
            fcntl(ours, FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
        }
        Ok((
            Ends { pmi: pmi.0, lifeline: lifeline.0, stdout: stdout.0.into(), stderr: stderr.0.into() },
            Ends { pmi: pmi.1, lifeline: lifeline.1, stdout: stdout.1.into(), stderr: stderr.1.into() },
        ))
    }

    fn become_rank(&self, rank: &Rank, ends: &Ends) -> io::Result<!> {
        let this = Pid::from_raw(0);
        let mut mask = CpuSet::new();
        rank.cpus.iter().try_for_each(|cpu| mask.set(cpu.id))?;
        sched_setaffinity(this, &mask)?;

        setpgid(this, this)?;
        lifeline::tie(ends.lifeline.as_fd())?;
        // For a program that closes the descriptors it does not know.
        set_pdeathsig(Signal::SIGKILL)?;

        rank.input.map(dup2_stdin).transpose()?;
        dup2_stdout(&ends.stdout)?;
        dup2_stderr(&ends.stderr)?;
        rank.program.variables.iter().for_each(|(name, value)| export(name, value));
        for (name, socket) in [("PMI_FD", &ends.pmi), (lifeline::VARIABLE, &ends.lifeline)] {
            fcntl(socket, FcntlArg::F_SETFD(FdFlag::empty()))?;
            export(name, socket.as_raw_fd().to_string());
        }
        // Wrapper scripts read these under either name, for example to pick a GPU.
        for (names, number) in [
            (["PMI_RANK", "OMPI_COMM_WORLD_RANK"], rank.in_job.0),
            (["PMI_SIZE", "OMPI_COMM_WORLD_SIZE"], rank.in_job.1),
            (["MPI_LOCALRANKID", "OMPI_COMM_WORLD_LOCAL_RANK"], rank.on_host.0),
            (["MPI_LOCALNRANKS", "OMPI_COMM_WORLD_LOCAL_SIZE"], rank.on_host.1),
        ] {
            names.into_iter().for_each(|name| export(name, number.to_string()));
        }
        if let Some(folder) = &rank.program.folder {
            std::env::set_current_dir(folder)?;
            export("PWD", if Path::new(folder).is_absolute() { folder.into() } else { std::env::current_dir()? });
        }

        setrlimit(Resource::RLIMIT_NOFILE, self.descriptor_limits.0, self.descriptor_limits.1)?;
        // SAFETY: this installs no handler. It undoes what Rust's runtime did to the launcher.
        unsafe { signal(Signal::SIGPIPE, SigHandler::SigDfl) }?;
        self.signal_mask.thread_set_mask()?;
        let words = rank.program.words.iter().map(|word| CString::new(word.as_bytes()));
        let words = words.collect::<Result<Vec<_>, _>>()?;
        let Err(errno) = execvp(&words[0], &words);
        if errno != Errno::ENOENT || words[0].as_bytes().contains(&b'/') {
            return Err(errno.into());
        }
        // As under other launchers, `mpirun a.out` finds the program in the working directory.
        let Err(errno) = execvp(&CString::new([b"./", words[0].as_bytes()].concat())?, &words);
        Err(errno.into())
    }
}

/// A pseudo-terminal that passes bytes unchanged: the reading end, then the writing end.
fn terminal_pair() -> nix::Result<(OwnedFd, OwnedFd)> {
    let pair = openpty(None, None)?;
    let mut settings = tcgetattr(&pair.slave)?;
    settings.output_flags.remove(OutputFlags::OPOST);
    tcsetattr(&pair.slave, SetArg::TCSANOW, &settings)?;
    for end in [&pair.master, &pair.slave] {
        fcntl(end, FcntlArg::F_SETFD(FdFlag::FD_CLOEXEC))?;
    }
    Ok((pair.master, pair.slave))
}

fn export(name: impl AsRef<OsStr>, value: impl AsRef<OsStr>) {
    // SAFETY: a forked child has one thread.
    unsafe { std::env::set_var(name, value) }
}
