//! The standard ABI of MPI 5.0.

#![allow(dead_code, unused_imports, reason = "programs use what the library does not")]

mod constants;
mod encoding;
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

/// What `MPI_Abi_get_version` reports.
pub(crate) const ABI_VERSION: (c_int, c_int) = (MPI_ABI_VERSION, MPI_ABI_SUBVERSION);
pub(crate) const ABI_NAME: &str = "standard";
/// Programs may come from an MPI that lets a rank gather its block onto itself.
pub(crate) const IS_AS_STRICT_AS_MPICH: bool = false;
/// This ABI has no error classes beyond the standard's.
pub(crate) const VENDOR_CLASSES: std::ops::Range<c_int> = 0..0;
