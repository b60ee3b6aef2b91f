//! Handles and statuses as Fortran holds them.

use crate::capi::prelude::*;

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_c2f(comm: MPI_Comm) -> MPI_Fint {
    comm.to_fortran()
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_f2c(comm: MPI_Fint) -> MPI_Comm {
    Handle::from_fortran(comm)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Errhandler_c2f(errhandler: MPI_Errhandler) -> MPI_Fint {
    errhandler.to_fortran()
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Errhandler_f2c(errhandler: MPI_Fint) -> MPI_Errhandler {
    Handle::from_fortran(errhandler)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_c2f(file: MPI_File) -> MPI_Fint {
    file.to_fortran()
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_f2c(file: MPI_Fint) -> MPI_File {
    Handle::from_fortran(file)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Group_c2f(group: MPI_Group) -> MPI_Fint {
    group.to_fortran()
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Group_f2c(group: MPI_Fint) -> MPI_Group {
    Handle::from_fortran(group)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Info_c2f(info: MPI_Info) -> MPI_Fint {
    info.to_fortran()
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Info_f2c(info: MPI_Fint) -> MPI_Info {
    Handle::from_fortran(info)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Message_c2f(message: MPI_Message) -> MPI_Fint {
    message.to_fortran()
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Message_f2c(message: MPI_Fint) -> MPI_Message {
    Handle::from_fortran(message)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Op_c2f(op: MPI_Op) -> MPI_Fint {
    op.to_fortran()
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Op_f2c(op: MPI_Fint) -> MPI_Op {
    Handle::from_fortran(op)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Request_c2f(request: MPI_Request) -> MPI_Fint {
    request.to_fortran()
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Request_f2c(request: MPI_Fint) -> MPI_Request {
    Handle::from_fortran(request)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Session_c2f(session: MPI_Session) -> MPI_Fint {
    session.to_fortran()
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Session_f2c(session: MPI_Fint) -> MPI_Session {
    Handle::from_fortran(session)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_c2f(datatype: MPI_Datatype) -> MPI_Fint {
    datatype.to_fortran()
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_f2c(datatype: MPI_Fint) -> MPI_Datatype {
    Handle::from_fortran(datatype)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_c2f(win: MPI_Win) -> MPI_Fint {
    win.to_fortran()
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_f2c(win: MPI_Fint) -> MPI_Win {
    Handle::from_fortran(win)
}

/// In every ABI, a Fortran status is the C one seen as integers, and that of `mpi_f08` is the C one.
type FortranStatus = [MPI_Fint; MPI_F_STATUS_SIZE as usize];

fn write_integers(status: MPI_Status, f_status: ArrayOut<MPI_Fint>) -> Result<()> {
    // SAFETY: both types are plain integers, of one total size.
    f_status.fill("f_status", unsafe { std::mem::transmute::<MPI_Status, FortranStatus>(status) }.into_iter())
}

fn read_integers(f_status: Array<MPI_Fint>) -> Result<MPI_Status> {
    let words = f_status.slice("f_status", MPI_F_STATUS_SIZE as usize)?;
    // SAFETY: both types are plain integers, of one total size.
    Ok(unsafe { std::mem::transmute::<FortranStatus, MPI_Status>(std::array::from_fn(|at| words[at])) })
}

fn write(status: MPI_Status, name: &str, out: Out<MPI_Status>) -> Result<()> {
    out.edit(name, |out| *out = status)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Status_c2f(c_status: In<MPI_Status>, f_status: ArrayOut<MPI_Fint>) -> c_int {
    enter(NoObject, |_| write_integers(c_status.status("c_status")?, f_status))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Status_f2c(f_status: Array<MPI_Fint>, c_status: Out<MPI_Status>) -> c_int {
    enter(NoObject, |_| write(read_integers(f_status)?, "c_status", c_status))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Status_f082f(f08_status: In<MPI_F08_status>, f_status: ArrayOut<MPI_Fint>) -> c_int {
    enter(NoObject, |_| write_integers(f08_status.status("f08_status")?, f_status))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Status_f2f08(f_status: Array<MPI_Fint>, f08_status: Out<MPI_F08_status>) -> c_int {
    enter(NoObject, |_| write(read_integers(f_status)?, "f08_status", f08_status))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Status_c2f08(c_status: In<MPI_Status>, f08_status: Out<MPI_F08_status>) -> c_int {
    enter(NoObject, |_| write(c_status.status("c_status")?, "f08_status", f08_status))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Status_f082c(f08_status: In<MPI_F08_status>, c_status: Out<MPI_Status>) -> c_int {
    enter(NoObject, |_| write(f08_status.status("f08_status")?, "c_status", c_status))
}
