//! The questions that build systems ask of a wrapper, in Open MPI's spellings and in MPICH's.

use std::ffi::OsString;
use std::os::unix::ffi::OsStrExt;

use crate::error::{Class, Error, Result};
use crate::suggestion::hint;

#[derive(Clone, Copy, PartialEq)]
pub enum Query {
    Command,
    CompileCommand,
    CompileFlags,
    LinkFlags,
    Compiler,
    IncludeFolders,
    LibraryFolders,
    Libraries,
    Version,
}

const SPELLINGS: [(&str, Query); 15] = [
    ("-show", Query::Command),
    ("-showme", Query::Command),
    ("-link-info", Query::Command),
    ("-link_info", Query::Command),
    ("-compile-info", Query::CompileCommand),
    ("-compile_info", Query::CompileCommand),
    ("-showme:compile", Query::CompileFlags),
    ("-show-compile-info", Query::CompileFlags),
    ("-showme:link", Query::LinkFlags),
    ("-show-link-info", Query::LinkFlags),
    ("-showme:command", Query::Compiler),
    ("-showme:incdirs", Query::IncludeFolders),
    ("-showme:libdirs", Query::LibraryFolders),
    ("-showme:libs", Query::Libraries),
    ("-showme:version", Query::Version),
];

/// Removes the queries, which may have one dash or two, and gives the last.
pub fn take(arguments: &mut Vec<OsString>) -> Result<Option<Query>> {
    let mut last = None;
    for word in std::mem::take(arguments) {
        let text = word.to_string_lossy();
        let name = if text.starts_with("--") { &text[1..] } else { &text };
        match SPELLINGS.iter().find(|(spelling, _)| *spelling == name) {
            Some(&(_, query)) => last = Some(query),
            None if name.starts_with("-showme") => {
                let hint = hint(name, SPELLINGS.map(|(spelling, _)| spelling));
                return Err(Error::new(Class::Arg, format_args!("{text} is not an option{hint}")));
            }
            None => arguments.push(word),
        }
    }
    Ok(last)
}

/// One line that a shell, CMake and Meson all split into these words.
pub fn answer(words: &[OsString]) -> Vec<u8> {
    let mut line = words.iter().map(|word| quoted(word.as_bytes())).collect::<Vec<_>>().join(&b' ');
    line.push(b'\n');
    line
}

/// CMake's patterns understand only double quotes, and only after a flag's name.
fn quoted(word: &[u8]) -> Vec<u8> {
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || !byte.is_ascii() || b"+,-./:=@_".contains(byte);
    if !word.is_empty() && word.iter().all(is_plain) {
        return word.into();
    }
    let flag = ["-I", "-L", "-D", "-Wl,"].into_iter().find(|flag| word.starts_with(flag.as_bytes())).unwrap_or("");
    let escaped = |&byte: &u8| br#""$\`"#.contains(&byte).then_some(b'\\').into_iter().chain([byte]);
    flag.bytes().chain(*b"\"").chain(word[flag.len()..].iter().flat_map(escaped)).chain(*b"\"").collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #[test]
        fn a_shell_reads_the_words_back(words in proptest::collection::vec(r#"(-I|-Wl,)?[a-c "'$\\`#;é]{0,6}"#, 0..4)) {
            let line = answer(&words.iter().map(OsString::from).collect::<Vec<_>>());
            assert_eq!(shlex::split(std::str::from_utf8(&line).unwrap()), Some(words));
        }
    }
}
