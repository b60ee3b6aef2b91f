//! An installed tree that has been moved, used as people and build systems use it, with the checkout hidden.
//!
//! The machine also has Open MPI and MPICH, so each build system has a wrong answer to find.

mod support;

use std::process::Command;

use support::{Home, Run, root};

/// Runs a script that builds the three programs of `tests/projects` in `out`.
#[track_caller]
fn assert_builds(script: &str) {
    let home = Home::with_rmpi();
    home.shell_without_checkout(script);
    for program in ["out/c", "out/cpp", "out/fortran"] {
        home.assert_runs_on_rmpi(program);
    }
}

#[test]
fn the_usual_names_build_and_run_a_job() {
    assert_builds("mkdir out; mpicc hello.c -o out/c; mpicxx hello.cpp -o out/cpp; mpifort hello.f90 -o out/fortran");
}

#[test]
fn a_program_outlives_a_move_of_the_tree() {
    let script = r#"mpicc hello.c -o own; mpicc --abi standard hello.c -o abi; mpicc.openmpi hello.c -o foreign
        mv rmpi "a b,c'd"
        "a b,c'd/bin/mpicc" hello.c -o later && ./later
        for program in own abi foreign; do "a b,c'd/bin/mpirun" -n 2 ./$program; done"#;
    assert_eq!(
        Home::with_rmpi().shell_without_checkout(script).stdout,
        format!("rmpi on 1\n{}", "rmpi on 2\n".repeat(3))
    );
}

#[test]
fn destdir_takes_everything_and_uninstall_removes_it() {
    let script = r#"umask 077
        mkdir -p stage/opt/mpi/bin && install -m644 /dev/null stage/opt/mpi/bin/other
        for goal in install install; do make -sC "$CHECKOUT" $goal DESTDIR="$HOME/stage" PREFIX=/opt/mpi; done
        cd stage/opt/mpi
        ls bin/mpiexec lib/librmpi.so lib/pkgconfig/rmpi.pc include/mpi.h include/mpi_f08.mod share/man/man1/mpirun.1 >&2
        find . -xtype l -o -lname '/*' -o -type f ! -perm -444
        grep -rl "$HOME" . || :
        make -sC "$CHECKOUT" uninstall DESTDIR="$HOME/stage" PREFIX=/opt/mpi
        find . ! -type d"#;
    assert_eq!(Home::with_build().shell(script).stdout, "./bin/other\n");
}

#[test]
fn a_wrong_prefix_is_left_alone() {
    let home = Home::with_build();
    home.shell("mkdir -p other/bin && echo theirs >other/bin/mpicc");
    let other = format!("PREFIX={}/other", home.0.display());
    for (goal, prefix, words) in [
        ("install", other.as_str(), "belongs to another MPI"),
        ("uninstall", &other, "has no rmpi"),
        ("install", "PREFIX=~/rmpi", "absolute path"),
        ("uninstall", "PREFIX=relative", "absolute path"),
    ] {
        home.enter(Command::new("make").arg("-C").arg(root()).args([goal, prefix])).run().failure(2, words);
    }
    assert_eq!(home.shell("find other ! -type d -exec cat {} +").stdout, "theirs\n");
}

#[test]
fn cmake_finds_it_even_behind_a_space() {
    assert_builds(
        r#"mv rmpi "my mpi" && ln -s "my mpi" rmpi
        cmake -B out -G Ninja && cmake --build out && ctest --test-dir out"#,
    );
}

#[test]
fn meson_finds_it_by_its_wrappers() {
    assert_builds("PKG_CONFIG_LIBDIR=/nowhere meson setup out && meson compile -C out");
}

#[test]
fn meson_finds_it_by_pkg_config() {
    assert_builds("PKG_CONFIG_PATH=$HOME/rmpi/lib/pkgconfig meson setup out && meson compile -C out");
}

#[test]
fn autoconf_takes_the_wrappers_for_compilers() {
    assert_builds("autoconf && mkdir out && cd out && ../configure CC=mpicc CXX=mpicxx FC=mpifort && make");
}

#[test]
fn pkg_config_serves_plain_compilers() {
    assert_builds(
        "mkdir out; flags=$(PKG_CONFIG_PATH=$HOME/rmpi/lib/pkgconfig pkg-config --cflags --libs rmpi)
        cc hello.c $flags -o out/c; c++ hello.cpp $flags -o out/cpp; gfortran hello.f90 $flags -o out/fortran",
    );
}

#[test]
fn pip_installs_it_for_mpi4py() {
    Home::with_build().assert_pip_installs(r#""$CHECKOUT""#);
}

#[test]
fn the_wrappers_answer_in_each_dialect() {
    let home = Home::with_rmpi();
    let (compile, link) = ("-I~/rmpi/include", "-L~/rmpi/lib -Wl,-rpath,~/rmpi/lib -lrmpi");
    for (question, answer) in [
        ("mpicc -show -O2", format!("cc {compile} -O2 {link}")),
        ("mpicc --showme -c a.c", format!("cc {compile} -c a.c")),
        ("mpic++ -compile_info", format!("c++ {compile}")),
        ("mpicc --showme:compile", compile.into()),
        ("mpicc -show-link-info", link.into()),
        ("mpicc -showme:incdirs --abi standard", "~/rmpi/include/standard".into()),
        ("mpif90 -showme:libdirs", "~/rmpi/lib".into()),
        ("mpif77 -showme:libs", "rmpi".into()),
        ("RMPI_CC= OMPI_CC='ccache clang' MPICH_CC=gcc mpicc --showme:command", "ccache clang".into()),
        ("MPICH_CC=mpicc mpicc hello.c && ./a.out", "rmpi on 1".into()),
    ] {
        assert_eq!(home.shell(question).stdout.replace(home.0.to_str().unwrap(), "~").trim_end(), answer);
    }
}

#[test]
fn the_man_pages_are_sound_and_say_what_help_does() {
    let home = Home::with_rmpi();
    home.shell("mandoc -Tlint -Werror rmpi/share/man/*/*");
    let words = |script: String| home.shell(&script).stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    let page = |name: &str| words(format!("mandoc -Tascii -Owidth=999 rmpi/share/man/*/{name}.? | sed 's/.\\x08//g'"));
    for name in ["mpirun", "mpicc", "mpicxx", "mpifort", "rmpi-info"] {
        let page = page(name);
        for line in home.shell(&format!("{name} --help")).stdout.lines() {
            let line = line.trim_start_matches("Usage:").trim_end_matches(':');
            assert!(page.contains(&line.split_whitespace().collect::<Vec<_>>().join(" ")), "{line:?} is not in {page}");
        }
    }
    let settings = page("rmpi");
    assert!(rmpi_core::settings::catalog().all(|setting| settings.contains(setting.name)), "{settings}");
}

#[test]
fn the_headers_compile_without_warnings() {
    let dialects =
        [("gcc", "c89"), ("gcc", "c11"), ("g++", "c++17"), ("clang", "c89"), ("clang", "c11"), ("clang++", "c++17")];
    for (compiler, standard) in dialects {
        for folder in ["include", "include/standard"] {
            let mut command = Command::new(compiler);
            command
                .args(["-fsyntax-only", "-Wall", "-Wextra", "-Wpedantic", "-Wundef", "-Werror"])
                .arg(format!("-std={standard}"));
            command.args(["-I", folder, "-x", standard.trim_end_matches(char::is_numeric), "abi/tests/uses_header.c"]);
            command.current_dir(root()).run().success();
        }
    }
}
