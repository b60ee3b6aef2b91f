//! The ways in which a program comes to use rmpi. A new ABI or compiler is a new entry in [`Flavour::ALL`].

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, LazyLock, Mutex, OnceLock};

use super::{Run, release, root, scratch};

#[derive(Clone, Copy)]
pub struct Flavour {
    pub name: &'static str,
    compiler: fn() -> Command,
    /// The library that `LD_PRELOAD` puts in place of the one that the compiler linked.
    preload: Option<&'static str>,
}

impl Flavour {
    pub const LINKED: Self = Self { name: "linked", compiler: || Command::new(release("rmpicc")), preload: None };
    pub const MPICH: Self =
        Self { name: "mpich", compiler: || Command::new("mpicc.mpich"), preload: Some("librmpi.so") };
    pub const ALL: [Self; 2] = [Self::LINKED, Self::MPICH];

    /// Compiles a C file, named from the root of the repository, once however many tests ask.
    pub fn compile(self, source: impl AsRef<Path>) -> PathBuf {
        static PROGRAMS: LazyLock<Mutex<HashMap<PathBuf, Arc<OnceLock<()>>>>> = LazyLock::new(Mutex::default);
        let source = root().join(source);
        let folder = source.parent().unwrap().file_name().unwrap().to_str().unwrap();
        let program = scratch(&format!("{}/{folder}", self.name)).join(source.file_stem().unwrap());
        let compiled = PROGRAMS.lock().unwrap().entry(program.clone()).or_default().clone();
        compiled.get_or_init(|| {
            let mut compiler = (self.compiler)();
            // GCC takes MPICH's MPI_STATUSES_IGNORE, the address 1, for an array that is too short.
            compiler.args(["-O1", "-g", "-Wall", "-Wextra", "-Werror", "-Wno-stringop-overflow"]);
            compiler.arg(&source).arg("-o").arg(&program).arg("-lm").run().success();
        });
        program
    }

    /// The words that start `source` as a rank, to follow `rmpirun` and its options.
    pub fn command_line(self, source: impl AsRef<Path>) -> Vec<String> {
        let mut words = Vec::new();
        if let Some(library) = self.preload {
            // Undoes the launcher's own substitution, so that only the preload can be at work.
            words.extend(["env", "-u", "LD_AUDIT", "-u", "LD_LIBRARY_PATH"].map(String::from));
            words.push(format!("LD_PRELOAD={}", release(library).display()));
        }
        words.push(self.compile(source).display().to_string());
        words
    }
}
