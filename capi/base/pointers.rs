//! Pointer arguments, by intent. `mpi.h` shows each as the plain pointer that it wraps.
//!
//! Only a C caller can make one, and the standard binds that caller: the pointer is null or valid for the whole
//! call, and an array is as long as the call's other arguments say. Outputs are cells, as they may overlap.

use crate::capi::prelude::*;
use std::cell::Cell;
use std::ffi::{CStr, c_char};
use std::slice;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct In<T>(*const T);

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Out<T>(*mut T);
pub type InOut<T> = Out<T>;
/// An output that is true or false.
pub type Flag = Out<c_int>;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Array<T>(*const T);

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct ArrayOut<T>(*mut T);
pub type ArrayInOut<T> = ArrayOut<T>;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Text(*const c_char);

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct TextOut(*mut c_char);

/// An output that the standard declares as `void *` and means as `void **`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct PointerOut(*mut c_void);

/// A tool variable's value. The variable decides its type.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct ValueIn(*const c_void);

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct ValueOut(*mut c_void);

/// Data that a count and a datatype describe.
pub type BufferIn = *const c_void;
pub type BufferOut = *mut c_void;

#[cold]
#[inline(never)]
pub fn null_pointer(name: &str) -> Error {
    Error::new(Class::Arg, format_args!("{name} = NULL is not allowed"))
}

impl<T: Copy> In<T> {
    pub fn address(self) -> *const T {
        self.0
    }

    #[inline]
    pub fn get(self, name: &str) -> Result<T> {
        Ok(Array(self.0).slice(name, 1)?[0])
    }
}

impl<T: Copy> Out<T> {
    pub fn address(self) -> *mut T {
        self.0
    }

    /// Checks the pointer now, so that the call can fail before it has any effect.
    #[inline]
    pub fn cell<'call>(self, name: &str) -> Result<&'call Cell<T>> {
        Ok(&ArrayOut(self.0).cells(name, 1)?[0])
    }

    #[inline]
    pub fn set(self, name: &str, value: T) -> Result<()> {
        self.cell(name).map(|cell| cell.set(value))
    }
}

impl<T> Array<T> {
    pub fn address(self) -> *const T {
        self.0
    }

    /// An empty array may be null.
    #[inline]
    pub fn slice<'call>(self, name: &str, len: usize) -> Result<&'call [T]> {
        match len {
            0 => Ok(&[]),
            _ if self.0.is_null() => Err(null_pointer(name)),
            // SAFETY: the caller's contract, at the top of this file.
            _ => Ok(unsafe { slice::from_raw_parts(self.0, len) }),
        }
    }
}

impl<T> ArrayOut<T> {
    pub fn address(self) -> *mut T {
        self.0
    }

    /// An empty array may be null.
    #[inline]
    pub fn cells<'call>(self, name: &str, len: usize) -> Result<&'call [Cell<T>]> {
        Array(self.0.cast::<Cell<T>>()).slice(name, len)
    }

    pub fn fill(self, name: &str, values: impl ExactSizeIterator<Item = T>) -> Result<()> {
        self.cells(name, values.len())?.iter().zip(values).for_each(|(cell, value)| cell.set(value));
        Ok(())
    }
}

impl From<*mut c_char> for Text {
    fn from(start: *mut c_char) -> Self {
        Self(start)
    }
}

impl Text {
    /// Without the terminator. Programs may use any encoding.
    pub fn bytes<'call>(self, name: &str) -> Result<&'call [u8]> {
        if self.0.is_null() {
            return Err(null_pointer(name));
        }
        // SAFETY: the caller's contract, at the top of this file.
        Ok(unsafe { CStr::from_ptr(self.0) }.to_bytes())
    }

    /// A name as an object keeps it: cut to the longest allowed, without trailing spaces.
    pub fn object_name(self, name: &str) -> Result<Vec<u8>> {
        let bytes = self.bytes(name)?;
        Ok(bytes[..bytes.len().min(MPI_MAX_OBJECT_NAME as usize - 1)].trim_ascii_end().to_vec())
    }
}

impl TextOut {
    /// Writes what fits in `capacity` bytes with a terminator, and returns its length without.
    pub fn write(self, name: &str, text: &[u8], capacity: usize) -> Result<c_int> {
        let Some(room) = capacity.checked_sub(1) else { return Ok(0) };
        let len = text.len().min(room);
        let out = ArrayOut(self.0.cast::<u8>());
        out.fill(name, (0..len + 1).map(|at| if at < len { text[at] } else { 0 }))?;
        Ok(len as c_int)
    }
}

impl PointerOut {
    pub fn cell<'call>(self, name: &str) -> Result<&'call Cell<*mut c_void>> {
        Out(self.0.cast()).cell(name)
    }
}

impl ValueIn {
    pub fn number(self) -> In<u64> {
        In(self.0.cast())
    }
}

impl ValueOut {
    pub fn number(self) -> Out<u64> {
        Out(self.0.cast())
    }

    pub fn text(self) -> TextOut {
        TextOut(self.0.cast())
    }
}
