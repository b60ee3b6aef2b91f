//! The core of rmpi. It has no MPI C types, no exported symbols and no global state.
//!
//! `docs/architecture.md` describes the layers.

pub mod bootstrap;
pub mod coll;
pub mod comm;
mod construct;
pub mod datatype;
mod diagnosis;
pub mod dynamic;
pub mod engine;
pub mod error;
pub mod ids;
pub mod info;
pub mod io;
pub mod launch;
mod limits;
pub mod network;
pub mod op;
mod pml;
mod profile;
pub mod rma;
pub mod settings;
#[cfg(test)]
mod simulation;
pub mod suggestion;
mod sync;
pub mod system;
pub mod transport;
