// A wait after a cancel returns, and MPI_Test_cancelled tells the truth.
#include "check.h"

static int cancel(MPI_Request *request) {
    MPI_Status status;
    int cancelled = -1;
    MPI_Cancel(request);
    MPI_Wait(request, &status);
    MPI_Test_cancelled(&status, &cancelled);
    return cancelled;
}

static void unmatched_receives(void) {
    int in[3] = {-1, -1, -1};
    MPI_Request exact, wild, persistent;
    MPI_Irecv(&in[0], 1, MPI_INT, left, 0, WORLD, &exact);
    MPI_Irecv(&in[1], 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &wild);
    MPI_Recv_init(&in[2], 1, MPI_INT, left, 0, WORLD, &persistent);
    MPI_Start(&persistent);
    CHECK(cancel(&wild) && cancel(&persistent) && cancel(&exact));
    MPI_Barrier(WORLD);
    MPI_Start(&persistent);
    MPI_Ssend(&rank, 1, MPI_INT, right, 0, WORLD);
    MPI_Barrier(WORLD);
    CHECK(!cancel(&persistent));
    CHECK(in[0] == -1 && in[1] == -1 && in[2] == left);
    MPI_Request_free(&persistent);
}

// Either the send is cancelled and never arrives, or it is not and arrives whole.
static void send(int bytes, int synchronous, int receive_first) {
    DOING("%d bytes, synchronous %d, receive first %d", bytes, synchronous, receive_first);
    char *out = filled(bytes, rank), *in = blank(bytes);
    MPI_Request request, receive;
    if (receive_first) MPI_Irecv(in, bytes, MPI_BYTE, left, 1, WORLD, &receive);
    MPI_Barrier(WORLD);
    (synchronous ? MPI_Issend : MPI_Isend)(out, bytes, MPI_BYTE, right, 1, WORLD, &request);
    int cancelled = cancel(&request);
    if (synchronous && !receive_first) CHECK(cancelled);
    memset(out, 0, bytes);
    MPI_Sendrecv_replace(&cancelled, 1, MPI_INT, right, 2, left, 2, WORLD, MPI_STATUS_IGNORE);
    MPI_Barrier(WORLD);
    if (!receive_first) MPI_Irecv(in, bytes, MPI_BYTE, left, 1, WORLD, &receive);
    if (cancelled)
        CHECK(cancel(&receive) && is_blank(in, bytes));
    else
        MPI_Wait(&receive, MPI_STATUS_IGNORE), CHECK(received(in, bytes, left));
    free(out), free(in);
}

// One look tells whether a send to oneself was cancelled.
static void send_to_self(void) {
    MPI_Request request;
    MPI_Status status;
    int done, cancelled;
    MPI_Issend(&rank, 1, MPI_INT, rank, 3, WORLD, &request);
    MPI_Cancel(&request);
    MPI_Request_get_status(request, &done, &status);
    CHECK(done);
    MPI_Test_cancelled(&status, &cancelled);
    CHECK(cancelled);
    MPI_Request_free(&request);
}

// Each must be found among many that wait, whatever the order.
static void many_sends(void) {
    enum { SENDS = 20000 };
    static MPI_Request requests[SENDS];
    static MPI_Status statuses[SENDS];
    int flag;
    FOR_EACH (request, requests) MPI_Issend(&rank, 1, MPI_INT, right, 4, WORLD, request);
    MPI_Barrier(WORLD);
    for (int i = SENDS; i--;) MPI_Cancel(&requests[i]);
    MPI_Waitall(SENDS, requests, statuses);
    FOR_EACH (status, statuses) MPI_Test_cancelled(status, &flag), CHECK(flag);
    MPI_Barrier(WORLD);
    MPI_Iprobe(left, 4, WORLD, &flag, MPI_STATUS_IGNORE);
    CHECK(!flag);
}

int main(int argc, char **argv) {
    start(argc, argv);
    unmatched_receives();
    send_to_self();
    many_sends();
    static const int sizes[] = TYPICAL_SIZES;
    FOR_EACH (bytes, sizes)
        for (int variant = 0; variant < 4; variant++) send(*bytes, variant % 2, variant / 2);
    return finish();
}
