//! Datatypes, and the buffers that they describe.

use crate::capi::prelude::*;
use rmpi_core::datatype::{Basic, Buffer, Datatype, Family};

const fn basic(named: NamedType) -> Option<Basic> {
    macro_rules! alike {
        ($($same:ident)*; $($named:ident = $basic:ident)*) => {
            match named {
                $(NamedType::$same => Some(Basic::$same),)*
                $(NamedType::$named => Some(Basic::$basic),)*
                _ => None,
            }
        };
    }
    alike! {
        Char UnsignedChar Short UnsignedShort Int Unsigned Long UnsignedLong Float Double LongDouble Byte Wchar
        Packed FloatInt DoubleInt LongInt ShortInt TwoInt LongDoubleInt SignedChar UnsignedLongLong Character
        Integer Real Logical Complex DoublePrecision TwoInteger TwoReal DoubleComplex TwoDoublePrecision Real2 Real4
        Complex8 Real8 Complex16 Real16 Complex32 Integer1 Complex4 Integer2 Integer4 Integer8 Integer16 CxxBool
        CxxFloatComplex CxxDoubleComplex CxxLongDoubleComplex CBool CFloatComplex CDoubleComplex CLongDoubleComplex
        Aint Offset Count Logical1 Logical2 Logical4 Logical8 Logical16;
        LongLongInt = LongLong Int8T = Int8 Int16T = Int16 Int32T = Int32 Int64T = Int64 Uint8T = Uint8
        Uint16T = Uint16 Uint32T = Uint32 Uint64T = Uint64 CFloat16 = Float16
    }
}

impl Mpi {
    #[inline(always)]
    pub fn buffer(&self, buf: BufferIn, count: c_int, datatype: MPI_Datatype) -> Result<Buffer> {
        let count = non_negative(Class::Count, "count", count)?;
        let basic = datatype.named().and_then(basic).ok_or_else(|| invalid_handle("datatype", datatype))?;
        if buf.is_null() && count > 0 {
            return Err(invalid(Class::Buffer, "buf", buf, "is null"));
        }
        let base = buf.cast_mut().cast();
        // SAFETY: the standard has the program keep its buffer valid until the operation completes.
        Ok(unsafe {
            match basic.family() {
                Family::Pair(..) => Buffer::new(base, count, &Datatype::predefined(basic)),
                _ => Buffer::contiguous(base, count * basic.size()),
            }
        })
    }
}
