//! Counts a profiled rank's traffic. Such a rank sends nothing at once, so that path needs no test for a meter.

use super::{Context, Pml};
use crate::ids::Process;
use crate::profile::{Flow, Kind};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Meter {
    is_paused: bool,
    /// Messages and bytes.
    flows: FxHashMap<(Process, Kind), (u64, u64)>,
    sizes: BTreeMap<u32, u64>,
    own_contexts: FxHashSet<Context>,
}

impl Meter {
    #[inline(never)]
    fn count(&mut self, peer: Process, kind: Kind, len: usize) {
        if !self.is_paused {
            let (messages, bytes) = self.flows.entry((peer, kind)).or_default();
            (*messages, *bytes) = (*messages + 1, *bytes + len as u64);
            *self.sizes.entry(usize::BITS - len.leading_zeros()).or_default() += 1;
        }
    }
}

impl Pml {
    /// Starts, pauses or resumes the counting.
    pub fn run_meter(&mut self, is_on: bool) {
        self.state.meter.get_or_insert_default().is_paused = !is_on;
        self.state.at_once_below = 0;
    }

    /// Says that the messages in this context are rmpi's own, not the program's.
    pub fn meter_as_own(&mut self, context: Context) {
        self.state.meter.iter_mut().for_each(|meter| _ = meter.own_contexts.insert(context));
    }

    #[inline(always)]
    pub(super) fn meter_send(&mut self, to: Process, context: Context, len: usize) {
        if let Some(meter) = &mut self.state.meter {
            let is_own = context.is_collective() || meter.own_contexts.contains(&context);
            meter.count(to, if is_own { Kind::Collective } else { Kind::PointToPoint }, len);
        }
    }

    pub fn meter(&mut self, peer: Process, kind: Kind, len: usize) {
        if let Some(meter) = &mut self.state.meter {
            meter.count(peer, kind, len);
        }
    }

    /// Ends the counting. Returns the flows, and the messages by size.
    pub fn read_meter(&mut self) -> (Vec<Flow>, BTreeMap<u32, u64>) {
        let Meter { flows, sizes, .. } = *self.state.meter.take().unwrap_or_default();
        let flows = flows.into_iter().map(|((peer, kind), (messages, bytes))| {
            let transport = self.transports.name_of_way(peer).into();
            Flow { peer: (!self.transports.abroad.has(peer)).then_some(peer.0), transport, kind, messages, bytes }
        });
        (flows.collect(), sizes)
    }
}
