//! The memory that a host's ranks share, and where everything lies in it.
//!
//! One sparse `memfd` holds a roster, then a region for each rank: the lanes that lead to it, and its seats at
//! collective boards. Only the parts in use take memory.

use super::mailbox::{Mailbox, Watched};
use super::ring::{Express, Ring};
use super::shuttles::Fleet;
use crate::error::{Error, Result};
use crate::ids::Process;
use crate::sync::Barrier;
use crate::system;
use memmap2::{Advice, MmapRaw};
use std::fs::File;
use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixDatagram};
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::*};

pub const SLOTS: usize = 256;
pub const MAX_RANKS: usize = 64 * KNOCK_WORDS;
const KNOCK_WORDS: usize = 64;
/// Communicators per rank that can have a board at once.
pub const SEATS: usize = 32;
pub const SEAT_BYTES: usize = 320 << 10;
/// A multiple of every common page size.
const PAGE: usize = 64 << 10;
/// What the byte rings that lead to one rank may take together, if each still gets its minimum.
const RING_BUDGET: usize = 2 << 20;
/// Smaller rings belong to ranks with many peers. They save memory by growing late, which stalls only briefly.
const LARGE_RING: usize = 256 << 10;

#[repr(C, align(128))]
struct Summary {
    members: AtomicU32,
    lacks_membarrier: AtomicBool,
    /// The bytes that have been set aside beyond the layout.
    extended: AtomicU64,
    /// The union of the members' affinity masks.
    cpus: [AtomicU64; libc::CPU_SETSIZE as usize / 64],
}

/// Set while a rank yields, where ranks outnumber CPUs. It changes often, so it has a line to itself.
#[repr(align(128))]
struct OffCpu(AtomicBool);

#[repr(C)]
pub struct Member {
    pub mailbox: Mailbox<KNOCK_WORDS>,
    off_cpu: OffCpu,
    process: AtomicU32,
    /// Whether the member talks to just one peer, and would share a CPU with it.
    pub is_paired: AtomicBool,
    pub pid: AtomicU32,
    /// A random number. It names the doorbell, and proves that `pid` means this member.
    pub cookie: AtomicU64,
    /// Where the member keeps the cookie in its private memory.
    pub cookie_address: AtomicU64,
    /// How many ranks still read each seat.
    pub seat_users: [AtomicU32; SEATS],
}

/// The head of one direction between two ranks. The byte ring follows, and then the shuttles.
#[repr(C)]
pub struct Lane {
    pub watched: Watched,
    /// Used in the lane from the lower member to the higher.
    pub express: Express,
    pub ring: Ring<SLOTS>,
}

/// One rank's view of the shared memory.
pub struct Host {
    file: File,
    map: MmapRaw,
    layout: Layout,
    doorbell: UnixDatagram,
    cookie: Box<u64>,
    /// This rank's place in the roster.
    pub me: usize,
}

#[derive(Clone, Copy)]
struct Layout {
    ring_bytes: usize,
    fleet: Fleet,
    lane: usize,
    seats_at: usize,
    region: usize,
    regions_at: usize,
    total: usize,
}

impl Layout {
    fn new(ranks: usize) -> Self {
        // Large enough to keep both ends copying, and small enough to stay in their second-level caches.
        let ring_bytes = (1 << (RING_BUDGET / ranks).ilog2()).clamp(32 << 10, 1 << 20);
        let bytes_each = (ring_bytes / 4).min(16 << 10);
        let fleet = Fleet { count: ring_bytes / 2 / bytes_each, bytes_each };
        let lane = (size_of::<Lane>() + ring_bytes + fleet.bytes()).next_multiple_of(4096);
        let seats_at = (ranks * lane).next_multiple_of(PAGE);
        let region = seats_at + SEATS * SEAT_BYTES;
        let regions_at = (size_of::<Summary>() + ranks * size_of::<Member>()).next_multiple_of(PAGE);
        Self { ring_bytes, fleet, lane, seats_at, region, regions_at, total: regions_at + ranks * region }
    }
}

impl Host {
    pub fn create_memory(ranks: usize) -> io::Result<File> {
        if ranks > MAX_RANKS {
            return Err(io::Error::other(format!("more than {MAX_RANKS} ranks on one host")));
        }
        let file = File::from(nix::sys::memfd::memfd_create("rmpi", nix::sys::memfd::MFdFlags::MFD_CLOEXEC)?);
        let total = Layout::new(ranks).total as u64;
        crate::limits::check_file_size(total)?;
        file.set_len(total)?;
        Ok(file)
    }

    /// Adds this rank to the roster. The roster may be read once every rank has done so.
    pub fn join(memory: &File, ranks: usize, process: Process) -> io::Result<Self> {
        let (map, layout) = (MmapRaw::map_raw(memory)?, Layout::new(ranks));
        assert_eq!(map.len(), layout.total, "the ranks disagree on their shared memory");
        // A core dump would otherwise fill in all the holes.
        map.advise(Advice::DontDump)?;
        let cookie = Box::new(system::random());
        let doorbell = UnixDatagram::bind_addr(&doorbell_address(*cookie)?)?;
        doorbell.set_nonblocking(true)?;
        let mut host = Self { file: memory.try_clone()?, map, layout, doorbell, cookie, me: 0 };

        host.populate(host.at(0), size_of::<Summary>() + ranks * size_of::<Member>()).map_err(io::Error::other)?;
        let summary = host.summary();
        summary.lacks_membarrier.fetch_or(Barrier::between_processes().is_symmetric(), Relaxed);
        for cpu in system::allowed_cpus() {
            summary.cpus[cpu / 64].fetch_or(1 << (cpu % 64), Relaxed);
        }
        host.me = summary.members.fetch_add(1, Relaxed) as usize;
        let member = host.member(host.me);
        member.process.store(process.0, Relaxed);
        member.pid.store(std::process::id(), Relaxed);
        member.cookie.store(*host.cookie, Relaxed);
        member.cookie_address.store(&raw const *host.cookie as u64, Relaxed);
        system::prefer_local_node(host.at(host.region(host.me)), layout.region);
        Ok(host)
    }

    fn at(&self, offset: usize) -> *mut u8 {
        debug_assert!(offset < self.layout.total);
        self.map.as_mut_ptr().wrapping_add(offset)
    }

    fn region(&self, member: usize) -> usize {
        self.layout.regions_at + member * self.layout.region
    }

    fn summary(&self) -> &Summary {
        // SAFETY: the mapping starts with the summary, which is all atomics.
        unsafe { &*self.at(0).cast() }
    }

    #[inline]
    pub fn member(&self, index: usize) -> &Member {
        // SAFETY: the roster follows the summary, and is all atomics.
        unsafe { &*self.at(size_of::<Summary>() + index * size_of::<Member>()).cast() }
    }

    /// The members' processes, in roster order.
    pub fn roster(&self) -> impl Iterator<Item = Process> {
        (0..self.summary().members.load(Relaxed) as usize)
            .map(|index| Process(self.member(index).process.load(Relaxed)))
    }

    /// How many CPUs the members may run on between them.
    pub fn cpus(&self) -> usize {
        self.summary().cpus.iter().map(|word| word.load(Relaxed).count_ones() as usize).sum()
    }

    pub fn mark_off_cpu(&self, is_off: bool) {
        self.member(self.me).off_cpu.0.store(is_off, Relaxed);
    }

    /// Only a hint: the kernel takes a CPU away without notice.
    pub fn is_running(&self, member: usize) -> bool {
        !self.member(member).off_cpu.0.load(Relaxed) && !self.member(member).mailbox.is_asleep()
    }

    pub fn barrier(&self) -> Barrier {
        if self.summary().lacks_membarrier.load(Relaxed) { Barrier::SYMMETRIC } else { Barrier::between_processes() }
    }

    pub fn ring_bytes(&self) -> usize {
        self.layout.ring_bytes
    }

    pub fn has_large_rings(&self) -> bool {
        self.ring_bytes() >= LARGE_RING
    }

    pub fn fleet(&self) -> Fleet {
        self.layout.fleet
    }

    /// A lane and its byte ring.
    pub fn lane(&self, writer: usize, reader: usize) -> (*const Lane, *mut u8) {
        let lane = self.at(self.region(reader) + writer * self.layout.lane);
        (lane.cast(), lane.wrapping_add(size_of::<Lane>()))
    }

    pub fn seat(&self, member: usize, seat: usize) -> *mut u8 {
        self.at(self.region(member) + self.layout.seats_at + seat * SEAT_BYTES)
    }

    #[cfg(test)]
    pub fn mapping(&self) -> *const [u8] {
        std::ptr::slice_from_raw_parts(self.map.as_ptr(), self.map.len())
    }

    pub fn file(&self) -> &File {
        &self.file
    }

    /// An offset in the file for `len` bytes that nobody has had before.
    pub fn extend(&self, len: usize) -> u64 {
        self.layout.total as u64 + self.summary().extended.fetch_add(len.next_multiple_of(PAGE) as u64, Relaxed)
    }

    /// Backs part of the mapping with memory now, so that a shortage is an error and not a signal.
    pub fn populate(&self, start: *const u8, len: usize) -> Result<()> {
        match self.map.advise_range(Advice::PopulateWrite, start.addr() - self.at(0).addr(), len) {
            // Before Linux 5.14, pages come with the first touch.
            Err(cause) if cause.kind() != io::ErrorKind::InvalidInput => Err(Error::shortage(len, "of shared memory")),
            _ => Ok(()),
        }
    }

    /// Backs every ring and seat of the host.
    pub fn populate_all(&self) -> Result<()> {
        self.populate(self.at(0), self.layout.total)
    }

    /// Populates the first `len` bytes of a byte ring, or all of it and the shuttles.
    #[cold]
    pub fn populate_ring(&self, writer: usize, reader: usize, len: u32) -> Result<()> {
        self.populate(self.lane(writer, reader).1, (self.ring_bytes() + self.fleet().bytes()).min(len as usize))
    }

    #[cold]
    pub fn wake(&self, member: usize) {
        // A full doorbell is already ringing, and a closed one has nobody to wake.
        let cookie = self.member(member).cookie.load(Relaxed);
        let _ = doorbell_address(cookie).and_then(|address| self.doorbell.send_to_addr(&[0], &address));
    }

    /// Readable after [`wake`](Self::wake).
    pub fn doorbell(&self) -> BorrowedFd<'_> {
        self.doorbell.as_fd()
    }

    /// Returns whether it had rung.
    pub fn silence_doorbell(&self) -> bool {
        std::iter::from_fn(|| self.doorbell.recv(&mut [0]).ok()).count() > 0
    }
}

fn doorbell_address(cookie: u64) -> io::Result<SocketAddr> {
    SocketAddr::from_abstract_name([*b"rmpibell", cookie.to_ne_bytes()].as_flattened())
}
