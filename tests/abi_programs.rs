//! Debian's numerical programs, unmodified, on the ABIs that they were built for.

mod support;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;
use support::{Finished, Flavour, Run, rmpirun, scratch};

/// Runs four ranks in a new folder with copies of `inputs`. The dynamic linker's log shows that each loaded no MPI but rmpi.
fn run(flavour: Flavour, program: &Path, inputs: &[(PathBuf, &str)]) -> (Finished, PathBuf) {
    let name = format!("programs/{}-{}", flavour.name, program.file_name().unwrap().display());
    fs::remove_dir_all(scratch(&name)).unwrap();
    let (folder, library) = (scratch(&name), flavour.library());
    for (input, name) in inputs {
        fs::copy(input, folder.join(name)).unwrap();
    }
    let mut job = rmpirun(4);
    job.current_dir(&folder).env("OPENBLAS_NUM_THREADS", "1").args(["env", "LD_DEBUG=libs", "LD_DEBUG_OUTPUT=linker"]);
    let job = job.arg(program).run().success();

    let files = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
    let logs: Vec<_> = files.filter(|path| path.file_stem().is_some_and(|stem| stem == "linker")).collect();
    assert_eq!(logs.len(), 4);
    let mpi = Regex::new(r"calling init: (\S*/lib(?:r?mpi|open-)[^/\s]*)\s").unwrap();
    for log in logs.iter().map(|path| fs::read_to_string(path).unwrap()) {
        let loaded: BTreeSet<_> = mpi.captures_iter(&log).map(|found| PathBuf::from(&found[1])).collect();
        assert_eq!(loaded, [library.with_file_name("librmpi_loader.so"), library.clone()].into());
    }
    (job, folder)
}

#[test]
fn hpcc_succeeds() {
    let input = ("/usr/share/doc/hpcc/examples/_hpccinf.txt".into(), "hpccinf.txt");
    let (_, folder) = run(Flavour::OPEN_MPI, Path::new("/usr/bin/hpcc"), &[input]);
    let report = fs::read_to_string(folder.join("hpccoutf.txt")).unwrap();
    assert!(report.contains("\nSuccess=1\n") && report.contains("\nCommWorldProcs=4\n"), "{report}");
}

/// Each tester is named with its input file.
fn scalapack(testers: &[(String, &str)]) {
    for flavour in [Flavour::MPICH, Flavour::OPEN_MPI] {
        let folder = format!("/usr/lib/{}-linux-gnu/scalapack/{}-tests", std::env::consts::ARCH, flavour.name);
        for (tester, input) in testers {
            let folder = Path::new(&folder);
            let (job, _) = run(flavour, &folder.join(tester), &[(folder.join(input), input)]);
            let some = |outcome| Regex::new(&format!(r"[1-9]\d* tests completed and {outcome}")).unwrap();
            assert!(some("passed").is_match(&job.stdout) && !some("failed").is_match(&job.stdout), "{tester}: {job}");
        }
    }
}

#[test]
fn scalapack_factorizes() {
    scalapack(&[("xdlu".into(), "LU.dat"), ("xzllt".into(), "LLT.dat"), ("xsqr".into(), "QR.dat")]);
}

#[test]
#[ignore = "takes minutes"]
fn scalapack_passes_in_every_precision() {
    let kinds = [
        ("lu", "LU.dat"),
        ("dblu", "BLU.dat"),
        ("dtlu", "BLU.dat"),
        ("gblu", "BLU.dat"),
        ("llt", "LLT.dat"),
        ("pbllt", "BLLT.dat"),
        ("ptllt", "BLLT.dat"),
        ("inv", "INV.dat"),
        ("qr", "QR.dat"),
        ("ls", "LS.dat"),
        ("brd", "BRD.dat"),
        ("hrd", "HRD.dat"),
        ("trd", "TRD.dat"),
        ("nep", "NEP.dat"),
        ("sep", "SEP.dat"),
        ("gsep", "SEP.dat"),
    ];
    let testers =
        "sdcz".chars().flat_map(|precision| kinds.map(|(kind, input)| (format!("x{precision}{kind}"), input)));
    scalapack(&testers.collect::<Vec<_>>());
}
