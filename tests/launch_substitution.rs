//! `rmpirun` puts rmpi in place of the MPI that a program was built for, and leaves other programs alone.

mod support;

use std::path::{Path, PathBuf};
use std::process::Command;

use support::{Run, rmpirun, root, scratch};

fn build(name: &str, compiler: &str, options: &[&str]) -> PathBuf {
    let program = scratch("substitution").join(name);
    Command::new(compiler).arg(root().join("capi-tests/self.c")).arg("-o").arg(&program).args(options).run().success();
    program
}

/// The program checks the world's size, and that the library is rmpi.
#[track_caller]
fn assert_runs_on_rmpi(program: &Path) {
    let job = rmpirun(2).arg(program).args(["2", "rmpi"]).run();
    assert!(job.status.success() && job.stdout == "passed\n" && job.stderr.is_empty(), "{job}");
}

#[test]
fn an_rpath_to_another_mpi_is_overridden() {
    let library = Command::new("cc").arg("-print-file-name=libmpich.so.12").run().success().stdout;
    let rpath = format!("-Wl,--disable-new-dtags,-rpath,{}", Path::new(library.trim()).parent().unwrap().display());
    assert_runs_on_rmpi(&build("rpath", "mpicc.mpich", &[&rpath]));
}

#[test]
fn the_programs_own_mpi_need_not_be_installed() {
    // Debian gives MPICH another name than its makers do, so theirs is on no search path.
    let program = build("uninstalled", "mpicc.mpich", &[]);
    let mut bytes = std::fs::read(&program).unwrap();
    let at = bytes.windows(14).position(|name| name == b"libmpich.so.12").unwrap();
    bytes[at..][..12].copy_from_slice(b"libmpi.so.12");
    bytes[at + 12] = 0;
    let renamed = program.with_file_name("renamed");
    // A descriptor that is open for writing could leak into another test's child, and keep the file from running.
    std::fs::write(&program, bytes).unwrap();
    Command::new("cp").arg(&program).arg(&renamed).run().success();
    let alone = support::isolate(&mut Command::new(&renamed)).run();
    assert!(alone.stderr.contains("libmpi.so.12: cannot open"), "{alone}");
    assert_runs_on_rmpi(&renamed);
}

#[test]
fn sanitizer_builds_run() {
    for sanitizer in ["address", "undefined", "leak", "thread"] {
        assert_runs_on_rmpi(&build(sanitizer, "mpicc.mpich", &[&format!("-fsanitize={sanitizer}")]));
    }
}

#[test]
fn programs_that_use_no_mpi_run() {
    let folder = scratch("substitution");
    let (source, program) = (folder.join("plain.c"), folder.join("plain"));
    std::fs::write(&source, "#include <stdio.h>\nint main(void) { return puts(\"plain\") < 0; }\n").unwrap();
    for linking in ["-static", "-pie"] {
        Command::new("cc").arg(linking).arg(&source).arg("-o").arg(&program).run().success();
        let job = rmpirun(2).arg(&program).run().success();
        assert!(job.stdout == "plain\nplain\n" && job.stderr.is_empty(), "{job}");
    }
    assert_eq!(rmpirun(2).args(["sh", "-c", "echo plain | cat"]).run().success().stdout, "plain\nplain\n");
}
