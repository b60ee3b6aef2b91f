//! Finding an MPI library with another ABI in this process. The two would be handed each other's handles.

use crate::abi::libraries::{LIBRARIES, Library};
use crate::capi::prelude::*;
use std::ffi::{CStr, OsStr};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

pub fn check() -> Result<()> {
    conflict().map_or(Ok(()), |conflict| Err(Error::new(Class::Other, conflict)))
}

/// The trouble and its fix, if there is such a library.
pub fn conflict() -> Option<String> {
    let paths = loaded_objects();
    let found = paths.iter().filter_map(|path| Some((path.as_path(), library_for(path)?)));
    let (ours, others): (Vec<_>, Vec<_>) = found.partition(|(_, library)| library.abi == ABI_NAME);
    let (other, wanted) = others.first()?;
    let preload = std::env::var("LD_PRELOAD").unwrap_or_default();
    let is_this = |path: &&Path| path.file_name().is_some_and(|name| ours.iter().any(|(_, ours)| name == ours.file));
    let clash = format!("this is rmpi for the {ABI_NAME} ABI, but {} has the {} ABI", other.display(), wanted.abi);
    Some(match preload.split([':', ' ']).map(Path::new).find(is_this) {
        Some(preloaded) => format!(
            "{clash}. Put {} in LD_PRELOAD in place of {}, or unset it and start the program with rmpirun",
            preloaded.with_file_name(wanted.file).display(),
            preloaded.display(),
        ),
        None => format!(
            "{clash}, and one process cannot use both. Rebuild the program and its libraries for one ABI; \
             `ldd` shows which MPI each asks for"
        ),
    })
}

fn library_for(path: &Path) -> Option<&'static Library> {
    let name = path.file_name()?;
    LIBRARIES.iter().find(|library| name == library.file || library.replaces_file(name.as_bytes().iter().copied()))
}

fn loaded_objects() -> Vec<PathBuf> {
    unsafe extern "C" fn note(object: *mut libc::dl_phdr_info, _size: usize, paths: *mut c_void) -> c_int {
        // SAFETY: the C library passes a named object, and the pointer that it was given below.
        let (name, paths) = unsafe { (CStr::from_ptr((*object).dlpi_name), &mut *paths.cast::<Vec<PathBuf>>()) };
        paths.push(OsStr::from_bytes(name.to_bytes()).into());
        0
    }
    let mut paths = Vec::new();
    // SAFETY: `note` expects this pointer.
    unsafe { libc::dl_iterate_phdr(Some(note), (&raw mut paths).cast()) };
    paths
}
