//! Reading a library's file, before the dynamic linker has mapped it.

use syscalls::{Sysno, syscall};

use crate::AT_FDCWD;
use crate::text::{Builder, Text};

// From <elf.h> and <fcntl.h>.
const PT_LOAD: u32 = 1;
const PT_DYNAMIC: u32 = 2;
const PT_TLS: u32 = 7;
const DT_STRTAB: usize = 5;
const DT_SONAME: usize = 14;
const O_RDONLY: usize = 0;

/// `Elf64_Ehdr`.
#[derive(Default)]
#[repr(C)]
struct FileHeader {
    magic: [u8; 4],
    identity_to_entry: [u32; 7],
    segments_offset: usize,
    sections_offset_to_segment_size: [u64; 2],
    segment_count: u16,
}

/// `Elf64_Phdr`.
#[derive(Default)]
#[repr(C)]
struct Segment {
    kind: u32,
    flags: u32,
    offset: usize,
    address: usize,
    physical_address: usize,
    file_size: usize,
    memory_size: usize,
    alignment: usize,
}

pub struct File(usize);

impl File {
    /// `None` also for a name with no folder, which is no path: the vDSO's, or one that is still to be searched for.
    pub fn open(path: Text) -> Option<Self> {
        path.bytes().find(|&byte| byte == b'/')?;
        // SAFETY: `path` is a C string.
        unsafe { syscall!(Sysno::openat, AT_FDCWD, path.0, O_RDONLY) }.ok().map(Self)
    }

    pub fn tls_size(&self) -> Option<usize> {
        self.segment(|segment| segment.kind == PT_TLS).map(|segment| segment.memory_size + segment.alignment)
    }

    pub fn soname(&self, room: &mut Builder) -> Option<Text> {
        let dynamic = self.segment(|segment| segment.kind == PT_DYNAMIC)?;
        let entry = |wanted| {
            let entries = (0..dynamic.file_size / 16).map_while(|at| self.read(dynamic.offset.checked_add(16 * at)?));
            entries.filter_map(|[tag, value]: [usize; 2]| (tag == wanted).then_some(value)).next()
        };
        let address = entry(DT_STRTAB)?.checked_add(entry(DT_SONAME)?)?;
        let holder = self.segment(|it| it.kind == PT_LOAD && address.wrapping_sub(it.address) < it.file_size)?;
        let start = holder.offset.checked_add(address - holder.address)?;
        room.set((start..).map_while(|offset| self.read::<u8>(offset)).take_while(|&byte| byte != 0))
    }

    fn segment(&self, wanted: impl Fn(&Segment) -> bool) -> Option<Segment> {
        let header = self.read::<FileHeader>(0).filter(|header| header.magic == *b"\x7fELF")?;
        let offset = |index: u16| header.segments_offset.checked_add(index as usize * size_of::<Segment>());
        (0..header.segment_count).map_while(|index| self.read(offset(index)?)).find(wanted)
    }

    /// `T` is made of integers.
    fn read<T: Default>(&self, offset: usize) -> Option<T> {
        let mut value = T::default();
        // SAFETY: the value has this size, and any bytes are valid in it.
        let length = unsafe { syscall!(Sysno::pread64, self.0, &raw mut value, size_of::<T>(), offset) };
        (length == Ok(size_of::<T>())).then_some(value)
    }
}

impl Drop for File {
    fn drop(&mut self) {
        // SAFETY: the descriptor is ours.
        let _ = unsafe { syscall!(Sysno::close, self.0) };
    }
}
