// A connection that ends while both ranks live ends the job, and the message names the peer.
// test-transports: tcp
// test-flavours: linked
// test-ranks: 2
// test-dies-saying: lost rank 1 at 127.0.0.1
#include "tcp/sockets.h"

int main(int argc, char **argv) {
    start(argc, argv);
    int fds[64];
    MPI_Barrier(WORLD);
    if (rank == 0) {
        MPI_Send(NULL, 0, MPI_INT, 1, 0, WORLD);
        MPI_Recv(NULL, 0, MPI_INT, 1, 0, WORLD, MPI_STATUS_IGNORE);
    } else {
        MPI_Recv(NULL, 0, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE);
        for (int i = find_sockets(0, fds); i--;) shutdown(fds[i], SHUT_WR);
        for (;;) pause();
    }
    return finish();
}
