// A flood of sends takes bounded memory at the receiver, and can still be matched in reverse.
#include "proc.h"

enum { BATCH = 100 };

static void flood(int messages, int bytes) {
    DOING("%d messages of %d bytes", messages, bytes);
    int receiver = size - 1;
    char *out = filled(messages + bytes, 0), *in = blank(BATCH * bytes);
    MPI_Request *sends = blank((messages + 1) * sizeof *sends), receives[BATCH];
    long before = resident_bytes();
    MPI_Barrier(WORLD);
    if (rank == 0) {
        for (int i = 0; i < messages; i++) MPI_Isend(out + i, bytes, MPI_BYTE, receiver, i, WORLD, &sends[i]);
        MPI_Isend(NULL, 0, MPI_BYTE, receiver, messages, WORLD, &sends[messages]);
    }
    if (rank == receiver) {
        MPI_Recv(NULL, 0, MPI_BYTE, 0, messages, WORLD, MPI_STATUS_IGNORE);
        CHECK(resident_bytes() - before < 76 * MIB);
        for (int first = messages - 1; first >= 0; first -= BATCH) {
            for (int k = 0; k < BATCH; k++)
                MPI_Irecv(in + k * bytes, bytes, MPI_BYTE, 0, first - k, WORLD, &receives[k]);
            MPI_Waitall(BATCH, receives, MPI_STATUSES_IGNORE);
            for (int k = 0; k < BATCH; k++) CHECK(memcmp(in + k * bytes, out + first - k, bytes) == 0);
        }
    }
    if (rank == 0) MPI_Waitall(messages + 1, sends, MPI_STATUSES_IGNORE);
    free(out), free(in), free(sends);
}

// Many programs count on a small blocking send needing no receive, so credits must come back.
static void small_sends_stay_eager(void) {
    char data[256] = {0};
    for (int round = 0; round < 200; round++) {
        for (int i = 0; i < 4; i++) MPI_Send(data, sizeof data, MPI_BYTE, right, 0, WORLD);
        for (int i = 0; i < 4; i++) MPI_Recv(data, sizeof data, MPI_BYTE, left, 0, WORLD, MPI_STATUS_IGNORE);
    }
}

int main(int argc, char **argv) {
    start(argc, argv);
    flood(24000, 4000);
    flood(3000, 30000);
    flood(20000, 8);
    MPI_Barrier(WORLD);
    small_sends_stay_eager();
    return finish();
}
