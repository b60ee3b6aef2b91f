// Jobs for tests/tcp.rs. The third argument names what the first rank and the last do.
#include "sockets.h"

enum { BYTES = 9 * MIB + 5, FLOOD = 400, PART = 60 * KIB, ABSENCE = 3 };
static int peer;

// Both ways at once, over every rail. Rank 0 prints how many of its connections carried a good share.
static void swap(void) {
    void *out = filled(BYTES, rank), *in = blank(BYTES);
    MPI_Sendrecv(out, BYTES, MPI_BYTE, peer, 0, in, BYTES, MPI_BYTE, peer, 0, WORLD, MPI_STATUS_IGNORE);
    CHECK(received(in, BYTES, peer));
    int fds[64], rails = 0;
    for (int i = find_sockets(0, fds); i--;) rails += info_of(fds[i]).tcpi_bytes_received > BYTES / 3;
    if (rank == 0) printf("rails: %d\n", rails);
}

// The peer stays away for longer than RMPI_TIMEOUT: first from the call, then with full sockets.
static void keep_busy(void) {
    char *data = filled(PART, 0);
    for (int round = 0; round < 2; round++) {
        if (rank != 0) sleep(ABSENCE);
        for (int i = 0; i < FLOOD; i++)
            if (rank == 0)
                MPI_Send(data, PART, MPI_BYTE, peer, 0, WORLD);
            else
                MPI_Recv(data, PART, MPI_BYTE, peer, 0, WORLD, MPI_STATUS_IGNORE), CHECK(holds(data, PART, 0));
    }
}

// Says when the ranks have met. Then they wait for ever, or talk for ever.
static void linger(int talk) {
    void *data = blank(BYTES);
    MPI_Sendrecv_replace(data, 1, MPI_BYTE, peer, 0, peer, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Sendrecv_replace(data, 1, MPI_BYTE, peer, 0, peer, 0, WORLD, MPI_STATUS_IGNORE);
    if (rank == 0) puts("connected"), fflush(stdout);
    for (;;)
        MPI_Sendrecv_replace(data, BYTES, MPI_BYTE, talk ? peer : MPI_PROC_NULL, 0, peer, 0, WORLD, MPI_STATUS_IGNORE);
}

int main(int argc, char **argv) {
    start(argc, argv);
    CHECK(argc == 4);
    peer = size - 1 - rank;
    if (rank != 0 && peer != 0) return finish();
    if (!strcmp(argv[3], "swap"))
        swap();
    else if (!strcmp(argv[3], "busy"))
        keep_busy();
    else
        linger(!strcmp(argv[3], "talk"));
    return finish();
}
