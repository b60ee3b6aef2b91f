//! Watches a running job to its end, and carries events between its ranks, its hosts and the user.

use std::fmt::Display;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Instant;

use nix::poll::PollFlags;
use nix::sys::signal::{Signal, raise};

use super::events::{Event, Watch};
use super::host::{GRACE, Host};
use super::inquest::Inquest;
use super::placement::Seat;
use super::protocol::{Order, Report};
use super::remote::Cluster;
use super::server::{Failure, Server};
use super::signals::{self, Signals, TERMINATING};
use super::streams::input::Input;
use crate::error::Result;

/// How a shell reports a writer whose reader has left, as in `rmpirun program | head`. That needs no message.
const BROKEN_PIPE_STATUS: u8 = 128 + Signal::SIGPIPE as u8;
/// The status that `timeout` gives.
const TIME_LIMIT_STATUS: u8 = 124;

pub struct Supervisor {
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
}

impl Supervisor {
    pub fn new(
        server: Server,
        inquest: Inquest,
        signals: Signals,
        here: Host,
        cluster: Cluster,
        seats: &[Seat],
        input_rank: Option<usize>,
    ) -> Self {
        Self {
            server,
            inquest,
            signals,
            here,
            cluster,
            hosts: seats.iter().map(|seat| seat.host).collect(),
            input: Input::new(),
            hungry: None,
            input_host: input_rank.map(|rank| seats[rank].host),
            failure: None,
            interrupted: false,
            killed: false,
            reader_has_left: false,
            deadline: None,
        }
    }

    /// Returns the job's exit status, and the server with what the ranks have published.
    pub fn finish(mut self, time_limit: Option<Instant>) -> Result<(u8, Server)> {
        let status = self.watch(time_limit)?;
        self.cluster.dismiss(&self.signals)?;
        Ok((status, self.server))
    }

    /// Puts a line of the launcher's own among the ranks' output.
    pub fn announce(&mut self, line: impl Display) {
        self.here.output.lines.announce(&format!("rmpirun: {line}"));
    }

    fn watch(&mut self, mut time_limit: Option<Instant>) -> Result<u8> {
        loop {
            let now = Instant::now();
            if time_limit.take_if(|limit| *limit <= now).is_some() {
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
            for event in self.wait([due, self.deadline, time_limit])? {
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
                    self.announce(loss);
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

    pub fn order(&mut self, host: usize, order: Order) {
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
            let cause = std::mem::take(cause);
            self.announce(cause);
        }
    }
}
