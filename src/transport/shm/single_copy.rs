//! Copying from and to a peer's memory through the kernel, with no help from the peer.

use super::host::Member;
use nix::sys::uio::{RemoteIoVec, process_vm_readv, process_vm_writev};
use nix::unistd::Pid;
use std::io::{IoSlice, IoSliceMut};
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;

/// One call moves less than 2 GiB.
const MAX_PART: usize = 1 << 30;

/// Returns false where the kernel denies it.
pub fn read(member: &Member, address: u64, into: &mut [u8]) -> bool {
    is_reachable(member) && read_process(member, address, into)
}

/// A pid from another namespace names the wrong process, so the member's cookie must be found there first.
pub fn is_reachable(member: &Member) -> bool {
    let mut cookie = [0; 8];
    read_process(member, member.cookie_address.load(Relaxed), &mut cookie)
        && u64::from_ne_bytes(cookie) == member.cookie.load(Relaxed)
}

pub fn write_process(member: &Member, address: u64, from: &[u8]) -> bool {
    in_parts(member, address, from.len(), |pid, part, far| process_vm_writev(pid, &[IoSlice::new(&from[part])], &[far]))
}

pub fn read_process(member: &Member, address: u64, into: &mut [u8]) -> bool {
    in_parts(member, address, into.len(), |pid, part, far| {
        process_vm_readv(pid, &mut [IoSliceMut::new(&mut into[part])], &[far])
    })
}

fn in_parts(
    member: &Member,
    address: u64,
    len: usize,
    mut copy: impl FnMut(Pid, Range<usize>, RemoteIoVec) -> nix::Result<usize>,
) -> bool {
    let pid = Pid::from_raw(member.pid.load(Relaxed) as i32);
    (0..len).step_by(MAX_PART).all(|start| {
        let (base, len) = (address as usize + start, MAX_PART.min(len - start));
        copy(pid, start..start + len, RemoteIoVec { base, len }) == Ok(len)
    })
}
