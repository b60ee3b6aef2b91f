/* What an iterative solver repeats: persistent requests, and exchanges with its neighbours on a ring. */
#include "bench.h"

static long *out, *in;
static MPI_Request requests[4];
static MPI_Comm ring;
static int neighbour[2];

static void make_ring(void) {
    out = buffer(2 * size), in = buffer(2 * size);
    MPI_Cart_create(WORLD, 1, &ranks, (int[]){1}, 0, &ring);
    MPI_Cart_shift(ring, 0, 1, &neighbour[0], &neighbour[1]);
}

static void produce_halos(void) {
    for (int side = 0; side < 2; side++) produce(out + side * (size / 8), size, stamp + rank);
}

static void consume_halos(void) {
    for (int side = 0; side < 2; side++) consume(in + side * (size / 8), size, stamp + neighbour[side]);
}

static void halo_step(void) {
    produce_halos();
    MPI_Startall(4, requests);
    MPI_Waitall(4, requests, MPI_STATUSES_IGNORE);
    consume_halos();
}

static double halo(void) {
    make_ring();
    for (int side = 0; side < 2; side++) {
        MPI_Recv_init(in + side * (size / 8), size, MPI_BYTE, neighbour[side], side, ring, &requests[side]);
        MPI_Send_init(out + side * (size / 8), size, MPI_BYTE, neighbour[side], !side, ring, &requests[2 + side]);
    }
    return time_step(halo_step);
}

static void neighbor_step(void) {
    produce_halos();
    MPI_Neighbor_alltoall(out, size, MPI_BYTE, in, size, MPI_BYTE, ring);
    consume_halos();
}

static double neighbor(void) {
    make_ring();
    return time_step(neighbor_step);
}

static double term, sum;

static void sum_step(void) {
    term = stamp + rank;
    MPI_Start(requests);
    MPI_Wait(requests, MPI_STATUS_IGNORE);
    CHECK(sum == stamp * ranks + ranks * (ranks - 1) / 2);
}

/* Of one double. */
static double allreduce(void) {
    MPI_Allreduce_init(&term, &sum, 1, MPI_DOUBLE, MPI_SUM, WORLD, MPI_INFO_NULL, requests);
    return time_step(sum_step);
}

int main(int argc, char **argv) {
    const Case cases[] = {{"halo", halo}, {"neighbor", neighbor}, {"allreduce", allreduce}, {0}};
    return run_case(argc, argv, cases, MPI_THREAD_SINGLE);
}
