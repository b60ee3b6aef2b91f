//! `rmpicc`, `rmpicxx` and `rmpifort`: the system's compiler, with the flags that find rmpi.

use std::ffi::{OsStr, OsString};
use std::io::{Write, stdout};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitCode};

use super::installation::{include_folder, library_folder};
use crate::error::{Attempt, Result};

#[path = "../../abi/shared/libraries.rs"]
mod libraries;

/// The flags with which a compiler stops before linking.
const NO_LINK: [&str; 6] = ["-c", "-E", "-S", "-M", "-MM", "-fsyntax-only"];

pub struct Wrapper {
    pub name: &'static str,
    /// The variable that names another compiler. Its value may have several words, as in `ccache gcc`.
    pub variable: &'static str,
    pub default_compiler: &'static str,
}

/// Gives a language's own flags, from the compiler's command and whether the ABI is the standard one.
type LanguageFlags = fn(&[OsString], bool) -> Result<Vec<OsString>>;

impl Wrapper {
    pub fn main(&self) -> ExitCode {
        self.main_with(|_, _| Ok(Vec::new()))
    }

    pub fn main_with(&self, language_flags: LanguageFlags) -> ExitCode {
        self.run(language_flags).map_or_else(
            |error| {
                eprintln!("{}: {error}", self.name);
                ExitCode::FAILURE
            },
            |()| ExitCode::SUCCESS,
        )
    }

    fn run(&self, language_flags: LanguageFlags) -> Result<()> {
        let (show, mut arguments): (Vec<_>, Vec<_>) = std::env::args_os().skip(1).partition(|word| word == "-show");
        let standard = take_abi(&mut arguments)?;
        // With nothing to compile, the library would be the compiler's only input, and it would try to link that.
        let only_asks = show.is_empty() && arguments.iter().all(|word| word == "-v");
        let links = !only_asks && !arguments.iter().any(|word| NO_LINK.iter().any(|flag| word == flag));

        let mut words = self.compiler();
        words.extend(language_flags(&words, standard)?);
        words.push(joined("-I", if standard { include_folder()?.join("standard") } else { include_folder()? }));
        words.extend(arguments);
        if links {
            let library = if standard { libraries::STANDARD } else { libraries::MPICH };
            let mut folder = library_folder(library.file)?;
            words.push(joined("-L", &folder));
            if library.soname != library.file {
                folder.push(libraries::SONAME_FOLDER);
            }
            if folder.as_os_str().as_bytes().contains(&b',') {
                // `-Wl,` would split the path.
                words.extend(["-Xlinker".into(), joined("-rpath=", &folder)]);
            } else {
                words.push(joined("-Wl,-rpath,", &folder));
            }
            words.push(joined("-l", library.file.trim_start_matches("lib").trim_end_matches(".so")));
        }
        if show.is_empty() {
            return Err(Command::new(&words[0]).args(&words[1..]).exec()).trying_to(&format!("run {:?}", words[0]));
        }
        let mut line = words.iter().map(|word| quoted(word.as_bytes())).collect::<Vec<_>>().join(&b' ');
        line.push(b'\n');
        stdout().write_all(&line).trying_to("write to standard output")
    }

    fn compiler(&self) -> Vec<OsString> {
        let chosen = std::env::var_os(self.variable).unwrap_or_default();
        let words = chosen.as_bytes().split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        let words: Vec<_> = words.map(|word| OsStr::from_bytes(word).into()).collect();
        if words.is_empty() { vec![self.default_compiler.into()] } else { words }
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

/// Quotes a word for the shell, but only where needed: build systems read `-show` with simple patterns.
fn quoted(word: &[u8]) -> Vec<u8> {
    if !word.is_empty() && word.iter().all(|byte| byte.is_ascii_alphanumeric() || b"+,-./:=@_".contains(byte)) {
        return word.into();
    }
    [b"'", &word.split(|&byte| byte == b'\'').collect::<Vec<_>>().join(&br"'\''"[..])[..], b"'"].concat()
}
