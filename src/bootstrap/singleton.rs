//! Stands in for the launcher of a process that was started alone.

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::{Launcher, Place};
use crate::error::{Attempt, Result};
use crate::ids::Process;
use crate::system;

#[derive(Default)]
pub struct Store(Mutex<FxHashMap<String, Vec<u8>>>);

impl Store {
    pub fn open() -> (Place, Self) {
        (Place::alone_on_its_host(Process(0), 1, system::random()), Self::default())
    }
}

impl Launcher for Store {
    fn publish(&self, key: &str, value: &[u8]) -> Result<()> {
        self.0.lock().insert(key.into(), value.into());
        Ok(())
    }

    fn lookup(&self, _: Process, key: &str) -> Result<Vec<u8>> {
        self.0.lock().get(key).cloned().ok_or("it was never published").trying_to(&format!("read {key}"))
    }
}
