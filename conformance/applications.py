"""Debian's LAMMPS, parallel HDF5 and h5py, as they come."""

import re
from collections.abc import Callable, Iterator

from harness import CACHE, HERE, Finished, Job, names_the_library, need, prepare

MELT = "/usr/share/lammps/examples/melt/in.melt"


def melts(job: Finished) -> bool:
    """The total energy at the last step is that of the log that comes with the example."""
    return job.status == 0 and bool(re.search(r"^ *250 .* -2\.2812174 ", job.output, re.MULTILINE))


def jobs(wanted: Callable[[str], bool]) -> Iterator[Job]:
    for abi in ("mpich", "openmpi"):
        if wanted(name := f"applications/hdf5/{abi}"):
            need("gcc", "pkgconf", f"libhdf5-{abi}-dev")
            flags = prepare("pkgconf", "--cflags", "--libs", f"hdf5-{abi}").split()
            prepare(f"mpicc.{abi}", HERE / "programs/hdf5.c", "-o", CACHE / f"hdf5-{abi}", *flags)
            yield Job(name, 3, [f"./hdf5-{abi}"], names_the_library)
    if wanted(name := "applications/h5py"):
        need("python3-h5py-mpi")
        command = ["/usr/bin/python3", str(HERE / "programs/h5py_columns.py")]
        yield Job(name, 3, command, names_the_library, variables={"H5PY_ALWAYS_USE_MPI": "1"})
    if wanted(name := "applications/lammps"):
        need("lammps", "lammps-examples")
        yield Job(f"{name}/library", 1, ["lmp", "-h"], lambda job: bool(re.search(rf"MPI v.*: {job.library}", job.output)))
        yield Job(name, 4, ["lmp", "-in", MELT, "-log", "none"], lambda job: melts(job) and "on 4 procs" in job.output)
