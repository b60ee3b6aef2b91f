//! Where a vendor's Fortran programs keep the variables that stand for special arguments.

use crate::abi::MPI_Fint;

pub struct Sentinels {
    pub bottom: *mut MPI_Fint,
    pub in_place: *mut MPI_Fint,
    pub status_ignore: *mut MPI_Fint,
    pub statuses_ignore: *mut MPI_Fint,
    pub errcodes_ignore: *mut MPI_Fint,
    pub argvs_null: *mut u8,
    pub argv_null: *mut u8,
    pub unweighted: *mut MPI_Fint,
    pub weights_empty: *mut MPI_Fint,
    pub buffer_automatic: Option<*mut MPI_Fint>,
}
