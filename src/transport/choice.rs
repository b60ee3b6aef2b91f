//! Choosing a transport for each peer at start-up, explaining the choice, and closing together.

use super::shm::{self, Shm};
use super::{Appetite, Tcp, Transports};
use crate::bootstrap::Job;
use crate::error::{Attempt, Class, Error, Result};
use crate::ids::Process;
use crate::settings::{Settings, peer_timeout};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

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
        if shm.as_ref().map_or(1, Shm::ranks) < size {
            let refuse = |why_not_tcp| {
                let cause = format_args!("no transport reaches every rank. shm: {why_not_shm}. tcp: {why_not_tcp}");
                Err(Error::new(Class::Other, cause))
            };
            if !settings.transports.tcp {
                return refuse("RMPI_TRANSPORTS excludes it");
            }
            tcp = Some(Tcp::listen(job.clone(), settings.show_transports)?);
            job.fence()?;
        }
        let transports = Self { job: tcp.is_some().then(|| job.clone()), ..Self::new(me, size, shm, tcp) };
        if settings.show_transports {
            eprint!("{}", transports.explain(&why_not_shm));
        }
        let job = job.clone();
        Ok(if job.host().1 < size { transports.on_hosts(move |process| job.host_of(process)) } else { transports })
    }

    /// Every rank calls this last, once it needs no more packets.
    ///
    /// Closing a socket can drop what it has yet to send, so nobody closes before all are done. Until then a rank
    /// still takes calls, and notices a dead host.
    pub fn close(&mut self) -> Result<()> {
        let Some(job) = self.job.take() else { return Ok(()) };
        let (report, fenced) = mpsc::channel();
        thread::Builder::new().spawn(move || report.send(job.fence())).trying_to("wait for the other ranks")?;
        loop {
            let polled = self.tcp.as_mut().map_or(Ok(false), |tcp| tcp.poll(&mut |_, _, _| Appetite::More));
            // A peer that closes has passed the fence, and this rank is about to.
            let patience = if polled.is_ok() { Duration::from_millis(1) } else { peer_timeout()? };
            if let Ok(outcome) = fenced.recv_timeout(patience) {
                return outcome;
            }
            polled?;
        }
    }

    /// One line for each transport in use.
    fn explain(&self, why_not_shm: &str) -> String {
        let peers = (0..self.job_size as u32).filter(|&rank| rank != self.me.0);
        let (near, far) = peers.partition(|&rank| self.shm().is_some_and(|shm| shm.reaches(Process(rank))));
        [(vec![self.me.0], "self", "same process"), (near, "shm", "same host"), (far, "tcp", why_not_shm)]
            .into_iter()
            .filter(|(ranks, ..)| !ranks.is_empty())
            .map(|(ranks, name, why)| format!("rmpi: rank {} to {}: {name} ({why})\n", self.me.0, ranges(&ranks)))
            .collect()
    }
}

/// Such as `0-3,5`.
fn ranges(ranks: &[u32]) -> String {
    let describe = |run: &[u32]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    ranks.chunk_by(|a, b| a + 1 == *b).map(describe).collect::<Vec<_>>().join(",")
}
