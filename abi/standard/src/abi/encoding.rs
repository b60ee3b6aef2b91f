//! A null or predefined handle is a small integer, the same in C and in Fortran.

use super::pointer::Constants;
use super::*;

macro_rules! small_integers {
    ($($handle:ident),*) => {$(
        impl Constants for $handle {
            #[inline]
            fn constant_to_integer(self) -> Option<MPI_Fint> {
                (self.0.addr() < 4096).then_some(self.0.addr() as MPI_Fint)
            }

            #[inline]
            fn constant_from_integer(value: MPI_Fint) -> Option<Self> {
                Some(Self(std::ptr::without_provenance_mut(value as usize)))
            }
        }
    )*};
}

small_integers!(MPI_Comm, MPI_Datatype, MPI_Errhandler, MPI_File, MPI_Group, MPI_Info);
small_integers!(MPI_Message, MPI_Op, MPI_Request, MPI_Session, MPI_Win);

#[inline]
pub(super) fn named_type(datatype: MPI_Datatype) -> Option<NamedType> {
    *NAMED_TYPES.get(offset(datatype))?
}

#[inline]
const fn offset(datatype: MPI_Datatype) -> usize {
    // SAFETY: any pointer is a valid integer. A constant function has no other way to read an address.
    let [value, first] = unsafe { std::mem::transmute::<[MPI_Datatype; 2], [usize; 2]>([datatype, MPI_DATATYPE_NULL]) };
    value.wrapping_sub(first)
}

static NAMED_TYPES: [Option<NamedType>; 256] = {
    let mut table = [None; 256];
    let mut rest = NamedType::ALL;
    while let [named, others @ ..] = rest {
        table[offset(named.constant())] = Some(*named);
        rest = others;
    }
    table
};
