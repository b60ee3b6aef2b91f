//! Intercommunicators.

use crate::capi::prelude::*;
use rmpi_core::comm::{Bridge, Comm};
use std::rc::Rc;

impl Mpi {
    pub fn intracomm(&self, comm: MPI_Comm) -> Result<&Rc<Comm>> {
        let found = Some(self.comm(comm)?).filter(|core| !core.is_inter());
        found.ok_or_else(|| invalid(Class::Comm, "comm", comm, "is an intercommunicator, which this call cannot use"))
    }

    fn intercomm(&self, comm: MPI_Comm) -> Result<&Rc<Comm>> {
        let found = Some(self.comm(comm)?).filter(|core| core.is_inter());
        found.ok_or_else(|| invalid(Class::Comm, "comm", comm, "is no intercommunicator"))
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_test_inter(comm: MPI_Comm, flag: Flag) -> c_int {
    enter(comm, |mpi| flag.set("flag", mpi.comm(comm)?.is_inter().into()))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_remote_size(comm: MPI_Comm, size: Out<c_int>) -> c_int {
    enter(comm, |mpi| size.set("size", mpi.intercomm(comm)?.peers().len() as c_int))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_remote_group(comm: MPI_Comm, group: Out<MPI_Group>) -> c_int {
    enter(comm, |mpi| mpi.register_side(mpi.intercomm(comm)?, Comm::peers, group))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Intercomm_create(
    local_comm: MPI_Comm,
    local_leader: c_int,
    peer_comm: MPI_Comm,
    remote_leader: c_int,
    tag: c_int,
    newintercomm: Out<MPI_Comm>,
) -> c_int {
    enter(local_comm, |mpi| {
        let local = mpi.intracomm(local_comm)?;
        let leader = rank_below(local.size(), Class::Rank, "local_leader", local_leader)?;
        let bridge = (local.rank() == leader).then(|| {
            let comm = mpi.comm(peer_comm)?.clone();
            let remote_leader = rank_below(comm.peers().len(), Class::Rank, "remote_leader", remote_leader)?;
            Ok(Bridge { comm, remote_leader, tag: valid_tag("tag", tag)? })
        });
        mpi.derive_comm(local_comm, newintercomm, |local| mpi.engine.block_on(local.connect(leader, bridge)).map(Some))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Intercomm_merge(intercomm: MPI_Comm, high: c_int, newintracomm: Out<MPI_Comm>) -> c_int {
    enter(intercomm, |mpi| {
        mpi.intercomm(intercomm)?;
        mpi.derive_comm(intercomm, newintracomm, |comm| mpi.engine.block_on(comm.merge(high != 0)).map(Some))
    })
}
