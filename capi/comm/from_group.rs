//! Communicators that have no parent.

use crate::capi::errors::Given;
use crate::capi::info;
use crate::capi::prelude::*;
use rmpi_core::comm::{Bridge, Comm};
use std::rc::Rc;

impl Mpi {
    /// Runs `make` on the tag. What it makes gets a handle and `errhandler`.
    fn found_comm(
        &self,
        group: MPI_Group,
        stringtag: Text,
        info: MPI_Info,
        errhandler: MPI_Errhandler,
        newcomm: Out<MPI_Comm>,
        make: impl AsyncFnOnce(&[u8]) -> Result<Option<Rc<Comm>>>,
    ) -> Result<()> {
        let newcomm = newcomm.cell("newcomm")?;
        newcomm.set(MPI_COMM_NULL);
        let (tag, _) = (stringtag.bytes("stringtag")?, info::hints(info)?);
        if let Some(core) = self.engine.block_on(make(tag))? {
            newcomm.set(self.register_comm(core, errhandler, self.origin_of(group))?);
        }
        Ok(())
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_create_from_group(
    group: MPI_Group,
    stringtag: Text,
    info: MPI_Info,
    errhandler: MPI_Errhandler,
    newcomm: Out<MPI_Comm>,
) -> c_int {
    enter(Given::<MPI_Comm>::new(errhandler), |mpi| {
        mpi.found_comm(group, stringtag, info, errhandler, newcomm, async |tag| {
            Comm::from_group(&mpi.engine, &mpi.group("group", group)?, tag).await
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Intercomm_create_from_groups(
    local_group: MPI_Group,
    local_leader: c_int,
    remote_group: MPI_Group,
    remote_leader: c_int,
    stringtag: Text,
    info: MPI_Info,
    errhandler: MPI_Errhandler,
    newintercomm: Out<MPI_Comm>,
) -> c_int {
    enter(Given::<MPI_Comm>::new(errhandler), |mpi| {
        mpi.found_comm(local_group, stringtag, info, errhandler, newintercomm, async |tag| {
            let members = mpi.group("local_group", local_group)?;
            if remote_group == MPI_GROUP_EMPTY {
                return Ok(None);
            }
            let Some(local) = Comm::from_group(&mpi.engine, &members, tag).await? else { return Ok(None) };
            let leader = rank_below(local.size(), Class::Rank, "local_leader", local_leader)?;
            let bridge = async {
                let remote = mpi.group("remote_group", remote_group)?;
                let other = remote.process(rank_below(remote.len(), Class::Rank, "remote_leader", remote_leader)?);
                Bridge::between(&mpi.engine, members.process(leader), other, tag).await
            };
            local.connect(leader, if local.rank() == leader { Some(bridge.await) } else { None }).await.map(Some)
        })
    })
}
