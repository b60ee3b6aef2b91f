//! Where ranks outnumber CPUs: what a rank can tell about the others, and where it should run.
//!
//! Ranks that yield to each other advance at the pace of the fullest CPU, and the kernel is slow to even them out. So
//! while nearly all of them wait, each moves to its place in an even division, with its neighbours beside it. It is not
//! bound there: when some ranks compute or sleep, the kernel knows better.
//!
//! Neighbours on one CPU share its cache. But two ranks that send only short messages, and only to each other, need
//! no switches at all if they run at the same time. So when every rank is in such a pair, the ranks are dealt to the
//! CPUs in turn.

use crate::ids::Process;
use crate::system;
use crate::transport::shm::{Host, Shm};
use std::cell::Cell;
use std::sync::atomic::Ordering::Relaxed;

/// Times the number of ranks, since a review looks at each.
const YIELDS_PER_REVIEW: usize = 8;
/// Copying this much between two caches costs about as much as a switch.
const SHORT: usize = 8 << 10;

/// Whether another rank has work to do.
pub fn is_busy(host: &Host) -> bool {
    (0..host.roster().count()).any(|member| member != host.me && host.is_running(member))
}

/// Follows each yield. `yields` counts them. `partner` becomes the rank that this one should run beside, if any.
#[inline]
pub fn keep_even(shm: &Shm, yields: usize, partner: &Cell<Option<Process>>) {
    if yields.is_multiple_of(YIELDS_PER_REVIEW * shm.ranks()) {
        partner.set(review(shm));
    }
}

#[cold]
fn review(shm: &Shm) -> Option<Process> {
    let (partner, host, ranks) = (shm.take_sole_addressee(SHORT), shm.host(), shm.ranks());
    let (cpus, roster): (Vec<_>, Vec<_>) = (system::allowed_cpus().collect(), host.roster().collect());
    let place_of = |process: Process| roster.iter().filter(|other| other.0 < process.0).count();
    let (place, among_neighbours) = (place_of(roster[host.me]), |place| place * cpus.len() / ranks);
    let is_paired = partner.is_some_and(|partner| among_neighbours(place_of(partner)) == among_neighbours(place));
    host.member(host.me).is_paired.store(is_paired, Relaxed);
    let in_turn = (0..ranks).all(|member| host.member(member).is_paired.load(Relaxed));

    let is_yielding = |&member: &usize| !host.is_running(member) && !host.member(member).mailbox.is_asleep();
    if (0..ranks).filter(is_yielding).count() + cpus.len() >= ranks {
        let cpu = if in_turn { cpus.iter().cycle().nth(place) } else { cpus.get(among_neighbours(place)) };
        cpu.inspect(|&&cpu| system::move_to(cpu));
    }
    partner.filter(|_| in_turn)
}
