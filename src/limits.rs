//! The limits on this process: staying within them, and naming the one that was met.

use nix::errno::Errno;
use nix::sys::resource::{RLIM_INFINITY, Resource, getrlimit, setrlimit};
use std::io;

/// Adds to a soft limit, as far as the hard one allows.
pub fn raise(resource: Resource, by: u64) {
    if let Ok((soft, hard)) = getrlimit(resource) {
        let _ = setrlimit(resource, soft.saturating_add(by).min(hard), hard);
    }
}

/// Shared memory is a file, and growing one past `ulimit -f` would raise SIGXFSZ.
pub fn check_file_size(len: u64) -> io::Result<()> {
    let (most, _) = getrlimit(Resource::RLIMIT_FSIZE)?;
    if len <= most { Ok(()) } else { Err(Errno::EFBIG.into()) }
}

/// Whether the kernel refuses memory that it cannot back. For shared memory it does so with SIGBUS, at the first touch.
pub fn is_overcommit_off() -> bool {
    std::fs::read("/proc/sys/vm/overcommit_memory").is_ok_and(|mode| mode.starts_with(b"2"))
}

/// The limits that can be behind the system's error in this message, if it quotes a shortage.
///
/// It reads text because such errors pass through many layers, each of which adds its own words.
pub fn behind(message: &str) -> Option<String> {
    let quotes = |errno: Errno| {
        message.contains(&format!("(os error {})", errno as i32)) || message.contains(&format!("{errno:?}: "))
    };
    let limits: Vec<_> =
        match [Errno::EMFILE, Errno::EFBIG, Errno::EAGAIN, Errno::ENOMEM].into_iter().find(|&it| quotes(it))? {
            Errno::EMFILE => ulimit(Resource::RLIMIT_NOFILE, 'n').into_iter().collect(),
            Errno::EFBIG => ulimit(Resource::RLIMIT_FSIZE, 'f').into_iter().collect(),
            // A new thread also needs memory for its stack.
            Errno::EAGAIN => ulimit(Resource::RLIMIT_NPROC, 'u').into_iter().chain(on_memory()).collect(),
            _ => on_memory().chain(installed_memory()).collect(),
        };
    Some(limits.join(", ")).filter(|limits| !limits.is_empty() && !message.contains(limits))
}

/// `letter` is the shell's name for the limit.
pub fn ulimit(resource: Resource, letter: char) -> Option<String> {
    let (soft, _) = getrlimit(resource).ok().filter(|&(soft, _)| soft != RLIM_INFINITY)?;
    let value = if "nu".contains(letter) { soft.to_string() } else { format!("{} KiB", soft >> 10) };
    Some(format!("`ulimit -{letter}` is {value}"))
}

fn on_memory() -> impl Iterator<Item = String> {
    let strict = is_overcommit_off().then(|| "vm.overcommit_memory is 2".into());
    [ulimit(Resource::RLIMIT_AS, 'v'), ulimit(Resource::RLIMIT_DATA, 'd'), strict].into_iter().flatten()
}

fn installed_memory() -> Option<String> {
    let host = nix::sys::sysinfo::sysinfo().ok()?;
    Some(format!("the host has {} MiB of memory and swap", (host.ram_total() + host.swap_total()) >> 20))
}
