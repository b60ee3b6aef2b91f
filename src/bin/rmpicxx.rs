//! Compiles and links C++ programs against rmpi.

use rmpi_core::launch::compiler::Wrapper;

fn main() -> std::process::ExitCode {
    let variables = ["RMPI_CXX", "OMPI_CXX", "MPICH_CXX"];
    Wrapper { name: "rmpicxx", language: "C++", variables, default_compiler: "c++" }.main()
}
