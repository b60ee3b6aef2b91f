//! Reading a peer's memory through the kernel, with no help from the peer.

use super::host::Member;
use nix::sys::uio::{RemoteIoVec, process_vm_readv};
use nix::unistd::Pid;
use std::io::IoSliceMut;
use std::sync::atomic::Ordering::Relaxed;

/// Returns false where the kernel denies it.
pub fn read(member: &Member, address: u64, into: &mut [u8]) -> bool {
    // A pid from another namespace names the wrong process, so the member's cookie must be found there first.
    let mut cookie = [0; 8];
    read_process(member, member.cookie_address.load(Relaxed), &mut cookie)
        && u64::from_ne_bytes(cookie) == member.cookie.load(Relaxed)
        && read_process(member, address, into)
}

fn read_process(member: &Member, address: u64, into: &mut [u8]) -> bool {
    let (pid, len) = (Pid::from_raw(member.pid.load(Relaxed) as i32), into.len());
    process_vm_readv(pid, &mut [IoSliceMut::new(into)], &[RemoteIoVec { base: address as usize, len }]) == Ok(len)
}
