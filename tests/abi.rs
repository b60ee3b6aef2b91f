//! rmpi's headers and libraries agree with those of the MPIs that it replaces. All names come from their files.

mod support;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use regex_lite::Regex;
use support::{Flavour, Run, declarations, peer, rmpirun, root, scratch};

/// Not part of an ABI: the version of the standard that a library implements, and the switches of its header.
const NOT_ABI: [&str; 6] =
    ["MPI_VERSION", "MPI_SUBVERSION", "MPI_INCLUDED", "MPI_PROTO_H_INCLUDED", "MPI_ABI", "MPI_H_ABI"];

/// What the first group of `pattern` captures, wherever it matches.
fn find<'a>(pattern: &str, text: &'a str) -> BTreeSet<&'a str> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found.get(1).unwrap().as_str()).collect()
}

/// Macros that have a value, enumerators and exported variables. Predefined callbacks and other names for functions
/// are left out, having no fixed value.
fn constants(header: &str) -> BTreeSet<&str> {
    let macros = find(r"(?m)^#define (MPI_[A-Z0-9_]+) \S", header);
    let enums = find(r"enum\s*(?:MPI\w*)?\s*\{([^}]*)\}", header);
    // MPICH numbers its functions, for a tool interface of its own.
    let enumerators = enums
        .iter()
        .filter(|body| !body.contains("MPI_LAST_FUNC_T"))
        .flat_map(|body| find(r"(?:^|,)\s*(MPI_\w+)", body));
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

/// C expressions that together describe a header's ABI.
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

fn evaluate(flavour: Flavour, name: &str, facts: &[String]) -> BTreeMap<String, String> {
    let mut source = String::from(
        "#include <mpi.h>\n#include <stddef.h>\n#include <stdio.h>\n\
         // An address in the library or the program moves from run to run, so only its being one is compared.\n\
         #define VALUE(x) (__builtin_classify_type(x) == __builtin_classify_type((void *)0) && (long)(x) > 4096 \
         ? 4096 : (long)(x))\nint main(void) {\nMPI_Init(NULL, NULL);\n",
    );
    for fact in facts {
        writeln!(source, "printf(\"%ld\\n\", (long){fact});").unwrap();
    }
    let program = scratch("abi").join(format!("{name}-{}", flavour.name));
    std::fs::write(program.with_extension("c"), source + "return MPI_Finalize();\n}\n").unwrap();
    flavour.compiler().arg("-w").arg(program.with_extension("c")).arg("-o").arg(&program).run().success();
    let values = rmpirun(1).arg(program).run().success().stdout;
    assert_eq!(values.lines().count(), facts.len());
    facts.iter().cloned().zip(values.lines().map(String::from)).collect()
}

#[track_caller]
fn assert_same(found: &BTreeMap<String, String>, expected: &BTreeMap<String, String>) {
    let wrong = expected.iter().filter(|&(fact, value)| found.get(fact) != Some(value));
    let wrong: Vec<_> = wrong.map(|(fact, value)| format!("{fact} is {:?}, not {value}", found.get(fact))).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn compare_headers(theirs: Flavour, ours: Flavour) {
    let (their_header, our_header) = (theirs.header(), ours.header());
    let facts = facts(&their_header);
    let landmarks =
        ["VALUE(MPI_INT)", "VALUE(MPI_COMBINER_DUP)", "sizeof(MPI_Status)", "offsetof(MPI_Status, MPI_TAG)"];
    assert!(landmarks.iter().all(|landmark| facts.iter().any(|fact| fact == landmark)), "the header was misread");

    let declared = find(r"\b(MPI_\w+)", &our_header);
    let names = constants(&their_header).into_iter().chain(types(&their_header));
    let missing: Vec<_> = names.filter(|name| !declared.contains(name)).collect();
    assert!(missing.is_empty(), "rmpi's header lacks {missing:?}");
    let mut expected = evaluate(theirs, "own", &facts);
    // A header makes this optional datatype null if its library lacks it.
    let null = expected["VALUE(MPI_DATATYPE_NULL)"].clone();
    expected.retain(|fact, value| *value != null || fact != "VALUE(MPI_INTEGER16)");
    // MPICH 4 gives this constant no cast, and MPICH 5 does.
    expected.retain(|fact, _| !fact.starts_with("sizeof(0 ? MPI_DISPLACEMENT_CURRENT"));
    assert_same(&evaluate(ours, theirs.name, &facts), &expected);
}

#[test]
fn constants_and_layouts_are_mpichs() {
    compare_headers(Flavour::MPICH, Flavour::LINKED);
    compare_headers(Flavour::MPICH_5, Flavour::LINKED);
}

#[test]
fn constants_and_layouts_are_the_standards() {
    compare_headers(Flavour::STANDARD, Flavour::OWN_STANDARD);
    let (theirs, ours) = (Flavour::STANDARD.header(), Flavour::OWN_STANDARD.header());
    let function = r"\b(P?MPIX?_[A-Z][a-z]\w+)\(";
    let extra = &find(function, &ours) - &find(function, &theirs);
    assert!(extra.is_empty(), "the standard ABI has no {extra:?}");
}

/// rmpi has no header for this ABI, so the constants are read from its source.
fn compare_with_open_mpi(flavour: Flavour, include: &Path) {
    let source = |file| std::fs::read_to_string(root().join("abi/openmpi/src/abi").join(file)).unwrap();
    let source = source("constants.rs") + &source("tools.rs");
    let header = flavour.header();
    let theirs = constants(&header);
    let constant = Regex::new(r"const (\w+): [^=]+ = (-?\d+)").unwrap();
    let ours = constant.captures_iter(&source).map(|found| found.extract().1).filter(|[name, _]| theirs.contains(name));
    // The header turns the names that MPI-3 removed into compile errors.
    let ours = ours.filter(|[name, _]| !header.contains(&format!("#define {name} THIS_SYMBOL")));
    let mut expected: BTreeMap<_, _> = ours.map(|[name, value]| (name.to_owned(), value.to_owned())).collect();
    assert!(expected.len() > 150, "the constants were misread");

    // The library must know each handle in the header by the number that Fortran has for it.
    let fortran = std::fs::read_to_string(include.join("mpif-handles.h")).unwrap();
    let handle = Regex::new(r"#define (\w+) OMPI_PREDEFINED_GLOBAL\( ?(\w+),").unwrap();
    for (_, [name, kind]) in handle.captures_iter(&header).map(|found| found.extract()) {
        let number = find(&format!(r"parameter \({name}=(\d+)"), &fortran).pop_first().unwrap_or("0");
        expected.insert(format!("{}_c2f({name})", kind.replace("Datatype", "Type")), number.into());
    }
    assert_eq!(expected["MPI_Type_c2f(MPI_INT)"], "39");
    expected.insert("sizeof(MPI_Status)".into(), "24".into());
    assert_same(&expected, &evaluate(flavour, "own", &expected.keys().cloned().collect::<Vec<_>>()));
}

/// A library of Debian's.
fn system_library(name: &str) -> PathBuf {
    Command::new("cc").arg(format!("-print-file-name={name}")).run().success().stdout.trim().into()
}

/// The symbols that a library defines: `None` for a function, and the size of an object.
fn exports(library: &Path) -> BTreeMap<String, Option<usize>> {
    let listing = Command::new("nm").args(["-D", "--defined-only", "--format=posix"]).arg(library).run().success();
    let symbol = |line: &str| {
        let words: Vec<_> = line.split(' ').collect();
        let size = words.get(3).and_then(|size| usize::from_str_radix(size, 16).ok());
        (words[0].to_owned(), size.filter(|_| !["T", "W"].contains(&words[1])))
    };
    listing.stdout.lines().map(symbol).collect()
}

/// rmpi has each function of MPI and each symbol in the header. An object is as large as a program's copy of it.
fn compare_exports(flavour: Flavour, library: &Path) {
    let (theirs, ours, header) = (exports(library), exports(&flavour.library()), flavour.header());
    let mentioned = find(r"(\w+)", &header);
    let function = Regex::new("^P?MPIX?_[A-Z][a-z_]").unwrap();
    let is_public = |name: &str| match flavour.name {
        // MPICH's header for this ABI has additions of its own.
        "standard" => mentioned.contains(name) && !name.contains("MPIX_"),
        _ => function.is_match(name) || mentioned.contains(name) && !name.starts_with("QMPI"),
    };
    let public: Vec<_> = theirs.iter().filter(|(name, _)| is_public(name)).collect();
    assert!(public.len() > 800, "{} was misread", library.display());
    let wrong: Vec<_> = public.into_iter().filter(|&(name, size)| ours.get(name) != Some(size)).collect();
    assert!(wrong.is_empty(), "rmpi lacks these of {}, or has them at another size: {wrong:?}", library.display());
}

/// A second declaration of a function compiles only if it agrees with the first. Headers differ over `const`.
fn compare_signatures(flavour: Flavour) {
    let header = flavour.header();
    let theirs = find(r"\b(P?MPI_\w+)\s*\(", &header);
    let is_macro = |name: &str| header.contains(&format!("#define {name}("));
    let ours = declarations().into_iter().filter(|[_, name, _]| theirs.contains(&**name) && !is_macro(name));
    let source: String = ours.map(|declaration| declaration.concat() + ";\n").collect();
    assert!(source.contains("MPI_Send("));
    let path = scratch("abi").join(format!("signatures-{}.c", flavour.name));
    std::fs::write(&path, source).unwrap();
    flavour.compiler().args(["-fsyntax-only", "-Dconst=", "-include", "mpi.h"]).arg(path).run().success();
}

#[test]
fn functions_and_objects_are_mpichs() {
    compare_exports(Flavour::MPICH, &system_library("libmpich.so"));
    compare_exports(Flavour::MPICH_5, &peer("mpich5").join("lib/libmpi.so"));
    compare_signatures(Flavour::MPICH_5);
}

#[test]
fn functions_are_the_standards() {
    compare_exports(Flavour::STANDARD, &peer("mpich5").join("lib/libmpi_abi.so"));
    compare_signatures(Flavour::STANDARD);
}

#[test]
fn everything_is_open_mpi_4s() {
    let folders = Flavour::OPEN_MPI.compiler().arg("--showme:incdirs").run().success().stdout;
    compare_with_open_mpi(Flavour::OPEN_MPI, Path::new(folders.split_whitespace().next().unwrap()));
    compare_exports(Flavour::OPEN_MPI, &system_library("libmpi.so.40"));
    compare_signatures(Flavour::OPEN_MPI);
}

#[test]
#[ignore = "installs Open MPI 5"]
fn everything_is_open_mpi_5s() {
    compare_with_open_mpi(Flavour::OPEN_MPI_5, &peer("ompi5").join("include"));
    compare_exports(Flavour::OPEN_MPI_5, &peer("ompi5").join("lib/libmpi.so"));
    compare_signatures(Flavour::OPEN_MPI_5);
}

#[test]
fn every_function_has_its_twin() {
    for flavour in [Flavour::MPICH, Flavour::OPEN_MPI, Flavour::STANDARD] {
        let ours = exports(&flavour.library());
        assert!(ours.contains_key("MPI_Send"));
        let twin = |name: &str| name.strip_prefix('P').map_or(format!("P{name}"), String::from);
        let function = Regex::new("^P?MPIX?_[A-Z]_?[a-z]").unwrap();
        let single: Vec<_> =
            ours.keys().filter(|name| function.is_match(name) && !ours.contains_key(&twin(name))).collect();
        assert!(single.is_empty(), "{single:?} have no twins");
    }
}

/// mpi4py tells the ABIs apart by this symbol.
#[test]
fn only_one_library_looks_like_open_mpi() {
    for flavour in [Flavour::MPICH, Flavour::STANDARD] {
        assert!(!exports(&flavour.library()).contains_key("ompi_mpi_comm_self"));
    }
}
