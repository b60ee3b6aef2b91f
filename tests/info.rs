//! `rmpi-info`, and what a machine with no RDMA device sees of verbs.

mod support;

use regex_lite::Regex;
use std::path::Path;
use std::process::Command;
use support::{Finished, Run, release, root};

fn info(settings: &[(&str, &str)]) -> Finished {
    Command::new(release("rmpi-info")).env_clear().envs(settings.iter().copied()).run()
}

fn source_text(path: &Path) -> String {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source_text(&entry.unwrap().path())).collect(),
        Err(_) => std::fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn lists_every_setting_that_the_code_reads() {
    /// rmpi sets these for the processes that it starts.
    const INTERNAL: [&str; 2] = ["RMPI_LIFELINE_FD", "RMPI_PARENT_PORT"];
    let (listing, source) = (info(&[]).success().stdout, source_text(&root().join("src")));
    let quoted = Regex::new(r#""(RMPI_[A-Z_]+)""#).unwrap();
    let names: Vec<_> = quoted.captures_iter(&source).map(|found| found.get(1).unwrap().as_str()).collect();
    assert!(names.contains(&"RMPI_TRANSPORTS"));
    for name in names.into_iter().filter(|name| !INTERNAL.contains(name)) {
        assert!(listing.contains(&format!("  {name} (default: ")), "docs/settings.md lacks {name}");
    }
}

#[test]
fn shows_the_transports_and_the_values_in_force() {
    let listing = info(&[("RMPI_TRANSPORTS", "^shm"), ("RMPI_TCP_INTERFACES", "lo")]).success().stdout;
    for line in
        ["  shm    RMPI_TRANSPORTS excludes it\n", "lo 127.0.0.1/8\n", "  RMPI_TRANSPORTS=^shm (default: all)\n"]
    {
        assert!(listing.contains(line), "{line:?} is not in {listing}");
    }
    assert_eq!(listing.contains("this build leaves it out"), !cfg!(feature = "verbs"), "{listing}");
}

#[test]
fn refuses_a_wrong_setting_by_name() {
    let refusal = info(&[("RMPI_TRANSPORTS", "verb")]);
    assert!(refusal.status.code() == Some(2) && refusal.stderr.contains("RMPI_TRANSPORTS=verb:"), "{refusal}");
}

#[test]
fn the_library_loads_without_libibverbs() {
    let linkage = Command::new("readelf").args(["--dynamic", "--dyn-syms"]).arg(release("librmpi.so")).run().success();
    assert!(linkage.stdout.contains("libc.so") && !linkage.stdout.contains("ibv"), "{linkage}");
}
