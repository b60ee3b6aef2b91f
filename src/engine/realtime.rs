//! Real time: a rank pays at the start for all that would otherwise interrupt it later.

use super::Engine;
use crate::error::Result;
use crate::system::memory;
use crate::system::process::tell;

/// Beyond the credit of all peers: room for requests, queues and the transports' buffers.
const SPARE_HEAP: usize = 16 << 20;

impl Engine {
    /// Returns once this rank is connected to every other.
    pub(super) fn prepare_for_real_time(&self, is_first_on_host: bool) -> Result<()> {
        let mut pml = self.pml();
        let transports = &mut pml.transports;
        memory::prepare_heap(transports.credit() * transports.job_size() + SPARE_HEAP)?;
        if let Some(shm) = transports.shm_mut() {
            shm.host().populate_all()?;
            shm.fills_rings = true;
        }
        pml.greet_all();
        drop(pml);
        self.wait_until(|| (!self.pml().has_unsent()).then_some(()))?;
        self.call_helper();
        if let Err(limit) = memory::lock_all()
            && is_first_on_host
        {
            tell(format_args!("rmpi: cannot lock memory ({limit}), so page faults may still occur"));
        }
        Ok(())
    }
}
