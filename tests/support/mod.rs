//! What the outside tests share: the release build, C compilers, and jobs that cannot hang the suite.

#![allow(dead_code, reason = "each test crate uses a part of this module")]

mod cluster;
mod flavour;
mod home;
mod launchers;
mod process;
mod session;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex};

#[allow(unused_imports, reason = "each test crate uses a part of this module")]
pub use {
    cluster::Cluster,
    flavour::{Flavour, declarations},
    home::Home,
    launchers::{LAUNCHERS, Launcher},
    process::{Finished, Run},
    session::{Session, eventually},
};

/// The root of the repository.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// A file of the release build, such as `rmpirun` or `librmpi.so`. The first call brings that build up to date.
///
/// Each ABI takes as long to build as the first, so the others wait until a test asks for their libraries.
pub fn release(file: &str) -> PathBuf {
    static BASE: LazyLock<PathBuf> = LazyLock::new(|| build(&["--exclude=rmpi-openmpi", "--exclude=rmpi-standard"]));
    static ALL: LazyLock<PathBuf> = LazyLock::new(|| build(&[]));
    if ["librmpi_openmpi.so", "librmpi_standard.so"].contains(&file) { ALL.join(file) } else { BASE.join(file) }
}

fn build(options: &[&str]) -> PathBuf {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--workspace", "--target-dir"]).arg(target).args(options).current_dir(root());
    cargo.args(cfg!(feature = "verbs").then_some("--features=verbs"));
    // Build scripts watch the variables that cargo sets for a test, and would run again.
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("CARGO_PKG_")) {
        cargo.env_remove(name);
    }
    Finished::from(cargo.output().expect("cannot start cargo")).success();
    target.join("release")
}

/// Where another MPI from conda-forge is. It is installed on first use, in the cache that `bench/race` keeps.
pub fn peer(name: &str) -> PathBuf {
    const PACKAGES: [(&str, &str); 3] = [("impi", "impi_rt"), ("mpich5", "mpich=5"), ("ompi5", "openmpi=5")];
    static INSTALLING: Mutex<()> = Mutex::new(());
    let default = || std::env::home_dir().expect("a home directory").join(".cache/rmpi-peers");
    let prefix = std::env::var_os("RMPI_PEERS").map_or_else(default, PathBuf::from).join(name);
    let _alone = INSTALLING.lock();
    if !prefix.join("bin/mpiexec").exists() {
        let (_, package) = PACKAGES.iter().find(|(known, _)| *known == name).unwrap();
        let mut install = Command::new("micromamba");
        install.args(["create", "-qy", "-c", "conda-forge", package, "-p"]).arg(&prefix);
        Finished::from(install.output().expect("micromamba is needed to install other MPIs")).success();
    }
    prefix
}

/// A folder under `target` for the files that tests make.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

/// `rmpirun -n ranks`, free of the caller's `RMPI_` settings. Add options, then the program.
pub fn rmpirun(ranks: usize) -> Command {
    let mut command = launcher();
    command.args(["-n", &ranks.to_string()]);
    command
}

/// The same with no `-n`.
pub fn launcher() -> Command {
    let mut command = Command::new(release("rmpirun"));
    isolate(&mut command);
    command
}

/// Keeps the caller's settings, and any Slurm allocation that the tests run in, from a command.
pub fn isolate(command: &mut Command) -> &mut Command {
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("RMPI_") || name.starts_with("SLURM")) {
        command.env_remove(name);
    }
    // Cargo points this at the debug build, which would win over a program's run path.
    command.env_remove("LD_LIBRARY_PATH")
}
