//! The C types. A handle points to a struct that has no definition.

use std::ffi::c_int;

pub type MPI_Aint = std::ffi::c_long;
pub type MPI_Count = i64;
pub type MPI_Fint = c_int;
pub type MPI_Offset = i64;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Comm(pub(super) *mut MPI_ABI_Comm);
pub struct MPI_ABI_Comm;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Datatype(pub(super) *mut MPI_ABI_Datatype);
pub struct MPI_ABI_Datatype;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Errhandler(pub(super) *mut MPI_ABI_Errhandler);
pub struct MPI_ABI_Errhandler;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_File(pub(super) *mut MPI_ABI_File);
pub struct MPI_ABI_File;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Group(pub(super) *mut MPI_ABI_Group);
pub struct MPI_ABI_Group;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Info(pub(super) *mut MPI_ABI_Info);
pub struct MPI_ABI_Info;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Message(pub(super) *mut MPI_ABI_Message);
pub struct MPI_ABI_Message;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Op(pub(super) *mut MPI_ABI_Op);
pub struct MPI_ABI_Op;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Request(pub(super) *mut MPI_ABI_Request);
pub struct MPI_ABI_Request;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Session(pub(super) *mut MPI_ABI_Session);
pub struct MPI_ABI_Session;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct MPI_Win(pub(super) *mut MPI_ABI_Win);
pub struct MPI_ABI_Win;

#[derive(Clone, Copy)]
#[repr(C)]
pub struct MPI_Status {
    pub MPI_SOURCE: c_int,
    pub MPI_TAG: c_int,
    pub MPI_ERROR: c_int,
    /// The low and high halves of the byte count, and whether the operation was cancelled.
    MPI_internal: [c_int; 5],
}

pub type MPI_F08_status = MPI_Status;

impl MPI_Status {
    pub(crate) const ZERO: Self = Self { MPI_SOURCE: 0, MPI_TAG: 0, MPI_ERROR: 0, MPI_internal: [0; 5] };

    pub fn bytes(&self) -> usize {
        (self.MPI_internal[1] as u32 as usize) << 32 | self.MPI_internal[0] as u32 as usize
    }

    pub fn cancelled(&self) -> bool {
        self.MPI_internal[2] != 0
    }

    /// Sets everything but the three public fields.
    #[inline]
    pub fn set_hidden(&mut self, bytes: usize, cancelled: bool) {
        self.MPI_internal[..3].copy_from_slice(&[bytes as c_int, (bytes >> 32) as c_int, cancelled.into()]);
    }
}
