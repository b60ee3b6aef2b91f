//! Packing by the program. The format is that of every message, the bytes in order with no header, or else
//! `external32`.

use super::BufferNames;
use crate::capi::prelude::*;
use rmpi_core::datatype::{Basic, Buffer, Datatype};
use std::ptr;

impl Mpi {
    /// The next `len` of the `size` packed bytes at `buf`. Moves `position` past them.
    #[inline(always)]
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

/// The memory of a result of [`Mpi::advance`]. The program vouches for it during the call.
fn bytes_of(packed: &Buffer) -> *mut [u8] {
    let start = packed.as_contiguous().expect("packed bytes have no gaps");
    ptr::slice_from_raw_parts_mut(if packed.is_empty() { ptr::dangling_mut() } else { start }, packed.len())
}

fn external_size(datarep: Text, name: &str, count: impl Count, datatype: &Datatype) -> Result<usize> {
    let datarep = datarep.bytes("datarep")?;
    if !datarep.eq_ignore_ascii_case(b"external32") {
        return Err(invalid(
            Class::UnsupportedDatarep,
            "datarep",
            String::from_utf8_lossy(datarep),
            "is not external32",
        ));
    }
    let bytes = datatype.sum_over_values(Basic::external_size).checked_mul(non_negative(Class::Count, name, count)?);
    let bytes = bytes.filter(|&bytes| bytes <= isize::MAX as usize);
    bytes.ok_or_else(|| invalid(Class::Count, name, count, "is more than any memory"))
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

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Pack_external(
    datarep: Text,
    inbuf: BufferIn,
    incount: c_int,
    datatype: MPI_Datatype,
    outbuf: BufferOut,
    outsize: MPI_Aint,
    position: InOut<MPI_Aint>,
) -> c_int {
    enter(NoObject, |mpi| {
        let data = mpi.named_buffer(&names("inbuf", "incount"), inbuf, incount, datatype)?;
        let datatype = mpi.datatype("datatype", datatype)?;
        let len = external_size(datarep, "incount", incount, datatype)?;
        let packed = mpi.advance(&names("outbuf", "outsize"), outbuf, outsize, position, len)?;
        // SAFETY: the program lends its output, which may not overlap the input.
        datatype.pack_external(&data, unsafe { &mut *bytes_of(&packed) });
        Ok(())
    })
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Unpack_external(
    datarep: Text,
    inbuf: BufferIn,
    insize: MPI_Aint,
    position: InOut<MPI_Aint>,
    outbuf: BufferOut,
    outcount: c_int,
    datatype: MPI_Datatype,
) -> c_int {
    enter(NoObject, |mpi| {
        let data = mpi.named_buffer(&names("outbuf", "outcount"), outbuf, outcount, datatype)?;
        let datatype = mpi.datatype("datatype", datatype)?;
        let len = external_size(datarep, "outcount", outcount, datatype)?;
        let packed = mpi.advance(&names("inbuf", "insize"), inbuf, insize, position, len)?;
        // SAFETY: the program lends its input, which may not overlap the output.
        datatype.unpack_external(unsafe { &*bytes_of(&packed) }, &data);
        Ok(())
    })
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Pack_external_size(
    datarep: Text,
    incount: c_int,
    datatype: MPI_Datatype,
    size: Out<MPI_Aint>,
) -> c_int {
    enter(NoObject, |mpi| {
        size.set("size", external_size(datarep, "incount", incount, mpi.datatype("datatype", datatype)?)? as MPI_Aint)
    })
}
