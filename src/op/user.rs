//! User-defined operators, which expect their operands in the datatype's own layout.
//!
//! It goes a cache-sized batch at a time. Operands that have gaps or lie out of alignment pass through scratch memory.

use super::BATCH_BYTES;
use crate::datatype::{Buffer, Datatype, copy_bytes};
use std::cell::Cell;
use std::sync::Arc;

/// No type, vector types included, needs more.
const ALIGNMENT: usize = 64;
/// A bound further than this from the data is a stride through some array, not the edge of a struct.
const MARGIN: usize = 1 << 20;

type Function = dyn Fn(*mut u8, *mut u8, usize);

pub struct UserFunction {
    datatype: Arc<Datatype>,
    function: Box<Function>,
    scratch: Cell<Vec<u8>>,
}

impl UserFunction {
    pub fn new(datatype: Arc<Datatype>, function: Box<Function>) -> Self {
        Self { datatype, function, scratch: Cell::default() }
    }

    /// # Safety
    /// As for `Reduction::combine`.
    pub unsafe fn combine(&self, left: *const u8, right: *const u8, out: *mut u8, bytes: usize) {
        if bytes == 0 {
            return;
        }
        let datatype = &self.datatype;
        let (size, extent) = (datatype.size(), datatype.extent());
        // Elements that reach into each other's extents may overlap, so those go one at a time.
        let most = if extent < datatype.true_extent() { 1 } else { BATCH_BYTES / size.max(extent as usize) };
        let batch = most.clamp(1, bytes / size);

        // An element's alignment divides its size.
        let misalignment = (left.addr() | out.addr()) % (1 << size.trailing_zeros()).min(ALIGNMENT);
        if datatype.is_plain() && misalignment == 0 && left != out {
            for at in (0..bytes).step_by(batch * size) {
                let count = batch.min((bytes - at) / size);
                // SAFETY: the caller vouches for the bytes, and the standard lets the function only read its input.
                unsafe {
                    if right != out {
                        copy_bytes(right.add(at), out.add(at), count * size);
                    }
                    (self.function)(left.add(at).cast_mut(), out.add(at), count);
                }
            }
            return;
        }

        // A function may assign whole structs, so the room covers the padding too, unless that is out of proportion.
        let data = datatype.true_lower_bound()..datatype.true_lower_bound() + datatype.true_extent();
        let near = |bound: isize, edge: isize| if bound.abs_diff(edge) <= MARGIN { bound } else { edge };
        let lowest = data.start.min(near(datatype.lower_bound(), data.start));
        let highest = data.end.max(near(datatype.upper_bound(), data.end));
        let room = highest.abs_diff(lowest) + (batch - 1) * extent.unsigned_abs() + ALIGNMENT;

        let mut scratch = self.scratch.take();
        scratch.reserve(2 * room);
        let [input, inout] = [0, room].map(|at| {
            let origin = (scratch.as_mut_ptr() as usize + at + ALIGNMENT - 1).wrapping_sub(lowest as usize);
            (origin & !(ALIGNMENT - 1)) as *mut u8
        });
        for at in (0..bytes).step_by(batch * size) {
            let count = batch.min((bytes - at) / size);
            // SAFETY: the scratch has room for a batch at each origin, and the caller vouches for the packed bytes.
            unsafe {
                let packed = |bytes: *const u8| Buffer::contiguous(bytes.add(at).cast_mut(), count * size);
                let result = Buffer::new(inout, count, datatype);
                Buffer::new(input, count, datatype).copy_from(&packed(left));
                result.copy_from(&packed(right));
                (self.function)(input, inout, count);
                packed(out).copy_from(&result);
            }
        }
        self.scratch.set(scratch);
    }
}
