//! How two ranks come to share one set of rails.
//!
//! The caller races the peer's addresses, and then *claims* the winners: it writes on each connection its place in
//! the set. The peer answers a complete set with one byte. If both have claimed, the lower rank ignores the other's
//! claim, and the higher rank drops its own.

use super::card::{self, Card, Endpoint};
use super::race::Race;
use super::rails::Rails;
use super::routes::Atlas;
use crate::bootstrap::Job;
use crate::error::{Attempt, Class, Error, Result};
use crate::ids::Process;
use crate::network::{Interface, Meeting, Porter, Secret};
use crate::settings;
use nix::sys::epoll::{Epoll, EpollCreateFlags, EpollEvent, EpollFlags, EpollTimeout};
use nix::sys::timerfd::{ClockId, Expiration, TimerFd, TimerFlags, TimerSetTimeFlags};
use rustc_hash::{FxHashMap, FxHashSet};
use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::os::fd::{AsFd, BorrowedFd};
use std::sync::Arc;
use std::time::Duration;

/// Every other token is a peer's rank.
const PORTER: u64 = u64::MAX;
const CLOCK: u64 = u64::MAX - 1;
const TICK: Duration = Duration::from_millis(10);
const SET_UP: &str = "set up a TCP connection";

/// A connection's place in its set, how many of the set carry data, and how many there are.
type Claim = [u8; 3];

pub struct Switchboard {
    job: Arc<Job>,
    porter: Porter,
    atlas: Atlas,
    epoll: Epoll,
    clock: TimerFd,
    calls: FxHashMap<Process, Call>,
    /// Connections whose caller has proved itself.
    guests: FxHashMap<Process, Vec<TcpStream>>,
    connected: FxHashSet<Process>,
    /// Those of the connected that the owner has yet to take.
    pub ready: Vec<(Process, Rails)>,
}

enum Call {
    Racing(Race),
    Claimed(Rails),
}

impl Switchboard {
    /// Publishes this rank's card. The job must fence before anyone calls.
    pub fn open(job: Arc<Job>) -> Result<Self> {
        let (secret, timeout) = (Secret(*job.secret()?), settings::peer_timeout()?);
        let mut porter = Porter::new(secret, job.rank().0.into(), timeout).trying_to(SET_UP)?;
        let (place, interfaces) = (card::this_place(), Interface::allowed()?);
        let (mut endpoints, mut refusal) = (Vec::new(), None);
        for interface in interfaces.iter().take(card::MAX_ENDPOINTS) {
            let device = card::device_of(interface, &interfaces);
            // An IPv6 address cannot be bound until the kernel has found it unique.
            match porter.listen(interface.ip()) {
                Ok(address) => endpoints.push(Endpoint::new(address, device, interface.megabits)),
                Err(cause) => refusal = Some(cause),
            }
        }
        refusal.filter(|_| endpoints.is_empty()).map_or(Ok(()), Err).trying_to("listen for TCP connections")?;
        job.publish(card::KEY, &Card { place, endpoints }.to_bytes())?;

        let epoll = Epoll::new(EpollCreateFlags::EPOLL_CLOEXEC).trying_to(SET_UP)?;
        let clock = TimerFd::new(ClockId::CLOCK_MONOTONIC, TimerFlags::TFD_CLOEXEC).trying_to(SET_UP)?;
        epoll.add(&porter, EpollEvent::new(EpollFlags::EPOLLIN, PORTER)).trying_to(SET_UP)?;
        epoll.add(&clock, EpollEvent::new(EpollFlags::EPOLLIN | EpollFlags::EPOLLET, CLOCK)).trying_to(SET_UP)?;
        let (calls, guests, connected, ready) = Default::default();
        let atlas = Atlas::new(place, Interface::all()?);
        Ok(Self { job, porter, atlas, epoll, clock, calls, guests, connected, ready })
    }

    /// Starts connecting. Call this at most once for a peer, and only before it is ready.
    pub fn call(&mut self, peer: Process) -> Result<()> {
        let card = Card::from_bytes(&self.job.lookup(peer, card::KEY)?).filter(|card| !card.endpoints.is_empty());
        let card = card.ok_or("it is malformed").trying_to(&format!("read rank {}'s TCP address", peer.0))?;
        self.calls.insert(peer, Call::Racing(Race::start(peer, &card, &self.atlas, &mut self.porter)));
        self.advance_call(peer)
    }

    pub fn poll(&mut self) -> Result<()> {
        let mut events = [EpollEvent::empty(); 64];
        let ready = self.epoll.wait(&mut events, EpollTimeout::ZERO).unwrap_or(0);
        for event in &events[..ready] {
            match event.data() {
                PORTER => {
                    for meeting in self.porter.poll().trying_to("accept a TCP connection")? {
                        self.meet(meeting)?;
                    }
                }
                CLOCK => self
                    .calls
                    .keys()
                    .copied()
                    .collect::<Vec<_>>()
                    .into_iter()
                    .try_for_each(|peer| self.advance_call(peer))?,
                rank => {
                    self.answer_claims(Process(rank as u32)).trying_to(SET_UP)?;
                    self.advance_call(Process(rank as u32))?;
                }
            }
        }
        Ok(())
    }

    fn meet(&mut self, meeting: Meeting) -> Result<()> {
        match meeting {
            Meeting::Called { peer, address, outcome } => {
                let peer = Process(peer as u32);
                if let Some(Call::Racing(race)) = self.calls.get_mut(&peer) {
                    race.record(address, outcome);
                }
                self.advance_call(peer)
            }
            Meeting::Accepted { peer, stream } if peer < self.job.size() as u64 => {
                let peer = Process(peer as u32);
                if !self.connected.contains(&peer) {
                    self.watch(&stream, peer).trying_to(SET_UP)?;
                    self.guests.entry(peer).or_default().push(stream);
                }
                Ok(())
            }
            Meeting::Accepted { .. } => Ok(()),
        }
    }

    fn watch(&self, stream: &TcpStream, peer: Process) -> io::Result<()> {
        Ok(self.epoll.add(stream, EpollEvent::new(EpollFlags::EPOLLIN | EpollFlags::EPOLLET, peer.0.into()))?)
    }

    fn advance_call(&mut self, peer: Process) -> Result<()> {
        let lost = |cause| Error::new(Class::Other, format_args!("lost rank {} while connecting: {cause}", peer.0));
        let call = match self.calls.remove(&peer) {
            None => return Ok(()),
            Some(Call::Racing(mut race)) => match race.judge(&mut self.atlas, &mut self.porter)? {
                Some(rails) => self.claim(peer, rails).map_err(lost)?,
                None if race.is_on_the_clock() => {
                    self.clock.set(Expiration::OneShot(TICK.into()), TimerSetTimeFlags::empty()).trying_to(SET_UP)?;
                    Call::Racing(race)
                }
                None => Call::Racing(race),
            },
            Some(Call::Claimed(rails)) => match (&rails.data[0]).read(&mut [0]) {
                Ok(1..) => return self.connect(peer, rails).map_err(lost),
                Err(cause) if cause.kind() == ErrorKind::WouldBlock => Call::Claimed(rails),
                read => return Err(lost(read.err().unwrap_or_else(|| rails.failure()))),
            },
        };
        self.calls.insert(peer, call);
        Ok(())
    }

    fn claim(&self, peer: Process, rails: Rails) -> io::Result<Call> {
        for (index, mut stream) in rails.streams().enumerate() {
            let claim: Claim = [index, rails.data.len(), rails.streams().count()].map(|number| number as u8);
            stream.write_all(&claim)?;
        }
        self.watch(&rails.data[0], peer)?;
        Ok(Call::Claimed(rails))
    }

    fn answer_claims(&mut self, peer: Process) -> io::Result<()> {
        if self.job.rank() < peer && matches!(self.calls.get(&peer), Some(Call::Claimed(_))) {
            return Ok(());
        }
        let Some(guests) = self.guests.get_mut(&peer) else { return Ok(()) };
        let Some(rails) = take_claimed(guests) else { return Ok(()) };
        (&rails.data[0]).write_all(&[0])?;
        self.connect(peer, rails)
    }

    fn connect(&mut self, peer: Process, rails: Rails) -> io::Result<()> {
        self.porter.hang_up(peer.0.into());
        self.calls.remove(&peer);
        self.guests.remove(&peer);
        self.connected.insert(peer);
        rails.streams().for_each(|stream| _ = self.epoll.delete(stream));
        rails.data.iter().try_for_each(Porter::be_patient)?;
        self.ready.push((peer, rails));
        Ok(())
    }
}

/// The rails, once the claim of each has come.
fn take_claimed(guests: &mut Vec<TcpStream>) -> Option<Rails> {
    let claim_on = |stream: &TcpStream| {
        let mut claim = Claim::default();
        (stream.peek(&mut claim).ok()? == claim.len()).then_some(claim)
    };
    let claims: Vec<_> = guests.iter().map(claim_on).collect();
    let [_, rails, all] = *claims.iter().flatten().next()?;
    if !(1..=all).contains(&rails) || !(0..all).all(|index| claims.contains(&Some([index, rails, all]))) {
        return None;
    }
    let mut claimed: Vec<_> = claims.into_iter().zip(guests.drain(..)).filter(|(claim, _)| claim.is_some()).collect();
    claimed.sort_by_key(|&(claim, _)| claim);
    let mut data: Vec<_> = claimed.into_iter().map(|(_, stream)| stream).collect();
    data.iter().try_for_each(|mut stream| stream.read_exact(&mut Claim::default())).ok()?;
    let sentinels = data.split_off(rails.into());
    Some(Rails::new(data, sentinels))
}

impl AsFd for Switchboard {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.epoll.0.as_fd()
    }
}
