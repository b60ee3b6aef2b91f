//! `rmpirun --agent`: runs one host's ranks for a launcher on another. When their link ends, so do the ranks.

use std::io::{ErrorKind, Read, stdin};
use std::time::Instant;

use nix::sys::signal::Signal;

use super::link::{self, Link};
use super::{Briefing, VERSION, door};
use crate::error::{Attempt, Result};
use crate::launch::events::{Event, Watch};
use crate::launch::host::Host;
use crate::launch::protocol::{CHUNK, Order, Report};
use crate::launch::signals::{self, Signals};
use crate::network::Secret;

pub const FLAG: &str = "--agent";

struct Agent {
    host: Host,
    link: Link,
    signals: Signals,
    has_started: bool,
    may_send_output: bool,
    is_done: bool,
}

pub fn run(name: &str) -> Result<u8> {
    let Briefing { mut plan, environment, hosts, addresses, timeout } = read_briefing()?;
    let number = hosts.iter().find_map(|(number, host)| (host == name).then_some(*number));
    let number = number.ok_or("it is not among the job's hosts").trying_to(&format!("serve as {name:?}"))?;
    let mut link = Link::new(door::call(&addresses, Secret(plan.secret), number, timeout)?);
    plan.programs.iter_mut().for_each(|program| drop(program.variables.splice(..0, environment.clone())));

    signals::detach()?;
    let signals = Signals::watch()?;
    let host = Host::new(plan, &signals, true)?;
    link.queue(&Report::Ready(host.shape()));
    Agent { host, link, signals, has_started: false, may_send_output: true, is_done: false }.serve()
}

fn read_briefing() -> Result<Briefing> {
    let (action, mut bytes, mut input) = ("read the job from standard input", Vec::new(), stdin().lock());
    loop {
        if !bytes.starts_with(VERSION) && !VERSION.starts_with(&bytes) {
            return Err("it was not written by this version of rmpirun").trying_to(action);
        }
        if let Some((briefing, _)) = link::decode(bytes.get(VERSION.len()..).unwrap_or_default()).trying_to(action)? {
            return Ok(briefing);
        }
        let mut more = [0; CHUNK];
        match input.read(&mut more).trying_to(action)? {
            0 => return Err("it ended early; the remote shell must pass its input on").trying_to(action),
            length => bytes.extend(&more[..length]),
        }
    }
}

impl Agent {
    fn serve(mut self) -> Result<u8> {
        loop {
            let due = self.host.advance(Instant::now());
            self.report();
            let mut watch = Watch::default();
            watch.wake_at(due);
            watch.read(Event::Signal, &self.signals.events);
            self.link.watch(0, &mut watch);
            self.host.watch(&mut watch);
            for event in watch.wait()? {
                match event {
                    Event::Link(_) => match self.link.receive() {
                        Ok(orders) => orders.into_iter().for_each(|order| self.obey(order)),
                        // The launcher hangs up when it is finished with this host.
                        Err(end) if matches!(end.kind(), ErrorKind::UnexpectedEof | ErrorKind::ConnectionReset) => {
                            return Ok(0);
                        }
                        Err(cause) => return Err(cause).trying_to("stay in touch with rmpirun"),
                    },
                    Event::Signal => match self.signals.take() {
                        Some(Signal::SIGCHLD) => {
                            signals::reap().for_each(|(pid, status)| self.host.exited(pid, status))
                        }
                        Some(signal) => self.host.obey(Order::Signal(signal as i32)),
                        None => {}
                    },
                    _ => self.host.handle(event),
                }
            }
        }
    }

    fn obey(&mut self, order: Order) {
        self.has_started |= matches!(order, Order::Start(..));
        self.may_send_output |= order == Order::MoreOutput;
        self.host.obey(order);
    }

    fn report(&mut self) {
        self.host.reports.drain(..).for_each(|report| self.link.queue(&report));
        let (is_done, lines) = (self.has_started && self.host.is_done(), &mut self.host.output.lines);
        if let Some((sink, bytes)) = lines.front().filter(|_| self.may_send_output) {
            // Where it can, a chunk ends with a line.
            let bytes = &bytes[..bytes.len().min(CHUNK)];
            let length = bytes.iter().rposition(|&byte| byte == b'\n').map_or(bytes.len(), |last| last + 1);
            self.link.queue(&Report::Output(sink, bytes[..length].into()));
            self.may_send_output = false;
            lines.consume(length);
        }
        if is_done && lines.front().is_none() && !std::mem::replace(&mut self.is_done, true) {
            self.link.queue(&Report::Done);
        }
        self.link.flush();
    }
}
