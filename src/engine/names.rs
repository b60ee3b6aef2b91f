//! How messages name processes and communicators, and the collective traffic that nobody consumed.

use super::{Context, Engine};
use crate::diagnosis::Signature;
use crate::error::{Class, Error, Result};
use crate::ids::Process;
use crate::pml::Envelope;

/// What only the layers above the engine know.
pub trait Program {
    /// `None` unless the program has a handle for the communicator.
    fn name_communicator(&self, context: Context) -> Option<String>;
}

impl Engine {
    pub fn introduce(&self, program: impl Program + 'static) {
        self.program.get_or_init(|| Box::new(program));
    }

    pub(crate) fn checks_collectives(&self) -> bool {
        self.checks_collectives
    }

    /// A collective has been given up, which leaves messages behind.
    pub(crate) fn note_mismatch(&self) {
        self.has_mismatched.set(true);
    }

    /// By its rank in the job, as `rmpirun` and error messages do.
    pub(crate) fn name_process(&self, process: Process) -> String {
        let is_foreign = self.pml().transports.abroad.has(process);
        if is_foreign { "a process of another job".into() } else { format!("rank {}", process.0) }
    }

    pub(crate) fn name_communicator(&self, context: Context) -> String {
        let name = self.program.get().and_then(|program| program.name_communicator(context));
        name.unwrap_or_else(|| "an internal communicator".into())
    }

    /// Such as `MPI_Bcast(4 bytes, root 0) as collective 3 on MPI_COMM_WORLD`.
    pub(super) fn name_collective(&self, envelope: Envelope) -> String {
        let (signature, ranks) = (Signature(envelope.signature()), self.pml().transports.job_size());
        let contexts = self.contexts.borrow().clone();
        let place = contexts.into_iter().find_map(|context| {
            let number = envelope.collective_number(context, ranks)?;
            Some(format!(
                " as collective {} on {}",
                u64::from(number) + 1,
                self.program.get()?.name_communicator(context)?
            ))
        });
        format!("{signature}{}", place.unwrap_or_default())
    }

    /// Follows [`stop`](Self::stop). Fails if a peer has sent this rank a part of a collective that it never took.
    pub fn expect_no_leftovers(&self) -> Result<()> {
        let is_leftover = |it: Envelope| it.context.is_collective() && !Signature(it.signature()).is_hearsay();
        let leftover = self.pml().unreceived().find(|message| is_leftover(message.envelope));
        let Some(message) = leftover.filter(|_| self.checks_collectives && !self.has_mismatched.get()) else {
            return Ok(());
        };
        let me = self.pml().transports.me();
        let (me, peer, call) = (me.0, self.name_process(message.peer), self.name_collective(message.envelope));
        let cause = format_args!("{peer} called {call}, but rank {me} made no call that matches it");
        Err(Error::new(Class::NotSame, cause))
    }
}
