//! The manual and `--help` against the product: commands run, links lead somewhere, and slips get a suggestion.

mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use regex_lite::Regex;
use support::{Cluster, Flavour, Home, Run, isolate, launcher, release, rmpirun, root};

fn pages() -> Vec<(PathBuf, String)> {
    let files = [root(), &root().join("docs")].map(|folder| fs::read_dir(folder).unwrap()).into_iter().flatten();
    let pages = files.map(|file| file.unwrap().path()).filter(|path| path.extension().is_some_and(|end| end == "md"));
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn captured(pattern: &str, text: &str) -> Vec<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].into()).collect()
}

/// The blocks fenced as `sh`.
fn blocks() -> impl Iterator<Item = String> {
    pages().into_iter().flat_map(|(_, text)| captured(r"(?s)```sh\n(.*?)```", &text))
}

fn needs_hosts(text: &str) -> bool {
    ["--host", "srun", "sbatch"].iter().any(|word| text.contains(word))
}

fn script<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.map(|line| shortened(line) + "\n").collect()
}

/// A suite or a benchmark would take too long. So make only plans it, and a script only has its options checked.
fn shortened(line: &str) -> String {
    match line.split(' ').collect::<Vec<_>>()[..] {
        ["make", "run" | "install" | "uninstall", ..] => line.into(),
        ["make", ..] => line.replacen("make", "make --dry-run", 1),
        [script, ..] if script.starts_with("conformance/") || script.starts_with("bench/") => {
            let checks =
                captured(r" (--[a-z-]+)", line).into_iter().map(|flag| format!("; {script} --help | grep -e {flag}"));
            format!("test -x {script}{}", checks.collect::<String>())
        }
        // The job must have ended well before the test does.
        ["sbatch", ..] => line.replacen("sbatch", "sbatch --wait", 1),
        _ => line.into(),
    }
}

/// A home with rmpi installed, the checkout's files, and the programs that the manual speaks of.
fn reader() -> Home {
    let home = Home::with_rmpi();
    home.shell(
        r#"for file in "$CHECKOUT"/*; do ln -s "$file" .; done
        mpicc hello.c -o program && mpicc.openmpi hello.c -o built-for-another-mpi
        ln program master && ln program worker && ln hello.f90 solver.f90 && ln hello.c program.c && touch script.py"#,
    );
    home
}

#[test]
fn the_commands_run() {
    let home = reader();
    let scripts = blocks().map(|block| script(block.lines().filter(|line| !needs_hosts(line))));
    let runs: Vec<_> = scripts.map(|script| home.shell(&script).stdout).collect();
    assert!(runs.iter().any(|output| output.contains("pi is about")), "{runs:?}");
}

#[test]
fn the_commands_run_across_hosts() {
    let (home, cluster) = (reader(), Cluster::start_with_slurm());
    for block in blocks().filter(|block| needs_hosts(block)) {
        let script = format!("cd\n{}", script(block.lines()));
        home.enter(cluster.command("sh").args(["-exc", &script])).run().success();
    }
}

#[test]
fn the_examples_need_no_flags() {
    Home::with_rmpi().shell(r#"for example in "$CHECKOUT"/examples-c/*.c; do mpicc "$example"; done"#);
}

#[test]
fn links_lead_to_files_and_headings() {
    let has_heading = |page: &Path, anchor: &str| {
        let plain =
            |title: &str| title.to_lowercase().replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), "");
        captured(r"(?m)^#+ (.*)", &fs::read_to_string(page).unwrap())
            .iter()
            .any(|it| plain(it).replace(' ', "-") == anchor)
    };
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    for (page, text) in pages() {
        for link in captured(r"\]\(([^):]+)\)", &text) {
            let (file, anchor) = link.split_once('#').unwrap_or((&link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists() && (anchor.is_empty() || has_heading(&target, anchor)), "{page:?}: {link}");
        }
        let name = page.strip_prefix(root()).unwrap().to_str().unwrap();
        assert!(name == "README.md" || readme.contains(&format!("]({name})")), "the README lacks {name}");
    }
}

#[test]
fn help_names_every_option_of_rmpirun() {
    let help = launcher().arg("--help").run().success().stdout;
    let named = captured(r"\s--?([A-Za-z][\w-]*)", &help);
    let parser = fs::read_to_string(root().join("src/launch/options/mod.rs")).unwrap();
    let arms = captured(r#"(?m)^ {12}(?:\| |name @ \()?("[^=\n]*)"#, &parser).concat();
    let options = captured(r#""([\w-]+)""#, &arms);
    assert!(options.len() > 60, "{options:?}");
    for option in options {
        assert!(named.contains(&option), "--help lacks {option}");
    }
}

#[test]
fn the_manual_and_help_agree_on_options_and_exit_statuses() {
    let help = launcher().arg("--help").run().success().stdout;
    let page = fs::read_to_string(root().join("docs/launching.md")).unwrap();
    let named = captured(r"`--?([A-Za-z][\w-]*)", &page);
    for option in captured(r"\s--?([A-Za-z][\w-]*)", &help) {
        assert!(named.contains(&option), "the manual lacks {option}");
    }
    let statuses = captured(r"(?m)^  (\d.*?)  ", &help);
    assert_eq!(statuses, captured(r"(?m)^\| (\d.*?) \|", &page));
    assert!(statuses.contains(&"123".into()), "{statuses:?}");
}

#[test]
fn a_mistyped_option_gets_a_suggestion() {
    for (command, typed, meant) in [
        ("rmpirun", "--host-file", "--hostfile"),
        ("rmpirun", "--oversubcribe", "--oversubscribe"),
        ("rmpirun", "-bind_to=core", "--bind-to"),
        ("rmpirun", "-n4", "-n 4"),
        ("rmpirun", "--np16", "-np 16"),
        ("rmpicc", "--showme:lnik", "-showme:link"),
        ("rmpi-info", "--verison", "--version"),
    ] {
        Command::new(release(command)).arg(typed).run().failure(2, &format!("(did you mean {meant}?)"));
    }
    assert!(!launcher().arg("--frobnicate").run().stderr.contains("did you mean"));
}

#[test]
fn a_mistyped_setting_gets_one_warning() {
    let hello = Flavour::LINKED.compile("tests/projects/hello.c");
    let job = rmpirun(3).args(["-x", "RMPI_TRANSPORT=tcp"]).arg(&hello).run().success();
    assert_eq!(job.stderr, "rmpi: RMPI_TRANSPORT is not a setting (did you mean RMPI_TRANSPORTS?)\n");
    for (command, typed, meant) in [
        (&hello, "rmpi_timeout", "RMPI_TIMEOUT"),
        (&release("rmpi-info"), "RMPI_INTERFACES", "RMPI_TCP_INTERFACES"),
        (&release("rmpicxx"), "RMPI_CXXX", "RMPI_CXX"),
    ] {
        let run = isolate(&mut Command::new(command)).arg("--version").env(typed, "1").run().success();
        assert!(run.stderr.contains(&format!("{typed} is not a setting (did you mean {meant}?)")), "{run}");
    }
    // Module files and R's package Rmpi set such variables.
    let others = ["RMPI_HOME", "RMPI_ROOT", "RMPI_TYPE", "RMPI_INCLUDE", "RMPI_LIB_PATH", "RMPI_VERSION"];
    assert_eq!(rmpirun(2).envs(others.map(|name| (name, "1"))).arg(hello).run().success().stderr, "");
}
