// Passive-target operations complete, and large messages arrive, while the other side stays outside MPI.
// test-ranks: 2, 5
// test-hosts: 1
#include "windows.h"
#include <signal.h>

enum { BYTES = 6 * MIB };
static sigset_t wake;
static int owner;

static void stay_away(void) {
    for (int others = 1; others < size; others++)
        EQUAL(sigtimedwait(&wake, NULL, &(struct timespec){.tv_sec = 100}), SIGRTMIN);
}

static void passive(Flavour flavour) {
    Window w = open_window(flavour, BYTES + 16);
    long *counter = memset(w.memory + BYTES, 0, 8), one = 1, before;
    MPI_Barrier(WORLD);
    if (rank == 0) {
        stay_away();
        EQUAL(*counter, 3 * (size - 1));
    } else {
        int bytes = BYTES / (size - 1);
        void *out = filled(bytes, rank), *in = blank(bytes);
        MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, w.win);
        MPI_Put(out, bytes, MPI_BYTE, 0, w.start[0], bytes, MPI_BYTE, w.win);
        MPI_Win_flush(0, w.win);
        MPI_Get(in, bytes, MPI_BYTE, 0, w.start[0], bytes, MPI_BYTE, w.win);
        MPI_Win_unlock(0, w.win);
        CHECK(received(in, bytes, rank));
        // The pauses let the target's library fall asleep.
        for (int i = 0; i < 3; i++) {
            usleep(i * 2000);
            MPI_Win_lock(MPI_LOCK_SHARED, 0, 0, w.win);
            MPI_Fetch_and_op(&one, &before, MPI_LONG, 0, w.start[0] + BYTES, MPI_SUM, w.win);
            MPI_Win_unlock(0, w.win);
        }
        kill(owner, SIGRTMIN);
        free(out), free(in);
    }
    close_window(&w);
}

static void absent_receiver(int stride) {
    int ints = BYTES / sizeof(int) / stride, *in[8];
    MPI_Datatype type;
    MPI_Type_vector(ints, 1, stride, MPI_INT, &type), MPI_Type_commit(&type);
    MPI_Request requests[8];
    for (int from = 1; rank == 0 && from < size; from++)
        MPI_Irecv(in[from] = blank(BYTES), 1, type, from, 0, WORLD, &requests[from]);
    MPI_Barrier(WORLD);
    int *out = filled(BYTES, stride);
    if (rank == 0) {
        stay_away();
        MPI_Waitall(size - 1, requests + 1, MPI_STATUSES_IGNORE);
        for (int from = 1; from < size; free(in[from++]))
            for (int i = 0; i < ints; i++) EQUAL(in[from][i * stride], out[i]);
    } else {
        MPI_Ssend(out, ints, MPI_INT, 0, 0, WORLD);
        kill(owner, SIGRTMIN);
    }
    MPI_Type_free(&type), free(out);
}

int main(int argc, char **argv) {
    start_windows(argc, argv);
    sigemptyset(&wake), sigaddset(&wake, SIGRTMIN), sigprocmask(SIG_BLOCK, &wake, NULL);
    owner = getpid();
    MPI_Bcast(&owner, 1, MPI_INT, 0, WORLD);
    absent_receiver(1), absent_receiver(2);
    FOR_EACH_FLAVOUR(flavour) {
        DOING("flavour %d", flavour);
        passive(flavour);
    }
    return finish();
}
