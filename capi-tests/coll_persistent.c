// Persistent collectives start again and again, in an order of each rank's own, and outlive what they were made from.
#include "check.h"

#if MPI_VERSION >= 4
enum { SUMS = 40, LARGE = 70001 };

static void rounds(void) {
    MPI_Comm comm;
    MPI_Datatype type;
    MPI_Request requests[SUMS + 2], unused;
    int terms[SUMS], sums[SUMS];
    char *data = blank(LARGE);
    MPI_Comm_dup(WORLD, &comm), MPI_Type_contiguous(LARGE, MPI_BYTE, &type), MPI_Type_commit(&type);
    MPI_Barrier_init(comm, MPI_INFO_NULL, &unused), MPI_Request_free(&unused);
    for (int i = 0; i < SUMS; i++)
        MPI_Allreduce_init(&terms[i], &sums[i], 1, MPI_INT, MPI_SUM, comm, MPI_INFO_NULL, &requests[i]);
    MPI_Bcast_init(data, 1, type, size - 1, comm, MPI_INFO_NULL, &requests[SUMS]);
    MPI_Barrier_init(comm, MPI_INFO_NULL, &requests[SUMS + 1]);
    MPI_Type_free(&type);
    for (int round = 0; round < 12; round++) {
        if (round == 8) MPI_Comm_free(&comm);
        if (rank == size - 1) fill(data, LARGE, round);
        for (int i = 0; i < SUMS; i++) terms[i] = round * i + rank;
        int first = mix(rank, round) % LENGTH(requests);
        MPI_Startall(LENGTH(requests) - first, requests + first);
        if (round < 8) MPI_Barrier(comm);
        MPI_Startall(first, requests);
        MPI_Waitall(LENGTH(requests), requests, MPI_STATUSES_IGNORE);
        for (int i = 0; i < SUMS; i++) EQUAL(sums[i], round * i * size + size * (size - 1) / 2);
        CHECK(received(data, LARGE, round));
    }
    FOR_EACH (request, requests) MPI_Request_free(request);
    free(data);
}
#endif

// Duplications of two communicators are in flight at once, in different orders.
static void duplicates(void) {
    MPI_Comm parents[2] = {WORLD}, made[4];
    MPI_Request requests[8];
    int values[4];
    MPI_Comm_dup(WORLD, &parents[1]);
    for (int k = 0; k < 4; k++) MPI_Comm_idup(parents[(k ^ rank) & 1], &made[k ^ (rank & 1)], &requests[k]);
    MPI_Waitall(4, requests, MPI_STATUSES_IGNORE);
    for (int i = 0; i < 4; i++) MPI_Irecv(&values[i], 1, MPI_INT, left, 0, made[i], &requests[i]);
    static const int numbers[] = {0, 1, 2, 3};
    for (int i = 3; i >= 0; i--) MPI_Isend(&numbers[i], 1, MPI_INT, right, 0, made[i], &requests[4 + i]);
    MPI_Waitall(8, requests, MPI_STATUSES_IGNORE);
    for (int i = 0; i < 4; i++) EQUAL(values[i], i), MPI_Comm_free(&made[i]);
    MPI_Comm_free(&parents[1]);
}

int main(int argc, char **argv) {
    start(argc, argv);
#if MPI_VERSION >= 4
    rounds();
#endif
    duplicates();
    return finish();
}
