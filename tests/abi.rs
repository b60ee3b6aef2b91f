//! `include/mpi.h` and `librmpi.so` agree with MPICH's own header and library. All names come from MPICH's files.

mod support;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::Path;
use std::process::Command;

use regex_lite::Regex;
use support::{Run, release, root, scratch};

/// Not part of the ABI: the version of the standard that a library implements, and the switches of MPICH's header.
const NOT_ABI: [&str; 4] = ["MPI_VERSION", "MPI_SUBVERSION", "MPI_INCLUDED", "MPI_PROTO_H_INCLUDED"];

fn mpicc() -> Command {
    Command::new("mpicc.mpich")
}

fn rmpicc() -> Command {
    Command::new(release("rmpicc"))
}

/// What the first group of `pattern` captures, wherever it matches.
fn find<'a>(pattern: &str, text: &'a str) -> BTreeSet<&'a str> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found.get(1).unwrap().as_str()).collect()
}

/// A header after the preprocessor, with its definitions kept.
fn preprocessed(mut compiler: Command) -> String {
    compiler.args(["-E", "-dD", "-P", "-x", "c", "-include", "mpi.h", "/dev/null"]).run().success().stdout
}

/// Macros that have a value, enumerators and exported variables. Predefined callbacks and other names for functions
/// are left out, having no fixed value.
fn constants(header: &str) -> BTreeSet<&str> {
    let macros = find(r"(?m)^#define (MPI_[A-Z0-9_]+) \S", header);
    let enums = find(r"enum\s*\w*\s*\{([^}]*)\}", header);
    let enumerators = enums.iter().flat_map(|body| find(r"(?:^|,)\s*(MPI_\w+)", body));
    let variables = find(r"extern [^;(]*\b(MPI_[A-Z0-9_]+)\s*(?:__attribute__[^;]*)?;", header);
    macros.into_iter().chain(enumerators).chain(variables).filter(|name| !NOT_ABI.contains(name)).collect()
}

/// Every typedef but those of functions.
fn types(header: &str) -> BTreeSet<&str> {
    find(r"typedef[^;({]*(?:\{[^}]*\})?[^;({]*\b(MPI_\w+)\s*;", header)
        .into_iter()
        .filter(|name| !name.ends_with("_fn"))
        .collect()
}

/// Pairs of a struct and one of its fields.
fn fields(header: &str) -> Vec<(&str, &str)> {
    let structs = Regex::new(r"typedef struct\s*\w*\s*\{([^}]*)\}\s*(MPI_\w+)").unwrap();
    let structs = structs.captures_iter(header).map(|found| found.extract().1);
    structs.flat_map(|[body, name]| find(r"(\w+);", body).into_iter().map(move |field| (name, field))).collect()
}

/// C expressions that together describe the ABI of MPICH's header.
fn facts(header: &str) -> Vec<String> {
    let mut facts = Vec::new();
    for name in constants(header) {
        facts.extend([format!("VALUE({name})"), format!("sizeof(0 ? {name} : {name})")]);
    }
    for name in types(header) {
        facts.extend([format!("sizeof({name})"), format!("_Alignof({name})")]);
    }
    for (name, field) in fields(header) {
        // The other fields are the library's own, under any name.
        if field.starts_with("MPI_") {
            facts.extend([format!("offsetof({name}, {field})"), format!("sizeof((({name} *)0)->{field})")]);
        }
    }
    facts
}

fn evaluate(mut compiler: Command, name: &str, facts: &[String]) -> BTreeMap<String, String> {
    let mut source = String::from(
        "#include <mpi.h>\n#include <stddef.h>\n#include <stdio.h>\n\
         // An address in the library or the program moves from run to run, so only its being one is compared.\n\
         #define VALUE(x) (__builtin_classify_type(x) == __builtin_classify_type((void *)0) && (long)(x) > 4096 \
         ? 4096 : (long)(x))\nint main(void) {\n",
    );
    for fact in facts {
        writeln!(source, "printf(\"%ld\\n\", (long){fact});").unwrap();
    }
    let program = scratch("abi").join(name);
    std::fs::write(program.with_extension("c"), source + "}\n").unwrap();
    compiler.arg("-w").arg(program.with_extension("c")).arg("-o").arg(&program).run().success();
    let values = Command::new(program).env_remove("LD_LIBRARY_PATH").run().success().stdout;
    assert_eq!(values.lines().count(), facts.len());
    facts.iter().cloned().zip(values.lines().map(String::from)).collect()
}

#[test]
fn constants_and_layouts_are_mpichs() {
    let (theirs, ours) = (preprocessed(mpicc()), preprocessed(rmpicc()));
    let facts = facts(&theirs);
    for landmark in ["VALUE(MPI_INT)", "VALUE(MPI_COMBINER_DUP)", "VALUE(MPI_UNWEIGHTED)", "sizeof(MPI_Status)"] {
        assert!(facts.iter().any(|fact| fact == landmark), "MPICH's header was misread: no {landmark}");
    }
    assert!(facts.iter().any(|fact| fact == "offsetof(MPI_Status, MPI_TAG)"), "MPICH's structs were misread");

    let declared = find(r"\b(MPI_\w+)", &ours);
    let missing: Vec<_> =
        constants(&theirs).union(&types(&theirs)).copied().filter(|n| !declared.contains(n)).collect();
    assert!(missing.is_empty(), "{} lacks {missing:?}", root().join("include/mpi.h").display());

    let (expected, found) = (evaluate(mpicc(), "mpich", &facts), evaluate(rmpicc(), "rmpi", &facts));
    let wrong = facts.iter().filter(|&fact| found[fact] != expected[fact]);
    let wrong: Vec<_> = wrong.map(|fact| format!("{fact} is {}, not {}", found[fact], expected[fact])).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// The symbols that a library defines, and whether each is a function.
fn exports(library: &Path) -> BTreeMap<String, bool> {
    let listing = Command::new("nm").args(["-D", "--defined-only", "--format=posix"]).arg(library).run().success();
    let symbols = listing.stdout.lines().filter_map(|line| line.split_once(' '));
    symbols.map(|(name, rest)| (name.to_owned(), rest.starts_with(['T', 'W']))).collect()
}

#[test]
fn everything_that_mpich_exports_is_exported() {
    let path = mpicc().arg("-print-file-name=libmpich.so").run().success().stdout;
    let (theirs, ours) = (exports(Path::new(path.trim())), exports(&release("librmpi.so")));
    assert!(theirs.contains_key("MPI_Send"));
    let standard = theirs.keys().filter(|name| name.starts_with("MPI_") || name.starts_with("PMPI_"));
    let missing: Vec<_> = standard.filter(|&name| ours.get(name) != theirs.get(name)).collect();
    assert!(missing.is_empty(), "librmpi.so lacks {missing:?}");
}

#[test]
fn every_function_has_its_twin() {
    let ours = exports(&release("librmpi.so"));
    assert!(ours.contains_key("MPI_Send"));
    let twin = |name: &str| name.strip_prefix('P').map_or(format!("P{name}"), String::from);
    // Names all in capitals are predefined callbacks, which have none.
    let functions = ours.keys().filter(|&name| ours[name] && name.contains("MPI_") && *name != name.to_uppercase());
    let single: Vec<_> = functions.filter(|name| !ours.contains_key(&twin(name))).collect();
    assert!(single.is_empty(), "{single:?} have no twins");
}
