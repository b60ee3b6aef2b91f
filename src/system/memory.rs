//! Private memory: asking for much of it, and keeping it in place.

use crate::error::{Error, Result};
use crate::limits;
use nix::sys::mman::{MlockAllFlags, mlockall};
use nix::sys::resource::Resource;
use std::alloc::{GlobalAlloc, Layout, System};

/// An empty vector with room for `len` bytes. Any other allocation that fails ends the job.
#[inline]
pub fn try_allocate(len: usize, purpose: &str) -> Result<Vec<u8>> {
    if len == 0 {
        return Ok(Vec::new());
    }
    // SAFETY: the size is not 0.
    let start = Layout::array::<u8>(len).map(|layout| unsafe { System.alloc(layout) });
    let start = start.ok().filter(|start| !start.is_null()).ok_or_else(|| Error::shortage(len, purpose))?;
    // SAFETY: the global allocator takes its memory from `System` too.
    Ok(unsafe { Vec::from_raw_parts(start, 0, len) })
}

/// Touches `len` bytes of heap, and has `malloc` serve every thread from that heap and never give any back.
pub fn prepare_heap(len: usize) -> Result<()> {
    for (option, value) in [(libc::M_MMAP_MAX, 0), (libc::M_TRIM_THRESHOLD, -1), (libc::M_ARENA_MAX, 1)] {
        // SAFETY: the call takes no pointers.
        unsafe { libc::mallopt(option, value) };
    }
    let mut heap = try_allocate(len, "for early messages")?;
    heap.resize(len, 1);
    drop(std::hint::black_box(heap));
    Ok(())
}

/// Maps all of this library's code, so that a path which first runs late takes no page fault.
pub fn map_own_code() {
    unsafe extern "C" fn visit(object: *mut libc::dl_phdr_info, _size: usize, _: *mut libc::c_void) -> libc::c_int {
        // SAFETY: the C library passes a loaded object, and the advice changes none of its bytes.
        unsafe {
            let segments = std::slice::from_raw_parts((*object).dlpi_phdr, (*object).dlpi_phnum.into());
            let Some((start, len)) = segments
                .iter()
                .map(|segment| ((*object).dlpi_addr.wrapping_add(segment.p_vaddr) as usize, segment.p_memsz as usize))
                .find(|&(start, len)| (map_own_code as *const ()).addr().wrapping_sub(start) < len)
            else {
                return 0;
            };
            let excess = start % libc::sysconf(libc::_SC_PAGESIZE) as usize;
            libc::madvise((start - excess) as *mut _, len + excess, libc::MADV_POPULATE_READ);
            1
        }
    }
    // SAFETY: `visit` uses no argument of ours.
    unsafe { libc::dl_iterate_phdr(Some(visit), std::ptr::null_mut()) };
}

/// Keeps all of the process's pages in memory from now on. The error names the limit.
pub fn lock_all() -> Result<(), String> {
    limits::raise(Resource::RLIMIT_MEMLOCK, u64::MAX);
    mlockall(MlockAllFlags::MCL_CURRENT | MlockAllFlags::MCL_FUTURE)
        .map_err(|cause| limits::ulimit(Resource::RLIMIT_MEMLOCK, 'l').unwrap_or_else(|| cause.to_string()))
}

/// On AMD's processors, the kernel copies eight times more slowly to a place just after the source's within a page.
pub fn kernel_copies_slowly(from: usize, to: usize) -> bool {
    let is_amd = cfg_select! {
        target_arch = "x86_64" => is_x86_feature_detected!("sse4a"),
        _ => false,
    };
    is_amd && (1..32).contains(&(to.wrapping_sub(from) % 4096))
}
