// Threads share one window and one epoch, and lock different ranks at once.
// test-ranks: 3
#include "windows.h"
#include <pthread.h>

enum { THREADS = 3, ROUNDS = 40 };
static Window w;

static void in_parallel(void *(*work)(void *)) {
    pthread_t threads[THREADS];
    for (long i = 0; i < THREADS; i++) pthread_create(&threads[i], NULL, work, (void *)i);
    FOR_EACH (thread, threads) pthread_join(*thread, NULL);
}

// The first access of each thread races to take the same lock.
static void *count(void *argument) {
    long one = 1, before, last = -1;
    for (int i = 0; i < ROUNDS; i++, last = before) {
        MPI_Fetch_and_op(&one, &before, MPI_LONG, 0, w.start[0], MPI_SUM, w.win);
        (long)argument % 2 ? MPI_Win_flush(0, w.win) : MPI_Win_flush_local_all(w.win);
        CHECK(before > last);
    }
    return NULL;
}

static void *increment(void *argument) {
    for (long target = (long)argument, i = 0, value; target < size && i < ROUNDS; i++) {
        MPI_Win_lock(MPI_LOCK_EXCLUSIVE, target, 0, w.win);
        MPI_Get(&value, 1, MPI_LONG, target, w.start[target] + 8, 1, MPI_LONG, w.win);
        MPI_Win_flush(target, w.win), value++;
        MPI_Put(&value, 1, MPI_LONG, target, w.start[target] + 8, 1, MPI_LONG, w.win);
        MPI_Win_unlock(target, w.win);
    }
    return NULL;
}

int main(int argc, char **argv) {
    int provided;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_MULTIPLE, &provided);
    check_job(argc, argv);
    EQUAL(provided, MPI_THREAD_MULTIPLE);
    FOR_EACH_FLAVOUR(flavour) {
        DOING("flavour %d", flavour);
        w = open_window(flavour, 16);
        long *counters = memset(w.memory, 0, 16);
        begin(LOCK_ALL, w.win), in_parallel(count), end(LOCK_ALL, w.win);
        in_parallel(increment), MPI_Barrier(WORLD);
        if (rank == 0) EQUAL(counters[0], size * THREADS * ROUNDS);
        if (rank < THREADS) EQUAL(counters[1], size * ROUNDS);
        close_window(&w);
    }
    return finish();
}
