//! Lists of hosts: `--host`, and the host files of Open MPI, MPICH and batch systems.

use std::fs::File;
use std::io::Read;
use std::net::Ipv6Addr;
use std::path::Path;

use super::MAX_RANKS;
use crate::error::{Class, Error, Result};

const MAX_FILE_MIB: u64 = 64;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct HostList(pub Vec<Entry>);

/// One mention of a host. A host that is mentioned again has the slots of both.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// As the remote shell gets it, perhaps with `user@` in front.
    pub name: String,
    pub slots: Option<usize>,
    pub max_slots: Option<usize>,
}

impl Entry {
    pub fn new(name: impl Into<String>, slots: Option<usize>) -> Self {
        Self { name: name.into(), slots, max_slots: None }
    }
}

impl HostList {
    pub fn from_option(text: &str) -> Result<Self> {
        Self::parse(text).map_err(|(_, cause)| Error::new(Class::Arg, format_args!("the host list {text:?} {cause}")))
    }

    pub fn from_file(path: &Path) -> Result<Self> {
        Self::parse(&read_text(path)?).map_err(|(line, cause)| {
            let place = line.map(|line| format!(", line {line},")).unwrap_or_default();
            Error::new(Class::Arg, format_args!("the host file {}{place} {cause}", path.display()))
        })
    }

    pub fn add_to(self, list: &mut Option<Self>) {
        list.get_or_insert_default().0.extend(self.0);
    }

    /// An error has the line's number.
    fn parse(text: &str) -> Result<Self, (Option<usize>, String)> {
        let mut entries = Vec::new();
        for (index, line) in text.lines().enumerate() {
            let items = line.split('#').next().unwrap_or_default().split(',');
            for item in items.filter(|item| !item.trim().is_empty()) {
                entries.push(entry(item).map_err(|cause| (Some(index + 1), cause))?);
            }
        }
        if entries.is_empty() { Err((None, "names no host".into())) } else { Ok(Self(entries)) }
    }
}

/// Reads `NAME`, `NAME:N` or `NAME N`, followed by any `KEY=VALUE`.
fn entry(item: &str) -> Result<Entry, String> {
    let tight = |text: &str, mark: &str| text.split(mark).map(str::trim).collect::<Vec<_>>().join(mark);
    let item = tight(&tight(item, "="), ":");
    let mut words = item.split_whitespace();
    let (name, slots) = split_count(words.next().unwrap_or_default());
    // A container's name may be a number too, but has twelve digits.
    if number(name).is_ok() {
        return Err(format!("has the number {name} in place of a host; write slots as in HOST:{name}"));
    }
    let mut entry = Entry::new(checked(name)?, slots.map(number).transpose()?);
    for word in words {
        let (key, value) = word.split_once('=').unwrap_or(("", word));
        match key.to_ascii_lowercase().replace('-', "_").as_str() {
            "" if !value.starts_with(|first: char| first.is_ascii_digit()) => {
                return Err(format!("has {value:?} after the host {name}; write one host on each line"));
            }
            "" | "slots" | "slot" | "cpu" | "count" if entry.slots.is_none() => entry.slots = Some(number(value)?),
            "" | "slots" | "slot" | "cpu" | "count" => return Err(format!("gives the slots of {name} twice")),
            "max_slots" | "slots_max" => entry.max_slots = Some(number(value)?),
            "user" | "username" => entry.name = format!("{}@{name}", checked(value)?),
            // MPICH's hint for the interface. Ranks try them all.
            "ifhn" => {}
            _ => return Err(format!("has the unknown key {key:?}; use slots, max_slots or user")),
        }
    }
    match (entry.slots, entry.max_slots) {
        (Some(slots), Some(most)) if most < slots => Err(format!("gives {name} more slots than max_slots")),
        _ => Ok(Entry { slots: entry.slots.or(entry.max_slots), ..entry }),
    }
}

fn split_count(word: &str) -> (&str, Option<&str>) {
    if word.rsplit('@').next().is_some_and(|host| host.parse::<Ipv6Addr>().is_ok()) {
        return (word, None);
    }
    let (name, count) = match word.rsplit_once(':') {
        Some((name, count)) if !word.ends_with(']') => (name, Some(count)),
        _ => (word, None),
    };
    match name.strip_circumfix('[', ']') {
        Some(address) => (address, count),
        None if name.contains(':') => (word.split(':').next().unwrap_or_default(), word.split_once(':').map(|p| p.1)),
        None => (name, count),
    }
}

/// A name goes on the remote shell's command line, where it must not pass for an option or for code.
pub fn checked(name: &str) -> Result<&str, String> {
    let plain = |letter: char| letter.is_ascii_alphanumeric() || "._-@:%".contains(letter);
    let valid = (1..=255).contains(&name.len()) && !name.starts_with('-') && name.chars().all(plain);
    if valid { Ok(name) } else { Err(format!("has {name:?}, which is not a host's name")) }
}

fn number(text: &str) -> Result<usize, String> {
    let number = text.parse().ok().filter(|&number| number <= MAX_RANKS);
    number.ok_or_else(|| format!("has {text:?} for a number of slots, from 0 to {MAX_RANKS}"))
}

/// A file that the command line names, in UTF-8 or in what its byte order mark says, with any system's line ends.
pub fn read_text(path: &Path) -> Result<String> {
    let wrong = |cause: String| Error::new(Class::Arg, format_args!("cannot read {}: {cause}", path.display()));
    let (limit, mut bytes) = (MAX_FILE_MIB << 20, Vec::new());
    let length = File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
    if length.map_err(|cause| wrong(cause.to_string()))? as u64 > limit {
        return Err(wrong(format!("it is larger than {MAX_FILE_MIB} MiB")));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n"))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn read(text: &str) -> String {
        let entries = HostList::parse(text).unwrap().0.into_iter();
        entries.map(|entry| format!("{}/{} ", entry.name, entry.slots.map_or(-1, |slots| slots as i32))).collect()
    }

    #[test]
    fn every_form_reads_alike() {
        for text in [
            "a:2,b:3",
            "a:2, b:3,",
            "a slots=2\nb slots=3 max_slots=4",
            "# nodes, all of them\r\n\r\n  a\tSlots = 2 # fast\r\nb : 3 ifhn=b-ib\r\n",
            "a 2 # old\nb max-slots=3",
        ] {
            assert_eq!(read(text), "a/2 b/3 ", "{text:?}");
        }
        assert_eq!(read("402917365518:2"), "402917365518/2 ");
        assert_eq!(read("a,a user=me,you@b:0"), "a/-1 me@a/-1 you@b/0 ");
        assert_eq!(read("fd01::2,[fd01::2],[fd01::2]:3,10.0.0.1:4"), "fd01::2/-1 fd01::2/-1 fd01::2/3 10.0.0.1/4 ");
    }

    #[test]
    fn mistakes_are_named_with_their_line() {
        for (line, cause) in [
            ("a slots=two", "\"two\""),
            ("a:-1", "\"-1\""),
            ("a:", "\"\""),
            ("a:2:3", "\"2:3\""),
            ("a:2 slots=3", "twice"),
            ("a slot5=2", "\"slot5\""),
            ("a b", "one host on each line"),
            ("a slots=3 max_slots=2", "max_slots"),
            ("-oProxyCommand", "not a host's name"),
            ("a,4", "as in HOST:4"),
            ("a;b", "not a host's name"),
        ] {
            let (number, message) = HostList::parse(&format!("# hosts\n{line}\n")).unwrap_err();
            assert!(number == Some(2) && message.contains(cause), "{line}: {message}");
        }
        assert_eq!(HostList::parse("# none\n"), Err((None, "names no host".into())));
    }

    proptest! {
        #![proptest_config(crate::simulation::seeded(256))]

        #[test]
        fn any_text_gives_plain_names_or_an_error(text in r"([a1 :=,#@\[\]\n;é-]|slots|user|::){0,12}") {
            for entry in HostList::parse(&text).unwrap_or_default().0 {
                prop_assert!(checked(&entry.name).is_ok());
            }
        }
    }
}
