//! Jobs in hostile surroundings, at the limits of the system, and in real time.
//!
//! What needs control groups or a kernel setting is in `transports/kernel.rs`.

mod support;

use std::process::Command;

use support::{Finished, Flavour, Run, isolate, release, rmpirun, scratch};

/// It uses messages, collectives and windows, and checks every byte.
const WORKLOAD: &str = "capi-tests/soak.c";
const SHORTAGE: &str = "capi-tests/surroundings/shortage.c";
const FAULTS: &str = "capi-tests/surroundings/faults.c";
const TRANSPORTS: [&str; 2] = ["shm", "tcp"];

fn is_root() -> bool {
    nix::unistd::geteuid().is_root()
}

/// A shell that runs `setup`, and then a job. Its arguments go to the program.
fn after(setup: &str, namespaces: &[&str], transport: &str, ranks: usize, source: &str) -> Command {
    let mut shell = Command::new(if namespaces.is_empty() { "env" } else { "unshare" });
    isolate(&mut shell).env("RMPI_TRANSPORTS", format!("self,{transport}"));
    shell.args(namespaces).args((!namespaces.is_empty() && !is_root()).then_some("--map-root-user"));
    shell.args(["bash", "-ec", &format!("PATH=$PATH:/usr/sbin; {setup}; exec \"$@\""), "-"]).arg(release("rmpirun"));
    shell.args(["-n", &ranks.to_string()]).arg(Flavour::LINKED.compile(source)).args([&ranks.to_string(), "rmpi"]);
    shell
}

#[track_caller]
fn assert_passed(job: &Finished) {
    assert!(job.status.success() && job.stdout.ends_with("passed\n") && job.stderr.is_empty(), "{job}");
}

/// Each transport is the only one allowed, so none can hide behind the other.
#[track_caller]
fn works_after(setup: &str, namespaces: &[&str]) {
    for transport in TRANSPORTS {
        assert_passed(&after(setup, namespaces, transport, 3, WORKLOAD).run());
    }
}

#[test]
fn dev_shm_may_be_tiny() {
    works_after("mount -t tmpfs -o size=4k,nr_inodes=1 tiny /dev/shm", &["--mount"]);
}

#[test]
fn dev_shm_and_tmp_may_be_read_only() {
    let setup = "for d in /dev/shm /tmp; do mount --rbind $d $d; mount -o remount,bind,ro $d; test ! -w $d; done";
    works_after(setup, &["--mount"]);
}

#[test]
fn dev_shm_may_be_missing() {
    let dev = scratch("surroundings/dev");
    let setup = "mount -t tmpfs dev \"$dev\"; touch \"$dev/null\"; mount --bind /dev/null \"$dev/null\"";
    let dev = shlex::try_quote(dev.to_str().unwrap()).unwrap();
    works_after(&format!("dev={dev}; {setup}; mount --rbind \"$dev\" /dev; test ! -e /dev/shm"), &["--mount"]);
}

#[test]
fn the_host_name_need_not_resolve() {
    works_after("hostname nowhere.invalid; ip link set lo up", &["--uts", "--net"]);
    let unplugged = "hostname nowhere.invalid; set -- \"$1\" --host nowhere.invalid:3 \"${@:2}\"";
    assert_passed(&after(unplugged, &["--uts", "--net"], "shm", 3, WORKLOAD).run());
}

#[test]
fn ranks_that_crowd_one_cpu_still_go_to_sleep() {
    let setup = format!("taskset -cp {} $$ >/dev/null", nix::sched::sched_getcpu().unwrap());
    assert_passed(&after(&setup, &[], "shm", 24, "capi-tests/sleeping.c").run());
}

#[test]
fn a_low_soft_limit_on_descriptors_is_raised() {
    works_after("ulimit -Sn 8", &[]);
}

#[test]
fn any_hard_limit_on_descriptors_is_enough_or_is_named() {
    let program = Flavour::LINKED.compile("examples-c/ring.c");
    for transport in TRANSPORTS {
        // On the launcher and its ranks, then on the ranks alone.
        for is_shared in [true, false] {
            let is_enough = |limit: usize| {
                let mut job = Command::new("env");
                let limiter = ["prlimit".to_owned(), format!("--nofile={limit}")];
                isolate(&mut job).env("RMPI_TRANSPORTS", format!("self,{transport}"));
                job.args(limiter.iter().filter(|_| is_shared)).arg(release("rmpirun")).args(["-n", "3"]);
                let job = job.args(limiter).arg(&program).run();
                let is_named = job.stderr.contains(&format!("`ulimit -n` is {limit}"));
                assert!(job.status.success() || is_named, "{transport}, {limit}: {job}");
                job.status.success()
            };
            assert!((4..40).any(is_enough), "{transport} needs too many descriptors");
        }
    }
}

#[test]
fn an_unprivileged_user_needs_no_home_and_no_writable_folder() {
    // Other users may have no way into the build tree.
    let folder = std::env::temp_dir().join(format!("rmpi-unprivileged-{}", std::process::id()));
    let files = ["rmpirun", "librmpi.so", "librmpi_loader.so"].map(release);
    Command::new("install").arg("-Dt").arg(&folder).args(files).arg(Flavour::LINKED.compile(WORKLOAD)).run().success();
    let run = |options: &[&str]| {
        let mut job = Command::new("prlimit");
        job.args(["--memlock=65536", "setpriv"]).env_clear().env("LD_LIBRARY_PATH", &folder).current_dir(&folder);
        job.args(["--reuid=54321", "--regid=54321", "--clear-groups"].iter().filter(|_| is_root()));
        job.arg("./rmpirun").args(options).args(["-n", "3", "./soak", "3"]).run()
    };
    let [shm, tcp, realtime] =
        [&["--mca", "btl", "self,shm"][..], &["--mca", "btl", "self,tcp"], &["--realtime"]].map(run);
    std::fs::remove_dir_all(&folder).unwrap();
    [shm, tcp].iter().for_each(assert_passed);
    let warning = "rmpi: cannot lock memory (`ulimit -l` is 64 KiB), so page faults may still occur\n";
    assert_eq!(realtime.success().stderr, warning);
}

#[test]
fn several_jobs_run_at_once() {
    let program = Flavour::LINKED.compile(WORKLOAD);
    std::thread::scope(|scope| {
        for (seed, transport) in TRANSPORTS.repeat(3).into_iter().enumerate() {
            let mut job = rmpirun(3);
            job.env("RMPI_TRANSPORTS", format!("self,{transport}"));
            job.arg(&program).args(["3", "rmpi", &(11 + seed * 5).to_string(), "2", "1e9"]);
            scope.spawn(move || assert_passed(&job.run()));
        }
    });
}

/// Each of so many errors must name the limit, and the job must go on.
#[track_caller]
fn assert_names(job: Finished, limit: &str, errors: usize) {
    assert_passed(&job);
    assert_eq!(job.stdout.lines().filter(|line| line.contains(limit)).count(), errors, "{job}");
}

#[test]
fn a_shortage_of_addresses_is_an_error_that_names_the_limit() {
    for transport in TRANSPORTS {
        let job = after("ulimit -v 2097152", &[], transport, 2, SHORTAGE).arg("addresses").run();
        assert_names(job, "`ulimit -v` is 2097152 KiB", 3);
    }
}

#[test]
fn a_shortage_within_the_library_ends_the_job_and_names_the_limit() {
    let job = after("ulimit -d 50000", &[], "shm", 2, SHORTAGE).arg("last-byte").run();
    assert!(job.stderr.contains("rmpirun: rank 0") && job.stderr.contains("aborted the job"), "{job}");
    assert!(job.stderr.contains("for rmpi's own use") && job.stderr.contains("`ulimit -d` is 50000 KiB"), "{job}");
}

#[test]
fn a_shortage_of_descriptors_is_an_error_that_names_the_limit() {
    assert_names(after("ulimit -n 64", &[], "shm", 2, SHORTAGE).arg("descriptors").run(), "`ulimit -n` is 64", 1);
}

#[test]
fn a_limit_on_file_sizes_raises_no_signal() {
    let job = after("ulimit -f 500000", &[], "shm", 2, SHORTAGE).arg("file-size").run();
    assert_names(job, "`ulimit -f` is 500000 KiB", 1);
    assert_passed(&after("ulimit -f 1", &[], "shm,tcp", 2, WORKLOAD).run());
    let job = after("ulimit -f 1", &[], "shm", 2, WORKLOAD).run();
    assert!(!job.status.success() && job.stderr.contains("`ulimit -f` is 1 KiB"), "{job}");
}

#[test]
fn messages_take_no_page_faults_after_first_contact() {
    for ranks in [2, 3] {
        assert_passed(&after(":", &[], "shm", ranks, FAULTS).run());
    }
}

#[test]
fn in_real_time_nothing_faults_or_sleeps() {
    // Others may be unable to lock that much.
    for transport in TRANSPORTS.into_iter().filter(|_| is_root()) {
        let with_option = "set -- \"$1\" --realtime \"${@:2}\"";
        assert_passed(&after(with_option, &[], transport, 2, FAULTS).arg("realtime").run());
    }
}
