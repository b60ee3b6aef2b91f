//! The part of `crate::abi` that is the same in every ABI.

mod callbacks;
mod duplicate;
mod handle;
mod kinds;
pub mod libraries;
mod sentinels;
mod tools;

pub use callbacks::*;
pub use duplicate::*;
pub use handle::*;
pub use kinds::*;
pub use sentinels::*;
pub use tools::*;
