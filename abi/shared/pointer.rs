//! Handles that are pointers, as in the Open MPI and standard ABIs.
//!
//! A handle that is made at run time points nowhere. Its upper half tells its kind and lies outside any process's
//! memory, and its lower half is the index. No handle is ever followed, so a stray one gives an error and no crash.

use crate::abi::*;

/// Integers from here on stand for handles that were made at run time. The standard ABI reserves those below.
const FIRST_MADE: MPI_Fint = 1 << 14;

/// One ABI's null and predefined handles.
pub trait Constants: Kind {
    /// What stands for this handle in Fortran, if it has a constant.
    fn constant_to_integer(self) -> Option<MPI_Fint>;
    fn constant_from_integer(value: MPI_Fint) -> Option<Self>;
}

macro_rules! encode {
    ($($handle:ident = $kind:literal $({ $($more:item)* })?),*) => {$(
        impl Handle for $handle {
            const CAPACITY: u32 = 1 << 30;

            #[inline]
            fn from_index(index: u32) -> Self {
                Self(std::ptr::without_provenance_mut($kind << 56 | index as usize))
            }

            #[inline]
            fn index(self) -> Option<u32> {
                let index = self.0.addr() ^ $kind << 56;
                (index < Self::CAPACITY as usize).then_some(index as u32)
            }

            /// An invalid handle stays invalid, in both directions.
            #[inline]
            fn to_fortran(self) -> MPI_Fint {
                let made = self.index().map(|index| FIRST_MADE + index as MPI_Fint);
                made.or_else(|| self.constant_to_integer()).unwrap_or(-1)
            }

            #[inline]
            fn from_fortran(value: MPI_Fint) -> Self {
                match value {
                    FIRST_MADE.. => Self::from_index((value - FIRST_MADE) as u32),
                    _ => Self::constant_from_integer(value).unwrap_or(Self(std::ptr::null_mut())),
                }
            }

            $($($more)*)?
        }

        impl std::fmt::Debug for $handle {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }

        // SAFETY: the pointer is only a number.
        unsafe impl Send for $handle {}
        // SAFETY: as above.
        unsafe impl Sync for $handle {}
    )*};
}

encode! {
    MPI_Comm = 0xc0_usize,
    MPI_Errhandler = 0xc1_usize,
    MPI_File = 0xc2_usize,
    MPI_Group = 0xc3_usize,
    MPI_Info = 0xc4_usize,
    MPI_Message = 0xc5_usize,
    MPI_Op = 0xc6_usize,
    MPI_Request = 0xc7_usize,
    MPI_Session = 0xc8_usize,
    MPI_Win = 0xc9_usize,
    MPI_Datatype = 0xca_usize {
        #[inline]
        fn named(self) -> Option<NamedType> {
            super::encoding::named_type(self)
        }
    }
}

/// The weights of a graph that has none.
pub fn unweighted() -> *const std::ffi::c_int {
    MPI_UNWEIGHTED
}

/// The weights of a process that has no edges.
pub fn weights_empty() -> *const std::ffi::c_int {
    MPI_WEIGHTS_EMPTY
}
