//! The C types.

use std::ffi::{c_int, c_long, c_longlong, c_void};

pub type MPI_Aint = c_long;
pub type MPI_Count = c_longlong;
pub type MPI_Fint = c_int;
pub type MPI_Offset = c_longlong;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Comm(pub(super) *mut c_void);

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Datatype(pub(super) *mut c_void);

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Errhandler(pub(super) *mut c_void);

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_File(pub(super) *mut c_void);

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Group(pub(super) *mut c_void);

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Info(pub(super) *mut c_void);

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Message(pub(super) *mut c_void);

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Op(pub(super) *mut c_void);

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Request(pub(super) *mut c_void);

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Session(pub(super) *mut c_void);

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Win(pub(super) *mut c_void);

/// Less strictly aligned than in C, because a Fortran status is the same bytes in an array of integers.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct MPI_Status {
    pub MPI_SOURCE: c_int,
    pub MPI_TAG: c_int,
    pub MPI_ERROR: c_int,
    cancelled: c_int,
    bytes: [u8; 8],
}

pub type MPI_F08_status = MPI_Status;

impl MPI_Status {
    pub(crate) const ZERO: Self = Self { MPI_SOURCE: 0, MPI_TAG: 0, MPI_ERROR: 0, cancelled: 0, bytes: [0; 8] };

    pub fn bytes(&self) -> usize {
        usize::from_ne_bytes(self.bytes)
    }

    pub fn cancelled(&self) -> bool {
        self.cancelled != 0
    }

    /// Sets everything but the three public fields.
    #[inline]
    pub fn set_hidden(&mut self, bytes: usize, cancelled: bool) {
        (self.bytes, self.cancelled) = (bytes.to_ne_bytes(), cancelled.into());
    }
}
