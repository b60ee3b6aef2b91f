// Partitioned communication and MPI_Isendrecv, around a ring. Both came with MPI 4.
// test-ranks: 1, 2, 3
#include "check.h"
#include <pthread.h>

#if MPI_VERSION >= 4
static void send_init(void *data, int partitions, int each, int tag, MPI_Request *request) {
    MPI_Psend_init(data, partitions, each, MPI_BYTE, right, tag, WORLD, MPI_INFO_NULL, request);
}

static void receive_init(void *data, int partitions, int each, int tag, MPI_Request *request) {
    MPI_Precv_init(data, partitions, each, MPI_BYTE, left, tag, WORLD, MPI_INFO_NULL, request);
}

static int arrived(MPI_Request request, int partition) {
    int flag = -1;
    MPI_Parrived(request, partition, &flag);
    return flag;
}

// The sender has 6 partitions and the receiver 4, so that their borders differ.
static void rounds(int unit) {
    char *out = blank(12 * unit), *in = blank(12 * unit);
    MPI_Request requests[2];
    MPI_Status statuses[2];
    send_init(out, 6, 2 * unit, 5, &requests[0]), receive_init(in, 4, 3 * unit, 5, &requests[1]);
    CHECK(arrived(requests[1], 0) && arrived(MPI_REQUEST_NULL, 0));
    for (int round = 0; round < 3; round++) {
        DOING("unit %d, round %d", unit, round);
        fill(out, 12 * unit, 10 * rank + round);
        MPI_Startall(2, requests);
        MPI_Pready_list(2, (int[]){5, 1}, requests[0]), MPI_Pready(0, requests[0]);
        while (!arrived(requests[1], 0)) continue;
        CHECK(holds(in, 3 * unit, 10 * left + round));
        for (int partition = 1; partition < 4; partition++) CHECK(!arrived(requests[1], partition));
        MPI_Barrier(WORLD);
        MPI_Pready_range(2, 4, requests[0]);
        MPI_Waitall(2, requests, statuses);
        STATUS_IS(statuses[1], left, 5, 12 * unit);
        CHECK(received(in, 12 * unit, 10 * left + round));
    }
    MPI_Request_free(&requests[0]), MPI_Request_free(&requests[1]);
    free(out), free(in);
}

// Ends pair up in the order in which they were made. Those that only one side makes and frees take no partner.
static void pairing(void) {
    int out[3] = {1, 2, 3}, in[3] = {0};
    MPI_Request sends[3], receives[3], unused;
    send_init(out, 1, 4, 0, &unused), MPI_Request_free(&unused);
    for (int i = 0; i < 3; i++) {
        send_init(&out[i], 1, 4, 0, &sends[i]);
        if (i > 0) receive_init(in, 1, 4, 0, &unused);
        receive_init(&in[i], 2, 2, 0, &receives[i]);
        if (i > 0) MPI_Request_free(&unused);
    }
    for (int i = 0; i < 3; i++) MPI_Start(&sends[i]), MPI_Pready(0, sends[i]);
    MPI_Startall(3, receives);
    MPI_Waitall(3, receives, MPI_STATUSES_IGNORE), MPI_Waitall(3, sends, MPI_STATUSES_IGNORE);
    for (int i = 0; i < 3; i++) EQUAL(in[i], i + 1), MPI_Request_free(&sends[i]), MPI_Request_free(&receives[i]);
}

// The first pair is never used. One side frees its end before the others start, and one after they are done.
static void unused_pair(int sender_is_early) {
    int out[3] = {1, 2, 3}, in[3] = {0};
    MPI_Request sends[3], receives[3];
    for (int i = 0; i < 3; i++) send_init(&out[i], 1, 4, 0, &sends[i]), receive_init(&in[i], 1, 4, 0, &receives[i]);
    MPI_Request_free(sender_is_early ? sends : receives);
    for (int i = 2; i > 0; i--) MPI_Start(&sends[i]), MPI_Pready(0, sends[i]);
    MPI_Startall(2, receives + 1);
    MPI_Waitall(2, receives + 1, MPI_STATUSES_IGNORE), MPI_Waitall(2, sends + 1, MPI_STATUSES_IGNORE);
    MPI_Request_free(sender_is_early ? receives : sends);
    for (int i = 1; i < 3; i++) EQUAL(in[i], i + 1), MPI_Request_free(&sends[i]), MPI_Request_free(&receives[i]);
}

static void *mark_ready(void *request) {
    for (int partition = 0; partition < 8; partition++) usleep(1000), MPI_Pready(partition, *(MPI_Request *)request);
    return NULL;
}

// Another thread marks the partitions ready while this one already waits.
static void threaded(void) {
    char *out = filled(800, rank), *in = blank(800);
    MPI_Request requests[2];
    pthread_t thread;
    send_init(out, 8, 100, 0, &requests[0]), receive_init(in, 1, 800, 0, &requests[1]), MPI_Startall(2, requests);
    MPI_Request send = requests[0];
    pthread_create(&thread, NULL, mark_ready, &send);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE), pthread_join(thread, NULL);
    CHECK(received(in, 800, left));
    MPI_Request_free(&requests[0]), MPI_Request_free(&requests[1]), free(out), free(in);
}

static void nobody(void) {
    MPI_Request requests[2];
    MPI_Status statuses[2];
    int data[2] = {0};
    MPI_Psend_init(data, 2, 1, MPI_INT, MPI_PROC_NULL, 0, WORLD, MPI_INFO_NULL, &requests[0]);
    MPI_Precv_init(data, 2, 1, MPI_INT, MPI_PROC_NULL, 0, WORLD, MPI_INFO_NULL, &requests[1]);
    MPI_Startall(2, requests), MPI_Pready_range(0, 1, requests[0]);
    CHECK(arrived(requests[1], 1));
    MPI_Waitall(2, requests, statuses);
    STATUS_IS(statuses[1], MPI_PROC_NULL, MPI_ANY_TAG, 0);
    MPI_Request_free(&requests[0]), MPI_Request_free(&requests[1]);
}

static void mistakes(void) {
    char *out = filled(30, rank), *in = blank(14);
    MPI_Request send, receive;
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    FAILS(MPI_ERR_RANK, MPI_Precv_init(in, 1, 1, MPI_BYTE, MPI_ANY_SOURCE, 0, WORLD, MPI_INFO_NULL, &receive));
    FAILS(MPI_ERR_TAG, MPI_Precv_init(in, 1, 1, MPI_BYTE, left, MPI_ANY_TAG, WORLD, MPI_INFO_NULL, &receive));
    send_init(out, 3, 10, 0, &send), receive_init(in, 2, 7, 0, &receive);
    FAILS(MPI_ERR_REQUEST, MPI_Pready(0, send));
    MPI_Start(&send), MPI_Start(&receive), MPI_Pready_range(0, 2, send);
    FAILS(MPI_ERR_REQUEST, MPI_Pready(0, send));
    FAILS(MPI_ERR_REQUEST, MPI_Pready(0, receive));
    FAILS(MPI_ERR_ARG, MPI_Pready(3, send));
    FAILS(MPI_ERR_TRUNCATE, MPI_Wait(&receive, MPI_STATUS_IGNORE));
    CHECK(received(in, 14, left));
    MPI_Wait(&send, MPI_STATUS_IGNORE), MPI_Request_free(&send), MPI_Request_free(&receive);
    free(out), free(in);
}

// The ring is cut after the last rank, unless it is `closed`.
static void shift(int bytes, int closed) {
    DOING("%d bytes, closed %d", bytes, closed);
    int to = closed || right ? right : MPI_PROC_NULL, from = closed || rank ? left : MPI_PROC_NULL;
    char *out = filled(bytes, rank), *in = blank(bytes), *both = filled(bytes, 10 + rank);
    MPI_Request requests[2];
    MPI_Status statuses[2];
    MPI_Isendrecv(out, bytes, MPI_BYTE, to, 1, in, bytes, MPI_BYTE, from, MPI_ANY_TAG, WORLD, &requests[0]);
    MPI_Isendrecv_replace(both, bytes, MPI_BYTE, to, 2, from, 2, WORLD, &requests[1]);
    MPI_Waitall(2, requests, statuses);
    if (from == MPI_PROC_NULL) {
        CHECK(is_blank(in, bytes) && received(both, bytes, 10 + rank));
        FOR_EACH (status, statuses) STATUS_IS(*status, MPI_PROC_NULL, MPI_ANY_TAG, 0);
    } else {
        CHECK(received(in, bytes, left) && received(both, bytes, 10 + left));
        STATUS_IS(statuses[0], left, 1, bytes), STATUS_IS(statuses[1], left, 2, bytes);
    }
    free(out), free(in), free(both);
}
#endif

int main(int argc, char **argv) {
    int provided;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_MULTIPLE, &provided), check_job(argc, argv);
#if MPI_VERSION >= 4
    static const int sizes[] = TYPICAL_SIZES;
    FOR_EACH (bytes, sizes) rounds(*bytes), shift(*bytes, 0), shift(*bytes, 1);
    pairing(), unused_pair(0), unused_pair(1), threaded(), nobody(), mistakes();
#endif
    return finish();
}
