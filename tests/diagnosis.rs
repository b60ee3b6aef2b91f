//! Wrong programs end with an explanation, legal ones are left alone, and a live job can be asked.

mod support;

use std::os::unix::process::CommandExt;
use std::process::Command;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use regex_lite::{Captures, Regex};
use support::{Cluster, Finished, Flavour, Run, Session, eventually, launcher, release, rmpirun, root};

const DEADLOCK: i32 = 123;
const VERDICT: &str = "rmpirun: deadlock: every rank is blocked, and no message is on its way\n";
const TRANSPORTS: [&str; 2] = ["self,shm", "self,tcp"];

fn source(name: &str) -> String {
    format!("capi-tests/diagnosis/{name}.c")
}

fn job(ranks: usize, transports: &str, program: &str) -> Command {
    let mut job = rmpirun(ranks);
    job.env("RMPI_TRANSPORTS", transports).arg(Flavour::LINKED.compile(source(program)));
    job
}

/// These jobs mostly sleep.
fn side_by_side<T: Send>(cases: impl IntoIterator<Item = T>, check: impl Fn(T) + Sync) {
    std::thread::scope(|scope| cases.into_iter().for_each(|case| _ = scope.spawn(|| check(case))));
}

fn on_each_transport<T: Copy>(cases: &[T]) -> impl Iterator<Item = (&str, T)> {
    TRANSPORTS.into_iter().flat_map(|transports| cases.iter().map(move |&case| (transports, case)))
}

/// Whether the text has these lines in a row. `@name` is the line with that comment, and `*` the rest of a line.
fn shows(text: &str, program: &str, lines: &str) -> bool {
    let code = std::fs::read_to_string(root().join(source(program))).unwrap();
    let place = |name: &Captures| {
        let line = code.lines().position(|line| line.ends_with(&name[0])).unwrap();
        format!("{program}.c:{}", line + 1)
    };
    let lines = Regex::new(r"@\w+").unwrap().replace_all(lines, place);
    let patterns: Vec<_> = lines.lines().map(|line| regex_lite::escape(line.trim()).replace(r"\*", ".*")).collect();
    Regex::new(&format!(r"(?m)^ *{}$", patterns.join(r"\n *"))).unwrap().is_match(text)
}

#[track_caller]
fn expect_report(job: Finished, entries: &[&str]) {
    let job = job.failure(DEADLOCK, VERDICT);
    assert_eq!(job.stdout, "last words\n", "{job}");
    entries.iter().for_each(|entry| assert!(shows(&job.stderr, "deadlocks", entry), "no\n{entry}\nin {job}"));
}

const RING: &str = "ranks 0-4: MPI_Recv at @receive, from @ring
    waits to receive from ranks 4,0-3 respectively with tag 7 on MPI_COMM_WORLD";
const SKIPPED: [&str; 2] = [
    "ranks 0,2-4: MPI_Allreduce at @allreduce*
        waits in MPI_Allreduce(4 bytes, MPI_SUM) as collective 10 on MPI_COMM_WORLD",
    "rank 1: MPI_Finalize at @finalize",
];

#[test]
fn a_deadlock_is_reported() {
    let cases: [(&str, usize, &[&str]); 11] = [
        ("ring", 5, &[RING]),
        ("ring", 1, &["rank 0: MPI_Recv at @receive*\nwaits to receive from rank 0 with tag 7 on MPI_COMM_WORLD"]),
        ("session", 2, &["rank 0: MPI_Recv at @receive*", "rank 1: exit at @exit*"]),
        ("skipped", 5, &SKIPPED),
        (
            "sends",
            2,
            &["ranks 0-1: MPI_Send at @send\nwaits to send 4194304 bytes to ranks 1,0 respectively with tag 5*"],
        ),
        ("locks", 2, &["ranks 0-1: MPI_Win_lock at @lock*\nwaits for the lock on ranks 1,0 respectively"]),
        ("keeper", 3, &["rank 0: MPI_File_close at @close*", "ranks 1-2: MPI_Finalize at @finalize"]),
        (
            "threads",
            2,
            &[
                "ranks 0-1: MPI_Ssend at @ssend\nwaits to send 4 bytes*",
                "ranks 0-1: MPI_Recv at @listen\nwaits to receive*",
            ],
        ),
        (
            "near",
            3,
            &[
                "rank 0: MPI_Recv at @near*\nwaits to receive from rank 1 with tag 7 on MPI_COMM_WORLD",
                "near miss, in the tag: 4 bytes have come from rank 1 with tag 8 on MPI_COMM_WORLD",
                "near miss, in the communicator: 4 bytes have come from rank 1 with tag 7 on halo",
                "near miss, in the source: 4 bytes have come from rank 2 with tag 7 on MPI_COMM_WORLD",
                "near miss*\nnear miss*\nnear miss*\nranks 1-2: MPI_Finalize at @finalize",
            ],
        ),
        (
            "requests",
            3,
            &[
                "rank 0: MPI_Waitall at @waitall*
            waits to receive from any rank with tag 1 on MPI_COMM_WORLD
            has also started to send 4 bytes to rank 1 with tag 2 on MPI_COMM_WORLD
            near miss, in the tag: 4 bytes have come from rank 2 with tag 2 on MPI_COMM_WORLD
            rank 1: MPI_Waitany at @waitany*
            waits to receive from any rank with tag 1 on MPI_COMM_WORLD
            waits to send 4 bytes to rank 2 with tag 2 on MPI_COMM_WORLD
            waits in MPI_Barrier as collective 1 on MPI_COMM_WORLD",
                "rank 2: MPI_Probe at @probe*\nwaits for a message from rank 0 with any tag on MPI_COMM_WORLD",
            ],
        ),
        (
            "roots",
            2,
            &["rank 0: MPI_Bcast at @roots
            waits in MPI_Bcast(4194304 bytes, root 0) as collective 1 on MPI_COMM_WORLD
            mismatch: rank 1 calls MPI_Bcast(4194304 bytes, root 1) as collective 1 on MPI_COMM_WORLD"],
        ),
    ];
    side_by_side(on_each_transport(&cases), |(transports, (mode, ranks, entries))| {
        expect_report(job(ranks, transports, "deadlocks").arg(mode).run(), entries)
    });
}

#[test]
fn a_report_needs_no_debug_information_and_no_sleep() {
    let (program, bare) = (Flavour::LINKED.compile(source("deadlocks")), support::scratch("diagnosis").join("bare"));
    Command::new("strip").args(["-g", "-o"]).args([&bare, &program]).run().success();
    expect_report(rmpirun(2).arg(bare).arg("sends").run(), &["ranks 0-1: MPI_Send at bare+0x* (main)"]);
    expect_report(
        job(2, "self,shm", "deadlocks").arg("sends").env("RMPI_REALTIME", "1").run(),
        &["ranks 0-1: MPI_Send at @send"],
    );
}

#[test]
fn a_legal_program_is_left_alone() {
    let modes = [
        "compute",
        "test",
        "iprobe",
        "sleep",
        "read",
        "thread",
        "generalized",
        "operator",
        "lock",
        "relay",
        "spawn",
        "port",
        "cut",
    ];
    side_by_side(on_each_transport(&modes), |(transports, mode)| {
        let stop = (mode == "cut").then_some("kill -STOP $VICTIM; (sleep 2; kill -CONT $VICTIM) &");
        let job = job(3, transports, "false_alarms").args(["3", mode]).args(stop).run().success();
        assert_eq!((&*job.stdout, &*job.stderr), ("passed\n", ""), "{mode}");
    });
}

/// Every rank is blocked and answers, so only the counts tell that a message is on its way.
#[test]
fn a_late_packet_across_hosts_is_no_deadlock() {
    let script = r#"ip link set lo up; RMPI_TRANSPORTS=self,tcp "$0" -n 3 "$1" 3 cut "ip link set lo down; (sleep 3; ip link set lo up) &""#;
    let mut private = Command::new("unshare");
    support::isolate(&mut private).args(["--net", "sh", "-ec", script]).arg(release("rmpirun"));
    assert_eq!(private.arg(Flavour::LINKED.compile(source("false_alarms"))).run().success().stdout, "passed\n");
}

fn status(pid: Pid) -> Finished {
    launcher().args(["--status", &pid.to_string()]).run()
}

#[test]
fn a_stopped_rank_is_not_blocked() {
    let job = Session::start(job(2, "self,shm", "deadlocks").arg("stopped"));
    let stopped = Pid::from_raw(job.read(1)[0].parse().unwrap());
    for _ in 0..4 {
        eventually("rank 0 waited", || {
            shows(&status(job.pid()).success().stdout, "deadlocks", "rank 0: MPI_Recv*\n*\nrank 1: running")
        });
    }
    kill(stopped, Signal::SIGCONT).unwrap();
    job.finish().failure(DEADLOCK, VERDICT);
}

#[test]
fn a_deadlock_can_be_kept() {
    let kept = Session::start(job(5, "self,shm", "deadlocks").arg("ring").env("RMPI_END_DEADLOCKS", "0"));
    eventually("the job was listening", || status(kept.pid()).status.success());
    for _ in 0..4 {
        eventually("all waited", || shows(&status(kept.pid()).success().stdout, "deadlocks", RING));
    }
    rmpirun(1)
        .arg("true")
        .env("RMPI_END_DEADLOCKS", "never")
        .run()
        .failure(2, "RMPI_END_DEADLOCKS=never: expected 1 or 0");
}

#[test]
fn a_live_job_can_be_asked() {
    let mut live = Session::start(job(4, "self,shm", "false_alarms").args(["4", "input"]));
    live.read(1);
    let expected = "rank 0: running
        ranks 1-3: MPI_Bcast at @bcast
        waits in MPI_Bcast(4 bytes, root 0) as collective 1 on MPI_COMM_WORLD";
    eventually("the others waited", || shows(&status(live.pid()).success().stdout, "false_alarms", expected));
    if nix::unistd::geteuid().is_root() {
        // The program's folder may be closed to others.
        let mut stranger = Command::new("/proc/self/fd/0");
        stranger.stdin(std::fs::File::open(release("rmpirun")).unwrap()).args(["--status", &live.pid().to_string()]);
        let stranger = Finished::from(stranger.uid(65534).gid(65534).output().unwrap());
        assert_eq!(stranger.failure(1, "the job is another user's").stdout, "");
    }
    live.write("\n");
    assert_eq!(live.finish().success().stdout, "passed\n");
    status(Pid::this()).failure(1, "it is no rmpirun");
    launcher().args(["--status", "x"]).run().failure(2, "--status");
}

const OPERATION: [&str; 2] = ["MPI_Barrier", "MPI_Allreduce(4 bytes, MPI_SUM)"];

#[track_caller]
fn expect_error(job: Finished, words: &[&str]) {
    let is_named =
        job.stderr.lines().any(|line| line.starts_with("rmpi: ") && words.iter().all(|word| line.contains(word)));
    assert!(is_named && !job.status.success(), "no line with {words:?}: {job}");
}

#[test]
fn a_mismatch_names_both_sides() {
    let cases: [(&str, &[&str]); 9] = [
        ("operation", &OPERATION),
        ("short", &["MPI_Allgather: this rank sends 4 bytes, but expects 8 from each rank"]),
        ("operator", &["on MPI_COMM_WORLD: this rank calls", "(4 bytes, MPI_MAX)", "(4 bytes, MPI_SUM)"]),
        (
            "size",
            &["rank 1: MPI_Bcast:", "calls MPI_Bcast(40 bytes, root 0), but rank 0 calls MPI_Bcast(4 bytes, root 0)"],
        ),
        ("root", &["MPI_Finalize: rank", "called MPI_Bcast(4 bytes, root", "made no call that matches it"]),
        (
            "extra",
            &["rank 1 called MPI_Gather(8 bytes, root 0) as collective", "on MPI_COMM_WORLD, but rank 0 made no call"],
        ),
        ("order", &["mismatch in collective", "MPI_Barrier"]),
        (
            "gatherv",
            &["rank 0: MPI_Gatherv: rank 1 sends 8 bytes in MPI_Gatherv(root 0), but this rank has room for 4"],
        ),
        ("receive", &["rank 0: MPI_Recv: rank 1 sent 8 bytes with tag 7, but the receive has room for 4"]),
    ];
    for (transports, (mode, words)) in on_each_transport(&cases) {
        // By messages, while the board is set up, and at the board.
        for barriers in ["0", "4", "9"] {
            expect_error(job(2, transports, "disagreements").args([mode, barriers]).run(), words);
        }
    }
}

/// Such ranks may run different algorithms, so that they wait for each other or leave messages behind.
#[test]
fn no_random_disagreement_goes_unnoticed() {
    const CALLS: [&str; 9] =
        ["Bcast", "Reduce", "Allreduce", "Gather", "Scatter", "Allgather", "Alltoall", "Scan", "Reduce_scatter"];
    let mut random = fastrand::Rng::with_seed(1);
    let mut draw = move || {
        [random.usize(..CALLS.len()), [1, 3, 5000, 70_000][random.usize(..4)], random.usize(..2), random.usize(2..6)]
    };
    let pairs: Vec<_> =
        std::iter::repeat_with(|| [draw(), draw()]).filter(|[a, b]| a[..2] != b[..2]).take(60).collect();
    for pairs in pairs.chunks(20) {
        side_by_side(pairs, |&[[usual, count, transport, ranks], [odd, odd_count, is_warm, _]]| {
            let arguments = [9 * is_warm, usual, count, odd, odd_count].map(|number| number.to_string());
            let job = job(ranks, TRANSPORTS[transport], "disagreements").arg("calls").args(&arguments).run();
            let is_named = [usual, odd].iter().any(|&call| job.stderr.contains(&format!("MPI_{}(", CALLS[call])));
            assert!(is_named && !job.status.success(), "{arguments:?} on {ranks} ranks: {job}");
        });
    }
}

#[test]
fn the_check_of_collectives_can_be_turned_off() {
    let unchecked =
        |mode| job(2, "self,shm", "disagreements").args([mode, "9"]).env("RMPI_CHECK_COLLECTIVES", "0").run();
    ["size", "operator", "extra"].into_iter().for_each(|mode| drop(unchecked(mode).success()));
    expect_error(unchecked("gatherv"), &["has room for 4"]);
}

#[test]
fn reports_work_across_hosts() {
    let cluster = Cluster::start();
    let run = |program, arguments: &[&str]| {
        let mut job = cluster.command(release("rmpirun"));
        job.args(["--host", "a:2,b:1,c:2"]).arg(Flavour::LINKED.compile(source(program))).args(arguments).run()
    };
    expect_report(run("deadlocks", &["ring"]), &[RING]);
    expect_report(run("deadlocks", &["skipped"]), &SKIPPED);
    assert_eq!(run("false_alarms", &["5", "sleep"]).success().stdout, "passed\n");
    // The two operations divide the ranks differently, so neither consumes the other's traffic.
    let job = run("disagreements", &["operation", "0"]);
    assert!(job.status.code() == Some(123) && OPERATION.iter().all(|call| job.stderr.contains(call)), "{job}");
    expect_error(
        run("disagreements", &["size", "0"]),
        &["collective 1 on MPI_COMM_WORLD", "rank 0 calls MPI_Bcast(4 bytes"],
    );
}
