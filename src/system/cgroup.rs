//! The limits of this process's control group, in either version of the interface.

use std::path::{Path, PathBuf};

/// How many CPUs' worth of time the group may use, if that is limited.
pub fn cpu_quota() -> Option<f64> {
    let quota = |group: PathBuf| {
        let old = || Some(read(&group, "cpu.cfs_quota_us")? + &read(&group, "cpu.cfs_period_us")?);
        let text = read(&group, "cpu.max").or_else(old)?;
        let mut numbers = text.split_whitespace().map(|word| word.parse::<u64>().ok());
        Some(numbers.next()?? as f64 / numbers.next()?? as f64)
    };
    own_groups("cpu").into_iter().filter_map(quota).reduce(f64::min)
}

/// The group's limit in bytes, if it has one and the kernel has killed a member for lack of memory.
pub fn exceeded_memory_limit() -> Option<u64> {
    /// The old interface writes a number near 2^63 for no limit.
    const UNLIMITED: u64 = 1 << 62;
    let groups = own_groups("memory");
    let has_killed = |group: &PathBuf| {
        let events = read(group, "memory.events").or_else(|| read(group, "memory.oom_control")).unwrap_or_default();
        events.lines().filter_map(|line| line.strip_prefix("oom_kill ")).any(|count| count != "0")
    };
    let limit = |group: &PathBuf| read(group, "memory.max").or_else(|| read(group, "memory.limit_in_bytes"));
    let limits = groups.iter().skip_while(|group| !has_killed(group)).filter_map(limit);
    limits.filter_map(|text| text.trim().parse().ok()).filter(|&bytes| bytes < UNLIMITED).min()
}

fn read(group: &Path, file: &str) -> Option<String> {
    std::fs::read_to_string(group.join(file)).ok()
}

fn own_groups(controller: &str) -> Vec<PathBuf> {
    groups(&std::fs::read_to_string("/proc/self/cgroup").unwrap_or_default(), controller)
}

/// The folders of a process's group and of those above it. A container often has only the last.
fn groups(memberships: &str, controller: &str) -> Vec<PathBuf> {
    let group_under = |wanted| {
        let mut lines = memberships.lines().filter_map(|line| line.split_once(':')?.1.split_once(':'));
        let (_, path) = lines.find(|(controllers, _)| controllers.split(',').any(|each| each == wanted))?;
        let root = Path::new("/sys/fs/cgroup").join(wanted);
        Some(Path::new(path.trim_start_matches('/')).ancestors().map(|group| root.join(group)).collect())
    };
    // The new interface has one tree, and lists no controllers.
    group_under(controller).or_else(|| group_under("")).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn groups_are_found_in_both_versions() {
        let folders = |paths: [&str; 3]| paths.map(|path| Path::new("/sys/fs/cgroup").join(path));
        let both = "5:cpuset:/other\n4:cpu,cpuacct:/slurm/job:7\n0::/user/session\n";
        assert_eq!(groups(both, "cpu"), folders(["cpu/slurm/job:7", "cpu/slurm", "cpu"]));
        assert_eq!(groups(both, "memory"), folders(["user/session", "user", ""]));
        assert_eq!(groups("0::/\n", "cpu"), [Path::new("/sys/fs/cgroup")]);
        assert!(groups("", "cpu").is_empty());
    }
}
