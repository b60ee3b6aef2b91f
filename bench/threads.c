/* Message rate at MPI_THREAD_MULTIPLE. SIZE threads of each rank stream small messages, each with a tag of its own. */
#include "bench.h"
#include <pthread.h>

enum { WINDOW = 64, MAX_THREADS = 16, SHARED_WINDOWS = 16 };

static void stream_window(int tag, long value) {
    long words[WINDOW];
    MPI_Request requests[WINDOW];
    int sends = rank % 2 == 0, partner = rank ^ 1;
    for (int i = 0; i < WINDOW; i++)
        if (sends)
            words[i] = value + i, MPI_Isend(&words[i], 1, MPI_LONG, partner, tag, WORLD, &requests[i]);
        else
            MPI_Irecv(&words[i], 1, MPI_LONG, partner, tag, WORLD, &requests[i]);
    MPI_Waitall(WINDOW, requests, MPI_STATUSES_IGNORE);
    if (sends)
        MPI_Recv(NULL, 0, MPI_BYTE, partner, tag, WORLD, MPI_STATUS_IGNORE);
    else
        MPI_Send(NULL, 0, MPI_BYTE, partner, tag, WORLD);
    for (int i = 0; i < WINDOW; i++) CHECK(words[i] == value + i);
}

static void *stream_windows(void *tag) {
    for (int window = 0; window < SHARED_WINDOWS; window++) stream_window((long)tag, stamp + window + (long)tag);
    return NULL;
}

static void stream_step(void) {
    pthread_t others[MAX_THREADS];
    for (long tag = 1; tag < size; tag++) CHECK(!pthread_create(&others[tag], NULL, stream_windows, (void *)tag));
    stream_windows(0);
    for (long tag = 1; tag < size; tag++) pthread_join(others[tag], NULL);
}

/* Per message. */
static double stream(void) {
    CHECK(size <= MAX_THREADS);
    return time_step(stream_step) / (size * SHARED_WINDOWS * WINDOW);
}

int main(int argc, char **argv) {
    const Case cases[] = {{"stream", stream}, {0}};
    return run_case(argc, argv, cases, MPI_THREAD_MULTIPLE);
}
