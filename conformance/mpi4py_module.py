"""Runs one module of mpi4py's tests from the current folder, and prints the worst verdict of any rank on each test.

The argument is the name of the job. A test that is expected to fail is not run, since it may hang the others.
"""

import json
import os
import sys
import unittest
from collections.abc import Iterator

from harness import expectation
from mpi4py import MPI

JOB = sys.argv[1]
MODULE = JOB.rpartition("/")[2]


def cases(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for test in suite:
        yield from cases(test) if isinstance(test, unittest.TestSuite) else [test]


def name(test: unittest.TestCase) -> str:
    """A subtest counts towards its test."""
    return test.id().removeprefix(f"{MODULE}.").partition(" ")[0]


sys.path.insert(0, os.getcwd())
tests = list(cases(unittest.defaultTestLoader.loadTestsFromName(MODULE)))
unrun = "fail" if MPI.Get_library_version().startswith("rmpi") else "skip"
verdicts = {name(test): unrun if expectation(f"{JOB}/{name(test)}") else "pass" for test in tests}
suite = unittest.TestSuite(test for test in tests if verdicts[name(test)] == "pass")
result = unittest.TextTestRunner(verbosity=2 if MPI.COMM_WORLD.rank == 0 else 0).run(suite)
skipped, failed = ([name(test) for test, _ in found] for found in (result.skipped, result.failures + result.errors))
for verdict, names in (("skip", skipped), ("fail", failed)):
    verdicts |= {test: verdict for theirs in MPI.COMM_WORLD.allgather(names) for test in theirs}
if MPI.COMM_WORLD.rank == 0:
    print(f"library: {MPI.Get_library_version()}\nverdicts: {json.dumps(verdicts)}")
