//! What the library asks of the machine: randomness, threads, sleep, CPUs, caches, memory and limits.

pub mod cgroup;
pub mod memory;
pub mod process;
pub mod topology;

use nix::sched::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};
use nix::sys::signal::{SigSet, SigmaskHow};
use nix::sys::time::TimeSpec;
use nix::unistd::Pid;
use smallvec::SmallVec;
use std::os::fd::RawFd;
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{io, ptr};

pub fn random<T: bytemuck::Pod>() -> T {
    let mut value = T::zeroed();
    getrandom::fill(bytemuck::bytes_of_mut(&mut value)).expect("the kernel gives no random bytes");
    value
}

/// Starts a thread that takes none of the application's signals.
pub fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> io::Result<JoinHandle<()>> {
    let signals = SigSet::all().thread_swap_mask(SigmaskHow::SIG_SETMASK)?;
    let thread = thread::Builder::new().name(name.into()).spawn(work);
    signals.thread_set_mask().expect("the mask was valid before");
    thread
}

/// Sleeps until a source is readable, a signal comes or the limit has passed. Returns whether the first is readable.
///
/// The sources are numbers, since another thread may close one meanwhile. That only ends the sleep early.
pub(crate) fn sleep_on(sources: impl IntoIterator<Item = RawFd>, limit: Option<Duration>) -> bool {
    let watch = |fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 };
    let mut sources: SmallVec<_, 5> = sources.into_iter().map(watch).collect();
    let limit = limit.map(TimeSpec::from);
    let limit = limit.as_ref().map_or(ptr::null(), |limit| limit.as_ref());
    // SAFETY: the list has this length, and the call accepts any number as a descriptor.
    unsafe { libc::ppoll(sources.as_mut_ptr(), sources.len() as _, limit, ptr::null()) };
    sources.first().is_some_and(|first| first.revents != 0)
}

/// The CPUs in this thread's affinity mask.
pub fn allowed_cpus() -> impl Iterator<Item = usize> {
    cpus_in(sched_getaffinity(Pid::from_raw(0)).unwrap_or_default())
}

fn cpus_in(mask: CpuSet) -> impl Iterator<Item = usize> {
    (0..CpuSet::count()).filter(move |&cpu| mask.is_set(cpu) == Ok(true))
}

/// Moves this thread to one of its allowed CPUs, if it can, and leaves it free to move on.
pub fn move_to(cpu: usize) {
    let (this, mut only) = (Pid::from_raw(0), CpuSet::new());
    if sched_getcpu() != Ok(cpu)
        && let Ok(mask) = sched_getaffinity(this)
    {
        let _ =
            only.set(cpu).and_then(|()| sched_setaffinity(this, &only)).and_then(|()| sched_setaffinity(this, &mask));
    }
}

/// How many CPUs this process and its siblings are likely to share: a launcher divides its own among them.
pub fn cpus_of_family() -> usize {
    let parents = sched_getaffinity(nix::unistd::getppid()).unwrap_or_default();
    cpus_in(parents).count().max(allowed_cpus().count())
}

/// The size of one last-level cache in bytes, if known.
pub fn last_level_cache() -> Option<usize> {
    // The C library gives the sum over all the dies of an AMD socket.
    let text = std::fs::read_to_string("/sys/devices/system/cpu/cpu0/cache/index3/size").ok()?;
    Some(text.trim_end().strip_suffix('K')?.parse::<usize>().ok()? << 10)
}

/// Asks that these pages lie on the caller's NUMA node, whoever touches them first. It is only a hint.
pub fn prefer_local_node(start: *mut u8, len: usize) {
    let mut node: libc::c_uint = 0;
    let mut nodes = [0u64; 16];
    // SAFETY: both calls get valid pointers, and a placement policy changes no contents.
    unsafe {
        libc::syscall(libc::SYS_getcpu, ptr::null_mut::<libc::c_uint>(), &raw mut node, 0usize);
        nodes[node as usize / 64] = 1 << (node % 64);
        libc::syscall(libc::SYS_mbind, start.addr(), len, libc::MPOL_PREFERRED, nodes.as_ptr(), 64 * nodes.len(), 0);
    }
}
