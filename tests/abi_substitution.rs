//! A program gets the library for its ABI however it asks for one, and is told when it has two.

#[path = "../abi/shared/libraries.rs"]
mod libraries;
mod support;

use std::path::{Path, PathBuf};
use std::process::Command;

use support::{Finished, Flavour, Run, peer, release, rmpirun, root, scratch};

const FOREIGN: [Flavour; 3] = [Flavour::MPICH, Flavour::OPEN_MPI, Flavour::STANDARD];

fn hello(flavour: Flavour) -> PathBuf {
    flavour.compile("examples-c/hello.c")
}

/// `user` keeps the files of tests that run at once apart.
fn shared_library(flavour: Flavour, name: &str, user: &str) -> PathBuf {
    let library = scratch("substitution").join(format!("{user}-{name}-{}.so", flavour.name));
    let source = root().join(format!("capi-tests/substitution/{name}.c"));
    flavour.compiler().args(["-shared", "-fPIC", "-o"]).arg(&library).arg(source).run().success();
    library
}

/// Two ranks, with only `LD_PRELOAD` to bring in rmpi.
fn preloading(libraries: &[&Path]) -> Command {
    let list: Vec<_> = libraries.iter().map(|library| library.display().to_string()).collect();
    let mut job = rmpirun(2);
    job.args(["env", "-u", "LD_AUDIT", &format!("LD_PRELOAD={}", list.join(":"))]);
    job
}

#[track_caller]
fn assert_prints(job: &mut Command, text: &str) {
    let job = job.run().success();
    assert!(job.stdout.contains(text) && job.stderr.is_empty(), "no {text:?} in {job}");
}

#[track_caller]
fn assert_dies_saying(job: Finished, words: &[&str]) {
    assert!(!job.status.success() && words.iter().all(|word| job.stderr.contains(word)), "no {words:?} in {job}");
}

/// Python prints the version of each library that it is given.
const VERSIONS: &str = "import ctypes, sys
for name in sys.argv[1:]:
    text = ctypes.create_string_buffer(8192)
    ctypes.CDLL(name).MPI_Get_library_version(text, ctypes.byref(ctypes.c_int()))
    print(text.value.decode())";

fn assert_loads(mut python: Command, names: &[(String, &str)]) {
    FOREIGN.iter().for_each(|flavour| drop(flavour.library()));
    let job = python.args(["-c", VERSIONS]).args(names.iter().map(|(name, _)| name)).run().success();
    let expected = names.iter().map(|(_, abi)| format!("rmpi {} ({abi} ABI)\n", env!("CARGO_PKG_VERSION")));
    assert_eq!(job.stdout, expected.collect::<String>(), "{names:?}");
}

fn sonames() -> Vec<(String, &'static str)> {
    let of = |library: &'static libraries::Library| library.replaces.iter().map(|&name| (name.into(), library.abi));
    libraries::LIBRARIES.iter().flat_map(of).collect()
}

#[test]
fn python_gets_rmpi_by_any_name() {
    let path = |file: &str| peer("mpich5").join("lib").join(file).display().to_string();
    // Python's wheels hold copies, not links.
    let copy = scratch("substitution").join("libmpi.so");
    std::fs::copy(path("libmpicxx.so"), &copy).unwrap();
    let mut names = sonames();
    names.extend([
        ("/nowhere/libmpi.so.40.30.4".into(), "Open MPI"),
        ("libmpi_mpifh-gfortran.so.40".into(), "Open MPI"),
        // These have no version.
        (copy.display().to_string(), "MPICH"),
        ("libmpich.so".into(), "MPICH"),
        ("libmpi_cxx.so".into(), "Open MPI"),
        (path("libmpi.so"), "MPICH"),
        (path("libmpi_abi.so"), "standard"),
    ]);
    let mut python = rmpirun(1);
    python.arg("python3");
    assert_loads(python, &names);
}

#[test]
fn a_search_path_can_hold_every_soname() {
    let mut python = Command::new("python3");
    python.env("LD_LIBRARY_PATH", release(libraries::SONAME_FOLDER));
    assert_loads(python, &sonames());
}

#[test]
fn lookalikes_are_left_alone() {
    for name in ["libmpi.so.400", "libmpi.so.4", "libmpiP.so.12", "xlibmpi.so.40", "libmpi_java.so.40", "libmpi.so"] {
        assert!(libraries::LIBRARIES.iter().all(|library| !library.replaces_file(name.bytes())), "{name}");
    }
    let script = scratch("substitution").join("libmpi_script.so");
    std::fs::write(&script, "INPUT(libmpi.so.12)\n".repeat(9)).unwrap();
    assert_dies_saying(rmpirun(1).args(["python3", "-c", VERSIONS]).arg(script).run(), &["invalid ELF header"]);
}

#[test]
fn a_script_starts_a_program_of_any_abi() {
    for flavour in FOREIGN {
        assert_prints(rmpirun(2).args(["sh", "-c", "cd / && \"$0\"; exit"]).arg(hello(flavour)), "rank 1 of 2");
    }
}

#[test]
fn preloaded_tools_see_the_calls() {
    for flavour in FOREIGN {
        let tool = shared_library(flavour, "tool", "preloaded");
        assert_prints(rmpirun(2).env("LD_PRELOAD", &tool).arg(hello(flavour)), "the tool saw 2 ranks");
        assert_prints(preloading(&[&tool, &flavour.library()]).arg(hello(flavour)), "the tool saw 2 ranks");
    }
}

#[test]
fn preloading_the_wrong_abi_names_the_right_file() {
    for program in FOREIGN {
        for preloaded in FOREIGN.iter().filter(|other| other.name != program.name) {
            let fix = format!("Put {} in LD_PRELOAD", program.library().display());
            // The second passes a thread level, which differs between ABIs.
            for path in [hello(program), program.compile("capi-tests/substitution/host.c")] {
                assert_dies_saying(preloading(&[&preloaded.library()]).arg(path).run(), &[&fix]);
            }
        }
    }
}

#[test]
fn two_abis_in_one_process_are_named() {
    let plugins = FOREIGN.map(|flavour| (flavour.name, shared_library(flavour, "plugin", "mixed")));
    for host in FOREIGN {
        for (name, plugin) in &plugins {
            for when in [None, Some("after MPI_Init")] {
                let mut job = rmpirun(2);
                job.arg(host.compile("capi-tests/substitution/host.c")).arg(plugin).args(when);
                if *name == host.name {
                    assert_prints(&mut job, "the plugin saw 2 ranks");
                } else {
                    assert_dies_saying(job.run(), &["one process cannot use both", "Rebuild"]);
                }
            }
        }
    }
}

#[test]
fn cxx_programs_that_bind_everything_at_once_start() {
    for (flavour, compiler) in [(Flavour::MPICH, "mpicxx.mpich"), (Flavour::OPEN_MPI, "mpicxx.openmpi")] {
        let program = scratch("substitution").join(compiler);
        let source = root().join("capi-tests/substitution/includes_header.cc");
        Command::new(compiler).arg(source).args(["-Wl,-z,now", "-o"]).arg(&program).run().success();
        assert_prints(preloading(&[&flavour.library()]).arg(&program), "C++ saw 2 ranks");
        assert_prints(rmpirun(2).arg(&program), "C++ saw 2 ranks");
    }
}

#[test]
fn a_program_for_the_standard_abi_runs_alone_and_on_mpich() {
    let program = hello(Flavour::OWN_STANDARD);
    assert_prints(Command::new(&program).env_remove("LD_LIBRARY_PATH"), "rank 0 of 1");
    let mut mpich = Command::new(peer("mpich5").join("bin/mpiexec"));
    mpich.args(["-n", "2", "-genv", "LD_DEBUG", "libs", "-genv", "LD_LIBRARY_PATH"]).arg(peer("mpich5").join("lib"));
    let job = mpich.env("UCX_TLS", "self,posix").env("FI_PROVIDER", "shm").arg(&program).run().success();
    assert!(job.stdout.contains("rank 1 of 2") && job.stderr.contains("mpich5/lib/libmpi_abi.so.1"), "{job}");
}

#[test]
fn the_compiler_refuses_an_unknown_abi() {
    for words in [&["--abi", "openmpi"][..], &["--abi="], &["--abi"]] {
        assert_dies_saying(Command::new(release("rmpicc")).args(words).run(), &["mpich and standard"]);
    }
    assert_prints(Flavour::OWN_STANDARD.compiler().args(["--abi=MPICH", "-show"]), " -lrmpi\n");
}
