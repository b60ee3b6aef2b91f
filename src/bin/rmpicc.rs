//! Compiles and links C programs against rmpi.

use rmpi_core::launch::compiler::Wrapper;

fn main() -> std::process::ExitCode {
    Wrapper { name: "rmpicc", variable: "RMPI_CC", default_compiler: "cc" }.main()
}
