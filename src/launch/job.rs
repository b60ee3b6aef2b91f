//! A job from its options to its exit status: places the ranks, reaches the hosts, and hands over to the supervisor.

use std::io::{IsTerminal, stdin, stdout};
use std::time::Instant;

use super::host::Host;
use super::inquest::Inquest;
use super::options::{Options, Program};
use super::placement::{Placement, Seat};
use super::protocol::{Order, Plan};
use super::remote::Cluster;
use super::server::Server;
use super::signals::Signals;
use super::supervisor::Supervisor;
use super::{profile, substitution};
use crate::error::{Class, Error, Result};
use crate::ids::format_ranges;
use crate::{settings, system};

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

    let name = |seat: &Seat| {
        let (program, site) = (options.programs[seat.program].words[0].display(), &placement.sites[seat.host]);
        if site.is_here { format!("({program})") } else { format!("({program}) on {}", site.name) }
    };
    let (mut server, inquest) = (Server::new(&seats, name), Inquest::new(seats.len(), ends_deadlocks));
    server.wants_profiles = profile.is_some();
    let mut supervisor = Supervisor::new(server, inquest, signals, here, cluster, &seats, options.input_rank);
    let mut shares = vec![Vec::new(); placement.sites.len()];
    seats.iter().for_each(|&seat| shares[seat.host].push(seat));
    for (host, share) in shares.into_iter().enumerate() {
        if options.display_map && !share.is_empty() {
            let (name, ranks) = (&placement.sites[host].name, format_ranges(share.iter().map(|seat| seat.rank)));
            supervisor.announce(format_args!("{name} runs ranks {ranks}"));
        }
        if !options.do_not_launch {
            supervisor.order(host, Order::Start(seats.len(), share));
        }
    }
    let (status, server) = supervisor.finish(time_limit)?;
    match profile.filter(|_| !options.do_not_launch) {
        Some(files) => {
            let hosts = seats.iter().map(|seat| &*placement.sites[seat.host].name);
            Ok(files.conclude(options, hosts, &server, status))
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
