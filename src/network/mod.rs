//! TCP connections that only the job's processes can open. The launcher and the TCP transport both build on this.

mod dial;
mod handshake;
mod interfaces;
mod porter;
mod reception;

pub use dial::Dial;
pub use handshake::{Name, Secret};
pub use interfaces::{Interface, without_own};
pub use porter::{Meeting, Porter};
pub use reception::Reception;
