//! Runs an MPI job.

fn main() -> std::process::ExitCode {
    rmpi_core::launch::main()
}
