//! The C types.

use std::ffi::{c_int, c_long, c_longlong};

pub type MPI_Aint = c_long;
pub type MPI_Count = c_longlong;
pub type MPI_Fint = c_int;
pub type MPI_Offset = c_longlong;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Comm(pub(super) c_int);

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Datatype(pub(super) c_int);

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Errhandler(pub(super) c_int);

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Group(pub(super) c_int);

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Info(pub(super) c_int);

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Message(pub(super) c_int);

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Op(pub(super) c_int);

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Request(pub(super) c_int);

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Session(pub(super) c_int);

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Win(pub(super) c_int);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_File(pub(super) *mut ADIOI_FileD);

/// The name is part of the ABI: it appears in the symbols of C++ functions that take an `MPI_File`.
pub struct ADIOI_FileD;

#[derive(Clone, Copy)]
#[repr(C)]
pub struct MPI_Status {
    count_lo: c_int,
    count_hi_and_cancelled: c_int,
    pub MPI_SOURCE: c_int,
    pub MPI_TAG: c_int,
    pub MPI_ERROR: c_int,
}

pub type MPI_F08_status = MPI_Status;

impl MPI_Status {
    pub(crate) const ZERO: Self =
        Self { count_lo: 0, count_hi_and_cancelled: 0, MPI_SOURCE: 0, MPI_TAG: 0, MPI_ERROR: 0 };

    pub fn bytes(&self) -> usize {
        (self.count_hi_and_cancelled as u32 as usize >> 1) << 32 | self.count_lo as u32 as usize
    }

    pub fn cancelled(&self) -> bool {
        self.count_hi_and_cancelled & 1 != 0
    }

    /// Sets everything but the three public fields.
    #[inline]
    pub fn set_hidden(&mut self, bytes: usize, cancelled: bool) {
        self.count_lo = bytes as c_int;
        self.count_hi_and_cancelled = ((bytes >> 32) << 1) as c_int | c_int::from(cancelled);
    }
}
