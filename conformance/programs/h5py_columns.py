"""Ranks write interleaved columns of one dataset together, and a row each of another alone."""

import h5py
import numpy as np
from mpi4py import MPI

world = MPI.COMM_WORLD
expected = np.arange(300 * 240, dtype="f8").reshape(300, 240)
assert world.size > 1

with h5py.File("h5py.h5", "w", driver="mpio", comm=world) as file:
    columns = file.create_dataset("columns", expected.shape, dtype="f8")
    with columns.collective:
        columns[:, world.rank :: world.size] = expected[:, world.rank :: world.size]
    file.atomic = True
    file.create_dataset("rows", (world.size, 240), dtype="f8")[world.rank] = expected[world.rank]

with h5py.File("h5py.h5", "r") as file:
    assert np.array_equal(file["columns"], expected)
    assert np.array_equal(file["rows"], expected[: world.size])
print("library:", MPI.Get_library_version())
