//! The calls that read a file.

use super::access::{Call, at};
use crate::capi::p2p::StatusOut;
use crate::capi::prelude::*;
use rmpi_core::io::Action::Read;
use rmpi_core::io::Position::{Individual, Ordered, Shared};

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_read(
    fh: MPI_File,
    buf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    status: StatusOut,
) -> c_int {
    enter(fh, |mpi| Call::new(mpi, fh, Read, Individual, buf, count, datatype)?.alone(status))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_iread(
    fh: MPI_File,
    buf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    request: Out<MPI_Request>,
) -> c_int {
    enter(fh, |mpi| Call::new(mpi, fh, Read, Individual, buf, count, datatype)?.start_alone(request))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_read_at(
    fh: MPI_File,
    offset: MPI_Offset,
    buf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    status: StatusOut,
) -> c_int {
    enter(fh, |mpi| Call::new(mpi, fh, Read, at(offset)?, buf, count, datatype)?.alone(status))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_iread_at(
    fh: MPI_File,
    offset: MPI_Offset,
    buf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    request: Out<MPI_Request>,
) -> c_int {
    enter(fh, |mpi| Call::new(mpi, fh, Read, at(offset)?, buf, count, datatype)?.start_alone(request))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_read_shared(
    fh: MPI_File,
    buf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    status: StatusOut,
) -> c_int {
    enter(fh, |mpi| Call::new(mpi, fh, Read, Shared, buf, count, datatype)?.alone(status))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_iread_shared(
    fh: MPI_File,
    buf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    request: Out<MPI_Request>,
) -> c_int {
    enter(fh, |mpi| Call::new(mpi, fh, Read, Shared, buf, count, datatype)?.start_alone(request))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_read_all(
    fh: MPI_File,
    buf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    status: StatusOut,
) -> c_int {
    enter(fh, |mpi| Call::new(mpi, fh, Read, Individual, buf, count, datatype)?.together(status))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_iread_all(
    fh: MPI_File,
    buf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    request: Out<MPI_Request>,
) -> c_int {
    enter(fh, |mpi| Call::new(mpi, fh, Read, Individual, buf, count, datatype)?.start_together(request))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_read_all_begin(
    fh: MPI_File,
    buf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
) -> c_int {
    enter(fh, |mpi| Call::new(mpi, fh, Read, Individual, buf, count, datatype)?.begin("read_all"))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_read_all_end(fh: MPI_File, _buf: BufferOut, status: StatusOut) -> c_int {
    enter(fh, |mpi| mpi.file(fh)?.end("read_all", status))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_read_at_all(
    fh: MPI_File,
    offset: MPI_Offset,
    buf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    status: StatusOut,
) -> c_int {
    enter(fh, |mpi| Call::new(mpi, fh, Read, at(offset)?, buf, count, datatype)?.together(status))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_iread_at_all(
    fh: MPI_File,
    offset: MPI_Offset,
    buf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    request: Out<MPI_Request>,
) -> c_int {
    enter(fh, |mpi| Call::new(mpi, fh, Read, at(offset)?, buf, count, datatype)?.start_together(request))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_read_at_all_begin(
    fh: MPI_File,
    offset: MPI_Offset,
    buf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
) -> c_int {
    enter(fh, |mpi| Call::new(mpi, fh, Read, at(offset)?, buf, count, datatype)?.begin("read_at_all"))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_read_at_all_end(fh: MPI_File, _buf: BufferOut, status: StatusOut) -> c_int {
    enter(fh, |mpi| mpi.file(fh)?.end("read_at_all", status))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_read_ordered(
    fh: MPI_File,
    buf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    status: StatusOut,
) -> c_int {
    enter(fh, |mpi| Call::new(mpi, fh, Read, Ordered, buf, count, datatype)?.together(status))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_read_ordered_begin(
    fh: MPI_File,
    buf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
) -> c_int {
    enter(fh, |mpi| Call::new(mpi, fh, Read, Ordered, buf, count, datatype)?.begin("read_ordered"))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_read_ordered_end(fh: MPI_File, _buf: BufferOut, status: StatusOut) -> c_int {
    enter(fh, |mpi| mpi.file(fh)?.end("read_ordered", status))
}
