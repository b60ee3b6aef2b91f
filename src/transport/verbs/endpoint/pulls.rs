//! Large transfers with one peer, by RDMA write.
//!
//! The receiver registers a chunk of its buffer and sends `Want`. The sender registers its own chunk, writes it, and
//! answers `Wrote`. Several chunks are under way, so the device moves one while the CPUs register the next. If either
//! side cannot register even one chunk, the pull fails, and the caller sends the data as packets.

use super::adapter::Adapter;
use super::ibv::{Access, Region};
use super::outbox::Outbox;
use super::registry::is_over_limit;
use super::wire::{Control, Want};
use crate::transport::Header;
use crate::transport::verbs::Pull;
use std::collections::VecDeque;
use std::io;

const CHUNK: usize = 1 << 20;
pub const CHUNKS_IN_FLIGHT: usize = 3;

struct Progress {
    pull: Pull,
    asked: usize,
    answered: usize,
    has_failed: bool,
}

#[derive(Default)]
pub struct Pulls {
    /// This rank's, oldest first, and the chunks that the peer has yet to answer for.
    mine: VecDeque<Progress>,
    targets: VecDeque<Region>,
    /// The peer's: not begun, and how many are being written.
    wants: VecDeque<Want>,
    writes: usize,
}

impl Progress {
    fn has_more_to_ask(&self) -> bool {
        !self.has_failed && self.asked < self.pull.len
    }
}

/// `Ok(None)` means to try again when one of the `busy` chunks has released its pages.
fn register(adapter: &mut Adapter, range: (usize, usize, Access), busy: usize) -> Result<Option<Region>, ()> {
    // SAFETY: a pull's buffers belong to its transfer until the last chunk has been answered.
    match unsafe { adapter.registry.register(&adapter.device, &mut adapter.counts, range) } {
        Ok(region) => Ok(Some(region)),
        Err(_) if busy > 0 => Ok(None),
        Err(cause) => {
            if is_over_limit(&cause) {
                adapter.registry.hint(true);
            }
            Err(())
        }
    }
}

impl Pulls {
    pub fn is_idle(&self) -> bool {
        self.mine.is_empty() && self.wants.is_empty() && self.writes == 0
    }

    pub fn start(&mut self, pull: Pull) {
        self.mine.push_back(Progress { pull, asked: 0, answered: 0, has_failed: false });
    }

    /// Registers the next chunk of this rank's pulls, if it is time.
    pub fn ask(&mut self, adapter: &mut Adapter) -> Option<Control> {
        while self.targets.len() < CHUNKS_IN_FLIGHT {
            let next = self.mine.iter_mut().find(|progress| progress.has_more_to_ask())?;
            let (target, len) = (next.pull.target + next.asked, CHUNK.min(next.pull.len - next.asked));
            let Ok(region) = register(adapter, (target, len, Access::Target), self.targets.len()) else {
                next.has_failed = true;
                continue;
            };
            let (region, source) = (region?, next.pull.source + next.asked as u64);
            let want = Want { source, target: target as u64, len: len as u32, key: region.remote_key() };
            next.asked += len;
            self.targets.push_back(region);
            return Some(Control::Want(want));
        }
        None
    }

    pub fn on_wrote(&mut self, all: bool) {
        if let Some(region) = self.targets.pop_front()
            && let Some(oldest) = self.mine.iter_mut().find(|progress| progress.answered < progress.asked)
        {
            oldest.answered += region.len();
            oldest.has_failed |= !all;
        }
    }

    /// The header that announces the end of the oldest pull, if it has ended.
    pub fn take_ended(&mut self) -> Option<Header> {
        let has_ended = |oldest: &mut Progress| !oldest.has_more_to_ask() && oldest.answered == oldest.asked;
        let Progress { pull, has_failed, .. } = self.mine.pop_front_if(has_ended)?;
        Some(if has_failed { pull.on_failure } else { pull.on_success })
    }

    pub fn on_want(&mut self, want: Want) {
        self.wants.push_back(want);
    }

    /// Starts the writes that the peer has asked for. Stops at one that it must refuse, and returns the refusal.
    pub fn serve(&mut self, adapter: &mut Adapter, outbox: &mut Outbox, id: u64) -> io::Result<Option<Control>> {
        while !outbox.is_full()
            && let Some(&Want { source, target, len, key }) = self.wants.front()
        {
            let Ok(region) = register(adapter, (source as usize, len as usize, Access::Source), self.writes) else {
                self.wants.pop_front();
                return Ok(Some(Control::Wrote { all: false }));
            };
            let Some(region) = region else { break };
            outbox.write(id, region, target, key)?;
            self.wants.pop_front();
            self.writes += 1;
            adapter.counts.writes += 1;
        }
        Ok(None)
    }

    /// Follows the completion of a write, and returns what to tell the peer.
    pub fn on_written(&mut self) -> Control {
        self.writes -= 1;
        Control::Wrote { all: true }
    }
}
