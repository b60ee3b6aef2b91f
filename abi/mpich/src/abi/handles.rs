//! The null and predefined handles.

#![allow(clippy::zero_ptr, reason = "cbindgen translates casts, not calls")]

use super::types::*;
use std::ffi::c_int;

pub const MPI_COMM_NULL: MPI_Comm = MPI_Comm(0x0400_0000);
pub const MPI_COMM_WORLD: MPI_Comm = MPI_Comm(0x4400_0000);
pub const MPI_COMM_SELF: MPI_Comm = MPI_Comm(0x4400_0001);

pub const MPI_OP_NULL: MPI_Op = MPI_Op(0x1800_0000);
pub const MPI_MAX: MPI_Op = MPI_Op(0x5800_0001);
pub const MPI_MIN: MPI_Op = MPI_Op(0x5800_0002);
pub const MPI_SUM: MPI_Op = MPI_Op(0x5800_0003);
pub const MPI_PROD: MPI_Op = MPI_Op(0x5800_0004);
pub const MPI_LAND: MPI_Op = MPI_Op(0x5800_0005);
pub const MPI_BAND: MPI_Op = MPI_Op(0x5800_0006);
pub const MPI_LOR: MPI_Op = MPI_Op(0x5800_0007);
pub const MPI_BOR: MPI_Op = MPI_Op(0x5800_0008);
pub const MPI_LXOR: MPI_Op = MPI_Op(0x5800_0009);
pub const MPI_BXOR: MPI_Op = MPI_Op(0x5800_000a);
pub const MPI_MINLOC: MPI_Op = MPI_Op(0x5800_000b);
pub const MPI_MAXLOC: MPI_Op = MPI_Op(0x5800_000c);
pub const MPI_REPLACE: MPI_Op = MPI_Op(0x5800_000d);
pub const MPI_NO_OP: MPI_Op = MPI_Op(0x5800_000e);

pub const MPI_GROUP_NULL: MPI_Group = MPI_Group(0x0800_0000);
pub const MPI_GROUP_EMPTY: MPI_Group = MPI_Group(0x4800_0000);

pub const MPI_DATATYPE_NULL: MPI_Datatype = MPI_Datatype(0x0c00_0000);
pub const MPI_CHAR: MPI_Datatype = MPI_Datatype(0x4c00_0101);
pub const MPI_UNSIGNED_CHAR: MPI_Datatype = MPI_Datatype(0x4c00_0102);
pub const MPI_SHORT: MPI_Datatype = MPI_Datatype(0x4c00_0203);
pub const MPI_UNSIGNED_SHORT: MPI_Datatype = MPI_Datatype(0x4c00_0204);
pub const MPI_INT: MPI_Datatype = MPI_Datatype(0x4c00_0405);
pub const MPI_UNSIGNED: MPI_Datatype = MPI_Datatype(0x4c00_0406);
pub const MPI_LONG: MPI_Datatype = MPI_Datatype(0x4c00_0807);
pub const MPI_UNSIGNED_LONG: MPI_Datatype = MPI_Datatype(0x4c00_0808);
pub const MPI_LONG_LONG_INT: MPI_Datatype = MPI_Datatype(0x4c00_0809);
pub const MPI_FLOAT: MPI_Datatype = MPI_Datatype(0x4c00_040a);
pub const MPI_DOUBLE: MPI_Datatype = MPI_Datatype(0x4c00_080b);
pub const MPI_LONG_DOUBLE: MPI_Datatype = MPI_Datatype(0x4c00_100c);
pub const MPI_BYTE: MPI_Datatype = MPI_Datatype(0x4c00_010d);
pub const MPI_WCHAR: MPI_Datatype = MPI_Datatype(0x4c00_040e);
pub const MPI_PACKED: MPI_Datatype = MPI_Datatype(0x4c00_010f);
pub const MPI_LB: MPI_Datatype = MPI_Datatype(0x4c00_0010);
pub const MPI_UB: MPI_Datatype = MPI_Datatype(0x4c00_0011);
pub const MPI_FLOAT_INT: MPI_Datatype = MPI_Datatype(0x8c00_0000_u32 as c_int);
pub const MPI_DOUBLE_INT: MPI_Datatype = MPI_Datatype(0x8c00_0001_u32 as c_int);
pub const MPI_LONG_INT: MPI_Datatype = MPI_Datatype(0x8c00_0002_u32 as c_int);
pub const MPI_SHORT_INT: MPI_Datatype = MPI_Datatype(0x8c00_0003_u32 as c_int);
pub const MPI_2INT: MPI_Datatype = MPI_Datatype(0x4c00_0816);
pub const MPI_LONG_DOUBLE_INT: MPI_Datatype = MPI_Datatype(0x8c00_0004_u32 as c_int);
pub const MPI_SIGNED_CHAR: MPI_Datatype = MPI_Datatype(0x4c00_0118);
pub const MPI_UNSIGNED_LONG_LONG: MPI_Datatype = MPI_Datatype(0x4c00_0819);
pub const MPI_CHARACTER: MPI_Datatype = MPI_Datatype(0x4c00_011a);
pub const MPI_INTEGER: MPI_Datatype = MPI_Datatype(0x4c00_041b);
pub const MPI_REAL: MPI_Datatype = MPI_Datatype(0x4c00_041c);
pub const MPI_LOGICAL: MPI_Datatype = MPI_Datatype(0x4c00_041d);
pub const MPI_COMPLEX: MPI_Datatype = MPI_Datatype(0x4c00_081e);
pub const MPI_DOUBLE_PRECISION: MPI_Datatype = MPI_Datatype(0x4c00_081f);
pub const MPI_2INTEGER: MPI_Datatype = MPI_Datatype(0x4c00_0820);
pub const MPI_2REAL: MPI_Datatype = MPI_Datatype(0x4c00_0821);
pub const MPI_DOUBLE_COMPLEX: MPI_Datatype = MPI_Datatype(0x4c00_1022);
pub const MPI_2DOUBLE_PRECISION: MPI_Datatype = MPI_Datatype(0x4c00_1023);
pub const MPI_2COMPLEX: MPI_Datatype = MPI_Datatype(0x4c00_1024);
pub const MPI_2DOUBLE_COMPLEX: MPI_Datatype = MPI_Datatype(0x4c00_2025);
pub const MPI_REAL2: MPI_Datatype = MPI_Datatype(0x4c00_0226);
pub const MPI_REAL4: MPI_Datatype = MPI_Datatype(0x4c00_0427);
pub const MPI_COMPLEX8: MPI_Datatype = MPI_Datatype(0x4c00_0828);
pub const MPI_REAL8: MPI_Datatype = MPI_Datatype(0x4c00_0829);
pub const MPI_COMPLEX16: MPI_Datatype = MPI_Datatype(0x4c00_102a);
pub const MPI_REAL16: MPI_Datatype = MPI_Datatype(0x4c00_102b);
pub const MPI_COMPLEX32: MPI_Datatype = MPI_Datatype(0x4c00_202c);
pub const MPI_INTEGER1: MPI_Datatype = MPI_Datatype(0x4c00_012d);
pub const MPI_COMPLEX4: MPI_Datatype = MPI_Datatype(0x4c00_042e);
pub const MPI_INTEGER2: MPI_Datatype = MPI_Datatype(0x4c00_022f);
pub const MPI_INTEGER4: MPI_Datatype = MPI_Datatype(0x4c00_0430);
pub const MPI_INTEGER8: MPI_Datatype = MPI_Datatype(0x4c00_0831);
pub const MPI_INTEGER16: MPI_Datatype = MPI_Datatype(0x4c00_1032);
pub const MPI_CXX_BOOL: MPI_Datatype = MPI_Datatype(0x4c00_0133);
pub const MPI_CXX_FLOAT_COMPLEX: MPI_Datatype = MPI_Datatype(0x4c00_0834);
pub const MPI_CXX_DOUBLE_COMPLEX: MPI_Datatype = MPI_Datatype(0x4c00_1035);
pub const MPI_CXX_LONG_DOUBLE_COMPLEX: MPI_Datatype = MPI_Datatype(0x4c00_2036);
pub const MPI_INT8_T: MPI_Datatype = MPI_Datatype(0x4c00_0137);
pub const MPI_INT16_T: MPI_Datatype = MPI_Datatype(0x4c00_0238);
pub const MPI_INT32_T: MPI_Datatype = MPI_Datatype(0x4c00_0439);
pub const MPI_INT64_T: MPI_Datatype = MPI_Datatype(0x4c00_083a);
pub const MPI_UINT8_T: MPI_Datatype = MPI_Datatype(0x4c00_013b);
pub const MPI_UINT16_T: MPI_Datatype = MPI_Datatype(0x4c00_023c);
pub const MPI_UINT32_T: MPI_Datatype = MPI_Datatype(0x4c00_043d);
pub const MPI_UINT64_T: MPI_Datatype = MPI_Datatype(0x4c00_083e);
pub const MPI_C_BOOL: MPI_Datatype = MPI_Datatype(0x4c00_013f);
pub const MPI_C_FLOAT_COMPLEX: MPI_Datatype = MPI_Datatype(0x4c00_0840);
pub const MPI_C_DOUBLE_COMPLEX: MPI_Datatype = MPI_Datatype(0x4c00_1041);
pub const MPI_C_LONG_DOUBLE_COMPLEX: MPI_Datatype = MPI_Datatype(0x4c00_2042);
pub const MPI_AINT: MPI_Datatype = MPI_Datatype(0x4c00_0843);
pub const MPI_OFFSET: MPI_Datatype = MPI_Datatype(0x4c00_0844);
pub const MPI_COUNT: MPI_Datatype = MPI_Datatype(0x4c00_0845);
pub const MPIX_C_FLOAT16: MPI_Datatype = MPI_Datatype(0x4c00_0246);
pub const MPI_LOGICAL1: MPI_Datatype = MPI_Datatype(0x4c00_0147);
pub const MPI_LOGICAL2: MPI_Datatype = MPI_Datatype(0x4c00_0248);
pub const MPI_LOGICAL4: MPI_Datatype = MPI_Datatype(0x4c00_0449);
pub const MPI_LOGICAL8: MPI_Datatype = MPI_Datatype(0x4c00_084a);
pub const MPI_LOGICAL16: MPI_Datatype = MPI_Datatype(0x4c00_104b);
pub const MPIX_BFLOAT16: MPI_Datatype = MPI_Datatype(0x4c00_024c);
pub const MPI_LONG_LONG: MPI_Datatype = MPI_LONG_LONG_INT;
pub const MPI_C_COMPLEX: MPI_Datatype = MPI_C_FLOAT_COMPLEX;

pub const MPI_REQUEST_NULL: MPI_Request = MPI_Request(0x2c00_0000);

pub const MPI_ERRHANDLER_NULL: MPI_Errhandler = MPI_Errhandler(0x1400_0000);
pub const MPI_ERRORS_ARE_FATAL: MPI_Errhandler = MPI_Errhandler(0x5400_0000);
pub const MPI_ERRORS_RETURN: MPI_Errhandler = MPI_Errhandler(0x5400_0001);
pub const MPI_ERRORS_ABORT: MPI_Errhandler = MPI_Errhandler(0x5400_0003);

pub const MPI_MESSAGE_NULL: MPI_Message = MPI_Message(0x2c00_0000);
pub const MPI_MESSAGE_NO_PROC: MPI_Message = MPI_Message(0x6c00_0000);

pub const MPI_WIN_NULL: MPI_Win = MPI_Win(0x2000_0000);

pub const MPI_SESSION_NULL: MPI_Session = MPI_Session(0x3800_0000);

pub const MPI_INFO_NULL: MPI_Info = MPI_Info(0x1c00_0000);
pub const MPI_INFO_ENV: MPI_Info = MPI_Info(0x5c00_0001);

pub const MPI_FILE_NULL: MPI_File = MPI_File(0 as *mut ADIOI_FileD);
