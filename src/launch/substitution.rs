//! The environment that makes a program built for another MPI load rmpi instead. `loader/` does the work.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;

use super::installation::{data_folder, library_folder};
use super::options::{Options, Variables, value_after};
use crate::error::{Attempt, Result};

const LOADER: &str = "librmpi_loader.so";
/// Room for the thread-local data of ordinary programs. The loader restarts a program that needs more.
const TLS_RESERVE: &str = "glibc.rtld.optional_static_tls=4096";
/// Keeps valgrind from blaming the program for what `LD_AUDIT` does to glibc.
const SUPPRESSIONS: &str = "valgrind.supp";

/// The variables to set for each program, in order: the user's, then those that bring in the loader.
pub fn variables_of_programs(options: &Options) -> Result<Vec<Variables>> {
    let loader = library_folder(LOADER)?.join(LOADER).into_os_string();
    if loader.as_bytes().contains(&b':') {
        return Err("LD_AUDIT cannot hold a path with a colon").trying_to(&format!("use {}", loader.display()));
    }
    let suppressions = data_folder(SUPPRESSIONS).ok().and_then(|folder| {
        Some(format!("--suppressions={}", folder.join(SUPPRESSIONS).to_str().filter(|path| !path.contains(' '))?))
    });
    let with_loader = |mut variables: Variables| {
        prepend(&mut variables, "LD_AUDIT", ":", &loader);
        prepend(&mut variables, "GLIBC_TUNABLES", ":", TLS_RESERVE.as_ref());
        suppressions.iter().for_each(|option| prepend(&mut variables, "VALGRIND_OPTS", " ", option.as_ref()));
        variables
    };
    Ok(options
        .programs
        .iter()
        .map(|program| with_loader([&options.variables[..], &program.variables].concat()))
        .collect())
}

/// Puts `item` first in a list, unless it is there already. The separator is one byte.
fn prepend(variables: &mut Variables, name: &str, separator: &str, item: &OsStr) {
    let old = value_after(variables, name).unwrap_or_default();
    let others = old.as_bytes().split(|&byte| [byte] == separator.as_bytes()).map(OsStr::from_bytes);
    let items: Vec<_> = [item].into_iter().chain(others.filter(|&other| !other.is_empty() && other != item)).collect();
    variables.push((OsString::from(name), items.join(OsStr::new(separator))));
}
