//! The datatype constructors.

use super::Recipe;
use crate::capi::prelude::*;
use rmpi_core::datatype::{Datatype, Dimension, Distribution, Order, Spread};
use std::iter::{repeat, zip};

/// An array with one entry per block.
fn per_block<'call, T>(name: &str, array: Array<T>, count: impl Count) -> Result<&'call [T]> {
    array.slice(name, non_negative(Class::Count, "count", count)?)
}

/// An array whose entries are at least `least`, as given and as sizes.
fn at_least<'call, C: Count>(
    least: c_int,
    name: &str,
    array: Array<C>,
    len: usize,
) -> Result<(&'call [C], Vec<usize>)> {
    let given = array.slice(name, len)?;
    match given.iter().position(|&value| value < least.into()) {
        Some(at) => Err(invalid(Class::Arg, &format!("{name}[{at}]"), given[at], format_args!("is less than {least}"))),
        None => Ok((given, signed(given).map(|value| value as usize).collect())),
    }
}

fn block_lengths<'call, C: Count>(array: Array<C>, count: C) -> Result<(&'call [C], Vec<usize>)> {
    at_least(0, "array_of_blocklengths", array, non_negative(Class::Count, "count", count)?)
}

fn block_length(blocklength: impl Count) -> Result<usize> {
    non_negative(Class::Arg, "blocklength", blocklength)
}

fn signed(values: &[impl Copy + Into<i64>]) -> impl Iterator<Item = isize> {
    values.iter().map(|&value| value.into() as isize)
}

fn dimensions(ndims: c_int) -> Result<usize> {
    if ndims > 0 { Ok(ndims as usize) } else { Err(invalid(Class::Arg, "ndims", ndims, "is not positive")) }
}

pub fn storage_order(order: c_int) -> Result<Order> {
    match order {
        _ if order == MPI_ORDER_C => Ok(Order::C),
        _ if order == MPI_ORDER_FORTRAN => Ok(Order::Fortran),
        _ => Err(invalid(Class::Arg, "order", order, "is neither MPI_ORDER_C nor MPI_ORDER_FORTRAN")),
    }
}

pub fn distribution(at: usize, distrib: c_int, darg: c_int) -> Result<Distribution> {
    let length = || {
        let given = (darg != MPI_DISTRIBUTE_DFLT_DARG).then_some(darg);
        given.map(|darg| non_negative(Class::Arg, &format!("array_of_dargs[{at}]"), darg)).transpose()
    };
    match distrib {
        _ if distrib == MPI_DISTRIBUTE_BLOCK => length().map(Distribution::Block),
        _ if distrib == MPI_DISTRIBUTE_CYCLIC => length().map(Distribution::Cyclic),
        _ if distrib == MPI_DISTRIBUTE_NONE => Ok(Distribution::Whole),
        _ => Err(invalid(Class::Arg, &format!("array_of_distribs[{at}]"), distrib, "is no distribution")),
    }
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_contiguous(count: c_int, oldtype: MPI_Datatype, newtype: Out<MPI_Datatype>) -> c_int {
    enter(NoObject, |mpi| {
        let core = mpi.datatype("oldtype", oldtype)?.contiguous(non_negative(Class::Count, "count", count)?)?;
        let recipe = Recipe::new(MPI_COMBINER_CONTIGUOUS, LARGE_COUNT);
        mpi.define(core, recipe.counts(&[count]), &[oldtype], newtype)
    })
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_vector(
    count: c_int,
    blocklength: c_int,
    stride: c_int,
    oldtype: MPI_Datatype,
    newtype: Out<MPI_Datatype>,
) -> c_int {
    enter(NoObject, |mpi| {
        let (blocks, length) = (non_negative(Class::Count, "count", count)?, block_length(blocklength)?);
        let core = mpi.datatype("oldtype", oldtype)?.vector(blocks, length, stride as isize)?;
        let recipe = Recipe::new(MPI_COMBINER_VECTOR, LARGE_COUNT);
        mpi.define(core, recipe.counts(&[count, blocklength, stride]), &[oldtype], newtype)
    })
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_create_hvector(
    count: c_int,
    blocklength: c_int,
    stride: MPI_Aint,
    oldtype: MPI_Datatype,
    newtype: Out<MPI_Datatype>,
) -> c_int {
    enter(NoObject, |mpi| {
        let (blocks, length) = (non_negative(Class::Count, "count", count)?, block_length(blocklength)?);
        let core = mpi.datatype("oldtype", oldtype)?.hvector(blocks, length, stride as isize)?;
        let recipe = Recipe::new(MPI_COMBINER_HVECTOR, LARGE_COUNT);
        mpi.define(core, recipe.counts(&[count, blocklength]).addresses(&[stride]), &[oldtype], newtype)
    })
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_indexed(
    count: c_int,
    array_of_blocklengths: Array<c_int>,
    array_of_displacements: Array<c_int>,
    oldtype: MPI_Datatype,
    newtype: Out<MPI_Datatype>,
) -> c_int {
    enter(NoObject, |mpi| {
        let (given, lengths) = block_lengths(array_of_blocklengths, count)?;
        let displacements = per_block("array_of_displacements", array_of_displacements, count)?;
        let core = mpi.datatype("oldtype", oldtype)?.indexed(zip(lengths, signed(displacements)))?;
        let recipe = Recipe::new(MPI_COMBINER_INDEXED, LARGE_COUNT);
        mpi.define(core, recipe.counts(&[count]).counts(given).counts(displacements), &[oldtype], newtype)
    })
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_create_hindexed(
    count: c_int,
    array_of_blocklengths: Array<c_int>,
    array_of_displacements: Array<MPI_Aint>,
    oldtype: MPI_Datatype,
    newtype: Out<MPI_Datatype>,
) -> c_int {
    enter(NoObject, |mpi| {
        let (given, lengths) = block_lengths(array_of_blocklengths, count)?;
        let displacements = per_block("array_of_displacements", array_of_displacements, count)?;
        let core = mpi.datatype("oldtype", oldtype)?.hindexed(zip(lengths, signed(displacements)))?;
        let recipe = Recipe::new(MPI_COMBINER_HINDEXED, LARGE_COUNT);
        mpi.define(core, recipe.counts(&[count]).counts(given).addresses(displacements), &[oldtype], newtype)
    })
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_create_indexed_block(
    count: c_int,
    blocklength: c_int,
    array_of_displacements: Array<c_int>,
    oldtype: MPI_Datatype,
    newtype: Out<MPI_Datatype>,
) -> c_int {
    enter(NoObject, |mpi| {
        let lengths = repeat(block_length(blocklength)?);
        let displacements = per_block("array_of_displacements", array_of_displacements, count)?;
        let core = mpi.datatype("oldtype", oldtype)?.indexed(zip(lengths, signed(displacements)))?;
        let recipe = Recipe::new(MPI_COMBINER_INDEXED_BLOCK, LARGE_COUNT);
        mpi.define(core, recipe.counts(&[count, blocklength]).counts(displacements), &[oldtype], newtype)
    })
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_create_hindexed_block(
    count: c_int,
    blocklength: c_int,
    array_of_displacements: Array<MPI_Aint>,
    oldtype: MPI_Datatype,
    newtype: Out<MPI_Datatype>,
) -> c_int {
    enter(NoObject, |mpi| {
        let lengths = repeat(block_length(blocklength)?);
        let displacements = per_block("array_of_displacements", array_of_displacements, count)?;
        let core = mpi.datatype("oldtype", oldtype)?.hindexed(zip(lengths, signed(displacements)))?;
        let recipe = Recipe::new(MPI_COMBINER_HINDEXED_BLOCK, LARGE_COUNT);
        mpi.define(core, recipe.counts(&[count, blocklength]).addresses(displacements), &[oldtype], newtype)
    })
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_create_struct(
    count: c_int,
    array_of_blocklengths: Array<c_int>,
    array_of_displacements: Array<MPI_Aint>,
    array_of_types: Array<MPI_Datatype>,
    newtype: Out<MPI_Datatype>,
) -> c_int {
    enter(NoObject, |mpi| {
        let (given, lengths) = block_lengths(array_of_blocklengths, count)?;
        let displacements = per_block("array_of_displacements", array_of_displacements, count)?;
        let types = per_block("array_of_types", array_of_types, count)?;
        let member =
            |at: usize| Ok((lengths[at], displacements[at] as isize, mpi.datatype("array_of_types[]", types[at])?));
        let core = Datatype::structure((0..types.len()).map(member).collect::<Result<Vec<_>>>()?)?;
        let recipe = Recipe::new(MPI_COMBINER_STRUCT, LARGE_COUNT);
        mpi.define(core, recipe.counts(&[count]).counts(given).addresses(displacements), types, newtype)
    })
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_create_subarray(
    ndims: c_int,
    array_of_sizes: Array<c_int>,
    array_of_subsizes: Array<c_int>,
    array_of_starts: Array<c_int>,
    order: c_int,
    oldtype: MPI_Datatype,
    newtype: Out<MPI_Datatype>,
) -> c_int {
    enter(NoObject, |mpi| {
        let len = dimensions(ndims)?;
        let (sizes, size) = at_least(1, "array_of_sizes", array_of_sizes, len)?;
        let (subsizes, length) = at_least(0, "array_of_subsizes", array_of_subsizes, len)?;
        let (starts, start) = at_least(0, "array_of_starts", array_of_starts, len)?;
        let cuts: Vec<_> =
            (0..len).map(|at| Dimension { size: size[at], start: start[at], length: length[at] }).collect();
        let core = mpi.datatype("oldtype", oldtype)?.subarray(&cuts, storage_order(order)?)?;
        let recipe = Recipe::new(MPI_COMBINER_SUBARRAY, LARGE_COUNT);
        mpi.define(
            core,
            recipe.integers(&[ndims]).counts(sizes).counts(subsizes).counts(starts).integers(&[order]),
            &[oldtype],
            newtype,
        )
    })
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_create_darray(
    size: c_int,
    rank: c_int,
    ndims: c_int,
    array_of_gsizes: Array<c_int>,
    array_of_distribs: Array<c_int>,
    array_of_dargs: Array<c_int>,
    array_of_psizes: Array<c_int>,
    order: c_int,
    oldtype: MPI_Datatype,
    newtype: Out<MPI_Datatype>,
) -> c_int {
    enter(NoObject, |mpi| {
        let (processes, len) = (non_negative(Class::Arg, "size", size)?, dimensions(ndims)?);
        let me = rank_below(processes, Class::Rank, "rank", rank)?.index();
        let (gsizes, sizes) = at_least(1, "array_of_gsizes", array_of_gsizes, len)?;
        let (psizes, grid) = at_least(1, "array_of_psizes", array_of_psizes, len)?;
        let distribs = array_of_distribs.slice("array_of_distribs", len)?;
        let dargs = array_of_dargs.slice("array_of_dargs", len)?;
        let spread = |at: usize| {
            Ok(Spread {
                size: sizes[at],
                processes: grid[at],
                distribution: distribution(at, distribs[at], dargs[at])?,
            })
        };
        let spreads = (0..len).map(spread).collect::<Result<Vec<_>>>()?;
        let core = mpi.datatype("oldtype", oldtype)?.darray(processes, me, &spreads, storage_order(order)?)?;
        let recipe = Recipe::new(MPI_COMBINER_DARRAY, LARGE_COUNT);
        mpi.define(
            core,
            recipe
                .integers(&[size, rank, ndims])
                .counts(gsizes)
                .integers(&[distribs, dargs, psizes, &[order]].concat()),
            &[oldtype],
            newtype,
        )
    })
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_create_resized(
    oldtype: MPI_Datatype,
    lb: MPI_Aint,
    extent: MPI_Aint,
    newtype: Out<MPI_Datatype>,
) -> c_int {
    enter(NoObject, |mpi| {
        let core = mpi.datatype("oldtype", oldtype)?.resized(lb as isize, extent as isize)?;
        let recipe = Recipe::new(MPI_COMBINER_RESIZED, LARGE_COUNT);
        mpi.define(core, recipe.addresses(&[lb, extent]), &[oldtype], newtype)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_dup(oldtype: MPI_Datatype, newtype: Out<MPI_Datatype>) -> c_int {
    enter(NoObject, |mpi| {
        let old = mpi.type_object("oldtype", oldtype)?;
        mpi.define(old.definition.core.clone(), Recipe::new(MPI_COMBINER_DUP, false), &[oldtype], newtype)?;
        let newtype = newtype.cell("newtype")?;
        let new = mpi.datatypes.made.share("newtype", newtype.get())?;
        new.committed.set(old.committed.get());
        let copied = mpi.with_type_object(oldtype, |old| old.attributes.copy_to(oldtype, &new.attributes));
        copied.or_else(|error| mpi.free_datatype(newtype.replace(MPI_DATATYPE_NULL)).and(Err(error)))
    })
}

// MPI-3 removed these names, but old binaries use them.

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_hvector(
    count: c_int,
    blocklength: c_int,
    stride: MPI_Aint,
    oldtype: MPI_Datatype,
    newtype: Out<MPI_Datatype>,
) -> c_int {
    PMPI_Type_create_hvector(count, blocklength, stride, oldtype, newtype)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_hindexed(
    count: c_int,
    array_of_blocklengths: Array<c_int>,
    array_of_displacements: Array<MPI_Aint>,
    oldtype: MPI_Datatype,
    newtype: Out<MPI_Datatype>,
) -> c_int {
    PMPI_Type_create_hindexed(count, array_of_blocklengths, array_of_displacements, oldtype, newtype)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_struct(
    count: c_int,
    array_of_blocklengths: Array<c_int>,
    array_of_displacements: Array<MPI_Aint>,
    array_of_types: Array<MPI_Datatype>,
    newtype: Out<MPI_Datatype>,
) -> c_int {
    PMPI_Type_create_struct(count, array_of_blocklengths, array_of_displacements, array_of_types, newtype)
}
