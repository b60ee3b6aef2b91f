//! Asks the ranks what they wait for: to end a deadlock, and for `rmpirun --status`.
//!
//! A rank answers only from a long wait. So a job in which some rank is always busy is never asked anything.

mod census;
mod report;
pub mod status;

use std::io::ErrorKind;
use std::os::unix::net::{UnixListener, UnixStream};
use std::time::{Duration, Instant};

use self::census::{Census, Finding};
use super::events::{Event, Watch};
use super::server::{Failure, Server};
use crate::diagnosis::{Account, Inquiry, Testimony};

/// Next to the status for a time limit, and above every error class.
const DEADLOCK_STATUS: u8 = 123;
/// Between rounds, which would otherwise chase each other while a packet is late.
const PAUSE: Duration = Duration::from_millis(100);
/// How long after the last account a rank that has given none counts as running.
const STATUS_LIMIT: Duration = Duration::from_millis(500);
/// In a deadlock every rank answers, unless it has been stopped since the verdict.
const LAST_WORDS_LIMIT: Duration = Duration::from_secs(10);
const MAX_VISITORS: usize = 16;

pub struct Inquest {
    /// `None` if the user wants deadlocks left alone.
    census: Option<Census>,
    next_round: Option<Instant>,
    members: Vec<Member>,
    hearing: Option<Hearing>,
    /// `None` if another process has taken the name.
    listener: Option<UnixListener>,
    visitors: Vec<UnixStream>,
    /// Lines of PMI to send, each to a rank.
    pub inquiries: Vec<(usize, String)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Member {
    Deaf,
    Ready,
    /// It is not asked again, lest the inquiries fill its socket.
    OwesAccount,
}

struct Hearing {
    accounts: Vec<Vec<Account>>,
    /// In a deadlock, how many are still to come.
    owed: Option<usize>,
    last_word: Instant,
}

impl Hearing {
    fn end(&self) -> Instant {
        self.last_word + self.owed.map_or(STATUS_LIMIT, |owed| if owed > 0 { LAST_WORDS_LIMIT } else { Duration::ZERO })
    }
}

impl Inquest {
    pub fn new(ranks: usize, ends_deadlocks: bool) -> Self {
        Self {
            census: ends_deadlocks.then(|| Census::new(ranks)),
            next_round: None,
            members: vec![Member::Deaf; ranks],
            hearing: None,
            listener: status::listen().ok(),
            visitors: Vec::new(),
            inquiries: Vec::new(),
        }
    }

    pub fn hear(&mut self, rank: usize, testimony: Testimony) {
        match testimony {
            Testimony::Ready => {
                self.members[rank] = Member::Ready;
                if self.hearing.is_some() {
                    self.summon(rank, Inquiry::Account);
                }
            }
            Testimony::Blocked(snapshot) => match self.census.as_mut().and_then(|census| census.record(rank, snapshot))
            {
                Some(Finding::Deadlock(threads)) => self.open_hearing(Some(threads)),
                Some(Finding::Unsure) => self.next_round = Some(Instant::now() + PAUSE),
                None => {}
            },
            Testimony::Waiting(account) => {
                let was_owed = std::mem::replace(&mut self.members[rank], Member::Ready) == Member::OwesAccount;
                // An answer to an earlier hearing may still have been on its way.
                let is_wanted = |it: &&mut Hearing| was_owed || !it.accounts[rank].is_empty();
                if let Some(hearing) = self.hearing.as_mut().filter(is_wanted) {
                    hearing.accounts[rank].push(account);
                    (hearing.owed, hearing.last_word) =
                        (hearing.owed.map(|owed| owed.saturating_sub(1)), Instant::now());
                }
            }
        }
    }

    /// For a rank that has finalized.
    pub fn dismiss(&mut self, rank: usize) {
        self.inquiries.retain(|&(addressee, _)| addressee != rank);
        self.members[rank] = Member::Deaf;
        self.census.iter_mut().for_each(|census| census.forget(rank));
    }

    pub fn watch<'a>(&'a self, watch: &mut Watch<'a>) {
        watch.wake_at(self.next_round);
        watch.wake_at(self.hearing.as_ref().map(Hearing::end));
        if let Some(listener) = self.listener.as_ref().filter(|_| self.visitors.len() < MAX_VISITORS) {
            watch.read(Event::Visitor, listener);
        }
    }

    pub fn admit_visitor(&mut self) {
        match self.listener.as_ref().map(status::admit) {
            Some(Ok(Some(visitor))) => {
                self.visitors.push(visitor);
                if self.hearing.is_none() {
                    self.open_hearing(None);
                }
            }
            // With no descriptor to spare, the listener would stay readable for ever.
            Some(Err(error)) if error.kind() != ErrorKind::WouldBlock => self.listener = None,
            _ => {}
        }
    }

    /// Does what is due. The failure is a deadlock.
    pub fn advance(&mut self, now: Instant, server: &Server) -> Result<(), Failure> {
        // One hearing at a time keeps the accounts apart.
        if self.hearing.is_some() {
            self.next_round = self.next_round.map(|_| now + PAUSE);
        }
        if self.next_round.take_if(|due| *due <= now).is_some() {
            let ranks = (0..self.members.len()).filter(|&rank| self.members[rank] != Member::Deaf);
            self.inquiries.extend(ranks.map(|rank| (rank, Inquiry::Snapshot.to_line())));
        }
        let Some(hearing) = self.hearing.take_if(|hearing| hearing.end() <= now) else { return Ok(()) };
        let silent = if hearing.owed.is_some() { "blocked, and silent since" } else { "running" };
        let entries = report::lay_out(&hearing.accounts, |rank| server.absence(rank).unwrap_or(silent));
        let text = format!("a job of size {}{entries}\n", self.members.len());
        self.visitors.drain(..).for_each(|visitor| status::answer(visitor, &text));
        let cause = format_args!("deadlock: every rank is blocked, and no message is on its way{entries}");
        hearing.owed.map_or(Ok(()), |_| Err(Failure::fatal(DEADLOCK_STATUS, cause)))
    }

    fn open_hearing(&mut self, owed: Option<usize>) {
        let accounts = self.members.iter().map(|_| Vec::new()).collect();
        self.hearing = Some(Hearing { accounts, owed, last_word: Instant::now() });
        for rank in 0..self.members.len() {
            match (self.members[rank], owed) {
                (_, Some(_)) => self.summon(rank, Inquiry::LastWords),
                (Member::Ready, None) => self.summon(rank, Inquiry::Account),
                _ => {}
            }
        }
    }

    fn summon(&mut self, rank: usize, inquiry: Inquiry) {
        self.members[rank] = Member::OwesAccount;
        self.inquiries.push((rank, inquiry.to_line()));
    }
}
