//! The ranks on one host: starts them, obeys the launcher's orders, and reports what they do.

pub mod binding;
mod clerk;
mod spawn;

use std::fs::File;
use std::io::{ErrorKind, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;
use rustc_hash::FxHashMap;

use self::spawn::{Rank, Spawner};

use super::events::{Event, Watch};
use super::placement::Seat;
use super::protocol::{Order, Plan, Report};
use super::signals::{Signals, kill_with_group};
use super::streams::input::Feed;
use super::streams::lines::Sink;
use super::streams::output::Output;
use crate::bootstrap::TESTIFY;
use crate::bootstrap::wire::{Decoder, MAX_LINE};
use crate::error::{Attempt, Result};
use crate::system::cgroup;
use crate::system::topology::{Cpu, Shape, describe_cpus, format_list};

/// The time that ranks get to finish handling a signal, and that their children get to finish writing.
pub const GRACE: Duration = Duration::from_secs(2);

pub struct Host {
    plan: Plan,
    cpus: Vec<Cpu>,
    spawner: Spawner,
    /// Whether input comes by order, rather than through the inherited descriptor.
    relays_input: bool,
    input: Option<Feed>,
    pub output: Output,
    /// Each rank's PMI connection, while it is open.
    connections: FxHashMap<usize, (UnixStream, Decoder)>,
    /// The ranks that have not been reaped, whose ids are therefore still theirs.
    running: FxHashMap<Pid, usize>,
    /// Empty once the ranks have been killed.
    lifelines: Vec<UnixStream>,
    /// When to stop waiting for what the ranks have left running.
    deadline: Option<Instant>,
    clerk: clerk::Clerk,
    pub reports: Vec<Report>,
}

impl Host {
    pub fn new(plan: Plan, signals: &Signals, relays_input: bool) -> Result<Self> {
        let mut output = Output::default();
        output.lines.is_watched = plan.on_terminal;
        Ok(Self {
            cpus: describe_cpus()?,
            spawner: Spawner::new(signals.inherited_mask, plan.on_terminal).trying_to("raise the descriptor limit")?,
            relays_input,
            input: None,
            output,
            connections: FxHashMap::default(),
            running: FxHashMap::default(),
            lifelines: Vec::new(),
            deadline: None,
            clerk: Default::default(),
            reports: Vec::new(),
            plan,
        })
    }

    pub fn shape(&self) -> Shape {
        Shape::of(&self.cpus)
    }

    pub fn obey(&mut self, order: Order) {
        match order {
            Order::Start(size, seats) => {
                let outcome = self.start(size, &seats);
                self.reports.extend(outcome.err().map(|error| Report::Failed(error.to_string())));
            }
            Order::Reply(rank, line) => self.reply(rank, line),
            Order::Signal(number) => {
                self.running.keys().for_each(|&leader| _ = killpg(leader, Signal::try_from(number).ok()))
            }
            Order::Kill => self.kill(),
            Order::Input(bytes) if bytes.is_empty() => self.input = None,
            Order::Input(bytes) => self.input.iter_mut().for_each(|feed| feed.pending.extend(&bytes)),
            Order::Close(sink) => self.output.close_sources(sink),
            Order::MoreOutput => {}
        }
    }

    fn start(&mut self, size: usize, seats: &[Seat]) -> Result<()> {
        let nothing = File::open("/dev/null").trying_to("open /dev/null")?.into();
        let shares = self.plan.binding.assign(&self.cpus, seats.len());
        for (position, (&Seat { rank, program, .. }, cpus)) in seats.iter().zip(shares).enumerate() {
            let program = self.plan.programs.get(program).ok_or("it is not in the plan").trying_to("find a program")?;
            if let Some(folder) = program.folder.as_ref().map(Path::new) {
                folder.join(".").metadata().trying_to(&format!("enter {}", folder.display()))?;
            }
            if self.plan.report_bindings {
                self.output.lines.announce(&format!("rmpirun: rank {rank} runs on CPUs {}", format_list(cpus)));
            }
            let reads = self.plan.input_rank == Some(rank);
            let mut relay = None;
            if reads && self.relays_input {
                let (feed, reader) = Feed::open().trying_to("relay the input")?;
                (self.input, relay) = (Some(feed), Some(OwnedFd::from(reader)));
                self.reports.push(Report::MoreInput);
            }
            let input = if reads { relay.as_ref() } else { Some(&nothing) };
            let spawned = self.spawner.spawn(&Rank {
                in_job: (rank, size),
                on_host: (position, seats.len()),
                program,
                cpus,
                input,
            });
            let (pid, ends) = spawned.map_err(explain).trying_to(&format!("start rank {rank}"))?;
            self.running.insert(pid, rank);
            self.connections.insert(rank, (ends.pmi, Decoder::default()));
            self.lifelines.push(ends.lifeline);
            let tag = if self.plan.tag_output { format!("[{rank}] ") } else { String::new() };
            self.output.add(Sink::Stdout, tag.clone(), Some(ends.stdout));
            self.output.add(Sink::Stderr, tag, Some(ends.stderr));
        }
        Ok(())
    }

    fn reply(&mut self, rank: usize, mut line: String) {
        // The secret joins the greeting only here, so that it never crosses the network.
        if line.starts_with("cmd=response_to_init ") {
            line = format!("{line} secret={}", hex::encode(self.plan.secret));
        }
        line.push('\n');
        // A rank awaits one reply at a time, which always fits. If the rank is gone, its exit tells why.
        if self.connections.get_mut(&rank).is_some_and(|(socket, _)| socket.write_all(line.as_bytes()).is_err()) {
            while self.listen(rank) {}
            self.connections.remove(&rank);
        }
    }

    /// Does what is due, and returns when to call again if nothing else happens.
    pub fn advance(&mut self, now: Instant) -> Option<Instant> {
        if self.running.is_empty() && !self.lifelines.is_empty() && *self.deadline.get_or_insert(now + GRACE) <= now {
            self.kill();
        }
        let mut due = self.output.lines.advance(now);
        // Nothing of the job is left that could still write, whoever may hold the pipes.
        while self.lifelines.is_empty() && self.running.is_empty() && self.output.read_remains() {
            due = self.output.lines.advance(now);
        }
        due.into_iter().chain(self.deadline.filter(|_| !self.lifelines.is_empty())).min()
    }

    /// Whether the ranks are gone, and all their output is in the queue.
    pub fn is_done(&self) -> bool {
        self.running.is_empty() && self.output.lines.is_drained()
    }

    pub fn watch<'a>(&'a self, watch: &mut Watch<'a>) {
        self.connections.iter().for_each(|(&rank, (socket, _))| watch.read(Event::Request(rank), socket));
        self.output.readable().for_each(|(stream, source)| watch.read(Event::Output(stream), source));
        self.input.iter().for_each(|feed| feed.watch(0, watch));
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Request(rank) => _ = self.listen(rank),
            Event::Output(stream) => self.output.read(stream, false),
            Event::Feed(_) => match self.input.as_mut().map(Feed::write) {
                Some(Ok(true)) => self.reports.push(Report::MoreInput),
                Some(Err(_)) => self.input = None,
                _ => {}
            },
            _ => {}
        }
    }

    /// Takes note of a child that has been reaped.
    pub fn exited(&mut self, child: Pid, status: i32) {
        let Some(rank) = self.running.remove(&child) else { return };
        // Its last message, such as an abort, may explain its exit.
        while self.listen(rank) {}
        let is_killed_by_another = status == Signal::SIGKILL as i32 && !self.lifelines.is_empty();
        if let Some(limit) = is_killed_by_another.then(cgroup::exceeded_memory_limit).flatten() {
            let limit = limit >> 20;
            self.output.lines.announce(&format!("rmpirun: rank {rank}'s control group ran out of its {limit} MiB"));
        }
        self.reports.push(Report::Exited(rank, status));
    }

    /// Reads once from a rank. Tells whether it had sent anything.
    fn listen(&mut self, rank: usize) -> bool {
        let Some((socket, requests)) = self.connections.get_mut(&rank) else { return false };
        let mut bytes = [0; MAX_LINE];
        let is_open = match socket.read(&mut bytes) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => return false,
            Ok(length @ 1..) => {
                requests.feed(&bytes[..length]);
                std::iter::from_fn(|| requests.take().transpose()).all(|request| {
                    let line = request.map(String::from).map_err(|error| error.to_string());
                    let piece = line.as_ref().ok().and_then(|line| line.strip_prefix("cmd=")?.strip_prefix(TESTIFY));
                    let report = match piece.map(|piece| self.clerk.take(rank, piece)) {
                        Some(Ok(testimony)) => testimony.map(|testimony| Report::Testimony(rank, testimony)),
                        Some(Err(flaw)) => Some(Report::Request(rank, Err(flaw))),
                        None => Some(Report::Request(rank, line)),
                    };
                    let is_sound = !matches!(report, Some(Report::Request(_, Err(_))));
                    self.reports.extend(report);
                    is_sound
                })
            }
            _ => false,
        };
        if !is_open {
            self.connections.remove(&rank);
        }
        is_open
    }

    fn kill(&mut self) {
        self.running.keys().copied().for_each(kill_with_group);
        self.lifelines.clear();
    }
}

fn explain(error: std::io::Error) -> String {
    let out_of_descriptors = error.raw_os_error() == Some(libc::EMFILE);
    format!("{error}{}", if out_of_descriptors { "; rmpirun needs 4 descriptors for each rank" } else { "" })
}
