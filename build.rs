//! The build script of every crate in `abi/`. It derives what is mechanical from the signatures in `capi/`.
//!
//! It writes to `OUT_DIR`, and links the sonames beside the library. The tests in `abi/*/tests` keep the committed copies fresh.

#[path = "build/coverage.rs"]
mod coverage;
#[path = "build/exports.rs"]
mod exports;
#[path = "build/fortran/mod.rs"]
mod fortran;
#[path = "build/header.rs"]
mod header;
#[path = "build/large_count.rs"]
mod large_count;
#[path = "abi/shared/libraries.rs"]
mod libraries;

use coverage::Coverage;
use fortran::Vendor;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    for input in ["src", "cbindgen.toml", "../shared", "../../capi"] {
        println!("cargo::rerun-if-changed={input}");
    }
    let (library, fortran) = match env::var("CARGO_PKG_NAME")?.as_str() {
        "rmpi-mpich" => (&libraries::MPICH, Some(Vendor::Mpich)),
        "rmpi-openmpi" => (&libraries::OPEN_MPI, Some(Vendor::OpenMpi)),
        "rmpi-standard" => (&libraries::STANDARD, None),
        other => return Err(format!("{other} has no library in build.rs").into()),
    };
    println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,{}", library.soname);
    // Twins jump straight to our PMPI_ functions. Data must stay preemptible, for COPY relocations.
    println!("cargo::rustc-cdylib-link-arg=-Wl,-Bsymbolic-functions");

    let mut bindings = header::parse()?;
    let wrappers = fortran::Wrappers::of(&bindings);
    header::inline_private_types(&mut bindings);
    large_count::declare(&mut bindings, &large_count::marked("../../capi".as_ref())?);
    let coverage = Coverage::of(&bindings)?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("exports.rs"), exports::source(&coverage, &env::var("CARGO_CFG_TARGET_ARCH")?)?)?;
    fs::write(out.join("coverage.md"), coverage.page())?;
    println!("cargo::rustc-check-cfg=cfg(fortran, own_fortran)");
    if let Some(vendor) = fortran {
        fortran::generate(&bindings, &wrappers, &coverage, vendor, &out)?;
    }
    fs::write(out.join("mpi.h"), header::text(bindings))?;
    link_sonames(library, &out)?;
    Ok(())
}

/// Gives the library each name that it answers to, in a folder that can join a search path.
fn link_sonames(library: &libraries::Library, out: &Path) -> io::Result<()> {
    // Cargo has no variable for the folder that the library will be in, which is also the one that holds `build`.
    let build = out.ancestors().find(|folder| folder.ends_with("build")).expect("cargo runs scripts under `build`");
    let folder = build.with_file_name(libraries::SONAME_FOLDER);
    fs::create_dir_all(&folder)?;
    for link in library.replaces.iter().map(|soname| folder.join(soname)).filter(|link| !link.is_symlink()) {
        std::os::unix::fs::symlink(Path::new("..").join(library.file), link)?;
    }
    Ok(())
}
