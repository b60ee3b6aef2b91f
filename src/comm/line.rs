//! How the leaders of two groups talk before they have an intercommunicator.

use super::{Branch, Comm, SendMode};
use crate::datatype::buffer_of;
use crate::engine::Engine;
use crate::error::Result;
use crate::ids::Rank;
use std::net::TcpStream;
use std::os::fd::AsFd;
use std::rc::Rc;

/// How a group's leader reaches the other group's.
pub struct Bridge {
    pub comm: Rc<Comm>,
    pub remote_leader: Rank,
    pub tag: i32,
}

impl Bridge {
    /// Out of the reach of the program's own receives.
    async fn swap(&self, ours: &mut [u64], theirs: &mut [u64]) -> Result<()> {
        let Self { comm, remote_leader, tag } = self;
        let context = Branch::Leaders.of(comm.context);
        let send = comm.start_send(context, &buffer_of(ours), *remote_leader, *tag, SendMode::Standard);
        let receive = comm.start_receive(context, buffer_of(theirs), Some(*remote_leader), Some(*tag));
        let sent = comm.engine.transfer(send).await;
        comm.engine.transfer(receive).await.and(sent)?;
        Ok(())
    }
}

/// What two leaders talk through.
pub enum Line {
    Messages(Bridge),
    Stream(TcpStream),
}

impl From<Bridge> for Line {
    fn from(bridge: Bridge) -> Self {
        Self::Messages(bridge)
    }
}

impl Line {
    pub(crate) async fn swap(&self, engine: &Engine, ours: &mut [u64], theirs: &mut [u64]) -> Result<()> {
        match self {
            Self::Messages(bridge) => bridge.swap(ours, theirs).await,
            Self::Stream(stream) => {
                engine.swap_bytes(stream.as_fd(), bytemuck::cast_slice(ours), bytemuck::cast_slice_mut(theirs))
            }
        }
    }
}
