//! A rank's whole state, and the loop that drives it.
//!
//! The engine is a value: a test can run a thousand in one process. One application thread uses it at a time:
//! see `threads.rs`.

mod account;
mod courtesy;
mod helper;
mod metrics;
mod names;
mod outside;
mod realtime;
mod request;
mod stopwatch;
mod tasks;
mod threads;
mod wait;
mod witness;

pub use crate::pml::{Context, Failure, Status};
pub(crate) use account::Awaited;
pub use metrics::{METRICS, Metric};
pub use names::Program;
pub use request::{Message, Request};

use crate::bootstrap::Job;
use crate::error::Result;
use crate::ids::Process;
use crate::pml::Pml;
use crate::settings::Settings;
use crate::sync::{Barrier, Biased, Claim, Gate};
use crate::system;
use crate::transport::Transports;
use helper::{Helper, Shared};
use rustc_hash::FxHashSet;
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;
use stopwatch::Stopwatch;
use tasks::Tasks;

pub struct Engine {
    shared: Arc<Shared>,
    /// `None` in a simulation, which must repeat exactly.
    helper: Option<Helper>,
    /// Set at `MPI_THREAD_MULTIPLE`, and for a profile.
    gate: OnceCell<Box<Gate>>,
    stopwatch: Option<Box<RefCell<Stopwatch>>>,
    tasks: Tasks,
    stirred: Cell<bool>,
    is_hopeful: Cell<bool>,
    /// See `wait/crowd.rs`.
    partner: Cell<Option<Process>>,
    courtesy: courtesy::Courtesy,
    /// How often a wait polls before it yields: never, when ranks outnumber CPUs.
    spins: u32,
    ranks_per_cpu: u32,
    /// How long a wait stays awake, if not the usual time.
    wakeful: Option<Duration>,
    /// The contexts of the live communicators.
    pub(crate) contexts: RefCell<FxHashSet<Context>>,
    program: OnceCell<Box<dyn Program>>,
    checks_collectives: bool,
    has_mismatched: Cell<bool>,
    witness: witness::Witness,
    serial: Cell<u64>,
    yields: Cell<usize>,
    sleeps: Cell<usize>,
}

impl Engine {
    /// Every rank of the job calls this.
    pub fn start(job: Arc<Job>) -> Result<Rc<Self>> {
        let settings = Settings::from_environment()?;
        let barrier = Barrier::between_threads();
        let transports = Transports::open(&job, &settings)?;
        let neighbours = job.host().1;
        let cpus = transports.shm().map_or_else(system::cpus_of_family, |shm| shm.host().cpus());
        let mut engine = Self::new(Pml::new(transports, settings.single_copy), barrier);
        engine.ranks_per_cpu = neighbours.div_ceil(cpus.max(1)) as u32;
        engine.courtesy = courtesy::Courtesy::new(engine.ranks_per_cpu);
        engine.helper = Some(Helper::new(engine.ranks_per_cpu));
        engine.witness = witness::Witness::of(&job);
        engine.checks_collectives = settings.check_collectives;
        if neighbours > cpus {
            engine.spins = 0;
            engine.pml().note_crowding(engine.ranks_per_cpu as usize);
        }
        // Under a quota, even yielding burns time that the other ranks need.
        if neighbours > 1 && system::cgroup::cpu_quota().is_some_and(|quota| quota < neighbours.min(cpus) as f64) {
            engine.wakeful = Some(Duration::from_micros(20));
        }
        if job.is_profiled() {
            engine.start_profile();
        }
        if settings.realtime {
            engine.wakeful = Some(Duration::MAX);
            engine.prepare_for_real_time(job.host().0 == job.rank())?;
        }
        Ok(Rc::new(engine))
    }

    pub(crate) fn new(pml: Pml, barrier: Barrier) -> Self {
        Self {
            shared: Shared::new(Biased::new(pml, barrier)),
            helper: None,
            gate: OnceCell::new(),
            stopwatch: None,
            tasks: Tasks::default(),
            stirred: Cell::new(false),
            is_hopeful: Cell::new(false),
            partner: Cell::new(None),
            courtesy: courtesy::Courtesy::new(1),
            spins: wait::SPINS,
            ranks_per_cpu: 1,
            wakeful: None,
            contexts: RefCell::default(),
            program: OnceCell::new(),
            checks_collectives: true,
            has_mismatched: Cell::new(false),
            witness: Default::default(),
            serial: Cell::new(0),
            yields: Cell::new(0),
            sleeps: Cell::new(0),
        }
    }

    /// A number that this rank has never drawn before.
    pub(crate) fn next_serial(&self) -> u64 {
        self.serial.replace(self.serial.get() + 1)
    }

    /// Sends what is left, after the last collective.
    pub(crate) fn drain(&self) -> Result<()> {
        self.tasks.clear();
        self.wait_until(|| (!self.pml().sends_abroad()).then_some(()))?;
        self.wait_until(|| (!self.pml().transports.has_unsent()).then_some(()))?;
        self.pml().close()
    }

    /// No claim is held across another, an `await`, or a call to user code.
    #[inline(always)]
    pub(crate) fn pml(&self) -> Claim<'_, Pml> {
        // SAFETY: the engine is not `Sync`, and callers keep the rule above, which debug builds check.
        unsafe { self.shared.pml.claim() }
    }

    /// Before control goes back to the application: leaves no peer waiting for this rank's next call.
    #[inline(always)]
    pub(crate) fn leave(&self) {
        let pml = self.pml();
        if pml.owes_progress()
            && let Some(helper) = &self.helper
        {
            if pml.transports.is_holding() { helper.hurry(&self.shared) } else { helper.call(&self.shared) }
        }
    }

    /// For a duty that [`leave`](Self::leave) does not look for.
    pub(crate) fn call_helper(&self) {
        let _lock = self.pml();
        self.helper.iter().for_each(|helper| helper.call(&self.shared));
    }

    /// Lets a large receive go on while the application computes, so that its sender need not wait.
    #[inline(never)]
    pub(crate) fn attend_to(&self, receive: Request) {
        self.pml().note_large(receive.index());
        self.call_helper();
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        if let Some(helper) = &mut self.helper {
            helper.dismiss(&self.shared);
        }
    }
}
