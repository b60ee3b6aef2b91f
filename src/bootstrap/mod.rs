//! How a rank finds its job: through a launcher that speaks PMI-1, or alone as a singleton.
//!
//! The launcher offers a key-value store. What a rank puts there before a fence, every rank can get after it.

mod client;
mod environment;
pub mod lifeline;
mod mapping;
pub mod wire;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use self::client::Client;
use crate::error::{Attempt, Result};
use crate::ids::Process;

/// This process's membership of a job.
pub struct Job {
    rank: Process,
    size: usize,
    host: (Process, usize),
    store: Store,
}

enum Store {
    Launcher(Client),
    Singleton(Mutex<FxHashMap<String, Vec<u8>>>),
}

impl Job {
    /// Joins the job that the environment describes. A process can join its launcher's job once.
    pub fn join() -> Result<Job> {
        let Some(environment::Invitation { socket, rank, size }) = environment::take_invitation()? else {
            return Ok(Job::singleton());
        };
        lifeline::follow().trying_to("tie this rank to its launcher")?;
        let client = Client::connect(socket)?;
        let host = client.mapping.as_ref().and_then(|mapping| mapping::host_of(rank, size, mapping));
        Ok(Job { rank, size, host: host.unwrap_or((rank, 1)), store: Store::Launcher(client) })
    }

    /// A job of one rank.
    pub fn singleton() -> Job {
        Job { rank: Process(0), size: 1, host: (Process(0), 1), store: Store::Singleton(Mutex::default()) }
    }

    pub fn rank(&self) -> Process {
        self.rank
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// Which of the launcher's programs (`a : b`) this one is.
    pub fn app_number(&self) -> Option<u32> {
        self.launcher()?.app_number
    }

    pub fn universe_size(&self) -> Result<Option<usize>> {
        self.launcher().map_or(Ok(None), Client::universe_size)
    }

    /// The lowest process that the launcher put on this one's host, and how many it put there.
    pub fn host(&self) -> (Process, usize) {
        self.host
    }

    /// Publishes any bytes, once, under a key of at most 56 printable characters with no space or `=`.
    pub fn put(&self, key: &str, value: &[u8]) -> Result<()> {
        match &self.store {
            Store::Launcher(client) => return client.put(key, value),
            Store::Singleton(values) => values.lock().insert(key.into(), value.into()),
        };
        Ok(())
    }

    /// Waits for every rank, and makes what they have put visible.
    pub fn fence(&self) -> Result<()> {
        self.launcher().map_or(Ok(()), Client::fence)
    }

    pub fn get(&self, key: &str) -> Result<Vec<u8>> {
        match &self.store {
            Store::Launcher(client) => client.get(key),
            Store::Singleton(values) => {
                values.lock().get(key).cloned().ok_or("it was never put").trying_to(&format!("read {key}"))
            }
        }
    }

    /// Tells the launcher that this rank's exit is no failure.
    pub fn leave(&self) -> Result<()> {
        self.launcher().map_or(Ok(()), Client::leave)
    }

    /// Ends every rank of the job. Exit handlers do not run, since they may call MPI.
    pub fn abort(&self, code: i32) -> ! {
        // SAFETY: a null stream means all streams. The program's last words are often still in their buffers.
        unsafe { libc::fflush(std::ptr::null_mut()) };
        // A launcher that cannot be told is gone, or will see this process exit.
        let _ = self.launcher().map(|client| client.abort(code));
        // SAFETY: `_exit` has no preconditions.
        unsafe { libc::_exit(wire::exit_status(code).into()) }
    }

    fn launcher(&self) -> Option<&Client> {
        match &self.store {
            Store::Launcher(client) => Some(client),
            Store::Singleton(_) => None,
        }
    }
}

/// Makes a property test try the same cases on every run.
#[cfg(test)]
pub(crate) fn seeded() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
