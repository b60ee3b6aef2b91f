//! What ranks tell each other and `rmpirun`, so that a wrong program ends with an explanation and does not hang.

mod signature;
pub mod stack;
mod testimony;

pub use signature::{Operation, Signature};
pub use testimony::{Account, Frame, Inquiry, PEER, Remark, Snapshot, Testimony};
