//! How `capi/` reads a handle without knowing whether it is an integer or a pointer.

use crate::abi::{Kind, MPI_Fint, Named};

#[derive(Clone, Copy)]
pub enum Decoded<N> {
    Named(N),
    /// A position in the table of this kind. Only the table knows whether anything is there.
    Index(u32),
    Null,
    Invalid,
}

/// One ABI's encoding of one kind of handle.
pub trait Handle: Kind {
    /// Indices are below this.
    const CAPACITY: u32;

    fn from_index(index: u32) -> Self;
    fn index(self) -> Option<u32>;
    fn to_fortran(self) -> MPI_Fint;
    fn from_fortran(value: MPI_Fint) -> Self;

    #[inline]
    fn named(self) -> Option<Self::Named> {
        Self::Named::ALL.iter().copied().find(|named| named.handle() == self)
    }

    #[inline]
    fn decode(self) -> Decoded<Self::Named> {
        match (self.named(), self.index()) {
            (Some(named), _) => Decoded::Named(named),
            (_, Some(index)) => Decoded::Index(index),
            _ if self == Self::NULL => Decoded::Null,
            _ => Decoded::Invalid,
        }
    }
}
