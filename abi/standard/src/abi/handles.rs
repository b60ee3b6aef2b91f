//! The null and predefined handles.

#![allow(clippy::manual_dangling_ptr, reason = "cbindgen translates casts, not calls")]

use super::types::*;

pub const MPI_COMM_NULL: MPI_Comm = MPI_Comm(0x100 as *mut MPI_ABI_Comm);
pub const MPI_COMM_WORLD: MPI_Comm = MPI_Comm(0x101 as *mut MPI_ABI_Comm);
pub const MPI_COMM_SELF: MPI_Comm = MPI_Comm(0x102 as *mut MPI_ABI_Comm);

pub const MPI_OP_NULL: MPI_Op = MPI_Op(0x20 as *mut MPI_ABI_Op);
pub const MPI_SUM: MPI_Op = MPI_Op(0x21 as *mut MPI_ABI_Op);
pub const MPI_MIN: MPI_Op = MPI_Op(0x22 as *mut MPI_ABI_Op);
pub const MPI_MAX: MPI_Op = MPI_Op(0x23 as *mut MPI_ABI_Op);
pub const MPI_PROD: MPI_Op = MPI_Op(0x24 as *mut MPI_ABI_Op);
pub const MPI_BAND: MPI_Op = MPI_Op(0x28 as *mut MPI_ABI_Op);
pub const MPI_BOR: MPI_Op = MPI_Op(0x29 as *mut MPI_ABI_Op);
pub const MPI_BXOR: MPI_Op = MPI_Op(0x2a as *mut MPI_ABI_Op);
pub const MPI_LAND: MPI_Op = MPI_Op(0x30 as *mut MPI_ABI_Op);
pub const MPI_LOR: MPI_Op = MPI_Op(0x31 as *mut MPI_ABI_Op);
pub const MPI_LXOR: MPI_Op = MPI_Op(0x32 as *mut MPI_ABI_Op);
pub const MPI_MINLOC: MPI_Op = MPI_Op(0x38 as *mut MPI_ABI_Op);
pub const MPI_MAXLOC: MPI_Op = MPI_Op(0x39 as *mut MPI_ABI_Op);
pub const MPI_REPLACE: MPI_Op = MPI_Op(0x3c as *mut MPI_ABI_Op);
pub const MPI_NO_OP: MPI_Op = MPI_Op(0x3d as *mut MPI_ABI_Op);

pub const MPI_GROUP_NULL: MPI_Group = MPI_Group(0x108 as *mut MPI_ABI_Group);
pub const MPI_GROUP_EMPTY: MPI_Group = MPI_Group(0x109 as *mut MPI_ABI_Group);

pub const MPI_DATATYPE_NULL: MPI_Datatype = MPI_Datatype(0x200 as *mut MPI_ABI_Datatype);
pub const MPI_AINT: MPI_Datatype = MPI_Datatype(0x201 as *mut MPI_ABI_Datatype);
pub const MPI_COUNT: MPI_Datatype = MPI_Datatype(0x202 as *mut MPI_ABI_Datatype);
pub const MPI_OFFSET: MPI_Datatype = MPI_Datatype(0x203 as *mut MPI_ABI_Datatype);
pub const MPI_PACKED: MPI_Datatype = MPI_Datatype(0x207 as *mut MPI_ABI_Datatype);
pub const MPI_SHORT: MPI_Datatype = MPI_Datatype(0x208 as *mut MPI_ABI_Datatype);
pub const MPI_INT: MPI_Datatype = MPI_Datatype(0x209 as *mut MPI_ABI_Datatype);
pub const MPI_LONG: MPI_Datatype = MPI_Datatype(0x20a as *mut MPI_ABI_Datatype);
pub const MPI_LONG_LONG_INT: MPI_Datatype = MPI_Datatype(0x20b as *mut MPI_ABI_Datatype);
pub const MPI_LONG_LONG: MPI_Datatype = MPI_LONG_LONG_INT;
pub const MPI_UNSIGNED_SHORT: MPI_Datatype = MPI_Datatype(0x20c as *mut MPI_ABI_Datatype);
pub const MPI_UNSIGNED: MPI_Datatype = MPI_Datatype(0x20d as *mut MPI_ABI_Datatype);
pub const MPI_UNSIGNED_LONG: MPI_Datatype = MPI_Datatype(0x20e as *mut MPI_ABI_Datatype);
pub const MPI_UNSIGNED_LONG_LONG: MPI_Datatype = MPI_Datatype(0x20f as *mut MPI_ABI_Datatype);
pub const MPI_FLOAT: MPI_Datatype = MPI_Datatype(0x210 as *mut MPI_ABI_Datatype);
pub const MPI_C_FLOAT_COMPLEX: MPI_Datatype = MPI_Datatype(0x212 as *mut MPI_ABI_Datatype);
pub const MPI_C_COMPLEX: MPI_Datatype = MPI_C_FLOAT_COMPLEX;
pub const MPI_CXX_FLOAT_COMPLEX: MPI_Datatype = MPI_Datatype(0x213 as *mut MPI_ABI_Datatype);
pub const MPI_DOUBLE: MPI_Datatype = MPI_Datatype(0x214 as *mut MPI_ABI_Datatype);
pub const MPI_C_DOUBLE_COMPLEX: MPI_Datatype = MPI_Datatype(0x216 as *mut MPI_ABI_Datatype);
pub const MPI_CXX_DOUBLE_COMPLEX: MPI_Datatype = MPI_Datatype(0x217 as *mut MPI_ABI_Datatype);
pub const MPI_LOGICAL: MPI_Datatype = MPI_Datatype(0x218 as *mut MPI_ABI_Datatype);
pub const MPI_INTEGER: MPI_Datatype = MPI_Datatype(0x219 as *mut MPI_ABI_Datatype);
pub const MPI_REAL: MPI_Datatype = MPI_Datatype(0x21a as *mut MPI_ABI_Datatype);
pub const MPI_COMPLEX: MPI_Datatype = MPI_Datatype(0x21b as *mut MPI_ABI_Datatype);
pub const MPI_DOUBLE_PRECISION: MPI_Datatype = MPI_Datatype(0x21c as *mut MPI_ABI_Datatype);
pub const MPI_DOUBLE_COMPLEX: MPI_Datatype = MPI_Datatype(0x21d as *mut MPI_ABI_Datatype);
pub const MPI_CHARACTER: MPI_Datatype = MPI_Datatype(0x21e as *mut MPI_ABI_Datatype);
pub const MPI_LONG_DOUBLE: MPI_Datatype = MPI_Datatype(0x220 as *mut MPI_ABI_Datatype);
pub const MPI_C_LONG_DOUBLE_COMPLEX: MPI_Datatype = MPI_Datatype(0x224 as *mut MPI_ABI_Datatype);
pub const MPI_CXX_LONG_DOUBLE_COMPLEX: MPI_Datatype = MPI_Datatype(0x225 as *mut MPI_ABI_Datatype);
pub const MPI_FLOAT_INT: MPI_Datatype = MPI_Datatype(0x228 as *mut MPI_ABI_Datatype);
pub const MPI_DOUBLE_INT: MPI_Datatype = MPI_Datatype(0x229 as *mut MPI_ABI_Datatype);
pub const MPI_LONG_INT: MPI_Datatype = MPI_Datatype(0x22a as *mut MPI_ABI_Datatype);
pub const MPI_2INT: MPI_Datatype = MPI_Datatype(0x22b as *mut MPI_ABI_Datatype);
pub const MPI_SHORT_INT: MPI_Datatype = MPI_Datatype(0x22c as *mut MPI_ABI_Datatype);
pub const MPI_LONG_DOUBLE_INT: MPI_Datatype = MPI_Datatype(0x22d as *mut MPI_ABI_Datatype);
pub const MPI_2REAL: MPI_Datatype = MPI_Datatype(0x230 as *mut MPI_ABI_Datatype);
pub const MPI_2DOUBLE_PRECISION: MPI_Datatype = MPI_Datatype(0x231 as *mut MPI_ABI_Datatype);
pub const MPI_2INTEGER: MPI_Datatype = MPI_Datatype(0x232 as *mut MPI_ABI_Datatype);
pub const MPI_C_BOOL: MPI_Datatype = MPI_Datatype(0x238 as *mut MPI_ABI_Datatype);
pub const MPI_CXX_BOOL: MPI_Datatype = MPI_Datatype(0x239 as *mut MPI_ABI_Datatype);
pub const MPI_WCHAR: MPI_Datatype = MPI_Datatype(0x23c as *mut MPI_ABI_Datatype);
pub const MPI_INT8_T: MPI_Datatype = MPI_Datatype(0x240 as *mut MPI_ABI_Datatype);
pub const MPI_UINT8_T: MPI_Datatype = MPI_Datatype(0x241 as *mut MPI_ABI_Datatype);
pub const MPI_CHAR: MPI_Datatype = MPI_Datatype(0x243 as *mut MPI_ABI_Datatype);
pub const MPI_SIGNED_CHAR: MPI_Datatype = MPI_Datatype(0x244 as *mut MPI_ABI_Datatype);
pub const MPI_UNSIGNED_CHAR: MPI_Datatype = MPI_Datatype(0x245 as *mut MPI_ABI_Datatype);
pub const MPI_BYTE: MPI_Datatype = MPI_Datatype(0x247 as *mut MPI_ABI_Datatype);
pub const MPI_INT16_T: MPI_Datatype = MPI_Datatype(0x248 as *mut MPI_ABI_Datatype);
pub const MPI_UINT16_T: MPI_Datatype = MPI_Datatype(0x249 as *mut MPI_ABI_Datatype);
pub const MPI_INT32_T: MPI_Datatype = MPI_Datatype(0x250 as *mut MPI_ABI_Datatype);
pub const MPI_UINT32_T: MPI_Datatype = MPI_Datatype(0x251 as *mut MPI_ABI_Datatype);
pub const MPI_INT64_T: MPI_Datatype = MPI_Datatype(0x258 as *mut MPI_ABI_Datatype);
pub const MPI_UINT64_T: MPI_Datatype = MPI_Datatype(0x259 as *mut MPI_ABI_Datatype);
pub const MPI_LOGICAL1: MPI_Datatype = MPI_Datatype(0x2c0 as *mut MPI_ABI_Datatype);
pub const MPI_INTEGER1: MPI_Datatype = MPI_Datatype(0x2c1 as *mut MPI_ABI_Datatype);
pub const MPI_LOGICAL2: MPI_Datatype = MPI_Datatype(0x2c8 as *mut MPI_ABI_Datatype);
pub const MPI_INTEGER2: MPI_Datatype = MPI_Datatype(0x2c9 as *mut MPI_ABI_Datatype);
pub const MPI_REAL2: MPI_Datatype = MPI_Datatype(0x2ca as *mut MPI_ABI_Datatype);
pub const MPI_LOGICAL4: MPI_Datatype = MPI_Datatype(0x2d0 as *mut MPI_ABI_Datatype);
pub const MPI_INTEGER4: MPI_Datatype = MPI_Datatype(0x2d1 as *mut MPI_ABI_Datatype);
pub const MPI_REAL4: MPI_Datatype = MPI_Datatype(0x2d2 as *mut MPI_ABI_Datatype);
pub const MPI_COMPLEX4: MPI_Datatype = MPI_Datatype(0x2d3 as *mut MPI_ABI_Datatype);
pub const MPI_LOGICAL8: MPI_Datatype = MPI_Datatype(0x2d8 as *mut MPI_ABI_Datatype);
pub const MPI_INTEGER8: MPI_Datatype = MPI_Datatype(0x2d9 as *mut MPI_ABI_Datatype);
pub const MPI_REAL8: MPI_Datatype = MPI_Datatype(0x2da as *mut MPI_ABI_Datatype);
pub const MPI_COMPLEX8: MPI_Datatype = MPI_Datatype(0x2db as *mut MPI_ABI_Datatype);
pub const MPI_LOGICAL16: MPI_Datatype = MPI_Datatype(0x2e0 as *mut MPI_ABI_Datatype);
pub const MPI_INTEGER16: MPI_Datatype = MPI_Datatype(0x2e1 as *mut MPI_ABI_Datatype);
pub const MPI_REAL16: MPI_Datatype = MPI_Datatype(0x2e2 as *mut MPI_ABI_Datatype);
pub const MPI_COMPLEX16: MPI_Datatype = MPI_Datatype(0x2e3 as *mut MPI_ABI_Datatype);
pub const MPI_COMPLEX32: MPI_Datatype = MPI_Datatype(0x2eb as *mut MPI_ABI_Datatype);

pub const MPI_REQUEST_NULL: MPI_Request = MPI_Request(0x180 as *mut MPI_ABI_Request);

pub const MPI_ERRHANDLER_NULL: MPI_Errhandler = MPI_Errhandler(0x140 as *mut MPI_ABI_Errhandler);
pub const MPI_ERRORS_ARE_FATAL: MPI_Errhandler = MPI_Errhandler(0x141 as *mut MPI_ABI_Errhandler);
pub const MPI_ERRORS_ABORT: MPI_Errhandler = MPI_Errhandler(0x142 as *mut MPI_ABI_Errhandler);
pub const MPI_ERRORS_RETURN: MPI_Errhandler = MPI_Errhandler(0x143 as *mut MPI_ABI_Errhandler);

pub const MPI_MESSAGE_NULL: MPI_Message = MPI_Message(0x128 as *mut MPI_ABI_Message);
pub const MPI_MESSAGE_NO_PROC: MPI_Message = MPI_Message(0x129 as *mut MPI_ABI_Message);

pub const MPI_WIN_NULL: MPI_Win = MPI_Win(0x110 as *mut MPI_ABI_Win);

pub const MPI_SESSION_NULL: MPI_Session = MPI_Session(0x120 as *mut MPI_ABI_Session);

pub const MPI_INFO_NULL: MPI_Info = MPI_Info(0x130 as *mut MPI_ABI_Info);
pub const MPI_INFO_ENV: MPI_Info = MPI_Info(0x131 as *mut MPI_ABI_Info);

pub const MPI_FILE_NULL: MPI_File = MPI_File(0x118 as *mut MPI_ABI_File);

// Datatypes that only other ABIs have. The header omits them, and the standard gives their values to nothing else.
pub(crate) const MPI_LB: MPI_Datatype = MPI_Datatype(0x2fa as *mut MPI_ABI_Datatype);
pub(crate) const MPI_UB: MPI_Datatype = MPI_Datatype(0x2fb as *mut MPI_ABI_Datatype);
pub(crate) const MPI_2COMPLEX: MPI_Datatype = MPI_Datatype(0x2fc as *mut MPI_ABI_Datatype);
pub(crate) const MPI_2DOUBLE_COMPLEX: MPI_Datatype = MPI_Datatype(0x2fd as *mut MPI_ABI_Datatype);
pub(crate) const MPIX_C_FLOAT16: MPI_Datatype = MPI_Datatype(0x2fe as *mut MPI_ABI_Datatype);
pub(crate) const MPIX_BFLOAT16: MPI_Datatype = MPI_Datatype(0x2ff as *mut MPI_ABI_Datatype);
