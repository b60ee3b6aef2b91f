//! What a C++ program imports from `libmpi_cxx` only because it included the `mpi.h` of Open MPI 4 or older.
//!
//! The rest of the C++ bindings, which MPI 3.0 removed, is not here.

use super::*;
use crate::capi::unsupported;
use std::ffi::{c_int, c_void};

unsafe extern "C" {
    #[link_name = "PMPI_Type_free"]
    fn free_datatype(datatype: &mut MPI_Datatype) -> c_int;
    #[link_name = "PMPI_Win_free"]
    fn free_window(window: &mut MPI_Win) -> c_int;
}

/// The layout of each of the classes.
#[repr(C)]
struct Object<H> {
    _methods: *const c_void,
    handle: H,
}

/// `MPI::Comm::Comm()`. The class is abstract, and the derived one's constructor sets the methods.
#[unsafe(export_name = "_ZN3MPI4CommC2Ev")]
unsafe extern "C" fn construct_comm(this: *mut Object<MPI_Comm>) {
    // SAFETY: C++ passes the object.
    unsafe { (*this).handle = MPI_COMM_NULL }
}

/// `MPI::Datatype::Free()`.
#[unsafe(export_name = "_ZN3MPI8Datatype4FreeEv")]
unsafe extern "C" fn free_datatype_object(this: *mut Object<MPI_Datatype>) {
    // SAFETY: C++ passes the object.
    unsafe { free_datatype(&mut (*this).handle) };
}

/// `MPI::Win::Free()`.
#[unsafe(export_name = "_ZN3MPI3Win4FreeEv")]
unsafe extern "C" fn free_window_object(this: *mut Object<MPI_Win>) {
    // SAFETY: C++ passes the object.
    unsafe { free_window(&mut (*this).handle) };
}

#[unsafe(no_mangle)]
extern "C" fn ompi_op_set_cxx_callback() {
    unsupported("MPI::Op::Init");
}

#[unsafe(no_mangle)]
extern "C" fn ompi_mpi_cxx_op_intercept() {
    unsupported("MPI::Op::Init");
}
