//! One rank's own reads and writes.
//!
//! A write makes a system call for each run. A read of runs that lie close together sieves: it reads the gaps too.
//! Nothing maps the file: if another program shortened it, or its disk failed, a copy would end in `SIGBUS`.

use super::{Action, File, Region};
use crate::datatype::Buffer;
use crate::error::Result;
use crate::system::memory::kernel_copies_slowly;
use std::ops::Range;

/// What passes through the workspace at a time. It stays in the second-level cache.
const CHUNK_BYTES: usize = 256 << 10;
/// Reading this much costs about as much as one more system call.
const SIEVED_GAP: usize = 4096;
const PAGE: usize = 4096;
/// Less than this loses less to a slow copy than to a detour.
const WORTH_A_COPY: usize = 512;

/// A large block from `malloc` starts 16 bytes into its page, so reads meet this often. A second copy costs far less.
fn copies_slowly(action: Action, memory: *const u8, offset: usize, len: usize) -> bool {
    let (from, to) = if action == Action::Read { (offset, memory.addr()) } else { (memory.addr(), offset) };
    len >= WORTH_A_COPY && kernel_copies_slowly(from, to)
}

impl File {
    #[inline(always)]
    pub(super) fn access_alone(&self, action: Action, region: &Region, data: &Buffer) -> Result<usize> {
        let len = region.len();
        let (Some(offset), Some(start)) = (region.plain_start(), data.run_at(0, len)) else {
            return self.access_runs(action, region, data);
        };
        // SAFETY: the buffer's maker vouches for these bytes, and for writing to those that are read into.
        unsafe {
            match action {
                _ if copies_slowly(action, start.as_ptr(), offset, len) => self.access_runs(action, region, data),
                _ if len == 0 => Ok(0),
                Action::Read => self.storage.read(offset, std::slice::from_raw_parts_mut(start.as_ptr(), len)),
                Action::Write => {
                    self.storage.write(offset, std::slice::from_raw_parts(start.as_ptr(), len)).map(|()| len)
                }
            }
        }
    }

    #[inline(never)]
    fn access_runs(&self, action: Action, region: &Region, data: &Buffer) -> Result<usize> {
        let demand = region.demand();
        let sieves = action == Action::Read
            && demand.runs > 1
            && (demand.end - demand.start - demand.bytes) / demand.runs <= SIEVED_GAP;
        match data.as_contiguous() {
            _ if region.is_empty() => Ok(0),
            Some(start)
                if !(sieves || demand.runs == 1 && copies_slowly(action, start, demand.start, demand.bytes)) =>
            {
                assert!(region.len() <= data.len());
                // SAFETY: the buffer's maker vouches for these bytes, and for writing to those that are read into.
                unsafe {
                    match action {
                        Action::Read => self.read_runs(region, std::slice::from_raw_parts_mut(start, region.len())),
                        Action::Write => self.write_runs(region, std::slice::from_raw_parts(start, region.len())),
                    }
                }
            }
            _ => {
                let mut workspace = self.take_workspace(CHUNK_BYTES + PAGE)?;
                // Half a page from the file's bytes, where copies are quick.
                let chunk = &mut workspace[(demand.start + PAGE / 2) % PAGE..][..CHUNK_BYTES];
                let moved = if sieves {
                    self.sieve(region, demand.start..demand.end, data, chunk)
                } else {
                    self.relay(action, region, data, chunk)
                };
                self.workspace.set(Some(workspace));
                moved
            }
        }
    }

    fn write_runs(&self, region: &Region, mut bytes: &[u8]) -> Result<usize> {
        region.stripes(|stripe| {
            stripe.offsets().try_for_each(|offset| {
                self.storage.write(offset as usize, bytes.split_off(..stripe.len).expect("the data fills the region"))
            })
        })?;
        Ok(region.len())
    }

    fn read_runs(&self, region: &Region, into: &mut [u8]) -> Result<usize> {
        let (mut done, mut ended) = (0, false);
        region.stripes(|stripe| {
            for offset in stripe.offsets() {
                if ended {
                    break;
                }
                let got = self.storage.read(offset as usize, &mut into[done..done + stripe.len])?;
                (done, ended) = (done + got, got < stripe.len);
            }
            Ok(())
        })?;
        Ok(done)
    }

    /// Moves the data through `chunk`.
    fn relay(&self, action: Action, region: &Region, data: &Buffer, chunk: &mut [u8]) -> Result<usize> {
        for start in (0..region.len()).step_by(chunk.len()) {
            let part = region.slice(start..region.len().min(start + chunk.len()));
            let bytes = &mut chunk[..part.len()];
            if action == Action::Write {
                data.pack(start, bytes);
                self.write_runs(&part, bytes)?;
            } else {
                let got = self.read_runs(&part, bytes)?;
                data.unpack(start, &bytes[..got]);
                if got < part.len() {
                    return Ok(start + got);
                }
            }
        }
        Ok(region.len())
    }

    /// `span` is from the region's first byte in the file to its last.
    fn sieve(&self, region: &Region, span: Range<usize>, data: &Buffer, chunk: &mut [u8]) -> Result<usize> {
        let mut done = 0;
        while done < region.len() {
            // Whole pages on, so that the chunk keeps its distance.
            let offset = span.start + (region.offset_of(done) - span.start) / PAGE * PAGE;
            let wanted = chunk.len().min(span.end - offset);
            let got = self.storage.read(offset, &mut chunk[..wanted])?;
            let reached = region.bytes_before(offset + got).max(done);
            region.slice(done..reached).gather(&chunk[..got], offset, &data.slice(done, reached - done));
            done = reached;
            if got < wanted {
                break;
            }
        }
        Ok(done)
    }
}
