//! The entry points whose callbacks share an `extra_state`. C gets adapters, and the Fortran procedures travel in
//! that state.

use super::handles::NewHandle;
use super::report;
use super::strings::terminated;
use crate::capi::prelude::*;
use std::ptr::from_mut;

type Query = unsafe extern "C" fn(*mut MPI_Aint, *mut MPI_Status, *mut c_int);
type Free = unsafe extern "C" fn(*mut MPI_Aint, *mut c_int);
type Cancel = unsafe extern "C" fn(*mut MPI_Aint, *const c_int, *mut c_int);
type Convert =
    unsafe extern "C" fn(*mut c_void, &MPI_Fint, &MPI_Count, *mut c_void, &MPI_Offset, &MPI_Aint, *mut c_int);
type Extent = unsafe extern "C" fn(&MPI_Fint, *mut MPI_Aint, &MPI_Aint, *mut c_int);

struct Generalized {
    query: Query,
    free: Free,
    cancel: Cancel,
    /// The program's own variable. Other MPIs let the callbacks update it, and programs rely on that.
    extra_state: *mut MPI_Aint,
}

struct Representation {
    /// For reading and for writing.
    conversions: [Convert; 2],
    extent: Extent,
    extra_state: MPI_Aint,
}

type ConvertInC = unsafe extern "C" fn(*mut c_void, MPI_Datatype, c_int, *mut c_void, MPI_Offset, *mut c_void) -> c_int;

unsafe extern "C" {
    fn PMPI_Grequest_start(
        query_fn: unsafe extern "C" fn(*mut Generalized, *mut MPI_Status) -> c_int,
        free_fn: unsafe extern "C" fn(*mut Generalized) -> c_int,
        cancel_fn: unsafe extern "C" fn(*mut Generalized, c_int) -> c_int,
        extra_state: *mut c_void,
        request: *mut MPI_Request,
    ) -> c_int;
    fn PMPI_Register_datarep(
        datarep: *const u8,
        read_conversion_fn: Option<ConvertInC>,
        write_conversion_fn: Option<ConvertInC>,
        dtype_file_extent_fn: unsafe extern "C" fn(MPI_Datatype, *mut MPI_Aint, *mut c_void) -> c_int,
        extra_state: *mut c_void,
    ) -> c_int;
}

/// What a procedure leaves in its `ierror`.
fn code_from(procedure: impl FnOnce(*mut c_int)) -> c_int {
    let mut code = MPI_SUCCESS;
    procedure(&mut code);
    code
}

pub unsafe extern "C" fn grequest_start(
    query: Query,
    free: Free,
    cancel: Cancel,
    extra_state: *mut MPI_Aint,
    request: *mut MPI_Fint,
    ierror: *mut c_int,
) {
    unsafe extern "C" fn query_fn(it: *mut Generalized, status: *mut MPI_Status) -> c_int {
        code_from(|ierror| ((*it).query)((*it).extra_state, status, ierror))
    }
    unsafe extern "C" fn free_fn(it: *mut Generalized) -> c_int {
        let it = Box::from_raw(it);
        code_from(|ierror| (it.free)(it.extra_state, ierror))
    }
    unsafe extern "C" fn cancel_fn(it: *mut Generalized, complete: c_int) -> c_int {
        code_from(|ierror| ((*it).cancel)((*it).extra_state, &complete, ierror))
    }
    let state = Box::into_raw(Box::new(Generalized { query, free, cancel, extra_state }));
    let code = PMPI_Grequest_start(query_fn, free_fn, cancel_fn, state.cast(), NewHandle::new(request).for_c());
    if code != MPI_SUCCESS {
        drop(Box::from_raw(state));
    }
    report(ierror, code);
}

/// Also the large-count form: a count is lent as 64 bits, which on a little-endian machine suits an `INTEGER` too.
pub unsafe extern "C" fn register_datarep(
    datarep: *const u8,
    read: Convert,
    write: Convert,
    extent: Extent,
    extra_state: *const MPI_Aint,
    ierror: *mut c_int,
    datarep_len: usize,
) {
    unsafe extern "C" fn conversion_fn<const WHICH: usize>(
        userbuf: *mut c_void,
        datatype: MPI_Datatype,
        count: c_int,
        filebuf: *mut c_void,
        position: MPI_Offset,
        it: *mut c_void,
    ) -> c_int {
        let Representation { conversions, extra_state, .. } = &*it.cast();
        let (datatype, count) = (datatype.to_fortran(), count.into());
        code_from(|ierror| conversions[WHICH](userbuf, &datatype, &count, filebuf, &position, extra_state, ierror))
    }
    unsafe extern "C" fn extent_fn(datatype: MPI_Datatype, file_extent: *mut MPI_Aint, it: *mut c_void) -> c_int {
        let Representation { extent, extra_state, .. } = &*it.cast();
        code_from(|ierror| extent(&datatype.to_fortran(), file_extent, extra_state, ierror))
    }
    // A representation is never unregistered.
    let state = Box::leak(Box::new(Representation { conversions: [read, write], extent, extra_state: *extra_state }));
    let code = PMPI_Register_datarep(
        terminated(datarep, datarep_len).as_ptr(),
        converts(read).then_some(conversion_fn::<0>),
        converts(write).then_some(conversion_fn::<1>),
        extent_fn,
        from_mut(state).cast(),
    );
    report(ierror, code);
}

/// `MPI_CONVERSION_FN_NULL`. Only its address matters.
pub extern "C" fn convert_nothing() {}

/// The dynamic linker knows the address that the program sees, which may differ from ours.
unsafe fn converts(procedure: Convert) -> bool {
    let nulls = [
        c"mpi_conversion_fn_null_",
        c"mpi_conversion_fn_null__",
        c"mpi_conversion_fn_null",
        c"mpi_conversion_fn_null_c_",
        c"MPI_CONVERSION_FN_NULL",
    ];
    nulls.iter().all(|name| libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr()) != procedure as *mut c_void)
}
