//! The calls that write a file.

use super::access::{Call, at};
use crate::capi::p2p::StatusOut;
use crate::capi::prelude::*;
use rmpi_core::io::Action::Write;
use rmpi_core::io::Position::{Individual, Ordered, Shared};

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_write(
    fh: MPI_File,
    buf: BufferIn,
    count: c_int,
    datatype: MPI_Datatype,
    status: StatusOut,
) -> c_int {
    enter(fh, |mpi| Call::new(mpi, fh, Write, Individual, buf, count, datatype)?.alone(status))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_iwrite(
    fh: MPI_File,
    buf: BufferIn,
    count: c_int,
    datatype: MPI_Datatype,
    request: Out<MPI_Request>,
) -> c_int {
    enter(fh, |mpi| Call::new(mpi, fh, Write, Individual, buf, count, datatype)?.start_alone(request))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_write_at(
    fh: MPI_File,
    offset: MPI_Offset,
    buf: BufferIn,
    count: c_int,
    datatype: MPI_Datatype,
    status: StatusOut,
) -> c_int {
    enter(fh, |mpi| Call::new(mpi, fh, Write, at(offset)?, buf, count, datatype)?.alone(status))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_iwrite_at(
    fh: MPI_File,
    offset: MPI_Offset,
    buf: BufferIn,
    count: c_int,
    datatype: MPI_Datatype,
    request: Out<MPI_Request>,
) -> c_int {
    enter(fh, |mpi| Call::new(mpi, fh, Write, at(offset)?, buf, count, datatype)?.start_alone(request))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_write_shared(
    fh: MPI_File,
    buf: BufferIn,
    count: c_int,
    datatype: MPI_Datatype,
    status: StatusOut,
) -> c_int {
    enter(fh, |mpi| Call::new(mpi, fh, Write, Shared, buf, count, datatype)?.alone(status))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_iwrite_shared(
    fh: MPI_File,
    buf: BufferIn,
    count: c_int,
    datatype: MPI_Datatype,
    request: Out<MPI_Request>,
) -> c_int {
    enter(fh, |mpi| Call::new(mpi, fh, Write, Shared, buf, count, datatype)?.start_alone(request))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_write_all(
    fh: MPI_File,
    buf: BufferIn,
    count: c_int,
    datatype: MPI_Datatype,
    status: StatusOut,
) -> c_int {
    enter(fh, |mpi| Call::new(mpi, fh, Write, Individual, buf, count, datatype)?.together(status))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_iwrite_all(
    fh: MPI_File,
    buf: BufferIn,
    count: c_int,
    datatype: MPI_Datatype,
    request: Out<MPI_Request>,
) -> c_int {
    enter(fh, |mpi| Call::new(mpi, fh, Write, Individual, buf, count, datatype)?.start_together(request))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_write_all_begin(
    fh: MPI_File,
    buf: BufferIn,
    count: c_int,
    datatype: MPI_Datatype,
) -> c_int {
    enter(fh, |mpi| Call::new(mpi, fh, Write, Individual, buf, count, datatype)?.begin("write_all"))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_write_all_end(fh: MPI_File, _buf: BufferIn, status: StatusOut) -> c_int {
    enter(fh, |mpi| mpi.file(fh)?.end("write_all", status))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_write_at_all(
    fh: MPI_File,
    offset: MPI_Offset,
    buf: BufferIn,
    count: c_int,
    datatype: MPI_Datatype,
    status: StatusOut,
) -> c_int {
    enter(fh, |mpi| Call::new(mpi, fh, Write, at(offset)?, buf, count, datatype)?.together(status))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_iwrite_at_all(
    fh: MPI_File,
    offset: MPI_Offset,
    buf: BufferIn,
    count: c_int,
    datatype: MPI_Datatype,
    request: Out<MPI_Request>,
) -> c_int {
    enter(fh, |mpi| Call::new(mpi, fh, Write, at(offset)?, buf, count, datatype)?.start_together(request))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_write_at_all_begin(
    fh: MPI_File,
    offset: MPI_Offset,
    buf: BufferIn,
    count: c_int,
    datatype: MPI_Datatype,
) -> c_int {
    enter(fh, |mpi| Call::new(mpi, fh, Write, at(offset)?, buf, count, datatype)?.begin("write_at_all"))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_write_at_all_end(fh: MPI_File, _buf: BufferIn, status: StatusOut) -> c_int {
    enter(fh, |mpi| mpi.file(fh)?.end("write_at_all", status))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_write_ordered(
    fh: MPI_File,
    buf: BufferIn,
    count: c_int,
    datatype: MPI_Datatype,
    status: StatusOut,
) -> c_int {
    enter(fh, |mpi| Call::new(mpi, fh, Write, Ordered, buf, count, datatype)?.together(status))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_write_ordered_begin(
    fh: MPI_File,
    buf: BufferIn,
    count: c_int,
    datatype: MPI_Datatype,
) -> c_int {
    enter(fh, |mpi| Call::new(mpi, fh, Write, Ordered, buf, count, datatype)?.begin("write_ordered"))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_write_ordered_end(fh: MPI_File, _buf: BufferIn, status: StatusOut) -> c_int {
    enter(fh, |mpi| mpi.file(fh)?.end("write_ordered", status))
}
