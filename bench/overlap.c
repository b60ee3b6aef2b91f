/* A large transfer between two ranks, one of which computes meanwhile. The other computes once its call returns.
 * So a step takes one computation and one transfer if the two overlap, and two computations if not. */
#include "bench.h"

enum { WORK = 4000000 }; /* dependent steps: a few milliseconds */
static long *data;

/* A fixed amount of work, not of time, so that CPU time taken by the library counts. */
static void compute(void) {
    unsigned long value = stamp;
    for (long i = 0; i < WORK; i++) {
        value = value * 0x9e3779b97f4a7c15UL + i;
        __asm__ volatile("" : "+r"(value));
    }
}

static void step(int busy_rank) {
    MPI_Request request;
    if (rank == 0) produce(data, size, stamp);
    MPI_Barrier(WORLD);
    if (rank == 0) MPI_Isend(data, size, MPI_BYTE, 1, 0, WORLD, &request);
    if (rank == 1) MPI_Irecv(data, size, MPI_BYTE, 0, 0, WORLD, &request);
    if (rank == busy_rank) compute();
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    if (rank != busy_rank) compute();
    if (rank == 1) consume(data, size, stamp);
}

static void each_side_in_turn(void) { step(0), stamp++, step(1); }

static double overlap(void) { return data = buffer(size), time_step(each_side_in_turn); }

int main(int argc, char **argv) {
    const Case cases[] = {{"overlap", overlap}, {0}};
    return run_case(argc, argv, cases, MPI_THREAD_SINGLE);
}
