//! Runs every C program in `capi-tests/` in every flavour, over every transport, on several numbers of ranks.
//!
//! A test is named `program/flavour/transport/ranks`, so `cargo test --test capi probe/linked/shm` picks a few.
//! Other MPIs' compilers get one run of each program, and `--include-ignored` adds the rest.
//! In place of a transport, `across_hosts-ssh` and the like spread the ranks over three hosts under that launcher.
//! `valgrind-shm` and `valgrind-tcp` allow no error and no leak. Only a few of those run by default.
//! A program can narrow its runs, or ask to fail, with comment lines:
//!
//! ```c
//! // test-ranks: 2, 3
//! // test-flavours: linked
//! // test-transports: shm
//! // test-hosts: 1
//! // test-valgrind: none
//! // test-dies-saying: MPI_Send, rank 1
//! ```

mod support;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use libtest_mimic::{Arguments, Trial};
use support::{Cluster, Finished, Flavour, LAUNCHERS, Launcher, Run, rmpirun, root};

const RANKS: [usize; 5] = [1, 2, 3, 5, 8];
/// Names, and their values of `RMPI_TRANSPORTS`. Shared memory must be what a job gets by default.
const TRANSPORTS: [(&str, Option<&str>); 2] = [("shm", None), ("tcp", Some("self,tcp"))];
/// Ranks on each of three hosts. A program gets the first that it allows.
const SPREADS: [[usize; 3]; 4] = [[2, 1, 2], [3, 1, 4], [1, 1, 1], [1, 1, 0]];
const VALGRIND: &str = "valgrind -q --leak-check=full --show-leak-kinds=all --child-silent-after-fork=yes \
                        --fair-sched=yes --vgdb=no";
const QUICK_UNDER_VALGRIND: [&str; 2] = ["rma_transfers/linked/valgrind-shm/3", "error_handlers/linked/valgrind-tcp/3"];

fn main() {
    let files = std::fs::read_dir(root().join("capi-tests")).unwrap().map(|entry| entry.unwrap().path());
    let mut sources: Vec<PathBuf> = files.filter(|path| path.extension().is_some_and(|e| e == "c")).collect();
    sources.sort();
    libtest_mimic::run(&Arguments::from_args(), sources.iter().flat_map(|source| trials(source)).collect()).exit();
}

/// The list on the program's `// test-<name>:` line.
fn directive(text: &str, name: &str) -> Option<Vec<String>> {
    let list = text.lines().find_map(|line| line.strip_prefix(&format!("// test-{name}:")))?;
    Some(list.split(',').map(|item| item.trim().to_owned()).collect())
}

fn trials(source: &Path) -> Vec<Trial> {
    let text = std::fs::read_to_string(source).unwrap();
    let wanted = |name, item: &str| directive(&text, name).is_none_or(|list| list.iter().any(|each| each == item));
    let typical = [3, 2, 5, 8, 1].into_iter().find(|ranks| wanted("ranks", &ranks.to_string()));
    let mut trials = Vec::new();
    // Each of these is taken out by its first typical run.
    let mut sampled = vec![Flavour::MPICH.name, Flavour::OPEN_MPI.name, Flavour::STANDARD.name];
    for (transport, setting) in TRANSPORTS.into_iter().filter(|(name, _)| wanted("transports", name)) {
        for ranks in RANKS.into_iter().filter(|ranks| wanted("ranks", &ranks.to_string())) {
            for flavour in Flavour::ALL.into_iter().filter(|flavour| wanted("flavours", flavour.name)) {
                let name = format!("{}/{}/{transport}/{ranks}", source.file_stem().unwrap().display(), flavour.name);
                let (source, last_words) = (source.to_owned(), directive(&text, "dies-saying"));
                let by_default = flavour.name == Flavour::LINKED.name
                    || Some(ranks) == typical && sampled.extract_if(.., |name| *name == flavour.name).count() > 0;
                let trial = Trial::test(name, move || {
                    run(&source, flavour, setting, ranks, last_words);
                    Ok(())
                });
                trials.push(trial.with_ignored_flag(!by_default));
            }
        }
    }
    if let Some(ranks) = typical.filter(|_| wanted("valgrind", "all") && wanted("flavours", Flavour::LINKED.name)) {
        let transports = TRANSPORTS.into_iter().filter(|(name, _)| wanted("transports", name));
        trials.extend(transports.map(|it| under_valgrind(source, it, ranks, directive(&text, "dies-saying"))));
    }
    let spread = SPREADS.into_iter().find(|spread| wanted("ranks", &spread.iter().sum::<usize>().to_string()));
    // A program that picks its transport expects the connections of one host.
    let spans_hosts = directive(&text, "transports").is_none() && wanted("hosts", "3");
    if let Some(spread) = spread.filter(|_| spans_hosts && wanted("flavours", Flavour::LINKED.name)) {
        trials
            .extend(LAUNCHERS.map(|launcher| across_hosts(source, launcher, spread, directive(&text, "dies-saying"))));
    }
    assert!(!trials.is_empty(), "{} rules out every run", source.display());
    trials
}

fn under_valgrind(
    source: &Path,
    way: (&str, Option<&'static str>),
    ranks: usize,
    last_words: Option<Vec<String>>,
) -> Trial {
    let (source, (transport, setting)) = (source.to_owned(), way);
    let name = format!("{}/linked/valgrind-{transport}/{ranks}", source.file_stem().unwrap().display());
    let is_quick = QUICK_UNDER_VALGRIND.contains(&&*name);
    let trial = Trial::test(name, move || {
        let mut job = rmpirun(ranks);
        job.envs(setting.map(|list| ("RMPI_TRANSPORTS", list))).args(VALGRIND.split_whitespace());
        // A job that is cut short frees nothing.
        job.args(last_words.is_some().then_some("--leak-check=no"));
        let job = job.arg(Flavour::LINKED.compile(source)).args([&ranks.to_string(), "rmpi"]).run();
        assert!(!job.stderr.lines().any(|line| line.starts_with("==")), "{job}");
        judge(job, last_words);
        Ok(())
    });
    trial.with_ignored_flag(!is_quick)
}

/// Only ssh runs by default.
fn across_hosts(source: &Path, launcher: Launcher, spread: [usize; 3], last_words: Option<Vec<String>>) -> Trial {
    static CLUSTER: LazyLock<Cluster> = LazyLock::new(Cluster::start_with_slurm);
    let (source, ranks) = (source.to_owned(), spread.iter().sum::<usize>());
    let name = format!("{}/linked/across_hosts-{}/{ranks}", source.file_stem().unwrap().display(), launcher.name);
    let trial = Trial::test(name, move || {
        let line = format!("{} \"$0\" {ranks} rmpi", launcher.command_line(spread));
        judge(CLUSTER.command("sh").args(["-c", &line]).arg(Flavour::LINKED.compile(source)).run(), last_words);
        Ok(())
    });
    trial.with_ignored_flag(launcher.name != "ssh")
}

fn run(source: &Path, flavour: Flavour, transports: Option<&str>, ranks: usize, last_words: Option<Vec<String>>) {
    let mut job = rmpirun(ranks);
    job.envs(transports.map(|list| ("RMPI_TRANSPORTS", list)));
    judge(job.args(flavour.command_line(source)).args([&ranks.to_string(), "rmpi"]).run(), last_words);
}

fn judge(job: Finished, last_words: Option<Vec<String>>) {
    match last_words {
        None => assert!(job.status.success() && job.stdout == "passed\n" && job.stderr.is_empty(), "{job}"),
        Some(words) => {
            let said = job.stderr.lines().any(|line| words.iter().all(|word| line.contains(word)));
            assert!(
                !job.status.success() && said && !job.stdout.contains("passed"),
                "should die saying {words:?}: {job}"
            );
        }
    }
}
