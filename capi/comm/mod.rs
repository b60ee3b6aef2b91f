//! Communicators: what the C layer keeps about each, and the calls that ask about one.

mod attributes;
mod create;
mod from_group;
mod inter;

use super::base::attributes::Attributes;
use super::{group, info};
use crate::capi::prelude::*;
use rmpi_core::comm::{Comm, Group};
use rmpi_core::engine::{Context, Engine};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

pub struct Communicator {
    pub core: Rc<Comm>,
    pub attributes: Attributes<MPI_Comm>,
    /// Holds one reference to the handler.
    pub errhandler: Cell<MPI_Errhandler>,
    pub name: RefCell<Vec<u8>>,
}

impl Communicator {
    fn new(core: Rc<Comm>, name: &str, errhandler: MPI_Errhandler) -> Self {
        Self { core, attributes: Attributes::default(), errhandler: errhandler.into(), name: RefCell::new(name.into()) }
    }

    /// For messages. It is the same on all ranks, unless they chose different names.
    pub fn title(&self) -> String {
        match &self.name.borrow()[..] {
            [] => format!("communicator #{:06x}", self.core.context().digest()),
            name => String::from_utf8_lossy(name).replace(char::is_control, "?"),
        }
    }
}

pub struct Communicators {
    world: Communicator,
    only_self: Communicator,
    made: Table<MPI_Comm, Communicator>,
    predefined_values: attributes::PredefinedValues,
}

impl Communicators {
    pub fn new(engine: &Rc<Engine>) -> Self {
        Self {
            world: Communicator::new(Comm::world(engine), NamedComm::World.name(), MPI_ERRORS_ARE_FATAL),
            only_self: Communicator::new(Comm::only_self(engine), NamedComm::OnlySelf.name(), MPI_ERRORS_ARE_FATAL),
            made: Table::default(),
            predefined_values: Default::default(),
        }
    }
}

impl Mpi {
    #[inline]
    pub fn communicator(&self, comm: MPI_Comm) -> Result<&Communicator> {
        match comm.named() {
            Some(NamedComm::World) => Ok(&self.comms.world),
            Some(NamedComm::OnlySelf) => Ok(&self.comms.only_self),
            None => self.comms.made.get("comm", comm),
        }
    }

    #[inline]
    pub fn comm(&self, comm: MPI_Comm) -> Result<&Rc<Comm>> {
        Ok(&self.communicator(comm)?.core)
    }

    fn register_side(&self, comm: &Comm, side: fn(&Comm) -> &Group, group: Out<MPI_Group>) -> Result<()> {
        self.register_group_from(comm.send_buffers.session.get().cloned(), side(comm).clone(), "group", group)
    }

    /// A search, for reporting errors.
    pub fn comm_with(&self, context: Context) -> Option<MPI_Comm> {
        let mut all = [MPI_COMM_WORLD, MPI_COMM_SELF].into_iter().chain(self.comms.made.handles());
        all.find(|&comm| self.comm(comm).is_ok_and(|comm| comm.context() == context))
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_size(comm: MPI_Comm, size: Out<c_int>) -> c_int {
    enter(comm, |mpi| size.set("size", mpi.comm(comm)?.size() as c_int))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_rank(comm: MPI_Comm, rank: Out<c_int>) -> c_int {
    enter(comm, |mpi| rank.set("rank", mpi.comm(comm)?.rank().0 as c_int))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_group(comm: MPI_Comm, group: Out<MPI_Group>) -> c_int {
    enter(comm, |mpi| mpi.register_side(mpi.comm(comm)?, Comm::group, group))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_compare(comm1: MPI_Comm, comm2: MPI_Comm, result: Out<c_int>) -> c_int {
    enter(comm1, |mpi| {
        let identical = if comm1 == comm2 { MPI_IDENT } else { MPI_CONGRUENT };
        let (first, second) = (mpi.comm(comm1)?, mpi.comm(comm2)?);
        let sides = [Comm::group, Comm::peers].map(|side| group::comparison(side(first), side(second), identical));
        let weakest = [MPI_UNEQUAL, MPI_SIMILAR].into_iter().find(|likeness| sides.contains(likeness));
        result.set("result", weakest.unwrap_or(identical))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_set_name(comm: MPI_Comm, comm_name: Text) -> c_int {
    enter(comm, |mpi| {
        mpi.communicator(comm)?.name.replace(comm_name.object_name("comm_name")?);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_get_name(comm: MPI_Comm, comm_name: TextOut, resultlen: Out<c_int>) -> c_int {
    enter(comm, |mpi| {
        let name = mpi.communicator(comm)?.name.borrow();
        resultlen.set("resultlen", comm_name.write("comm_name", &name, MPI_MAX_OBJECT_NAME as usize)?)
    })
}

/// No hint changes how a communicator works, so all are ignored, as the standard allows.
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_set_info(comm: MPI_Comm, info: MPI_Info) -> c_int {
    enter(comm, |mpi| mpi.comm(comm).and(info::hints(info)).map(drop))
}

/// Reports the hints in use, which are none.
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_get_info(comm: MPI_Comm, info_used: Out<MPI_Info>) -> c_int {
    enter(comm, |mpi| mpi.comm(comm).and_then(|_| info::register(Default::default(), "info_used", info_used)))
}
