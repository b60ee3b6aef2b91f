//! Handles that a call makes or changes, and arrays of handles. Where a C handle is an `int`, none is copied.

use crate::capi::base::entry::if_running;
use crate::capi::prelude::*;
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
    c: SmallVec<[H; 64]>,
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

unsafe extern "C" {
    fn PMPI_Comm_rank(comm: MPI_Comm, rank: &mut c_int) -> c_int;
    fn PMPI_Comm_size(comm: MPI_Comm, size: &mut c_int) -> c_int;
    fn PMPI_Comm_remote_size(comm: MPI_Comm, size: &mut c_int) -> c_int;
    fn PMPI_Comm_test_inter(comm: MPI_Comm, flag: &mut c_int) -> c_int;
}

/// Whether questions about `comm` can be asked without raising an error that the call itself will raise.
fn is_valid(comm: MPI_Comm) -> bool {
    if_running(|mpi| mpi.communicator(comm).is_ok()) == Some(true)
}

/// The ranks that an all-to-all call addresses.
pub unsafe fn peers(comm: MPI_Fint) -> isize {
    let (comm, mut is_inter, mut size) = (MPI_Comm::from_fortran(comm), 0, 0);
    if is_valid(comm) {
        PMPI_Comm_test_inter(comm, &mut is_inter);
        if is_inter == 0 {
            PMPI_Comm_size(comm, &mut size)
        } else {
            PMPI_Comm_remote_size(comm, &mut size)
        };
    }
    size as isize
}

pub unsafe fn is_root(root: c_int, comm: MPI_Fint) -> bool {
    let (comm, mut rank) = (MPI_Comm::from_fortran(comm), 0);
    is_valid(comm) && PMPI_Comm_rank(comm, &mut rank) == MPI_SUCCESS && rank == root
}

#[derive(Default)]
pub struct Degrees {
    pub sources: isize,
    pub destinations: isize,
}

/// The ranks that a neighbourhood collective addresses.
pub unsafe fn neighbours(comm: MPI_Fint) -> Degrees {
    unsafe extern "C" {
        fn PMPI_Topo_test(comm: MPI_Comm, topology: &mut c_int) -> c_int;
        fn PMPI_Cartdim_get(comm: MPI_Comm, ndims: &mut c_int) -> c_int;
        fn PMPI_Graph_neighbors_count(comm: MPI_Comm, rank: c_int, count: &mut c_int) -> c_int;
        fn PMPI_Dist_graph_neighbors_count(
            _: MPI_Comm,
            from: &mut c_int,
            to: &mut c_int,
            weighted: &mut c_int,
        ) -> c_int;
    }
    let (comm, [mut topology, mut rank, mut from, mut to]) = (MPI_Comm::from_fortran(comm), [0; 4]);
    if !is_valid(comm) {
        return Degrees::default();
    }
    PMPI_Topo_test(comm, &mut topology);
    if topology == MPI_CART {
        PMPI_Cartdim_get(comm, &mut from);
        (from, to) = (2 * from, 2 * from);
    } else if topology == MPI_GRAPH {
        PMPI_Comm_rank(comm, &mut rank);
        PMPI_Graph_neighbors_count(comm, rank, &mut from);
        to = from;
    } else if topology == MPI_DIST_GRAPH {
        PMPI_Dist_graph_neighbors_count(comm, &mut from, &mut to, &mut 0);
    }
    Degrees { sources: from as isize, destinations: to as isize }
}
