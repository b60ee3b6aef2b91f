//! The MPICH ABI, which Intel MPI, MVAPICH and Cray MPICH share.

#![allow(dead_code, unused_imports, reason = "programs use what the library does not")]

mod constants;
mod encoding;
/// cbindgen:ignore
pub mod fortran;
mod handles;
#[path = "../../../shared/mod.rs"]
mod shared;
mod tools;
mod types;

pub use constants::*;
pub use handles::*;
pub use shared::*;
pub use tools::*;
pub use types::*;

use std::ffi::{c_int, c_void};

/// What `MPI_Abi_get_version` reports. Only the standard ABI has a version.
pub(crate) const ABI_VERSION: (c_int, c_int) = (-1, -1);
pub(crate) const ABI_NAME: &str = "MPICH";
/// Whether to refuse a block that a rank sends onto itself, and arithmetic on `MPI_BYTE`.
pub(crate) const IS_AS_STRICT_AS_MPICH: bool = true;
/// MPICH's own error classes, such as `MPIX_ERR_REVOKED`.
pub(crate) const VENDOR_CLASSES: std::ops::Range<c_int> = 101..108;

/// `MPI_DUP_FN` and its relatives.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MPIR_Dup_fn(
    object: MPI_Comm,
    keyval: c_int,
    extra_state: *mut c_void,
    value: *mut c_void,
    copy: *mut c_void,
    flag: *mut c_int,
) -> c_int {
    // SAFETY: the contracts are the same.
    unsafe { duplicate_attribute(object, keyval, extra_state, value, copy, flag) }
}

/// The weights of a graph that has none.
pub fn unweighted() -> *const c_int {
    // SAFETY: nothing writes this variable.
    unsafe { MPI_UNWEIGHTED }
}

/// The weights of a process that has no edges.
pub fn weights_empty() -> *const c_int {
    // SAFETY: nothing writes this variable.
    unsafe { MPI_WEIGHTS_EMPTY }
}
