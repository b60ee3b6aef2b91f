//! Transports move packets between processes, in order for each pair. They know nothing of tags or messages.
//!
//! Back-pressure is an answer, not an error: `send` returns false, and the caller tries again later. A real failure
//! is kept, and every later poll returns it.

mod abroad;
mod choice;
mod closing;
mod counts;
mod frames;
mod limits;
mod packet;
mod rdma;
mod recipient;
pub mod shm;
#[cfg(test)]
pub mod simulated;
mod sleep;
mod tcp;
mod verbs;

use abroad::Abroad;
pub use abroad::{Frontier, Name};
pub use limits::Limits;
pub use packet::Header;
pub use recipient::{Appetite, Recipient};
pub use tcp::this_place;
pub use verbs::{Pull, describe_ports};

use crate::bootstrap::Job;
use crate::datatype::{Buffer, Pen};
use crate::error::{Error, Result};
use crate::ids::Process;
use frames::Frames;
use shm::Shm;
use std::sync::Arc;
use std::time::Duration;
use tcp::Tcp;
use verbs::Verbs;

const SELF_BYTES: usize = 64 << 10;
/// A rank that has lost a peer waits this long for the launcher, which can tell why the peer is gone.
const LAUNCHER_GRACE: Duration = Duration::from_secs(2);

pub struct Transports {
    shm: Option<Shm>,
    verbs: Option<Box<Verbs>>,
    tcp: Option<Tcp>,
    pub abroad: Abroad,
    to_self: Frames,
    #[cfg(test)]
    simulated: Option<simulated::Port>,
    counts: counts::Counts,
    failure: Option<Error>,
    /// There is a failure, verbs or another job, so every poll must look beyond shared memory. One flag makes one test.
    is_vigilant: bool,
    /// Present if the ranks must close together.
    job: Option<Arc<Job>>,
    /// Present if the job spans hosts.
    host_of: Option<Box<dyn Fn(Process) -> u32 + Send>>,
    me: Process,
    job_size: usize,
}

impl Transports {
    fn new(me: Process, job_size: usize, shm: Option<Shm>, tcp: Option<Tcp>) -> Self {
        Self {
            shm,
            verbs: None,
            tcp,
            abroad: Abroad::new(0, job_size),
            to_self: Frames::default(),
            #[cfg(test)]
            simulated: None,
            counts: Default::default(),
            failure: None,
            is_vigilant: false,
            job: None,
            host_of: None,
            me,
            job_size,
        }
    }

    /// Shared memory where `shm` reaches, and the simulated network elsewhere.
    #[cfg(test)]
    pub fn simulated(me: Process, job_size: usize, shm: Option<Shm>, port: simulated::Port) -> Self {
        Self { simulated: Some(port), ..Self::new(me, job_size, shm, None) }
    }

    /// TCP alone, among ranks that need no fence.
    #[cfg(test)]
    pub fn only_tcp(job: Arc<Job>) -> Result<Self> {
        Ok(Self::new(job.rank(), job.size(), None, Some(Tcp::listen(job, false)?)))
    }

    #[cfg(test)]
    pub fn tcp_peers(&self) -> usize {
        self.tcp.as_ref().map_or(0, Tcp::peers)
    }

    pub fn on_hosts(self, host_of: impl Fn(Process) -> u32 + Send + 'static) -> Self {
        Self { host_of: Some(Box::new(host_of)), ..self }
    }

    /// A number for each process's host, the same on every rank. `None` if the whole job is on one, or if some
    /// process is of another job.
    pub fn hosts_of(&self, processes: impl Iterator<Item = Process>) -> Option<Vec<u32>> {
        let host_of = self.host_of.as_ref()?;
        processes.map(|process| (!self.abroad.has(process)).then(|| host_of(process))).collect()
    }

    pub fn open_frontier(&mut self, frontier: Frontier, cards: Vec<Vec<u8>>) {
        self.abroad.open(frontier, cards);
        self.is_vigilant = true;
    }

    pub fn me(&self) -> Process {
        self.me
    }

    pub fn job_size(&self) -> usize {
        self.job_size
    }

    pub fn shm(&self) -> Option<&Shm> {
        self.shm.as_ref()
    }

    #[inline(always)]
    pub fn shm_mut(&mut self) -> Option<&mut Shm> {
        self.shm.as_mut()
    }

    pub fn has_mail_for_self(&self) -> bool {
        !self.to_self.is_empty()
    }

    /// Sends a packet if shared memory can take it at once. This is the whole path of a small message.
    #[inline(always)]
    pub fn send_at_once(
        &mut self,
        to: Process,
        header: Header,
        len: usize,
        fill: impl FnOnce(&mut [u8], bool),
    ) -> bool {
        self.shm.as_mut().is_some_and(|shm| shm.send_at_once(to, header, len, fill))
    }

    /// Sends a packet whose payload `fill` writes, into space that is in this core's cache if its flag says so.
    /// Returns false if there is no room for it now.
    pub fn send(&mut self, to: Process, header: Header, len: usize, fill: &mut dyn FnMut(&mut [u8], bool)) -> bool {
        let sent = self.try_send(to, header, len, fill);
        self.keep_failure(sent)
    }

    /// Sends a packet and ends the round of sending. If it is `patient`, it may wait for others to the same peer: see
    /// [`is_holding`](Self::is_holding).
    #[inline(always)]
    pub fn send_alone(
        &mut self,
        to: Process,
        header: Header,
        len: usize,
        mut fill: impl FnMut(&mut [u8], bool),
        is_patient: bool,
    ) -> bool {
        if is_patient && self.tcp.as_mut().is_some_and(|tcp| tcp.join_burst(to, header, len, |space| fill(space, true)))
        {
            self.counts.sent += 1;
            return true;
        }
        let sent = len <= self.limits(to).fragment && self.send(to, header, len, &mut fill);
        if sent && let Some(tcp) = &mut self.tcp {
            let outcome = if is_patient { tcp.dispatch_patiently(to) } else { tcp.dispatch() };
            self.keep_failure(outcome);
        }
        sent
    }

    /// Like `send`, for part of a message. Where the peer's `limits` allow it, the data is not copied.
    pub fn send_part(&mut self, to: Process, header: Header, part: &Buffer, pen: &mut Pen, limits: Limits) -> bool {
        let (Some(_), Some(start), Some(tcp)) = (limits.direct_for(part), part.as_contiguous(), &mut self.tcp) else {
            return self.send(to, header, part.len(), &mut |space, is_warm| pen.write(part, 0, space, is_warm));
        };
        // SAFETY: the buffer vouches for its bytes.
        let sent = tcp.send_direct(to, header, unsafe { std::slice::from_raw_parts(start, part.len()) });
        self.counts.sent += u64::from(matches!(sent, Ok(true)));
        self.keep_failure(sent)
    }

    /// Ends a round of sending. Until this or the next poll, packets may wait for company.
    #[inline]
    pub fn dispatch(&mut self) {
        if let Some(tcp) = &mut self.tcp {
            let outcome = tcp.dispatch();
            self.keep_failure(outcome)
        }
    }

    fn keep_failure<T: Default>(&mut self, outcome: Result<T>) -> T {
        outcome.map_err(|error| self.fail(error)).unwrap_or_default()
    }

    fn try_send(
        &mut self,
        to: Process,
        header: Header,
        len: usize,
        fill: &mut dyn FnMut(&mut [u8], bool),
    ) -> Result<bool> {
        if let Some(shm) = self.shm.as_mut().filter(|shm| to != self.me && shm.reaches(to)) {
            return shm.send(to, header, len, fill);
        }
        let fill = &mut |space: &mut [u8]| fill(space, true);
        if to == self.me {
            let has_room = self.to_self.unread().len() < SELF_BYTES;
            return Ok(has_room.then(|| self.to_self.push(header, len, fill)).is_some());
        }
        if self.abroad.has(to) {
            return self.abroad.send(to, header, len, fill);
        }
        #[cfg(test)]
        if let Some(port) = &self.simulated {
            return Ok(port.send(to, header, len, fill));
        }
        self.send_over_network(to, header, len, fill).inspect(|&sent| self.counts.sent += u64::from(sent))
    }

    #[inline(always)]
    fn send_over_network(
        &mut self,
        to: Process,
        header: Header,
        len: usize,
        fill: &mut dyn FnMut(&mut [u8]),
    ) -> Result<bool> {
        if let Some(verbs) = &mut self.verbs {
            match verbs.reach(to) {
                Ok(()) => return verbs.send(to, header, len, fill),
                Err(why) if self.tcp.is_none() => return Err(choice::no_way(format_args!("rank {}", to.0), why)),
                Err(_) => {}
            }
        }
        self.tcp.as_mut().expect("start-up found a transport for every peer").send(to, header, len, fill)
    }

    /// Delivers packets that have come. Returns whether anything happened.
    #[inline(always)]
    pub fn poll(&mut self, recipient: &mut impl Recipient) -> Result<bool> {
        let mut busy = false;
        let tcp_is_due = self.tcp.as_mut().is_some_and(|tcp| tcp.pace.is_due());
        if self.is_vigilant || tcp_is_due || !self.to_self.is_empty() || cfg!(test) {
            busy = self.poll_others(tcp_is_due, recipient).map_err(|error| self.fail(error))?;
        }
        if let Some(shm) = &mut self.shm {
            busy |= shm.poll(recipient).map_err(|error| self.fail(error))?;
        }
        Ok(busy)
    }

    #[inline(never)]
    fn poll_others(&mut self, tcp_is_due: bool, recipient: &mut dyn Recipient) -> Result<bool> {
        if let Some(failure) = &self.failure {
            return Err(failure.clone());
        }
        let deliver = &mut |from, header, payload: &[u8]| recipient.deliver(from, header, payload);
        let mut busy = self.to_self.drain(|header, payload| deliver(self.me, header, payload)).is_some();
        busy |= self.abroad.poll(deliver)?;
        #[cfg(test)]
        if let Some(port) = &self.simulated {
            busy |= port.poll(deliver);
        }
        let recipient = &mut counts::Counted(recipient, &mut self.counts);
        if let Some(verbs) = &mut self.verbs {
            let deliver = &mut |from, header, payload: &[u8]| recipient.deliver(from, header, payload);
            busy |= verbs.poll(deliver).inspect_err(|_| std::thread::sleep(LAUNCHER_GRACE))?;
        }
        if let Some(tcp) = &mut self.tcp
            && tcp_is_due
            && tcp.pace.looks()
        {
            busy |= tcp.poll(recipient).inspect_err(|_| std::thread::sleep(LAUNCHER_GRACE))?;
        }
        Ok(busy)
    }

    /// For a caller whose polls are far apart: the next also looks at a transport that has been idle.
    #[inline(always)]
    pub fn attend(&mut self) {
        if let Some(tcp) = &mut self.tcp {
            tcp.pace.attend();
        }
        if self.is_vigilant {
            self.abroad.attend();
        }
    }

    /// Whether packets are held back, which the next poll would send.
    #[inline]
    pub fn is_holding(&self) -> bool {
        self.tcp.as_ref().is_some_and(Tcp::is_holding)
    }

    #[cold]
    fn fail(&mut self, error: Error) -> Error {
        self.is_vigilant = true;
        self.failure.get_or_insert(error).clone()
    }

    /// Whether some ranks of the job share no memory. Every rank gets the same answer.
    pub fn is_networked(&self) -> bool {
        self.job.is_some()
    }

    /// Whether a packet that `send` accepted still needs polls to leave.
    #[inline]
    pub fn has_unsent(&self) -> bool {
        self.job.is_some()
            && (self.tcp.as_ref().is_some_and(Tcp::has_unsent) || self.verbs.as_deref().is_some_and(Verbs::has_unsent))
            || !self.abroad.is_quiet() && self.abroad.has_unsent()
    }
}
