//! Cuts a command line into options, their values, and programs.

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::os::unix::ffi::OsStrExt;

use crate::error::{Class, Error, Result};
use crate::launch::placement::{MAX_RANKS, read_text};
use crate::suggestion::hint;

const SEPARATOR: &str = ":";

pub struct Words {
    rest: VecDeque<OsString>,
    has_included: bool,
}

/// An option whose values are still to be taken.
pub struct Flag<'a> {
    spelling: String,
    /// What followed `=`.
    attached: Option<OsString>,
    words: &'a mut Words,
}

impl Words {
    pub fn new(arguments: impl IntoIterator<Item = OsString>) -> Self {
        Self { rest: arguments.into_iter().collect(), has_included: false }
    }

    /// The next option, unless a program comes first.
    pub fn flag(&mut self) -> Option<Flag<'_>> {
        let word = self.rest.pop_front_if(|word| word.as_bytes().starts_with(b"-")).filter(|word| word != "--")?;
        let (spelling, attached) = split_assignment(&word);
        Some(Flag { spelling: spelling.to_string_lossy().into(), attached, words: self })
    }

    /// A program with its arguments, and whether another program follows. The first `verbatim` words may be colons.
    pub fn command(&mut self, verbatim: usize) -> Result<(Vec<OsString>, bool)> {
        let length = self.rest.iter().enumerate().take_while(|&(at, word)| at < verbatim || word != SEPARATOR).count();
        if length == 0 {
            return Err(usage("the program to run", "is missing"));
        }
        Ok((self.rest.drain(..length).collect(), self.rest.pop_front().is_some()))
    }
}

impl Flag<'_> {
    /// Without its dashes.
    pub fn name(&self) -> &str {
        self.spelling.strip_prefix("--").unwrap_or(&self.spelling[1..])
    }

    pub fn value(&mut self) -> Result<OsString> {
        self.attached.take().or_else(|| self.words.rest.pop_front()).ok_or_else(|| self.problem("needs a value"))
    }

    pub fn text(&mut self) -> Result<String> {
        Ok(self.value()?.to_string_lossy().into())
    }

    pub fn count(&mut self) -> Result<usize> {
        let text = self.text()?;
        count(&self.spelling, &text)
    }

    /// A value that holds words, quoted as for a shell.
    pub fn command(&mut self) -> Result<Vec<OsString>> {
        let value = self.value()?;
        let words = split_quoted(value.as_bytes()).filter(|words| !words.is_empty());
        words.ok_or_else(|| self.rejects(&value.to_string_lossy(), "words with balanced quotes"))
    }

    /// `NAME VALUE` or `NAME=VALUE`.
    pub fn assignment(&mut self) -> Result<(OsString, OsString)> {
        let (name, value) = self.variable()?;
        Ok((name, value.map_or_else(|| self.value(), Ok)?))
    }

    /// `NAME=VALUE`, or `NAME` for the value that it has here, if any.
    pub fn export(&mut self) -> Result<Option<(OsString, OsString)>> {
        let (name, value) = self.variable()?;
        Ok(value.map_or_else(|| inherited(&name), |value| Some((name.clone(), value))))
    }

    fn variable(&mut self) -> Result<(OsString, Option<OsString>)> {
        let word = self.value()?;
        match split_assignment(&word) {
            (name, _) if name.is_empty() => Err(self.rejects(&word.to_string_lossy(), "a variable's name")),
            (name, value) => Ok((name.into(), value)),
        }
    }

    /// Continues with the words of a file, each of whose lines is one program.
    pub fn include_file(&mut self) -> Result<()> {
        if std::mem::replace(&mut self.words.has_included, true) {
            return Err(self.problem("may be given only once"));
        }
        let path = self.value()?;
        let mut programs = Vec::new();
        for (index, line) in read_text(path.as_ref())?.lines().enumerate() {
            let wrong = || self.problem(format_args!("cannot read line {} of {}: {line:?}", index + 1, path.display()));
            programs.push(split_quoted(line.as_bytes()).filter(|_| !line.contains('\0')).ok_or_else(wrong)?);
        }
        programs.retain(|words| !words.is_empty());
        let included = programs.join(&OsString::from(SEPARATOR));
        self.words.rest = included.into_iter().chain(self.words.rest.drain(..)).collect();
        Ok(())
    }

    pub fn finish(self) -> Result<()> {
        self.attached.as_ref().map_or(Ok(()), |_| Err(self.problem("takes no value")))
    }

    pub fn problem(&self, problem: impl Display) -> Error {
        usage(&self.spelling, problem)
    }

    /// The error for a spelling that is no option, with the nearest one that `help` names.
    pub fn unknown(&self, help: &str) -> Error {
        let words = help.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-');
        let options = words.filter(|word| word.starts_with('-'));
        // Slurm and make take `-n4`.
        let stem = self.name().trim_end_matches(|letter: char| letter.is_ascii_digit());
        let number = &self.name()[stem.len()..];
        let hint = match options.clone().find(|option| option.trim_start_matches('-') == stem) {
            Some(option) if !stem.is_empty() && !number.is_empty() => format!(" (did you mean {option} {number}?)"),
            _ => hint(&self.spelling, options),
        };
        self.problem(format_args!("is not an option{hint}"))
    }

    pub fn rejects(&self, given: &str, wanted: &str) -> Error {
        self.problem(format_args!("needs {wanted}, not {given:?}"))
    }
}

pub fn inherited(name: &(impl AsRef<OsStr> + ?Sized)) -> Option<(OsString, OsString)> {
    Some((name.into(), std::env::var_os(name)?))
}

pub fn count(subject: &str, text: &str) -> Result<usize> {
    let count = text.parse().ok().filter(|count| (1..=MAX_RANKS).contains(count));
    count.ok_or_else(|| usage(subject, format_args!("needs a number from 1 to {MAX_RANKS}, not {text:?}")))
}

pub fn usage(subject: &str, problem: impl Display) -> Error {
    Error::new(Class::Arg, format_args!("{subject} {problem}; see rmpirun --help"))
}

fn split_assignment(word: &OsStr) -> (&OsStr, Option<OsString>) {
    let mut parts = word.as_bytes().splitn(2, |&byte| byte == b'=').map(OsStr::from_bytes);
    (parts.next().unwrap_or_default(), parts.next().map(OsStr::to_owned))
}

fn split_quoted(text: &[u8]) -> Option<Vec<OsString>> {
    Some(shlex::bytes::split(text)?.iter().map(|word| OsStr::from_bytes(word).into()).collect())
}
