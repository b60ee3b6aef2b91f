//! The ways of getting rmpi that need a build of their own. `make test-packages` runs these after `make dist`.

mod support;

use std::process::Command;

use support::{Finished, Home, scratch};

/// Runs a script that compiles Rust, with the caller's toolchain and no limit on its time.
#[track_caller]
fn build(home: &Home, script: &str) -> Finished {
    let mut shell = Command::new("sh");
    home.enter(shell.args(["-exc", script])).env("HOME", std::env::home_dir().unwrap());
    Finished::from(shell.output().unwrap()).success()
}

#[test]
#[ignore = "needs make dist"]
fn the_wheel_serves_mpi4py() {
    Home::new().assert_pip_installs(r#""$CHECKOUT"/target/dist/*-manylinux_2_28_*.whl"#);
}

#[test]
#[ignore = "needs make dist"]
fn the_tarball_runs_on_the_oldest_glibc() {
    let script = r#"mkdir rmpi && tar -xzf "$CHECKOUT"/target/dist/*.tar.gz -C rmpi --strip-components=1
        cp -a "$CHECKOUT"/target/portable/glibc/*/sysroot old
        mpicc --sysroot=old -Bold/usr/lib64 -Lold/usr/lib64 -Wl,--allow-shlib-undefined hello.c -o old/hello
        cp -a rmpi old/ && cp "$CHECKOUT"/target/portable/glibc/lib/libgcc_s.so.1 old/lib64/
        mkdir old/proc old/dev old/sys
        unshare --map-root-user --mount sh -ec 'for name in proc dev sys; do mount --rbind /$name old/$name; done
            exec unshare --root=old /rmpi/bin/mpiexec -n 3 /hello'"#;
    assert_eq!(Home::new().shell(script).stdout, "rmpi on 3\n");
}

#[test]
#[ignore = "builds everything again"]
fn pip_installs_from_a_git_url() {
    let home = Home::new();
    build(&home, r#"python3 -m venv rmpi && rmpi/bin/pip install "git+file://$CHECKOUT" mpi4py"#);
    home.assert_runs_on_rmpi("python hello.py");
}

#[test]
#[ignore = "builds bindgen"]
fn the_rust_crate_finds_it() {
    let home = Home::with_rmpi();
    build(&home, "cd rust && cargo build --target-dir target");
    let jobs = "LD_LIBRARY_PATH=rmpi/lib rust/target/debug/hello; mpiexec -n 3 rust/target/debug/hello";
    assert_eq!(home.shell_without_checkout(jobs).stdout, "rmpi on 1\nrmpi on 3\n");
}

/// Runs a script in a new minimal Debian. See `tests/rigs/debian`.
#[track_caller]
fn in_new_debian(script: &str) -> String {
    let mut rig = Command::new(support::root().join("tests/rigs/debian"));
    Finished::from(rig.arg(scratch("debian")).arg(script).output().unwrap()).success().stdout
}

#[test]
#[ignore = "needs make dist and root"]
fn the_deb_leaves_the_systems_mpi_in_place() {
    let script = "exec 3>&1 >&2
        apt-get update && apt-get install -y --no-install-recommends mpich libmpich-dev pkgconf /checkout/target/dist/*.deb
        mpicc tests/projects/hello.c -o theirs && rmpicc tests/projects/hello.c -o ours
        cc tests/projects/hello.c $(pkg-config --cflags --libs rmpi) -o plain
        { UCX_TLS=self UCX_LOG_LEVEL=fatal mpiexec -n 1 ./theirs && rmpirun -n 2 ./theirs && ./ours && ./plain; } >&3
        apt-get purge -y rmpi && ! ls -d /usr/lib/rmpi";
    assert_eq!(in_new_debian(script), "MPIC on 1\nrmpi on 2\nrmpi on 1\nrmpi on 1\n");
}

#[test]
#[ignore = "builds everything again, and needs root"]
fn the_readme_works_on_a_new_debian() {
    let output = in_new_debian("as-user make run; ! as-user make test 2>&1; make run");
    assert_eq!(output.matches("Hello from rank 3 of 4").count(), 2, "{output}");
    assert!(output.contains("Please run: sudo apt-get install"), "{output}");
}
