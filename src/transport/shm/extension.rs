//! More shared memory for some of a host's ranks. It comes from the end of the host's `memfd`, which they all hold.

use super::{Host, Shm, single_copy};
use crate::ids::Process;
use crate::limits;
use crate::sync::Barrier;
use memmap2::{MmapMut, MmapOptions, MmapRaw};
use nix::errno::Errno;
use nix::fcntl::{FallocateFlags, fallocate};
use nix::unistd::{Whence, lseek};
use std::io;
use std::os::unix::fs::FileExt;
use std::sync::Arc;

/// Some ranks of this host.
pub struct Neighbours {
    host: Arc<Host>,
    members: Vec<usize>,
    pub barrier: Barrier,
}

impl Shm {
    /// Shared memory must reach all the processes.
    pub fn neighbours(&self, processes: impl Iterator<Item = Process>) -> Neighbours {
        let members = processes.map(|process| self.members[&process]).collect();
        Neighbours { host: self.host.clone(), members, barrier: self.barrier }
    }
}

impl Neighbours {
    /// Sets aside `len` bytes of zeroes, and returns their offset. They take memory once they are touched, or at
    /// once where a touch could fail.
    pub fn reserve(&self, len: usize) -> io::Result<u64> {
        let offset = self.host.extend(len);
        let end = offset + len as u64;
        limits::check_file_size(end)?;
        let backed = if limits::is_overcommit_off() { len as u64 } else { 1 };
        // Unlike setting the length, this cannot undo another rank's extension.
        fallocate(self.host.file(), FallocateFlags::empty(), (end - backed) as i64, backed as i64)
            .map_err(|cause| if cause == Errno::ENOSPC { Errno::ENOMEM } else { cause })?;
        Ok(offset)
    }

    pub fn map(&self, offset: u64, len: usize) -> io::Result<MmapRaw> {
        MmapOptions::new().offset(offset).len(len).map_raw(self.host.file())
    }

    /// A private copy of reserved memory. What was never touched takes no memory there either.
    pub fn copy(&self, offset: u64, len: usize) -> io::Result<MmapMut> {
        let (mut copy, mut done) = (MmapMut::map_anon(len)?, 0);
        let next = |kind, from: usize| match lseek(self.host.file(), (offset + from as u64) as i64, kind) {
            Err(Errno::ENXIO) => Ok(len),
            found => found.map(|at| len.min((at as u64 - offset) as usize)),
        };
        while done < len {
            let start = next(Whence::SeekData, done)?;
            done = next(Whence::SeekHole, start)?;
            self.host.file().read_exact_at(&mut copy[start..done], offset + start as u64)?;
        }
        Ok(copy)
    }

    /// Gives reserved memory back to the system.
    pub fn release(&self, offset: u64, len: usize) {
        let hole = FallocateFlags::FALLOC_FL_PUNCH_HOLE | FallocateFlags::FALLOC_FL_KEEP_SIZE;
        // If this fails, the memory goes with the job.
        let _ = fallocate(self.host.file(), hole, offset as i64, len as i64);
    }

    /// Whether nobody polls for this neighbour's packets.
    #[inline]
    pub fn is_asleep(&self, neighbour: usize) -> bool {
        self.host.member(self.members[neighbour]).mailbox.is_asleep()
    }

    /// Whether the kernel will `read` and `write` this neighbour's private memory. Ask before doing either.
    pub fn can_copy(&self, neighbour: usize) -> bool {
        single_copy::is_reachable(self.host.member(self.members[neighbour]))
    }

    pub fn read(&self, neighbour: usize, address: u64, into: &mut [u8]) -> bool {
        single_copy::read_process(self.host.member(self.members[neighbour]), address, into)
    }

    pub fn write(&self, neighbour: usize, address: u64, from: &[u8]) -> bool {
        single_copy::write_process(self.host.member(self.members[neighbour]), address, from)
    }

    /// Makes those that sleep look again at what they await.
    pub fn wake(&self) {
        for &member in &self.members {
            if self.host.member(member).mailbox.needs_waking(self.barrier) {
                self.host.wake(member);
            }
        }
    }
}
