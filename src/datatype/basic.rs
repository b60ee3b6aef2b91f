//! The predefined datatypes.

use std::ffi::c_char;

/// How a number is represented.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    I8,
    I16,
    I32,
    I64,
    I128,
    U8,
    U16,
    U32,
    U64,
    F16,
    F32,
    F64,
    /// The x87 format, padded to 16 bytes.
    F80,
    F128,
}

impl Scalar {
    const CHAR: Self = if c_char::MIN == 0 { Self::U8 } else { Self::I8 };
    const LONG_DOUBLE: Self = if cfg!(target_arch = "x86_64") { Self::F80 } else { Self::F128 };

    /// Its size, which is also its alignment.
    pub const fn size(self) -> usize {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 | Self::F16 => 2,
            Self::I32 | Self::U32 | Self::F32 => 4,
            Self::I64 | Self::U64 | Self::F64 => 8,
            Self::I128 | Self::F80 | Self::F128 => 16,
        }
    }
}

/// What a predefined type holds, which decides the operators that apply to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Integer(Scalar),
    Real(Scalar),
    Complex(Scalar),
    Logical(Scalar),
    Byte,
    /// A value and its index, laid out as a C struct.
    Pair(Scalar, Scalar),
    /// Data that is only moved.
    Opaque(Scalar),
}

macro_rules! predefined {
    ($($family:expr => $($name:ident)+;)+) => {
        /// A predefined datatype of C, C++ or Fortran, on an LP64 system with gfortran's default kinds.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Basic {
            $($($name,)+)+
        }

        impl Basic {
            /// In the order of their discriminants.
            pub const ALL: &[Basic] = &[$($(Basic::$name,)+)+];

            #[inline]
            pub const fn family(self) -> Family {
                use {Family::*, Scalar::*};
                match self {
                    $($(Basic::$name)|+ => $family,)+
                }
            }
        }
    };
}

predefined! {
    Byte => Byte;
    Opaque(U8) => Packed;
    Opaque(I32) => Wchar;
    Opaque(U16) => Bfloat16;

    Integer(Scalar::CHAR) => Char Character;
    Integer(I8) => SignedChar Int8 Integer1;
    Integer(I16) => Short Int16 Integer2;
    Integer(I32) => Int Int32 Integer Integer4;
    Integer(I64) => Long LongLong Int64 Integer8 Aint Offset Count;
    Integer(I128) => Integer16;
    Integer(U8) => UnsignedChar Uint8;
    Integer(U16) => UnsignedShort Uint16;
    Integer(U32) => Unsigned Uint32;
    Integer(U64) => UnsignedLong UnsignedLongLong Uint64;

    Real(F16) => Float16 Real2;
    Real(F32) => Float Real Real4;
    Real(F64) => Double DoublePrecision Real8;
    Real(Scalar::LONG_DOUBLE) => LongDouble;
    Real(F128) => Real16;

    Complex(F16) => Complex4;
    Complex(F32) => CFloatComplex CxxFloatComplex Complex Complex8;
    Complex(F64) => CDoubleComplex CxxDoubleComplex DoubleComplex Complex16;
    Complex(Scalar::LONG_DOUBLE) => CLongDoubleComplex CxxLongDoubleComplex;
    Complex(F128) => Complex32;

    Logical(I8) => CBool CxxBool Logical1;
    Logical(I16) => Logical2;
    Logical(I32) => Logical Logical4;
    Logical(I64) => Logical8;
    Logical(I128) => Logical16;

    Pair(I16, I32) => ShortInt;
    Pair(I32, I32) => TwoInt TwoInteger;
    Pair(I64, I32) => LongInt;
    Pair(F32, I32) => FloatInt;
    Pair(F64, I32) => DoubleInt;
    Pair(Scalar::LONG_DOUBLE, I32) => LongDoubleInt;
    Pair(F32, F32) => TwoReal;
    Pair(F64, F64) => TwoDoublePrecision;
}

impl Basic {
    /// Its packed size, which leaves out the padding of a pair.
    #[inline]
    pub const fn size(self) -> usize {
        match self.family() {
            Family::Byte => 1,
            Family::Integer(one) | Family::Real(one) | Family::Logical(one) | Family::Opaque(one) => one.size(),
            Family::Complex(part) => 2 * part.size(),
            Family::Pair(value, index) => value.size() + index.size(),
        }
    }

    pub(super) fn alignment(self) -> usize {
        match self.family() {
            Family::Complex(part) => part.size(),
            Family::Pair(value, index) => value.size().max(index.size()),
            _ => self.size(),
        }
    }
}
