//! What the chapters stand on.

mod allocator;
pub mod arguments;
pub mod attributes;
pub mod entry;
pub mod fatal;
pub mod fork;
pub mod heap;
pub mod language;
pub mod other_mpi;
pub mod pointers;
pub mod state;
pub mod table;
pub mod unload;
