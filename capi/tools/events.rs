//! Events. rmpi raises none, since each would cost the paths that it watched. So no index, name or handle is valid.

use super::*;

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_event_callback_get_info(
    _event_registration: MPI_T_event_registration,
    _cb_safety: MPI_T_cb_safety,
    _info_used: Out<MPI_Info>,
) -> c_int {
    tool(|_| Err(refusal(MPI_T_ERR_INVALID_HANDLE)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_event_callback_set_info(
    _event_registration: MPI_T_event_registration,
    _cb_safety: MPI_T_cb_safety,
    _info: MPI_Info,
) -> c_int {
    tool(|_| Err(refusal(MPI_T_ERR_INVALID_HANDLE)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_event_copy(_event_instance: MPI_T_event_instance, _buffer: *mut c_void) -> c_int {
    tool(|_| Err(refusal(MPI_T_ERR_INVALID_HANDLE)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_event_get_index(_name: Text, _event_index: Out<c_int>) -> c_int {
    tool(|_| Err(refusal(MPI_T_ERR_INVALID_NAME)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_event_get_info(
    _event_index: c_int,
    _name: TextOut,
    _name_len: Out<c_int>,
    _verbosity: Out<c_int>,
    _array_of_datatypes: ArrayOut<MPI_Datatype>,
    _array_of_displacements: ArrayOut<MPI_Aint>,
    _num_elements: Out<c_int>,
    _enumtype: Out<MPI_T_enum>,
    _info: Out<MPI_Info>,
    _desc: TextOut,
    _desc_len: Out<c_int>,
    _bind: Out<c_int>,
) -> c_int {
    tool(|_| Err(refusal(MPI_T_ERR_INVALID_INDEX)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_event_get_num(num_events: Out<c_int>) -> c_int {
    tool(|_| num_events.set("num_events", 0))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_event_get_source(_event_instance: MPI_T_event_instance, _source_index: Out<c_int>) -> c_int {
    tool(|_| Err(refusal(MPI_T_ERR_INVALID_HANDLE)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_event_get_timestamp(
    _event_instance: MPI_T_event_instance,
    _event_timestamp: Out<MPI_Count>,
) -> c_int {
    tool(|_| Err(refusal(MPI_T_ERR_INVALID_HANDLE)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_event_handle_alloc(
    _event_index: c_int,
    _obj_handle: *mut c_void,
    _info: MPI_Info,
    _event_registration: Out<MPI_T_event_registration>,
) -> c_int {
    tool(|_| Err(refusal(MPI_T_ERR_INVALID_INDEX)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_event_handle_free(
    _event_registration: MPI_T_event_registration,
    _user_data: *mut c_void,
    _free_cb_function: MPI_T_event_free_cb_function,
) -> c_int {
    tool(|_| Err(refusal(MPI_T_ERR_INVALID_HANDLE)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_event_handle_get_info(
    _event_registration: MPI_T_event_registration,
    _info_used: Out<MPI_Info>,
) -> c_int {
    tool(|_| Err(refusal(MPI_T_ERR_INVALID_HANDLE)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_event_handle_set_info(
    _event_registration: MPI_T_event_registration,
    _info: MPI_Info,
) -> c_int {
    tool(|_| Err(refusal(MPI_T_ERR_INVALID_HANDLE)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_event_read(
    _event_instance: MPI_T_event_instance,
    _element_index: c_int,
    _buffer: *mut c_void,
) -> c_int {
    tool(|_| Err(refusal(MPI_T_ERR_INVALID_HANDLE)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_event_register_callback(
    _event_registration: MPI_T_event_registration,
    _cb_safety: MPI_T_cb_safety,
    _info: MPI_Info,
    _user_data: *mut c_void,
    _event_cb_function: MPI_T_event_cb_function,
) -> c_int {
    tool(|_| Err(refusal(MPI_T_ERR_INVALID_HANDLE)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_event_set_dropped_handler(
    _event_registration: MPI_T_event_registration,
    _dropped_cb_function: MPI_T_event_dropped_cb_function,
) -> c_int {
    tool(|_| Err(refusal(MPI_T_ERR_INVALID_HANDLE)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_source_get_info(
    _source_index: c_int,
    _name: TextOut,
    _name_len: Out<c_int>,
    _desc: TextOut,
    _desc_len: Out<c_int>,
    _ordering: Out<MPI_T_source_order>,
    _ticks_per_second: Out<MPI_Count>,
    _max_ticks: Out<MPI_Count>,
    _info: Out<MPI_Info>,
) -> c_int {
    tool(|_| Err(refusal(MPI_T_ERR_INVALID_INDEX)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_source_get_num(num_sources: Out<c_int>) -> c_int {
    tool(|_| num_sources.set("num_sources", 0))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_T_source_get_timestamp(_source_index: c_int, _timestamp: Out<MPI_Count>) -> c_int {
    tool(|_| Err(refusal(MPI_T_ERR_INVALID_INDEX)))
}
