//! Strings. Fortran pads them with blanks and passes their lengths apart; C ends them with a zero.

use crate::abi::fortran::sentinels;
use crate::capi::prelude::*;
use std::{ptr, slice};

/// Older compilers pass a length as an `int`, and leave the upper half undefined.
fn declared(len: usize) -> usize {
    len as u32 as usize
}

pub unsafe fn terminated(text: *const u8, len: usize) -> Vec<u8> {
    let kept = (0..declared(len)).rfind(|&at| *text.add(at) != b' ').map_or(0, |last| last + 1);
    (0..kept).map(|at| *text.add(at)).chain([0]).collect()
}

/// Also without leading blanks, as the standard asks for keys, values and command lines.
pub unsafe fn trimmed(text: *const u8, len: usize) -> Vec<u8> {
    terminated(text, len).into_iter().skip_while(|&byte| byte == b' ').collect()
}

/// An output. It is cut to the variable's length, and left alone if the call writes nothing.
pub struct Padded {
    fortran: *mut u8,
    len: usize,
    c: Vec<u8>,
}

impl Padded {
    /// C needs no more room than this for any string whose length the program does not state.
    const ROOM: usize = 8192;

    pub unsafe fn new(fortran: *mut u8, len: usize) -> Self {
        const { assert!(MPI_MAX_LIBRARY_VERSION_STRING as usize <= Self::ROOM) };
        Self { fortran, len: declared(len), c: vec![b' '; declared(len).max(Self::ROOM) + 1] }
    }

    pub fn for_c(&mut self) -> *mut u8 {
        self.c.as_mut_ptr()
    }
}

impl Drop for Padded {
    fn drop(&mut self) {
        if let Some(end) = self.c.iter().position(|&byte| byte == 0).filter(|_| self.len > 0) {
            self.c[end..].fill(b' ');
            // SAFETY: the contract of this folder.
            unsafe { slice::from_raw_parts_mut(self.fortran, self.len) }.copy_from_slice(&self.c[..self.len]);
        }
    }
}

/// The room for a string on the way in, and its length on the way out. Zero only asks for the length.
pub struct TextLength {
    fortran: *mut c_int,
    c: c_int,
}

impl TextLength {
    pub unsafe fn new(fortran: *mut c_int) -> Self {
        Self { fortran, c: if *fortran > 0 { (*fortran).saturating_add(1) } else { *fortran } }
    }

    pub fn for_c(&mut self) -> *mut c_int {
        &raw mut self.c
    }
}

impl Drop for TextLength {
    fn drop(&mut self) {
        if self.c > 0 {
            // SAFETY: the contract of this folder.
            unsafe { *self.fortran = self.c - 1 }
        }
    }
}

/// An array of strings, which C gets as pointers with a null one last.
pub struct Words {
    _words: Vec<Vec<u8>>,
    pointers: Vec<*const u8>,
}

impl Words {
    fn new(words: Vec<Vec<u8>>) -> Self {
        Self { pointers: words.iter().map(|word| word.as_ptr()).chain([ptr::null()]).collect(), _words: words }
    }

    pub unsafe fn commands(first: *const u8, len: usize, count: isize) -> Self {
        Self::new((0..count).map(|at| trimmed(first.add(at as usize * declared(len)), len)).collect())
    }

    /// Every `step`th string up to a blank one. None is read unless `lists` is positive.
    pub unsafe fn arguments(first: *const u8, len: usize, step: usize, lists: isize) -> Self {
        let is_given = lists > 0 && first != sentinels().argv_null;
        let words = (0..).take_while(|_| is_given).map(|at| trimmed(first.add(at * step * declared(len)), len));
        Self::new(words.take_while(|word| word[0] != 0).collect())
    }

    pub fn for_c(&self) -> *const *const u8 {
        self.pointers.as_ptr()
    }
}

/// The arguments of several commands, one in each row of a matrix.
pub struct WordLists {
    lists: Vec<Words>,
    pointers: Vec<*const *const u8>,
}

impl WordLists {
    pub unsafe fn new(first: *const u8, len: usize, count: isize) -> Self {
        let rows = if first == sentinels().argvs_null { 0 } else { count.max(0) as usize };
        let row = |row| Words::arguments(first.add(row * declared(len)), len, rows, count);
        let lists: Vec<_> = (0..rows).map(row).collect();
        Self { pointers: lists.iter().map(Words::for_c).collect(), lists }
    }

    pub fn for_c(&self) -> *const *const *const u8 {
        if self.lists.is_empty() { ptr::null() } else { self.pointers.as_ptr() }
    }
}
