//! Reductions and scans.

use super::blocks::RECV;
use super::{Blocking, Form, root_in};
use crate::capi::datatype::BufferNames;
use crate::capi::op::distinct;
use crate::capi::prelude::*;
use rmpi_core::coll;
use rmpi_core::comm::Comm;
use rmpi_core::datatype::Buffer;
use rmpi_core::op::Reduction;
use std::rc::Rc;

const SENDBUF: &BufferNames = &BufferNames { buf: "sendbuf", ..*BufferNames::PLAIN };
const RECVBUF: &BufferNames = &BufferNames { buf: "recvbuf", ..*BufferNames::PLAIN };

#[derive(Clone, Copy)]
struct Operands {
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    datatype: MPI_Datatype,
    op: MPI_Op,
}

impl Operands {
    /// The input of `sent` elements, the output of `received`, and the operator.
    #[inline(always)]
    fn decode(self, mpi: &Mpi, sent: usize, received: usize) -> Result<(Buffer, Buffer, Reduction)> {
        let (op, datatype) = mpi.reduction(self.op, self.datatype)?;
        let (names, input) =
            if self.sendbuf == MPI_IN_PLACE { (RECVBUF, self.recvbuf.cast_const()) } else { (SENDBUF, self.sendbuf) };
        let (send, recv) = (names.view(input, sent, datatype)?, RECVBUF.view(self.recvbuf, received, datatype)?);
        distinct("sendbuf", self.sendbuf, self.recvbuf, &recv)?;
        Ok((send, recv, op))
    }
}

#[inline(always)]
fn reduce(mpi: &Mpi, form: impl Form, operands: Operands, count: c_int, root: c_int, comm: MPI_Comm) -> Result<()> {
    let (comm, count) = (mpi.comm(comm)?, non_negative(Class::Count, "count", count)?);
    let root = root_in(comm, root)?;
    let is_root = comm.rank() == root;
    if !is_root && operands.sendbuf == MPI_IN_PLACE && count > 0 {
        return Err(Error::new(Class::Buffer, "sendbuf = MPI_IN_PLACE is only for the root"));
    }
    let (send, recv, op) = operands.decode(mpi, count, if is_root { count } else { 0 })?;
    form.run(mpi, comm, async move |comm| coll::reduce(comm, &send, is_root.then_some(&recv), &op, root).await)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Reduce(
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    op: MPI_Op,
    root: c_int,
    comm: MPI_Comm,
) -> c_int {
    enter(comm, |mpi| reduce(mpi, Blocking, Operands { sendbuf, recvbuf, datatype, op }, count, root, comm))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Ireduce(
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    op: MPI_Op,
    root: c_int,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    enter(comm, |mpi| reduce(mpi, request, Operands { sendbuf, recvbuf, datatype, op }, count, root, comm))
}

#[inline(always)]
fn allreduce(mpi: &Mpi, form: impl Form, operands: Operands, count: c_int, comm: MPI_Comm) -> Result<()> {
    let (comm, count) = (mpi.comm(comm)?, non_negative(Class::Count, "count", count)?);
    let (send, recv, op) = operands.decode(mpi, count, count)?;
    form.run(mpi, comm, async move |comm| coll::allreduce(comm, &send, &recv, &op).await)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Allreduce(
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    op: MPI_Op,
    comm: MPI_Comm,
) -> c_int {
    enter(comm, |mpi| allreduce(mpi, Blocking, Operands { sendbuf, recvbuf, datatype, op }, count, comm))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Iallreduce(
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    op: MPI_Op,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    enter(comm, |mpi| allreduce(mpi, request, Operands { sendbuf, recvbuf, datatype, op }, count, comm))
}

#[inline(always)]
fn scan(mpi: &Mpi, form: impl Form, operands: Operands, count: c_int, comm: MPI_Comm) -> Result<()> {
    let (comm, count) = (mpi.comm(comm)?, non_negative(Class::Count, "count", count)?);
    let (send, recv, op) = operands.decode(mpi, count, count)?;
    form.run(mpi, comm, async move |comm| coll::scan(comm, &send, &recv, &op).await)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Scan(
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    op: MPI_Op,
    comm: MPI_Comm,
) -> c_int {
    enter(comm, |mpi| scan(mpi, Blocking, Operands { sendbuf, recvbuf, datatype, op }, count, comm))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Iscan(
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    op: MPI_Op,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    enter(comm, |mpi| scan(mpi, request, Operands { sendbuf, recvbuf, datatype, op }, count, comm))
}

#[inline(always)]
fn exscan(mpi: &Mpi, form: impl Form, operands: Operands, count: c_int, comm: MPI_Comm) -> Result<()> {
    let (comm, count) = (mpi.comm(comm)?, non_negative(Class::Count, "count", count)?);
    let (send, recv, op) = operands.decode(mpi, count, if comm.rank().index() == 0 { 0 } else { count })?;
    form.run(mpi, comm, async move |comm| coll::exscan(comm, &send, &recv, &op).await)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Exscan(
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    op: MPI_Op,
    comm: MPI_Comm,
) -> c_int {
    enter(comm, |mpi| exscan(mpi, Blocking, Operands { sendbuf, recvbuf, datatype, op }, count, comm))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Iexscan(
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    count: c_int,
    datatype: MPI_Datatype,
    op: MPI_Op,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    enter(comm, |mpi| exscan(mpi, request, Operands { sendbuf, recvbuf, datatype, op }, count, comm))
}

fn scatter_reduced(
    mpi: &Mpi,
    form: impl Form,
    operands: Operands,
    mut shares: Vec<usize>,
    comm: &Rc<Comm>,
) -> Result<()> {
    let (send, recv, op) = operands.decode(mpi, shares.iter().sum(), shares[comm.rank().index()])?;
    let size = mpi.committed("datatype", operands.datatype)?.size();
    shares.iter_mut().for_each(|share| *share *= size);
    form.run(mpi, comm, async move |comm| coll::reduce_scatter(comm, &send, &recv, &shares, &op).await)
}

fn reduce_scatter(mpi: &Mpi, form: impl Form, operands: Operands, counts: Array<c_int>, comm: MPI_Comm) -> Result<()> {
    let comm = mpi.comm(comm)?;
    let shares = RECV.counts(counts, comm.size())?.iter().map(|&count| count as usize).collect();
    scatter_reduced(mpi, form, operands, shares, comm)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Reduce_scatter(
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    recvcounts: Array<c_int>,
    datatype: MPI_Datatype,
    op: MPI_Op,
    comm: MPI_Comm,
) -> c_int {
    enter(comm, |mpi| reduce_scatter(mpi, Blocking, Operands { sendbuf, recvbuf, datatype, op }, recvcounts, comm))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Ireduce_scatter(
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    recvcounts: Array<c_int>,
    datatype: MPI_Datatype,
    op: MPI_Op,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    enter(comm, |mpi| reduce_scatter(mpi, request, Operands { sendbuf, recvbuf, datatype, op }, recvcounts, comm))
}

fn reduce_scatter_block(mpi: &Mpi, form: impl Form, operands: Operands, count: c_int, comm: MPI_Comm) -> Result<()> {
    let comm = mpi.comm(comm)?;
    scatter_reduced(mpi, form, operands, vec![non_negative(Class::Count, "recvcount", count)?; comm.size()], comm)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Reduce_scatter_block(
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    recvcount: c_int,
    datatype: MPI_Datatype,
    op: MPI_Op,
    comm: MPI_Comm,
) -> c_int {
    enter(comm, |mpi| reduce_scatter_block(mpi, Blocking, Operands { sendbuf, recvbuf, datatype, op }, recvcount, comm))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Ireduce_scatter_block(
    sendbuf: BufferIn,
    recvbuf: BufferOut,
    recvcount: c_int,
    datatype: MPI_Datatype,
    op: MPI_Op,
    comm: MPI_Comm,
    request: Out<MPI_Request>,
) -> c_int {
    enter(comm, |mpi| reduce_scatter_block(mpi, request, Operands { sendbuf, recvbuf, datatype, op }, recvcount, comm))
}
