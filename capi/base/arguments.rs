//! Checks of plain arguments. Errors name the argument and its value.

use crate::capi::prelude::*;
use rmpi_core::ids::Rank;
use std::fmt::{Debug, Display};

pub use rmpi_large_count::large_count;

/// A count or a displacement: an `int`, or 64 bits in a large-count variant.
pub trait Count: Copy + Debug + Ord + From<c_int> + Into<i64> + TryFrom<usize> + TryInto<usize> + 'static {}
impl Count for c_int {}
impl Count for i64 {}

/// `MPI_UNDEFINED` stands for no value, and for one that does not fit.
pub fn if_it_fits<C: Count>(value: Option<usize>) -> C {
    value.and_then(|value| value.try_into().ok()).unwrap_or(MPI_UNDEFINED.into())
}

/// Reads as a sentence: `count = -1 is negative`.
#[cold]
#[inline(never)]
pub fn invalid(class: Class, name: &str, value: impl Debug, problem: impl Display) -> Error {
    Error::new(class, format_args!("{name} = {value:?} {problem}"))
}

#[cold]
#[inline(never)]
pub fn invalid_handle<H: Handle>(name: &str, handle: H) -> Error {
    let problem = match handle.decode() {
        Decoded::Null => format!("is the null {}", H::NOUN),
        Decoded::Named(named) => format!("is {}, which is predefined", named.name()),
        Decoded::Index(_) => format!("is no live {}: was it freed?", H::NOUN),
        Decoded::Invalid => match super::other_mpi::conflict() {
            Some(conflict) => format!("is no {}: {conflict}", H::NOUN),
            None => format!("is no {}", H::NOUN),
        },
    };
    invalid(H::INVALID, name, handle, problem)
}

#[inline]
pub fn non_negative<T: TryInto<usize> + Debug + Copy>(class: Class, name: &str, value: T) -> Result<usize> {
    value.try_into().map_err(|_| invalid(class, name, value, "is negative"))
}

/// A rank among `size`. The class is `Rank` or `Root`.
#[inline]
pub fn rank_below(size: usize, class: Class, name: &str, value: c_int) -> Result<Rank> {
    #[cold]
    #[inline(never)]
    fn outside(size: usize, class: Class, name: &str, value: c_int) -> Error {
        invalid(class, name, value, format_args!("is not a rank in a group of {size}"))
    }
    if (value as u32) < size as u32 { Ok(Rank(value as u32)) } else { Err(outside(size, class, name, value)) }
}

#[inline]
pub fn valid_tag(name: &str, tag: c_int) -> Result<i32> {
    non_negative(Class::Tag, name, tag).map(|_| tag)
}
