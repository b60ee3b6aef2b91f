//! Stands in for a launcher among processes of several jobs. Each publishes one value, which they pass round themselves.

use std::sync::{Arc, OnceLock};

use super::{Job, Launcher, Place, Secret};
use crate::error::{Attempt, Result};
use crate::ids::Process;

#[derive(Clone, Default)]
pub struct Gathering {
    pub mine: Arc<OnceLock<Vec<u8>>>,
    /// By rank.
    pub all: Arc<OnceLock<Vec<Vec<u8>>>>,
}

impl Gathering {
    pub fn job(&self, rank: Process, size: usize, secret: Secret) -> Job {
        Job::new((Place::alone_on_its_host(rank, size, secret), self.clone()))
    }
}

impl Launcher for Gathering {
    fn publish(&self, key: &str, value: &[u8]) -> Result<()> {
        self.mine.set(value.into()).map_err(|_| "there is room for one value").trying_to(&format!("publish {key}"))
    }

    fn lookup(&self, owner: Process, key: &str) -> Result<Vec<u8>> {
        let value = self.all.get().and_then(|all| all.get(owner.index()));
        value.cloned().ok_or("it was never published").trying_to(&format!("read {key}"))
    }
}
