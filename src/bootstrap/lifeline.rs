//! A socket whose closing kills a process group, so that no rank outlives `rmpirun`, however that dies.
//!
//! The launcher holds one end and never writes to it. The rank inherits the other, on which the kernel is asked to
//! announce events by SIGKILL. The only event that can happen is the launcher's end closing.

use std::os::fd::{AsRawFd, BorrowedFd, RawFd};

use nix::errno::Errno;

/// Holds the number of the rank's end.
pub const VARIABLE: &str = "RMPI_LIFELINE_FD";

// From Linux's <asm-generic/fcntl.h>.
const F_SETSIG: i32 = 10;
const F_GETSIG: i32 = 11;

/// Ties the caller's process group to `socket`.
pub fn tie(socket: BorrowedFd) -> nix::Result<()> {
    control(socket.as_raw_fd(), F_SETSIG, libc::SIGKILL)?;
    aim_at_own_group(socket.as_raw_fd())?;
    control(socket.as_raw_fd(), libc::F_SETFL, libc::O_ASYNC).map(drop)
}

/// Moves an inherited lifeline to the caller's group, since a wrapper such as `timeout` may have made a new one.
pub(super) fn follow() -> nix::Result<()> {
    let socket = std::env::var(VARIABLE).ok().and_then(|number| number.parse().ok());
    socket.filter(|&socket| control(socket, F_GETSIG, 0) == Ok(libc::SIGKILL)).map_or(Ok(()), aim_at_own_group)
}

fn aim_at_own_group(socket: RawFd) -> nix::Result<()> {
    // In a new pid namespace the inherited group has no number, and needs no new aim.
    match nix::unistd::getpgrp().as_raw() {
        0 => Ok(()),
        group => control(socket, libc::F_SETOWN, -group).map(drop),
    }
}

fn control(socket: RawFd, command: i32, argument: i32) -> nix::Result<i32> {
    // SAFETY: every command used here takes an integer and touches no memory.
    Errno::result(unsafe { libc::fcntl(socket, command, argument) })
}
