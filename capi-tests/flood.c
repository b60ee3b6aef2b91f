// Senders that flood a slow receiver are held back: no rank's memory grows by more than the credit, and all finish.
// test-ranks: 3
// test-flavours: linked
// test-hosts: 1
// test-valgrind: none, since its own memory would count
#include "proc.h"

// Each flood is far more than this.
enum { BOUND = 64 * MIB, VOLUME = 160 * MIB, RECORD = 128 };

// Takes in all that the senders are allowed to send, but receives none of it.
static void be_slow(void) {
    int found;
    for (double end = MPI_Wtime() + 0.15; MPI_Wtime() < end;)
        MPI_Iprobe(MPI_ANY_SOURCE, 1, WORLD, &found, MPI_STATUS_IGNORE);
}

static void send_all(long *data, int bytes) {
    if (rank > 0) MPI_Send(data, bytes, MPI_BYTE, 0, 0, WORLD);
    long expected = *data;
    for (int from = 1; rank == 0 && from < size; from++) {
        MPI_Recv(data, bytes, MPI_BYTE, from, 0, WORLD, MPI_STATUS_IGNORE);
        EQUAL(*data, expected);
    }
}

static void broadcast(long *data, int bytes) {
    long expected = *data;
    if (rank != 1) *data = -1;
    MPI_Bcast(data, bytes, MPI_BYTE, 1, WORLD);
    EQUAL(*data, expected);
}

static void reduce(long *data, int bytes) {
    long expected = *data * size;
    MPI_Reduce(rank ? data : MPI_IN_PLACE, rank ? NULL : data, bytes / sizeof *data, MPI_LONG, MPI_SUM, 0, WORLD);
    if (rank == 0) EQUAL(*data, expected);
}

static void flood(void (*step)(long *data, int bytes), int bytes, long before) {
    DOING("with messages of %d bytes", bytes);
    long *data = calloc(1, bytes + sizeof *data);
    if (rank == 0) be_slow();
    for (long i = 0; i < VOLUME / (size - 1) / (bytes + RECORD); i++) *data = i, step(data, bytes);
    CHECK(atol(process_status(getpid(), "VmHWM")) * KIB - before < BOUND);
    free(data);
}

int main(int argc, char **argv) {
    start(argc, argv);
    long before = resident_bytes();
    flood(send_all, 4000, before);
    flood(send_all, 100000, before);
    flood(broadcast, 30000, before);
    flood(reduce, 30000, before);
    flood(send_all, 0, before);
    return finish();
}
