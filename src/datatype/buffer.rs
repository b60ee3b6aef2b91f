//! The application's memory, seen as a stream of packed bytes.

use super::kernel::{Stride, copy_bytes};
use super::{Datatype, lines, walk};
use std::mem::MaybeUninit;
use std::ptr::NonNull;
use std::slice::{from_raw_parts, from_raw_parts_mut};
use std::sync::Arc;

/// The bytes that pass at a time between two buffers that both have gaps.
const RELAY_BYTES: usize = 8192;

/// A view of someone else's memory. Whoever makes one promises that the memory stays valid while it is used.
#[derive(Clone, Debug)]
pub struct Buffer {
    /// An address rather than a pointer, since displacements from `MPI_BOTTOM` reach into any object.
    base: usize,
    /// Where this view starts in the stream that begins at `base`.
    start: usize,
    len: usize,
    /// `None` if the stream is simply the bytes from `base` on.
    layout: Option<Arc<Datatype>>,
}

impl Datatype {
    /// Whether an array of these is its own packed form.
    pub fn is_plain(&self) -> bool {
        self.dense && self.plan.offset == 0
    }
}

impl Buffer {
    /// # Safety
    /// `count` elements of `datatype` at `base` must be readable while this buffer or any made from it is packed, and
    /// writable while one is unpacked. Their packed size must fit in an `isize`.
    #[inline]
    pub unsafe fn new(base: *mut u8, count: usize, datatype: &Arc<Datatype>) -> Buffer {
        let len = count * datatype.size();
        if datatype.dense || count == 0 || count == 1 && datatype.plan.is_run() {
            Buffer { base: (base as usize).wrapping_add_signed(datatype.plan.offset), start: 0, len, layout: None }
        } else {
            Buffer { base: base as usize, start: 0, len, layout: Some(datatype.clone()) }
        }
    }

    /// # Safety
    /// As for [`Buffer::new`], with `len` bytes.
    #[inline]
    pub unsafe fn contiguous(base: *mut u8, len: usize) -> Buffer {
        Buffer { base: base as usize, start: 0, len, layout: None }
    }

    #[inline]
    pub const fn empty() -> Buffer {
        // Not null, so that even this buffer can be seen as a slice.
        Buffer { base: 1, start: 0, len: 0, layout: None }
    }

    /// The packed bytes.
    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The first byte, if the stream lies in memory as it is. An empty buffer's may be null.
    #[inline]
    pub fn as_contiguous(&self) -> Option<*mut u8> {
        self.layout.is_none().then_some(self.base.wrapping_add(self.start) as *mut u8)
    }

    /// The start of a range, if that lies within the stream, and in memory as it is.
    pub fn run_at(&self, offset: usize, len: usize) -> Option<NonNull<u8>> {
        NonNull::new(self.as_contiguous()?.wrapping_add(offset)).filter(|_| offset.saturating_add(len) <= self.len)
    }

    /// Any range of the stream, also one that ends inside an element.
    #[inline(always)]
    pub fn slice(&self, offset: usize, len: usize) -> Buffer {
        self.check(offset, len);
        Buffer { start: self.start + offset, len, ..self.clone() }
    }

    /// Keeps at most `len` bytes.
    #[inline]
    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    /// Fills `out` with the stream from `offset` on.
    #[inline]
    pub fn pack(&self, offset: usize, out: &mut [u8]) {
        // SAFETY: `out` is writable.
        unsafe { self.transfer::<true>(offset, out.as_mut_ptr(), out.len()) }
    }

    /// Stores `bytes` as the stream from `offset` on. Gaps are never written.
    #[inline]
    pub fn unpack(&self, offset: usize, bytes: &[u8]) {
        // SAFETY: `bytes` is readable, and unpacking only reads it.
        unsafe { self.transfer::<false>(offset, bytes.as_ptr().cast_mut(), bytes.len()) }
    }

    /// Copies all of `source` to the start of this buffer.
    #[inline]
    pub fn copy_from(&self, source: &Buffer) {
        // SAFETY: the makers of both buffers vouch for them, and `transfer` checks the lengths.
        unsafe {
            match source.as_contiguous() {
                Some(bytes) => self.transfer::<false>(0, bytes, source.len),
                None => self.gather_from(source),
            }
        }
    }

    /// Like [`copy_from`](Self::copy_from), for data that would leave the cache before it is read.
    pub fn copy_around_cache(&self, source: &Buffer) {
        let len = source.len;
        match (source.run_at(0, len), self.run_at(0, len)) {
            (Some(from), Some(to)) if from.addr().get().abs_diff(to.addr().get()) >= len => {
                // SAFETY: the makers of both buffers vouch for these bytes, which do not overlap.
                unsafe {
                    lines::copy_around_cache(from_raw_parts(from.as_ptr(), len), from_raw_parts_mut(to.as_ptr(), len))
                };
                lines::settle();
            }
            _ => self.copy_from(source),
        }
    }

    fn gather_from(&self, source: &Buffer) {
        self.check(0, source.len);
        // SAFETY: this buffer holds `source.len` bytes, and the relay is filled before it is read.
        unsafe {
            if let Some(bytes) = self.as_contiguous() {
                return source.transfer::<true>(0, bytes, source.len);
            }
            let mut relay = MaybeUninit::<[u8; RELAY_BYTES]>::uninit();
            for offset in (0..source.len).step_by(RELAY_BYTES) {
                let len = RELAY_BYTES.min(source.len - offset);
                source.transfer::<true>(offset, relay.as_mut_ptr().cast(), len);
                self.transfer::<false>(offset, relay.as_mut_ptr().cast(), len);
            }
        }
    }

    #[inline(always)]
    fn check(&self, offset: usize, len: usize) {
        assert!(offset <= self.len && len <= self.len - offset, "the range lies outside the buffer");
    }

    /// # Safety
    /// `len` bytes at `packed` must be writable if `PACK`, and readable if not.
    #[inline(always)]
    unsafe fn transfer<const PACK: bool>(&self, offset: usize, packed: *mut u8, len: usize) {
        self.check(offset, len);
        let start = self.start + offset;
        let memory = self.base.wrapping_add(start) as *mut u8;
        // SAFETY: the range lies in the stream, for which the buffer's maker vouches.
        unsafe {
            match &self.layout {
                None if PACK => copy_bytes(memory, packed, len),
                None => copy_bytes(packed, memory, len),
                Some(datatype) => transfer_with_gaps::<PACK>(datatype, self.base, start, packed, len),
            }
        }
    }
}

#[inline(never)]
unsafe fn transfer_with_gaps<const PACK: bool>(of: &Datatype, base: usize, start: usize, packed: *mut u8, len: usize) {
    if len > 0 {
        let origins = Stride { first: base, step: of.extent() };
        // SAFETY: the caller vouches for both sides.
        unsafe { walk::copy_repeated::<PACK>(&of.plan, origins, start..start + len, packed as usize) }
    }
}

/// A view of `values` for transfers that end within their lifetime.
pub(crate) fn buffer_of<T: bytemuck::Pod>(values: &mut [T]) -> Buffer {
    // SAFETY: any bytes are valid values, and the caller keeps them alive.
    unsafe { Buffer::contiguous(values.as_mut_ptr().cast(), size_of_val(values)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_around_the_cache_is_a_memmove() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let (from, to, len) = (random.usize(..500), random.usize(..500), random.usize(..300));
            let mut bytes: Vec<u8> = (0..1000).map(|_| random.u8(..)).collect();
            let mut expected = bytes.clone();
            expected.copy_within(from..from + len, to);
            let all = buffer_of(&mut bytes);
            all.slice(to, len + 100).copy_around_cache(&all.slice(from, len));
            assert!(bytes == expected, "{len} bytes from {from} to {to}");
        }
    }
}
