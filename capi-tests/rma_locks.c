// Locks exclude what they should, admit what they should, and starve nobody.
// test-ranks: 2, 5
#include "windows.h"

enum { ROUNDS = 60 };

static int get(Window *w, int from, int index) {
    int value;
    MPI_Get(&value, 1, MPI_INT, from, w->start[from] + index * sizeof value, 1, MPI_INT, w->win);
    MPI_Win_flush(from, w->win);
    return value;
}

static void put(Window *w, int to, int index, int value) {
    MPI_Put(&value, 1, MPI_INT, to, w->start[to] + index * sizeof value, 1, MPI_INT, w->win);
    MPI_Win_flush(to, w->win);
}

// Writers keep two counters equal, so no reader may see them differ. The owner uses loads and stores.
static void readers_and_writers(Window *w) {
    volatile int *own = (int *)w->memory;
    for (int i = 0; i < ROUNDS * 2; i++) {
        int target = i % 2;
        MPI_Win_lock(MPI_LOCK_EXCLUSIVE, target, 0, w->win);
        for (int k = 0; k < 2; k++) target == rank ? (void)own[k]++ : put(w, target, k, get(w, target, k) + 1);
        MPI_Win_unlock(target, w->win);

        int all = mix(rank, i) % 2;
        all ? MPI_Win_lock_all(0, w->win) : MPI_Win_lock(MPI_LOCK_SHARED, target, 0, w->win);
        for (int k = 0; k <= all; k++) EQUAL(get(w, target ^ k, 0), get(w, target ^ k, 1));
        all ? MPI_Win_unlock_all(w->win) : MPI_Win_unlock(target, w->win);
    }
    MPI_Barrier(WORLD);
    if (rank < 2) EQUAL(own[0], size * ROUNDS);
}

static void all_share_one_lock(Window *w) {
    MPI_Win_lock(MPI_LOCK_SHARED, 0, 0, w->win), MPI_Win_lock(MPI_LOCK_SHARED, 1, 0, w->win);
    EQUAL(get(w, 0, 0), get(w, 1, 0));
    MPI_Barrier(WORLD);
    MPI_Win_unlock(0, w->win), MPI_Win_unlock(1, w->win);
}

// The others poll under the lock until the last rank gets in.
static void polling(Window *w, int kind, int index) {
    for (int done = 0; !done;) {
        MPI_Win_lock(rank == size - 1 ? MPI_LOCK_EXCLUSIVE : kind, 0, 0, w->win);
        if (rank == size - 1) put(w, 0, index, 1);
        done = get(w, 0, index);
        MPI_Win_unlock(0, w->win);
    }
}

// The waiters have long been asleep when the lock comes free.
static void long_hold(Window *w) {
    MPI_Barrier(WORLD);
    if (rank == 0) MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, w->win);
    MPI_Barrier(WORLD);
    if (rank == 0) usleep(20000), put(w, 0, 4, 7), MPI_Win_unlock(0, w->win);
    MPI_Win_lock(MPI_LOCK_SHARED, 0, 0, w->win);
    EQUAL(get(w, 0, 4), 7);
    MPI_Win_unlock(0, w->win);
}

int main(int argc, char **argv) {
    start_windows(argc, argv);
    FOR_EACH_FLAVOUR(flavour) {
        DOING("flavour %d", flavour);
        Window w = open_window(flavour, 64);
        memset(w.memory, 0, 64);
        MPI_Barrier(WORLD);
        readers_and_writers(&w), all_share_one_lock(&w);
        polling(&w, MPI_LOCK_SHARED, 2), polling(&w, MPI_LOCK_EXCLUSIVE, 3), long_hold(&w);
        close_window(&w);
    }
    return finish();
}
