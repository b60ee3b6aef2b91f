//! What ranks tell each other and `rmpirun`, so that a wrong program ends with an explanation and does not hang.

mod signature;

pub use signature::{Operation, Signature};
