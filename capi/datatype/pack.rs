//! Packing by the program. The format is that of every message: the bytes in order, with no header.

use super::BufferNames;
use crate::capi::prelude::*;
use rmpi_core::datatype::Buffer;

impl Mpi {
    /// The next `len` of the `size` packed bytes at `buf`. Moves `position` past them.
    fn advance<C: Count>(
        &self,
        names: &BufferNames,
        buf: BufferIn,
        size: C,
        position: InOut<C>,
        len: usize,
    ) -> Result<Buffer> {
        let (packed, position) = (self.named_buffer(names, buf, size, MPI_PACKED)?, position.cell("position")?);
        let start = non_negative(Class::Arg, "position", position.get())?;
        if start + len > packed.len() {
            let problem = format!("is too small for {len} bytes at position {start}");
            return Err(invalid(Class::Truncate, names.count, size, problem));
        }
        position.set(if_it_fits(Some(start + len)));
        Ok(packed.slice(start, len))
    }
}

const fn names(buf: &'static str, count: &'static str) -> BufferNames {
    BufferNames { buf, count, datatype: "datatype" }
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Pack(
    inbuf: BufferIn,
    incount: c_int,
    datatype: MPI_Datatype,
    outbuf: BufferOut,
    outsize: c_int,
    position: InOut<c_int>,
    comm: MPI_Comm,
) -> c_int {
    enter(comm, |mpi| {
        mpi.comm(comm)?;
        let data = mpi.named_buffer(&names("inbuf", "incount"), inbuf, incount, datatype)?;
        mpi.advance(&names("outbuf", "outsize"), outbuf, outsize, position, data.len())?.copy_from(&data);
        Ok(())
    })
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Unpack(
    inbuf: BufferIn,
    insize: c_int,
    position: InOut<c_int>,
    outbuf: BufferOut,
    outcount: c_int,
    datatype: MPI_Datatype,
    comm: MPI_Comm,
) -> c_int {
    enter(comm, |mpi| {
        mpi.comm(comm)?;
        let data = mpi.named_buffer(&names("outbuf", "outcount"), outbuf, outcount, datatype)?;
        data.copy_from(&mpi.advance(&names("inbuf", "insize"), inbuf, insize, position, data.len())?);
        Ok(())
    })
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Pack_size(incount: c_int, datatype: MPI_Datatype, comm: MPI_Comm, size: Out<c_int>) -> c_int {
    enter(comm, |mpi| {
        mpi.comm(comm)?;
        let bytes =
            non_negative(Class::Count, "incount", incount)?.checked_mul(mpi.datatype("datatype", datatype)?.size());
        size.set("size", if_it_fits(bytes))
    })
}
