//! Dynamic processes: spawning, ports and published names.

use super::info;
use crate::capi::prelude::*;
use rmpi_core::coll::bcast_values;
use rmpi_core::comm::Line;
use rmpi_core::dynamic::{self, Children, Port, Program, directory};
use rmpi_core::ids::Rank;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ffi::{OsStr, c_char};
use std::os::fd::BorrowedFd;
use std::os::unix::ffi::OsStrExt;
use std::rc::Rc;
use std::time::Duration;

#[derive(Default)]
pub struct Dynamic {
    pub parent: Cell<Option<MPI_Comm>>,
    pub children: Children,
    ports: RefCell<BTreeMap<Vec<u8>, Rc<RefCell<Port>>>>,
}

fn no_such_port() -> Error {
    Error::new(Class::Port, "port_name is not a port that this process has open")
}

impl Mpi {
    /// Every rank of `comm` calls this. Only the root runs `reach`, and all fail with `class` if that fails.
    fn meet(
        &self,
        comm: MPI_Comm,
        root: c_int,
        class: Class,
        newcomm: Out<MPI_Comm>,
        reach: impl FnOnce() -> Result<Line>,
    ) -> Result<()> {
        let root = rank_below(self.intracomm(comm)?.size(), Class::Root, "root", root)?;
        self.derive_comm(comm, newcomm, |local| {
            let line = (local.rank() == root).then(reach);
            let is_root = line.is_some();
            let met = self.engine.block_on(local.connect(root, line));
            met.map(Some).map_err(|error| if is_root { error } else { Error::new(class, error) })
        })
    }

    /// Part of `MPI_Init`.
    pub fn meet_parent(&self) -> Result<()> {
        let Some(port) = dynamic::parent_port() else { return Ok(()) };
        let world = self.comm(MPI_COMM_WORLD)?;
        let line = (world.rank() == Rank(0)).then(|| dynamic::call(&self.engine, &port, None));
        let parent =
            self.register_comm(self.engine.block_on(world.connect(Rank(0), line))?, MPI_ERRORS_ARE_FATAL, None)?;
        self.communicator(parent)?.name.replace("MPI_COMM_PARENT".into());
        self.dynamic.parent.set(Some(parent));
        Ok(())
    }

    /// `programs` reads the arguments that only the root gives.
    fn spawn<'call>(
        &self,
        programs: impl FnOnce() -> Result<Vec<Program<'call>>>,
        root: c_int,
        comm: MPI_Comm,
        intercomm: Out<MPI_Comm>,
        errcodes: ArrayOut<c_int>,
    ) -> Result<()> {
        let (local, mut total) = (self.intracomm(comm)?, [0]);
        let leader = rank_below(local.size(), Class::Root, "root", root)?;
        let programs = if local.rank() == leader { programs() } else { Ok(Vec::new()) };
        total[0] = programs.iter().flatten().map(|program| program.processes).sum();
        self.engine.block_on(bcast_values(local, &mut total, leader))?;
        let outcome =
            self.meet(comm, root, Class::Spawn, intercomm, || self.dynamic.children.spawn(&self.engine, &programs?));
        if errcodes.address() != MPI_ERRCODES_IGNORE {
            let code = if outcome.is_ok() { MPI_SUCCESS } else { MPI_ERR_SPAWN };
            errcodes.fill("array_of_errcodes", std::iter::repeat_n(code, total[0]))?;
        }
        outcome
    }
}

/// # Safety
/// `argv` is null, or a list of strings that ends with a null.
unsafe fn program<'call>(
    command: Text,
    argv: *mut *mut c_char,
    maxprocs: c_int,
    info: MPI_Info,
) -> Result<Program<'call>> {
    if maxprocs < 1 {
        return Err(invalid(Class::Arg, "maxprocs", maxprocs, "is not positive"));
    }
    // SAFETY: the caller's promise.
    let listed = (0..).map_while(|index| (argv != MPI_ARGV_NULL).then(|| unsafe { *argv.add(index) }));
    let texts = listed.take_while(|argument| !argument.is_null()).map(|argument| Text::from(argument).bytes("argv"));
    Ok(Program {
        command: OsStr::from_bytes(command.bytes("command")?),
        arguments: texts.map(|text| text.map(OsStr::from_bytes)).collect::<Result<_>>()?,
        processes: maxprocs as usize,
        hints: info::hints(info)?,
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn PMPI_Comm_spawn(
    command: Text,
    argv: *mut *mut c_char,
    maxprocs: c_int,
    info: MPI_Info,
    root: c_int,
    comm: MPI_Comm,
    intercomm: Out<MPI_Comm>,
    array_of_errcodes: ArrayOut<c_int>,
) -> c_int {
    // SAFETY: the standard asks this of `argv`.
    let programs = || Ok(vec![unsafe { program(command, argv, maxprocs, info) }?]);
    enter(comm, |mpi| mpi.spawn(programs, root, comm, intercomm, array_of_errcodes))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn PMPI_Comm_spawn_multiple(
    count: c_int,
    array_of_commands: *mut *mut c_char,
    array_of_argv: *mut *mut *mut c_char,
    array_of_maxprocs: Array<c_int>,
    array_of_info: Array<MPI_Info>,
    root: c_int,
    comm: MPI_Comm,
    intercomm: Out<MPI_Comm>,
    array_of_errcodes: ArrayOut<c_int>,
) -> c_int {
    let programs = || {
        if count < 1 || array_of_commands.is_null() {
            return Err(invalid(Class::Arg, "count", count, "comes with no commands"));
        }
        let maxprocs = array_of_maxprocs.slice("array_of_maxprocs", count as usize)?;
        let infos = array_of_info.slice("array_of_info", count as usize)?;
        // SAFETY: the standard asks for `count` of each.
        let read = |index: usize| unsafe {
            let argv = if array_of_argv == MPI_ARGVS_NULL { MPI_ARGV_NULL } else { *array_of_argv.add(index) };
            program(Text::from(*array_of_commands.add(index)), argv, maxprocs[index], infos[index])
        };
        (0..count as usize).map(read).collect()
    };
    enter(comm, |mpi| mpi.spawn(programs, root, comm, intercomm, array_of_errcodes))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_get_parent(parent: Out<MPI_Comm>) -> c_int {
    enter(NoObject, |mpi| parent.set("parent", mpi.dynamic.parent.get().unwrap_or(MPI_COMM_NULL)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Open_port(info: MPI_Info, port_name: TextOut) -> c_int {
    enter(NoObject, |mpi| {
        let port = info::hints(info).and_then(|_| Port::open())?;
        port_name.write("port_name", port.name.as_bytes(), MPI_MAX_PORT_NAME as usize)?;
        mpi.dynamic.ports.borrow_mut().insert(port.name.clone().into(), Rc::new(port.into()));
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Close_port(port_name: Text) -> c_int {
    enter(NoObject, |mpi| {
        mpi.dynamic.ports.borrow_mut().remove(port_name.bytes("port_name")?).map(drop).ok_or_else(no_such_port)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_accept(
    port_name: Text,
    info: MPI_Info,
    root: c_int,
    comm: MPI_Comm,
    newcomm: Out<MPI_Comm>,
) -> c_int {
    enter(comm, |mpi| {
        mpi.meet(comm, root, Class::Port, newcomm, || {
            info::hints(info)?;
            let port =
                mpi.dynamic.ports.borrow().get(port_name.bytes("port_name")?).cloned().ok_or_else(no_such_port)?;
            let mut port = port
                .try_borrow_mut()
                .map_err(|_| Error::new(Class::Port, "another thread is accepting at this port"))?;
            port.accept(&mpi.engine, || Ok(()))
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_connect(
    port_name: Text,
    info: MPI_Info,
    root: c_int,
    comm: MPI_Comm,
    newcomm: Out<MPI_Comm>,
) -> c_int {
    enter(comm, |mpi| {
        mpi.meet(comm, root, Class::Port, newcomm, || {
            let seconds =
                info::hints(info)?.get("timeout").and_then(|text| str::from_utf8(text).ok()?.trim().parse().ok());
            let patience = seconds.filter(|&seconds| seconds > 0).map(Duration::from_secs);
            dynamic::call(&mpi.engine, &String::from_utf8_lossy(port_name.bytes("port_name")?), patience)
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_join(fd: c_int, intercomm: Out<MPI_Comm>) -> c_int {
    enter(NoObject, |mpi| {
        non_negative(Class::Arg, "fd", fd)?;
        // SAFETY: the program lends the socket for this call.
        let socket = unsafe { BorrowedFd::borrow_raw(fd) };
        mpi.meet(MPI_COMM_SELF, 0, Class::Other, intercomm, || dynamic::join(&mpi.engine, socket))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Comm_disconnect(comm: InOut<MPI_Comm>) -> c_int {
    let comm = comm.cell("comm");
    enter(comm.as_ref().map_or(MPI_COMM_NULL, |comm| comm.get()), |mpi| {
        let comm = comm?;
        if comm.get().named().is_none() {
            mpi.engine.block_on(mpi.comm(comm.get())?.part_ways())?;
        }
        mpi.free_comm(comm.get()).map(|()| comm.set(MPI_COMM_NULL))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Publish_name(service_name: Text, info: MPI_Info, port_name: Text) -> c_int {
    enter(NoObject, |_| {
        info::hints(info)
            .and_then(|_| directory::publish(service_name.bytes("service_name")?, port_name.bytes("port_name")?))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Unpublish_name(service_name: Text, info: MPI_Info, port_name: Text) -> c_int {
    enter(NoObject, |_| {
        info::hints(info)
            .and_then(|_| directory::unpublish(service_name.bytes("service_name")?, port_name.bytes("port_name")?))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Lookup_name(service_name: Text, info: MPI_Info, port_name: TextOut) -> c_int {
    enter(NoObject, |_| {
        let port = info::hints(info).and_then(|_| directory::look_up(service_name.bytes("service_name")?))?;
        port_name.write("port_name", &port, MPI_MAX_PORT_NAME as usize).map(drop)
    })
}
