//! Dynamic processes: how the leaders of two groups that know nothing of each other come to share a connection.
//!
//! From there on it is the making of an intercommunicator.

pub mod directory;
mod port;
mod spawn;

pub use port::{Port, call, join};
pub use spawn::{Children, Program, parent_port};
