"""Runs one module of mpi4py's tests from the current folder, and prints the worst verdict of any rank on each test."""

import json
import os
import sys
import unittest
from collections.abc import Iterator

from mpi4py import MPI


def cases(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for test in suite:
        yield from cases(test) if isinstance(test, unittest.TestSuite) else [test]


def name(test: unittest.TestCase) -> str:
    """A subtest counts towards its test."""
    return test.id().removeprefix(f"{sys.argv[1]}.").partition(" ")[0]


sys.path.insert(0, os.getcwd())
suite = unittest.defaultTestLoader.loadTestsFromName(sys.argv[1])
verdicts = {name(test): "pass" for test in cases(suite)}
result = unittest.TextTestRunner(verbosity=2 if MPI.COMM_WORLD.rank == 0 else 0).run(suite)
skipped, failed = ([name(test) for test, _ in found] for found in (result.skipped, result.failures + result.errors))
for verdict, names in (("skip", skipped), ("fail", failed)):
    verdicts |= {test: verdict for theirs in MPI.COMM_WORLD.allgather(names) for test in theirs}
if MPI.COMM_WORLD.rank == 0:
    print(f"library: {MPI.Get_library_version()}\nverdicts: {json.dumps(verdicts)}")
