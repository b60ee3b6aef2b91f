"""Latency as a Python program sees it, through mpi4py: `python.py pingpong SIZE`. It times as bench.h does."""

import statistics
import sys

from mpi4py import MPI

WORLD = MPI.COMM_WORLD


def round_trips(message: bytearray, steps: int) -> float:
    """The slowest rank's seconds. The second rank counts the trips in the first byte."""
    send, receive, rank = WORLD.Send, WORLD.Recv, WORLD.rank
    message[0] = 0
    WORLD.Barrier()
    start = MPI.Wtime()
    if rank == 0:
        for _ in range(steps):
            send(message, 1)
            receive(message, 1)
    else:
        for _ in range(steps):
            receive(message, 0)
            message[0] = (message[0] + 1) % 251
            send(message, 0)
    seconds: float = WORLD.allreduce(MPI.Wtime() - start, MPI.MAX)
    if message[0] != steps % 251:
        WORLD.Abort(1)
    return seconds


def main() -> None:
    if WORLD.size != 2 or sys.argv[1] != "pingpong":
        WORLD.Abort(2)
    message, steps = bytearray(int(sys.argv[2])), 2
    while round_trips(message, steps) < 0.02:
        steps *= 2
    seconds = statistics.median(round_trips(message, steps) for _ in range(5))
    if WORLD.rank == 0:
        print("cost", seconds / steps / 2 * 1e6)


main()
