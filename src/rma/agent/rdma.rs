//! Large contiguous puts and gets by RDMA, where the transport has it.
//!
//! Whoever is to receive the data pulls it, once the target has checked the range. Meanwhile the errand counts as
//! unsent, so it keeps its place among the others. If anything stands in the way, the data goes as packets after all.

use super::super::operation::{Operation, Verb};
use super::wire::{Answer, Key, Order, Packet};
use crate::ids::Process;
use crate::pml::Outlet;

/// The payload of a `Locate` or a `Collect`.
pub type Range = [usize; 2];

/// How far the first unsent errand has got by RDMA.
#[derive(Clone, Copy, Default)]
pub enum Shortcut {
    #[default]
    Untried,
    Waiting,
    /// Where a get's data lies in the target.
    Located(usize),
    Ended {
        has_moved: bool,
    },
}

impl Shortcut {
    /// `None` while the errand has to wait, and then whether its data has been moved.
    pub fn advance(
        &mut self,
        to: Process,
        (key, offset, len): (Key, isize, usize),
        operation: &Operation,
        outlet: &mut Outlet,
    ) -> Option<bool> {
        let (order, buffer) = match operation.verb {
            Verb::Put => (Order::Collect { key, offset }, &operation.data),
            Verb::Get => (Order::Locate { key, offset }, &operation.result),
            _ => return Some(false),
        };
        let Some(start) = buffer.as_contiguous().map(|start| start as usize) else { return Some(false) };
        let is_under_way = match *self {
            Self::Ended { has_moved } => return Some(has_moved),
            Self::Waiting => true,
            Self::Untried if outlet.favours_rdma(to, start, len) => {
                let range: Range = [start, len];
                let fill = |space: &mut [u8], _| space.copy_from_slice(bytemuck::bytes_of(&range));
                outlet.send(to, Packet::Order(order).words(), size_of::<Range>(), fill)?;
                true
            }
            Self::Untried => false,
            Self::Located(source) => {
                let endings = |all| Packet::Answer(Answer::Moved { all }).words();
                // SAFETY: the errand keeps the origin's buffer and the epoch open until the pull has ended.
                unsafe { outlet.pull(to, source, [start, len], endings) }
            }
        };
        *self = if is_under_way { Self::Waiting } else { Self::Ended { has_moved: false } };
        (!is_under_way).then_some(false)
    }
}
