//! What programs attach to a datatype: attributes and a name.

use crate::capi::base::attributes::report;
use crate::capi::prelude::*;

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_create_keyval(
    type_copy_attr_fn: MPI_Type_copy_attr_function,
    type_delete_attr_fn: MPI_Type_delete_attr_function,
    type_keyval: Out<c_int>,
    extra_state: *mut c_void,
) -> c_int {
    enter(NoObject, |mpi| mpi.keyvals.create(type_copy_attr_fn, type_delete_attr_fn, type_keyval, extra_state))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_free_keyval(type_keyval: InOut<c_int>) -> c_int {
    enter(NoObject, |mpi| mpi.keyvals.free::<MPI_Datatype>(type_keyval))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_set_attr(datatype: MPI_Datatype, type_keyval: c_int, attribute_val: *mut c_void) -> c_int {
    enter(NoObject, |mpi| {
        mpi.with_type_object(datatype, |object| {
            object.attributes.set(&mpi.keyvals, datatype, type_keyval, attribute_val)
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_get_attr(
    datatype: MPI_Datatype,
    type_keyval: c_int,
    attribute_val: PointerOut,
    flag: Flag,
) -> c_int {
    enter(NoObject, |mpi| {
        report(mpi.type_object("datatype", datatype)?.attributes.get(&mpi.keyvals, type_keyval)?, attribute_val, flag)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_delete_attr(datatype: MPI_Datatype, type_keyval: c_int) -> c_int {
    enter(NoObject, |mpi| {
        mpi.with_type_object(datatype, |object| object.attributes.delete(&mpi.keyvals, datatype, type_keyval))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_set_name(datatype: MPI_Datatype, type_name: Text) -> c_int {
    enter(NoObject, |mpi| {
        mpi.type_object("datatype", datatype)?.name.replace(type_name.object_name("type_name")?);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_get_name(datatype: MPI_Datatype, type_name: TextOut, resultlen: Out<c_int>) -> c_int {
    enter(NoObject, |mpi| {
        let name = mpi.type_object("datatype", datatype)?.name.borrow();
        resultlen.set("resultlen", type_name.write("type_name", &name, MPI_MAX_OBJECT_NAME as usize)?)
    })
}
