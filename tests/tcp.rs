//! The TCP transport between hosts in network namespaces: routes, stripes, locality and lost peers.
//!
//! Each test has a cluster of its own. `tests/rigs/hosts` describes it.

mod support;

use std::process::Command;

use support::{Finished, Flavour, Run, release, root};

/// Runs a script on `head`. In it, `pair MODE` runs `peers.c` with rank 0 on host a and rank 1 on host b.
fn cluster(script: &str) -> Finished {
    let pair = r#"pair() { "$rmpirun" --host a,b "$peers" 2 rmpi "$1"; }"#;
    let mut command = Command::new(root().join("tests/rigs/hosts"));
    command.env_clear().env("PATH", std::env::var_os("PATH").unwrap()).env("RMPI_SHOW_TRANSPORTS", "1");
    command.env("rmpirun", release("rmpirun")).env("peers", Flavour::LINKED.compile("capi-tests/tcp/peers.c"));
    command.args(["bash", "-eo", "pipefail", "-c", &format!("{pair}\n{script}")]).run()
}

/// Checks that a large message was striped evenly over exactly these addresses of rank 1.
#[track_caller]
fn assert_rails(script: &str, ends: &[&str]) {
    let job = cluster(script).success();
    assert_eq!(job.stdout, format!("rails: {}\npassed\n", ends.len()), "{job}");
    let line = job.stderr.lines().find_map(|line| line.strip_prefix("rmpi: rank 0 reaches rank 1 at "));
    let mut found: Vec<_> = line.unwrap_or_else(|| panic!("{job}")).split(" and ").collect();
    found.sort_unstable();
    assert_eq!(found, ends, "{job}");
}

#[test]
fn equal_networks_are_striped() {
    assert_rails("pair swap", &["10.1.0.2", "10.2.0.2"]);
}

#[test]
fn the_user_chooses_by_name_or_subnet() {
    assert_rails("RMPI_TCP_INTERFACES=eth1 pair swap", &["10.2.0.2"]);
    assert_rails("RMPI_TCP_INTERFACES=fd01::/64 pair swap", &["fd01::2"]);
    assert_rails("RMPI_TCP_INTERFACES=^10.1.0.0/24 pair swap", &["10.2.0.2", "fd01::2"]);
}

#[test]
fn the_faster_network_wins() {
    let script = "echo 1000 >/run/speed; on b mount --bind /run/speed /sys/class/net/eth0/speed; pair swap";
    assert_rails(script, &["10.2.0.2"]);
}

#[test]
fn a_faster_network_that_leads_nowhere_loses() {
    let script = "echo 400000 >/run/speed
        for host in a b; do on $host mount --bind /run/speed /sys/class/net/eth1/speed; done
        ip link set b-eth1 nomaster; pair swap";
    assert_rails(script, &["10.1.0.2"]);
}

#[test]
fn ranks_on_one_launchers_host_get_what_really_works() {
    // Ranks 0 and 1 share a container. Rank 2 has another, with the same host name and the same process id as rank 0.
    let script = r#"on b hostname a
        "$rmpirun" -n 3 sh -c 'exec on $([ $PMI_RANK = 2 ] && echo b || echo a) unshare -pf "$peers" 3 rmpi swap'"#;
    let job = cluster(script).success();
    assert_eq!(job.stdout, "rails: 2\npassed\n", "{job}");
    for line in ["rank 0 to 1: shm", "rank 0 to 2: tcp", "rank 2 to 0-1: tcp"] {
        assert!(job.stderr.contains(line), "{job}");
    }
}

#[test]
fn a_busy_peer_is_not_dead() {
    assert_eq!(cluster("RMPI_TIMEOUT=2 pair busy").success().stdout, "passed\n");
}

/// Hosts a and b lose each other on these networks, but still reach `rmpirun`.
fn partition(networks: &str) -> String {
    format!("for port in {{a,b}}-{networks}; do ip link set $port type bridge_slave isolated on; done")
}

#[track_caller]
fn assert_dies_saying(script: &str, words: &[&str]) {
    let job = cluster(&format!("export RMPI_TIMEOUT=2; {script}"));
    let said = job.stderr.lines().any(|line| words.iter().all(|word| line.contains(word)));
    assert!(said && job.status.code().is_some_and(|code| code != 0 && code != 125), "{job}");
}

#[test]
fn a_partition_between_idle_ranks_names_the_peer() {
    let script = format!("RMPI_END_DEADLOCKS=0 pair wait | {{ read -r; {}; }}", partition("eth{0,1}"));
    assert_dies_saying(&script, &["lost rank", " at 10.", "RMPI_TIMEOUT"]);
}

#[test]
fn a_rail_that_is_cut_under_load_names_the_peer() {
    let script = format!("pair talk | {{ read -r; {}; }}", partition("eth1"));
    assert_dies_saying(&script, &["lost rank", " at 10.", "RMPI_TIMEOUT"]);
}

#[test]
fn a_peer_that_was_never_reachable_is_named_with_each_address() {
    let script = format!("{}; pair swap", partition("eth{0,1}"));
    assert_dies_saying(&script, &["cannot reach rank", "10.1.0.", "10.2.0.", "fd01::"]);
}

#[test]
fn a_setting_that_allows_no_interface_lists_those_that_exist() {
    let script = r#"RMPI_TRANSPORTS=tcp RMPI_TCP_INTERFACES=ib9 "$rmpirun" -n 2 "$peers" 2 rmpi swap"#;
    assert_dies_saying(script, &["RMPI_TCP_INTERFACES allows no interface", "eth0 10.1.0.9/24"]);
}
