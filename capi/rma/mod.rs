//! One-sided communication: what the C layer keeps about each window, and the calls that ask about one.

mod attributes;
mod create;
mod hints;
mod memory;
mod synchronize;
mod transfer;

use super::base::attributes::Attributes;
use super::errors::Handled;
use crate::capi::prelude::*;
use rmpi_core::ids::Rank;
use rmpi_core::info::Info;
use rmpi_core::rma::Window;
use std::cell::{Cell, RefCell};

pub struct WindowObject {
    core: Window,
    attributes: Attributes<MPI_Win>,
    predefined: attributes::Predefined,
    /// Holds one reference to the handler.
    errhandler: Cell<MPI_Errhandler>,
    name: RefCell<Vec<u8>>,
    hints: RefCell<Info>,
}

impl Mpi {
    #[inline(always)]
    fn window_object(&self, win: MPI_Win) -> Result<&WindowObject> {
        self.windows.get("win", win)
    }

    #[inline(always)]
    fn window(&self, win: MPI_Win) -> Result<&Window> {
        Ok(&self.window_object(win)?.core)
    }
}

/// `None` for `MPI_PROC_NULL`.
#[inline(always)]
fn target(window: &Window, name: &str, rank: c_int) -> Result<Option<Rank>> {
    if rank == MPI_PROC_NULL { Ok(None) } else { rank_below(window.comm().size(), Class::Rank, name, rank).map(Some) }
}

impl Handled for MPI_Win {
    fn errhandler(self, mpi: &Mpi) -> Result<&Cell<MPI_Errhandler>> {
        Ok(&mpi.window_object(self)?.errhandler)
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_get_group(win: MPI_Win, group: Out<MPI_Group>) -> c_int {
    enter(win, |mpi| mpi.register_group(mpi.window(win)?.comm().group().clone(), "group", group))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_set_name(win: MPI_Win, win_name: Text) -> c_int {
    enter(win, |mpi| {
        mpi.window_object(win)?.name.replace(win_name.object_name("win_name")?);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_get_name(win: MPI_Win, win_name: TextOut, resultlen: Out<c_int>) -> c_int {
    enter(win, |mpi| {
        let name = mpi.window_object(win)?.name.borrow();
        resultlen.set("resultlen", win_name.write("win_name", &name, MPI_MAX_OBJECT_NAME as usize)?)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_create_errhandler(
    win_errhandler_fn: MPI_Win_errhandler_function,
    errhandler: Out<MPI_Errhandler>,
) -> c_int {
    enter(NoObject, |mpi| mpi.create_errhandler(win_errhandler_fn, errhandler))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_set_errhandler(win: MPI_Win, errhandler: MPI_Errhandler) -> c_int {
    enter(win, |mpi| mpi.set_errhandler(win, errhandler))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_get_errhandler(win: MPI_Win, errhandler: Out<MPI_Errhandler>) -> c_int {
    enter(win, |mpi| mpi.get_errhandler(win, errhandler))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_call_errhandler(win: MPI_Win, errorcode: c_int) -> c_int {
    enter(win, |mpi| mpi.call_errhandler(win, "MPI_Win_call_errhandler", "the program raised an error", errorcode))
}
