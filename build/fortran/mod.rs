//! The Fortran bindings, derived from the C signatures: entry points, `mpif.h` and the source of the modules.

mod constants;
mod declarations;
mod entries;
mod interfaces;
mod procedure;
mod sections;
mod symbols;

use crate::coverage::Coverage;
use cbindgen::Bindings;
pub use procedure::Wrappers;
use procedure::{Procedure, has_binding};
use std::path::Path;
use std::{fs, io};
use symbols::Symbols;

/// Whose Fortran programs a library runs. rmpi's own declarations have MPICH's ABI.
#[derive(Clone, Copy, PartialEq)]
pub enum Vendor {
    Mpich,
    OpenMpi,
}

pub fn generate(
    bindings: &Bindings,
    wrappers: &Wrappers,
    coverage: &Coverage,
    vendor: Vendor,
    out: &Path,
) -> io::Result<()> {
    println!("cargo::rustc-cfg=fortran");
    // Lets a profiling tool come between an entry point and its C function.
    println!("cargo::rustc-cdylib-link-arg=-Wl,--export-dynamic-symbol=MPI_[A-Z][a-z]*");

    let (mut symbols, mut procedures) = (Symbols::new(vendor), Vec::new());
    for &name in coverage.written.iter().filter(|name| has_binding(name)) {
        let derived = Procedure::read(name, bindings, wrappers).and_then(|it| symbols.define(&it).map(|()| it));
        let refusal = |cause| format!("MPI_{name} has no Fortran form: {cause}. See build/fortran/procedure.rs.");
        procedures.push(derived.map_err(refusal).map_err(io::Error::other)?);
    }
    fs::write(out.join("fortran.rs"), symbols.finish())?;
    if vendor == Vendor::Mpich {
        println!("cargo::rustc-cfg=own_fortran");
        let [header, modules] = declarations::files(bindings, &procedures);
        fs::write(out.join("mpif.h"), header)?;
        fs::write(out.join("mpi.F90"), modules)?;
    }
    Ok(())
}
