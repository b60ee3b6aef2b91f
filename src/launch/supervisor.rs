//! Starts a job and watches it to its end.

use std::fs::File;
use std::io::{ErrorKind, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags, ppoll};
use nix::sys::signal::{Signal, kill, killpg, raise};
use nix::unistd::Pid;
use rustc_hash::FxHashMap;

use super::keyboard::{BACKGROUND_CHECK, Keyboard};
use super::lines::Sink;
use super::options::Options;
use super::output::Output;
use super::server::{Failure, Server};
use super::signals::{Signals, TERMINATING};
use super::spawn::{Plan, Spawner};
use super::substitution;
use super::topology::{Level, allowed_cpus, format_list};
use crate::bootstrap::wire::{Decoder, MAX_LINE};
use crate::error::{Attempt, Result};

/// The time that ranks get to finish handling a signal, and that their children get to finish writing.
const GRACE: Duration = Duration::from_secs(2);
/// How a shell reports a writer whose reader has left, as in `rmpirun program | head`. That needs no message.
const BROKEN_PIPE_STATUS: u8 = 128 + Signal::SIGPIPE as u8;

#[derive(Clone, Copy)]
enum Event {
    Request(usize),
    Output(usize),
    Writable,
    Keyboard,
    Signal,
}

struct Supervisor {
    server: Server,
    output: Output,
    signals: Signals,
    keyboard: Option<Keyboard>,
    /// Each rank's PMI connection, while it is open.
    connections: Vec<Option<(UnixStream, Decoder)>>,
    /// The ranks that have not been reaped, whose ids are therefore still theirs.
    running: FxHashMap<Pid, usize>,
    /// Empty once the job has been killed.
    lifelines: Vec<UnixStream>,
    failure: Option<Failure>,
    /// Whether the user has asked the job to end.
    interrupted: bool,
    /// When to stop waiting for the job to end by itself.
    deadline: Option<Instant>,
}

/// Runs the job and returns its exit status.
pub fn run(options: &Options) -> Result<u8> {
    let cpus = allowed_cpus()?;
    let default_ranks = if options.programs.len() == 1 { Level::Core.parts(&cpus).count() } else { 1 };
    let mut app_numbers = Vec::new();
    for (app, program) in options.programs.iter().enumerate() {
        app_numbers.resize(app_numbers.len() + program.ranks.unwrap_or(default_ranks), app);
        if let Some(folder) = &program.folder {
            folder.join(".").metadata().trying_to(&format!("enter {}", folder.display()))?;
        }
    }
    let variables = substitution::variables_of_programs(options)?;
    let (keyboard, typed) = Keyboard::open().trying_to("relay the terminal")?.unzip();
    let typed = typed.map(OwnedFd::from);
    let nothing = File::open("/dev/null").trying_to("open /dev/null")?.into();
    let mut supervisor = Supervisor {
        server: Server::new(app_numbers.iter().map(|&app| (app, options.programs[app].words[0].display()))),
        output: Output::new(options.tag_output),
        signals: Signals::watch().trying_to("watch signals")?,
        keyboard,
        connections: Vec::new(),
        running: FxHashMap::default(),
        lifelines: Vec::new(),
        failure: None,
        interrupted: false,
        deadline: None,
    };
    let size = app_numbers.len();
    let spawner = Spawner::new(size, supervisor.signals.inherited_mask).trying_to("raise the descriptor limit")?;
    for (rank, (app, cpus)) in app_numbers.into_iter().zip(options.binding.assign(&cpus, size)).enumerate() {
        if options.report_bindings {
            supervisor.output.lines.announce(&format!("rmpirun: rank {rank} runs on CPUs {}", format_list(cpus)));
        }
        let input = if rank == 0 { typed.as_ref() } else { Some(&nothing) };
        let plan = Plan { rank, program: &options.programs[app], variables: &variables[app], cpus, input };
        if let Err(failure) = supervisor.start(&spawner, &plan) {
            supervisor.fail(failure);
            break;
        }
    }
    drop(typed);
    supervisor.watch()
}

impl Supervisor {
    fn start(&mut self, spawner: &Spawner, plan: &Plan) -> Result<(), Failure> {
        let (pid, ends) = spawner.spawn(plan).map_err(|error| {
            let out_of_descriptors = error.raw_os_error() == Some(libc::EMFILE);
            let fix = if out_of_descriptors { "; raise `ulimit -Hn` above 4 for each rank" } else { "" };
            Failure::fatal(1, format_args!("cannot start rank {}: {error}{fix}", plan.rank))
        })?;
        self.running.insert(pid, plan.rank);
        self.connections.push(Some((ends.pmi, Decoder::default())));
        self.lifelines.push(ends.lifeline);
        self.output.add(plan.rank, Sink::Stdout, ends.stdout);
        self.output.add(plan.rank, Sink::Stderr, ends.stderr);
        Ok(())
    }

    fn watch(mut self) -> Result<u8> {
        loop {
            let now = Instant::now();
            if self.deadline.take_if(|deadline| *deadline <= now).is_some() {
                if self.interrupted && self.is_over() {
                    // Nobody reads the remaining output.
                    return Ok(self.failure.map_or(1, |failure| failure.status));
                }
                self.kill();
            }
            if self.running.is_empty() {
                self.allow_grace();
            }
            let output_due = self.output.lines.advance(now);
            if self.running.is_empty() && self.output.lines.is_drained() {
                self.announce_failure();
                if self.output.writable().is_none() {
                    return Ok(self.failure.map_or(0, |failure| failure.status));
                }
            }
            for event in self.wait(output_due.into_iter().chain(self.deadline).min())? {
                self.handle(event);
            }
        }
    }

    fn wait(&self, mut until: Option<Instant>) -> Result<Vec<Event>> {
        if self.is_over() && self.output.readable().next().is_some() {
            return Ok(self.output.readable().map(|(stream, _)| Event::Output(stream)).collect());
        }
        let reading = |descriptor| PollFd::new(descriptor, PollFlags::POLLIN);
        let mut watched = vec![(Event::Signal, reading(self.signals.events.as_fd()))];
        for (rank, connection) in self.connections.iter().enumerate() {
            watched.extend(connection.as_ref().map(|(socket, _)| (Event::Request(rank), reading(socket.as_fd()))));
        }
        watched.extend(self.output.readable().map(|(stream, source)| (Event::Output(stream), reading(source))));
        watched.extend(self.output.writable().map(|sink| (Event::Writable, PollFd::new(sink, PollFlags::POLLOUT))));
        match self.keyboard.as_ref().map(Keyboard::interest) {
            Some(Some((descriptor, flags))) => watched.push((Event::Keyboard, PollFd::new(descriptor, flags))),
            Some(None) => until = until.into_iter().chain([Instant::now() + BACKGROUND_CHECK]).min(),
            None => {}
        }
        let (events, mut descriptors): (Vec<_>, Vec<_>) = watched.into_iter().unzip();
        let timeout = until.map(|until| until.saturating_duration_since(Instant::now()).into());
        match ppoll(&mut descriptors, timeout, None) {
            Err(Errno::EINTR) => return Ok(Vec::new()),
            outcome => outcome.trying_to("wait for the ranks")?,
        };
        Ok(events.into_iter().zip(descriptors).filter(|(_, fd)| fd.any() != Some(false)).map(|(e, _)| e).collect())
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Request(rank) => drop(self.serve(rank)),
            Event::Output(stream) => self.output.read(stream, self.is_over()),
            Event::Writable => self.output.write().unwrap_or_else(|error| self.fail(Failure::fatal(1, error))),
            Event::Keyboard => drop(self.keyboard.take_if(|keyboard| !keyboard.step())),
            Event::Signal => match self.signals.take() {
                Some(Signal::SIGCHLD) => self.reap(),
                Some(signal) => self.forward(signal),
                None => {}
            },
        }
    }

    /// Reads once from a rank and answers it. Tells whether it had sent anything.
    fn serve(&mut self, rank: usize) -> bool {
        let Some((mut socket, mut requests)) = self.connections[rank].take() else { return false };
        let mut bytes = [0; MAX_LINE];
        let length = match socket.read(&mut bytes) {
            Ok(length @ 1..) => length,
            Err(error) if error.kind() == ErrorKind::WouldBlock => 0,
            _ => return false,
        };
        requests.feed(&bytes[..length]);
        let served = std::iter::from_fn(|| requests.take().transpose()).try_for_each(|r| self.server.request(rank, r));
        self.connections[rank] = served.is_ok().then_some((socket, requests));
        served.unwrap_or_else(|failure| self.fail(failure));
        for (rank, reply) in self.server.replies.drain(..) {
            // A rank awaits one reply at a time, which always fits. If the rank is gone, its exit tells why.
            self.connections[rank].take_if(|(socket, _)| socket.write_all(reply.as_bytes()).is_err());
        }
        length > 0
    }

    fn reap(&mut self) {
        let mut status = 0;
        // SAFETY: the call writes only to `status`. The wrapper in nix fails on deaths by real-time signals.
        while let pid @ 1.. = unsafe { libc::waitpid(-1, &mut status, libc::WNOHANG) } {
            let Some(rank) = self.running.remove(&Pid::from_raw(pid)) else { continue };
            // Its last message, such as an abort, may explain its exit.
            while self.serve(rank) {}
            self.server.exited(rank, ExitStatus::from_raw(status)).unwrap_or_else(|failure| self.fail(failure));
        }
    }

    fn forward(&mut self, signal: Signal) {
        for &leader in self.running.keys() {
            let _ = killpg(leader, signal);
        }
        if signal == Signal::SIGTSTP {
            let _ = raise(Signal::SIGSTOP);
        } else if TERMINATING.contains(&signal) && std::mem::replace(&mut self.interrupted, true) {
            self.fail(Failure::fatal(128 + signal as u8, format_args!("ended the job on a second signal ({signal})")));
        }
    }

    fn fail(&mut self, failure: Failure) {
        match (failure.fatal, self.interrupted) {
            (true, false) => self.kill(),
            (true, true) => self.allow_grace(),
            (false, _) => {}
        }
        self.failure.get_or_insert(failure);
    }

    fn allow_grace(&mut self) {
        self.deadline.get_or_insert_with(|| Instant::now() + GRACE);
    }

    fn kill(&mut self) {
        for &leader in self.running.keys() {
            let _ = (killpg(leader, Signal::SIGKILL), kill(leader, Signal::SIGKILL));
        }
        self.lifelines.clear();
    }

    /// Whether nothing of the job is left that could still write.
    fn is_over(&self) -> bool {
        self.running.is_empty() && self.lifelines.is_empty()
    }

    /// Names the first failure, once, below the ranks' own last words.
    fn announce_failure(&mut self) {
        let Some(Failure { status, cause, .. }) = &mut self.failure else { return };
        if !cause.is_empty() && *status != BROKEN_PIPE_STATUS {
            self.output.lines.announce(&format!("rmpirun: {}", std::mem::take(cause)));
        }
    }
}
