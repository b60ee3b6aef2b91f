//! Starts a job and watches it to its end.

use std::io::{IsTerminal, stdin, stdout};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Instant;

use nix::poll::PollFlags;
use nix::sys::signal::{Signal, raise};

use super::events::{Event, Watch};
use super::host::{GRACE, Host};
use super::inquest::Inquest;
use super::options::{Options, Program};
use super::placement::{Placement, Seat};
use super::profile;
use super::protocol::{Order, Plan, Report};
use super::remote::Cluster;
use super::server::{Failure, Server};
use super::signals::{self, Signals, TERMINATING};
use super::streams::input::Input;
use super::substitution;
use crate::error::{Class, Error, Result};
use crate::ids::format_ranges;
use crate::{settings, system};

/// How a shell reports a writer whose reader has left, as in `rmpirun program | head`. That needs no message.
const BROKEN_PIPE_STATUS: u8 = 128 + Signal::SIGPIPE as u8;
/// The status that `timeout` gives.
const TIME_LIMIT_STATUS: u8 = 124;

struct Supervisor {
    server: Server,
    inquest: Inquest,
    signals: Signals,
    here: Host,
    cluster: Cluster,
    /// Each rank's host.
    hosts: Vec<usize>,
    input: Input,
    /// The host that is ready for more input.
    hungry: Option<usize>,
    input_host: Option<usize>,
    failure: Option<Failure>,
    /// Whether the user has asked the job to end.
    interrupted: bool,
    killed: bool,
    reader_has_left: bool,
    /// When to stop waiting for an interrupted job to end by itself.
    deadline: Option<Instant>,
    time_limit: Option<Instant>,
}

/// Runs the job and returns its exit status.
pub fn run(options: &Options) -> Result<u8> {
    let time_limit = options.time_limit.map(|limit| Instant::now() + limit);
    let profile = options.profile.as_deref().map(profile::Files::check).transpose()?;
    let ends_deadlocks = settings::ends_deadlocks(options.variable(settings::END_DEADLOCKS))?;
    let placement = Placement::new(options)?;
    let plan = plan(options)?;
    let signals = Signals::watch()?;
    let mut here = Host::new(plan.clone(), &signals, stdin().is_terminal())?;
    let remote_hosts = if options.do_not_launch { Vec::new() } else { placement.remote_hosts()? };
    let cluster = Cluster::connect(options, plan, &placement.sites, &remote_hosts, &signals, &mut here.output)?;
    let seats = placement.seats(|host| cluster.shape(host).unwrap_or_else(|| here.shape()))?;
    if let Some(rank) = options.input_rank.filter(|&rank| rank >= seats.len()) {
        return Err(Error::new(Class::Arg, format_args!("--stdin {rank}: the job has only {} ranks", seats.len())));
    }

    let hosts: Vec<_> = seats.iter().map(|seat| seat.host).collect();
    let name = |seat: &Seat| {
        let (program, site) = (options.programs[seat.program].words[0].display(), &placement.sites[seat.host]);
        if site.is_here { format!("({program})") } else { format!("({program}) on {}", site.name) }
    };
    let mut supervisor = Supervisor {
        server: Server::new(&seats, name),
        inquest: Inquest::new(seats.len(), ends_deadlocks),
        input_host: options.input_rank.map(|rank| hosts[rank]),
        signals,
        here,
        cluster,
        hosts,
        input: Input::new(),
        hungry: None,
        failure: None,
        interrupted: false,
        killed: false,
        reader_has_left: false,
        deadline: None,
        time_limit,
    };
    supervisor.server.wants_profiles = profile.is_some();
    let mut shares = vec![Vec::new(); placement.sites.len()];
    seats.iter().for_each(|&seat| shares[seat.host].push(seat));
    for (host, share) in shares.into_iter().enumerate() {
        if options.display_map && !share.is_empty() {
            let (name, ranks) = (&placement.sites[host].name, format_ranges(share.iter().map(|seat| seat.rank)));
            supervisor.here.output.lines.announce(&format!("rmpirun: {name} runs ranks {ranks}"));
        }
        if !options.do_not_launch {
            supervisor.order(host, Order::Start(seats.len(), share));
        }
    }
    let status = supervisor.watch()?;
    supervisor.cluster.dismiss(&supervisor.signals)?;
    match profile.filter(|_| !options.do_not_launch) {
        Some(files) => {
            let hosts = seats.iter().map(|seat| &*placement.sites[seat.host].name);
            Ok(files.conclude(options, hosts, &supervisor.server, status))
        }
        None => Ok(status),
    }
}

fn plan(options: &Options) -> Result<Plan> {
    let programs = options.programs.iter().zip(substitution::variables_of_programs(options)?);
    Ok(Plan {
        secret: system::random(),
        programs: programs.map(|(program, variables)| Program { variables, ..program.clone() }).collect(),
        binding: options.binding,
        report_bindings: options.report_bindings,
        tag_output: options.tag_output,
        input_rank: options.input_rank,
        on_terminal: stdout().is_terminal(),
    })
}

impl Supervisor {
    fn watch(&mut self) -> Result<u8> {
        loop {
            let now = Instant::now();
            if self.time_limit.take_if(|limit| *limit <= now).is_some() {
                self.fail(Failure::fatal(TIME_LIMIT_STATUS, "ended the job at its time limit"));
            }
            if self.deadline.take_if(|deadline| *deadline <= now).is_some() {
                if self.killed {
                    // Nobody reads the remaining output.
                    return Ok(self.failure.as_ref().map_or(1, |failure| failure.status));
                }
                self.kill();
            }
            self.take_reports();
            self.inquire(now);
            if self.interrupted && (self.killed || self.server.is_over()) {
                self.allow_grace();
            }
            let due = self.here.advance(now);
            self.cluster.advance(&self.here.output);
            if self.here.is_done() {
                self.announce_failure();
                if self.here.output.writable().is_none() {
                    return Ok(self.failure.as_ref().map_or(0, |failure| failure.status));
                }
            }
            for event in self.wait([due, self.deadline, self.time_limit])? {
                self.handle(event);
            }
        }
    }

    fn wait(&self, times: [Option<Instant>; 3]) -> Result<Vec<Event>> {
        let mut watch = Watch::default();
        times.into_iter().for_each(|time| watch.wake_at(time));
        watch.read(Event::Signal, &self.signals.events);
        self.here.watch(&mut watch);
        self.cluster.watch(&mut watch);
        self.inquest.watch(&mut watch);
        if let Some(sink) = self.here.output.writable() {
            watch.add(Event::Writable, sink, PollFlags::POLLOUT);
        }
        if self.hungry.is_some() {
            self.input.watch(&mut watch);
        }
        watch.wait()
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Link(host) => match self.cluster.receive(host, &mut self.here.output) {
                Ok(reports) => reports.into_iter().for_each(|report| self.consider(Some(host), report)),
                // This may be the true cause of an earlier failure, so it is told in any case.
                Err(loss) if self.failure.is_some() => {
                    self.here.output.lines.announce(&format!("rmpirun: {loss}"));
                    self.kill();
                }
                Err(loss) => self.fail(Failure::fatal(1, loss)),
            },
            Event::Writable => {
                let Some((sink, outcome)) = self.here.output.write() else { return };
                // The ranks meet a closed pipe, as they would with no launcher in between.
                self.order_all(Order::Close(sink));
                self.reader_has_left = true;
                outcome.unwrap_or_else(|error| self.fail(Failure::fatal(1, error)));
            }
            Event::Input => {
                if let Some((bytes, host)) = self.input.read().and_then(|bytes| Some((bytes, self.hungry.take()?))) {
                    self.order(host, Order::Input(bytes));
                }
            }
            Event::Signal => match self.signals.take() {
                Some(Signal::SIGCHLD) => {
                    for (child, status) in signals::reap() {
                        self.here.exited(child, status);
                        self.cluster.exited(child);
                    }
                }
                Some(signal) => self.forward(signal),
                None => {}
            },
            Event::Visitor => self.inquest.admit_visitor(),
            _ => self.here.handle(event),
        }
    }

    fn inquire(&mut self, now: Instant) {
        self.inquest.advance(now, &self.server).unwrap_or_else(|deadlock| self.fail(deadlock));
        for (rank, line) in std::mem::take(&mut self.inquest.inquiries) {
            self.order(self.hosts[rank], Order::Reply(rank, line));
        }
        self.take_reports();
    }

    fn take_reports(&mut self) {
        while !self.here.reports.is_empty() {
            std::mem::take(&mut self.here.reports).into_iter().for_each(|report| self.consider(None, report));
        }
    }

    /// Acts on a report from another host, or from this one.
    fn consider(&mut self, host: Option<usize>, report: Report) {
        let runs = |rank: usize| host.is_none() || self.hosts.get(rank) == host.as_ref();
        let outcome = match report {
            Report::Request(rank, line) if runs(rank) => {
                let outcome = self.server.request(rank, line);
                if self.server.has_left(rank) {
                    self.inquest.dismiss(rank);
                }
                outcome
            }
            Report::Testimony(rank, testimony) if runs(rank) => {
                self.inquest.hear(rank, testimony);
                Ok(())
            }
            Report::Exited(rank, status) if runs(rank) => self.server.exited(rank, ExitStatus::from_raw(status)),
            Report::MoreInput => {
                self.hungry = self.input_host;
                Ok(())
            }
            Report::Failed(cause) => Err(Failure::fatal(1, self.cluster.place(host) + &cause)),
            report => Err(Failure::fatal(1, format_args!("{}unexpected {report:?}", self.cluster.place(host)))),
        };
        outcome.unwrap_or_else(|failure| self.fail(failure));
        for (rank, line) in std::mem::take(&mut self.server.replies) {
            self.order(self.hosts[rank], Order::Reply(rank, line));
        }
    }

    fn order(&mut self, host: usize, order: Order) {
        if self.cluster.shape(host).is_some() { self.cluster.order(host, &order) } else { self.here.obey(order) }
    }

    fn order_all(&mut self, order: Order) {
        self.cluster.order_all(&order);
        self.here.obey(order);
    }

    fn forward(&mut self, signal: Signal) {
        self.order_all(Order::Signal(signal as i32));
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
        if !std::mem::replace(&mut self.killed, true) {
            self.order_all(Order::Kill);
        }
    }

    /// Names the first failure, once, below the ranks' own last words.
    fn announce_failure(&mut self) {
        let Some(Failure { status, cause, .. }) = &mut self.failure else { return };
        let is_expected = self.reader_has_left && *status == BROKEN_PIPE_STATUS;
        if !cause.is_empty() && !is_expected {
            self.here.output.lines.announce(&format!("rmpirun: {}", std::mem::take(cause)));
        }
    }
}
