//! Partitioned communication.

use super::{Active, peer};
use crate::capi::datatype::BufferNames;
use crate::capi::info;
use crate::capi::prelude::*;
use rmpi_core::comm::{PartitionedReceive, PartitionedSend};
use rmpi_core::datatype::Buffer;
use std::rc::Rc;

/// What a persistent request keeps beside it.
struct Partitions<T> {
    count: usize,
    /// `None` for `MPI_PROC_NULL`.
    core: Option<Rc<T>>,
}

impl<T> Partitions<T> {
    fn index(&self, partition: c_int) -> Result<usize> {
        let found = usize::try_from(partition).ok().filter(|&index| index < self.count);
        found.ok_or_else(|| invalid(Class::Arg, "partition", partition, format_args!("is not among {}", self.count)))
    }
}

impl Mpi {
    fn partitioned(
        &self,
        buf: BufferIn,
        partitions: c_int,
        count: MPI_Count,
        datatype: MPI_Datatype,
    ) -> Result<(Buffer, usize)> {
        let partitions = non_negative(Class::Arg, "partitions", partitions)?;
        let total = non_negative(Class::Count, "count", count)?.saturating_mul(partitions);
        Ok((BufferNames::PLAIN.view(buf, total, self.element("datatype", datatype, total)?)?, partitions))
    }

    fn mark_ready(&self, request: MPI_Request, mut partitions: impl Iterator<Item = c_int>) -> Result<()> {
        self.with_detail(request, "partitioned send", |send: &Partitions<PartitionedSend>| {
            self.active(request)?.ok_or_else(|| invalid(Class::Request, "request", request, "has not been started"))?;
            partitions.try_for_each(|partition| {
                let partition = send.index(partition)?;
                send.core.as_ref().map_or(Ok(()), |core| core.ready(partition))
            })
        })
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Psend_init(
    buf: BufferIn,
    partitions: c_int,
    count: MPI_Count,
    datatype: MPI_Datatype,
    dest: c_int,
    tag: c_int,
    comm: MPI_Comm,
    info: MPI_Info,
    request: Out<MPI_Request>,
) -> c_int {
    enter(comm, |mpi| {
        let (comm, tag, _) = (mpi.comm(comm)?, valid_tag("tag", tag)?, info::hints(info)?);
        let (data, count) = mpi.partitioned(buf, partitions, count, datatype)?;
        let core = peer(comm, "dest", dest)?.map(|to| PartitionedSend::new(comm, data, count, to, tag));
        mpi.persist_with(comm.context(), request, Partitions { count, core: core.clone() }, move |_| {
            Ok(core.as_ref().map_or(Active::DONE, |core| Active::Core(core.start())))
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Precv_init(
    buf: BufferOut,
    partitions: c_int,
    count: MPI_Count,
    datatype: MPI_Datatype,
    source: c_int,
    tag: c_int,
    comm: MPI_Comm,
    info: MPI_Info,
    request: Out<MPI_Request>,
) -> c_int {
    enter(comm, |mpi| {
        let (comm, tag, _) = (mpi.comm(comm)?, valid_tag("tag", tag)?, info::hints(info)?);
        let (into, count) = mpi.partitioned(buf, partitions, count, datatype)?;
        let core = peer(comm, "source", source)?.map(|from| PartitionedReceive::new(comm, into, count, from, tag));
        mpi.persist_with(comm.context(), request, Partitions { count, core: core.clone() }, move |_| {
            Ok(core.as_ref().map_or(Active::FromNobody, |core| Active::Core(core.start())))
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Pready(partition: c_int, request: MPI_Request) -> c_int {
    enter(NoObject, |mpi| mpi.mark_ready(request, partition..=partition))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Pready_range(partition_low: c_int, partition_high: c_int, request: MPI_Request) -> c_int {
    enter(NoObject, |mpi| mpi.mark_ready(request, partition_low..=partition_high))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Pready_list(length: c_int, array_of_partitions: Array<c_int>, request: MPI_Request) -> c_int {
    enter(NoObject, |mpi| {
        let partitions =
            array_of_partitions.slice("array_of_partitions", non_negative(Class::Arg, "length", length)?)?;
        mpi.mark_ready(request, partitions.iter().copied())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Parrived(request: MPI_Request, partition: c_int, flag: Flag) -> c_int {
    enter(NoObject, |mpi| {
        if mpi.active(request)?.is_none() {
            return flag.set("flag", true.into());
        }
        mpi.with_detail(request, "partitioned receive", |receive: &Partitions<PartitionedReceive>| {
            let partition = receive.index(partition)?;
            mpi.engine.progress()?;
            flag.set("flag", receive.core.as_ref().is_none_or(|core| core.has_arrived(partition)).into())
        })
    })
}
