//! Registering the application's memory.
//!
//! Nothing tells a library when memory is unmapped, so a registration ends with its transfer. The exception is memory
//! that rmpi itself has allocated and will free: its registrations are kept until then.

use super::counts::Counts;
use super::ibv::{Access, Device, Region};
use crate::system::process::tell;
use nix::sys::resource::{Resource, getrlimit};
use std::collections::BTreeMap;
use std::io;

/// The cache starts afresh when it would pin more than this.
const CACHE_BYTES: usize = 1 << 30;

#[derive(Default)]
pub struct Registry {
    /// The start and the end of each of rmpi's allocations.
    allocations: BTreeMap<usize, usize>,
    cache: BTreeMap<(usize, usize, Access), Region>,
    cached_bytes: usize,
    has_hinted: bool,
}

/// Whether a failure to register may be due to the memlock limit.
pub fn is_over_limit(cause: &io::Error) -> bool {
    matches!(cause.raw_os_error(), Some(libc::ENOMEM | libc::EPERM))
}

impl Registry {
    pub fn note_allocation(&mut self, start: usize, len: usize) {
        self.allocations.insert(start, start + len);
    }

    pub fn forget_allocation(&mut self, start: usize) {
        let Some(end) = self.allocations.remove(&start) else { return };
        let within = (start, 0, Access::Source)..(end, 0, Access::Source);
        self.cached_bytes -= self.cache.extract_if(within, |_, _| true).map(|((_, len, _), _)| len).sum::<usize>();
    }

    pub fn owns(&self, start: usize, len: usize) -> bool {
        self.allocations.range(..=start).next_back().is_some_and(|(_, &end)| start + len <= end)
    }

    /// # Safety
    /// As for [`Region::register`].
    pub unsafe fn register(
        &mut self,
        device: &Device,
        counts: &mut Counts,
        key @ (start, len, access): (usize, usize, Access),
    ) -> io::Result<Region> {
        if let Some(region) = self.cache.get(&key) {
            return Ok(region.clone());
        }
        if !device.survives_fork {
            return Err(io::ErrorKind::Unsupported.into());
        }
        // SAFETY: the caller vouches for the range.
        let register = || unsafe { Region::register(device, start, len, access) };
        let region = register().or_else(|cause| if self.clear() { register() } else { Err(cause) })?;
        counts.registrations += 1;
        if self.owns(start, len) {
            if self.cached_bytes + len > CACHE_BYTES {
                self.clear();
            }
            self.cache.insert(key, region.clone());
            self.cached_bytes += len;
        }
        Ok(region)
    }

    /// Returns whether the cache held anything.
    fn clear(&mut self) -> bool {
        self.cache.clear();
        std::mem::take(&mut self.cached_bytes) > 0
    }

    /// Tells the user of the memlock limit, once. `speaks` is false if another rank of this host does.
    pub fn hint(&mut self, speaks: bool) {
        let (limit, _) = getrlimit(Resource::RLIMIT_MEMLOCK).unwrap_or_default();
        if !std::mem::replace(&mut self.has_hinted, true) && speaks && limit != libc::RLIM_INFINITY {
            let kib = limit / 1024;
            tell(format_args!(
                "rmpi: the limit on locked memory ({kib} KiB) slows verbs down; raise it with `ulimit -l unlimited`"
            ));
        }
    }
}
