//! The ways in which a program comes to use rmpi. A new ABI or compiler is a new entry in [`Flavour::ALL`].

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, LazyLock, Mutex, OnceLock};

use regex_lite::Regex;

use super::{Run, peer, release, root, scratch};

#[derive(Clone, Copy)]
pub struct Flavour {
    pub name: &'static str,
    compiler: fn() -> Command,
    /// rmpi's library for the compiler's ABI.
    library: &'static str,
    /// Whether `LD_PRELOAD`, and not `rmpirun`, puts that in place of the library that the compiler linked.
    preload: bool,
}

fn rmpicc(options: &[&str]) -> Command {
    let mut compiler = Command::new(release("rmpicc"));
    compiler.args(options);
    compiler
}

/// A wrapper from conda-forge, told to use the system's compiler.
fn conda(package: &str, wrapper: &str) -> Command {
    let mut compiler = Command::new(peer(package).join("bin").join(wrapper));
    compiler.arg(format!("-Wl,-rpath,{}/lib", peer(package).display()));
    compiler.env("MPICH_CC", "cc").env("OMPI_CC", "cc");
    compiler
}

impl Flavour {
    pub const LINKED: Self = Self { name: "linked", compiler: || rmpicc(&[]), library: "librmpi.so", preload: false };
    pub const MPICH: Self =
        Self { name: "mpich", compiler: || Command::new("mpicc.mpich"), library: "librmpi.so", preload: true };
    pub const MPICH_5: Self =
        Self { name: "mpich5", compiler: || conda("mpich5", "mpicc"), preload: false, ..Self::MPICH };
    pub const OPEN_MPI: Self = Self {
        name: "openmpi",
        compiler: || Command::new("mpicc.openmpi"),
        library: "librmpi_openmpi.so",
        preload: true,
    };
    pub const OPEN_MPI_5: Self =
        Self { name: "openmpi5", compiler: || conda("ompi5", "mpicc"), preload: false, ..Self::OPEN_MPI };
    pub const STANDARD: Self = Self {
        name: "standard",
        compiler: || conda("mpich5", "mpicc_abi"),
        library: "librmpi_standard.so",
        preload: true,
    };
    pub const OWN_STANDARD: Self =
        Self { name: "own-standard", compiler: || rmpicc(&["--abi", "standard"]), preload: false, ..Self::STANDARD };
    pub const ALL: [Self; 7] = [
        Self::LINKED,
        Self::MPICH,
        Self::OPEN_MPI,
        Self::STANDARD,
        Self::MPICH_5,
        Self::OPEN_MPI_5,
        Self::OWN_STANDARD,
    ];

    /// The compiler, with rmpi's library for it built.
    pub fn compiler(self) -> Command {
        self.library();
        (self.compiler)()
    }

    pub fn library(self) -> PathBuf {
        release(self.library)
    }

    /// `mpi.h` after the preprocessor, with its definitions kept.
    pub fn header(self) -> String {
        self.compiler().args(["-E", "-dD", "-P", "-x", "c", "-include", "mpi.h", "/dev/null"]).run().success().stdout
    }

    /// Compiles a C file, named from the root of the repository, once however many tests ask.
    pub fn compile(self, source: impl AsRef<Path>) -> PathBuf {
        let source = root().join(source);
        let folder = source.parent().unwrap().file_name().unwrap().to_str().unwrap();
        once(scratch(&format!("{}/{folder}", self.name)).join(source.file_stem().unwrap()), |program| {
            let newer = once(scratch(self.name).join("newer.h"), |path| {
                std::fs::write(path, with_newer_functions(&self.header())).unwrap();
            });
            let mut compiler = self.compiler();
            compiler.args(["-D_GNU_SOURCE=", "-include"]).arg(newer);
            // GCC takes sentinels such as MPICH's MPI_STATUSES_IGNORE, the address 1, for arrays that are too short.
            compiler.args(["-O1", "-g", "-Wall", "-Wextra", "-Werror", "-Wno-stringop-overflow"]);
            compiler.args(["-Wno-stringop-overread", "-Wno-deprecated-declarations"]);
            compiler.arg(&source).arg("-o").arg(program).arg("-lm").run().success();
        })
    }

    /// The words that start `source` as a rank, to follow `rmpirun` and its options.
    pub fn command_line(self, source: impl AsRef<Path>) -> Vec<String> {
        let mut words = Vec::new();
        if self.preload {
            // Undoes the launcher's own substitution, so that only the preload can be at work.
            words.extend(["env", "-u", "LD_AUDIT", "-u", "LD_LIBRARY_PATH"].map(String::from));
            words.push(format!("LD_PRELOAD={}", self.library().display()));
        }
        words.push(self.compile(source).display().to_string());
        words
    }
}

/// Makes a file the first time that any test asks for it.
fn once(path: PathBuf, make: impl FnOnce(&Path)) -> PathBuf {
    static FILES: LazyLock<Mutex<HashMap<PathBuf, Arc<OnceLock<()>>>>> = LazyLock::new(Mutex::default);
    let made = FILES.lock().unwrap().entry(path.clone()).or_default().clone();
    made.get_or_init(|| make(&path));
    path
}

/// A header that adds to `header` the functions that it is too old for, so that every program tests every ABI.
/// They are weak, as the library that the program is linked against lacks them too.
fn with_newer_functions(header: &str) -> String {
    let word = Regex::new(r"\bP?MPI_\w+").unwrap();
    let ours = declarations();
    let mut known: HashSet<_> = word.find_iter(header).map(|found| found.as_str()).collect();
    let mut text = String::from("#pragma once\n#include <mpi.h>\n");
    if known.insert("MPI_Fint") {
        text += "typedef int MPI_Fint;\n";
    }
    for [start, name, rest] in &ours {
        let mut types = word.find_iter(start).chain(word.find_iter(rest));
        if types.all(|found| known.contains(found.as_str())) && known.insert(name) {
            let weak = if start.starts_with("typedef") { "" } else { " __attribute__((weak))" };
            text += &format!("{start}{name}{rest}{weak};\n");
        }
    }
    text
}

/// The functions and function types in `include/mpi.h`, each as the text before its name, the name, and the rest.
pub fn declarations() -> Vec<[String; 3]> {
    let declaration = Regex::new(r"(?m)^(typedef \w+ \(|\w+ )(P?MPI_\w+)(\)?\(.*\));$").unwrap();
    let header = std::fs::read_to_string(root().join("include/mpi.h")).unwrap().replace("struct MPI_", "MPI_");
    declaration.captures_iter(&header).map(|found| found.extract().1.map(String::from)).collect()
}
