//! The standard's hints for windows. A window reports them all back, though only some change what it does.

use crate::capi::info;
use crate::capi::prelude::*;
use rmpi_core::info::Info;

/// With their defaults.
const KNOWN: [(&str, &str); 7] = [
    ("no_locks", "false"),
    ("alloc_shared_noncontig", "false"),
    ("accumulate_ordering", "rar,raw,war,waw"),
    ("accumulate_ops", "same_op_no_op"),
    ("mpi_accumulate_granularity", "0"),
    ("same_size", "false"),
    ("same_disp_unit", "false"),
];

pub fn in_use(given: &Info) -> Info {
    let mut hints = Info::default();
    for (key, default) in KNOWN {
        hints.set(key, given.get(key).unwrap_or(default.as_bytes()));
    }
    hints
}

pub fn is_true(hints: &Info, key: &str) -> bool {
    hints.get(key).is_some_and(|value| value.trim_ascii().eq_ignore_ascii_case(b"true"))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_set_info(win: MPI_Win, info: MPI_Info) -> c_int {
    enter(win, |mpi| {
        let (window, given) = (mpi.window_object(win)?, info::hints(info)?);
        let mut hints = window.hints.borrow_mut();
        for (key, _) in KNOWN {
            given.get(key).into_iter().for_each(|value| hints.set(key, value));
        }
        window.core.set_lockable(!is_true(&hints, "no_locks"));
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_get_info(win: MPI_Win, info_used: Out<MPI_Info>) -> c_int {
    enter(win, |mpi| info::register(mpi.window_object(win)?.hints.borrow().clone(), "info_used", info_used))
}
