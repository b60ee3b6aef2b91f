//! The additions of other MPIs that have an answer in rmpi. `build/extensions.txt` lists them all.
//!
//! Libraries ask these before they pass a GPU's memory to MPI. rmpi takes only the host's.

use crate::capi::prelude::*;

#[unsafe(no_mangle)]
pub extern "C" fn PMPIX_GPU_query_support(_gpu_type: c_int, is_supported: Flag) -> c_int {
    anytime(|| is_supported.set("is_supported", 0))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPIX_Query_cuda_support() -> c_int {
    0
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPIX_Query_hip_support() -> c_int {
    0
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPIX_Query_rocm_support() -> c_int {
    0
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPIX_Query_ze_support() -> c_int {
    0
}
