//! What the Fortran entry points stand on. `build/fortran/` derives each from its C function, and wraps every argument
//! in one of the conversions here.
//!
//! # Safety
//! Every unsafe function in this folder takes arguments of a Fortran call, and the standard binds that caller: each
//! is the address of a variable of the right type, an array is as long as the other arguments say, and all stay valid
//! for the whole call. No converter outlives the call. Arguments may overlap, so they stay raw pointers.

#![allow(unsafe_op_in_unsafe_fn, reason = "the one contract above covers every access")]

mod attributes;
mod extra_state;
mod handles;
mod numbers;
mod procedures;
#[cfg(own_fortran)]
mod sections;
mod sentinels;
mod strings;

use super::prelude::*;

/// Holds the copies that `#[inlined_for_fortran]` makes.
pub struct Inlined;

/// Whether the dynamic linker found this `MPI_` function outside the library, as it does for a profiling tool.
#[cfg(own_fortran)]
#[inline(always)]
fn is_interposed(function: unsafe extern "C" fn()) -> bool {
    // The linker puts these at the start of the library and at the end of its code.
    unsafe extern "C" {
        static __ehdr_start: u8;
        static _etext: u8;
    }
    !((&raw const __ehdr_start).addr()..(&raw const _etext).addr()).contains(&(function as usize))
}

/// `ierror` is null where `mpi_f08` lets the program omit it.
#[inline(always)]
unsafe fn report(ierror: *mut c_int, code: c_int) {
    if !ierror.is_null() {
        *ierror = code;
    }
}

/// Stops a program that was built with MPICH's `mpi_f08`, which passes its compiler's private descriptors.
#[cfg(own_fortran)]
extern "C" fn refuse_foreign_f08() -> ! {
    let advice = "this program was built with another MPI's mpi_f08 module: rebuild it with rmpifort";
    super::base::fatal::abort(advice, MPI_ERR_UNSUPPORTED_OPERATION)
}

#[allow(clashing_extern_declarations, clippy::all, clippy::undocumented_unsafe_blocks, unused, reason = "generated")]
mod entries {
    #[cfg(own_fortran)]
    use super::sections::*;
    use super::{attributes::*, extra_state::*, handles::*, numbers::*, procedures::*, sentinels::*, strings::*, *};
    use crate::capi::base::language::{AttributeValue, Language};

    macro_rules! alias {
        ($symbol:ident, $target:path) => {
            #[unsafe(naked)]
            #[unsafe(no_mangle)]
            extern "C" fn $symbol() {
                cfg_select! {
                    target_arch = "x86_64" => std::arch::naked_asm!("jmp {}", sym $target),
                    target_arch = "aarch64" => std::arch::naked_asm!("b {}", sym $target),
                }
            }
        };
    }

    include!(concat!(env!("OUT_DIR"), "/fortran.rs"));
}
