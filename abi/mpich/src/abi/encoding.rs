//! A handle is an `int`: six bits that tell its kind, then an index.

use super::*;
use std::fmt;

/// Marks the handles that are made at run time, when added to the kind's null handle.
const MADE: u32 = 0xc000_0000;
const KIND_CAPACITY: u32 = 1 << 26;

macro_rules! encode {
    ($($handle:ident),*) => {
        $(encode!($handle: MADE | <$handle>::NULL.0 as u32, KIND_CAPACITY, {});)*
    };
    ($handle:ident: $first:expr, $capacity:expr, { $($more:item)* }) => {
        impl Handle for $handle {
            const CAPACITY: u32 = $capacity;

            #[inline]
            fn from_index(index: u32) -> Self {
                Self(($first | index) as c_int)
            }

            #[inline]
            fn index(self) -> Option<u32> {
                Some(self.0 as u32 ^ $first).filter(|&index| index < Self::CAPACITY)
            }

            fn to_fortran(self) -> MPI_Fint {
                self.0
            }

            fn from_fortran(value: MPI_Fint) -> Self {
                Self(value)
            }

            $($more)*
        }

        impl fmt::Debug for $handle {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                write!(f, "{:#010x}", self.0)
            }
        }
    };
}

encode!(MPI_Comm, MPI_Errhandler, MPI_Group, MPI_Info, MPI_Message, MPI_Op, MPI_Session, MPI_Win);

// Requests need more indices than a kind has, so they take a range that the other kinds leave free.
encode!(MPI_Request: 0x8000_0000_u32, 1 << 30, {});

encode!(MPI_Datatype: MADE | MPI_DATATYPE_NULL.0 as u32, KIND_CAPACITY, {
    #[inline]
    fn named(self) -> Option<NamedType> {
        let (handle, named) = NAMED_TYPES[slot(self)];
        (handle == self).then_some(named)
    }
});

/// A perfect hash of the predefined datatypes.
#[inline]
const fn slot(datatype: MPI_Datatype) -> usize {
    (datatype.0 ^ datatype.0 >> 24) as u8 as usize
}

/// Unused slots hold a datatype that hashes elsewhere, so they match nothing.
static NAMED_TYPES: [(MPI_Datatype, NamedType); 256] = {
    let mut table = [(MPI_BYTE, NamedType::Byte); 256];
    let mut rest = NamedType::ALL;
    while let [named, others @ ..] = rest {
        let entry = &mut table[slot(named.constant())];
        assert!(entry.0.0 == MPI_BYTE.0, "two datatypes share a slot");
        *entry = (named.constant(), *named);
        rest = others;
    }
    table
};

/// A file handle is a pointer, which holds the index plus one.
impl Handle for MPI_File {
    const CAPACITY: u32 = KIND_CAPACITY;

    fn from_index(index: u32) -> Self {
        Self::from_fortran(index as MPI_Fint + 1)
    }

    fn index(self) -> Option<u32> {
        u32::try_from(self.0.addr()).ok()?.checked_sub(1)
    }

    fn to_fortran(self) -> MPI_Fint {
        self.0.addr() as MPI_Fint
    }

    fn from_fortran(value: MPI_Fint) -> Self {
        Self(std::ptr::without_provenance_mut(value as usize))
    }
}
