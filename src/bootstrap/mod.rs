//! How a rank finds its job: through a launcher that speaks PMI-1 or PMIx, or alone as a singleton.
//!
//! The launcher offers a key-value store. What a rank publishes there before a fence, every rank can look up after it.

mod environment;
mod gathering;
pub mod lifeline;
pub mod mapping;
pub(crate) mod pmi;
mod pmix;
mod singleton;
mod stand;
pub mod wire;

use std::sync::OnceLock;

use self::environment::Invitation;
pub(crate) use self::gathering::Gathering;
pub(crate) use self::stand::{Stand, TESTIFY};
use crate::error::{Attempt, Result};
use crate::ids::Process;
use crate::system;

/// What only the members of a job know.
pub type Secret = [u8; 32];

const SECRET_KEY: &str = "rmpi-secret";
/// About what a rank opens for itself, apart from connections. It takes none that the application counts on.
const OWN_DESCRIPTORS: u64 = 16;

/// This process's membership of a job.
pub struct Job {
    place: Place,
    secret: OnceLock<Secret>,
    launcher: Box<dyn Launcher>,
}

/// What a launcher tells a rank that joins.
pub(crate) struct Place {
    rank: Process,
    size: usize,
    app_number: Option<u32>,
    host: (Process, usize),
    /// Only `rmpirun` hands one out.
    secret: Option<Secret>,
}

/// One protocol for talking to a launcher. [`Job`] describes the methods. The defaults suit a stand-in for one.
pub(crate) trait Launcher: Send + Sync {
    fn publish(&self, key: &str, value: &[u8]) -> Result<()>;

    fn lookup(&self, owner: Process, key: &str) -> Result<Vec<u8>>;

    fn universe_size(&self) -> Result<Option<usize>> {
        Ok(None)
    }

    fn host_of(&self, _: Process) -> Option<u32> {
        None
    }

    fn wants_profile(&self) -> bool {
        false
    }

    fn fence(&self) -> Result<()> {
        Ok(())
    }

    fn leave(&self) -> Result<()> {
        Ok(())
    }

    fn stand(&self) -> Option<&dyn Stand> {
        None
    }
    /// Must work while another thread waits in a fence.
    fn abort(&self, _code: i32) -> Result<()> {
        Ok(())
    }
}

impl Job {
    /// Joins the job that the environment describes. A process can join its launcher's job once.
    pub fn join() -> Result<Job> {
        crate::limits::raise(nix::sys::resource::Resource::RLIMIT_NOFILE, OWN_DESCRIPTORS);
        let job = match environment::invitation()? {
            None => return Ok(Job::new(singleton::Store::open())),
            Some(Invitation::Pmi { socket, rank, size }) => {
                lifeline::follow().trying_to("tie this rank to its launcher")?;
                Job::new(pmi::Client::connect(socket, rank, size)?)
            }
            Some(Invitation::Pmix) => Job::new(pmix::Client::connect()?),
        };
        environment::mark_taken();
        if job.rank() == Process(0) && job.place.secret.is_none() {
            job.publish(SECRET_KEY, job.secret.get_or_init(system::random))?;
        }
        Ok(job)
    }

    pub(crate) fn new((place, launcher): (Place, impl Launcher + 'static)) -> Job {
        Job { secret: place.secret.map(OnceLock::from).unwrap_or_default(), place, launcher: Box::new(launcher) }
    }

    pub fn rank(&self) -> Process {
        self.place.rank
    }

    pub fn size(&self) -> usize {
        self.place.size
    }

    /// Which of the launcher's programs (`a : b`) this one is.
    pub fn app_number(&self) -> Option<u32> {
        self.place.app_number
    }

    pub fn universe_size(&self) -> Result<Option<usize>> {
        self.launcher.universe_size()
    }

    /// The lowest process that the launcher put on this one's host, and how many it put there.
    pub fn host(&self) -> (Process, usize) {
        self.place.host
    }

    /// A number that is equal for the processes that the launcher put on one host. Known after the first fence.
    pub fn host_of(&self, process: Process) -> u32 {
        self.launcher.host_of(process).unwrap_or(process.0)
    }

    /// Whether the launcher expects this rank to publish a profile.
    pub fn is_profiled(&self) -> bool {
        self.launcher.wants_profile()
    }

    /// Known after the first fence.
    pub fn secret(&self) -> Result<&Secret> {
        if let Some(secret) = self.secret.get() {
            return Ok(secret);
        }
        let secret = Secret::try_from(&self.lookup(Process(0), SECRET_KEY)?[..]).trying_to("read the job's secret")?;
        Ok(self.secret.get_or_init(|| secret))
    }

    /// Stores any bytes, once, under a key of this rank's: at most 48 printable characters with no space or `=`.
    pub fn publish(&self, key: &str, value: &[u8]) -> Result<()> {
        self.launcher.publish(key, value)
    }

    /// Only `rmpirun` offers one.
    pub(crate) fn stand(&self) -> Option<&dyn Stand> {
        self.launcher.stand()
    }

    /// Waits for every rank, and makes what they have published visible.
    pub fn fence(&self) -> Result<()> {
        self.launcher.fence()
    }

    pub fn lookup(&self, owner: Process, key: &str) -> Result<Vec<u8>> {
        self.launcher.lookup(owner, key)
    }

    /// Tells the launcher that this rank's exit is no failure.
    pub fn leave(&self) -> Result<()> {
        self.launcher.leave()
    }
}

/// Ends this process, and every other rank of its job if it has one. Exit handlers do not run, since they may call MPI.
pub fn abort(job: Option<&Job>, code: i32) -> ! {
    // The program's last words are often still in their buffers.
    system::process::flush_streams();
    // A launcher that cannot be told is gone, or will see this process exit.
    job.map(|job| job.launcher.abort(code));
    // SAFETY: `_exit` has no preconditions.
    unsafe { libc::_exit(wire::exit_status(code).into()) }
}

impl Place {
    pub(crate) fn alone_on_its_host(rank: Process, size: usize, secret: Secret) -> Self {
        Self { rank, size, app_number: None, host: (rank, 1), secret: Some(secret) }
    }
}
