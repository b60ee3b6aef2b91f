//! Numbers that Fortran counts or stores differently.

use crate::capi::prelude::*;

/// A position in an array of requests, or `MPI_UNDEFINED`.
pub struct Index(*mut c_int);

impl Index {
    #[inline]
    pub unsafe fn new(index: *mut c_int) -> Self {
        *index = MPI_UNDEFINED;
        Self(index)
    }

    #[inline]
    pub fn for_c(&self) -> *mut c_int {
        self.0
    }
}

impl Drop for Index {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the contract of this folder.
        unsafe { *self.0 += c_int::from(*self.0 != MPI_UNDEFINED) }
    }
}

/// As many positions as the call leaves in `outcount`.
pub struct Indices {
    indices: *mut c_int,
    outcount: *mut c_int,
}

impl Indices {
    pub unsafe fn new(indices: *mut c_int, outcount: *mut c_int) -> Self {
        *outcount = 0;
        Self { indices, outcount }
    }

    pub fn for_c(&self) -> *mut c_int {
        self.indices
    }
}

impl Drop for Indices {
    fn drop(&mut self) {
        // SAFETY: the contract of this folder. The range is empty for `MPI_UNDEFINED`, which is negative.
        unsafe { (0..*self.outcount).for_each(|at| *self.indices.offset(at as isize) += 1) }
    }
}

pub unsafe fn widened(addresses: *const c_int, len: isize) -> Vec<MPI_Aint> {
    (0..len).map(|at| MPI_Aint::from(*addresses.offset(at))).collect()
}

/// An address in an `INTEGER`. Its low bits still give the right differences.
pub struct Narrowed {
    fortran: *mut c_int,
    c: MPI_Aint,
}

impl Narrowed {
    pub unsafe fn new(fortran: *mut c_int) -> Self {
        Self { fortran, c: 0 }
    }

    pub fn for_c(&mut self) -> *mut MPI_Aint {
        &raw mut self.c
    }
}

impl Drop for Narrowed {
    fn drop(&mut self) {
        // SAFETY: the contract of this folder.
        unsafe { *self.fortran = self.c as c_int }
    }
}
