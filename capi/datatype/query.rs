//! Questions about a datatype: its size and bounds, and how many of it a message held.

use crate::capi::prelude::*;
use rmpi_core::datatype::Datatype;

fn elements(datatype: &Datatype, status: In<MPI_Status>) -> Result<Option<usize>> {
    let bytes = status.status("status")?.bytes();
    Ok(if datatype.size() == 0 { Some(0) } else { datatype.elements_in(bytes) })
}

fn set_elements(status: InOut<MPI_Status>, datatype: &Datatype, count: impl Count) -> Result<()> {
    let bytes =
        datatype.bytes_of(non_negative(Class::Count, "count", count)?).filter(|&bytes| bytes <= isize::MAX as usize);
    let bytes =
        bytes.ok_or_else(|| invalid(Class::Count, "count", count, "is more than a message of this type can hold"))?;
    status.edit("status", |status| status.set_hidden(bytes, status.cancelled()))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_size(datatype: MPI_Datatype, size: Out<c_int>) -> c_int {
    enter(NoObject, |mpi| size.set("size", if_it_fits(Some(mpi.datatype("datatype", datatype)?.size()))))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_size_x(datatype: MPI_Datatype, size: Out<MPI_Count>) -> c_int {
    PMPI_Type_size_c(datatype, size)
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_get_extent(datatype: MPI_Datatype, lb: Out<MPI_Aint>, extent: Out<MPI_Aint>) -> c_int {
    enter(NoObject, |mpi| {
        let datatype = mpi.datatype("datatype", datatype)?;
        lb.set("lb", datatype.lower_bound() as MPI_Aint)?;
        extent.set("extent", datatype.extent() as MPI_Aint)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_get_extent_x(datatype: MPI_Datatype, lb: Out<MPI_Count>, extent: Out<MPI_Count>) -> c_int {
    PMPI_Type_get_extent_c(datatype, lb, extent)
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_get_true_extent(
    datatype: MPI_Datatype,
    true_lb: Out<MPI_Aint>,
    true_extent: Out<MPI_Aint>,
) -> c_int {
    enter(NoObject, |mpi| {
        let datatype = mpi.datatype("datatype", datatype)?;
        true_lb.set("true_lb", datatype.true_lower_bound() as MPI_Aint)?;
        true_extent.set("true_extent", datatype.true_extent() as MPI_Aint)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_get_true_extent_x(
    datatype: MPI_Datatype,
    true_lb: Out<MPI_Count>,
    true_extent: Out<MPI_Count>,
) -> c_int {
    PMPI_Type_get_true_extent_c(datatype, true_lb, true_extent)
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Get_count(status: In<MPI_Status>, datatype: MPI_Datatype, count: Out<c_int>) -> c_int {
    enter(NoObject, |mpi| {
        let (bytes, size) = (status.status("status")?.bytes(), mpi.datatype("datatype", datatype)?.size());
        let whole = if size == 0 { Some(0) } else { bytes.is_multiple_of(size).then(|| bytes / size) };
        count.set("count", if_it_fits(whole))
    })
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Get_elements(status: In<MPI_Status>, datatype: MPI_Datatype, count: Out<c_int>) -> c_int {
    enter(NoObject, |mpi| count.set("count", if_it_fits(elements(mpi.datatype("datatype", datatype)?, status)?)))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Status_set_elements(status: InOut<MPI_Status>, datatype: MPI_Datatype, count: c_int) -> c_int {
    enter(NoObject, |mpi| set_elements(status, mpi.datatype("datatype", datatype)?, count))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Get_elements_x(status: In<MPI_Status>, datatype: MPI_Datatype, count: Out<MPI_Count>) -> c_int {
    PMPI_Get_elements_c(status, datatype, count)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Status_set_elements_x(
    status: InOut<MPI_Status>,
    datatype: MPI_Datatype,
    count: MPI_Count,
) -> c_int {
    PMPI_Status_set_elements_c(status, datatype, count)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Get_address(location: *const c_void, address: Out<MPI_Aint>) -> c_int {
    anytime(|| address.set("address", location as MPI_Aint))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Aint_add(base: MPI_Aint, disp: MPI_Aint) -> MPI_Aint {
    base.wrapping_add(disp)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Aint_diff(addr1: MPI_Aint, addr2: MPI_Aint) -> MPI_Aint {
    addr1.wrapping_sub(addr2)
}

// MPI-3 removed these names, but old binaries use them.

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Address(location: *mut c_void, address: Out<MPI_Aint>) -> c_int {
    PMPI_Get_address(location, address)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_extent(datatype: MPI_Datatype, extent: Out<MPI_Aint>) -> c_int {
    enter(NoObject, |mpi| extent.set("extent", mpi.datatype("datatype", datatype)?.extent() as MPI_Aint))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_lb(datatype: MPI_Datatype, displacement: Out<MPI_Aint>) -> c_int {
    enter(NoObject, |mpi| {
        displacement.set("displacement", mpi.datatype("datatype", datatype)?.lower_bound() as MPI_Aint)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_ub(datatype: MPI_Datatype, displacement: Out<MPI_Aint>) -> c_int {
    enter(NoObject, |mpi| {
        displacement.set("displacement", mpi.datatype("datatype", datatype)?.upper_bound() as MPI_Aint)
    })
}
