//! Cartesian topologies.

use super::mapped_rank;
use crate::capi::prelude::*;
use rmpi_core::comm::Comm;
use rmpi_core::comm::topology::{Axis, Grid, Shape, balanced_factors};
use rmpi_core::ids::Rank;

impl Mpi {
    fn grid(&self, comm: MPI_Comm) -> Result<&Grid> {
        self.shape(comm, "Cartesian", |shape| if let Shape::Cartesian(grid) = shape { Some(grid) } else { None })
    }
}

fn described_grid(comm: &Comm, ndims: c_int, dims: Array<c_int>, periods: Array<c_int>) -> Result<Grid> {
    let ndims = non_negative(Class::Dims, "ndims", ndims)?;
    let (dims, periods) = (dims.slice("dims", ndims)?, periods.slice("periods", ndims)?);
    if dims.iter().any(|&len| len < 1) {
        return Err(invalid(Class::Dims, "dims", dims, "has a length that is not positive"));
    }
    let axes = dims.iter().zip(periods).map(|(&len, &periodic)| Axis { len: len as usize, periodic: periodic != 0 });
    Grid::new(axes.collect(), comm.size()).ok_or_else(|| {
        invalid(Class::Arg, "dims", dims, format_args!("needs more than the communicator's {} ranks", comm.size()))
    })
}

fn write_coordinates(grid: &Grid, rank: Rank, maxdims: c_int, coords: ArrayOut<c_int>) -> Result<()> {
    let ndims = grid.axes().len();
    if non_negative(Class::Arg, "maxdims", maxdims)? < ndims {
        return Err(invalid(
            Class::Arg,
            "maxdims",
            maxdims,
            format_args!("is less than the grid's {ndims} dimensions"),
        ));
    }
    coords.fill("coords", (0..ndims).map(|axis| grid.coordinate(rank, axis) as c_int))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Dims_create(nnodes: c_int, ndims: c_int, dims: ArrayInOut<c_int>) -> c_int {
    enter(NoObject, |_| {
        let cells = dims.cells("dims", non_negative(Class::Dims, "ndims", ndims)?)?;
        if nnodes < 1 {
            return Err(invalid(Class::Arg, "nnodes", nnodes, "is not positive"));
        }
        let given: Vec<_> = cells.iter().map(|cell| cell.get()).collect();
        let free: Vec<_> = cells.iter().filter(|cell| cell.get() == 0).collect();
        let divide = |rest: c_int, &len: &c_int| (len > 0 && rest % len == 0).then(|| rest / len);
        match given.iter().filter(|&&len| len != 0).try_fold(nnodes, divide) {
            Some(1) if free.is_empty() => {}
            Some(rest) if !free.is_empty() => {
                let factors = balanced_factors(rest as u32, free.len());
                free.iter().zip(factors).for_each(|(cell, len)| cell.set(len as c_int));
            }
            _ => return Err(invalid(Class::Dims, "dims", given, format_args!("fits no grid of {nnodes} nodes"))),
        }
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Cart_create(
    comm_old: MPI_Comm,
    ndims: c_int,
    dims: Array<c_int>,
    periods: Array<c_int>,
    _reorder: c_int,
    comm_cart: Out<MPI_Comm>,
) -> c_int {
    enter(comm_old, |mpi| {
        mpi.arrange(comm_old, comm_cart, |comm| described_grid(comm, ndims, dims, periods).map(Shape::Cartesian))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Cart_map(
    comm: MPI_Comm,
    ndims: c_int,
    dims: Array<c_int>,
    periods: Array<c_int>,
    newrank: Out<c_int>,
) -> c_int {
    enter(comm, |mpi| {
        let comm = mpi.intracomm(comm)?;
        newrank.set("newrank", mapped_rank(comm, described_grid(comm, ndims, dims, periods)?.size()))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Cart_sub(comm: MPI_Comm, remain_dims: Array<c_int>, newcomm: Out<MPI_Comm>) -> c_int {
    enter(comm, |mpi| {
        let grid = mpi.grid(comm)?;
        let keep: Vec<_> = remain_dims.slice("remain_dims", grid.axes().len())?.iter().map(|&keep| keep != 0).collect();
        mpi.derive_comm(comm, newcomm, |comm| comm.subgrid(grid, &keep))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Cartdim_get(comm: MPI_Comm, ndims: Out<c_int>) -> c_int {
    enter(comm, |mpi| ndims.set("ndims", mpi.grid(comm)?.axes().len() as c_int))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Cart_get(
    comm: MPI_Comm,
    maxdims: c_int,
    dims: ArrayOut<c_int>,
    periods: ArrayOut<c_int>,
    coords: ArrayOut<c_int>,
) -> c_int {
    enter(comm, |mpi| {
        let grid = mpi.grid(comm)?;
        write_coordinates(grid, mpi.comm(comm)?.rank(), maxdims, coords)?;
        dims.fill("dims", grid.axes().iter().map(|axis| axis.len as c_int))?;
        periods.fill("periods", grid.axes().iter().map(|axis| axis.periodic.into()))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Cart_coords(comm: MPI_Comm, rank: c_int, maxdims: c_int, coords: ArrayOut<c_int>) -> c_int {
    enter(comm, |mpi| {
        let grid = mpi.grid(comm)?;
        write_coordinates(grid, rank_below(grid.size(), Class::Rank, "rank", rank)?, maxdims, coords)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Cart_rank(comm: MPI_Comm, coords: Array<c_int>, rank: Out<c_int>) -> c_int {
    enter(comm, |mpi| {
        let grid = mpi.grid(comm)?;
        let coords = coords.slice("coords", grid.axes().len())?;
        let places: Option<Vec<_>> = grid.axes().iter().zip(coords).map(|(axis, &at)| axis.place(at.into())).collect();
        let places = places.ok_or_else(|| invalid(Class::Arg, "coords", coords, "lies outside the grid"))?;
        rank.set("rank", grid.rank_at(&places).0 as c_int)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Cart_shift(
    comm: MPI_Comm,
    direction: c_int,
    disp: c_int,
    rank_source: Out<c_int>,
    rank_dest: Out<c_int>,
) -> c_int {
    enter(comm, |mpi| {
        let (grid, me) = (mpi.grid(comm)?, mpi.comm(comm)?.rank());
        let (axis, ndims) = (non_negative(Class::Arg, "direction", direction)?, grid.axes().len());
        if axis >= ndims {
            return Err(invalid(Class::Arg, "direction", axis, format_args!("is not among {ndims} dimensions")));
        }
        let neighbour = |steps| grid.shift(me, axis, steps).map_or(MPI_PROC_NULL, |rank| rank.0 as c_int);
        rank_source.set("rank_source", neighbour(-i64::from(disp)))?;
        rank_dest.set("rank_dest", neighbour(disp.into()))
    })
}
