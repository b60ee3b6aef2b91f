//! Attributes of communicators, with the predefined ones and the deprecated spellings.

use crate::capi::base::attributes::report;
use crate::capi::errors::last_used_class;
use crate::capi::prelude::*;
use std::cell::Cell;

type Predefined = (c_int, fn(&Mpi) -> Result<Option<c_int>>);

/// Every communicator answers these, since libraries ask their own duplicates.
const PREDEFINED: [Predefined; 7] = [
    (MPI_TAG_UB, |_| Ok(Some(c_int::MAX))),
    (MPI_HOST, |_| Ok(Some(MPI_PROC_NULL))),
    (MPI_IO, |_| Ok(Some(MPI_ANY_SOURCE))),
    (MPI_WTIME_IS_GLOBAL, |_| Ok(Some(0))),
    (MPI_UNIVERSE_SIZE, |mpi| Ok(mpi.job.universe_size()?.map(|size| size as c_int))),
    (MPI_APPNUM, |mpi| Ok(mpi.job.app_number().map(|number| number as c_int))),
    (MPI_LASTUSEDCODE, |_| Ok(Some(last_used_class()))),
];

/// The program is given pointers to these.
#[derive(Default)]
pub struct PredefinedValues([Cell<c_int>; PREDEFINED.len()]);

impl Mpi {
    fn get_comm_attribute(&self, comm: MPI_Comm, keyval: c_int, attribute_val: PointerOut, flag: Flag) -> Result<()> {
        let comm = self.communicator(comm)?;
        let mut predefined = PREDEFINED.iter().zip(&self.comms.predefined_values.0);
        let found = match predefined.find(|((key, _), _)| *key == keyval) {
            Some(((_, current), stored)) => current(self)?.map(|value| {
                stored.set(value);
                stored.as_ptr().cast()
            }),
            None => comm.attributes.get(&self.keyvals, keyval)?,
        };
        report(found, attribute_val, flag)
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_create_keyval(
    comm_copy_attr_fn: MPI_Comm_copy_attr_function,
    comm_delete_attr_fn: MPI_Comm_delete_attr_function,
    comm_keyval: Out<c_int>,
    extra_state: *mut c_void,
) -> c_int {
    enter(NoObject, |mpi| mpi.keyvals.create(comm_copy_attr_fn, comm_delete_attr_fn, comm_keyval, extra_state))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_free_keyval(comm_keyval: InOut<c_int>) -> c_int {
    enter(NoObject, |mpi| mpi.keyvals.free::<MPI_Comm>(comm_keyval))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_set_attr(comm: MPI_Comm, comm_keyval: c_int, attribute_val: *mut c_void) -> c_int {
    enter(comm, |mpi| mpi.communicator(comm)?.attributes.set(&mpi.keyvals, comm, comm_keyval, attribute_val))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_get_attr(
    comm: MPI_Comm,
    comm_keyval: c_int,
    attribute_val: PointerOut,
    flag: Flag,
) -> c_int {
    enter(comm, |mpi| mpi.get_comm_attribute(comm, comm_keyval, attribute_val, flag))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_delete_attr(comm: MPI_Comm, comm_keyval: c_int) -> c_int {
    enter(comm, |mpi| mpi.communicator(comm)?.attributes.delete(&mpi.keyvals, comm, comm_keyval))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Keyval_create(
    copy_fn: MPI_Copy_function,
    delete_fn: MPI_Delete_function,
    keyval: Out<c_int>,
    extra_state: *mut c_void,
) -> c_int {
    enter(NoObject, |mpi| mpi.keyvals.create(copy_fn, delete_fn, keyval, extra_state))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Keyval_free(keyval: InOut<c_int>) -> c_int {
    enter(NoObject, |mpi| mpi.keyvals.free::<MPI_Comm>(keyval))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Attr_put(comm: MPI_Comm, keyval: c_int, attribute_val: *mut c_void) -> c_int {
    enter(comm, |mpi| mpi.communicator(comm)?.attributes.set(&mpi.keyvals, comm, keyval, attribute_val))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Attr_get(comm: MPI_Comm, keyval: c_int, attribute_val: PointerOut, flag: Flag) -> c_int {
    enter(comm, |mpi| mpi.get_comm_attribute(comm, keyval, attribute_val, flag))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Attr_delete(comm: MPI_Comm, keyval: c_int) -> c_int {
    enter(comm, |mpi| mpi.communicator(comm)?.attributes.delete(&mpi.keyvals, comm, keyval))
}
