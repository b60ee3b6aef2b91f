//! Which language a callback or an attribute comes from. Fortran's calls go through the C functions, so both arrive
//! there as plain addresses, and the tables here tell them apart.

#![cfg_attr(not(fortran), allow(dead_code, reason = "this ABI has no Fortran"))]

use crate::capi::base::unload::empty_at_unload;
use crate::capi::prelude::*;
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    C,
    Fortran,
    /// Attributes are `INTEGER`s, as in MPI-1.
    LegacyFortran,
}

static PROCEDURES: Mutex<BTreeMap<usize, Language>> = Mutex::new(BTreeMap::new());
static INTEGERS: Mutex<BTreeMap<usize, Weak<Integer>>> = Mutex::new(BTreeMap::new());
empty_at_unload!(PROCEDURES);
empty_at_unload!(INTEGERS if BTreeMap::is_empty);

impl Language {
    /// Records the language of a callback on its way to a C function.
    pub fn adopt(self, callback: *mut c_void) -> *mut c_void {
        PROCEDURES.lock().insert(callback.addr(), self);
        callback
    }

    pub fn of(callback: *const ()) -> Self {
        PROCEDURES.lock().get(&callback.addr()).copied().unwrap_or(Self::C)
    }

    /// Gives `call` the address of a handle, in the form that this language holds it.
    #[inline]
    pub fn lend<H: Handle>(self, mut handle: H, call: impl FnOnce(*mut H)) {
        match self {
            Self::C => call(&mut handle),
            _ => call(std::ptr::from_mut(&mut handle.to_fortran()).cast()),
        }
    }
}

/// An attribute that Fortran set. C gets its address, which on a little-endian machine also suits an `int *`.
#[repr(transparent)]
struct Integer(MPI_Aint);

impl Drop for Integer {
    fn drop(&mut self) {
        INTEGERS.lock().remove(&std::ptr::from_ref(self).addr());
    }
}

/// An attribute's value. It keeps alive the integer that it may point to.
#[derive(Clone)]
pub struct AttributeValue {
    pointer: *mut c_void,
    integer: Option<Arc<Integer>>,
}

impl AttributeValue {
    pub fn from_pointer(pointer: *mut c_void) -> Self {
        Self { pointer, integer: INTEGERS.lock().get(&pointer.addr()).and_then(Weak::upgrade) }
    }

    pub fn integer(value: MPI_Aint) -> Self {
        let integer = Arc::new(Integer(value));
        let pointer = Arc::as_ptr(&integer).cast_mut().cast::<c_void>();
        INTEGERS.lock().insert(pointer.addr(), Arc::downgrade(&integer));
        Self { pointer, integer: Some(integer) }
    }

    pub fn pointer(&self) -> *mut c_void {
        self.pointer
    }

    pub fn for_fortran(&self) -> MPI_Aint {
        self.integer.as_ref().map_or(self.pointer as MPI_Aint, |integer| integer.0)
    }
}
