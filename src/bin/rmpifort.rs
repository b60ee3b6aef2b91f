//! Compiles and links Fortran programs against rmpi.

use rmpi_core::launch::{compiler::Wrapper, fortran_modules};

fn main() -> std::process::ExitCode {
    Wrapper { name: "rmpifort", variable: "RMPI_FC", default_compiler: "gfortran" }.main_with(fortran_modules::flags)
}
