//! What `rmpifort` adds to the other wrappers' flags.
//!
//! A module file suits only the compiler that wrote it. So the modules ship as source, and each compiler's files are
//! made on its first use, in the user's cache.

use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::compiler::Compiler;
use super::installation::include_folder;
use crate::error::{Attempt, Result};
use crate::system::{self, process::tell};

pub fn flags(compiler: &Compiler, standard_abi: bool) -> Result<Vec<OsString>> {
    if standard_abi {
        return Err("it has no Fortran").trying_to("use the standard ABI");
    }
    let version =
        compiler.command()?.arg("--version").output().trying_to(&format!("run {:?}", compiler.words[0]))?.stdout;
    let mut flags = Vec::new();
    match modules(compiler, &version) {
        Ok(folder) => flags.push(["-I".as_ref(), folder.as_os_str()].into_iter().collect()),
        Err(error) => tell(format_args!("rmpifort: the modules may be missing: {error}")),
    }
    // With mpif.h, one procedure gets buffers of several types.
    if gfortran_release(&String::from_utf8_lossy(&version)).is_some_and(|major| major >= 10) {
        flags.push("-fallow-argument-mismatch".into());
    }
    Ok(flags)
}

/// From a line such as `GNU Fortran (Debian 12.2.0-14) 12.2.0`.
fn gfortran_release(version: &str) -> Option<u32> {
    version.strip_prefix("GNU Fortran")?.split_once(") ")?.1.split('.').next()?.parse().ok()
}

fn modules(compiler: &Compiler, version: &[u8]) -> Result<PathBuf> {
    let source = include_folder()?.join("mpi.F90");
    let mut identity = DefaultHasher::new();
    (&compiler.words, version, fs::read(&source).trying_to(&format!("read {}", source.display()))?).hash(&mut identity);
    let folder = cache()?.join(format!("rmpi/fortran/{:016x}", identity.finish()));
    if !folder.exists() {
        // Of several wrappers that run at once, one gets to rename its draft, and none sees a half-made folder.
        let draft = folder.with_extension(format!("{:x}", system::random::<u64>()));
        let made = compile(compiler, &source, &draft)
            .and_then(|()| fs::rename(&draft, &folder).trying_to(&format!("make {}", folder.display())));
        let _ = fs::remove_dir_all(&draft);
        if !folder.exists() {
            made?;
        }
    }
    Ok(folder)
}

fn cache() -> Result<PathBuf> {
    let chosen = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|folder| folder.is_absolute());
    let folder = chosen.or_else(|| Some(env::home_dir()?.join(".cache")));
    folder.ok_or("set XDG_CACHE_HOME").trying_to("find a folder for the module files")
}

fn compile(compiler: &Compiler, source: &Path, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).trying_to(&format!("make {} (XDG_CACHE_HOME chooses the place)", folder.display()))?;
    let goal = format!("compile {}", source.display());
    let output = compiler.command()?.arg("-c").arg(source).current_dir(folder).output().trying_to(&goal)?;
    if output.status.success() { Ok(()) } else { Err(String::from_utf8_lossy(&output.stderr)).trying_to(&goal) }
}
