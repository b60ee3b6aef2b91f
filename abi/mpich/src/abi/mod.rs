//! The MPICH ABI, which Intel MPI, MVAPICH and Cray MPICH share.

#![allow(dead_code, reason = "programs use what the library does not")]

mod constants;
mod encoding;
mod handles;
#[path = "../../../shared/mod.rs"]
mod shared;
mod types;

pub use constants::*;
pub use handles::*;
pub use shared::*;
pub use types::*;

use std::ffi::{c_int, c_void};

/// What `MPI_Abi_get_version` reports. Only the standard ABI has a version.
pub(crate) const ABI_VERSION: (c_int, c_int) = (-1, -1);
pub(crate) const ABI_NAME: &str = "MPICH";

/// `MPI_DUP_FN` and its relatives.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MPIR_Dup_fn(
    _object: MPI_Comm,
    _keyval: c_int,
    _extra_state: *mut c_void,
    value: *mut c_void,
    copy: *mut c_void,
    flag: *mut c_int,
) -> c_int {
    // SAFETY: a copy callback is given room for a pointer and for a flag.
    unsafe {
        copy.cast::<*mut c_void>().write(value);
        flag.write(1);
    }
    MPI_SUCCESS
}
