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
    /// Whether the program has requests that it completes itself.
    fn has_own_operations(&self) -> bool;
    fn flush_output(&self);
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

    /// `None` for one of the library's own.
    pub(super) fn title(&self, context: Context) -> Option<String> {
        self.program.get()?.name_communicator(context)
    }

    pub(crate) fn name_communicator(&self, context: Context) -> String {
        self.title(context).unwrap_or_else(|| "an internal communicator".into())
    }

    /// The communicator of a collective's message, if this rank has it, and the collective's number.
    pub(super) fn collective_of(&self, envelope: Envelope) -> Option<(Context, u32)> {
        let ranks = self.pml().transports.job_size();
        self.contexts.borrow().iter().find_map(|&context| Some((context, envelope.collective_number(context, ranks)?)))
    }

    pub(super) fn place_of_collective(&self, context: Context, number: u32) -> Option<String> {
        Some(format!(" as collective {} on {}", u64::from(number) + 1, self.title(context)?))
    }

    /// Follows [`stop`](Self::stop). Fails if a peer has sent this rank a part of a collective that it never took.
    pub fn expect_no_leftovers(&self) -> Result<()> {
        let is_leftover = |it: Envelope| it.context.is_collective() && !Signature(it.signature()).is_hearsay();
        let leftover = self.pml().unreceived().find(|message| is_leftover(message.envelope));
        let Some(message) = leftover.filter(|_| self.checks_collectives && !self.has_mismatched.get()) else {
            return Ok(());
        };
        let (me, call) = (self.pml().transports.me().0, Signature(message.envelope.signature()));
        let place = self
            .collective_of(message.envelope)
            .and_then(|(context, number)| self.place_of_collective(context, number));
        let (peer, place) = (self.name_process(message.peer), place.unwrap_or_default());
        let cause = format_args!("{peer} called {call}{place}, but rank {me} made no call that matches it");
        Err(Error::new(Class::NotSame, cause))
    }
}
