//! The generated files that are committed. `RMPI_REFRESH=1 cargo test --workspace --test generated` rewrites them.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

fn assert_fresh(committed: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(committed);
    let generated = fs::read_to_string(Path::new(env!("OUT_DIR")).join(path.file_name().unwrap())).unwrap();
    if env::var_os("RMPI_REFRESH").is_some() {
        fs::write(&path, &generated).unwrap();
    }
    let fresh = fs::read_to_string(&path).unwrap() == generated;
    assert!(fresh, "{committed} is stale: run `RMPI_REFRESH=1 cargo test --workspace --test generated`");
}

#[test]
fn the_header_is_fresh() {
    assert_fresh(if env!("CARGO_PKG_NAME") == "rmpi-standard" { "include/standard/mpi.h" } else { "include/mpi.h" });
}

#[test]
#[cfg(fortran)]
fn the_fortran_declarations_are_fresh() {
    assert_fresh("include/mpif.h");
    assert_fresh("include/mpi.F90");
}

#[test]
fn the_coverage_page_is_fresh() {
    assert_fresh("docs/coverage.md");
}

#[test]
fn the_header_compiles_without_warnings() {
    for (compiler, language, standard) in [("cc", "c", "c89"), ("cc", "c", "c11"), ("c++", "c++", "c++17")] {
        let output = Command::new(compiler)
            .args(["-fsyntax-only", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-x", language])
            .arg(format!("-std={standard}"))
            .args(["-I", env!("OUT_DIR"), concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/uses_header.c")])
            .output()
            .unwrap();
        assert!(output.status.success(), "{standard}: {}", String::from_utf8_lossy(&output.stderr));
    }
}
