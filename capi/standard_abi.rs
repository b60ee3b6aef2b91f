//! The calls that MPI 5.0 added for the standard ABI. All of rmpi's libraries have them.

use super::info;
use crate::capi::prelude::*;
use rmpi_core::info::Info;

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Abi_get_version(abi_major: Out<c_int>, abi_minor: Out<c_int>) -> c_int {
    anytime(|| abi_major.set("abi_major", ABI_VERSION.0).and(abi_minor.set("abi_minor", ABI_VERSION.1)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Abi_get_info(info: Out<MPI_Info>) -> c_int {
    anytime(|| {
        let mut sizes = Info::default();
        sizes.set("mpi_aint_size", size_of::<MPI_Aint>().to_string());
        sizes.set("mpi_count_size", size_of::<MPI_Count>().to_string());
        sizes.set("mpi_offset_size", size_of::<MPI_Offset>().to_string());
        info::register(sizes, "info", info)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Abi_get_fortran_info(info: Out<MPI_Info>) -> c_int {
    const SIZES: [(&str, &str); 4] = [("logical", "4"), ("integer", "4"), ("real", "4"), ("double_precision", "8")];
    const SUPPORTED: &str = "logical1 logical2 logical4 logical8 logical16 integer1 integer2 integer4 integer8 \
        integer16 real2 real4 real8 real16 complex4 complex8 complex16 complex32 double_complex";
    anytime(|| {
        let mut facts = Info::default();
        SIZES.iter().for_each(|(name, bytes)| facts.set(format!("mpi_{name}_size"), bytes));
        SUPPORTED.split(' ').for_each(|name| facts.set(format!("mpi_{name}_supported"), "true"));
        info::register(facts, "info", info)
    })
}

/// True is 1 and false is 0, at every size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn PMPI_Abi_get_fortran_booleans(
    logical_size: c_int,
    logical_true: *mut c_void,
    logical_false: *mut c_void,
    is_set: Flag,
) -> c_int {
    anytime(|| {
        if ![1, 2, 4, 8, 16].contains(&logical_size) {
            return Err(invalid(Class::Arg, "logical_size", logical_size, "is the size of no logical type"));
        }
        for (name, out, value) in [("logical_true", logical_true, 1_u128), ("logical_false", logical_false, 0)] {
            if out.is_null() {
                return Err(null_pointer(name));
            }
            // SAFETY: the caller gives room for a logical of this size.
            unsafe { out.cast::<u8>().copy_from(value.to_le_bytes().as_ptr(), logical_size as usize) };
        }
        is_set.set("is_set", 1)
    })
}

// rmpi knows its Fortran types from the start, so it gives the standard's answer to a second attempt at setting them.
// That is no error to raise: bindings make the attempt as they start, and then ask what is set.

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Abi_set_fortran_info(_info: MPI_Info) -> c_int {
    MPI_ERR_ABI
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Abi_set_fortran_booleans(
    _logical_size: c_int,
    _logical_true: *mut c_void,
    _logical_false: *mut c_void,
) -> c_int {
    MPI_ERR_ABI
}

// A handle as an integer is the handle as Fortran holds it.

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_toint(comm: MPI_Comm) -> c_int {
    comm.to_fortran()
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_fromint(comm: c_int) -> MPI_Comm {
    Handle::from_fortran(comm)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Errhandler_toint(errhandler: MPI_Errhandler) -> c_int {
    errhandler.to_fortran()
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Errhandler_fromint(errhandler: c_int) -> MPI_Errhandler {
    Handle::from_fortran(errhandler)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_toint(file: MPI_File) -> c_int {
    file.to_fortran()
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_fromint(file: c_int) -> MPI_File {
    Handle::from_fortran(file)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Group_toint(group: MPI_Group) -> c_int {
    group.to_fortran()
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Group_fromint(group: c_int) -> MPI_Group {
    Handle::from_fortran(group)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Info_toint(info: MPI_Info) -> c_int {
    info.to_fortran()
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Info_fromint(info: c_int) -> MPI_Info {
    Handle::from_fortran(info)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Message_toint(message: MPI_Message) -> c_int {
    message.to_fortran()
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Message_fromint(message: c_int) -> MPI_Message {
    Handle::from_fortran(message)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Op_toint(op: MPI_Op) -> c_int {
    op.to_fortran()
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Op_fromint(op: c_int) -> MPI_Op {
    Handle::from_fortran(op)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Request_toint(request: MPI_Request) -> c_int {
    request.to_fortran()
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Request_fromint(request: c_int) -> MPI_Request {
    Handle::from_fortran(request)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Session_toint(session: MPI_Session) -> c_int {
    session.to_fortran()
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Session_fromint(session: c_int) -> MPI_Session {
    Handle::from_fortran(session)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_toint(datatype: MPI_Datatype) -> c_int {
    datatype.to_fortran()
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_fromint(datatype: c_int) -> MPI_Datatype {
    Handle::from_fortran(datatype)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_toint(win: MPI_Win) -> c_int {
    win.to_fortran()
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_fromint(win: c_int) -> MPI_Win {
    Handle::from_fortran(win)
}
