//! Opening and closing epochs.

use super::target;
use crate::capi::prelude::*;
use rmpi_core::rma::LockKind;

/// Whether `assert` includes `mode`.
#[inline(always)]
fn asserts(assert: c_int, mode: c_int) -> Result<bool> {
    let known = MPI_MODE_NOCHECK | MPI_MODE_NOSTORE | MPI_MODE_NOPUT | MPI_MODE_NOPRECEDE | MPI_MODE_NOSUCCEED;
    if assert & !known != 0 {
        return Err(invalid(Class::Assert, "assert", assert, "is no combination of the modes for windows"));
    }
    Ok(assert & mode != 0)
}

impl Mpi {
    #[inline(always)]
    fn flush_target(&self, rank: c_int, win: MPI_Win, local: bool) -> Result<()> {
        let window = self.window(win)?;
        target(window, "rank", rank)?.map_or(Ok(()), |rank| window.flush(rank, local))
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_fence(assert: c_int, win: MPI_Win) -> c_int {
    enter(win, |mpi| mpi.window(win)?.fence(!asserts(assert, MPI_MODE_NOSUCCEED)?))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_post(group: MPI_Group, assert: c_int, win: MPI_Win) -> c_int {
    enter(win, |mpi| mpi.window(win)?.post(&mpi.group("group", group)?, asserts(assert, MPI_MODE_NOCHECK)?))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_start(group: MPI_Group, assert: c_int, win: MPI_Win) -> c_int {
    enter(win, |mpi| mpi.window(win)?.start(&mpi.group("group", group)?, asserts(assert, MPI_MODE_NOCHECK)?))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_complete(win: MPI_Win) -> c_int {
    enter(win, |mpi| mpi.window(win)?.complete())
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_wait(win: MPI_Win) -> c_int {
    enter(win, |mpi| mpi.window(win)?.wait())
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_test(win: MPI_Win, flag: Flag) -> c_int {
    enter(win, |mpi| {
        let (window, flag) = (mpi.window(win)?, flag.cell("flag")?);
        window.test().map(|is_over| flag.set(is_over.into()))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_lock(lock_type: c_int, rank: c_int, assert: c_int, win: MPI_Win) -> c_int {
    enter(win, |mpi| {
        let (window, unchecked) = (mpi.window(win)?, asserts(assert, MPI_MODE_NOCHECK)?);
        let kind = match lock_type {
            _ if lock_type == MPI_LOCK_SHARED => LockKind::Shared,
            _ if lock_type == MPI_LOCK_EXCLUSIVE => LockKind::Exclusive,
            _ => return Err(invalid(Class::Locktype, "lock_type", lock_type, "is neither shared nor exclusive")),
        };
        target(window, "rank", rank)?.map_or(Ok(()), |rank| window.lock(rank, kind, unchecked))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_unlock(rank: c_int, win: MPI_Win) -> c_int {
    enter(win, |mpi| {
        let window = mpi.window(win)?;
        target(window, "rank", rank)?.map_or(Ok(()), |rank| window.unlock(rank))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_lock_all(assert: c_int, win: MPI_Win) -> c_int {
    enter(win, |mpi| mpi.window(win)?.lock_all(asserts(assert, MPI_MODE_NOCHECK)?))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_unlock_all(win: MPI_Win) -> c_int {
    enter(win, |mpi| mpi.window(win)?.unlock_all())
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_flush(rank: c_int, win: MPI_Win) -> c_int {
    enter(win, |mpi| mpi.flush_target(rank, win, false))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_flush_local(rank: c_int, win: MPI_Win) -> c_int {
    enter(win, |mpi| mpi.flush_target(rank, win, true))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_flush_all(win: MPI_Win) -> c_int {
    enter(win, |mpi| mpi.window(win)?.flush_all(false))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_flush_local_all(win: MPI_Win) -> c_int {
    enter(win, |mpi| mpi.window(win)?.flush_all(true))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_sync(win: MPI_Win) -> c_int {
    enter(win, |mpi| mpi.window(win)?.sync())
}
