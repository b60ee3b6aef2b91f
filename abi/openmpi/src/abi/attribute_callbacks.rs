//! The predefined attribute callbacks, which Open MPI's header names as functions.

use super::*;
use std::ffi::{c_int, c_void};

macro_rules! callbacks {
    ($handle:ty: $null_copy:ident, $null_delete:ident, $duplicate:ident) => {
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $null_copy(_: $handle, _: c_int, _: Any, _: Any, _: Any, flag: *mut c_int) -> c_int {
            // SAFETY: a copy callback is given room for a flag.
            unsafe { flag.write(0) };
            MPI_SUCCESS
        }

        #[unsafe(no_mangle)]
        extern "C" fn $null_delete(_: $handle, _: c_int, _: Any, _: Any) -> c_int {
            MPI_SUCCESS
        }

        #[unsafe(no_mangle)]
        unsafe extern "C" fn $duplicate(
            of: $handle,
            key: c_int,
            state: Any,
            value: Any,
            copy: Any,
            flag: *mut c_int,
        ) -> c_int {
            // SAFETY: the contracts are the same.
            unsafe { duplicate_attribute(of, key, state, value, copy, flag) }
        }
    };
}

type Any = *mut c_void;

callbacks!(MPI_Comm: OMPI_C_MPI_NULL_COPY_FN, OMPI_C_MPI_NULL_DELETE_FN, OMPI_C_MPI_DUP_FN);
callbacks!(MPI_Comm: OMPI_C_MPI_COMM_NULL_COPY_FN, OMPI_C_MPI_COMM_NULL_DELETE_FN, OMPI_C_MPI_COMM_DUP_FN);
callbacks!(MPI_Datatype: OMPI_C_MPI_TYPE_NULL_COPY_FN, OMPI_C_MPI_TYPE_NULL_DELETE_FN, OMPI_C_MPI_TYPE_DUP_FN);
callbacks!(MPI_Win: OMPI_C_MPI_WIN_NULL_COPY_FN, OMPI_C_MPI_WIN_NULL_DELETE_FN, OMPI_C_MPI_WIN_DUP_FN);
