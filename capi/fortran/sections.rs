//! Array sections with gaps, which `mpi_f08` passes by descriptor.
//!
//! A buffer with its own count and datatype gets a datatype that fits the section, so nothing is copied. A buffer of
//! a collective gets a copy without gaps, which lives as long as the operation.

use super::report;
use crate::capi::base::entry::if_running;
use crate::capi::prelude::*;
use rmpi_core::datatype::{Buffer, Section};
use std::cell::Cell;
use std::rc::Rc;

/// `CFI_cdesc_t`, as gfortran and flang lay it out. They differ only in fields that are not read here.
#[repr(C)]
pub struct Descriptor {
    pub base: *mut c_void,
    pub element_bytes: usize,
    version: c_int,
    rank: u8,
    dimensions: [Dimension; 0],
}

#[repr(C)]
struct Dimension {
    lower_bound: isize,
    /// The last one of an assumed-size array is -1.
    count: isize,
    stride: isize,
}

impl Descriptor {
    #[inline(always)]
    unsafe fn dimensions<'call>(this: *const Self) -> &'call [Dimension] {
        std::slice::from_raw_parts((&raw const (*this).dimensions).cast(), (*this).rank.into())
    }
}

/// A descriptor's dimensions lie past its end, so no reference may stand for it.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Described(*const Descriptor);

impl std::ops::Deref for Described {
    type Target = Descriptor;

    #[inline(always)]
    fn deref(&self) -> &Descriptor {
        // SAFETY: the contract of this folder.
        unsafe { &*self.0 }
    }
}

impl Described {
    /// It calls nothing, so an entry point can pass its arguments on without saving them.
    #[inline(always)]
    pub unsafe fn is_dense(self) -> bool {
        let mut bytes = self.element_bytes as isize;
        Descriptor::dimensions(self.0).iter().all(|it| {
            let expected = bytes;
            bytes = bytes.wrapping_mul(it.count);
            it.stride == expected || it.count == 1
        })
    }

    /// An empty section has no gaps, whatever its strides.
    pub unsafe fn is_contiguous(self) -> bool {
        self.is_dense() || Descriptor::dimensions(self.0).iter().any(|it| it.count <= 0)
    }

    unsafe fn section(self) -> Result<Section> {
        Section::new(self.element_bytes, Descriptor::dimensions(self.0).iter().map(|it| (it.count as usize, it.stride)))
    }
}

/// A section's copy without gaps.
struct Staged {
    section: Buffer,
    copy: Box<[Cell<u8>]>,
    is_output: bool,
    /// For an output that outlives its call: the copy as it began. The program may meanwhile write those parts of the
    /// section that the operation leaves alone.
    original: Option<Box<[Cell<u8>]>>,
}

impl Staged {
    fn packed(&self) -> Vec<u8> {
        let mut bytes = vec![0; self.section.len()];
        self.section.pack(0, &mut bytes);
        bytes
    }

    fn copy_in(&self) {
        let bytes = self.packed();
        for copy in [&self.copy].into_iter().chain(&self.original) {
            copy.iter().zip(&bytes).for_each(|(cell, &byte)| cell.set(byte));
        }
    }

    fn copy_out(&self) {
        let bytes: Vec<_> = match &self.original {
            _ if !self.is_output => return,
            None => self.copy.iter().map(Cell::get).collect(),
            Some(original) => {
                let each = self.copy.iter().zip(original).zip(self.packed());
                each.map(|((new, old), current)| if new == old { current } else { new.get() }).collect()
            }
        };
        self.section.unpack(0, &bytes);
    }
}

/// What one call's sections need.
#[derive(Default)]
pub struct Sections {
    /// Boxed, since the call gets their addresses.
    #[allow(clippy::vec_box)]
    datatypes: Vec<Box<MPI_Fint>>,
    staged: Vec<Staged>,
    refusal: Option<Error>,
}

impl Sections {
    /// Replaces a buffer, its count and its datatype.
    pub unsafe fn describe<Count: Copy + Into<i64>>(
        &mut self,
        name: &str,
        buffer: Described,
        count: *mut Count,
        datatype: *mut MPI_Fint,
    ) -> (*mut c_void, *mut Count, *mut MPI_Fint) {
        /// On a little-endian machine, it is also an `INTEGER`.
        static ONE: MPI_Count = 1;
        let make = |mpi: &Mpi| {
            let count = non_negative(Class::Count, "count", (*count).into())?;
            mpi.type_in_section(&buffer.section()?, count, MPI_Datatype::from_fortran(*datatype))
        };
        match if buffer.is_contiguous() { None } else { if_running(make) } {
            Some(Ok(made)) => {
                let made = self.datatypes.push_mut(Box::new(made.to_fortran()));
                return (buffer.base, (&raw const ONE).cast_mut().cast(), &raw mut **made);
            }
            Some(Err(cause)) => self.refusal = Some(Error::new(cause.class(), format_args!("{name}: {cause}"))),
            None => {}
        }
        (buffer.base, count, datatype)
    }

    pub unsafe fn stage(&mut self, buffer: Described, is_output: bool, outlives_call: bool) -> *mut c_void {
        if buffer.is_contiguous() {
            return buffer.base;
        }
        let Ok(section) = buffer.section().map_err(|error| self.refusal = Some(error)) else { return buffer.base };
        let section = Buffer::new(buffer.base.cast(), 1, section.whole());
        let room = || vec![Cell::new(0); section.len()].into_boxed_slice();
        let staged = Staged { copy: room(), original: (is_output && outlives_call).then(room), is_output, section };
        staged.copy_in();
        let address = staged.copy.as_ptr().cast_mut().cast();
        self.staged.push(staged);
        address
    }

    /// For memory that MPI uses in place.
    pub unsafe fn refuse_gaps(&mut self, name: &str, buffer: Described) -> *mut c_void {
        if !buffer.is_contiguous() {
            self.refusal = Some(Error::new(Class::Buffer, format_args!("{name} is an array section with gaps")));
        }
        buffer.base
    }

    pub fn verdict(&mut self) -> Result<()> {
        self.refusal.take().map_or(Ok(()), Err)
    }

    pub unsafe fn finish(self, code: c_int, request: Option<*mut MPI_Fint>, ierror: *mut c_int) {
        unsafe extern "C" {
            #[allow(clashing_extern_declarations, reason = "C's pointers have several forms in Rust")]
            fn PMPI_Type_free(datatype: &mut MPI_Datatype) -> c_int;
        }
        for made in self.datatypes {
            // Inside a visit, a profile does not take this for one of the program's calls.
            if_running(|_| PMPI_Type_free(&mut MPI_Datatype::from_fortran(*made)));
        }
        match request.filter(|_| code == MPI_SUCCESS && !self.staged.is_empty()) {
            None => self.staged.iter().for_each(Staged::copy_out),
            Some(request) => {
                let inputs: Rc<[Staged]> = self.staged.into();
                let outputs = inputs.clone();
                let before = move || inputs.iter().for_each(Staged::copy_in);
                let after = move || outputs.iter().for_each(Staged::copy_out);
                if_running(|mpi| mpi.surround(MPI_Request::from_fortran(*request), before, after));
            }
        }
        report(ierror, code);
    }
}
