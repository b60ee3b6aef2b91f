//! The blocks that `MPI_Alloc_mem` has taken from shared memory.

use super::unload::empty_at_unload;
use parking_lot::Mutex;
use rmpi_core::rma::Heap;

/// Programs use and free this memory after `MPI_Finalize` too.
pub static HEAP: Mutex<Heap> = Mutex::new(Heap::new());
empty_at_unload!(HEAP if Heap::is_empty);
