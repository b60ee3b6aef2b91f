//! Views: the bytes of a file that a rank sees, as one stream.

use super::Mode;
use crate::datatype::{Basic, Buffer, Course, Datatype, Direction, Stripe};
use crate::error::{Class, Error, Result};
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

/// Copies of the filetype tile the file from the displacement on. Both types are as the file holds them.
pub struct View {
    displacement: usize,
    /// The size of the etype, in which offsets count.
    unit: usize,
    filetype: Arc<Datatype>,
    course: Course,
}

fn too_far() -> Error {
    Error::new(Class::Arg, "the access lies outside the offsets that a file can have")
}

impl View {
    pub fn new(displacement: usize, etype: &Datatype, filetype: Arc<Datatype>) -> Result<Self> {
        let (size, unit) = (filetype.size(), etype.size());
        if !size.is_multiple_of(unit) {
            return Err(Error::new(
                Class::Type,
                format_args!("a filetype of {size} bytes is not made of etypes of {unit}"),
            ));
        }
        Ok(Self { displacement, unit: unit.max(1), course: filetype.course(), filetype })
    }

    pub(super) fn of_bytes() -> Self {
        let byte = Datatype::predefined(Basic::Byte);
        Self::new(0, &byte, byte.clone()).expect("a byte is made of bytes")
    }

    pub(super) fn checked(self, mode: Mode) -> Result<Self> {
        let problem = match self.course.direction {
            _ if self.filetype.true_lower_bound() < 0 => "has a negative displacement",
            Direction::Backward => "has displacements that decrease",
            Direction::Overlapping if mode.write => "overlaps itself, and the file is open for writing",
            _ => return Ok(self),
        };
        Err(Error::new(Class::Io, format_args!("the filetype {problem}")))
    }

    pub(super) fn has_gaps(&self) -> bool {
        let tile = &self.filetype;
        self.course.runs > 1 || tile.size() > 0 && tile.extent() != tile.size() as isize
    }

    pub fn displacement(&self) -> usize {
        self.displacement
    }

    #[inline(always)]
    pub(super) fn etypes_in(&self, bytes: usize) -> Result<usize> {
        let unit = self.unit;
        let ragged = || Error::new(Class::Type, format_args!("{bytes} bytes of data are not made of etypes of {unit}"));
        bytes.is_multiple_of(unit).then_some(bytes / unit).ok_or_else(ragged)
    }

    /// `len` bytes from etype number `offset` on. A view with no bytes has only empty regions.
    #[inline(always)]
    pub(super) fn region(self: &Rc<Self>, offset: usize, len: usize) -> Result<Region> {
        if len == 0 || self.filetype.size() == 0 {
            return Ok(Region { view: self.clone(), bytes: 0..0 });
        }
        let start = offset.checked_mul(self.unit).ok_or_else(too_far)?;
        let end = start.checked_add(len).filter(|&end| self.reaches(end)).ok_or_else(too_far)?;
        Ok(Region { view: self.clone(), bytes: start..end })
    }

    /// Whether the tiles that hold the stream's first `len` bytes, at least one, lie at valid offsets.
    #[inline(always)]
    fn reaches(&self, len: usize) -> bool {
        let tile = &self.filetype;
        if tile.is_plain() && (self.displacement | len | tile.size()) < 1 << 60 {
            return true;
        }
        let last_tile = ((len - 1) / tile.size()) as i128 * tile.extent() as i128;
        let start = self.displacement as i128 + last_tile + tile.true_lower_bound() as i128;
        len <= isize::MAX as usize && start >= 0 && start + tile.true_extent() as i128 <= isize::MAX as i128
    }

    /// Where etype number `offset` lies in the file.
    pub fn byte_offset(self: &Rc<Self>, offset: usize) -> Result<usize> {
        let region = self.region(offset, 1)?;
        Ok(if region.is_empty() { self.displacement } else { region.offset_of(0) })
    }

    /// The number of the first etype that starts at or after `file_size`.
    pub(super) fn end(self: &Rc<Self>, file_size: usize) -> Result<usize> {
        let tiles = file_size.saturating_sub(self.displacement) / self.filetype.extent().max(1) as usize + 1;
        let bytes =
            if self.filetype.extent() > 0 { tiles.saturating_mul(self.filetype.size()) } else { self.filetype.size() };
        Ok(self.region(0, bytes)?.bytes_before(file_size).div_ceil(self.unit))
    }
}

/// A range of a view's stream, all at valid offsets. Its methods count bytes from its start.
#[derive(Clone)]
pub struct Region {
    view: Rc<View>,
    bytes: Range<usize>,
}

/// What the other ranks of a collective learn about a region.
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Demand {
    pub start: usize,
    pub end: usize,
    pub bytes: usize,
    /// About how many runs it has: one only if it has no gap, and zero, with some bytes, if they do not ascend.
    pub runs: usize,
}

impl Region {
    pub fn len(&self) -> usize {
        self.bytes.len()
    }

    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    pub(super) fn slice(&self, range: Range<usize>) -> Self {
        assert!(range.start <= range.end && range.end <= self.len());
        Self { view: self.view.clone(), bytes: self.bytes.start + range.start..self.bytes.start + range.end }
    }

    /// Its offset in the file, if the view is simply the bytes from its displacement on.
    #[inline(always)]
    pub(super) fn plain_start(&self) -> Option<usize> {
        self.view.filetype.is_plain().then(|| self.view.displacement + self.bytes.start)
    }

    pub(super) fn demand(&self) -> Demand {
        if self.is_empty() {
            return Demand::default();
        }
        let View { filetype: tile, course, .. } = &*self.view;
        let (bytes, start, end) = (self.len(), self.offset_of(0), self.offset_of(self.len() - 1) + 1);
        let in_one_tile = self.bytes.start / tile.size() == (self.bytes.end - 1) / tile.size();
        let ascends = course.direction == Direction::Ascending && (in_one_tile || tile.extent() >= tile.true_extent());
        let runs = match ascends {
            false => 0,
            true if end - start == bytes => 1,
            true => bytes.div_ceil(tile.size() / course.runs).max(2),
        };
        Demand { start, end, bytes, runs }
    }

    /// Visits its places in the file, in order.
    pub(super) fn stripes(&self, mut visit: impl FnMut(Stripe) -> Result<()>) -> Result<()> {
        let displacement = self.view.displacement as isize;
        self.view
            .filetype
            .stripes(self.bytes.clone(), |stripe| visit(Stripe { offset: stripe.offset + displacement, ..stripe }))
    }

    pub(super) fn offset_of(&self, byte: usize) -> usize {
        let mut offset = 0;
        let _ = self.slice(byte..byte + 1).stripes(|stripe| {
            offset = stripe.offset as usize;
            Ok(())
        });
        offset
    }

    /// How many of its bytes lie before this offset in the file, if they ascend.
    pub(super) fn bytes_before(&self, offset: usize) -> usize {
        let (mut low, mut high) = (0, self.len());
        while low < high {
            let middle = low + (high - low) / 2;
            if self.offset_of(middle) < offset { low = middle + 1 } else { high = middle }
        }
        low
    }

    /// Copies its bytes, which ascend, out of an image of the file from `offset` on.
    pub(super) fn gather(&self, image: &[u8], offset: usize, into: &Buffer) {
        let Demand { start, end, runs: 1.., .. } = self.demand() else { return assert!(self.is_empty()) };
        assert!(offset <= start && end - offset <= image.len());
        let View { displacement, filetype, .. } = &*self.view;
        let base = image.as_ptr().cast_mut().wrapping_add(*displacement).wrapping_sub(offset);
        // SAFETY: only the slice is read, and it lies in the image.
        let stream = unsafe { Buffer::new(base, self.bytes.end.div_ceil(filetype.size()), filetype) };
        into.copy_from(&stream.slice(self.bytes.start, self.len()));
    }
}
