//! The shape of `src/`: its layers call only downwards, and it keeps no state of its own.

use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

/// From the bottom up. A module may use those in earlier rows. `docs/architecture.md` says what each does.
const LAYERS: &[&[&str]] = &[
    &["ids", "info", "limits", "profile", "sync"],
    &["error"],
    &["datatype", "settings", "system"],
    &["network", "op", "suggestion"],
    &["diagnosis"],
    &["bootstrap"],
    &["transport"],
    &["pml"],
    &["engine"],
    &["comm"],
    &["coll"],
    &["construct"],
    &["dynamic", "io", "rma", "launch"],
    &["bin", "lib"],
];

/// A communicator holds its collectives' state in place, since one more pointer would slow every small collective.
const EXCEPTION: &str = "src/comm/mod.rs uses coll";

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

/// Each file of `src/`, the module that it belongs to, and its code with no comments and no tests.
fn core() -> Vec<(PathBuf, String, String)> {
    let is_test = |path: &PathBuf| path.with_extension("").iter().any(|part| part == "tests" || part == "simulation");
    let comment = Regex::new("//.*").unwrap();
    let describe = |path: PathBuf| {
        let module = path.with_extension("").iter().nth(1).unwrap().to_string_lossy().into();
        let text = fs::read_to_string(&path).unwrap();
        let code = comment.replace_all(text.split("#[cfg(test)]\nmod tests {").next().unwrap(), "").into();
        (path, module, code)
    };
    sources("src".as_ref()).into_iter().filter(|path| !is_test(path)).map(describe).collect()
}

fn height(module: &str) -> usize {
    LAYERS.iter().position(|row| row.contains(&module)).unwrap_or_else(|| panic!("give src/{module} a place in LAYERS"))
}

#[test]
fn layers_call_only_downwards() {
    let (path_in_crate, mut upwards) = (Regex::new(r"crate::(\w+|\{[^;]*)").unwrap(), Vec::new());
    let first_names = Regex::new(r"(?:^\{?|, )([a-z_]+)").unwrap();
    for (file, module, code) in core() {
        for path in path_in_crate.captures_iter(&code) {
            let used = first_names.captures_iter(&path[1]).map(|name| name[1].to_owned());
            let wrong = used.filter(|used| *used != module && height(used) >= height(&module));
            upwards.extend(wrong.map(|used| format!("{} uses {used}", file.display())));
        }
    }
    assert_eq!(upwards, [EXCEPTION]);
}

#[test]
fn the_core_has_no_exports_and_no_globals() {
    let forbidden =
        Regex::new(r"no_mangle|export_name|thread_local|static mut |static \w+: (Mutex|Atomic|Once|Lazy|RwLock)")
            .unwrap();
    let found: Vec<_> =
        core().into_iter().filter(|(_, _, code)| forbidden.is_match(code)).map(|(file, ..)| file).collect();
    assert!(found.is_empty(), "{found:#?}");
}
