// MPI_Abort ends the job though another thread waits for input, and so holds the lock of a stream.
// test-ranks: 2
// test-hosts: 1
// test-valgrind: none
// test-dies-saying: rank 1, 42
#include "check.h"
#include <pthread.h>
#include <sched.h>

static void *read_in_vain(void *stream) {
    fgetc(stream);
    return NULL;
}

int main(int argc, char **argv) {
    int provided, ends[2];
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &provided);
    check_job(argc, argv);
    if (rank == 1) {
        pthread_t reader;
        EQUAL(pipe(ends), 0);
        FILE *silent = fdopen(ends[0], "r");
        EQUAL(pthread_create(&reader, NULL, read_in_vain, silent), 0);
        while (ftrylockfile(silent) == 0) funlockfile(silent), sched_yield();
        MPI_Abort(WORLD, 42);
    }
    return finish();
}
