//! Questions about a datatype: its size, bounds and origin, and how many of it a message held.

use super::{Definition, Origin, TypeObject};
use crate::capi::prelude::*;
use rmpi_core::datatype::Datatype;
use std::cell::Cell;

/// `MPI_UNDEFINED` stands for no value, and for one that does not fit.
pub fn if_it_fits<T: TryFrom<usize> + From<c_int>>(value: Option<usize>) -> T {
    value.and_then(|value| value.try_into().ok()).unwrap_or(MPI_UNDEFINED.into())
}

fn elements(datatype: &Datatype, status: In<MPI_Status>) -> Result<Option<usize>> {
    let bytes = status.status("status")?.bytes();
    Ok(if datatype.size() == 0 { Some(0) } else { datatype.elements_in(bytes) })
}

fn set_elements(status: InOut<MPI_Status>, datatype: &Datatype, count: MPI_Count) -> Result<()> {
    let bytes =
        datatype.bytes_of(non_negative(Class::Count, "count", count)?).filter(|&bytes| bytes <= isize::MAX as usize);
    let bytes =
        bytes.ok_or_else(|| invalid(Class::Count, "count", count, "is more than a message of this type can hold"))?;
    status.edit("status", |status| status.set_hidden(bytes, status.cancelled()))
}

/// The first `len` places of an output of `MPI_Type_get_contents`, which has `max`.
fn room<'call, T>(kind: &str, max: c_int, array: ArrayOut<T>, len: usize) -> Result<&'call [Cell<T>]> {
    if i64::from(max) < len as i64 {
        return Err(invalid(Class::Arg, &format!("max_{kind}"), max, format_args!("is less than the {len} needed")));
    }
    array.cells(&format!("array_of_{kind}"), len)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_size(datatype: MPI_Datatype, size: Out<c_int>) -> c_int {
    enter(NoObject, |mpi| size.set("size", if_it_fits(Some(mpi.datatype("datatype", datatype)?.size()))))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_size_x(datatype: MPI_Datatype, size: Out<MPI_Count>) -> c_int {
    enter(NoObject, |mpi| size.set("size", if_it_fits(Some(mpi.datatype("datatype", datatype)?.size()))))
}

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
    enter(NoObject, |mpi| {
        let datatype = mpi.datatype("datatype", datatype)?;
        lb.set("lb", datatype.lower_bound() as MPI_Count)?;
        extent.set("extent", datatype.extent() as MPI_Count)
    })
}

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
    enter(NoObject, |mpi| {
        let datatype = mpi.datatype("datatype", datatype)?;
        true_lb.set("true_lb", datatype.true_lower_bound() as MPI_Count)?;
        true_extent.set("true_extent", datatype.true_extent() as MPI_Count)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Get_count(status: In<MPI_Status>, datatype: MPI_Datatype, count: Out<c_int>) -> c_int {
    enter(NoObject, |mpi| {
        let (bytes, size) = (status.status("status")?.bytes(), mpi.datatype("datatype", datatype)?.size());
        let whole = if size == 0 { Some(0) } else { bytes.is_multiple_of(size).then(|| bytes / size) };
        count.set("count", if_it_fits(whole))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Get_elements(status: In<MPI_Status>, datatype: MPI_Datatype, count: Out<c_int>) -> c_int {
    enter(NoObject, |mpi| count.set("count", if_it_fits(elements(mpi.datatype("datatype", datatype)?, status)?)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Status_set_elements(status: InOut<MPI_Status>, datatype: MPI_Datatype, count: c_int) -> c_int {
    enter(NoObject, |mpi| set_elements(status, mpi.datatype("datatype", datatype)?, count.into()))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Get_elements_x(status: In<MPI_Status>, datatype: MPI_Datatype, count: Out<MPI_Count>) -> c_int {
    enter(NoObject, |mpi| count.set("count", if_it_fits(elements(mpi.datatype("datatype", datatype)?, status)?)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Status_set_elements_x(
    status: InOut<MPI_Status>,
    datatype: MPI_Datatype,
    count: MPI_Count,
) -> c_int {
    enter(NoObject, |mpi| set_elements(status, mpi.datatype("datatype", datatype)?, count))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_get_envelope(
    datatype: MPI_Datatype,
    num_integers: Out<c_int>,
    num_addresses: Out<c_int>,
    num_datatypes: Out<c_int>,
    combiner: Out<c_int>,
) -> c_int {
    enter(NoObject, |mpi| {
        let (kind, lengths) = match &mpi.type_object("datatype", datatype)?.definition.origin {
            Origin::Named(_) => (MPI_COMBINER_NAMED, [0; 3]),
            Origin::Derived(recipe) => {
                (recipe.combiner, [recipe.integers.len(), recipe.addresses.len(), recipe.datatypes.len()])
            }
        };
        num_integers.set("num_integers", if_it_fits(Some(lengths[0])))?;
        num_addresses.set("num_addresses", lengths[1] as c_int)?;
        num_datatypes.set("num_datatypes", lengths[2] as c_int)?;
        combiner.set("combiner", kind)
    })
}

/// Each derived type among the results is a new handle, for the program to free.
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_get_contents(
    datatype: MPI_Datatype,
    max_integers: c_int,
    max_addresses: c_int,
    max_datatypes: c_int,
    array_of_integers: ArrayOut<c_int>,
    array_of_addresses: ArrayOut<MPI_Aint>,
    array_of_datatypes: ArrayOut<MPI_Datatype>,
) -> c_int {
    enter(NoObject, |mpi| {
        let Origin::Derived(recipe) = &mpi.type_object("datatype", datatype)?.definition.origin else {
            return Err(invalid_handle("datatype", datatype));
        };
        let integers = room("integers", max_integers, array_of_integers, recipe.integers.len())?;
        let addresses = room("addresses", max_addresses, array_of_addresses, recipe.addresses.len())?;
        let datatypes = room("datatypes", max_datatypes, array_of_datatypes, recipe.datatypes.len())?;
        integers.iter().zip(&recipe.integers).for_each(|(out, &value)| out.set(value));
        addresses.iter().zip(&recipe.addresses).for_each(|(out, &value)| out.set(value));
        for (out, definition) in datatypes.iter().zip(&recipe.datatypes) {
            out.set(match definition {
                Definition { origin: Origin::Named(named), .. } => named.handle(),
                derived => mpi.datatypes.made.insert(TypeObject::new(derived.clone(), "", true))?,
            });
        }
        Ok(())
    })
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
