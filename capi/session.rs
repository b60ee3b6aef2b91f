//! The sessions model. All sessions share the one engine, which the first of them or `MPI_Init` starts.

#![allow(clippy::redundant_closure, reason = "messages get a call's name from its closure")]

use super::errors::{Given, Handled};
use super::{info, lifecycle};
use crate::capi::prelude::*;
use rmpi_core::comm::{Group, SendBuffer};
use rmpi_core::info::Info;
use std::cell::Cell;
use std::rc::Rc;

/// Each process set's name, and the communicator that has its members.
const PROCESS_SETS: [(&str, NamedComm); 2] = [("mpi://WORLD", NamedComm::World), ("mpi://SELF", NamedComm::OnlySelf)];

pub struct Session {
    /// Holds one reference to the handler.
    errhandler: Cell<MPI_Errhandler>,
    thread_level: c_int,
    pub send_buffer: Rc<SendBuffer>,
}

impl Mpi {
    pub fn session(&self, session: MPI_Session) -> Result<&Session> {
        self.sessions.get("session", session)
    }

    fn process_set(&self, session: MPI_Session, pset_name: Text) -> Result<&Group> {
        let (_, name) = (self.session(session)?, String::from_utf8_lossy(pset_name.bytes("pset_name")?));
        match PROCESS_SETS.iter().find(|(known, _)| known.eq_ignore_ascii_case(&name)) {
            Some((_, comm)) => Ok(self.comm(comm.handle())?.group()),
            None => Err(invalid(Class::Arg, "pset_name", name, "is neither mpi://WORLD nor mpi://SELF")),
        }
    }
}

impl Handled for MPI_Session {
    fn errhandler(self, mpi: &Mpi) -> Result<&Cell<MPI_Errhandler>> {
        Ok(&mpi.session(self)?.errhandler)
    }
}

/// The highest level, unless the hints name another.
fn requested_level(info: MPI_Info) -> Result<c_int> {
    let hints = info::hints(info)?;
    let Some(name) = hints.get("thread_level").map(String::from_utf8_lossy) else { return Ok(MPI_THREAD_MULTIPLE) };
    let known = lifecycle::THREAD_LEVELS.iter().find(|(_, known)| known.eq_ignore_ascii_case(name.trim()));
    known.map(|&(level, _)| level).ok_or_else(|| invalid(Class::InfoValue, "thread_level", &name, "is no thread level"))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Session_init(info: MPI_Info, errhandler: MPI_Errhandler, session: Out<MPI_Session>) -> c_int {
    anytime(|| lifecycle::start_for_session());
    enter(Given::<MPI_Session>::new(errhandler), |mpi| {
        let (session, thread_level) = (session.cell("session")?, requested_level(info)?);
        mpi.errhandlers.retain_for::<MPI_Session>(errhandler)?;
        session.set(mpi.sessions.insert(Session {
            errhandler: errhandler.into(),
            thread_level,
            send_buffer: Rc::default(),
        })?);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Session_finalize(session: InOut<MPI_Session>) -> c_int {
    enter(NoObject, |mpi| {
        let session = session.cell("session")?;
        // SAFETY: a program may not finalize a session during another call on it.
        let ended = unsafe { mpi.sessions.remove("session", session.get()) }?;
        session.set(MPI_SESSION_NULL);
        ended.send_buffer.detach(&mpi.engine)?;
        mpi.errhandlers.release(ended.errhandler.get())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Session_get_info(session: MPI_Session, info_used: Out<MPI_Info>) -> c_int {
    enter(session, |mpi| {
        let (mut info, level) = (Info::default(), mpi.session(session)?.thread_level);
        info.set("thread_level", lifecycle::thread_level_name(level).unwrap_or_default().as_bytes());
        info.set("mpi_memory_alloc_kinds", b"mpi,system");
        info::register(info, "info_used", info_used)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Session_get_num_psets(session: MPI_Session, info: MPI_Info, npset_names: Out<c_int>) -> c_int {
    enter(session, |mpi| {
        mpi.session(session).and(info::hints(info))?;
        npset_names.set("npset_names", PROCESS_SETS.len() as c_int)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Session_get_nth_pset(
    session: MPI_Session,
    info: MPI_Info,
    n: c_int,
    pset_len: InOut<c_int>,
    pset_name: TextOut,
) -> c_int {
    enter(session, |mpi| {
        mpi.session(session).and(info::hints(info))?;
        let found = PROCESS_SETS.get(non_negative(Class::Arg, "n", n)?);
        let (name, _) = found.ok_or_else(|| invalid(Class::Arg, "n", n, "is beyond the last process set"))?;
        let pset_len = pset_len.cell("pset_len")?;
        pset_name.write("pset_name", name.as_bytes(), non_negative(Class::Arg, "pset_len", pset_len.get())?)?;
        pset_len.set(name.len() as c_int + 1);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Session_get_pset_info(session: MPI_Session, pset_name: Text, info: Out<MPI_Info>) -> c_int {
    enter(session, |mpi| {
        let mut facts = Info::default();
        facts.set("mpi_size", mpi.process_set(session, pset_name)?.len().to_string().as_bytes());
        info::register(facts, "info", info)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Group_from_session_pset(
    session: MPI_Session,
    pset_name: Text,
    newgroup: Out<MPI_Group>,
) -> c_int {
    enter(session, |mpi| {
        let (origin, members) = (mpi.session(session)?.send_buffer.clone(), mpi.process_set(session, pset_name)?);
        mpi.register_group_from(Some(origin), members.clone(), "newgroup", newgroup)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Session_create_errhandler(
    session_errhandler_fn: MPI_Session_errhandler_function,
    errhandler: Out<MPI_Errhandler>,
) -> c_int {
    // The handler is for MPI_Session_init, so this call may come first.
    anytime(|| lifecycle::start_for_session());
    enter(NoObject, |mpi| mpi.create_errhandler(session_errhandler_fn, errhandler))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Session_set_errhandler(session: MPI_Session, errhandler: MPI_Errhandler) -> c_int {
    enter(session, |mpi| mpi.set_errhandler(session, errhandler))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Session_get_errhandler(session: MPI_Session, errhandler: Out<MPI_Errhandler>) -> c_int {
    enter(session, |mpi| mpi.get_errhandler(session, errhandler))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Session_call_errhandler(session: MPI_Session, errorcode: c_int) -> c_int {
    enter(session, |mpi| {
        mpi.call_errhandler(session, "MPI_Session_call_errhandler", "the program raised an error", errorcode)
    })
}
