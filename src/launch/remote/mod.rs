//! The job's other hosts, as the launcher sees them.
//!
//! A remote shell or `srun` starts an agent on each, and hands it a briefing on standard input. The agent calls the
//! launcher back, and their one connection then carries everything. No rank starts until all agents have called.

pub mod agent;
mod door;
mod link;
mod shell;

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use nix::sys::signal::Signal;
use nix::unistd::Pid;
use serde::{Deserialize, Serialize};

use self::door::Door;
use self::link::Link;
use self::shell::{Shell, Starter};
use super::events::{Event, Watch};
use super::host::GRACE;
use super::options::{Options, Variables};
use super::placement::Site;
use super::protocol::{Order, Plan, Report};
use super::signals::{self, Signals, TERMINATING};
use super::streams::lines::Sink;
use super::streams::output::Output;
use crate::error::{Attempt, Class, Error, Result};
use crate::network::Secret;
use crate::settings;
use crate::system::topology::Shape;

/// However short the timeout for a dead host, a login may take this long.
const LEAST_PATIENCE: Duration = Duration::from_secs(30);
/// Precedes a briefing.
const VERSION: &[u8] = concat!("rmpirun ", env!("CARGO_PKG_VERSION"), "\n").as_bytes();

#[derive(Serialize, Deserialize)]
struct Briefing {
    plan: Plan,
    environment: Variables,
    hosts: Vec<(usize, String)>,
    /// The launcher's.
    addresses: Vec<SocketAddr>,
    timeout: Duration,
}

struct Remote {
    name: String,
    shape: Option<Shape>,
    /// From the agent's call until it is done or lost.
    link: Option<Link>,
    /// The launcher's streams for its standard output and error.
    streams: [usize; 2],
    awaits_more_output: bool,
}

#[derive(Default)]
pub struct Cluster {
    remotes: BTreeMap<usize, Remote>,
    shells: Vec<Shell>,
}

impl Cluster {
    /// Returns once an agent is ready on each of `hosts`.
    pub fn connect(
        options: &Options,
        mut plan: Plan,
        sites: &[Site],
        hosts: &[usize],
        signals: &Signals,
        output: &mut Output,
    ) -> Result<Self> {
        let mut cluster = Self::default();
        if hosts.is_empty() {
            return Ok(cluster);
        }
        let timeout = settings::parse_timeout(options.variable(settings::TIMEOUT))?;
        let door = Door::open(Secret(plan.secret), timeout)?;
        let (starter, folder) = (Starter::choose(options, sites, hosts), working_folder()?);
        for program in &mut plan.programs {
            program.folder = Some(program.folder.as_ref().map_or(folder.clone(), |given| folder.join(given)).into());
        }
        let names: Vec<_> = hosts.iter().map(|&host| (host, sites[host].name.clone())).collect();
        for (host, name) in names.iter().cloned() {
            let streams = [Sink::Stdout, Sink::Stderr].map(|sink| output.add(sink, String::new(), None));
            cluster.remotes.insert(host, Remote { name, shape: None, link: None, streams, awaits_more_output: false });
        }
        let (environment, addresses) = (starter.environment(), door.addresses.clone());
        let briefing = Briefing { plan, environment, hosts: names, addresses, timeout };
        let briefing = [VERSION, &link::encode(&briefing)].concat();
        for (command, hosts) in starter.commands(sites, hosts)? {
            cluster.shells.push(Shell::start(command, hosts, &briefing, signals.inherited_mask)?);
        }
        cluster.await_agents(door, timeout.max(LEAST_PATIENCE), signals, output)?;
        Ok(cluster)
    }

    fn await_agents(
        &mut self,
        mut door: Door,
        timeout: Duration,
        signals: &Signals,
        output: &mut Output,
    ) -> Result<()> {
        let mut deadline = Instant::now() + timeout;
        while self.remotes.values().any(|remote| remote.shape.is_none()) {
            if deadline <= Instant::now() {
                let cause = format_args!("no answer for {} seconds ({})", timeout.as_secs(), settings::TIMEOUT);
                return Err(self.unreached(self.remotes.keys(), cause));
            }
            let mut watch = Watch::default();
            watch.wake_at(Some(deadline));
            watch.read(Event::Signal, &signals.events);
            door.watch(&mut watch);
            self.watch(&mut watch);
            for shell in &self.shells {
                shell.input.iter().for_each(|feed| feed.watch(shell.hosts[0], &mut watch));
            }
            for event in watch.wait()? {
                match event {
                    Event::Call => {
                        for (host, socket) in door.admit()? {
                            self.remotes
                                .entry(host)
                                .and_modify(|remote| _ = remote.link.get_or_insert(Link::new(socket)));
                            deadline = Instant::now() + timeout;
                        }
                    }
                    Event::Link(host) => drop(self.receive(host, output)?),
                    Event::Feed(host) => {
                        for shell in self.shells.iter_mut().filter(|shell| shell.hosts[0] == host) {
                            shell.input.take_if(|feed| feed.write().unwrap_or(true));
                        }
                    }
                    _ => self.take_early_signal(signals)?,
                }
            }
        }
        Ok(())
    }

    fn take_early_signal(&mut self, signals: &Signals) -> Result<()> {
        match signals.take() {
            Some(Signal::SIGCHLD) => {
                for (child, status) in signals::reap() {
                    let Some(Shell { program, hosts, .. }) = self.exited(child) else { continue };
                    // With success it may have left the agent running in the background.
                    if status != 0 {
                        let cause = format_args!("{} ended with {}", program.display(), ExitStatus::from_raw(status));
                        return Err(self.unreached(hosts.iter(), cause));
                    }
                }
                Ok(())
            }
            Some(signal) if TERMINATING.contains(&signal) => Err(self.unreached(self.remotes.keys(), signal)),
            _ => Ok(()),
        }
    }

    fn unreached<'a>(&self, hosts: impl Iterator<Item = &'a usize>, cause: impl std::fmt::Display) -> Error {
        let silent = hosts.map(|host| &self.remotes[host]).filter(|remote| remote.shape.is_none());
        let names: Vec<_> = silent.map(|remote| remote.name.as_str()).collect();
        Error::new(Class::Other, format_args!("cannot start ranks on {}: {cause}", names.join(", ")))
    }

    /// `None` for a host that has no agent.
    pub fn shape(&self, host: usize) -> Option<Shape> {
        self.remotes.get(&host)?.shape
    }

    /// How a message about this host begins.
    pub fn place(&self, host: Option<usize>) -> String {
        host.map(|host| format!("on {}: ", self.remotes[&host].name)).unwrap_or_default()
    }

    /// The order leaves at the next [`Self::advance`].
    pub fn order(&mut self, host: usize, order: &Order) {
        if let Some(link) = self.remotes.get_mut(&host).and_then(|remote| remote.link.as_mut()) {
            link.queue(order);
        }
    }

    /// The order leaves at once.
    pub fn order_all(&mut self, order: &Order) {
        for link in self.remotes.values_mut().filter_map(|remote| remote.link.as_mut()) {
            link.queue(order);
            link.flush();
        }
    }

    pub fn advance(&mut self, output: &Output) {
        for Remote { link, streams, awaits_more_output, .. } in self.remotes.values_mut() {
            let Some(link) = link else { continue };
            if *awaits_more_output && streams.iter().all(|&stream| output.lines.has_room(stream)) {
                *awaits_more_output = false;
                link.queue(&Order::MoreOutput);
            }
            link.flush();
        }
    }

    pub fn watch<'a>(&'a self, watch: &mut Watch<'a>) {
        for (&host, remote) in &self.remotes {
            remote.link.iter().for_each(|link| link.watch(host, watch));
        }
    }

    /// Reads from a host, and returns the reports that concern its ranks. An error means that the host is lost.
    pub fn receive(&mut self, host: usize, output: &mut Output) -> Result<Vec<Report>> {
        let remote = self.remotes.get_mut(&host).expect("only known hosts are watched");
        let received = remote.link.as_mut().map_or(Ok(Vec::new()), Link::receive);
        let mut reports = received.map_err(|cause| {
            remote.hang_up(output);
            self.shells.iter().filter(|shell| shell.hosts == [host]).for_each(Shell::kill);
            Error::new(Class::Other, format_args!("lost the host {}: {cause}", remote.name))
        })?;
        reports.retain(|report| {
            match report {
                Report::Ready(shape) => remote.shape = Some(*shape),
                Report::Output(sink, bytes) => {
                    output.lines.feed(remote.streams[*sink as usize], bytes, Instant::now());
                    remote.awaits_more_output = true;
                }
                Report::Done => remote.hang_up(output),
                _ => return true,
            }
            false
        });
        Ok(reports)
    }

    /// Takes note of a child that has been reaped.
    pub fn exited(&mut self, child: Pid) -> Option<Shell> {
        Some(self.shells.swap_remove(self.shells.iter().position(|shell| shell.pid == child)?))
    }

    /// Gives the shells a moment to end by themselves, so that Slurm records a step that completed.
    pub fn dismiss(mut self, signals: &Signals) -> Result<()> {
        self.remotes.clear();
        let deadline = Instant::now() + GRACE;
        while !self.shells.is_empty() && Instant::now() < deadline {
            let mut watch = Watch::default();
            watch.wake_at(Some(deadline));
            watch.read(Event::Signal, &signals.events);
            watch.wait()?;
            signals.take();
            signals::reap().for_each(|(child, _)| drop(self.exited(child)));
        }
        Ok(())
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.shells.iter().for_each(Shell::kill);
    }
}

impl Remote {
    fn hang_up(&mut self, output: &mut Output) {
        self.link = None;
        self.streams.iter().for_each(|&stream| output.lines.end(stream));
    }
}

/// The name by which the user knows it. A symbolic link or an automounter may resolve differently on another host.
fn working_folder() -> Result<PathBuf> {
    let resolved = std::env::current_dir().trying_to("find the working directory")?;
    let identity = |path: &PathBuf| path.metadata().map(|folder| (folder.dev(), folder.ino())).ok();
    let known = std::env::var_os("PWD").map(PathBuf::from);
    Ok(known.filter(|known| known.is_absolute() && identity(known) == identity(&resolved)).unwrap_or(resolved))
}
