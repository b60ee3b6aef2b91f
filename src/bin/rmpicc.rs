//! Compiles and links C programs against rmpi.

use rmpi_core::launch::compiler::Wrapper;

fn main() -> std::process::ExitCode {
    let variables = ["RMPI_CC", "OMPI_CC", "MPICH_CC"];
    Wrapper { name: "rmpicc", language: "C", variables, default_compiler: "cc" }.main()
}
