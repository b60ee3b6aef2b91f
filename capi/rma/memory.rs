//! Memory from MPI. A window over a large block of it is as quick as an allocated one.

use crate::capi::base::entry::if_running;
use crate::capi::base::fork;
use crate::capi::base::heap::HEAP;
use crate::capi::info;
use crate::capi::prelude::*;
use rmpi_core::info::Info;
use std::ptr;

pub fn minimum_alignment(hints: &Info) -> Result<usize> {
    const CACHE_LINE: usize = 64;
    const HINT: &str = "mpi_minimum_memory_alignment";
    let Some(text) = hints.get(HINT).map(String::from_utf8_lossy) else { return Ok(CACHE_LINE) };
    let bytes = text.trim().parse().ok().filter(|bytes: &usize| bytes.is_power_of_two());
    Ok(bytes.ok_or_else(|| invalid(Class::InfoValue, HINT, &text, "is not a power of two"))?.max(CACHE_LINE))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Alloc_mem(size: MPI_Aint, info: MPI_Info, baseptr: PointerOut) -> c_int {
    enter(NoObject, |mpi| {
        let (size, baseptr) = (non_negative(Class::Arg, "size", size)?, baseptr.cell("baseptr")?);
        let alignment = minimum_alignment(&info::hints(info)?)?;
        let shared = if fork::is_child() { None } else { HEAP.lock().allocate(&mpi.engine, size, alignment) };
        let mut memory = shared.map_or(ptr::null_mut(), <*mut u8>::cast::<c_void>);
        // SAFETY: `memory` has room for the result.
        if memory.is_null() && unsafe { libc::posix_memalign(&mut memory, alignment, size) } != 0 {
            return Err(Error::shortage(size, "for the program"));
        }
        mpi.engine.note_allocation(memory.cast(), size);
        baseptr.set(memory);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn PMPI_Free_mem(base: *mut c_void) -> c_int {
    if fork::is_child() {
        return MPI_SUCCESS;
    }
    if_running(|mpi| mpi.engine.forget_allocation(base.cast()));
    if !HEAP.lock().free(base.cast()) {
        // SAFETY: the program got `base` from MPI_Alloc_mem.
        unsafe { libc::free(base) };
    }
    MPI_SUCCESS
}
