//! Turns the launcher's signals into events.

use nix::sys::signal::Signal::{self, *};
use nix::sys::signal::{SigHandler, SigSet, SigmaskHow, kill, killpg, signal};
use nix::sys::signalfd::{SfdFlags, SignalFd};
use nix::unistd::{Pid, setsid};

use crate::error::{Attempt, Result};

/// The forwarded signals that ask a job to end.
pub const TERMINATING: [Signal; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
const OTHER_FORWARDED: [Signal; 5] = [SIGUSR1, SIGUSR2, SIGALRM, SIGTSTP, SIGCONT];

pub struct Signals {
    pub events: SignalFd,
    /// The mask that the launcher was started with, which ranks get too.
    pub inherited_mask: SigSet,
}

impl Signals {
    pub fn watch() -> Result<Self> {
        Self::block().trying_to("watch signals")
    }

    fn block() -> nix::Result<Self> {
        // SAFETY: this installs no handler. If SIGCHLD stayed ignored, the kernel would discard exit statuses.
        unsafe { signal(SIGCHLD, SigHandler::SigDfl) }?;
        let forwarded = TERMINATING.into_iter().chain(OTHER_FORWARDED).filter(|&signal| !is_ignored(signal));
        let watched: SigSet = forwarded.chain([SIGCHLD]).collect();
        // With SIGTTIN blocked, reading the terminal from the background fails instead of stopping the launcher.
        let inherited_mask = (watched | SIGTTIN).thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
        let events = SignalFd::with_flags(&watched, SfdFlags::SFD_NONBLOCK | SfdFlags::SFD_CLOEXEC)?;
        Ok(Self { events, inherited_mask })
    }

    pub fn take(&self) -> Option<Signal> {
        Signal::try_from(self.events.read_signal().ok()??.ssi_signo as i32).ok()
    }
}

/// The children that have ended, each with its status.
pub fn reap() -> impl Iterator<Item = (Pid, i32)> {
    std::iter::from_fn(|| {
        let mut status = 0;
        // SAFETY: the call writes only to `status`. The wrapper in nix fails on deaths by real-time signals.
        let child = unsafe { libc::waitpid(-1, &mut status, libc::WNOHANG) };
        (child > 0).then_some((Pid::from_raw(child), status))
    })
}

/// Kills a child that has not been reaped, and its process group if it leads one.
pub fn kill_with_group(child: Pid) {
    let _ = (killpg(child, SIGKILL), kill(child, SIGKILL));
}

/// Frees an agent of what a remote shell on the launcher's own machine hands down: its terminal and ignored signals.
pub fn detach() -> Result<()> {
    // This fails only for the leader of a process group, which the terminal does not signal anyway.
    let _ = setsid();
    // SAFETY: this installs no handler.
    let restore = |ignored| unsafe { signal(ignored, SigHandler::SigDfl) }.map(drop);
    TERMINATING.into_iter().try_for_each(restore).trying_to("reset signals")
}

/// What the caller ignores, as `nohup` does, stays ignored.
fn is_ignored(signal: Signal) -> bool {
    // SAFETY: `sigaction` is plain data, and with no new action the call only reads the current one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal as i32, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}
