//! `rmpicc`, `rmpicxx` and `rmpifort`: the system's compiler, with the flags that find rmpi.

mod query;

use std::ffi::{OsStr, OsString};
use std::io::{Write, stdout};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use self::query::Query;
use super::installation::{include_folder, library_folder};
use crate::error::{Attempt, Result};
use crate::suggestion::warn_of_typos;

#[path = "../../../abi/shared/libraries.rs"]
mod libraries;

/// The flags with which a compiler stops before linking.
const NO_LINK: [&str; 6] = ["-c", "-E", "-S", "-M", "-MM", "-fsyntax-only"];

pub struct Wrapper {
    pub name: &'static str,
    pub language: &'static str,
    /// The variables that name another compiler: rmpi's, Open MPI's and MPICH's. CMake sets the last.
    pub variables: [&'static str; 3],
    pub default_compiler: &'static str,
}

/// A program and its first arguments, as in `ccache gcc`.
pub struct Compiler {
    pub words: Vec<OsString>,
    variables: [&'static str; 3],
}

impl Compiler {
    /// It finds the program from any working folder.
    pub fn command(&self) -> Result<Command> {
        let mut program = PathBuf::from(&self.words[0]);
        if program.components().count() > 1 {
            program = std::path::absolute(program).trying_to("find the compiler")?;
        }
        let mut command = Command::new(program);
        command.args(&self.words[1..]);
        // Otherwise `RMPI_CC=mpicc` would run wrappers without end.
        for variable in self.variables {
            command.env_remove(variable);
        }
        Ok(command)
    }
}

/// Gives a language's own flags, from the compiler and whether the ABI is the standard one.
type LanguageFlags = fn(&Compiler, bool) -> Result<Vec<OsString>>;

impl Wrapper {
    pub fn main(&self) -> ExitCode {
        self.main_with(|_, _| Ok(Vec::new()))
    }

    pub fn main_with(&self, language_flags: LanguageFlags) -> ExitCode {
        let print = |text: Vec<u8>| stdout().write_all(&text).trying_to("write to standard output");
        super::conclude(self.name, self.run(language_flags).and_then(print).map(|()| 0))
    }

    /// Becomes the compiler, unless there is only text to print.
    fn run(&self, language_flags: LanguageFlags) -> Result<Vec<u8>> {
        let mut arguments: Vec<_> = std::env::args_os().skip(1).collect();
        if arguments == ["--help"] {
            return Ok(self.help().into());
        }
        let standard = take_abi(&mut arguments)?;
        let query = query::take(&mut arguments)?;
        let compiler = self.compiler();
        let library = if standard { libraries::STANDARD } else { libraries::MPICH };
        let name = library.file.trim_start_matches("lib").trim_end_matches(".so");

        let compile_flags = || -> Result<_> {
            let headers = if standard { include_folder()?.join("standard") } else { include_folder()? };
            Ok([language_flags(&compiler, standard)?, vec![joined("-I", headers)]].concat())
        };
        let link_flags = || -> Result<_> {
            let folder = library_folder(library.file)?;
            let sonames = (library.soname != library.file).then(|| folder.join(libraries::SONAME_FOLDER));
            let run_path = run_path_flags(sonames.as_ref().unwrap_or(&folder));
            Ok([vec![joined("-L", &folder)], run_path, vec![joined("-l", name)]].concat())
        };
        let all_arguments = |may_link: bool| -> Result<_> {
            let links = may_link && !arguments.iter().any(|word| NO_LINK.iter().any(|flag| word == flag));
            Ok([compile_flags()?, arguments.clone(), if links { link_flags()? } else { Vec::new() }].concat())
        };

        let Some(query) = query else {
            warn_of_typos(self.name, |setting| setting == self.variables[0]);
            // With nothing to compile, the library would be the compiler's only input, and it would try to link that.
            let has_input = arguments.iter().any(|word| word != "-v");
            let failure = compiler.command()?.args(all_arguments(has_input)?).exec();
            return Err(failure).trying_to(&format!("run {:?}", compiler.words[0]));
        };
        let included = |flag: &OsString| Some(OsStr::from_bytes(flag.as_bytes().strip_prefix(b"-I")?).into());
        Ok(query::answer(&match query {
            Query::Command => [compiler.words.clone(), all_arguments(true)?].concat(),
            Query::CompileCommand => [compiler.words.clone(), all_arguments(false)?].concat(),
            Query::CompileFlags => compile_flags()?,
            Query::LinkFlags => link_flags()?,
            Query::Compiler => compiler.words.clone(),
            Query::IncludeFolders => compile_flags()?.iter().filter_map(included).collect(),
            Query::LibraryFolders => vec![library_folder(library.file)?.into()],
            Query::Libraries => vec![name.into()],
            Query::Version => vec!["rmpi".into(), env!("CARGO_PKG_VERSION").into()],
        }))
    }

    fn compiler(&self) -> Compiler {
        let split = |value: OsString| -> Vec<OsString> {
            let words = value.as_bytes().split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
            words.map(|word| OsStr::from_bytes(word).into()).collect()
        };
        let chosen = self.variables.iter().filter_map(std::env::var_os).map(split).find(|words| !words.is_empty());
        Compiler { words: chosen.unwrap_or_else(|| vec![self.default_compiler.into()]), variables: self.variables }
    }

    fn help(&self) -> String {
        let text = include_str!("help.txt").replace("{name}", self.name).replace("{language}", self.language);
        text.replace("{compiler}", self.default_compiler).replace("{variables}", &self.variables.join(", "))
    }
}

fn run_path_flags(folder: &Path) -> Vec<OsString> {
    // `-Wl,` would split the path at a comma.
    if folder.as_os_str().as_bytes().contains(&b',') {
        vec!["-Xlinker".into(), joined("-rpath=", folder)]
    } else {
        vec![joined("-Wl,-rpath,", folder)]
    }
}

/// Removes each `--abi NAME` and `--abi=NAME`, and tells whether the last asks for the standard ABI.
fn take_abi(arguments: &mut Vec<OsString>) -> Result<bool> {
    let mut standard = false;
    let mut words = std::mem::take(arguments).into_iter();
    while let Some(word) = words.next() {
        let name = match word.as_bytes().strip_prefix(b"--abi") {
            Some([]) => words.next().unwrap_or_default(),
            Some([b'=', name @ ..]) => OsStr::from_bytes(name).into(),
            _ => {
                arguments.push(word);
                continue;
            }
        };
        standard = name.eq_ignore_ascii_case("standard");
        if !standard && !name.eq_ignore_ascii_case("mpich") {
            return Err("the choices are mpich and standard").trying_to(&format!("use --abi {name:?}"));
        }
    }
    Ok(standard)
}

fn joined(flag: &str, path: impl AsRef<OsStr>) -> OsString {
    [flag.as_ref(), path.as_ref()].into_iter().collect()
}
