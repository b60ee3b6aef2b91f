//! The C entry points, by chapter of the standard. They check and convert arguments, and call the core.
//!
//! Every crate in `abi/` compiles this folder against its own `crate::abi`. So nothing here knows whether a handle
//! is an integer or a pointer, puts an ABI constant in a pattern, or knows the layout of a status.
//!
//! To add a function, write its `PMPI_` form in the right chapter. The build derives the rest.
//!
//! ```ignore
//! #[unsafe(no_mangle)]
//! pub extern "C" fn PMPI_Comm_size(comm: MPI_Comm, size: Out<c_int>) -> c_int {
//!     enter(comm, |mpi| size.set("size", mpi.comm(comm)?.size() as c_int))
//! }
//! ```

mod base;
mod coll;
mod comm;
mod convert;
mod datatype;
mod dynamic;
mod environment;
mod errors;
mod extensions;
/// cbindgen:ignore
#[cfg(fortran)]
mod fortran;
mod group;
mod hardware;
mod info;
mod io;
mod lifecycle;
mod op;
mod p2p;
mod rma;
mod session;
mod standard_abi;
mod tools;
mod topology;

pub(crate) use base::entry::unsupported;

/// What every chapter needs.
mod prelude {
    pub(super) use super::base::arguments::*;
    pub(super) use super::base::entry::{NoObject, anytime, enter};
    pub(super) use super::base::pointers::*;
    pub(super) use super::base::state::Mpi;
    pub(super) use super::base::table::Table;
    pub(super) use crate::abi::*;
    pub(super) use rmpi_core::error::{Class, Error, Result};
    pub(super) use std::ffi::{c_int, c_void};
}
