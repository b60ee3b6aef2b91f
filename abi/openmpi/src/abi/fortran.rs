//! The common blocks of Open MPI's `mpif.h`. A program defines them itself, and its definitions win over these.

#![allow(non_upper_case_globals, reason = "compilers choose the names")]

use super::*;

/// Fortran's predefined attribute keys are this much above C's.
pub const PREDEFINED_KEY_OFFSET: c_int = 0;

macro_rules! blocks {
    ($($sentinel:ident in $block:ident: $type:ty,)*) => {
        $(#[unsafe(no_mangle)]
        // SAFETY: the blocks hold only integers.
        static mut $block: $type = unsafe { std::mem::zeroed() };)*

        #[inline(always)]
        pub const fn sentinels() -> Sentinels {
            Sentinels { $($sentinel: (&raw mut $block).cast(),)* buffer_automatic: None }
        }
    };
}

blocks! {
    bottom in mpi_fortran_bottom_: MPI_Fint,
    in_place in mpi_fortran_in_place_: MPI_Fint,
    status_ignore in mpi_fortran_status_ignore_: MPI_Status,
    statuses_ignore in mpi_fortran_statuses_ignore_: MPI_Status,
    errcodes_ignore in mpi_fortran_errcodes_ignore_: MPI_Fint,
    argvs_null in mpi_fortran_argvs_null_: u8,
    argv_null in mpi_fortran_argv_null_: u8,
    unweighted in mpi_fortran_unweighted_: MPI_Fint,
    weights_empty in mpi_fortran_weights_empty_: MPI_Fint,
}

#[unsafe(no_mangle)]
static mut MPI_F_STATUS_IGNORE: *mut MPI_Fint = sentinels().status_ignore;
#[unsafe(no_mangle)]
static mut MPI_F_STATUSES_IGNORE: *mut MPI_Fint = sentinels().statuses_ignore;
#[unsafe(no_mangle)]
static mut MPI_F08_STATUS_IGNORE: *mut MPI_F08_status = sentinels().status_ignore.cast();
#[unsafe(no_mangle)]
static mut MPI_F08_STATUSES_IGNORE: *mut MPI_F08_status = sentinels().statuses_ignore.cast();
