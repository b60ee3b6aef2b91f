//! Control variables: the settings, as text. Only the environment sets them.

use super::*;
use rmpi_core::settings::{Setting, catalog};

fn setting(handle: MPI_T_cvar_handle) -> Result<Setting> {
    catalog().nth(index_of(handle)).ok_or_else(|| refusal(MPI_T_ERR_INVALID_HANDLE))
}

/// With its terminator. A longer value is cut.
const VALUE_BYTES: usize = 256;

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_cvar_get_num(num_cvar: Out<c_int>) -> c_int {
    tool(|_| num_cvar.set("num_cvar", catalog().count() as c_int))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_cvar_get_index(name: Text, cvar_index: Out<c_int>) -> c_int {
    tool(|_| find(catalog().map(|setting| setting.name), name, cvar_index))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_cvar_get_info(
    cvar_index: c_int,
    name: TextOut,
    name_len: InOut<c_int>,
    verbosity: Out<c_int>,
    datatype: Out<MPI_Datatype>,
    enumtype: Out<MPI_T_enum>,
    desc: TextOut,
    desc_len: InOut<c_int>,
    bind: Out<c_int>,
    scope: Out<c_int>,
) -> c_int {
    tool(|_| {
        let setting = nth(catalog(), cvar_index)?;
        tell_text(name, name_len, setting.name);
        tell_text(desc, desc_len, setting.meaning);
        tell(verbosity, MPI_T_VERBOSITY_USER_BASIC);
        tell(datatype, MPI_CHAR);
        tell(enumtype, MPI_T_ENUM_NULL);
        tell(bind, MPI_T_BIND_NO_OBJECT);
        tell(scope, MPI_T_SCOPE_READONLY);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_cvar_handle_alloc(
    cvar_index: c_int,
    _obj_handle: *mut c_void,
    handle: Out<MPI_T_cvar_handle>,
    count: Out<c_int>,
) -> c_int {
    tool(|_| {
        nth(catalog(), cvar_index)?;
        handle.set("handle", handle_for(cvar_index as usize)).and(count.set("count", VALUE_BYTES as c_int))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_cvar_handle_free(handle: InOut<MPI_T_cvar_handle>) -> c_int {
    tool(|_| setting(handle.cell("handle")?.replace(MPI_T_CVAR_HANDLE_NULL)).map(drop))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_cvar_read(handle: MPI_T_cvar_handle, buf: ValueOut) -> c_int {
    tool(|_| buf.text().write("buf", setting(handle)?.value().as_bytes(), VALUE_BYTES).map(drop))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_cvar_write(handle: MPI_T_cvar_handle, _buf: BufferIn) -> c_int {
    tool(|_| setting(handle).and(Err(refusal(MPI_T_ERR_CVAR_SET_NEVER))))
}
