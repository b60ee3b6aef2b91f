//! `rmpirun` on one host: streams, signals, failures, programs and bindings.

mod support;

use std::fs::{self, File};
use std::io::{Read, Write};
use std::process::Command;

use nix::sys::signal::Signal;
use support::{Finished, Flavour, Run, Session, eventually, launcher, release, rmpirun, scratch};

fn rank() -> String {
    Flavour::LINKED.compile("capi-tests/launch/rank.c").display().to_string()
}

/// Runs a script in which `$0` is `rmpirun`.
fn shell(script: &str) -> Finished {
    support::isolate(&mut Command::new("bash")).args(["-c", script]).arg(release("rmpirun")).run()
}

/// The state letter of a process; `X` if it is gone or awaits only its parent.
fn state(pid: &str) -> char {
    let status = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
    status.rsplit(") ").next().and_then(|rest| rest.chars().next()).filter(|&state| state != 'Z').unwrap_or('X')
}

fn pids(session: &Session, count: usize) -> Vec<String> {
    session.read(count).iter().map(|line| line.rsplit(' ').next().unwrap().into()).collect()
}

#[test]
fn input_reaches_one_rank_byte_for_byte() {
    let path = scratch("launch").join("input");
    let mut random = fastrand::Rng::with_seed(1);
    fs::write(&path, (0..1_000_003).map(|_| random.u8(..)).collect::<Vec<_>>()).unwrap();
    let path = path.display();
    shell(&format!("$0 -n 3 cat <{path} | cmp - {path} && cat {path} | $0 -n 3 cat | cmp - {path}")).success();
    assert_eq!(shell("echo x | $0 -n 3 --tag-output --stdin 2 cat").stdout, "[2] x\n");
    assert_eq!(shell("echo x | { $0 -n 2 --stdin none cat; echo left: $(cat); }").stdout, "left: x\n");
}

#[test]
fn lines_stay_whole_and_in_order() {
    // Long lines, in many small writes.
    let script = r#"text=$(for n in 1 9 5000 70000 3; do head -c $n /dev/zero | tr '\0' $PMI_RANK; echo " $n"; done); echo "$text" | dd bs=777 status=none"#;
    let job = rmpirun(4).args(["sh", "-c", script]).run().success();
    for rank in ["0", "1", "2", "3"] {
        let expected = [1, 9, 5000, 70000, 3].map(|length| format!("{} {length}", rank.repeat(length)));
        assert!(job.stdout.lines().filter(|line| line.starts_with(rank)).eq(&expected), "rank {rank}");
    }
}

#[test]
fn output_and_errors_stay_apart() {
    let job = rmpirun(2).args(["--tag-output", "sh", "-c", "printf 'a\\nb'; echo c >&2"]).run().success();
    assert_eq!(job.sorted_lines(), ["[0] a", "[0] b", "[1] a", "[1] b"]);
    assert!(["[0] c\n[1] c\n", "[1] c\n[0] c\n"].contains(&job.stderr.as_str()), "{job}");
}

#[test]
fn a_terminal_shows_a_prompt_and_passes_keys() {
    let terminal = nix::pty::openpty(None, None).unwrap();
    let script = r#"test -t 1 && printf 'name? ' && read name && echo "hello $name" && cat"#;
    let mut job = rmpirun(1);
    job.args(["sh", "-c", script]).stdin(terminal.slave.try_clone().unwrap()).stdout(terminal.slave);
    let (mut child, mut screen) = (job.spawn().unwrap(), File::from(terminal.master));
    drop(job);
    let mut prompt = [0; 6];
    screen.read_exact(&mut prompt).unwrap();
    assert_eq!(&prompt, b"name? ");
    screen.write_all(b"Ada\n\x04").unwrap();
    let mut rest = Vec::new();
    let _ = screen.read_to_end(&mut rest);
    assert!(child.wait().unwrap().success() && rest.ends_with(b"hello Ada\r\n"), "{rest:?}");
}

#[test]
fn a_reader_that_leaves_or_fails_ends_the_job() {
    let job = shell("$0 -n 2 yes | head -n 1; exit ${PIPESTATUS[0]}");
    assert!(job.status.code() == Some(141) && job.stdout == "y\n" && job.stderr.is_empty(), "{job}");
    shell("$0 -n 2 echo x >/dev/full").failure(1, "No space left");
}

#[test]
fn signals_reach_every_rank() {
    let script = "trap 'echo USR1' USR1; trap 'echo TERM; exit 0' TERM; echo up; while :; do sleep 0.05; done";
    let job = Session::start(rmpirun(3).args(["sh", "-c", script]));
    job.read(3);
    for (signal, answer) in [(Signal::SIGUSR1, "USR1"), (Signal::SIGTERM, "TERM")] {
        job.signal(signal);
        assert_eq!(job.read(3), [answer; 3]);
    }
    job.finish().success();
}

#[test]
fn an_interrupt_ends_the_job_and_a_second_one_insists() {
    let job = Session::start(rmpirun(2).args([&rank(), "wait"]));
    job.read(2);
    job.signal(Signal::SIGTERM);
    job.finish().failure(143, "SIGTERM");

    let script = "trap 'echo no' TERM; echo up; while :; do sleep 0.05; done";
    let job = Session::start(rmpirun(2).args(["sh", "-c", script]));
    for _ in 0..2 {
        job.read(2);
        job.signal(Signal::SIGTERM);
    }
    job.finish().failure(143, "second signal");
}

#[test]
fn a_job_stops_and_continues_with_its_launcher() {
    use std::os::unix::process::CommandExt;
    let mut job = Session::start(rmpirun(2).args([&rank(), "echo"]).process_group(0));
    let all = [pids(&job, 2), vec![job.pid().to_string()]].concat();
    job.signal(Signal::SIGTSTP);
    eventually("all stopped", || all.iter().all(|pid| state(pid) == 'T'));
    job.signal(Signal::SIGCONT);
    job.write("\n");
    assert_eq!(job.finish().success().stdout, "done\ndone\n");
}

#[test]
fn a_failed_rank_is_named_and_ends_the_job() {
    for (arguments, status, words) in [
        ("raise 2 9", 137, "was killed by signal 9 (SIGKILL)"),
        ("raise 2 13", 141, "was killed by signal 13 (SIGPIPE)"),
        ("raise 2 40", 168, "was killed by signal 40"),
        ("exit 2 7", 7, "exited with status 7 without calling MPI_Finalize"),
        ("exit 2 0", 1, "exited with status 0 without calling MPI_Finalize"),
        ("abort 2 42", 42, "aborted the job with code 42"),
        ("abort 2 256", 1, "aborted the job with code 256"),
    ] {
        rmpirun(3)
            .arg(rank())
            .args(arguments.split(' '))
            .run()
            .failure(status, &format!("rank 2 ({}) {words}", rank()));
    }
    rmpirun(2).args([&rank(), "wait", ":", "true"]).run().failure(1, "rank 2 (true) exited without calling MPI_Init");
    rmpirun(1).args(["sleep", "999", ":", "sh", "-c", "exit 5"]).run().failure(5, "rank 1 (sh) exited with status 5");
    rmpirun(2).args(["--timeout", "1", "sleep", "999"]).run().failure(124, "time limit");
}

#[test]
fn a_failure_after_finalize_lets_the_others_finish() {
    let job = rmpirun(3).args([&rank(), "return", "1", "6"]).run().failure(6, "rank 1");
    assert_eq!(job.stdout, "finished\nfinished\n");
}

#[test]
fn a_program_that_cannot_start_has_the_shells_status() {
    rmpirun(2).arg("no-such-program").run().failure(127, "(no-such-program) cannot start: No such file");
    rmpirun(2).arg("/etc/passwd").run().failure(126, "cannot start: Permission denied");
    rmpirun(2).args(["-wdir", "/no/such", "true"]).run().failure(1, "cannot enter /no/such");
    shell("ulimit -n 40; $0 -n 20 sleep 999").failure(1, "ulimit");
}

#[test]
fn nothing_outlives_a_killed_launcher() {
    // The ranks, their children, and a rank behind a wrapper that makes a new process group.
    let mut job = rmpirun(1);
    job.args([&rank(), "wait", ":", "timeout", "999", &rank(), "wait", ":", "sh", "-c"]);
    let job = Session::start(job.arg(format!("sleep 999 & echo $!; echo $$; {} wait", rank())));
    let pids = pids(&job, 5);
    job.signal(Signal::SIGKILL);
    eventually("all ended", || pids.iter().all(|pid| state(pid) == 'X'));
}

#[test]
fn what_ranks_leave_running_ends_with_the_job() {
    let job = rmpirun(2).args(["sh", "-c", "sleep 999 & echo $!"]).run().success();
    eventually("both ended", || job.stdout.lines().map(state).eq(['X'; 2]));
}

#[test]
fn several_programs_form_one_job() {
    let job = rmpirun(2).args([&rank(), "place", ":", &rank(), "place", ":", "-np", "2", &rank(), "place"]).run();
    let job = job.success();
    let places: Vec<_> = job.sorted_lines().iter().map(|line| &line[..5]).collect();
    assert_eq!(places, ["0/5 0", "1/5 0", "2/5 1", "3/5 2", "4/5 2"]);

    let show = "echo $PMI_RANK $OMPI_COMM_WORLD_LOCAL_SIZE $A$B$C $(pwd)";
    let file = scratch("launch").join("programs");
    fs::write(&file, format!("# Two programs\r\n-wdir / -env A 2 sh -c '{show}'\r\r-wdir /usr sh -c '{show}'\r\n"))
        .unwrap();
    let job = launcher().args(["-x", "A=1", "-genv", "B", "b", "--app"]).arg(file).env("C", "c").run().success();
    assert_eq!(job.sorted_lines(), ["0 2 2bc /", "1 2 1bc /usr"]);
}

#[test]
fn a_program_is_found_in_the_working_directory() {
    let folder = std::path::PathBuf::from(rank()).with_file_name("");
    assert_eq!(rmpirun(2).args(["rank", "place"]).current_dir(folder).run().success().stdout.lines().count(), 2);
}

#[test]
fn a_ranks_own_child_is_a_job_of_its_own() {
    let inner = format!("{0} place && {1} -n 3 {0} place", rank(), release("rmpirun").display());
    let job = rmpirun(2).args([&rank(), "system", &inner]).run().success();
    assert_eq!(job.sorted_lines().iter().map(|line| &line[..3]).collect::<Vec<_>>(), ["0/1", "0/3", "1/3", "2/3"]);
}

#[test]
fn bindings_stay_within_the_inherited_mask() {
    let list = |text: &str| -> Vec<usize> {
        let bounds = |range: &str| range.split('-').map(|cpu| cpu.parse().unwrap()).collect::<Vec<usize>>();
        text.split(',').map(bounds).flat_map(|bounds| bounds[0]..=bounds[bounds.len() - 1]).collect()
    };
    let show = "sed -n 's/^Cpus_allowed_list:\\t//p' /proc/self/status";
    let mask = list(shell(show).stdout.trim());
    // Each rank's CPUs as the kernel has them, which must be what was reported.
    let bound = |prefix: &str, options: &str| -> Vec<Vec<usize>> {
        let job = shell(&format!("{prefix} $0 -n 2 --tag-output --report-bindings {options} {show}")).success();
        let masks: Vec<_> = job.sorted_lines().iter().map(|line| &line[4..]).collect();
        let report = format!("rmpirun: rank 0 runs on CPUs {}\nrmpirun: rank 1 runs on CPUs {}\n", masks[0], masks[1]);
        assert_eq!(job.stderr, report);
        masks.into_iter().map(list).collect()
    };
    if mask.len() > 1 {
        let mut shares = bound("", "").concat();
        shares.sort();
        assert_eq!(shares, mask);
        let threads = bound("", "--bind-to hwthread");
        assert!(threads[0].len() == 1 && threads[1].len() == 1 && threads[0] != threads[1]);
    }
    assert_eq!(bound("", "--bind-to none"), [&mask[..]; 2]);
    let last = mask[mask.len() - 1];
    for options in ["", "--bind-to core", "--bind-to=numa", "--bind-to-socket", "-bind-to none", "--map-by slot:PE=2"] {
        assert_eq!(bound(&format!("taskset -c {last}"), options), [[last]; 2], "{options}");
    }
}

#[test]
fn the_flags_of_job_scripts_are_accepted() {
    for flags in [
        "--allow-run-as-root --oversubscribe --bind-to core:overload-allowed --map-by socket --rank-by core",
        "--mca pml ob1 --mca btl ^openib -mca btl_tcp_if_exclude docker0 --mca mpi_yield_when_idle 1 --prefix /usr",
        "-H localhost:2 --map-by ppr:2:node:PE=1 --use-hwthread-cpus -x PATH -x UNSET --timeout=0 -q",
        "-hosts localhost -ppn 2 -genvall -genvlist HOME,PATH -launcher fork -iface lo -bind-to core:1 -genv A=1 --",
    ] {
        let job = rmpirun(2).args(flags.split(' ')).args([&rank(), "place"]).run().success();
        assert!(job.stdout.contains("1/2 0 ") && job.stderr.is_empty(), "{flags}: {job}");
    }
}

#[test]
fn a_wrong_command_line_is_named() {
    for (line, words) in [
        ("--frobnicate true", "--frobnicate is not an option"),
        ("-n 0 true", "\"0\""),
        ("-n 99999999999 true", "from 1 to"),
        ("-n", "-n needs a value"),
        ("-n 2", "program to run is missing"),
        ("true :", "program to run is missing"),
        ("--tag-output=1 true", "takes no value"),
        ("--bind-to moon true", "\"moon\""),
        ("--map-by node:fast true", "\"fast\""),
        ("--mca blt self true", "\"blt\" (did you mean btl?)"),
        ("--host localhost:x true", "\"x\""),
        ("--hostfile /dev/null true", "names no host"),
        ("--hostfile /dev/zero true", "larger than"),
        ("--hostfile /absent true", "cannot read /absent"),
        ("--app /absent", "cannot read /absent"),
        ("--host localhost,4 true", "the number 4 in place of a host"),
        ("--host localhost:1 -n 2 --nooversubscribe true", "no host has a slot for rank 1"),
        ("-n 2 --stdin 2 true", "only 2 ranks"),
    ] {
        launcher().args(line.split(' ')).run().failure(2, words);
    }
    assert!(launcher().arg("--help").run().success().stdout.starts_with("Usage: rmpirun"));
}

#[test]
fn host_files_read_alike_in_any_encoding() {
    let text = "# rack 1\r\nnode1 slots=2\r\n\r\nnode2:1\r\n";
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (marked, mac) = (format!("\u{feff}{text}").into_bytes(), text.replace('\n', "").into_bytes());
    for (name, bytes) in [("plain", text.into()), ("marked", marked), ("wide", utf16), ("mac", mac)] {
        let path = scratch("launch").join(name);
        fs::write::<_, Vec<u8>>(&path, bytes).unwrap();
        let job = launcher().args(["--display-map", "--do-not-launch", "-f"]).arg(path).arg("false").run().success();
        assert_eq!(job.stderr, "rmpirun: node1 runs ranks 0-1\nrmpirun: node2 runs ranks 2\n");
    }
}

#[test]
fn a_rank_never_takes_a_foreign_job_for_a_world_of_one() {
    for (name, value, fix) in [
        ("SLURM_STEP_NUM_TASKS", "2", "srun --mpi=pmi2"),
        ("OMPI_COMM_WORLD_SIZE", "2", "rmpirun"),
        ("PMI_SIZE", "2", "PMI_FD"),
        ("PMI_PORT", "localhost:1", "-pmi-port"),
        ("PMIX_RANK", "0", "RMPI_PMIX_LIBRARY"),
        ("PMI_FD", "99", "PMI_RANK"),
    ] {
        let mut alone = Command::new(rank());
        let job = support::isolate(&mut alone).arg("place").env(name, value).env("RMPI_PMIX_LIBRARY", "/no/such").run();
        assert!(!job.status.success() && job.stdout.is_empty() && job.stderr.contains(fix), "{name}: {job}");
    }
    let job = rmpirun(2).args(["bash", "-c", &format!("exec {{PMI_FD}}<&- && {} place", rank())]).run();
    assert!(!job.status.success() && job.stdout.is_empty() && job.stderr.contains("not an open socket"), "{job}");
}
