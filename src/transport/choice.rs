//! Choosing a transport for each peer at start-up, and explaining the choice.

use super::shm::{self, Shm};
use super::{Tcp, Transports, Verbs};
use crate::bootstrap::Job;
use crate::error::{Class, Error, Result};
use crate::ids::{Process, format_ranges};
use crate::settings::Settings;
use crate::system::process::tell;
use indexmap::IndexMap;
use std::fmt::Display;
use std::sync::Arc;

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
            tell(transports.explain(&why_not_shm, &why_not_verbs).trim_end());
        }
        let job = job.clone();
        Ok(if job.host().1 < size { transports.on_hosts(move |process| job.host_of(process)) } else { transports })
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
