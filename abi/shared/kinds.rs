//! The kinds of handle, and the predefined objects of each. Every ABI defines the constants named here.

use crate::abi::*;
use rmpi_core::error::Class;

/// What all ABIs agree on about a type of handle.
pub trait Kind: Copy + PartialEq + std::fmt::Debug + 'static {
    type Named: Named<Handle = Self>;
    const NULL: Self;
    const NOUN: &str;
    /// The error for a handle that names nothing.
    const INVALID: Class;
}

/// The predefined objects of one kind. `ALL[named as usize] == named`.
pub trait Named: Copy + 'static {
    type Handle;
    const ALL: &[Self];
    fn handle(self) -> Self::Handle;
    /// The constant's name in C.
    fn name(self) -> &'static str;
}

macro_rules! kind {
    ($handle:ty, $noun:literal, $null:ident, $invalid:ident, $named:ident { $($variant:ident = $constant:ident),* $(,)? }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $named {
            $($variant),*
        }

        impl $named {
            /// [`Named::handle`], for tables that are built at compile time.
            pub const fn constant(self) -> $handle {
                match self {
                    $(Self::$variant => $constant),*
                }
            }
        }

        impl Named for $named {
            type Handle = $handle;
            const ALL: &[Self] = &[$(Self::$variant),*];

            #[inline]
            fn handle(self) -> $handle {
                self.constant()
            }

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => stringify!($constant)),*
                }
            }
        }

        impl Kind for $handle {
            type Named = $named;
            const NULL: Self = $null;
            const NOUN: &str = $noun;
            const INVALID: Class = Class::$invalid;
        }
    };
}

kind! { MPI_Comm, "communicator", MPI_COMM_NULL, Comm, NamedComm { World = MPI_COMM_WORLD, OnlySelf = MPI_COMM_SELF } }
kind! { MPI_File, "file", MPI_FILE_NULL, File, NamedFile {} }
kind! { MPI_Group, "group", MPI_GROUP_NULL, Group, NamedGroup { Empty = MPI_GROUP_EMPTY } }
kind! { MPI_Info, "info object", MPI_INFO_NULL, Info, NamedInfo { Env = MPI_INFO_ENV } }
kind! { MPI_Message, "message", MPI_MESSAGE_NULL, Request, NamedMessage { NoProc = MPI_MESSAGE_NO_PROC } }
kind! { MPI_Request, "request", MPI_REQUEST_NULL, Request, NamedRequest {} }
kind! { MPI_Session, "session", MPI_SESSION_NULL, Session, NamedSession {} }
kind! { MPI_Win, "window", MPI_WIN_NULL, Win, NamedWin {} }

kind! { MPI_Errhandler, "error handler", MPI_ERRHANDLER_NULL, Arg, NamedErrhandler {
    Fatal = MPI_ERRORS_ARE_FATAL,
    Abort = MPI_ERRORS_ABORT,
    Return = MPI_ERRORS_RETURN,
} }

kind! { MPI_Op, "operator", MPI_OP_NULL, Op, NamedOp {
    Max = MPI_MAX,
    Min = MPI_MIN,
    Sum = MPI_SUM,
    Prod = MPI_PROD,
    Land = MPI_LAND,
    Band = MPI_BAND,
    Lor = MPI_LOR,
    Bor = MPI_BOR,
    Lxor = MPI_LXOR,
    Bxor = MPI_BXOR,
    Minloc = MPI_MINLOC,
    Maxloc = MPI_MAXLOC,
    Replace = MPI_REPLACE,
    NoOp = MPI_NO_OP,
} }

kind! { MPI_Datatype, "datatype", MPI_DATATYPE_NULL, Type, NamedType {
    Char = MPI_CHAR,
    UnsignedChar = MPI_UNSIGNED_CHAR,
    Short = MPI_SHORT,
    UnsignedShort = MPI_UNSIGNED_SHORT,
    Int = MPI_INT,
    Unsigned = MPI_UNSIGNED,
    Long = MPI_LONG,
    UnsignedLong = MPI_UNSIGNED_LONG,
    LongLongInt = MPI_LONG_LONG_INT,
    Float = MPI_FLOAT,
    Double = MPI_DOUBLE,
    LongDouble = MPI_LONG_DOUBLE,
    Byte = MPI_BYTE,
    Wchar = MPI_WCHAR,
    Packed = MPI_PACKED,
    Lb = MPI_LB,
    Ub = MPI_UB,
    FloatInt = MPI_FLOAT_INT,
    DoubleInt = MPI_DOUBLE_INT,
    LongInt = MPI_LONG_INT,
    ShortInt = MPI_SHORT_INT,
    TwoInt = MPI_2INT,
    LongDoubleInt = MPI_LONG_DOUBLE_INT,
    SignedChar = MPI_SIGNED_CHAR,
    UnsignedLongLong = MPI_UNSIGNED_LONG_LONG,
    Character = MPI_CHARACTER,
    Integer = MPI_INTEGER,
    Real = MPI_REAL,
    Logical = MPI_LOGICAL,
    Complex = MPI_COMPLEX,
    DoublePrecision = MPI_DOUBLE_PRECISION,
    TwoInteger = MPI_2INTEGER,
    TwoReal = MPI_2REAL,
    DoubleComplex = MPI_DOUBLE_COMPLEX,
    TwoDoublePrecision = MPI_2DOUBLE_PRECISION,
    TwoComplex = MPI_2COMPLEX,
    TwoDoubleComplex = MPI_2DOUBLE_COMPLEX,
    Real2 = MPI_REAL2,
    Real4 = MPI_REAL4,
    Complex8 = MPI_COMPLEX8,
    Real8 = MPI_REAL8,
    Complex16 = MPI_COMPLEX16,
    Real16 = MPI_REAL16,
    Complex32 = MPI_COMPLEX32,
    Integer1 = MPI_INTEGER1,
    Complex4 = MPI_COMPLEX4,
    Integer2 = MPI_INTEGER2,
    Integer4 = MPI_INTEGER4,
    Integer8 = MPI_INTEGER8,
    Integer16 = MPI_INTEGER16,
    CxxBool = MPI_CXX_BOOL,
    CxxFloatComplex = MPI_CXX_FLOAT_COMPLEX,
    CxxDoubleComplex = MPI_CXX_DOUBLE_COMPLEX,
    CxxLongDoubleComplex = MPI_CXX_LONG_DOUBLE_COMPLEX,
    Int8T = MPI_INT8_T,
    Int16T = MPI_INT16_T,
    Int32T = MPI_INT32_T,
    Int64T = MPI_INT64_T,
    Uint8T = MPI_UINT8_T,
    Uint16T = MPI_UINT16_T,
    Uint32T = MPI_UINT32_T,
    Uint64T = MPI_UINT64_T,
    CBool = MPI_C_BOOL,
    CFloatComplex = MPI_C_COMPLEX,
    CDoubleComplex = MPI_C_DOUBLE_COMPLEX,
    CLongDoubleComplex = MPI_C_LONG_DOUBLE_COMPLEX,
    Aint = MPI_AINT,
    Offset = MPI_OFFSET,
    Count = MPI_COUNT,
    CFloat16 = MPIX_C_FLOAT16,
    Logical1 = MPI_LOGICAL1,
    Logical2 = MPI_LOGICAL2,
    Logical4 = MPI_LOGICAL4,
    Logical8 = MPI_LOGICAL8,
    Logical16 = MPI_LOGICAL16,
    Bfloat16 = MPIX_BFLOAT16,
} }
