//! What the chapters stand on.

pub mod arguments;
pub mod attributes;
pub mod entry;
pub mod fatal;
pub mod language;
pub mod other_mpi;
pub mod pointers;
pub mod state;
pub mod table;
