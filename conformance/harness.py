"""What the suites share: jobs, their results, and the cache of fetched suites."""

import fnmatch
import os
import subprocess
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

HERE = Path(__file__).resolve().parent
CACHE = Path(os.environ.get("RMPI_SUITES", Path.home() / ".cache/rmpi-conformance"))

Verdict = Literal["pass", "fail", "skip", "timeout"]


@dataclass(frozen=True)
class Finished:
    status: int
    output: str
    library: str  # how MPI_Get_library_version must start


@dataclass(frozen=True)
class Job:
    name: str
    ranks: int
    command: list[str]
    judge: Callable[[Finished], bool | dict[str, Verdict]]  # a job that holds several tests gives a verdict for each
    folder: Path = CACHE
    variables: dict[str, str] = field(default_factory=dict)
    limit_s: int = 180
    skip: bool = False
    linked_to_rmpi: bool = False  # so that no other MPI can run it


def expectation(test: str) -> str | None:
    """The heading under which expected-failures.txt lists a test."""
    heading = None
    for word in (line.split()[0] for line in (HERE / "expected-failures.txt").read_text().splitlines() if line.strip()):
        if word.startswith("["):
            heading = word.strip("[]")
        elif fnmatch.fnmatchcase(test, word):
            return heading
    return None


def prepare(*command: str | Path, folder: Path = CACHE) -> str:
    """Runs a step that must succeed, and shows its output only if it does not."""
    done = subprocess.run(command, cwd=folder, check=False, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"{' '.join(map(str, command))} failed in {folder}:\n{done.stdout}{done.stderr}")
    return done.stdout


def need(*packages: str) -> None:
    prepare(HERE.parent / ".ci/need", *packages)


def names_the_library(job: Finished) -> bool:
    """Without this, a suite could pass on the MPI library that it was built for."""
    return job.status == 0 and f"library: {job.library}" in job.output
