// Ranks that all call each other at once end up with one connection for each pair, and a burst shares its segments.
// test-transports: tcp
// test-valgrind: none, since sends that slow are not batched
// test-flavours: linked
// test-ranks: 2, 3, 8
#include "tcp/sockets.h"

enum { BURST = 4000 };

static long segments_sent(void) {
    int fds[64];
    long segments = 0;
    for (int i = find_sockets(0, fds); i--;) segments += info_of(fds[i]).tcpi_data_segs_out;
    return segments;
}

int main(int argc, char **argv) {
    start(argc, argv);
    int fds[64], value, done;
    EQUAL(find_sockets(0, fds), 0);
    for (int peer = 0; peer < size; peer++)
        for (int i = 0; i < 3; i++) MPI_Send(&i, 1, MPI_INT, peer, 0, WORLD);
    for (int peer = 0; peer < size; peer++)
        for (int i = 0; i < 3; i++) MPI_Recv(&value, 1, MPI_INT, peer, 0, WORLD, MPI_STATUS_IGNORE), EQUAL(value, i);
    // The calls that lost may still wait in the kernel's queue, but not for ever.
    while (find_sockets(0, fds) != size - 1) MPI_Iprobe(rank, 1, WORLD, &done, MPI_STATUS_IGNORE), usleep(100);

    long before = segments_sent();
    for (int i = 0; i < BURST; i++) MPI_Send(&i, 1, MPI_INT, right, 0, WORLD);
    for (int i = 0; i < BURST; i++) MPI_Recv(&value, 1, MPI_INT, left, 0, WORLD, MPI_STATUS_IGNORE), EQUAL(value, i);
    MPI_Barrier(WORLD);
    CHECK(segments_sent() - before < BURST / 8);
    return finish();
}
