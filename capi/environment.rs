//! Questions about MPI's surroundings.

use super::base::entry::if_running;
use super::lifecycle;
use crate::capi::prelude::*;
use nix::sys::time::TimeSpec;
use nix::time::ClockId;
use rmpi_core::error::Attempt;
use rmpi_core::info::Info;
use std::env;
use std::os::unix::ffi::OsStringExt;
use std::time::Duration;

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

/// The contents of `MPI_INFO_ENV`. Without `of_job`, only what is known before `MPI_Init`.
pub fn description(of_job: bool) -> Result<Info> {
    let mut info = Info::default();
    let mut set = |key, value: &[u8]| info.set(key, &value[..value.len().min(MPI_MAX_INFO_VAL as usize - 1)]);
    let words: Vec<_> = env::args_os().map(OsStringExt::into_vec).collect();
    if let [command, arguments @ ..] = &words[..] {
        set("command", command);
        if !arguments.is_empty() {
            set("argv", &arguments.join(&b' '));
        }
    }
    if of_job && let Ok(start) = lifecycle::started() {
        set("maxprocs", start.processes.to_string().as_bytes());
        set("thread_level", lifecycle::thread_level_name(start.thread_level).unwrap_or_default().as_bytes());
    }
    set("host", &host_name()?);
    set("arch", env::consts::ARCH.as_bytes());
    if let Ok(directory) = env::current_dir() {
        set("wdir", &directory.into_os_string().into_vec());
    }
    Ok(info)
}

/// Level 0 pauses `rmpirun --profile`, and a higher one resumes it. Profiling tools replace this function.
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Pcontrol(level: c_int) -> c_int {
    if level >= 0 {
        if_running(|mpi| mpi.engine.run_profile(level > 0));
    }
    MPI_SUCCESS
}
