// Probes show a message's whole size and make progress by themselves. A matched probe hides its message.
#include "check.h"

static void look(int bytes, int polling) {
    char *out = filled(bytes, rank), *in = blank(bytes);
    MPI_Request send;
    MPI_Status status;
    int found = 0;
    MPI_Isend(out, bytes, MPI_BYTE, right, 5, WORLD, &send);
    if (!polling) MPI_Probe(MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &status);
    while (polling && !found) MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &found, &status);
    STATUS_IS(status, left, 5, bytes);
    EQUAL(count_of(&status, MPI_INT), bytes % 4 ? MPI_UNDEFINED : bytes / 4);
    MPI_Iprobe(left, 6, WORLD, &found, MPI_STATUS_IGNORE);
    CHECK(!found);
    MPI_Iprobe(left, 5, WORLD, &found, &status);
    CHECK(found);
    STATUS_IS(status, left, 5, bytes);
    MPI_Recv(in, bytes, MPI_BYTE, left, 5, WORLD, MPI_STATUS_IGNORE);
    CHECK(received(in, bytes, left));
    MPI_Wait(&send, MPI_STATUS_IGNORE);
    free(out), free(in);
}

static void claim(int bytes, int polling) {
    char *out = filled(bytes, rank), *in = blank(bytes);
    MPI_Request sends[2], receive;
    MPI_Message message;
    MPI_Status status;
    int found = 0, second = -1;
    MPI_Issend(out, bytes, MPI_BYTE, right, 5, WORLD, &sends[0]);
    MPI_Isend(&rank, 1, MPI_INT, right, 5, WORLD, &sends[1]);
    if (!polling) MPI_Mprobe(MPI_ANY_SOURCE, 5, WORLD, &message, &status);
    while (polling && !found) MPI_Improbe(left, MPI_ANY_TAG, WORLD, &found, &message, &status);
    STATUS_IS(status, left, 5, bytes);
    MPI_Recv(&second, 1, MPI_INT, left, 5, WORLD, MPI_STATUS_IGNORE);
    EQUAL(second, left);
    memset(&status, 0, sizeof status);
    if (polling)
        MPI_Imrecv(in, bytes, MPI_BYTE, &message, &receive), MPI_Wait(&receive, &status);
    else
        MPI_Mrecv(in, bytes, MPI_BYTE, &message, &status);
    CHECK(message == MPI_MESSAGE_NULL && received(in, bytes, left));
    STATUS_IS(status, left, 5, bytes);
    MPI_Waitall(2, sends, MPI_STATUSES_IGNORE);
    MPI_Improbe(left, 6, WORLD, &found, &message, MPI_STATUS_IGNORE);
    CHECK(!found);
    free(out), free(in);
}

int main(int argc, char **argv) {
    start(argc, argv);
    static const int sizes[] = TYPICAL_SIZES;
    FOR_EACH (bytes, sizes)
        for (int polling = 0; polling < 2; polling++) {
            DOING("%d bytes, polling %d", *bytes, polling);
            look(*bytes, polling);
            claim(*bytes, polling);
        }
    return finish();
}
