"""Hatch's build hook. The wheel holds the tree of `make install`, which pip unpacks into the environment's prefix."""

import shutil
import subprocess
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


def link_library(path: Path, *flags: str) -> None:
    """Makes a library that has no code, and whose soname is its file's name."""
    empty = ["-shared", "-nostdlib", "-Wl,--no-as-needed", "-x", "c", "/dev/null"]
    subprocess.run(["cc", *empty, f"-Wl,-soname,{path.name}", "-o", path, *flags], check=True)


def forward(path: Path, library: str, folder: str) -> None:
    """Makes a library that only loads another one, from a folder relative to its own."""
    with tempfile.TemporaryDirectory() as scratch:
        # The linker records a soname, and the real library's may be the very name that is being forwarded.
        link_library(Path(scratch, library))
        link_library(path, f"-L{scratch}", f"-l:{library}", f"-Wl,-rpath,$ORIGIN/{folder}")


class Hook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.tree = Path(tempfile.mkdtemp())
        subprocess.run(["make", "install", "DESTDIR=", f"PREFIX={self.tree}"], cwd=self.root, check=True)
        # A wheel has no symbolic links. Hatch stores copies, and a process must not load two copies of MPI.
        for link in list(self.tree.glob("lib/rmpi-sonames/*")):
            library = link.resolve().name
            link.unlink()
            forward(link, library, "..")
        # mpi4py opens this file, and its extension module then asks for the same soname.
        forward(self.tree / "lib/libmpi.so.12", "librmpi.so", ".")
        build_data["shared_data"] = {str(folder): folder.name for folder in self.tree.iterdir()}
        build_data["pure_python"] = False
        build_data["tag"] = "py3-none-" + sysconfig.get_platform().replace("-", "_")

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self.tree)
