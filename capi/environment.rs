//! Starting and ending MPI, and questions about its surroundings.

use super::base::{fatal, other_mpi};
use super::info;
use crate::capi::prelude::*;
use nix::sys::pthread::{Pthread, pthread_self};
use nix::sys::time::TimeSpec;
use nix::time::ClockId;
use rmpi_core::bootstrap::Job;
use rmpi_core::error::Attempt;
use rmpi_core::info::Info;
use std::ffi::c_char;
use std::os::unix::ffi::OsStringExt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{env, ptr};

const THREAD_LEVELS: [(c_int, &str); 4] = [
    (MPI_THREAD_SINGLE, "MPI_THREAD_SINGLE"),
    (MPI_THREAD_FUNNELED, "MPI_THREAD_FUNNELED"),
    (MPI_THREAD_SERIALIZED, "MPI_THREAD_SERIALIZED"),
    (MPI_THREAD_MULTIPLE, "MPI_THREAD_MULTIPLE"),
];

/// What any thread may ask about `MPI_Init`, while another is inside MPI.
struct Start {
    thread_level: c_int,
    main_thread: Pthread,
    processes: usize,
}

static START: OnceLock<Start> = OnceLock::new();
static FINALIZED: AtomicBool = AtomicBool::new(false);

pub fn finalized() -> bool {
    FINALIZED.load(Ordering::Acquire)
}

fn started() -> Result<&'static Start> {
    START.get().ok_or_else(|| Error::new(Class::Other, "called before MPI_Init"))
}

fn thread_level_name(level: c_int) -> Option<&'static str> {
    THREAD_LEVELS.iter().find(|(known, _)| *known == level).map(|(_, name)| *name)
}

fn initialize(thread_level: c_int) -> Result<()> {
    if START.get().is_some() {
        return Err(Error::new(Class::Other, "MPI can be initialized only once"));
    }
    if let Some(conflict) = other_mpi::conflict() {
        return Err(Error::new(Class::Other, conflict));
    }
    let job = Arc::new(Job::join()?);
    fatal::set_job(Some(job.clone()));
    let start = Start { thread_level, main_thread: pthread_self(), processes: job.size() };
    let mpi = Mpi::new(job)?;
    // SAFETY: no call gets inside `enter` before this.
    unsafe { Mpi::replace(Some(mpi)) };
    START.get_or_init(|| start);
    Ok(())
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
        thread_level_name(required).ok_or_else(|| invalid(Class::Arg, "required", required, "is no thread level"))?;
        let level = required.min(MPI_THREAD_SERIALIZED);
        provided.set("provided", level)?;
        initialize(level)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Finalize() -> c_int {
    let code = enter(NoObject, |mpi| {
        // These callbacks are the program's last chance to use MPI.
        for comm in [MPI_COMM_SELF, MPI_COMM_WORLD] {
            mpi.communicator(comm)?.attributes.clear(comm)?;
        }
        mpi.send_buffer.detach(&mpi.engine)?;
        mpi.engine.stop(mpi.comm(MPI_COMM_WORLD)?)?;
        mpi.job.leave()
    });
    if code == MPI_SUCCESS {
        fatal::set_job(None);
        FINALIZED.store(true, Ordering::Release);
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

fn seconds(time: nix::Result<TimeSpec>) -> f64 {
    Duration::from(time.expect("Linux has a monotonic clock")).as_secs_f64()
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Wtime() -> f64 {
    seconds(ClockId::CLOCK_MONOTONIC.now())
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Wtick() -> f64 {
    seconds(ClockId::CLOCK_MONOTONIC.res())
}

fn host_name() -> Result<Vec<u8>> {
    Ok(nix::unistd::gethostname().trying_to("read the host's name")?.into_vec())
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Get_processor_name(name: TextOut, resultlen: Out<c_int>) -> c_int {
    anytime(|| resultlen.set("resultlen", name.write("name", &host_name()?, MPI_MAX_PROCESSOR_NAME as usize)?))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Get_version(version: Out<c_int>, subversion: Out<c_int>) -> c_int {
    anytime(|| version.set("version", MPI_VERSION).and(subversion.set("subversion", MPI_SUBVERSION)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Get_library_version(version: TextOut, resultlen: Out<c_int>) -> c_int {
    anytime(|| {
        let text = format!("rmpi {} ({ABI_NAME} ABI)", env!("CARGO_PKG_VERSION"));
        resultlen.set("resultlen", version.write("version", text.as_bytes(), MPI_MAX_LIBRARY_VERSION_STRING as usize)?)
    })
}

/// The contents of `MPI_INFO_ENV`.
pub fn description() -> Result<Info> {
    let mut info = Info::default();
    let mut set = |key, value: &[u8]| info.set(key, &value[..value.len().min(MPI_MAX_INFO_VAL as usize - 1)]);
    let words: Vec<_> = env::args_os().map(OsStringExt::into_vec).collect();
    if let [command, arguments @ ..] = &words[..] {
        set("command", command);
        if !arguments.is_empty() {
            set("argv", &arguments.join(&b' '));
        }
    }
    if let Some(start) = START.get() {
        set("maxprocs", start.processes.to_string().as_bytes());
        set("thread_level", thread_level_name(start.thread_level).unwrap_or_default().as_bytes());
    }
    set("host", &host_name()?);
    set("arch", env::consts::ARCH.as_bytes());
    if let Ok(directory) = env::current_dir() {
        set("wdir", &directory.into_os_string().into_vec());
    }
    Ok(info)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Alloc_mem(size: MPI_Aint, info: MPI_Info, baseptr: PointerOut) -> c_int {
    const CACHE_LINE: usize = 64;
    const HINT: &str = "mpi_minimum_memory_alignment";
    enter(NoObject, |_| {
        let (size, baseptr) = (non_negative(Class::Arg, "size", size)?, baseptr.cell("baseptr")?);
        let alignment = match info::hints(info)?.get(HINT).map(String::from_utf8_lossy) {
            None => CACHE_LINE,
            Some(text) => (text.trim().parse().ok().filter(|bytes: &usize| bytes.is_power_of_two()))
                .ok_or_else(|| invalid(Class::InfoValue, HINT, &text, "is not a power of two"))?,
        };
        let mut memory = ptr::null_mut();
        // SAFETY: `memory` has room for the result.
        if unsafe { libc::posix_memalign(&mut memory, alignment.max(CACHE_LINE), size) } != 0 {
            return Err(invalid(Class::NoMem, "size", size, "is more memory than there is"));
        }
        baseptr.set(memory);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn PMPI_Free_mem(base: *mut c_void) -> c_int {
    // SAFETY: the program got `base` from MPI_Alloc_mem.
    unsafe { libc::free(base) };
    MPI_SUCCESS
}

/// Exists for profiling tools to replace.
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Pcontrol(_level: c_int) -> c_int {
    MPI_SUCCESS
}
