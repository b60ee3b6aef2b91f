//! The additions of other MPIs that have an answer in rmpi. `build/extensions.txt` lists them all.

use crate::capi::p2p::Active;
use crate::capi::prelude::*;
use rmpi_core::coll;

// Libraries ask these before they pass a GPU's memory to MPI. rmpi takes only the host's.

#[unsafe(no_mangle)]
pub extern "C" fn PMPIX_GPU_query_support(_gpu_type: c_int, is_supported: Flag) -> c_int {
    anytime(|| is_supported.set("is_supported", 0))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPIX_Query_cuda_support() -> c_int {
    0
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPIX_Query_hip_support() -> c_int {
    0
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPIX_Query_rocm_support() -> c_int {
    0
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPIX_Query_ze_support() -> c_int {
    0
}

// Fault tolerance. A process that fails ends the job, so a program that still runs has seen no failure.

#[unsafe(no_mangle)]
pub extern "C" fn PMPIX_Comm_is_revoked(comm: MPI_Comm, flag: Flag) -> c_int {
    enter(comm, |mpi| mpi.comm(comm).and_then(|_| flag.set("flag", 0)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPIX_Comm_get_failed(comm: MPI_Comm, failedgrp: Out<MPI_Group>) -> c_int {
    enter(comm, |mpi| mpi.comm(comm).and_then(|_| failedgrp.set("failedgrp", MPI_GROUP_EMPTY)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPIX_Comm_failure_get_acked(comm: MPI_Comm, failedgrp: Out<MPI_Group>) -> c_int {
    PMPIX_Comm_get_failed(comm, failedgrp)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPIX_Comm_ack_failed(comm: MPI_Comm, _num_to_ack: c_int, num_acked: Out<c_int>) -> c_int {
    enter(comm, |mpi| mpi.comm(comm).and_then(|_| num_acked.set("num_acked", 0)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPIX_Comm_failure_ack(comm: MPI_Comm) -> c_int {
    enter(comm, |mpi| mpi.comm(comm).map(drop))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPIX_Comm_shrink(comm: MPI_Comm, newcomm: Out<MPI_Comm>) -> c_int {
    enter(comm, |mpi| mpi.derive_comm(comm, newcomm, |comm| comm.duplicate().map(Some)))
}

/// Leaves the bitwise and of the flags in `flag`. On an intercommunicator, those are the remote group's.
fn agreement(mpi: &Mpi, comm: MPI_Comm, flag: InOut<c_int>) -> Result<impl Future<Output = Result<()>> + use<>> {
    let (comm, flag, (and, _)) = (mpi.comm(comm)?.clone(), flag.cell("flag")?, mpi.reduction(MPI_BAND, MPI_INT)?);
    let flags = Box::new([flag.clone(), flag.clone()]);
    let [send, recv] = flags.each_ref().map(|flag| mpi.buffer(flag.as_ptr().cast(), 1, MPI_INT));
    let (send, recv) = (send?, recv?);
    Ok(async move {
        if comm.is_inter() {
            coll::inter::allreduce(&comm, &send, &recv, &and).await?;
        } else {
            coll::allreduce(&comm, &send, &recv, &and).await?;
        }
        flag.set(flags[1].get());
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPIX_Comm_agree(comm: MPI_Comm, flag: InOut<c_int>) -> c_int {
    enter(comm, |mpi| mpi.engine.block_on(agreement(mpi, comm, flag)?))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPIX_Comm_iagree(comm: MPI_Comm, flag: InOut<c_int>, request: Out<MPI_Request>) -> c_int {
    enter(comm, |mpi| {
        request.start(|| Ok(Active::Core(mpi.engine.spawn(mpi.comm(comm)?, agreement(mpi, comm, flag)?))))
    })
}
