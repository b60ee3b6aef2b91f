//! The library's one global value, while it runs.

use super::attributes::Keyvals;
use crate::capi::comm::Communicators;
use crate::capi::datatype::Datatypes;
use crate::capi::dynamic::Dynamic;
use crate::capi::errors::Errhandlers;
use crate::capi::group::GroupObject;
use crate::capi::io::Files;
use crate::capi::op::UserOp;
use crate::capi::p2p::Requests;
use crate::capi::prelude::*;
use crate::capi::rma::WindowObject;
use crate::capi::session::Session;
use rmpi_core::bootstrap::Job;
use rmpi_core::comm::SendBuffer;
use rmpi_core::engine::{Context, Engine, Program};
use std::cell::UnsafeCell;
use std::rc::Rc;
use std::sync::Arc;

/// Each chapter adds the methods that find its objects, such as [`Mpi::comm`].
pub struct Mpi {
    pub engine: Rc<Engine>,
    pub job: Arc<Job>,
    pub comms: Communicators,
    pub datatypes: Datatypes,
    pub dynamic: Dynamic,
    pub errhandlers: Errhandlers,
    pub files: Files,
    pub groups: Table<MPI_Group, GroupObject>,
    pub keyvals: Keyvals,
    pub ops: Table<MPI_Op, UserOp>,
    pub requests: Requests,
    pub send_buffer: Rc<SendBuffer>,
    pub sessions: Table<MPI_Session, Session>,
    pub windows: Table<MPI_Win, WindowObject>,
}

/// Tells the engine about the program's objects.
struct Handles;

impl Program for Handles {
    fn name_communicator(&self, context: Context) -> Option<String> {
        let mpi = Mpi::running()?;
        Some(mpi.communicator(mpi.comm_with(context)?).ok()?.title())
    }

    fn has_own_operations(&self) -> bool {
        Mpi::running().is_none_or(|mpi| mpi.requests.has_incomplete_generalized())
    }

    fn flush_output(&self) {
        super::fatal::flush_output();
    }
}

struct Global(UnsafeCell<Option<Mpi>>);

// SAFETY: one call runs at a time, by the program's promise or under the engine's lock.
unsafe impl Sync for Global {}

static MPI: Global = Global(UnsafeCell::new(None));

impl Mpi {
    pub fn new(job: Arc<Job>) -> Result<Self> {
        let engine = Engine::start(job.clone())?;
        engine.introduce(Handles);
        Ok(Self {
            comms: Communicators::new(&engine),
            datatypes: Default::default(),
            dynamic: Default::default(),
            errhandlers: Default::default(),
            files: Default::default(),
            groups: Default::default(),
            keyvals: Default::default(),
            ops: Default::default(),
            requests: Default::default(),
            send_buffer: Default::default(),
            sessions: Default::default(),
            windows: Default::default(),
            engine,
            job,
        })
    }

    /// Only the engine's lock may be used outside a visit to the engine.
    #[inline]
    pub fn running() -> Option<&'static Self> {
        // SAFETY: only `replace` writes, and its caller rules out readers.
        unsafe { &*MPI.0.get() }.as_ref()
    }

    /// # Safety
    /// No other call may be in progress, since it may hold the result of [`running`](Self::running).
    pub unsafe fn replace(new: Option<Self>) -> Option<Self> {
        // SAFETY: no reference to the value outlives the call that got it.
        unsafe { MPI.0.get().replace(new) }
    }
}
