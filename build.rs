//! The build script of every crate in `abi/`. It derives what is mechanical from the signatures in `capi/`.
//!
//! It writes only to `OUT_DIR`. The tests in `abi/*/tests` keep the committed copies fresh.

#[path = "build/coverage.rs"]
mod coverage;
#[path = "build/exports.rs"]
mod exports;
#[path = "build/header.rs"]
mod header;

use coverage::Coverage;
use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    for input in ["src", "cbindgen.toml", "../shared", "../../capi"] {
        println!("cargo::rerun-if-changed={input}");
    }
    let soname = match env::var("CARGO_PKG_NAME")?.as_str() {
        "rmpi-mpich" => "librmpi.so",
        other => return Err(format!("{other} has no soname in build.rs").into()),
    };
    println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,{soname}");
    // Twins jump straight to our PMPI_ functions. Data must stay preemptible, for COPY relocations.
    println!("cargo::rustc-cdylib-link-arg=-Wl,-Bsymbolic-functions");

    let bindings = header::parse()?;
    let coverage = Coverage::of(&bindings)?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("exports.rs"), exports::source(&coverage, &env::var("CARGO_CFG_TARGET_ARCH")?)?)?;
    fs::write(out.join("coverage.md"), coverage.page())?;
    fs::write(out.join("mpi.h"), header::text(bindings))?;
    Ok(())
}
