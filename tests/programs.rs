//! Whole programs under `rmpirun`: other people's binaries, unmodified, and the examples.

mod support;

use std::path::PathBuf;
use std::process::Command;

use support::{Finished, Flavour, Run, peer, rmpirun, scratch};

const TRANSPORTS: [&str; 2] = ["self,shm", "self,tcp"];

/// Runs a binary that was built for another MPI. That rmpi reports its transports proves that it was the one in use.
fn run_foreign(ranks: usize, transports: &str, program: PathBuf, arguments: &str) -> Finished {
    let mut job = rmpirun(ranks);
    job.env("RMPI_TRANSPORTS", transports).current_dir(scratch("programs"));
    let job = job.arg("--show-transports").arg(program).args(arguments.split(' ')).run().success();
    assert!(job.stderr.contains(&format!("rmpi: rank {} to", ranks - 1)), "{job}");
    job
}

#[test]
fn netpipe_passes_its_integrity_checks() {
    for transports in TRANSPORTS {
        let job = run_foreign(2, transports, "NPmpich2".into(), "-i -n 5 -u 1048576");
        assert_eq!(job.to_string().matches("Integrity check passed").count(), 36, "{job}");
    }
}

#[test]
fn intel_benchmarks_finish() {
    for (ranks, transports) in [(2, "self,shm"), (5, "self,shm"), (3, "self,tcp")] {
        let job = run_foreign(ranks, transports, peer("impi").join("bin/IMB-MPI1"), "-iter 5 -msglog 0:18");
        let landmarks = ["Benchmarking PingPong", "Benchmarking Barrier", "All processes entering MPI_Finalize"];
        assert!(landmarks.iter().all(|landmark| job.stdout.contains(landmark)), "{job}");
        assert!(job.stdout.contains(&format!("#processes = {ranks}")), "{job}");
    }
}

#[test]
fn intel_nonblocking_benchmarks_finish() {
    for (ranks, transports) in [(2, "self,shm"), (5, "self,shm"), (3, "self,tcp")] {
        let job = run_foreign(ranks, transports, peer("impi").join("bin/IMB-NBC"), "-iter 2 -msglog 2:16");
        let landmarks = ["Benchmarking Ibcast", "Benchmarking Ibarrier", "All processes entering MPI_Finalize"];
        assert!(landmarks.iter().all(|landmark| job.stdout.contains(landmark)), "{job}");
    }
}

#[test]
fn intel_one_sided_benchmarks_finish() {
    for (ranks, transports) in [(2, "self,shm"), (3, "self,tcp")] {
        let job = run_foreign(ranks, transports, peer("impi").join("bin/IMB-RMA"), "-iter 2 -msglog 2:16");
        let landmarks =
            ["Benchmarking Truly_passive_put", "Benchmarking Compare_and_swap", "All processes entering MPI_Finalize"];
        assert!(landmarks.iter().all(|landmark| job.stdout.contains(landmark)), "{job}");
    }
}

fn example(name: &str) -> String {
    Flavour::LINKED.compile(format!("examples-c/{name}.c")).display().to_string()
}

#[test]
fn examples_give_their_answers() {
    for ranks in [1, 4] {
        let answers = [
            ("hello", format!("Hello from rank {} of {ranks} on ", ranks - 1)),
            ("ring", format!("{} hops", 1000 * ranks)),
            ("pi", "pi is about 3.1415926536".into()),
            ("halo", "the centre is at 25.0 degrees".into()),
        ];
        for (name, answer) in answers {
            let job = rmpirun(ranks).arg(example(name)).run().success();
            assert!(job.stdout.contains(&answer), "{job}");
        }
    }
}

#[test]
fn a_program_without_a_launcher_is_one_rank() {
    let job = Command::new(example("hello")).env_remove("LD_LIBRARY_PATH").run().success();
    assert!(job.stdout.starts_with("Hello from rank 0 of 1 on ") && job.stderr.is_empty(), "{job}");
}

#[test]
fn show_transports_tells_what_was_chosen_and_why() {
    let cases: [(Option<&str>, &[&str], &str); 4] = [
        (None, &[], "shm (same host)"),
        (Some("self,tcp"), &[], "tcp (RMPI_TRANSPORTS"),
        (Some("^shm"), &[], "tcp (RMPI_TRANSPORTS"),
        (None, &["--mca", "btl", "^sm"], "tcp (RMPI_TRANSPORTS"),
    ];
    for (setting, options, choice) in cases {
        let mut job = rmpirun(3);
        job.envs(setting.map(|list| ("RMPI_TRANSPORTS", list))).args(options);
        let job = job.arg("--show-transports").arg(example("hello")).run().success();
        for line in ["rank 1 to 1: self".into(), format!("rank 0 to 1-2: {choice}"), format!("rank 1 to 0,2: {choice}")]
        {
            assert!(job.stderr.contains(&line), "no \"{line}\" in {job}");
        }
    }
}

#[test]
fn a_job_with_no_usable_transport_says_so() {
    let job = rmpirun(2).env("RMPI_TRANSPORTS", "self").arg(example("ring")).run();
    assert!(!job.status.success() && job.stderr.contains("RMPI_TRANSPORTS"), "{job}");
}
