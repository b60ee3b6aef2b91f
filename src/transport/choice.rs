//! Choosing a transport for each peer at start-up, explaining the choice, and closing together.

use super::shm::{self, Shm};
use super::{Appetite, Header, Tcp, Transports, Verbs};
use crate::bootstrap::Job;
use crate::error::{Attempt, Class, Error, Result};
use crate::ids::{Process, format_ranges};
use crate::settings::{Settings, peer_timeout};
use indexmap::IndexMap;
use std::fmt::Display;
use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

const EXCLUDED: &str = "RMPI_TRANSPORTS excludes it";

impl Transports {
    /// Every rank of the job calls this. It opens only what some peer needs.
    pub fn open(job: &Arc<Job>, settings: &Settings) -> Result<Self> {
        let (me, size) = (job.rank(), job.size());
        let (mut shm, mut tcp, mut why_not_shm) = (None, None, "they cannot map this host's shared memory".to_owned());
        if size > 1 {
            match shm::meet(job, settings.transports.shm)? {
                Ok(host) => shm = Some(Shm::new(host, size)),
                Err(cause) => why_not_shm = cause.to_string(),
            }
        }
        // If one rank shares memory with the whole job, all do. So the ranks agree on whether to fence.
        let is_networked = shm.as_ref().map_or(1, Shm::ranks) < size;
        let (mut verbs, mut why_not_verbs) = (None, EXCLUDED.to_owned());
        if is_networked {
            if settings.transports.verbs {
                match Verbs::open(job, settings.transports.tcp)? {
                    Ok(opened) => verbs = Some(Box::new(opened)),
                    Err(cause) => why_not_verbs = cause,
                }
            }
            if settings.transports.tcp {
                tcp = Some(Tcp::listen(job.clone(), settings.show_transports)?);
            } else if verbs.is_none() {
                return Err(no_way(format_args!("every rank. shm: {why_not_shm}"), &why_not_verbs));
            }
            job.fence()?;
        }
        let is_vigilant = verbs.is_some();
        let first_name = bytemuck::pod_read_unaligned(&blake3::derive_key("rmpi process names", job.secret()?)[..8]);
        let abroad = super::Abroad::new(first_name, size);
        let mut transports = Self {
            job: is_networked.then(|| job.clone()),
            verbs,
            abroad,
            is_vigilant,
            ..Self::new(me, size, shm, tcp)
        };
        if settings.show_transports {
            eprint!("{}", transports.explain(&why_not_shm, &why_not_verbs));
        }
        let job = job.clone();
        Ok(if job.host().1 < size { transports.on_hosts(move |process| job.host_of(process)) } else { transports })
    }

    /// Every rank calls this last, once it needs no more packets.
    ///
    /// Closing a socket can drop what it has yet to send, so nobody closes before all are done. Until then a rank
    /// still takes calls, acknowledges datagrams, and notices a dead host.
    pub fn close(&mut self, deliver: &mut dyn FnMut(Process, Header, &[u8]) -> Appetite) -> Result<()> {
        if let Some(shm) = &mut self.shm {
            while shm.poll(&mut |from, header, payload| deliver(from, header, payload))? {}
        }
        self.abroad.leave()?;
        let Some(job) = self.job.take() else { return Ok(()) };
        // A channel would leave memory with this thread, for leak checkers to report.
        let fenced = Arc::new((Mutex::new(None), Condvar::new()));
        let report = fenced.clone();
        let fence = move || {
            let outcome = job.fence();
            *report.0.lock().expect("a panic aborts") = Some(outcome);
            report.1.notify_one();
        };
        let fencer = crate::system::spawn("rmpi-fence", fence).trying_to("wait for the other ranks")?;
        let mut poll = || {
            let polled = self.verbs.as_mut().map_or(Ok(false), |verbs| verbs.poll(deliver));
            polled.and(self.tcp.as_mut().map_or(Ok(false), |tcp| tcp.poll(deliver)))
        };
        loop {
            let polled = poll();
            // A peer that closes has passed the fence, and this rank is about to.
            let patience = if polled.is_ok() { Duration::from_millis(1) } else { peer_timeout()? };
            let waited =
                fenced.1.wait_timeout_while(fenced.0.lock().expect("a panic aborts"), patience, |it| it.is_none());
            if let Some(outcome) = waited.expect("a panic aborts").0.take() {
                let _ = fencer.join();
                while poll().is_ok_and(|busy| busy) {}
                self.verbs.iter_mut().for_each(|verbs| verbs.report());
                return outcome;
            }
            polled?;
        }
    }

    /// The transport that packets to a peer in use have taken.
    pub fn name_of_way(&mut self, peer: Process) -> &'static str {
        if peer == self.me {
            "self"
        } else if self.shm.as_ref().is_some_and(|shm| shm.reaches(peer)) {
            "shm"
        } else if !self.abroad.has(peer) && self.verbs.as_mut().is_some_and(|verbs| verbs.reach(peer).is_ok()) {
            "verbs"
        } else {
            "tcp"
        }
    }

    /// One line for each choice. It makes contact with every peer that verbs may reach.
    fn explain(&mut self, why_not_shm: &str, why_not_verbs: &str) -> String {
        let me = self.me;
        let mut choices = IndexMap::from([("self (same process)".to_owned(), vec![me.0])]);
        for peer in (0..self.job_size as u32).map(Process).filter(|&peer| peer != me) {
            let fallback = if self.tcp.is_some() { "tcp" } else { "nothing" };
            let without_verbs = |why: &str| format!("{fallback} ({why_not_shm}; verbs: {why})");
            let choice = match &mut self.verbs {
                _ if self.shm.as_ref().is_some_and(|shm| shm.reaches(peer)) => "shm (same host)".to_owned(),
                Some(verbs) => {
                    let with_verbs = format!("verbs ({why_not_shm}; port {})", verbs.describe());
                    verbs.reach(peer).map_or_else(without_verbs, |()| with_verbs)
                }
                None => without_verbs(why_not_verbs),
            };
            choices.entry(choice).or_default().push(peer.0);
        }
        choices
            .iter()
            .map(|(choice, ranks)| {
                format!("rmpi: rank {} to {}: {choice}\n", me.0, format_ranges(ranks.iter().map(|&rank| rank as usize)))
            })
            .collect()
    }
}

/// For a rank that may not use TCP.
pub(super) fn no_way(whom: impl Display, why_not_verbs: &str) -> Error {
    Error::new(Class::Other, format_args!("no transport reaches {whom}. verbs: {why_not_verbs}. tcp: {EXCLUDED}"))
}
