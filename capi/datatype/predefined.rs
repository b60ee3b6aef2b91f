//! The predefined datatypes.

use crate::capi::prelude::*;
use rmpi_core::datatype::{Basic, Datatype};
use std::sync::Arc;

pub fn datatype(named: NamedType) -> Arc<Datatype> {
    let pair = |basic| Datatype::predefined(basic).contiguous(2).expect("two elements fit in memory");
    macro_rules! meanings {
        ($($same:ident)+; $($name:ident = $basic:ident),+) => {
            match named {
                NamedType::Lb => Datatype::lower_marker(),
                NamedType::Ub => Datatype::upper_marker(),
                NamedType::TwoComplex => pair(Basic::Complex),
                NamedType::TwoDoubleComplex => pair(Basic::DoubleComplex),
                $(NamedType::$same => Datatype::predefined(Basic::$same),)+
                $(NamedType::$name => Datatype::predefined(Basic::$basic),)+
            }
        };
    }
    meanings! {
        Char UnsignedChar Short UnsignedShort Int Unsigned Long UnsignedLong Float Double LongDouble Byte Wchar Packed
        FloatInt DoubleInt LongInt ShortInt TwoInt LongDoubleInt SignedChar UnsignedLongLong Character Integer Real
        Logical Complex DoublePrecision TwoInteger TwoReal DoubleComplex TwoDoublePrecision Real2 Real4 Complex8 Real8
        Complex16 Real16 Complex32 Integer1 Complex4 Integer2 Integer4 Integer8 Integer16 CxxBool CxxFloatComplex
        CxxDoubleComplex CxxLongDoubleComplex CBool CFloatComplex CDoubleComplex CLongDoubleComplex Aint Offset Count
        Logical1 Logical2 Logical4 Logical8 Logical16 Bfloat16;
        LongLongInt = LongLong, CFloat16 = Float16, Int8T = Int8, Int16T = Int16, Int32T = Int32, Int64T = Int64,
        Uint8T = Uint8, Uint16T = Uint16, Uint32T = Uint32, Uint64T = Uint64
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_match_size(typeclass: c_int, size: c_int, datatype: Out<MPI_Datatype>) -> c_int {
    enter(NoObject, |mpi| {
        let candidates: &[_] = match typeclass {
            _ if typeclass == MPI_TYPECLASS_INTEGER => {
                &[MPI_INTEGER1, MPI_INTEGER2, MPI_INTEGER4, MPI_INTEGER8, MPI_INTEGER16]
            }
            _ if typeclass == MPI_TYPECLASS_REAL => &[MPI_REAL4, MPI_REAL8, MPI_REAL16],
            _ if typeclass == MPI_TYPECLASS_COMPLEX => &[MPI_COMPLEX8, MPI_COMPLEX16, MPI_COMPLEX32],
            _ => return Err(invalid(Class::Arg, "typeclass", typeclass, "is no class of types")),
        };
        let fits =
            |&&candidate: &&_| mpi.datatype("datatype", candidate).is_ok_and(|found| found.size() as c_int == size);
        let found = candidates.iter().find(fits);
        datatype.set("datatype", *found.ok_or_else(|| invalid(Class::Arg, "size", size, "fits no type of this class"))?)
    })
}

/// Gives `MPI_DATATYPE_NULL` for a pair that has no name, as the standard allows.
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_get_value_index(
    value_type: MPI_Datatype,
    index_type: MPI_Datatype,
    pair_type: Out<MPI_Datatype>,
) -> c_int {
    const PAIRS: [[MPI_Datatype; 3]; 9] = [
        [MPI_FLOAT, MPI_INT, MPI_FLOAT_INT],
        [MPI_DOUBLE, MPI_INT, MPI_DOUBLE_INT],
        [MPI_LONG_DOUBLE, MPI_INT, MPI_LONG_DOUBLE_INT],
        [MPI_SHORT, MPI_INT, MPI_SHORT_INT],
        [MPI_INT, MPI_INT, MPI_2INT],
        [MPI_LONG, MPI_INT, MPI_LONG_INT],
        [MPI_REAL, MPI_REAL, MPI_2REAL],
        [MPI_DOUBLE_PRECISION, MPI_DOUBLE_PRECISION, MPI_2DOUBLE_PRECISION],
        [MPI_INTEGER, MPI_INTEGER, MPI_2INTEGER],
    ];
    enter(NoObject, |mpi| {
        mpi.datatype("value_type", value_type).and(mpi.datatype("index_type", index_type))?;
        let found = PAIRS.iter().find(|pair| pair[..2] == [value_type, index_type]);
        pair_type.set("pair_type", found.map_or(MPI_DATATYPE_NULL, |pair| pair[2]))
    })
}
