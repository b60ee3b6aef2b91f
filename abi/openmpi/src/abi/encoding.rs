//! Reading the null and predefined handles, whose values are known only at run time.

use super::handles::Predefined;
use super::pointer::Constants;
use super::*;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

impl<H: Predefined + Kind> Constants for H {
    #[inline]
    fn constant_to_integer(self) -> Option<MPI_Fint> {
        H::ALL.iter().position(|&handle| handle == self).map(|position| position as MPI_Fint)
    }

    #[inline]
    fn constant_from_integer(value: MPI_Fint) -> Option<Self> {
        H::ALL.get(value as usize).copied()
    }
}

/// Which predefined datatype was last seen in each 512 bytes of memory, modulo the length. It is only a guess.
static GUESSES: [AtomicU8; 1024] = [const { AtomicU8::new(0) }; _];

static HANDLES: [MPI_Datatype; NamedType::ALL.len()] = {
    let (mut handles, mut at) = ([MPI_DATATYPE_NULL; _], 0);
    while at < NamedType::ALL.len() {
        handles[at] = NamedType::ALL[at].constant();
        at += 1;
    }
    handles
};

#[inline]
pub(super) fn named_type(datatype: MPI_Datatype) -> Option<NamedType> {
    #[cold]
    fn search(datatype: MPI_Datatype, guess: &AtomicU8) -> Option<NamedType> {
        let position = HANDLES.iter().position(|&handle| handle == datatype)?;
        guess.store(position as u8, Relaxed);
        Some(NamedType::ALL[position])
    }
    let guess = &GUESSES[datatype.0.addr() / 512 % GUESSES.len()];
    let position = guess.load(Relaxed) as usize;
    match HANDLES.get(position) {
        Some(&handle) if handle == datatype => Some(NamedType::ALL[position]),
        _ if datatype.index().is_some() => None,
        _ => search(datatype, guess),
    }
}
