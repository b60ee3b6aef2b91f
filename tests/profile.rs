//! `rmpirun --profile`.

mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};
use support::{Cluster, Flavour, Run, release, rmpirun, root, scratch};

const PATTERN: &str = "capi-tests/profile/pattern.c";
const MARKUP: &str = "</script><!--<img src=x onerror=\"document.body.remove()\">&amp; /*DATA*/ \\";

/// The page's name in a new, empty folder.
fn page(test: &str) -> PathBuf {
    fs::remove_dir_all(scratch(&format!("profile/{test}"))).unwrap();
    scratch(&format!("profile/{test}")).join("job.html")
}

fn profiled(ranks: usize, page: &Path) -> Command {
    let mut command = rmpirun(ranks);
    command.arg("--profile").arg(page);
    command
}

fn pattern(command: &mut Command, flavour: Flavour, ranks: usize) -> &mut Command {
    command.args(flavour.command_line(PATTERN)).arg(ranks.to_string())
}

/// The JSON, which must be what the page holds too.
fn report(page: &Path) -> Value {
    let (html, json) = (fs::read_to_string(page).unwrap(), fs::read_to_string(page.with_extension("json")).unwrap());
    assert!(html.contains(&format!("type=\"application/json\">{}</script>", json.trim_end())));
    serde_json::from_str(&json).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn count(report: &Value, rank: usize, call: &str) -> u64 {
    report["ranks"][rank]["calls"][call]["count"].as_u64().unwrap_or(0)
}

/// Checks a run of `pattern.c` on three ranks. `way` names the transport between two of them.
#[track_caller]
fn check_pattern(report: &Value, way: impl Fn(u64, u64) -> &'static str) {
    let mut expected = Vec::new();
    for (rank, right) in [(0, 1), (1, 2), (2, 0)] {
        let mut flow = |from, to, kind, messages: u64, bytes: u64| {
            let transport = if from == to { "self" } else { way(from, to) };
            expected.push(json!({"from": from, "to": to, "transport": transport, "kind": kind, "messages": messages, "bytes": bytes}));
        };
        flow(rank, rank, "point-to-point", 1, 5);
        flow(rank, right, "point-to-point", 10 + rank / 2, 900 * (rank + 1) + (1 << 20));
        flow(rank, right, "put", 1, 64);
        flow(right, rank, "get", 1, 32);
        let calls = ["MPI_Send", "MPI_Wait", "MPI_Sendrecv", "MPI_Ssend", "MPI_Win_fence", "MPI_Finalize"];
        assert_eq!(calls.map(|call| count(report, rank as usize, call)), [10, 10, 1, 0, 2, 1]);
    }
    let (collective, others): (Vec<_>, Vec<_>) =
        list(&report["traffic"]).iter().partition(|it| it["kind"] == "collective");
    assert!(others.len() == expected.len() && others.iter().all(|flow| expected.contains(flow)), "{others:#?}");
    assert!(!collective.is_empty());
    let messages = |items: &Value| list(items).iter().map(|item| item["messages"].as_u64().unwrap()).sum::<u64>();
    assert_eq!(messages(&report["message_sizes"]), messages(&report["traffic"]));
    assert_eq!(list(&report["message_sizes"]).last(), Some(&json!({"least_bytes": 1 << 20, "messages": 3})));

    let seconds = |value: &Value| value.as_f64().unwrap();
    for rank in list(&report["ranks"]) {
        let [elapsed, compute, mpi, waiting] = ["elapsed", "compute", "mpi", "waiting"].map(|key| seconds(&rank[key]));
        let total =
            |key: &str| rank["calls"].as_object().unwrap().values().map(|call| seconds(&call[key])).sum::<f64>();
        let errors = [elapsed - compute - mpi, mpi - total("time"), waiting - total("waiting")];
        assert!(errors.iter().all(|error| error.abs() < 1e-6) && waiting <= mpi, "{rank:#}");
    }
    assert!(seconds(&report["ranks"][2]["compute"]) >= 0.2, "the last rank sleeps outside MPI");
    assert!(seconds(&report["summary"]["waiting"]) > 0.0 && seconds(&report["summary"]["imbalance"]) > 0.0);
}

#[test]
fn every_abi_is_counted_exactly() {
    for flavour in [Flavour::LINKED, Flavour::MPICH, Flavour::OPEN_MPI, Flavour::OWN_STANDARD] {
        let page = page(flavour.name);
        let job = pattern(&mut profiled(3, &page), flavour, 3).run().success();
        assert_eq!((&*job.stdout, &*job.stderr), ("passed\n", ""));
        check_pattern(&report(&page), |_, _| "shm");
    }
}

#[test]
fn tcp_is_counted_exactly() {
    let page = page("tcp");
    pattern(profiled(3, &page).env("RMPI_TRANSPORTS", "self,tcp"), Flavour::LINKED, 3).run().success();
    check_pattern(&report(&page), |_, _| "tcp");
}

#[test]
fn a_profile_is_gathered_across_hosts() {
    let (page, cluster) = (page("hosts"), Cluster::start());
    let mut command = cluster.command(release("rmpirun"));
    pattern(command.args(["--host", "a:2,b", "--profile"]).arg(&page), Flavour::LINKED, 3).run().success();
    let report = report(&page);
    check_pattern(&report, |from, to| if from.max(to) < 2 { "shm" } else { "tcp" });
    assert!(list(&report["ranks"]).iter().map(|rank| &rank["host"]).eq(["a", "a", "b"]));
}

#[test]
fn fortran_calls_are_counted_once() {
    for (compiler, module) in [(release("rmpifort"), "mpi_f08"), ("mpifort.openmpi".into(), "mpi")] {
        let page = page(module);
        let (program, source) = (page.with_file_name("ring"), root().join("capi-tests/profile/ring.F90"));
        let mut compiler = Command::new(compiler);
        compiler
            .env("XDG_CACHE_HOME", scratch("fortran/cache"))
            .args([format!("-DMODULE={module}"), format!("-DUSE_{module}")]);
        compiler.arg(source).arg("-o").arg(&program).run().success();
        Flavour::OPEN_MPI.library();
        profiled(2, &page).arg(program).run().success();
        let report = report(&page);
        let calls = report["ranks"][1]["calls"].as_object().unwrap();
        let expected = ["Alltoallw", "Comm_rank", "Finalize", "Irecv", "Send", "Waitall"].map(|it| format!("MPI_{it}"));
        assert!(calls.keys().eq(&expected) && calls.values().all(|call| call["count"] == 1), "{calls:#?}");
    }
}

/// Each of these programs checks for itself that it works as it does with no profile.
#[test]
fn tools_threads_sessions_and_spawning_still_work() {
    for (program, call) in [
        ("profiling", "MPI_Send"),
        ("threads", "MPI_Recv"),
        ("sessions", "MPI_Comm_create_from_group"),
        ("spawn", "MPI_Comm_spawn"),
    ] {
        let page = page(program);
        let job = profiled(2, &page).arg(Flavour::LINKED.compile(format!("capi-tests/{program}.c"))).arg("2").run();
        assert_eq!(job.success().stdout, "passed\n");
        assert!(count(&report(&page), 0, call) > 0, "{program}");
    }
}

#[test]
fn a_bad_file_is_refused_before_the_job_starts() {
    let folder = page("refused").with_file_name("");
    fs::create_dir(folder.join("folder.html")).unwrap();
    let precious = ["program", "settings.json"];
    precious.iter().for_each(|name| fs::write(folder.join(name), "precious").unwrap());
    for (name, cause) in [
        ("", "needs the name of an HTML page"),
        ("-n", "needs the name of an HTML page"),
        ("job.JSON", "needs the name of an HTML page"),
        ("nowhere/job.html", "No such file or directory"),
        ("folder.html", "not a regular file"),
        ("program", "exists and is not a profile"),
        ("settings.html", "\"settings.json\": it exists and is not a profile"),
    ] {
        profiled(1, name.as_ref()).args(["touch", "started"]).current_dir(&folder).run().failure(2, cause);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
    assert!(precious.iter().all(|name| fs::read(folder.join(name)).unwrap() == b"precious"));
}

#[test]
fn a_failed_job_keeps_its_status_and_what_was_measured() {
    let page = page("failed");
    pattern(profiled(3, &page).env("LEAVE", "1"), Flavour::LINKED, 3).run().failure(3, "exited with status 3");
    assert_eq!(report(&page)["exit_status"], 3);
    pattern(profiled(3, &page).env("ABORT", "1"), Flavour::LINKED, 3).run().failure(7, "wrote no profile");
    assert_eq!(report(&page)["exit_status"], 3);
    pattern(&mut profiled(3, &page), Flavour::LINKED, 3).run().success();
    assert_eq!(report(&page)["exit_status"], 0);
}

/// A job of `pattern.c` with markup among its arguments.
fn with_markup(test: &str, ranks: usize) -> PathBuf {
    let page = page(test);
    pattern(&mut profiled(ranks, &page), Flavour::LINKED, ranks).args(["rmpi", MARKUP]).run().success();
    page
}

#[test]
fn the_page_stands_alone_and_text_stays_text() {
    let page = with_markup("markup", 2);
    assert!(report(&page)["command"].as_str().unwrap().ends_with(MARKUP));
    let html = fs::read_to_string(page).unwrap();
    assert_eq!(html.matches("</script>").count(), 2);
    assert!(["<img", "<!--", "<link", "://", "url(", "innerHTML"].iter().all(|text| !html.contains(text)));
}

#[test]
fn size_follows_the_pairs_in_use() {
    let bytes_per_rank =
        |ranks| with_markup("size", ranks).with_extension("json").metadata().unwrap().len() / ranks as u64;
    let (few, many) = (bytes_per_rank(8), bytes_per_rank(64));
    assert!(many < 2 * few, "{few} and {many}");
}

#[test]
#[ignore = "needs chromium: make test-browser"]
fn a_browser_draws_the_page() {
    for ranks in [4, 256] {
        let page = with_markup("browser", ranks);
        let mut browser = Command::new("chromium");
        browser.args(["--headless", "--no-sandbox", "--host-resolver-rules=MAP * ~NOTFOUND", "--dump-dom"]);
        let profile = format!("--user-data-dir={}", page.with_file_name("chromium").display());
        let drawn = browser.arg(profile).arg(page).run().success().stdout;
        let wanted = ["<body data-drawn=\"yes\">", ">MPI_Win_fence</td>", "&lt;/script&gt;&lt;!--&lt;img"];
        assert!(wanted.iter().all(|text| drawn.contains(text)) && !drawn.contains(">NaN"), "{drawn}");
    }
}
