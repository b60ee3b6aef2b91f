//! Handles that a call makes or changes, and arrays of handles. Where a C handle is an `int`, none is copied.

use crate::capi::base::entry::if_running;
use crate::capi::prelude::*;
use rmpi_core::comm::Comm;
use smallvec::SmallVec;

const fn is_integer<H>() -> bool {
    size_of::<H>() == size_of::<MPI_Fint>()
}

/// `READS` tells whether the call looks at the handle that it replaces.
pub struct HandleOut<H: Handle, const READS: bool> {
    fortran: *mut MPI_Fint,
    c: H,
}
pub type NewHandle<H> = HandleOut<H, false>;
pub type ChangedHandle<H> = HandleOut<H, true>;

impl<H: Handle, const READS: bool> HandleOut<H, READS> {
    #[inline(always)]
    pub unsafe fn new(fortran: *mut MPI_Fint) -> Self {
        Self { fortran, c: if READS { H::from_fortran(*fortran) } else { H::NULL } }
    }

    #[inline(always)]
    pub fn for_c(&mut self) -> *mut H {
        if is_integer::<H>() { self.fortran.cast() } else { &raw mut self.c }
    }
}

impl<H: Handle, const READS: bool> Drop for HandleOut<H, READS> {
    #[inline(always)]
    fn drop(&mut self) {
        if !is_integer::<H>() {
            // SAFETY: the contract of this folder.
            unsafe { update(self.fortran, self.c) }
        }
    }
}

/// Writes only a change, since the argument may be a constant in read-only memory.
#[inline(always)]
unsafe fn update<H: Handle>(fortran: *mut MPI_Fint, c: H) {
    if *fortran != c.to_fortran() {
        *fortran = c.to_fortran();
    }
}

/// `WRITES` tells whether the call may change the handles.
pub struct Handles<H: Handle, const WRITES: bool> {
    fortran: *mut MPI_Fint,
    c: SmallVec<H, 64>,
}

impl<H: Handle, const WRITES: bool> Handles<H, WRITES> {
    #[inline(always)]
    pub fn new(fortran: *mut MPI_Fint) -> Self {
        Self { fortran, c: SmallVec::new() }
    }

    /// A negative length is the C function's to refuse.
    #[inline(always)]
    pub unsafe fn for_c(&mut self, len: impl FnOnce() -> isize) -> *mut H {
        if is_integer::<H>() {
            return self.fortran.cast();
        }
        self.c.extend((0..len()).map(|at| H::from_fortran(*self.fortran.offset(at))));
        self.c.as_mut_ptr()
    }
}

impl<H: Handle, const WRITES: bool> Drop for Handles<H, WRITES> {
    #[inline(always)]
    fn drop(&mut self) {
        if WRITES && !is_integer::<H>() {
            // SAFETY: the contract of this folder.
            self.c.iter().enumerate().for_each(|(at, &handle)| unsafe { update(self.fortran.add(at), handle) });
        }
    }
}

/// The default for a bad handle, which is the call's own to refuse.
fn about<T: Default>(comm: MPI_Fint, question: impl FnOnce(&Comm) -> T) -> T {
    if_running(|mpi| mpi.comm(MPI_Comm::from_fortran(comm)).ok().map(|comm| question(comm)))
        .flatten()
        .unwrap_or_default()
}

/// The ranks that an all-to-all call addresses.
pub fn peers(comm: MPI_Fint) -> isize {
    about(comm, |comm| comm.peers().len() as isize)
}

pub fn is_root(root: c_int, comm: MPI_Fint) -> bool {
    about(comm, |comm| comm.rank().0 as c_int == root)
}

#[derive(Default)]
pub struct Degrees {
    pub sources: isize,
    pub destinations: isize,
}

/// The ranks that a neighbourhood collective addresses.
pub fn neighbours(comm: MPI_Fint) -> Degrees {
    about(comm, |comm| {
        let degrees = comm.topology().map(|it| [&it.sources, &it.destinations].map(|side| side.blocks as isize));
        let [sources, destinations] = degrees.unwrap_or_default();
        Degrees { sources, destinations }
    })
}
