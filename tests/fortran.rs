//! Runs every program in `capi-tests/fortran/` with every interface, built in every way.
//!
//! A test is named `program/build/interface`. A program can narrow its runs with comment lines:
//!
//! ```fortran
//! ! test-interfaces: use_mpi, use_mpi_f08
//! ! test-builds: rmpifort
//! ```

mod support;

use std::collections::HashMap;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use libtest_mimic::{Arguments, Trial};
use regex_lite::Regex;
use support::{Finished, Run, release, rmpirun, root, scratch};

const INTERFACES: [&str; 3] = ["mpif_h", "use_mpi", "use_mpi_f08"];
const BUILDS: [&str; 4] = ["rmpifort", "gfortran", "mpich", "openmpi"];
const RANKS: usize = 3;

fn main() {
    let files = fs::read_dir(root().join("capi-tests/fortran")).unwrap().map(|entry| entry.unwrap().path());
    let mut sources: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|it| it == "F90" || it == "F")).collect();
    sources.sort();
    let others: [(&str, fn()); _] = [
        ("mpichs_f08_binaries_are_told_to_rebuild", mpichs_f08_binaries_are_told_to_rebuild),
        ("constants_are_mpichs", constants_are_mpichs),
        ("every_function_has_an_interface", every_function_has_an_interface),
        ("each_compiler_gets_its_own_modules", each_compiler_gets_its_own_modules),
    ];
    let others = others.into_iter().map(|(name, test)| trial(name.into(), test));
    let trials = sources.iter().flat_map(|source| trials(source)).chain(others).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn trial(name: String, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}

fn trials(source: &Path) -> Vec<Trial> {
    let text = fs::read_to_string(source).unwrap();
    let wanted = |name: &str, item: &str| {
        let list = text.lines().find_map(|line| line.strip_prefix(&format!("! test-{name}:")));
        list.is_none_or(|list| list.split(',').any(|each| each.trim() == item))
    };
    let runs = BUILDS.into_iter().flat_map(|build| INTERFACES.map(|interface| (build, interface)));
    runs.filter(|&run| wanted("builds", run.0) && wanted("interfaces", run.1) && run != ("mpich", "use_mpi_f08"))
        .map(|(build, interface)| {
            let (name, source) = (source.file_stem().unwrap().display(), source.to_owned());
            trial(format!("{name}/{build}/{interface}"), move || {
                let job = run(&source, build, interface);
                assert!(job.status.success() && job.stdout == "passed\n" && job.stderr.is_empty(), "{job}");
            })
        })
        .collect()
}

fn rmpifort() -> Command {
    let mut command = Command::new(release("rmpifort"));
    command.env("XDG_CACHE_HOME", scratch("fortran/cache"));
    command
}

/// Compiled by hand, and as for a compiler whose descriptors rmpi does not know.
static MODULES: LazyLock<PathBuf> = LazyLock::new(|| {
    let (folder, source) = (scratch("fortran/modules"), root().join("include/mpi.F90"));
    let flags = ["-fsyntax-only", "-DRMPI_DESCRIPTORS=0"];
    Command::new("gfortran").args(flags).arg(source).current_dir(&folder).run().success();
    folder
});

fn run(source: &Path, build: &str, interface: &str) -> Finished {
    let folder = scratch(&format!("fortran/{}-{build}-{interface}", source.file_stem().unwrap().display()));
    let (mut fortran, mut c) = match build {
        "rmpifort" => (rmpifort(), Command::new(release("rmpicc"))),
        "gfortran" => (Command::new("gfortran"), Command::new(release("rmpicc"))),
        vendor => (Command::new(format!("mpif90.{vendor}")), Command::new(format!("mpicc.{vendor}"))),
    };
    fortran.current_dir(&folder).args(["-O1", "-w", "-o", "program"]).arg(format!("-D{}", interface.to_uppercase()));
    fortran.arg(source).args((build != "rmpifort").then_some("-fallow-argument-mismatch"));
    if source.with_extension("c").exists() {
        c.current_dir(&folder).args(["-c", "-o", "half.o"]).arg(source.with_extension("c")).run().success();
        fortran.arg("half.o");
    }
    let mut job = rmpirun(RANKS);
    let library = release(if build == "openmpi" { "librmpi_openmpi.so" } else { "librmpi.so" });
    if build == "gfortran" {
        fortran.arg("-I").arg(&*MODULES).arg("-I").arg(root().join("include"));
        fortran.arg("-L").arg(library.parent().unwrap()).arg("-lrmpi");
        job.env("LD_LIBRARY_PATH", library.parent().unwrap());
    }
    fortran.args((build == "openmpi").then_some("-DMPI_3_ONLY")).run().success();
    job.arg(folder.join("program")).arg(RANKS.to_string()).run()
}

fn mpichs_f08_binaries_are_told_to_rebuild() {
    let job = run(&root().join("capi-tests/fortran/messages.F90"), "mpich", "use_mpi_f08");
    assert!(!job.status.success() && job.stderr.contains("rebuild it with rmpifort"), "{job}");
}

fn constants_are_mpichs() {
    let ours = fs::read_to_string(root().join("include/mpif.h")).unwrap();
    let declaration = Regex::new(r"integer\S*, parameter :: (\w+) = (\S+)").unwrap();
    let ours: HashMap<_, _> =
        declaration.captures_iter(&ours).map(|it| it.extract()).map(|(_, [a, b])| (a, b)).collect();
    // MPICH's compiler prints the value of each name that its own header has.
    let folder = scratch("fortran/constants");
    let show = Command::new("mpif90.mpich").arg("-show").run().success().stdout;
    let mut headers =
        show.split_whitespace().filter_map(|word| Some(Path::new(word.strip_prefix("-I")?).join("mpif.h")));
    let theirs = headers.find_map(|path| fs::read_to_string(path).ok()).unwrap();
    let parameter = Regex::new(r"[(,](MPI_\w+)=[^.]").unwrap();
    let names: Vec<_> = parameter.captures_iter(&theirs).map(|it| it.extract::<1>().1[0]).collect();
    let prints: String = names.iter().map(|name| format!("print '(i0)', {name}\n")).collect();
    fs::write(folder.join("values.f90"), format!("include 'mpif.h'\n{prints}end\n")).unwrap();
    Command::new("mpif90.mpich").args(["values.f90", "-o", "values"]).current_dir(&folder).run().success();
    let values = Command::new(folder.join("values")).run().success().stdout;
    assert!(names.len() > 200 && names.len() == values.lines().count());
    // Debian's MPICH lacks the type, and the version of the standard is each library's own.
    let own = ["MPI_INTEGER16", "MPI_VERSION", "MPI_SUBVERSION"];
    for (name, value) in names.into_iter().zip(values.lines()).filter(|(name, _)| !own.contains(name)) {
        assert_eq!(ours.get(name), Some(&value), "{name}");
    }
}

fn every_function_has_an_interface() {
    let [header, modules] =
        ["mpi.h", "mpi.F90"].map(|file| fs::read_to_string(root().join("include").join(file)).unwrap());
    let only_in_c = Regex::new(r"^MPI_T_|(2c|2f|2f08|_toint|_fromint|_c)$").unwrap();
    let function = Regex::new(r" P(MPI_\w+)\(").unwrap();
    let names: Vec<_> = function.captures_iter(&header).map(|it| it.extract::<1>().1[0]).collect();
    assert!(names.contains(&"MPI_Send"));
    for name in names.into_iter().filter(|name| !only_in_c.is_match(name)) {
        assert!(modules.contains(&format!(" {name}(")), "{name} has no Fortran interface");
    }
}

fn each_compiler_gets_its_own_modules() {
    fs::remove_dir_all(scratch("fortran/compilers")).unwrap();
    let folder = scratch("fortran/compilers");
    let show = |version: &str, body: &str| {
        let script = format!(
            "#!/bin/sh\n[ $1 = --version ] && echo {version} && exit\necho {version} >>{folder:?}/log\n{body}\n"
        );
        Command::new("sh").args(["-c", "printf %s \"$0\" >fc", &script]).current_dir(&folder).run().success();
        fs::set_permissions(folder.join("fc"), fs::Permissions::from_mode(0o755)).unwrap();
        let mut wrapper = rmpifort();
        wrapper.env("RMPI_FC", "./fc").env("XDG_CACHE_HOME", &folder).current_dir(&folder).arg("-show").run().success()
    };
    let [first, again, upgraded] = ["1", "1", "2"].map(|version| show(version, "touch mpi.mod").stdout);
    assert!(first == again && first != upgraded);
    assert_eq!(fs::read_to_string(folder.join("log")).unwrap(), "1\n2\n");

    let failed = show("3", "echo too old >&2; exit 1");
    assert!(failed.stderr.contains("the modules may be missing") && failed.stderr.contains("too old"), "{failed}");
    assert_eq!(fs::read_dir(folder.join("rmpi/fortran")).unwrap().count(), 2);
}
