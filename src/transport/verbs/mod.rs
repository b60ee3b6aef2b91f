//! InfiniBand and RoCE.
//!
//! Every peer starts on datagrams (UD), over one queue pair for all, which `link` makes reliable. A bounded number of
//! busy peers move to connections (RC), where large messages go by RDMA. `docs/verbs.md` tells the whole story.
//!
//! Only `link` and `options` are built without the `verbs` feature, whose bindings need cmake and libclang.

#![cfg_attr(not(feature = "verbs"), allow(dead_code))]

mod link;
mod options;

use super::Header;

/// A request to copy a range of a peer's memory into this rank's, with no copy by a CPU.
pub struct Pull {
    pub source: u64,
    pub target: usize,
    pub len: usize,
    /// One of these arrives, as if from the peer, when no device will touch the target again.
    pub on_success: Header,
    pub on_failure: Header,
}

#[cfg(not(feature = "verbs"))]
#[path = "absent.rs"]
mod endpoint;
#[cfg(feature = "verbs")]
mod endpoint;

pub use endpoint::{Verbs, describe_ports};
