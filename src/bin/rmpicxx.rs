//! Compiles and links C++ programs against rmpi.

use rmpi_core::launch::compiler::Wrapper;

fn main() -> std::process::ExitCode {
    Wrapper { name: "rmpicxx", variable: "RMPI_CXX", default_compiler: "c++" }.main()
}
