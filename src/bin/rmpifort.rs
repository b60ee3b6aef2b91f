//! Compiles and links Fortran programs against rmpi.

use rmpi_core::launch::{compiler::Wrapper, fortran_modules};

fn main() -> std::process::ExitCode {
    let variables = ["RMPI_FC", "OMPI_FC", "MPICH_FC"];
    Wrapper { name: "rmpifort", language: "Fortran", variables, default_compiler: "gfortran" }
        .main_with(fortran_modules::flags)
}
