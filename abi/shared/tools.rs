//! What the tool information interface has alike in every ABI.

#![allow(clippy::zero_ptr, reason = "cbindgen translates casts, not calls")]

use crate::abi::{MPI_T_cvar_handle, MPI_T_enum, MPI_T_pvar_handle, MPI_T_pvar_session};
use std::ffi::c_int;

pub type MPI_T_cb_safety = c_int;
pub type MPI_T_source_order = c_int;

pub const MPI_T_ENUM_NULL: MPI_T_enum = 0 as MPI_T_enum;
pub const MPI_T_CVAR_HANDLE_NULL: MPI_T_cvar_handle = 0 as MPI_T_cvar_handle;
pub const MPI_T_PVAR_HANDLE_NULL: MPI_T_pvar_handle = 0 as MPI_T_pvar_handle;
pub const MPI_T_PVAR_SESSION_NULL: MPI_T_pvar_session = 0 as MPI_T_pvar_session;
