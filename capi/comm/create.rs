//! Making and freeing communicators.

use super::Communicator;
use crate::capi::group::Origin;
use crate::capi::p2p::Active;
use crate::capi::prelude::*;
use crate::capi::{hardware, info};
use rmpi_core::comm::{Comm, Group};
use std::rc::Rc;

impl Mpi {
    /// Runs `make` on the parent. What it makes gets a handle and the parent's error handler.
    pub fn derive_comm(
        &self,
        parent: MPI_Comm,
        newcomm: Out<MPI_Comm>,
        make: impl FnOnce(&Rc<Comm>) -> Result<Option<Rc<Comm>>>,
    ) -> Result<()> {
        let (parent, newcomm) = (self.communicator(parent)?, newcomm.cell("newcomm")?);
        newcomm.set(MPI_COMM_NULL);
        if let Some(core) = make(&parent.core)? {
            newcomm.set(self.register_comm(
                core,
                parent.errhandler.get(),
                parent.core.send_buffers.session.get().cloned(),
            )?);
        }
        Ok(())
    }

    pub fn register_comm(&self, core: Rc<Comm>, errhandler: MPI_Errhandler, origin: Origin) -> Result<MPI_Comm> {
        origin.map(|buffer| core.send_buffers.session.set(buffer));
        self.errhandlers.retain_for::<MPI_Comm>(errhandler)?;
        self.comms.made.insert(Communicator::new(core, "", errhandler))
    }

    fn duplicate_comm(&self, comm: MPI_Comm, info: MPI_Info, newcomm: Out<MPI_Comm>) -> Result<()> {
        self.derive_comm(comm, newcomm, |comm| info::hints(info).and_then(|_| comm.duplicate()).map(Some))?;
        let duplicate = newcomm.cell("newcomm")?;
        let copied = self.communicator(comm)?.attributes.copy_to(comm, &self.communicator(duplicate.get())?.attributes);
        if copied.is_err() {
            self.free_comm(duplicate.replace(MPI_COMM_NULL))?;
        }
        copied
    }

    /// Duplication needs no communication, so it is complete at once.
    fn start_duplicate(
        &self,
        comm: MPI_Comm,
        info: MPI_Info,
        newcomm: Out<MPI_Comm>,
        request: Out<MPI_Request>,
    ) -> Result<()> {
        request.start(|| self.duplicate_comm(comm, info, newcomm).map(|()| Active::DONE))
    }

    pub fn free_comm(&self, comm: MPI_Comm) -> Result<()> {
        let object = self.comms.made.share("comm", comm)?;
        object.attributes.clear(comm)?;
        object.core.send_buffers.own.get().map(|buffer| buffer.detach(&self.engine)).transpose()?;
        // SAFETY: another thread may be in a send or receive on it, but those touch it no more once they wait.
        // A program may not free it during any other call on it.
        let freed = unsafe { self.comms.made.remove("comm", comm) }?;
        self.dynamic.parent.update(|parent| parent.filter(|&parent| parent != comm));
        self.errhandlers.release(freed.errhandler.get())
    }

    fn subgroup(&self, comm: &Comm, group: MPI_Group) -> Result<Group> {
        Some(self.group("group", group)?)
            .filter(|members| members.is_subset_of(comm.group()))
            .ok_or_else(|| invalid(Class::Group, "group", group, "has members outside the communicator"))
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_dup(comm: MPI_Comm, newcomm: Out<MPI_Comm>) -> c_int {
    enter(comm, |mpi| mpi.duplicate_comm(comm, MPI_INFO_NULL, newcomm))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_dup_with_info(comm: MPI_Comm, info: MPI_Info, newcomm: Out<MPI_Comm>) -> c_int {
    enter(comm, |mpi| mpi.duplicate_comm(comm, info, newcomm))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_idup(comm: MPI_Comm, newcomm: Out<MPI_Comm>, request: Out<MPI_Request>) -> c_int {
    enter(comm, |mpi| mpi.start_duplicate(comm, MPI_INFO_NULL, newcomm, request))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_idup_with_info(
    comm: MPI_Comm,
    info: MPI_Info,
    newcomm: Out<MPI_Comm>,
    request: Out<MPI_Request>,
) -> c_int {
    enter(comm, |mpi| mpi.start_duplicate(comm, info, newcomm, request))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_create(comm: MPI_Comm, group: MPI_Group, newcomm: Out<MPI_Comm>) -> c_int {
    enter(comm, |mpi| {
        mpi.derive_comm(comm, newcomm, |comm| {
            let group = mpi.subgroup(comm, group)?;
            if comm.is_inter() { mpi.engine.block_on(comm.subset_across(&group)) } else { comm.subset(&group) }
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_create_group(
    comm: MPI_Comm,
    group: MPI_Group,
    tag: c_int,
    newcomm: Out<MPI_Comm>,
) -> c_int {
    enter(comm, |mpi| {
        mpi.intracomm(comm)?;
        mpi.derive_comm(comm, newcomm, |comm| {
            mpi.engine.block_on(comm.subset_among(&mpi.subgroup(comm, group)?, valid_tag("tag", tag)?))
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_split(comm: MPI_Comm, color: c_int, key: c_int, newcomm: Out<MPI_Comm>) -> c_int {
    enter(comm, |mpi| {
        let color = Some(color).filter(|&color| color != MPI_UNDEFINED);
        non_negative(Class::Arg, "color", color.unwrap_or(0))?;
        mpi.derive_comm(comm, newcomm, |comm| mpi.engine.block_on(comm.split(color, key)))
    })
}

const RESOURCE_KEY: &str = "mpi_hw_resource_type";
const SHARED_MEMORY: &[u8] = b"mpi_shared_memory";

/// A rank that is not confined to one piece of the hardware asked for gets `MPI_COMM_NULL`.
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_split_type(
    comm: MPI_Comm,
    split_type: c_int,
    key: c_int,
    info: MPI_Info,
    newcomm: Out<MPI_Comm>,
) -> c_int {
    enter(comm, |mpi| {
        let hints = info::hints(info)?;
        let unguided = split_type == MPI_COMM_TYPE_HW_UNGUIDED;
        let guided = [MPI_COMM_TYPE_HW_GUIDED, MPI_COMM_TYPE_RESOURCE_GUIDED].contains(&split_type);
        let piece = if split_type == MPI_COMM_TYPE_SHARED || unguided {
            Some(0)
        } else if guided {
            match hints.get(RESOURCE_KEY) {
                Some(SHARED_MEMORY) => Some(0),
                name => hardware::part_named(name.unwrap_or_default())?,
            }
        } else if split_type == MPI_UNDEFINED {
            None
        } else {
            return Err(invalid(Class::Arg, "split_type", split_type, "is no type of split"));
        };
        mpi.derive_comm(comm, newcomm, |comm| {
            let mut part = mpi.engine.block_on(comm.split_by_host(piece.is_some(), key))?;
            if let Some(host) = part.as_ref().filter(|_| guided) {
                part = mpi.engine.block_on(host.split(piece.map(|piece| piece as i32), 0))?;
            }
            // An unguided split gives only strict subsets, and says what they share.
            part = part.filter(|part| !unguided || part.size() < comm.size());
            if unguided && part.is_some() {
                info::answer(info, RESOURCE_KEY, SHARED_MEMORY);
            }
            Ok(part)
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_free(comm: InOut<MPI_Comm>) -> c_int {
    let comm = comm.cell("comm");
    enter(comm.as_ref().map_or(MPI_COMM_NULL, |comm| comm.get()), |mpi| {
        let comm = comm?;
        mpi.free_comm(comm.get()).map(|()| comm.set(MPI_COMM_NULL))
    })
}
