// The collectives in which all ranks must pass the same count, by number.
#pragma once
#include "../check.h"

enum Call { BCAST, REDUCE, ALLREDUCE, GATHER, SCATTER, ALLGATHER, ALLTOALL, SCAN, REDUCE_SCATTER, CALLS };

static int call(enum Call which, int form, void *out, void *in, int count, MPI_Op op, MPI_Comm comm) {
    MPI_Request request;
#define RUN(Blocking, Nonblocking, ...)                                                                                \
    (form == BLOCKING ? MPI_##Blocking(__VA_ARGS__, comm)                                                              \
                      : (MPI_##Nonblocking(__VA_ARGS__, comm, &request), MPI_Wait(&request, MPI_STATUS_IGNORE)))
    if (which == BCAST) return RUN(Bcast, Ibcast, in, count, MPI_INT, 0);
    if (which == REDUCE) return RUN(Reduce, Ireduce, out, in, count, MPI_INT, op, 0);
    if (which == ALLREDUCE) return RUN(Allreduce, Iallreduce, out, in, count, MPI_INT, op);
    if (which == GATHER) return RUN(Gather, Igather, out, count, MPI_INT, in, count, MPI_INT, 0);
    if (which == SCATTER) return RUN(Scatter, Iscatter, out, count, MPI_INT, in, count, MPI_INT, 0);
    if (which == ALLGATHER) return RUN(Allgather, Iallgather, out, count, MPI_INT, in, count, MPI_INT);
    if (which == ALLTOALL) return RUN(Alltoall, Ialltoall, out, count, MPI_INT, in, count, MPI_INT);
    if (which == SCAN) return RUN(Scan, Iscan, out, in, count, MPI_INT, op);
    return RUN(Reduce_scatter_block, Ireduce_scatter_block, out, in, count, MPI_INT, op);
}
