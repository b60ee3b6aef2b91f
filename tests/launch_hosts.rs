//! Jobs on three hosts in network namespaces: through a real `sshd`, under Slurm, and under other MPIs' launchers.

mod support;

use std::process::Command;
use std::sync::LazyLock;

use support::{Cluster, Finished, Flavour, Run, Session, eventually, release, scratch};

/// For the tests that break nothing.
static SHARED: LazyLock<Cluster> = LazyLock::new(Cluster::start_with_slurm);

fn rank() -> String {
    Flavour::LINKED.compile("capi-tests/launch/rank.c").display().to_string()
}

/// A command line on `head`, in which `rmpirun` and `$rank` are the programs under test.
fn script(cluster: &Cluster, line: &str) -> Command {
    let mut command = cluster.command("bash");
    let bin = release("rmpirun").with_file_name("");
    command.args(["-c", &format!("PATH={}:$PATH; {line}", bin.display())]).env("rank", rank());
    command
}

#[track_caller]
fn run(line: &str) -> Finished {
    script(&SHARED, line).run()
}

/// Each rank's host, after a check of the world's size.
#[track_caller]
fn hosts(job: Finished) -> String {
    let job = job.success();
    let lines = job.sorted_lines();
    let host = |(rank, line): (usize, &&str)| {
        assert!(line.starts_with(&format!("{rank}/{} ", lines.len())), "{job}");
        line.rsplit(' ').next().unwrap().to_owned()
    };
    lines.iter().enumerate().map(host).collect::<Vec<_>>().join(" ")
}

/// A job of four ranks on a, a, b and c that is up and waiting. Returns the ranks' process ids, then `rmpirun`'s.
fn waiting_job(cluster: &Cluster, mode: &str) -> (Session, Vec<String>) {
    let line = format!("echo z $$; exec rmpirun -x RMPI_TIMEOUT=3 --host a:2,b,c $rank {mode}");
    let job = Session::start(&mut script(cluster, &line));
    let pids = job.read(5).iter().map(|line| line[2..].into()).collect();
    (job, pids)
}

#[track_caller]
fn assert_nothing_is_left(cluster: &Cluster) {
    // The processes of every host show on head.
    eventually("the job's processes ended", || {
        cluster.shell("pgrep -r R,S,D,T -x 'rank|rmpirun|ssh' || :").stdout.is_empty()
    });
}

/// These need root, so `make test` skips this name for other users.
mod across_hosts {
    use super::*;

    #[test]
    fn every_launcher_makes_one_job_with_the_right_transports() {
        for launcher in support::LAUNCHERS {
            // Not every launcher carries the environment to other hosts.
            let line = format!("{} env RMPI_SHOW_TRANSPORTS=1 $rank place", launcher.command_line([2, 2, 1]));
            let job = run(&line);
            for choice in ["0 to 1: shm", "0 to 2-4: tcp", "3 to 2: shm", "3 to 0-1,4: tcp", "4 to 0-3: tcp"] {
                assert!(job.stderr.contains(&format!("rank {choice}")), "{line}: no \"{choice}\" in {job}");
            }
            assert_eq!(hosts(job), "a a b b c", "{line}");
        }
    }

    #[test]
    fn an_abort_or_a_death_ends_the_job_under_every_launcher() {
        for launcher in support::LAUNCHERS {
            let job = run(&format!("{} $rank abort 2 42", launcher.command_line([1, 1, 1])));
            assert!(!job.status.success() && job.stderr.contains("42"), "{}: {job}", launcher.name);
            let job = run(&format!("{} $rank raise 2 9", launcher.command_line([1, 1, 1])));
            assert!(!job.status.success(), "{}: {job}", launcher.name);
        }
    }

    #[test]
    fn a_launcher_that_cannot_be_joined_is_an_error() {
        for (launcher, fix) in
            [("srun --mpi=none", "srun --mpi=pmi2"), ("mpiexec.hydra -pmi-port", "without -pmi-port")]
        {
            let job = run(&format!("{launcher} -n 2 $rank place"));
            assert!(!job.status.success() && !job.stdout.contains("0/1") && job.stderr.contains(fix), "{job}");
        }
    }

    #[test]
    fn a_pmix_ranks_own_child_is_a_job_of_its_own() {
        assert_eq!(hosts(run("srun --mpi=pmix -w a -n 2 $rank system \"$rank place\"")), "a");
    }

    #[test]
    fn ranks_go_where_the_options_say() {
        let file = scratch("launch").join("hosts");
        std::fs::write(&file, "c slots=2\nhead\n10.2.0.2:1 # b\n").unwrap();
        for (options, expected) in [
            (format!("--hostfile {} -n 5", file.display()), "c c head b c"),
            ("--host a:2,[fd01::2]:2 --map-by node".into(), "a b a b"),
            ("-hosts root@a,b -ppn 2".into(), "a a b b"),
            ("-n 1 -host b $rank place : -n 2 -host a".into(), "b a a"),
        ] {
            assert_eq!(hosts(run(&format!("rmpirun {options} $rank place"))), expected, "{options}");
        }
        let cores = run("rmpirun true : true && rmpirun hostname").success().stdout.lines().count();
        assert_eq!(run("rmpirun -hosts a,b hostname").sorted_lines().concat(), "a".repeat(cores) + &"b".repeat(cores));
    }

    #[test]
    fn in_an_allocation_hosts_come_from_slurm() {
        let job = |line: &str| run(&format!("salloc -Q {line}"));
        assert_eq!(hosts(job("-N 3 --ntasks-per-node=2 rmpirun $rank place")), "a a b b c c");
        assert_eq!(hosts(job("-N 2 -w a,c -n 4 -c 2 rmpirun -n 3 --map-by node $rank place")), "a c a");
        let step = job("-N 2 -w a,b -n 2 rmpirun sh -c 'echo $SLURM_STEP_NUM_NODES $SLURMD_NODENAME'").success();
        assert!(step.sorted_lines() == ["2 a", "2 b"] && step.stderr.is_empty(), "{step}");
        job("-N 2 -w a,b -n 2 rmpirun $rank raise 1 9").failure(137, "on b was killed by signal 9");

        let output = scratch("launch").join("batch").display().to_string();
        let batch =
            format!("sbatch -Q -N 2 -w b,c --ntasks-per-node=2 -o {output} --wrap 'rmpirun $rank place; echo end'");
        let line = format!("rm -f {output}; {batch} >/dev/null; until grep -sq end {output}; do sleep 0.1; done");
        assert_eq!(hosts(run(&format!("{line}; grep -v end {output}"))), "b b c c");
    }

    #[test]
    fn arguments_environment_and_folder_arrive_exactly() {
        let folder = scratch("launch/a folder's name");
        let words = ["", "two  words", "it's", "\"$HOME\" `id` ; *", "line\nbreak", "\\", "-n", "é"];
        let mut job = SHARED.command("env");
        job.arg("-C").arg(&folder).arg(release("rmpirun")).args(["--host", "b", "-x", "GIVEN=a b", "-x", "HOST"]);
        job.env("LARGE", "x".repeat(100_000)).env("ODD", words.concat()).env("HOST", "h").env("DISPLAY", ":9");
        job.args(["sh", "-c", r#"printf '<%s>' "$(pwd -P)" "$ODD" ${#LARGE} "$GIVEN" $HOST "$DISPLAY" "$@""#, "sh"])
            .args(words);
        let known = [folder.to_str().unwrap(), &words.concat(), "100000", "a b", "h", ""].map(String::from);
        let expected: String = known.iter().map(String::as_str).chain(words).map(|word| format!("<{word}>")).collect();
        assert_eq!(job.run().success().stdout, expected);

        assert_eq!(run("cd /usr; rmpirun --host a -wdir lib pwd").stdout, "/usr/lib\n");
        run("rmpirun --host a -wdir /no/such true").failure(1, "on a: cannot enter /no/such");
    }

    #[test]
    fn a_remote_shell_runs_once_for_each_host_and_sees_no_secret() {
        let shell = r#"sh -c 'echo "$0 $*" >&2; exec on $0 sh -c "$*"'"#;
        let job = script(&SHARED, r#"rmpirun --remote-shell "$shell" --host a:2,c,a -x TOKEN=1 $rank place"#)
            .env("shell", shell)
            .run();
        let mut calls: Vec<_> = job.stderr.lines().map(String::from).collect();
        calls.sort();
        assert_eq!(calls, ["a", "c"].map(|host| format!("{host} {} --agent {host}", release("rmpirun").display())));
        assert_eq!(hosts(job), "a a c a");
    }

    #[test]
    fn streams_cross_the_network_exactly() {
        let file = scratch("launch").join("noise").display().to_string();
        run(&format!("head -c 3000001 /dev/urandom >{file}; rmpirun --host a,b cat <{file} | cmp - {file}")).success();

        let job = run("rmpirun --host a:2,head,b --tag-output sh -c 'seq 30000; echo bye >&2'").success();
        for rank in 0..4 {
            let tag = format!("[{rank}] ");
            let numbers = job.stdout.lines().filter_map(|line| line.strip_prefix(&tag)?.parse::<u32>().ok());
            assert!(numbers.eq(1..=30000) && job.stderr.contains(&format!("{tag}bye\n")), "rank {rank}");
        }
        let job = run("rmpirun --host a,b yes | head -n 1; exit ${PIPESTATUS[0]}");
        assert!(job.status.code() == Some(141) && job.stderr.is_empty(), "{job}");
    }

    #[test]
    fn a_host_that_cannot_be_reached_is_named_and_nothing_starts() {
        let job = run("rmpirun --host a,nobody@b echo started").failure(1, "cannot start ranks on nobody@b: ssh ended");
        assert_eq!(job.stdout, "");
        run("rmpirun --remote-shell 'ssh -n' --host a true").failure(1, "must pass its input on");
        run("rmpirun --remote-shell no-such-shell --host a true").failure(1, "cannot run no-such-shell");
    }

    #[test]
    fn signals_cross_the_network() {
        let cluster = Cluster::start();
        let (job, pids) = waiting_job(&cluster, "wait");
        cluster.shell(&format!("kill -TERM {}", pids[4]));
        job.finish().failure(143, "SIGTERM");
        assert_nothing_is_left(&cluster);
    }

    #[test]
    fn a_killed_rank_ends_the_job() {
        let cluster = Cluster::start();
        let (job, pids) = waiting_job(&cluster, "wait");
        cluster.shell(&format!("on b sh -c 'kill -KILL {}'", pids[2]));
        job.finish().failure(137, &format!("rank 2 ({}) on b was killed by signal 9", rank()));
        assert_nothing_is_left(&cluster);
    }

    #[test]
    fn a_killed_launcher_leaves_nothing() {
        let cluster = Cluster::start();
        let (_job, pids) = waiting_job(&cluster, "wait");
        cluster.shell(&format!("kill -KILL {}", pids[4]));
        assert_nothing_is_left(&cluster);
    }

    #[test]
    fn a_dead_host_or_a_cut_link_ends_the_job() {
        let cluster = Cluster::start();
        let (job, _) = waiting_job(&cluster, "wait");
        cluster.shell("power-off c");
        let job = job.finish();
        assert!(!job.status.success() && job.stderr.contains("lost the host c"), "{job}");
        assert_nothing_is_left(&cluster);

        let job = Session::start(&mut script(&cluster, "RMPI_TIMEOUT=3 rmpirun --host a,b $rank wait"));
        job.read(2);
        cluster.shell("unplug b");
        let job = job.finish();
        assert!(!job.status.success() && job.stderr.contains("lost the host b"), "{job}");
        assert_nothing_is_left(&cluster);
    }

    #[test]
    fn a_job_that_is_merely_stopped_is_not_dead() {
        let (mut job, pids) = waiting_job(&SHARED, "echo");
        // The launcher and a rank do nothing for longer than the timeout.
        SHARED.shell(&format!("kill -STOP {}; on b sh -c 'kill -STOP {}'", pids[4], pids[2]));
        job.write("\n");
        std::thread::sleep(std::time::Duration::from_secs(5));
        // nsenter has stopped with its child. It passes this signal on, and so does rmpirun.
        job.signal(nix::sys::signal::Signal::SIGCONT);
        assert_eq!(job.finish().success().stdout, "done\n".repeat(4));
    }

    #[test]
    fn strangers_at_the_launchers_port_do_not_disturb_the_job() {
        // Before it starts the agent, this remote shell calls its parent's ports, with garbage and in silence.
        let shell = r#"
        for port in $(ss -Hltnp4 | grep "pid=$PPID," | awk '{ print $4 }' | tr : /); do
            echo "calling $port"
            head -c 5000 /dev/urandom >/dev/tcp/$port
            printf 'rmpi/2\r\n' >/dev/tcp/$port
            for _ in {1..50}; do exec {silent}<>/dev/tcp/$port; done
        done
        ssh "$@""#;
        let path = scratch("launch").join("strangers");
        std::fs::write(&path, shell).unwrap();
        let job = run(&format!("rmpirun --remote-shell 'bash {}' --host a,b $rank place", path.display()));
        assert!(job.stderr.contains("calling 10.1.0.9/"), "{job}");
        assert_eq!(hosts(job), "a b");
    }

    #[test]
    fn an_agent_with_a_wrong_secret_starts_nothing() {
        // The secret follows a line with the version and four bytes of length.
        let path = scratch("launch").join("forger");
        let copy = "dd bs=1 status=none count";
        let forge = format!("read -r version; echo \"$version\"; {copy}=4; {copy}=32 >/dev/null; printf %032d 0; cat");
        std::fs::write(&path, format!("{{ {forge}; }} | ssh \"$@\"")).unwrap();
        let job = run(&format!("rmpirun --remote-shell 'bash {}' --host a echo started", path.display()));
        let job = job.failure(1, "cannot start ranks on a");
        assert!(job.stdout.is_empty() && job.stderr.contains("rmpirun on a: cannot reach rmpirun"), "{job}");
    }
}
