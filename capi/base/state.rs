//! The library's one global value, from `MPI_Init` to `MPI_Finalize`.

use super::attributes::Keyvals;
use crate::capi::comm::Communicators;
use crate::capi::datatype::Datatypes;
use crate::capi::errors::Errhandlers;
use crate::capi::op::UserOp;
use crate::capi::p2p::Requests;
use crate::capi::prelude::*;
use rmpi_core::bootstrap::Job;
use rmpi_core::comm::{Group, SendBuffer};
use rmpi_core::engine::Engine;
use std::cell::UnsafeCell;
use std::rc::Rc;
use std::sync::Arc;

/// Each chapter adds the methods that find its objects, such as [`Mpi::comm`].
pub struct Mpi {
    pub engine: Rc<Engine>,
    pub job: Arc<Job>,
    pub comms: Communicators,
    pub datatypes: Datatypes,
    pub errhandlers: Errhandlers,
    pub groups: Table<MPI_Group, Group>,
    pub keyvals: Keyvals,
    pub ops: Table<MPI_Op, UserOp>,
    pub requests: Requests,
    pub send_buffer: SendBuffer,
}

struct Global(UnsafeCell<Option<Mpi>>);

// SAFETY: up to MPI_THREAD_SERIALIZED, the program makes one call at a time.
unsafe impl Sync for Global {}

static MPI: Global = Global(UnsafeCell::new(None));

impl Mpi {
    pub fn new(job: Arc<Job>) -> Result<Self> {
        let engine = Engine::start(job.clone())?;
        Ok(Self {
            comms: Communicators::new(&engine),
            datatypes: Default::default(),
            errhandlers: Default::default(),
            groups: Default::default(),
            keyvals: Default::default(),
            ops: Default::default(),
            requests: Default::default(),
            send_buffer: Default::default(),
            engine,
            job,
        })
    }

    /// For the entry wrapper alone.
    #[inline]
    pub(super) fn running() -> Option<&'static Self> {
        // SAFETY: only `replace` writes, and its caller rules out readers.
        unsafe { &*MPI.0.get() }.as_ref()
    }

    /// # Safety
    /// No call may be inside [`enter`].
    pub unsafe fn replace(new: Option<Self>) -> Option<Self> {
        // SAFETY: references to the value live only inside `enter`.
        unsafe { MPI.0.get().replace(new) }
    }
}
