//! Attributes as Fortran reads them: always integers, where C gets pointers.

use crate::abi::fortran::PREDEFINED_KEY_OFFSET;
use crate::capi::base::language::AttributeValue;
use crate::capi::prelude::*;

/// The predefined keys for which C gets a pointer to an `int`.
const INTEGER_KEYS: [c_int; 10] = [
    MPI_TAG_UB,
    MPI_HOST,
    MPI_IO,
    MPI_WTIME_IS_GLOBAL,
    MPI_UNIVERSE_SIZE,
    MPI_LASTUSEDCODE,
    MPI_APPNUM,
    MPI_WIN_DISP_UNIT,
    MPI_WIN_CREATE_FLAVOR,
    MPI_WIN_MODEL,
];

/// A key as C knows it.
pub fn keyval(fortran: c_int) -> c_int {
    let c = fortran.wrapping_sub(PREDEFINED_KEY_OFFSET);
    if INTEGER_KEYS.contains(&c) || c == MPI_WIN_BASE || c == MPI_WIN_SIZE { c } else { fortran }
}

/// An `INTEGER` of either width.
pub trait Integer: Copy {
    fn cut_from(value: MPI_Aint) -> Self;
}

impl Integer for c_int {
    fn cut_from(value: MPI_Aint) -> Self {
        value as c_int
    }
}

impl Integer for MPI_Aint {
    fn cut_from(value: MPI_Aint) -> Self {
        value
    }
}

pub struct FoundAttribute<T: Integer> {
    fortran: *mut T,
    keyval: c_int,
    flag: *mut c_int,
    c: *mut c_void,
}

impl<T: Integer> FoundAttribute<T> {
    pub unsafe fn new(fortran: *mut T, keyval: c_int, flag: *mut c_int) -> Self {
        *flag = 0;
        Self { fortran, keyval, flag, c: std::ptr::null_mut() }
    }

    pub fn for_c(&mut self) -> *mut *mut c_void {
        &raw mut self.c
    }
}

impl<T: Integer> Drop for FoundAttribute<T> {
    fn drop(&mut self) {
        // SAFETY: the contract of this folder, and the standard's for the predefined keys.
        unsafe {
            if *self.flag != 0 {
                *self.fortran = T::cut_from(match self.keyval {
                    key if INTEGER_KEYS.contains(&key) => (*self.c.cast::<c_int>()).into(),
                    key if key == MPI_WIN_SIZE => *self.c.cast(),
                    _ => AttributeValue::from_pointer(self.c).for_fortran(),
                });
            }
        }
    }
}
