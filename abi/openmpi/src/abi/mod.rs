//! The ABI of Open MPI 3 to 5.

#![allow(dead_code, unused_imports, reason = "programs use what the library does not")]

mod attribute_callbacks;
mod constants;
mod cxx;
mod encoding;
/// cbindgen:ignore
pub mod fortran;
mod handles;
#[path = "../../../shared/pointer.rs"]
mod pointer;
#[path = "../../../shared/mod.rs"]
mod shared;
mod tools;
mod types;

pub use constants::*;
pub use handles::*;
pub use pointer::{unweighted, weights_empty};
pub use shared::*;
pub use tools::*;
pub use types::*;

use std::ffi::c_int;

/// What `MPI_Abi_get_version` reports. Only the standard ABI has a version.
pub(crate) const ABI_VERSION: (c_int, c_int) = (-1, -1);
pub(crate) const ABI_NAME: &str = "Open MPI";
/// Open MPI lets a rank gather its block onto itself and sum bytes, and programs rely on that.
pub(crate) const IS_AS_STRICT_AS_MPICH: bool = false;
/// Open MPI's own error classes, such as `MPI_ERR_REVOKED`.
pub(crate) const VENDOR_CLASSES: std::ops::Range<c_int> = 75..78;
