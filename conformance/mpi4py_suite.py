"""mpi4py's test suite: its wheel, and the tests in its source distribution. Each module is a job of two ranks."""

import json
from collections.abc import Callable, Iterator

from harness import CACHE, HERE, Finished, Job, Verdict, names_the_library, need, prepare

VERSION = "4.1.2"
ROOT = CACHE / "mpi4py"
TESTS = ROOT / f"mpi4py-{VERSION}/test"
SONAMES = {"mpich": "libmpich.so.12", "openmpi": "libmpi.so.40"}


def fetch() -> None:
    need("python3-venv")
    prepare("python3", "-m", "venv", ROOT)
    prepare(ROOT / "bin/pip", "install", "--only-binary=:all:", f"mpi4py=={VERSION}", "numpy")
    prepare(ROOT / "bin/pip", "download", "--no-deps", "--no-binary=mpi4py", f"mpi4py=={VERSION}", folder=ROOT)
    prepare("tar", "xf", f"mpi4py-{VERSION}.tar.gz", folder=ROOT)


def judge(job: Finished) -> bool | dict[str, Verdict]:
    reports = [line.partition("verdicts: ")[2] for line in job.output.splitlines() if "verdicts: " in line]
    if not names_the_library(job) or not reports:
        return False
    verdicts: dict[str, Verdict] = json.loads(reports[0])
    return verdicts


def jobs(wanted: Callable[[str], bool]) -> Iterator[Job]:
    if not TESTS.exists():
        fetch()
    for abi, soname in SONAMES.items():
        for module in sorted(path.stem for path in TESTS.glob("test_*.py")):
            if wanted(name := f"mpi4py-{abi}/{module}"):
                command = [str(ROOT / "bin/python"), "-m", "mpi4py", str(HERE / "mpi4py_module.py"), name]
                variables = {"PYTHONPATH": str(HERE), "MPI4PY_LIBMPI": soname, "OMP_NUM_THREADS": "1"}
                yield Job(name, 2, command, judge, TESTS, variables, linked_to_rmpi=abi != "mpich")
