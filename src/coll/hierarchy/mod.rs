//! Collectives of a communicator that spans hosts, some of which have several of its ranks.
//!
//! Data gathers within each host, crosses the network between the hosts' first ranks, and spreads within each host
//! again. Each stage is a flat algorithm on a part of the communicator. Every rank works out the parts by itself,
//! from where the launcher put the processes.

mod movement;
mod reductions;

use super::call::Call;
use crate::comm::Comm;
use crate::error::Result;
use crate::ids::Rank;
use indexmap::IndexMap;
use std::ops::Range;
use std::rc::Rc;

pub struct Hierarchy {
    /// All the ranks, host by host.
    lineup: Rc<Comm>,
    /// Its bounds are places in the lineup.
    hosts: Teams,
    /// The largest subtrees of the reduction's tree that lie within one host. Its bounds are ranks.
    subtrees: Teams,
}

/// A division of the ranks. A team's first rank is its captain.
struct Teams {
    /// Where each team starts, and where the last ends.
    bounds: Vec<usize>,
    mine: Rc<Comm>,
    /// Only captains have this.
    captains: Option<Rc<Comm>>,
}

/// One rank's parts in one collective.
struct Stages<'a> {
    team: Call<'a>,
    captains: Option<Call<'a>>,
}

impl<'a> Call<'a> {
    #[inline(always)]
    pub fn hierarchy(&self) -> Result<Option<&'a Hierarchy>> {
        match self.comm.collectives.hierarchy.get() {
            Some(known) => Ok(known.as_deref()),
            None => Hierarchy::settle(self.comm),
        }
    }
}

impl Hierarchy {
    #[cold]
    fn settle(comm: &Comm) -> Result<Option<&Self>> {
        let hosts = comm.engine().pml().transports.hosts_of(comm.group().processes());
        let hierarchy = hosts.map_or(Ok(None), |hosts| Self::new(comm, &hosts))?;
        Ok(comm.collectives.hierarchy.get_or_init(|| hierarchy.map(Box::new)).as_deref())
    }

    fn new(comm: &Comm, hosts: &[u32]) -> Result<Option<Self>> {
        let mut members = IndexMap::<_, Vec<_>, rustc_hash::FxBuildHasher>::default();
        hosts.iter().enumerate().for_each(|(rank, host)| members.entry(host).or_default().push(rank));
        if members.len() == 1 || members.len() == hosts.len() {
            return Ok(None);
        }
        let lineup = comm.part(0, members.values().flatten().copied())?.expect("every rank has a host");
        let mut host_bounds = vec![0];
        members.values().for_each(|ranks| host_bounds.push(host_bounds[host_bounds.len() - 1] + ranks.len()));
        let mut subtree_bounds = vec![0];
        end_subtrees(hosts, 0..hosts.len(), &mut subtree_bounds);
        Ok(Some(Self { hosts: Teams::new(&lineup, host_bounds)?, subtrees: Teams::new(comm, subtree_bounds)?, lineup }))
    }

    /// Where a rank of `comm` stands in the lineup.
    fn place_of(&self, comm: &Comm, rank: usize) -> usize {
        self.lineup.group().rank_of(comm.group().process(Rank(rank as u32))).expect("the same members").index()
    }

    /// The ranks of `comm`, host by host.
    fn ranks_in_line(&self, comm: &Comm) -> impl Iterator<Item = usize> {
        self.lineup.group().processes().map(|process| comm.group().rank_of(process).expect("the same members").index())
    }
}

/// Notes where each subtree of these ranks ends that lies within one host.
fn end_subtrees(hosts: &[u32], ranks: Range<usize>, ends: &mut Vec<usize>) {
    if hosts[ranks.clone()].iter().all(|&host| host == hosts[ranks.start]) {
        return ends.push(ranks.end);
    }
    let middle = super::fold::middle(&ranks);
    end_subtrees(hosts, ranks.start..middle, ends);
    end_subtrees(hosts, middle..ranks.end, ends);
}

impl Teams {
    fn new(comm: &Comm, bounds: Vec<usize>) -> Result<Self> {
        let team = bounds.partition_point(|&start| start <= comm.rank().index()) - 1;
        let mine = comm.part(1, bounds[team]..bounds[team + 1])?.expect("a rank is in its own team");
        let captains = comm.part(2, bounds[..bounds.len() - 1].iter().copied())?;
        Ok(Self { bounds, mine, captains })
    }

    fn count(&self) -> usize {
        self.bounds.len() - 1
    }

    fn team_at(&self, place: usize) -> usize {
        self.bounds.partition_point(|&start| start <= place) - 1
    }

    fn spans(&self) -> impl Iterator<Item = Range<usize>> + Clone {
        self.bounds.windows(2).map(|bounds| bounds[0]..bounds[1])
    }

    fn stages<'a>(&'a self, call: &'a Call) -> Stages<'a> {
        Stages { team: call.among(&self.mine), captains: self.captains.as_ref().map(|captains| call.among(captains)) }
    }
}

impl Stages<'_> {
    fn end(&self) -> Result<()> {
        self.team.end().and(self.captains.as_ref().map_or(Ok(()), Call::end))
    }
}
