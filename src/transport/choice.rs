//! Choosing a transport for each peer at start-up, and explaining the choice.

use super::shm::{self, Shm};
use super::{Tcp, Transports};
use crate::bootstrap::Job;
use crate::error::{Class, Error, Result};
use crate::ids::Process;
use crate::settings::Settings;
use std::sync::Arc;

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
            if job.host().1 < size {
                return refuse("it works only within one host");
            }
            tcp = Some(Tcp::listen(job.clone())?);
            job.fence()?;
        }
        let transports = Self::new(me, size, shm, tcp);
        if settings.show_transports {
            eprint!("{}", transports.explain(&why_not_shm));
        }
        Ok(transports)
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
