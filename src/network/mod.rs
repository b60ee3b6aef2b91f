//! TCP connections that only the job's processes can open. The launcher and the TCP transport both build on this.

mod handshake;
mod interfaces;
mod porter;
mod reception;

pub use handshake::{Handshake, Name, Secret};
pub use interfaces::{Interface, InterfaceFilter};
pub use porter::{Meeting, Porter};
pub use reception::{Reception, claim};
