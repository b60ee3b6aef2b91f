// A little of every kind of traffic, for tests of the conditions that a job runs in.
#pragma once
#include "check.h"

static inline void workout(void) {
    static const int sizes[] = {8, 5000, 100003, 2 * MIB + 1};
    FOR_EACH (bytes, sizes) {
        char *out = filled(*bytes, rank), *in = blank(*bytes);
        MPI_Request send;
        MPI_Isend(out, *bytes, MPI_BYTE, right, 0, WORLD, &send);
        // Late enough that the peer falls asleep, or that a library stops counting on this rank's help.
        if (rank == 0) usleep(5000);
        MPI_Recv(in, *bytes, MPI_BYTE, left, 0, WORLD, MPI_STATUS_IGNORE);
        MPI_Wait(&send, MPI_STATUS_IGNORE);
        CHECK(received(in, *bytes, left));
        MPI_Bcast(out, *bytes, MPI_BYTE, size - 1, WORLD);
        CHECK(received(out, *bytes, size - 1));
        free(out), free(in);
    }
    for (int round = 0; round < 40; round++) {
        int sum;
        MPI_Allreduce(&round, &sum, 1, MPI_INT, MPI_SUM, WORLD);
        EQUAL(sum, round * size);
    }
}
