//! Puts, gets and accumulates, with and without a request.

use super::target;
use crate::capi::datatype::BufferNames;
use crate::capi::op::operator;
use crate::capi::p2p::Active;
use crate::capi::prelude::*;
use rmpi_core::datatype::{Buffer, Datatype};
use rmpi_core::engine::Request;
use rmpi_core::op::Operator;
use rmpi_core::rma::{Operation, Place, Update};
use std::sync::Arc;

const ORIGIN: &BufferNames = &BufferNames { buf: "origin_addr", count: "origin_count", datatype: "origin_datatype" };
const RESULT: &BufferNames = &BufferNames { buf: "result_addr", count: "result_count", datatype: "result_datatype" };
const COMPARE: &BufferNames = &BufferNames { buf: "compare_addr", ..*BufferNames::PLAIN };

/// An address, a count and a datatype.
type Described<C> = (BufferIn, C, MPI_Datatype);
/// A window, a rank, a displacement, a count and a datatype.
type Remote<C> = (MPI_Win, c_int, MPI_Aint, C, MPI_Datatype);
/// Where the request goes, if the call has one.
type Tracking = Option<Out<MPI_Request>>;

#[inline(always)]
fn predefined(op: MPI_Op) -> Result<Operator> {
    op.named().map(operator).ok_or_else(|| invalid(Class::Op, "op", op, "is no predefined operator"))
}

impl Mpi {
    /// `operation` is given the target's datatype.
    #[inline(always)]
    fn access(
        &self,
        (win, rank, displacement, count, datatype): Remote<impl Count>,
        request: Tracking,
        operation: impl FnOnce(&Arc<Datatype>) -> Result<Operation>,
    ) -> Result<()> {
        let (window, count) = (self.window(win)?, non_negative(Class::Count, "target_count", count)?);
        let datatype = self.element("target_datatype", datatype, count)?;
        let (rank, operation) = (target(window, "target_rank", rank)?, operation(datatype)?);
        let place = rank.map(|rank| Place { rank, displacement: displacement as isize, count, datatype });
        match (place, request) {
            (None, None) => Ok(()),
            (None, Some(request)) => request.start(|| Ok(Active::Core(Request::SENT))),
            (Some(place), None) => window.access(place, operation, false).map(drop),
            (Some(place), Some(request)) => request.start(|| window.access(place, operation, true).map(Active::Core)),
        }
    }

    #[inline(always)]
    fn described(&self, names: &BufferNames, (buf, count, datatype): Described<impl Count>) -> Result<Buffer> {
        self.named_buffer(names, buf, count, datatype)
    }

    #[inline(always)]
    fn put<C: Count>(&self, origin: Described<C>, remote: Remote<C>, request: Tracking) -> Result<()> {
        self.access(
            remote,
            request,
            #[inline(always)]
            |_| self.described(ORIGIN, origin).map(Operation::put),
        )
    }

    #[inline(always)]
    fn get<C: Count>(&self, origin: Described<C>, remote: Remote<C>, request: Tracking) -> Result<()> {
        self.access(
            remote,
            request,
            #[inline(always)]
            |_| self.described(ORIGIN, origin).map(Operation::get),
        )
    }

    #[inline(always)]
    fn accumulate<C: Count>(
        &self,
        origin: Described<C>,
        remote: Remote<C>,
        op: MPI_Op,
        request: Tracking,
    ) -> Result<()> {
        self.access(
            remote,
            request,
            #[inline(always)]
            |datatype| {
                if op.named() == Some(NamedOp::NoOp) {
                    return Err(Error::new(Class::Op, "op = MPI_NO_OP is only for the calls that fetch"));
                }
                let (update, data) = self.operand(op, origin, datatype)?;
                Ok(Operation::accumulate(update, data))
            },
        )
    }

    #[inline(always)]
    fn fetch<C: Count>(
        &self,
        origin: Described<C>,
        result: Described<C>,
        remote: Remote<C>,
        op: MPI_Op,
        request: Tracking,
    ) -> Result<()> {
        self.access(
            remote,
            request,
            #[inline(always)]
            |datatype| {
                let (update, data) = self.operand(op, origin, datatype)?;
                Ok(Operation::fetch(update, data, self.described(RESULT, result)?))
            },
        )
    }

    /// `MPI_NO_OP` ignores the origin's arguments.
    #[inline(always)]
    fn operand(&self, op: MPI_Op, origin: Described<impl Count>, target: &Datatype) -> Result<(Update, Buffer)> {
        let operator = predefined(op)?;
        if operator == Operator::NoOp {
            return Ok((Update::new(operator, target, target)?, Buffer::empty()));
        }
        let data = self.described(ORIGIN, origin)?;
        let origin = if data.is_empty() { target } else { self.committed(ORIGIN.datatype, origin.2)? };
        Ok((Update::new(operator, origin, target)?, data))
    }
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Put(
    origin_addr: BufferIn,
    origin_count: c_int,
    origin_datatype: MPI_Datatype,
    target_rank: c_int,
    target_disp: MPI_Aint,
    target_count: c_int,
    target_datatype: MPI_Datatype,
    win: MPI_Win,
) -> c_int {
    let remote = (win, target_rank, target_disp, target_count, target_datatype);
    enter(win, |mpi| mpi.put((origin_addr, origin_count, origin_datatype), remote, None))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Rput(
    origin_addr: BufferIn,
    origin_count: c_int,
    origin_datatype: MPI_Datatype,
    target_rank: c_int,
    target_disp: MPI_Aint,
    target_count: c_int,
    target_datatype: MPI_Datatype,
    win: MPI_Win,
    request: Out<MPI_Request>,
) -> c_int {
    let remote = (win, target_rank, target_disp, target_count, target_datatype);
    enter(win, |mpi| mpi.put((origin_addr, origin_count, origin_datatype), remote, Some(request)))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Get(
    origin_addr: BufferOut,
    origin_count: c_int,
    origin_datatype: MPI_Datatype,
    target_rank: c_int,
    target_disp: MPI_Aint,
    target_count: c_int,
    target_datatype: MPI_Datatype,
    win: MPI_Win,
) -> c_int {
    let remote = (win, target_rank, target_disp, target_count, target_datatype);
    enter(win, |mpi| mpi.get((origin_addr, origin_count, origin_datatype), remote, None))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Rget(
    origin_addr: BufferOut,
    origin_count: c_int,
    origin_datatype: MPI_Datatype,
    target_rank: c_int,
    target_disp: MPI_Aint,
    target_count: c_int,
    target_datatype: MPI_Datatype,
    win: MPI_Win,
    request: Out<MPI_Request>,
) -> c_int {
    let remote = (win, target_rank, target_disp, target_count, target_datatype);
    enter(win, |mpi| mpi.get((origin_addr, origin_count, origin_datatype), remote, Some(request)))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Accumulate(
    origin_addr: BufferIn,
    origin_count: c_int,
    origin_datatype: MPI_Datatype,
    target_rank: c_int,
    target_disp: MPI_Aint,
    target_count: c_int,
    target_datatype: MPI_Datatype,
    op: MPI_Op,
    win: MPI_Win,
) -> c_int {
    let remote = (win, target_rank, target_disp, target_count, target_datatype);
    enter(win, |mpi| mpi.accumulate((origin_addr, origin_count, origin_datatype), remote, op, None))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Raccumulate(
    origin_addr: BufferIn,
    origin_count: c_int,
    origin_datatype: MPI_Datatype,
    target_rank: c_int,
    target_disp: MPI_Aint,
    target_count: c_int,
    target_datatype: MPI_Datatype,
    op: MPI_Op,
    win: MPI_Win,
    request: Out<MPI_Request>,
) -> c_int {
    let remote = (win, target_rank, target_disp, target_count, target_datatype);
    enter(win, |mpi| mpi.accumulate((origin_addr, origin_count, origin_datatype), remote, op, Some(request)))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Get_accumulate(
    origin_addr: BufferIn,
    origin_count: c_int,
    origin_datatype: MPI_Datatype,
    result_addr: BufferOut,
    result_count: c_int,
    result_datatype: MPI_Datatype,
    target_rank: c_int,
    target_disp: MPI_Aint,
    target_count: c_int,
    target_datatype: MPI_Datatype,
    op: MPI_Op,
    win: MPI_Win,
) -> c_int {
    let origin = (origin_addr, origin_count, origin_datatype);
    let remote = (win, target_rank, target_disp, target_count, target_datatype);
    enter(win, |mpi| mpi.fetch(origin, (result_addr, result_count, result_datatype), remote, op, None))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Rget_accumulate(
    origin_addr: BufferIn,
    origin_count: c_int,
    origin_datatype: MPI_Datatype,
    result_addr: BufferOut,
    result_count: c_int,
    result_datatype: MPI_Datatype,
    target_rank: c_int,
    target_disp: MPI_Aint,
    target_count: c_int,
    target_datatype: MPI_Datatype,
    op: MPI_Op,
    win: MPI_Win,
    request: Out<MPI_Request>,
) -> c_int {
    let origin = (origin_addr, origin_count, origin_datatype);
    let remote = (win, target_rank, target_disp, target_count, target_datatype);
    enter(win, |mpi| mpi.fetch(origin, (result_addr, result_count, result_datatype), remote, op, Some(request)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Fetch_and_op(
    origin_addr: BufferIn,
    result_addr: BufferOut,
    datatype: MPI_Datatype,
    target_rank: c_int,
    target_disp: MPI_Aint,
    op: MPI_Op,
    win: MPI_Win,
) -> c_int {
    let remote = (win, target_rank, target_disp, 1, datatype);
    enter(win, |mpi| {
        mpi.access(
            remote,
            None,
            #[inline(always)]
            |core| {
                let operator = predefined(op)?;
                let data =
                    if operator == Operator::NoOp { Buffer::empty() } else { ORIGIN.view(origin_addr, 1, core)? };
                Ok(Operation::fetch(Update::new(operator, core, core)?, data, RESULT.view(result_addr, 1, core)?))
            },
        )
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Compare_and_swap(
    origin_addr: BufferIn,
    compare_addr: BufferIn,
    result_addr: BufferOut,
    datatype: MPI_Datatype,
    target_rank: c_int,
    target_disp: MPI_Aint,
    win: MPI_Win,
) -> c_int {
    enter(win, |mpi| {
        mpi.access(
            (win, target_rank, target_disp, 1, datatype),
            None,
            #[inline(always)]
            |core| {
                let (data, compare) = (ORIGIN.view(origin_addr, 1, core)?, COMPARE.view(compare_addr, 1, core)?);
                Operation::compare_and_swap(core, data, compare, RESULT.view(result_addr, 1, core)?)
            },
        )
    })
}
