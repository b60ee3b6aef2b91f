//! `MPI_COMM_DUP_FN` and its relatives.

use crate::abi::*;
use std::ffi::{c_int, c_void};

/// # Safety
/// `copy` has room for a pointer, and `flag` for an integer.
pub(crate) unsafe extern "C" fn duplicate_attribute<H>(
    _object: H,
    _keyval: c_int,
    _extra_state: *mut c_void,
    value: *mut c_void,
    copy: *mut c_void,
    flag: *mut c_int,
) -> c_int {
    // SAFETY: the caller gives the room.
    unsafe {
        copy.cast::<*mut c_void>().write(value);
        flag.write(1);
    }
    MPI_SUCCESS
}

/// In the standard ABI, the callback that duplicates is the address 1.
pub fn callable<H>(copy: CopyAttribute<H>) -> CopyAttribute<H> {
    if copy as usize == 1 { duplicate_attribute::<H> } else { copy }
}
