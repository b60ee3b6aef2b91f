// Messages arrive while their sender stays outside MPI. It waits for a signal, which the receiver raises once it has
// all the data.
// test-ranks: 2, 3, 5, 8
// test-hosts: 1
#include "check.h"
#include <signal.h>

static sigset_t wake;

// Each message starts with the sender's pid, so that the very first contact is under test too.
static void deliver(int messages, int ints, int stride, int blocking) {
    DOING("%d messages of %d ints, stride %d, blocking %d", messages, ints, stride, blocking);
    int *data = filled(ints * stride * sizeof(int), 0), *in = blank(ints * sizeof(int)), peer = rank ^ 1;
    if (rank % 2 == 0) {
        MPI_Request *requests = malloc(messages * sizeof *requests);
        MPI_Datatype type;
        MPI_Type_vector(ints, 1, stride, MPI_INT, &type), MPI_Type_commit(&type);
        data[0] = getpid();
        for (int i = 0; i < messages; i++)
            if (blocking)
                MPI_Send(data, 1, type, peer, i, WORLD);
            else
                MPI_Isend(data, 1, type, peer, i, WORLD, &requests[i]);
        EQUAL(sigtimedwait(&wake, NULL, &(struct timespec){.tv_sec = 60}), SIGUSR1);
        if (!blocking) MPI_Waitall(messages, requests, MPI_STATUSES_IGNORE);
        MPI_Type_free(&type);
        free(requests);
    } else {
        for (int i = 0; i < messages; i++) {
            MPI_Recv(in, ints, MPI_INT, peer, i, WORLD, MPI_STATUS_IGNORE);
            for (int k = 1; k < ints; k++) EQUAL(in[k], data[k * stride]);
        }
        CHECK(in[0] > 1);
        kill(in[0], SIGUSR1);
    }
    free(data), free(in);
}

int main(int argc, char **argv) {
    start(argc, argv);
    // Blocked only now: a thread of the library's that took signals would die of this one.
    sigemptyset(&wake), sigaddset(&wake, SIGUSR1), sigprocmask(SIG_BLOCK, &wake, NULL);
    for (int round = 0; round < 2 && (rank ^ 1) < size; round++) {
        deliver(1, 2, 1, round);
        deliver(1, 2, 1, !round);
        deliver(20, 100, 1, 1);
        deliver(5000, 2, 1, 0);
        deliver(3000, 250, 1, 0);
        deliver(1, 25000, 1, 0);
        deliver(1, 700001, 1, 0);
        deliver(1, 100001, 2, 0);
    }
    return finish();
}
