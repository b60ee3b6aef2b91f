//! An `LD_AUDIT` library (see rtld-audit(7)) that answers every request for another MPI with rmpi.
//!
//! Unlike a search path or a preload, it wins over an RPATH and over `dlopen` by absolute path, loads nothing into a
//! program that wants no MPI, and leaves the order of symbol look-up alone. A release build uses no C library, which
//! would be loaded a second time into every process.
//!
//! The dynamic linker holds its lock around every call into this library, so the statics need none.

#![cfg_attr(panic = "abort", no_std)]
#![no_builtins]

mod text;
mod tls;

use core::ffi::{c_int, c_uint};

use text::{Builder, Text};

/// Each soname, and the file beside this library that stands in for it.
const SUBSTITUTES: [(&str, &str); 7] = [
    ("libmpi.so.12", "librmpi.so"),
    ("libmpi.so.0", "librmpi.so"),
    ("libmpich.so.12", "librmpi.so"),
    ("libmpicxx.so.12", "librmpi.so"),
    ("libmpichcxx.so.12", "librmpi.so"),
    ("libmpifort.so.12", "librmpi.so"),
    ("libmpichfort.so.12", "librmpi.so"),
];

const OWN_NAME: &str = "librmpi_loader.so";

/// This library's folder with its final slash. It is a copy, since programs may overwrite their environment.
static mut FOLDER: Builder = Builder::new();
static mut ANSWER: Builder = Builder::new();

#[used]
#[unsafe(link_section = ".init_array")]
static CONSTRUCTOR: unsafe extern "C" fn(c_int, *const Text, *mut Text) = construct;

/// glibc calls constructors with the arguments of `main`.
unsafe extern "C" fn construct(_count: c_int, arguments: *const Text, environment: *mut Text) {
    // SAFETY: these are the arrays that the kernel made, and nothing else runs yet.
    unsafe {
        tls::remember_start(arguments, environment);
        let Some((_, list)) = text::variable(environment, "LD_AUDIT=") else { return };
        let Some(own) = list.items(b':').find(|path| path.file_name().after(OWN_NAME).is_some()) else { return };
        let folder = &raw mut FOLDER;
        (*folder).set(own.bytes().take(own.length_before(own.file_name())));
    }
}

#[unsafe(no_mangle)]
extern "C" fn la_version(_offered: c_uint) -> c_uint {
    1
}

/// Sees each name that the dynamic linker is about to look for, and may give it another.
#[unsafe(no_mangle)]
unsafe extern "C" fn la_objsearch(name: Text, _cookie: *mut usize, _stage: c_uint) -> Text {
    let file = name.file_name();
    // A soname also stands for its longer versions, such as `libmpi.so.12.4.0`.
    let matches = |soname| file.after(soname).is_some_and(|rest| matches!(rest.bytes().next(), None | Some(b'.')));
    let Some((_, substitute)) = SUBSTITUTES.iter().find(|(soname, _)| matches(soname)) else { return name };
    let (folder, answer) = (&raw const FOLDER, &raw mut ANSWER);
    // SAFETY: calls do not overlap, and the linker copies the answer before it asks again.
    unsafe { (*answer).set((*folder).text().bytes().chain(substitute.bytes())).unwrap_or(name) }
}

#[cfg(panic = "abort")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        // SAFETY: the call ends the process.
        let _ = unsafe { syscalls::syscall!(syscalls::Sysno::exit_group, 127) };
    }
}
