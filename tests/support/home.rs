//! A user's home folder outside the checkout, in which to install rmpi and use it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Finished, Run, isolate, release, root};

/// It starts with the files of `tests/projects`, and is removed when it is dropped.
pub struct Home(pub PathBuf);

impl Home {
    pub fn new() -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name = format!("rmpi-home-{}-{}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let home = Self(std::env::temp_dir().join(name));
        std::fs::create_dir(&home.0).unwrap();
        home.shell(r#"cp -r "$CHECKOUT/tests/projects/." ."#);
        home
    }

    /// Gives the user a `make` that takes the tests' own build for finished.
    pub fn with_build() -> Self {
        let home = Self::new();
        let target = release("librmpi_standard.so").ancestors().nth(2).map(Path::to_owned).unwrap();
        let script = r#"mkdir shims && ln -s "$0" shims/target
            printf '#!/bin/sh\nexec %s -o all BIN=%s/shims/target/release "$@"\n' "$(command -v make)" "$HOME" >shims/make
            chmod +x shims/make"#;
        home.enter(Command::new("sh").args(["-ec", script]).arg(target)).run().success();
        home
    }

    /// Installs rmpi in one place, and then moves it to `~/rmpi`.
    pub fn with_rmpi() -> Self {
        let home = Self::with_build();
        home.shell(r#"make -C "$CHECKOUT" install PREFIX="$HOME/first place" && mv "first place" rmpi"#);
        home
    }

    /// Gives a command the user's environment, which has `~/rmpi/bin` first in its path.
    pub fn enter<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        for name in ["MAKEFLAGS", "MAKELEVEL", "PREFIX", "DESTDIR", "XDG_CACHE_HOME", "PYTHONPATH", "MPI_HOME"] {
            command.env_remove(name);
        }
        let path = format!("{0}/rmpi/bin:{0}/shims:{1}", self.0.display(), std::env::var("PATH").unwrap());
        isolate(command).current_dir(&self.0).env("HOME", &self.0).env("CHECKOUT", root()).env("PATH", path)
    }

    /// Runs a script that must succeed. `$CHECKOUT` is the repository.
    #[track_caller]
    pub fn shell(&self, script: &str) -> Finished {
        self.enter(Command::new("sh").args(["-exc", script])).run().success()
    }

    /// The same, with the repository hidden.
    #[track_caller]
    pub fn shell_without_checkout(&self, script: &str) -> Finished {
        let hide = r#"mount -t tmpfs none "$CHECKOUT" && exec sh -exc "$0""#;
        self.enter(Command::new("unshare").args(["--map-root-user", "--mount", "sh", "-c", hide, script]))
            .run()
            .success()
    }

    /// Runs a command that prints what `hello.c` does: alone, where no launcher can help it, and then on three ranks.
    #[track_caller]
    pub fn assert_runs_on_rmpi(&self, command: &str) {
        let jobs = self.shell_without_checkout(&format!("{command}\nmpiexec -n 3 {command}"));
        assert_eq!(jobs.stdout, "rmpi on 1\nrmpi on 3\n", "{jobs}");
    }

    /// Checks the wheel that pip installs from `source`, in a virtual environment at `~/rmpi`.
    #[track_caller]
    pub fn assert_pip_installs(&self, source: &str) {
        self.shell(&format!("python3 -m venv rmpi && rmpi/bin/pip install {source} mpi4py"));
        self.assert_runs_on_rmpi("python hello.py");
        self.shell_without_checkout(
            "mpicc hello.c -o c; mpicc --abi standard hello.c -o abi; mpifort hello.f90 -o fortran",
        );
        ["./c", "./abi", "./fortran"].into_iter().for_each(|program| self.assert_runs_on_rmpi(program));
        let foreign = "mpicc.openmpi hello.c -o foreign && LD_LIBRARY_PATH=$HOME/rmpi/lib/rmpi-sonames ./foreign";
        assert_eq!(self.shell_without_checkout(foreign).stdout, "rmpi on 1\n");
    }
}

impl Drop for Home {
    fn drop(&mut self) {
        let _ = std::fs::remove_dir_all(&self.0);
    }
}
