//! The procedures that have no C function. `build/fortran/symbols.rs` gives them their names.

use super::report;
use crate::capi::prelude::*;

type Ignored = *const c_void;

/// `MPI_COMM_DUP_FN` and its relatives.
pub unsafe extern "C" fn copy_attribute<T: Copy>(
    _object: Ignored,
    _keyval: Ignored,
    _extra_state: Ignored,
    value: *const T,
    copy: *mut T,
    flag: *mut c_int,
    ierror: *mut c_int,
) {
    (*copy, *flag) = (*value, 1);
    report(ierror, MPI_SUCCESS);
}

/// `MPI_COMM_NULL_COPY_FN` and its relatives.
pub unsafe extern "C" fn drop_attribute(
    _object: Ignored,
    _keyval: Ignored,
    _extra_state: Ignored,
    _value: Ignored,
    _copy: Ignored,
    flag: *mut c_int,
    ierror: *mut c_int,
) {
    *flag = 0;
    report(ierror, MPI_SUCCESS);
}

/// `MPI_COMM_NULL_DELETE_FN` and its relatives.
pub unsafe extern "C" fn delete_nothing(_: Ignored, _: Ignored, _: Ignored, _: Ignored, ierror: *mut c_int) {
    report(ierror, MPI_SUCCESS);
}

/// `MPI_F_SYNC_REG`. It works by being a call that the compiler cannot see into.
pub extern "C" fn sync_registers(_buffer: Ignored) {}

/// `MPI_STATUS_F2F08` and its inverse: the two have one layout.
pub unsafe extern "C" fn copy_status(from: *const c_int, to: *mut c_int, ierror: *mut c_int) {
    to.copy_from(from, MPI_F_STATUS_SIZE as usize);
    report(ierror, MPI_SUCCESS);
}

/// `MPI_SIZEOF`.
pub unsafe extern "C" fn report_size<const BYTES: c_int>(_variable: Ignored, size: *mut c_int, ierror: *mut c_int) {
    *size = BYTES;
    report(ierror, MPI_SUCCESS);
}

/// `==` and `/=`.
pub unsafe extern "C" fn compare_handles<const EQUAL: bool>(left: *const MPI_Fint, right: *const MPI_Fint) -> c_int {
    ((*left == *right) == EQUAL).into()
}
