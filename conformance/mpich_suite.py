"""MPICH's test suite, from Debian's source package.

Debian's MPICH compilers build it once. So the same binaries run on rmpi, as a drop-in, and on MPICH itself. Only
the tests of mpi_f08 are built by rmpifort, since rmpi does not run MPICH's binaries of that interface.
"""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from harness import CACHE, HERE, Finished, Job, names_the_library, need, prepare

ROOT = CACHE / "mpich"
F08 = ROOT / "f08"
LISTS = ["testlist", "testlist.dtp"]
MEMORY_GB = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 1e9
COMPILERS = {"CC": "mpicc.mpich", "F77": "mpif77.mpich", "FC": "mpif90.mpich"}
OPTIONS = "--enable-strictmpi --disable-cxx --enable-threads=multiple --disable-dependency-tracking --disable-shared"


def fetch() -> None:
    """Asks for the source where this machine gets its packages, without changing apt's own lists."""
    listing = ["apt-get", "indextargets", "--format", "deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)"]
    sources = set(prepare(*listing, "Origin: Debian", "Component: main").splitlines())
    if not sources:
        raise SystemExit("apt knows no Debian archive: run apt-get update")
    with tempfile.TemporaryDirectory(dir=CACHE) as name:
        work = Path(name)
        (work / "lists/partial").mkdir(parents=True)
        (work / "sources.list").write_text("\n".join(sources) + "\n")
        places = {"Etc::SourceList": "sources.list", "Etc::SourceParts": "none", "State::Lists": "lists", "Cache": "."}
        apt = ["apt-get", *(f"-oDir::{key}={work / place}" for key, place in places.items())]
        prepare(*apt, "update")
        prepare(*apt, "source", "--download-only", "mpich", folder=work)
        prepare("tar", "xf", next(work.glob("mpich_*.orig.tar.*")), "--wildcards", "*/test/mpi", folder=work)
        shutil.move(next(work.glob("*/test/mpi")), ROOT)


def configure() -> None:
    compilers = [f"{prefix}{name}={tool}" for name, tool in COMPILERS.items() for prefix in ("", "MPI")]
    prepare("./configure", *compilers, "CFLAGS=-w", "FFLAGS=-w", "FCFLAGS=-w", *OPTIONS.split(), folder=ROOT)
    # Filling and checking the pools' buffers takes most of their tests' time.
    prepare("make", "-C", "dtpools", "CFLAGS=-w -O2", folder=ROOT)
    # The suite's own barrier for threads spins, which takes minutes where threads outnumber cores.
    prepare("make", "-C", "util", "CPPFLAGS=-DHAVE_PTHREAD_BARRIER_INIT", folder=ROOT)
    prepare(COMPILERS["CC"], HERE / "programs/library.c", "-o", ROOT / "library")


def entries(folder: Path) -> Iterator[tuple[Path, list[str]]]:
    """The lines of the test lists under a folder, as words."""
    for path in (folder / name for name in LISTS if (folder / name).exists()):
        for words in filter(None, (line.partition("#")[0].split() for line in path.read_text().splitlines())):
            if (folder / words[0]).is_dir():
                yield from entries(folder / words[0])
            else:
                yield folder, words


def says_no_errors(job: Finished) -> bool:
    lines = [line.strip().lower() for line in job.output.splitlines() if line.strip()]
    return job.status == 0 and "no errors" in lines and set(lines) <= {"no errors", "test passed"}


def ends_in_failure(job: Finished) -> bool:
    return job.status != 0


def job_of(folder: Path, words: list[str]) -> Job:
    program, ranks = words[0], int(words[1]) if len(words) > 1 else 2
    pairs = [word.partition("=")[::2] for word in words[2:]]
    options = dict(pairs)
    arguments = [value for key, value in pairs if key == "arg"]
    variables = dict(value.split("=", 1) for key, value in pairs if key == "env")
    name = ",".join([f"mpich/{(folder / program).relative_to(ROOT)}/{ranks}", *arguments, *variables.values()])
    skip = options.get("strict", "").lower() == "false" or float(options.get("mem", 0)) > MEMORY_GB
    judge = ends_in_failure if "resultTest" in options else says_no_errors
    limit_s = int(options.get("timeLimit", Job.limit_s))
    if program == "timeout":
        variables["MPIEXEC_TIMEOUT"] = "1"
    # The suite's limit on a pool's buffer for 32-bit machines. Touching four times as much adds only time.
    variables["MPITEST_MAXBUFFER"] = str(256 << 20)
    return Job(name, ranks, [f"./{program}", *arguments], judge, folder, variables, limit_s, skip, F08 in folder.parents)


def build(job: Job) -> None:
    """A program that does not build fails when it is run. Its log stays beside its source."""
    program = job.folder / job.command[0]
    if not program.exists() and not job.skip:
        wanted = [program.name]
        # Tests of dynamic processes start other programs of their folder.
        if "spawn" in job.name:
            wanted.append("all")
        # These fill and check gigabytes.
        if "threads/pt2pt" in job.name:
            wanted.append("CFLAGS=-w -O3")
        if job.linked_to_rmpi:
            wanted.append("FC=rmpifort")
            helpers = ["libmtest_f08.la", "libmtest_f08_la_OBJECTS=mtest_f08.lo"]
            prepare("make", "-C", "util", "FC=rmpifort", *helpers, folder=ROOT)
        with program.with_suffix(".build-log").open("w") as log:
            command = ["make", "-k", f"LIBTOOL={HERE / 'link'}", *wanted]
            subprocess.run(command, cwd=job.folder, check=False, stdout=log, stderr=log)


def jobs(wanted: Callable[[str], bool]) -> Iterator[Job]:
    need("gcc", "g++", "gfortran", "make", "libmpich-dev", "mpich", "xz-utils")
    if not ROOT.exists():
        fetch()
    if not (ROOT / "library").exists():
        configure()
    yield Job("mpich/library", 1, ["./library"], names_the_library, ROOT)
    # The suite leaves out Fortran 2008 unless it is built inside MPICH.
    listed = (job_of(*entry) for entry in (*entries(ROOT), *entries(F08)))
    for job in {job.name: job for job in listed if wanted(job.name)}.values():
        build(job)
        yield job
