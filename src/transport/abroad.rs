//! The processes of other jobs.
//!
//! Each gets a number after this job's own, and has a *name* on which all jobs agree. Two groups that meet set up a
//! *frontier*: a TCP transport of their own, with its own secret and numbering. A pair of processes keeps to the first
//! frontier that joined them, so their packets stay in order.

use super::tcp::Tcp;
use super::{Appetite, Header};
use crate::bootstrap::{Gathering, Secret};
use crate::error::{Class, Error, Result};
use crate::ids::Process;
use indexmap::IndexMap;
use slab::Slab;
use std::os::fd::BorrowedFd;
use std::sync::Arc;

pub type Name = u64;

pub struct Abroad {
    /// The name of this job's first process. The others' follow.
    first_name: Name,
    job_size: usize,
    /// In the order of their numbers.
    foreigners: IndexMap<Name, Option<Route>>,
    frontiers: Slab<Frontier>,
}

#[derive(Clone, Copy)]
struct Route {
    frontier: usize,
    number: Process,
}

pub struct Frontier {
    tcp: Tcp,
    cards: Gathering,
    /// By their number at this frontier.
    members: Vec<Process>,
    /// How many of them it is the route to.
    routes: usize,
}

impl Frontier {
    /// Every member lists the members in the same order.
    pub fn listen(members: Vec<Process>, me: usize, secret: Secret) -> Result<Self> {
        let cards = Gathering::default();
        let tcp = Tcp::listen(Arc::new(cards.job(Process(me as u32), members.len(), secret)), false)?;
        Ok(Self { tcp, cards, members, routes: 0 })
    }

    /// What the others need to call this process.
    pub fn card(&self) -> &[u8] {
        self.cards.mine.get().expect("listening publishes it")
    }
}

impl Abroad {
    pub fn new(first_name: Name, job_size: usize) -> Self {
        Self { first_name, job_size, foreigners: IndexMap::new(), frontiers: Slab::new() }
    }

    #[inline]
    pub fn has(&self, process: Process) -> bool {
        process.index() >= self.job_size
    }

    /// Whether this is a process of another job that has not finalized.
    pub fn reaches(&self, process: Process) -> bool {
        self.has(process) && self.foreigners[process.index() - self.job_size].is_some()
    }

    /// Whether there is nothing to poll.
    #[inline]
    pub fn is_quiet(&self) -> bool {
        self.frontiers.is_empty()
    }

    pub fn name_of(&self, process: Process) -> Name {
        match process.index().checked_sub(self.job_size) {
            Some(index) => *self.foreigners.get_index(index).expect("every process has been named").0,
            None => self.first_name.wrapping_add(process.0.into()),
        }
    }

    pub fn process_named(&mut self, name: Name) -> Process {
        let rank = name.wrapping_sub(self.first_name);
        if rank < self.job_size as u64 {
            return Process(rank as u32);
        }
        let entry = self.foreigners.entry(name);
        let index = entry.index();
        entry.or_default();
        Process((self.job_size + index) as u32)
    }

    /// Uses the frontier for those of its members that have no route yet.
    pub fn open(&mut self, mut frontier: Frontier, cards: Vec<Vec<u8>>) {
        frontier.cards.all.get_or_init(|| cards);
        for (process, number) in frontier.members.iter().zip((0..).map(Process)) {
            if let Some(index) = process.index().checked_sub(self.job_size)
                && self.foreigners[index].is_none()
            {
                self.foreigners[index] = Some(Route { frontier: self.frontiers.vacant_key(), number });
                frontier.routes += 1;
            }
        }
        if frontier.routes > 0 {
            self.frontiers.insert(frontier);
        }
    }

    /// Returns false if there is no room. Nothing waits for a process that has finalized, so its packets are dropped.
    pub fn send(&mut self, to: Process, header: Header, len: usize, fill: &mut dyn FnMut(&mut [u8])) -> Result<bool> {
        let Some(Route { frontier, number }) = self.foreigners[to.index() - self.job_size] else { return Ok(true) };
        let tcp = &mut self.frontiers[frontier].tcp;
        tcp.send(number, header, len, fill).and_then(|sent| tcp.dispatch().map(|()| sent)).map_err(in_another_job)
    }

    /// Returns whether anything happened.
    pub fn poll(&mut self, deliver: &mut dyn FnMut(Process, Header, &[u8]) -> Appetite) -> Result<bool> {
        let mut busy = false;
        for (_, Frontier { tcp, members, routes, .. }) in &mut self.frontiers {
            if tcp.pace.is_due() && tcp.pace.looks() {
                let deliver =
                    &mut |from: Process, header, payload: &[u8]| deliver(members[from.index()], header, payload);
                busy |= tcp.poll(deliver).map_err(in_another_job)?;
                for gone in tcp.departed.drain(..) {
                    self.foreigners[members[gone.index()].index() - self.job_size] = None;
                    *routes -= 1;
                }
            }
        }
        if busy {
            self.frontiers.retain(|_, frontier| frontier.routes > 0);
        }
        Ok(busy)
    }

    pub fn attend(&mut self) {
        self.frontiers.iter_mut().for_each(|(_, frontier)| frontier.tcp.pace.attend());
    }

    #[inline(never)]
    pub fn has_unsent(&self) -> bool {
        self.frontiers.iter().any(|(_, frontier)| frontier.tcp.has_unsent())
    }

    pub fn wakers(&self) -> impl Iterator<Item = BorrowedFd<'_>> {
        self.frontiers.iter().map(|(_, frontier)| frontier.tcp.readiness())
    }

    /// The other jobs may go on for long, so this waits only until their hosts have what was sent.
    pub fn leave(&mut self) -> Result<()> {
        self.frontiers.drain().try_for_each(|frontier| frontier.tcp.leave())
    }
}

fn in_another_job(error: Error) -> Error {
    Error::new(Class::Other, format_args!("among the processes that were joined to another job: {error}"))
}
