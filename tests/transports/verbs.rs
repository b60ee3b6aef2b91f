//! Verbs on Soft-RoCE. `rxe0` loses nothing. `rxe1` and `rxe2` lose 5% of each other's packets, and cannot reach it.

use crate::machine::Case;
use crate::support::{Finished, Flavour, release, rmpirun};
use crate::{assert_passed, suite_on};
use std::collections::HashMap;
use std::process::Command;

const TRAFFIC: &str = "capi-tests/verbs/traffic.c";
const MIB: u64 = 1 << 20;
/// With one connection each, three ranks use both kinds of queue pair.
const MODES: [(&str, &str); 3] =
    [("rc", "RMPI_VERBS_MODE=rc"), ("ud", "RMPI_VERBS_MODE=ud"), ("both", "RMPI_VERBS_CONNECTIONS=1")];
/// A connection's last packet, if lost, is repeated after 67 ms rather than a second. Soft-RoCE runs out of a
/// finite number of retries within one long write.
const LOSSY: &str = "RMPI_VERBS_PORTS=rxe1,rxe2 RMPI_VERBS_RC_TIMEOUT=14 RMPI_VERBS_RC_RETRIES=7";
const PROGRAMS: [&str; 24] = [
    "cancel",
    "coll_movement",
    "coll_order",
    "coll_reductions",
    "coll_repeated",
    "communicators",
    "completion",
    "datatypes",
    "finalize",
    "flow_control",
    "ordering",
    "persistent",
    "probe",
    "proc_null",
    "progress",
    "remapped",
    "rma_atomics",
    "rma_locks",
    "rma_progress",
    "rma_transfers",
    "send_modes",
    "sizes",
    "sleeping",
    "truncation",
];

/// Puts a job on verbs alone, and adds settings of the form `A=1 B=2`.
fn on_verbs(mut job: Command, settings: &str) -> Command {
    let settings = format!("RMPI_TRANSPORTS=self,verbs RMPI_VERBS_PORTS=rxe0 RMPI_VERBS_COUNTS=1 {settings}");
    // Quicker retries would take all of the emulated CPU from the receiver that they wait for.
    job.env("RMPI_VERBS_RNR_TIMER", "26");
    job.envs(settings.split_whitespace().map(|setting| setting.split_once('=').unwrap()));
    job
}

/// `prefix` starts each rank.
fn program(source: &str, ranks: usize, prefix: &[&str], settings: &str) -> Command {
    let mut job = rmpirun(ranks);
    job.args(prefix).args(Flavour::LINKED.command_line(source)).args([&ranks.to_string(), "rmpi"]);
    on_verbs(job, settings)
}

fn traffic(ranks: usize, prefix: &[&str], settings: &str, bytes: u64, rounds: u64) -> Command {
    let mut job = program(TRAFFIC, ranks, prefix, settings);
    job.args([bytes, rounds].map(|number| number.to_string()));
    job
}

/// One of the counts of a job that passed, for each rank in no order.
fn counts(job: &Finished, name: &str) -> Vec<u64> {
    assert_passed(job);
    let lines = job.stderr.lines().filter(|line| line.contains(" verbs: ud_sends="));
    let pairs = lines.map(|line| line.split(' ').filter_map(|word| word.split_once('=')).collect::<HashMap<_, _>>());
    pairs.map(|pairs| pairs[name].parse().unwrap()).collect()
}

fn total(job: &Finished, name: &str) -> u64 {
    counts(job, name).iter().sum()
}

#[track_caller]
fn assert_says(job: &Finished, words: &str, times: usize) {
    assert_eq!(job.stderr.matches(words).count(), times, "{words:?} in {job}");
}

fn case(
    name: impl std::fmt::Display,
    job: impl FnOnce() -> Command + Send + 'static,
    check: impl FnOnce(&Finished) + Send + 'static,
) -> Case {
    let (jobs, check) = (Box::new(|| vec![job()]), Box::new(|jobs: &[Finished]| check(&jobs[0])));
    Case { name: format!("verbs/{name}"), is_slow: true, jobs, check }
}

pub fn cases() -> Vec<Case> {
    const QUICK: [&str; 7] =
        ["packets/lossy/both", "probe/rc", "probe/ud", "remapped/rc", "three_transports", "tiny_memlock", "info"];
    // Three ranks put and get four times, in two chunks each.
    let one_sided = case(
        "one_sided",
        || program("capi-tests/verbs/one_sided.c", 3, &[], "RMPI_VERBS_MODE=rc"),
        |job| assert_eq!(total(job, "writes"), 3 * 2 * 4 * 2, "{job}"),
    );
    let mut cases: Vec<_> =
        suites().chain(limits()).chain(faults()).chain(choices()).chain(costs()).chain([one_sided]).collect();
    cases.iter_mut().for_each(|case| case.is_slow = !QUICK.contains(&&case.name["verbs/".len()..]));
    cases
}

fn suites() -> impl Iterator<Item = Case> {
    MODES.into_iter().flat_map(|(mode, setting)| {
        let uses_its_mode = move |job: &Finished| {
            assert_eq!(total(job, "rc_sends") > 0, mode != "ud", "{job}");
            assert_eq!(total(job, "connections"), HashMap::from([("rc", 6), ("ud", 0), ("both", 2)])[mode], "{job}");
        };
        let lossy = format!("{setting} {LOSSY}");
        let large = lossy.clone();
        let programs = PROGRAMS.map(|name| {
            let job = move || program(&format!("capi-tests/{name}.c"), 3, &[], setting);
            case(format!("{name}/{mode}"), job, move |job| {
                assert_eq!(counts(job, "writes").len(), 3, "{job}");
                assert!(
                    !["remapped", "rma_transfers"].contains(&name) || mode != "rc" || total(job, "writes") > 0,
                    "{job}"
                );
            })
        });
        programs.into_iter().chain([
            case(format!("packets/{mode}"), move || on_verbs(suite_on(3), setting), uses_its_mode),
            case(format!("packets/lossy/{mode}"), move || on_verbs(suite_on(3), &lossy), uses_its_mode),
            case(
                format!("large/lossy/{mode}"),
                move || traffic(2, &[], &large, 5 * MIB / 2, 3),
                move |job| assert!(total(job, if mode == "ud" { "repeats" } else { "writes" }) > 0, "{job}"),
            ),
        ])
    })
}

fn limits() -> [Case; 5] {
    // Root may lock any amount unless it gives up the capability.
    let locking = |limit| ["setpriv", "--bounding-set=-ipc_lock", "prlimit", limit];
    [
        case(
            "tiny_memlock",
            move || traffic(2, &locking("--memlock=65536"), "", MIB, 2),
            |job| {
                assert_eq!((total(job, "writes"), total(job, "connections")), (0, 2), "{job}");
                assert_says(job, "(64 KiB) slows verbs down; raise it with `ulimit -l unlimited`", 1);
            },
        ),
        case(
            "usual_memlock",
            move || traffic(2, &locking("--memlock=8388608"), "", 6 * MIB, 3),
            |job| {
                assert!(total(job, "writes") > 0, "{job}");
            },
        ),
        case(
            "no_memlock",
            move || traffic(2, &locking("--memlock=0"), "RMPI_TRANSPORTS=^shm RMPI_SHOW_TRANSPORTS=1", 8, 1),
            |job| {
                assert_passed(job);
                assert_says(job, "verbs: cannot lock enough memory to use rxe0:1", 2);
            },
        ),
        case(
            "connection_cap",
            || traffic(6, &[], "RMPI_VERBS_CONNECTIONS=2", 3000, 100),
            |job| {
                assert_eq!(counts(job, "connections").into_iter().max(), Some(2), "{job}");
            },
        ),
        case("least_mtu", || traffic(3, &[], "RMPI_VERBS_MTU=256 RMPI_VERBS_CONNECTIONS=1", 20_000, 5), assert_passed),
    ]
}

fn faults() -> impl Iterator<Item = Case> {
    MODES.into_iter().take(2).flat_map(|(mode, setting)| {
        let interrupted = move |command| {
            let mut job =
                traffic(2, &[], &format!("{setting} {LOSSY} RMPI_VERBS_RC_RETRIES=6 RMPI_TIMEOUT=3"), 60_000, 4);
            job.args(["malloc", command]);
            job
        };
        let cause = if mode == "rc" { "transport retry counter exceeded" } else { "no answer for 3 s" };
        let deadlocked = move || {
            let mut job = rmpirun(3);
            job.args(Flavour::LINKED.command_line("capi-tests/diagnosis/deadlocks.c")).arg("ring");
            on_verbs(job, &format!("{setting} {LOSSY}"))
        };
        [
            case(format!("deadlock/{mode}"), deadlocked, |job| assert_says(job, "ranks 0-2: MPI_Recv at", 1)),
            case(format!("busy_peer/{mode}"), move || interrupted("sleep 10"), assert_passed),
            case(
                format!("cut_link/{mode}"),
                move || interrupted("tc qdisc change dev eth1 root netem loss 100%"),
                move |job| {
                    let names_it = |line: &str| line.contains("verbs failed with rank") && line.contains(cause);
                    assert!(!job.status.success() && job.stderr.lines().any(names_it), "{job}");
                },
            ),
        ]
    })
}

fn choices() -> [Case; 3] {
    // Ranks 0 and 1 share memory. Rank 2 has verbs in common with them. Rank 3 has a port on another network.
    const PLACE: &str = r#"case $PMI_RANK in 2) export RMPI_TRANSPORTS=^shm ;;
        3) export RMPI_TRANSPORTS=^shm RMPI_VERBS_PORTS=rxe1 ;; esac; exec "$0" "$@""#;
    let info = || {
        let mut info = Command::new(release("rmpi-info"));
        info.env("RMPI_VERBS_PORTS", "rxe1");
        info
    };
    [
        case(
            "three_transports",
            || traffic(4, &["sh", "-c", PLACE], "RMPI_TRANSPORTS= RMPI_SHOW_TRANSPORTS=1", 70_000, 2),
            |job| {
                assert!(total(job, "ud_sends") > 0, "{job}");
                ["rank 0 to 1: shm", "rank 0 to 2: verbs", "rank 0 to 3: tcp"]
                    .into_iter()
                    .for_each(|choice| assert_says(job, choice, 1));
                assert_says(job, "rank 3 reaches rank", 3);
                // Whether the route or the datagram fails first depends on timing.
                let mut fallbacks = job.stderr.lines().filter(|line| line.contains(": tcp ("));
                assert!(fallbacks.all(|line| line.contains("verbs: no ")), "{job}");
            },
        ),
        case(
            "unknown_port",
            || traffic(2, &[], "RMPI_VERBS_PORTS=mlx5_0", 8, 1),
            |job| {
                assert!(!job.status.success() && job.stderr.contains("which are rxe0:1, rxe1:1, rxe2:1"), "{job}");
            },
        ),
        case("info", info, |job| {
            let chosen = job.stdout.lines().find(|line| line.contains("(chosen)")).unwrap_or_default();
            assert!(chosen.contains("rxe1:1 RoCE") && chosen.contains("MTU 4096, GID 1 is 10.78.0.1"), "{job}");
        }),
    ]
}

/// Checks the table in `docs/verbs.md`. A second, longer run's surplus leaves start-up out of the counts.
fn costs() -> impl Iterator<Item = Case> {
    let rows = include_str!("../../docs/verbs.md")
        .lines()
        .filter(|line| line.starts_with("| RC |") || line.starts_with("| UD |"));
    rows.map(|row| {
        let cells: Vec<_> = row.split('|').map(str::trim).collect();
        let (mode, memory) = (cells[1].to_lowercase(), cells[3].trim_matches('`'));
        let (number, unit) = cells[2].split_once(' ').unwrap();
        let bytes = number.parse::<u64>().unwrap() * HashMap::from([("B", 1), ("KiB", 1024), ("MiB", MIB)])[unit];
        let rounds = (4 * MIB / bytes).clamp(4, 256);
        let name = format!("verbs/costs/{mode}/{bytes}/{memory}");
        let job = move |rounds| {
            let mut job = traffic(2, &[], &format!("RMPI_VERBS_MODE={mode}"), bytes, rounds);
            job.arg(memory);
            job
        };
        let check = move |jobs: &[Finished]| {
            let surplus = |name| total(&jobs[1], name) as f64 - total(&jobs[0], name) as f64;
            // Under RC the only datagrams are those of the handshake, whose repeats depend on timing.
            let noise = if cells[1] == "RC" { surplus("ud_sends") } else { 0.0 };
            let requests = surplus("ud_sends") + surplus("rc_sends") + surplus("writes") - noise;
            let found =
                [requests, surplus("completions") - noise, surplus("copied") / bytes as f64, surplus("registrations")];
            let found = found.map(|count| count / (2 * rounds) as f64);
            let stated = cells[4..8].iter().map(|cell| cell.parse::<f64>().unwrap());
            // Acknowledgements and repeats of datagrams depend on timing.
            let slack = if cells[1] == "UD" { 0.5 } else { 0.1 };
            let agrees =
                found.iter().zip(stated).all(|(found, stated)| (found - stated).abs() <= slack * stated + 0.01);
            assert!(agrees, "found {found:.2?} for {row}");
        };
        Case { name, is_slow: true, jobs: Box::new(move || vec![job(rounds), job(2 * rounds)]), check: Box::new(check) }
    })
}
