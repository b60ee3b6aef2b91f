//! The part of `crate::abi` that is the same in every ABI.

mod callbacks;
mod handle;
mod kinds;

pub use callbacks::*;
pub use handle::*;
pub use kinds::*;
