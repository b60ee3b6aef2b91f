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
        let rank = Process(0);
        (Place { rank, size: 1, app_number: None, host: (rank, 1), secret: Some(system::random()) }, Self::default())
    }
}

impl Launcher for Store {
    fn universe_size(&self) -> Result<Option<usize>> {
        Ok(None)
    }

    fn host_of(&self, _: Process) -> Option<u32> {
        None
    }

    fn publish(&self, key: &str, value: &[u8]) -> Result<()> {
        self.0.lock().insert(key.into(), value.into());
        Ok(())
    }

    fn fence(&self) -> Result<()> {
        Ok(())
    }

    fn lookup(&self, _: Process, key: &str) -> Result<Vec<u8>> {
        self.0.lock().get(key).cloned().ok_or("it was never published").trying_to(&format!("read {key}"))
    }

    fn leave(&self) -> Result<()> {
        Ok(())
    }

    fn abort(&self, _: i32) -> Result<()> {
        Ok(())
    }
}
