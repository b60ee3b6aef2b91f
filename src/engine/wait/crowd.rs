//! Where ranks outnumber CPUs: what a rank can tell about the others, and where it should run.
//!
//! Ranks that yield to each other advance at the pace of the fullest CPU, and the kernel is slow to even them out. So
//! while nearly all of them wait, each moves to its place in an even division, with its neighbours beside it. It is not
//! bound there: when some ranks compute or sleep, the kernel knows better.

use crate::system;
use crate::transport::shm::Host;

/// Times the number of ranks, since a review looks at each.
const YIELDS_PER_REVIEW: usize = 8;

/// Whether another rank has work to do.
pub fn is_busy(host: &Host) -> bool {
    (0..host.roster().count()).any(|member| member != host.me && host.is_running(member))
}

/// Follows each yield. `yields` counts them.
#[inline]
pub fn keep_even(host: &Host, ranks: usize, yields: usize) {
    if yields.is_multiple_of(YIELDS_PER_REVIEW * ranks) {
        review(host, ranks);
    }
}

#[cold]
fn review(host: &Host, ranks: usize) {
    let cpus: Vec<_> = system::allowed_cpus().collect();
    let is_yielding = |&member: &usize| !host.is_running(member) && !host.member(member).mailbox.is_asleep();
    if (0..ranks).filter(is_yielding).count() + cpus.len() >= ranks {
        let roster: Vec<_> = host.roster().collect();
        let place = roster.iter().filter(|process| process.0 < roster[host.me].0).count();
        cpus.get(place * cpus.len() / ranks).inspect(|&&cpu| system::move_to(cpu));
    }
}
