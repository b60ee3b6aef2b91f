//! Starting and ending MPI.
//!
//! A process can join its job only once. So the library runs from the first `MPI_Init` or session until an
//! `MPI_Finalize` that finds no session open, or else until the process exits.

use super::base::entry::if_running;
use super::base::{fatal, fork, other_mpi};
use crate::capi::prelude::*;
use nix::sys::pthread::{Pthread, pthread_self};
use parking_lot::Mutex;
use rmpi_core::bootstrap::Job;
use std::ffi::c_char;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Once, OnceLock};

pub const THREAD_LEVELS: [(c_int, &str); 4] = [
    (MPI_THREAD_SINGLE, "MPI_THREAD_SINGLE"),
    (MPI_THREAD_FUNNELED, "MPI_THREAD_FUNNELED"),
    (MPI_THREAD_SERIALIZED, "MPI_THREAD_SERIALIZED"),
    (MPI_THREAD_MULTIPLE, "MPI_THREAD_MULTIPLE"),
];

/// What any thread may ask about `MPI_Init`, while another is inside MPI.
pub struct Start {
    pub thread_level: c_int,
    main_thread: Pthread,
    pub processes: usize,
}

static START: OnceLock<Start> = OnceLock::new();
static FINALIZED: AtomicBool = AtomicBool::new(false);

pub fn finalized() -> bool {
    FINALIZED.load(Ordering::Acquire)
}

pub fn started() -> Result<&'static Start> {
    START.get().ok_or_else(|| Error::new(Class::Other, "called before MPI_Init"))
}

pub fn thread_level_name(level: c_int) -> Option<&'static str> {
    THREAD_LEVELS.iter().find(|(known, _)| *known == level).map(|(_, name)| *name)
}

/// Starts the library unless it is running.
fn start_library(with_threads: bool) -> Result<()> {
    static STARTING: Mutex<()> = Mutex::new(());
    let _one_at_a_time = STARTING.lock();
    if Mpi::running().is_none() {
        if finalized() {
            return Err(Error::new(Class::Other, "called after an MPI_Finalize that found no session open"));
        }
        other_mpi::check()?;
        fork::watch();
        let job = Arc::new(Job::join()?);
        fatal::set_job(Some(job.clone()));
        if job.rank().index() == 0 {
            rmpi_core::suggestion::warn_of_typos("rmpi", |_| true);
        }
        // SAFETY: no call gets inside `enter` before this.
        unsafe { Mpi::replace(Some(Mpi::new(job)?)) };
    }
    if with_threads {
        Mpi::running().inspect(|mpi| mpi.engine.allow_threads());
    }
    Ok(())
}

fn initialize(thread_level: c_int) -> Result<()> {
    if START.get().is_some() {
        return Err(Error::new(Class::Other, "MPI can be initialized only once"));
    }
    start_library(thread_level == MPI_THREAD_MULTIPLE)?;
    let processes = if_running(|mpi| mpi.meet_parent().map(|()| mpi.job.size())).expect("it has just started")?;
    START.get_or_init(|| Start { thread_level, main_thread: pthread_self(), processes });
    Ok(())
}

/// Different threads may use different sessions, whatever the level of each.
pub fn start_for_session() -> Result<()> {
    static HAS_HANDLER: Once = Once::new();
    extern "C" fn at_exit() {
        // With MPI still in use, the launcher should see a rank that has failed.
        let is_over = !fork::is_child() && (START.get().is_none() || finalized());
        let stop = |mpi: &Mpi| {
            if stop_unless_in_use(mpi)? { mpi.engine.expect_no_leftovers().map(|()| true) } else { Ok(false) }
        };
        match is_over.then(|| if_running(stop)).flatten() {
            Some(Err(error)) => fatal::error("exit", &error, MPI_ERR_OTHER),
            // Leak checkers run after this.
            Some(Ok(true)) => {
                FINALIZED.store(true, Ordering::Release);
                // SAFETY: with no session open, no call may be in progress.
                drop(unsafe { Mpi::replace(None) });
            }
            _ => {}
        }
    }
    start_library(true)?;
    // SAFETY: the handler is sound at any time.
    HAS_HANDLER.call_once(|| _ = unsafe { libc::atexit(at_exit) });
    Ok(())
}

/// Returns whether it did stop.
fn stop_unless_in_use(mpi: &Mpi) -> Result<bool> {
    if !mpi.sessions.handles().is_empty() {
        return Ok(false);
    }
    mpi.engine.end_profile_with(&mpi.job, || mpi.engine.stop(mpi.comm(MPI_COMM_WORLD)?))?;
    mpi.dynamic.children.wait()?;
    mpi.job.leave()?;
    fatal::set_job(None);
    Ok(true)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Init(_argc: *mut c_int, _argv: *mut *mut *mut c_char) -> c_int {
    anytime(|| initialize(MPI_THREAD_SINGLE))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Init_thread(
    _argc: *mut c_int,
    _argv: *mut *mut *mut c_char,
    required: c_int,
    provided: Out<c_int>,
) -> c_int {
    anytime(|| {
        if thread_level_name(required).is_none() {
            // It may be another ABI's.
            other_mpi::check()?;
            return Err(invalid(Class::Arg, "required", required, "is no thread level"));
        }
        provided.set("provided", required)?;
        initialize(required)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Finalize() -> c_int {
    if fork::is_child() {
        FINALIZED.store(true, Ordering::Release);
        return MPI_SUCCESS;
    }
    let mut has_stopped = false;
    let code = enter(NoObject, |mpi| {
        started()?;
        // These callbacks are the program's last chance to use MPI.
        for comm in [MPI_COMM_SELF, MPI_COMM_WORLD] {
            mpi.communicator(comm)?.attributes.clear(comm)?;
        }
        mpi.send_buffer.detach(&mpi.engine)?;
        has_stopped = stop_unless_in_use(mpi)?;
        FINALIZED.store(true, Ordering::Release);
        if has_stopped { mpi.engine.expect_no_leftovers() } else { Ok(()) }
    });
    if has_stopped {
        // SAFETY: the standard lets no other call be in progress during MPI_Finalize.
        drop(unsafe { Mpi::replace(None) });
    }
    code
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Initialized(flag: Flag) -> c_int {
    anytime(|| flag.set("flag", START.get().is_some().into()))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Finalized(flag: Flag) -> c_int {
    anytime(|| flag.set("flag", finalized().into()))
}

/// Ends the whole job, whatever the communicator.
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Abort(_comm: MPI_Comm, errorcode: c_int) -> c_int {
    fatal::abort(format_args!("the program called MPI_Abort with error code {errorcode}"), errorcode)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Query_thread(provided: Out<c_int>) -> c_int {
    anytime(|| provided.set("provided", started()?.thread_level))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Is_thread_main(flag: Flag) -> c_int {
    anytime(|| flag.set("flag", (started()?.main_thread == pthread_self()).into()))
}
