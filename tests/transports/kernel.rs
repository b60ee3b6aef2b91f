//! Surroundings that only a machine's owner can arrange: control groups, and no overcommitment of memory.

use crate::assert_passed;
use crate::machine::Case;
use crate::support::{Finished, Flavour, release};
use std::process::Command;

/// Each makes the shell a member of a new group, `$g/inner`, under a limit.
const NEW_GROUPS: &str = "mount -t cgroup2 none /sys/fs/cgroup; g=/sys/fs/cgroup/$$; mkdir -p $g/inner
    echo +cpu +memory >$g/../cgroup.subtree_control";
const OLD_GROUPS: &str = "mount -t tmpfs none /sys/fs/cgroup; g=/sys/fs/cgroup/cpu/$$; mkdir ${g%/*}
    mount -t cgroup -o cpu none ${g%/*}; mkdir -p $g/inner";
const ENTER: &str = "echo $$ >$g/inner/cgroup.procs";

/// `script` has `$rmpirun` and `$program`, and its own mounts.
fn case(name: &str, is_slow: bool, source: &'static str, script: String, check: fn(&Finished)) -> Case {
    let job = move || {
        let mut shell = Command::new("unshare");
        shell.args(["--mount", "sh", "-ec", &script]);
        shell.env("rmpirun", release("rmpirun")).env("program", Flavour::LINKED.compile(source));
        vec![shell]
    };
    Case { name: format!("kernel/{name}"), is_slow, jobs: Box::new(job), check: Box::new(move |jobs| check(&jobs[0])) }
}

pub fn cases() -> [Case; 4] {
    const QUOTA: &str = "capi-tests/surroundings/quota.c";
    const SHORTAGE: &str = "capi-tests/surroundings/shortage.c";
    const MODE: &str = "/proc/sys/vm/overcommit_memory";
    let (job, greedy_job) = ("$rmpirun -n 2 $program 2", "$rmpirun -n 2 $program 2 rmpi all-memory");
    [
        // The old interface cannot take a controller that the new one has used.
        case(
            "old_quota",
            true,
            QUOTA,
            format!("{OLD_GROUPS}; echo 60000 >$g/cpu.cfs_quota_us; {ENTER}; {job}"),
            assert_passed,
        ),
        case(
            "quota",
            false,
            QUOTA,
            format!("{NEW_GROUPS}; echo 60000 100000 >$g/cpu.max; {ENTER}; {job}"),
            assert_passed,
        ),
        case(
            "memory_limit",
            true,
            SHORTAGE,
            format!("{NEW_GROUPS}; echo 100M >$g/memory.max; {ENTER}; {greedy_job}"),
            |job| {
                assert!(job.status.code() == Some(137) && job.stderr.contains("ran out of its 100 MiB"), "{job}");
            },
        ),
        case(
            "no_overcommit",
            true,
            SHORTAGE,
            format!("echo 2 >{MODE}; trap 'echo 0 >{MODE}' 0; {greedy_job}"),
            |job| {
                assert!(job.status.success() && job.stdout.contains("vm.overcommit_memory is 2"), "{job}");
            },
        ),
    ]
}
