//! An `LD_AUDIT` library (see rtld-audit(7)) that answers every request for another MPI with rmpi.
//!
//! Unlike a search path or a preload, it wins over an RPATH and over `dlopen` by absolute path, loads nothing into a
//! program that wants no MPI, and leaves the order of symbol look-up alone. A release build uses no C library, which
//! would be loaded a second time into every process.
//!
//! The dynamic linker holds its lock around every call into this library, so the statics need none.

#![cfg_attr(panic = "abort", no_std)]
#![no_builtins]

mod elf;
#[path = "../../abi/shared/libraries.rs"]
mod libraries;
mod text;
mod tls;

use core::ffi::{c_int, c_uint};

use libraries::{LIBRARIES, Library};
use text::{Builder, Text};

const AT_FDCWD: isize = -100;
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
    let (folder, answer) = (&raw const FOLDER, &raw mut ANSWER);
    // SAFETY: calls do not overlap, and the linker copies the answer before it asks again.
    let (folder, answer) = unsafe { ((*folder).text(), &mut *answer) };
    let Some(library) = substitute(name).or_else(|| substitute(soname_in(name, answer)?)) else { return name };
    answer.set(folder.bytes().chain(library.file.bytes())).unwrap_or(name)
}

/// A program that asks for rmpi itself also gets this copy, so it needs no run path and outlives a move of the tree.
fn substitute(path: Text) -> Option<&'static Library> {
    let is_meant =
        |library: &&Library| path.bytes().eq(library.file.bytes()) || library.replaces_file(path.file_name().bytes());
    LIBRARIES.iter().find(is_meant)
}

/// A name without a version, such as `libmpi.so`, tells no ABI. It comes again with each folder of the search path,
/// and the file does tell.
fn soname_in(path: Text, room: &mut Builder) -> Option<Text> {
    path.file_name().after("libmpi")?;
    elf::File::open(path)?.soname(room)
}

#[cfg(panic = "abort")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        // SAFETY: the call ends the process.
        let _ = unsafe { syscalls::syscall!(syscalls::Sysno::exit_group, 127) };
    }
}
