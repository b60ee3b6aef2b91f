//! Finds rmpi's files from the running executable, in a build tree or an installed one.

use std::path::PathBuf;

use crate::error::{Attempt, Result};

/// The folder that holds a library: the executable's own, or `lib` beside it.
pub fn library_folder(library: &str) -> Result<PathBuf> {
    find(library, |bin| vec![bin.into(), bin.with_file_name("lib")])
}

/// The nearest `include` folder above the executable that holds `mpi.h`, up to the root of a build tree.
pub fn include_folder() -> Result<PathBuf> {
    find_above("include", "mpi.h")
}

/// The same for a file of data.
pub fn data_folder(file: &str) -> Result<PathBuf> {
    find_above("share/rmpi", file)
}

fn find_above(folder: &str, file: &str) -> Result<PathBuf> {
    find(file, |bin| bin.ancestors().skip(1).take(3).map(|root| root.join(folder)).collect())
}

fn find(file: &str, candidates: impl Fn(&std::path::Path) -> Vec<PathBuf>) -> Result<PathBuf> {
    let mut bin = std::env::current_exe().trying_to("find this executable")?;
    bin.pop();
    let folders = candidates(&bin);
    let found = folders.iter().find(|folder| folder.join(file).exists()).cloned();
    found.ok_or_else(|| format!("it is in none of {folders:?}")).trying_to(&format!("find {file}"))
}
