//! The tool information interface. It works at any time, on any thread, and calls no error handler.

mod categories;
mod control;
mod events;
mod performance;

use super::lifecycle;
use crate::capi::prelude::*;
use parking_lot::Mutex;

/// Handles are numbers from here on, clear of every ABI's special ones.
const FIRST_HANDLE: usize = 16;

struct Tools {
    /// How many more times the interface was started than finalized.
    users: usize,
    sessions: performance::Sessions,
}

static TOOLS: Mutex<Tools> = Mutex::new(Tools { users: 0, sessions: performance::Sessions::new() });

fn refusal(code: c_int) -> Error {
    Error::new(Class::Code(code), "")
}

fn tool(body: impl FnOnce(&mut Tools) -> Result<()>) -> c_int {
    let mut tools = TOOLS.lock();
    if tools.users == 0 {
        return MPI_T_ERR_NOT_INITIALIZED;
    }
    match body(&mut tools).map_err(|error| error.class()) {
        Ok(()) => MPI_SUCCESS,
        Err(Class::Code(code)) => code,
        Err(_) => MPI_T_ERR_INVALID,
    }
}

fn handle_for<T>(index: usize) -> *mut T {
    std::ptr::without_provenance_mut(FIRST_HANDLE + index)
}

/// Far out of range for a handle that is null or special.
fn index_of<T>(handle: *mut T) -> usize {
    handle.addr().wrapping_sub(FIRST_HANDLE)
}

fn nth<T>(mut all: impl Iterator<Item = T>, index: c_int) -> Result<T> {
    usize::try_from(index).ok().and_then(|index| all.nth(index)).ok_or_else(|| refusal(MPI_T_ERR_INVALID_INDEX))
}

fn find<'a>(mut names: impl Iterator<Item = &'a str>, name: Text, index: Out<c_int>) -> Result<()> {
    let name = name.bytes("name")?;
    let found = names.position(|known| known.as_bytes() == name).ok_or_else(|| refusal(MPI_T_ERR_INVALID_NAME))?;
    index.set("index", found as c_int)
}

/// A query skips the outputs that are null.
fn tell<T: Copy>(out: Out<T>, value: T) {
    let _ = out.set("", value);
}

/// With no room for the text, tells how much it needs.
fn tell_text(out: TextOut, len: InOut<c_int>, text: &str) {
    let Ok(len) = len.cell("") else { return };
    let room = usize::try_from(len.get()).ok().filter(|&room| room > 0);
    len.set(room.and_then(|room| out.write("", text.as_bytes(), room).ok()).unwrap_or(text.len() as c_int) + 1);
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_init_thread(required: c_int, provided: Out<c_int>) -> c_int {
    if lifecycle::thread_level_name(required).is_none() || provided.set("provided", required).is_err() {
        return MPI_T_ERR_INVALID;
    }
    TOOLS.lock().users += 1;
    MPI_SUCCESS
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_finalize() -> c_int {
    tool(|tools| {
        tools.users -= 1;
        if tools.users == 0 {
            tools.sessions = performance::Sessions::new();
        }
        Ok(())
    })
}

/// No variable has an enumeration, so no handle names one.
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_enum_get_info(
    _enumtype: MPI_T_enum,
    _num: Out<c_int>,
    _name: TextOut,
    _name_len: InOut<c_int>,
) -> c_int {
    tool(|_| Err(refusal(MPI_T_ERR_INVALID_HANDLE)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_enum_get_item(
    _enumtype: MPI_T_enum,
    _indx: c_int,
    _value: Out<c_int>,
    _name: TextOut,
    _name_len: InOut<c_int>,
) -> c_int {
    tool(|_| Err(refusal(MPI_T_ERR_INVALID_HANDLE)))
}
