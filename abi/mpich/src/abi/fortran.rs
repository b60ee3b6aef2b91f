//! The common blocks of MPICH's `mpif.h`. A program defines them itself, and its definitions win over these.

#![allow(non_upper_case_globals, reason = "compilers choose the names")]

use super::constants::nth;
use super::*;

/// Fortran's predefined attribute keys are this much above C's.
pub const PREDEFINED_KEY_OFFSET: c_int = 1;

const STATUS: usize = MPI_F_STATUS_SIZE as usize;

/// `MPI_BOTTOM`, `MPI_IN_PLACE` and `MPI_STATUS_IGNORE`.
#[unsafe(no_mangle)]
static mut mpipriv1_: [MPI_Fint; 2 + STATUS] = [0; _];
/// `MPI_STATUSES_IGNORE` and `MPI_ERRCODES_IGNORE`.
#[unsafe(no_mangle)]
static mut mpipriv2_: [MPI_Fint; STATUS + 1] = [0; _];
/// `MPI_ARGVS_NULL` and `MPI_ARGV_NULL`.
#[unsafe(no_mangle)]
static mut mpiprivc_: [u8; 2] = [0; _];
#[unsafe(no_mangle)]
static mut mpifcmb5_: MPI_Fint = 0;
#[unsafe(no_mangle)]
static mut mpifcmb9_: MPI_Fint = 0;
#[unsafe(no_mangle)]
static mut mpifcmba_: MPI_Fint = 0;

#[inline(always)]
pub const fn sentinels() -> Sentinels {
    Sentinels {
        bottom: nth(&raw mut mpipriv1_, 0),
        in_place: nth(&raw mut mpipriv1_, 1),
        status_ignore: nth(&raw mut mpipriv1_, 2),
        statuses_ignore: nth(&raw mut mpipriv2_, 0),
        errcodes_ignore: nth(&raw mut mpipriv2_, STATUS),
        argvs_null: nth(&raw mut mpiprivc_, 0),
        argv_null: nth(&raw mut mpiprivc_, 1),
        unweighted: &raw mut mpifcmb5_,
        weights_empty: &raw mut mpifcmb9_,
        buffer_automatic: Some(&raw mut mpifcmba_),
    }
}
