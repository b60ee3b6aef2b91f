//! Fortran's special arguments are variables in common blocks, known by their addresses.

use crate::abi::fortran::sentinels;
use crate::capi::prelude::*;

#[inline(always)]
pub fn choice(buffer: *mut c_void) -> *mut c_void {
    match buffer.cast() {
        given if given == sentinels().bottom => MPI_BOTTOM,
        given if given == sentinels().in_place => MPI_IN_PLACE,
        _ => buffer,
    }
}

/// The buffer for buffered sends.
pub fn attached(buffer: *mut c_void) -> *mut c_void {
    if Some(buffer.cast()) == sentinels().buffer_automatic { MPI_BUFFER_AUTOMATIC } else { buffer }
}

/// In every ABI, a Fortran status is the C one seen as integers.
#[inline(always)]
pub fn status(status: *mut c_int) -> *mut MPI_Status {
    if ignores(status) { MPI_STATUS_IGNORE } else { status.cast() }
}

#[inline(always)]
pub fn statuses(statuses: *mut c_int) -> *mut MPI_Status {
    if ignores(statuses) { MPI_STATUSES_IGNORE } else { statuses.cast() }
}

/// Programs mix the two up, which is harmless in C.
#[inline(always)]
fn ignores(status: *mut c_int) -> bool {
    status == sentinels().status_ignore || status == sentinels().statuses_ignore
}

pub fn weights(weights: *mut c_int) -> *const c_int {
    match weights {
        _ if weights == sentinels().unweighted => unweighted(),
        _ if weights == sentinels().weights_empty => weights_empty(),
        _ => weights,
    }
}

pub fn error_codes(codes: *mut c_int) -> *mut c_int {
    if codes == sentinels().errcodes_ignore { MPI_ERRCODES_IGNORE } else { codes }
}
