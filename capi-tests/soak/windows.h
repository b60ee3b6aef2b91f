// A step that makes a window, puts, accumulates and gets through it, and frees it.
#pragma once
#include "collectives.h"

enum { FENCES, GROUPS, LOCKS, LOCK_ALL, EPOCH_KINDS };

static inline void open_epoch(MPI_Win window, int kind, int target) {
    MPI_Group everyone;
    MPI_Comm_group(comm, &everyone);
    if (kind == FENCES) MPI_Win_fence(0, window);
    if (kind == GROUPS) MPI_Win_post(everyone, 0, window), MPI_Win_start(everyone, 0, window);
    if (kind == LOCKS) MPI_Win_lock(once_in(&own, 2) ? MPI_LOCK_SHARED : MPI_LOCK_EXCLUSIVE, target, 0, window);
    if (kind == LOCK_ALL) MPI_Win_lock_all(0, window);
    MPI_Group_free(&everyone);
    dawdle();
}

static inline void close_epoch(MPI_Win window, int kind, int target) {
    if (kind == FENCES) MPI_Win_fence(MPI_MODE_NOSUCCEED, window);
    if (kind == GROUPS) MPI_Win_complete(window), MPI_Win_wait(window);
    if (kind == LOCKS) MPI_Win_unlock(target, window);
    if (kind == LOCK_ALL) MPI_Win_unlock_all(window);
    MPI_Barrier(comm);
}

// Each rank's part has `count` words that a neighbour puts, and as many that all ranks add to.
static inline void use_a_window(void) {
    enum { ALLOCATED, FROM_MPI, FROM_MALLOC };
    int count = 1 + roll_bytes(&shared) / 8 / (1 + members / 4), bytes = 8 * count, memory = roll(&shared, 3);
    int root = roll(&shared, members), shift = roll(&shared, members), next = (me + shift) % members;
    char *base = NULL;
    MPI_Win window;
    if (memory == FROM_MPI) MPI_Alloc_mem(bytes, MPI_INFO_NULL, &base);
    if (memory == FROM_MALLOC) base = blank(bytes);
    if (memory == ALLOCATED)
        MPI_Win_allocate(bytes, 4, MPI_INFO_NULL, comm, &base, &window);
    else
        MPI_Win_create(base, bytes, 4, MPI_INFO_NULL, comm, &window);
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, me, 0, window);
    memset(base, 0, bytes);
    MPI_Win_unlock(me, window);
    MPI_Barrier(comm);

    int kinds[4];
    FOR_EACH (kind, kinds) *kind = roll(&shared, EPOCH_KINDS);
    Operation it = operation("window", 4L * count, bytes);
    write_words(it.input, 0, count, 1, first_word(me, 0));
    write_words(it.expected, 0, count, 1, first_word(me, 0));
    unsigned sum = 0, *sums = (unsigned *)it.expected + count;
    for (int from = 0; from < members; from++) sum += first_word(from, 0);
    for (int i = 0; i < count; i++) sums[i] = sum + (unsigned)i * members * STEP;

    for (int i = 0; i < LENGTH(kinds); i++) {
        int target = i % 2 ? root : next;
        open_epoch(window, kinds[i], target);
#define WORDS(at) count, MPI_UNSIGNED, target, at, count, MPI_UNSIGNED
        if (i == 0) MPI_Put(it.input, WORDS(0), window);
        if (i == 1) MPI_Accumulate(it.input, WORDS(count), MPI_SUM, window);
        if (i == 2) MPI_Get(it.found, WORDS(0), window);
        if (i == 3) MPI_Get(it.found + 4L * count, WORDS(count), window);
        close_epoch(window, kinds[i], target);
    }
    MPI_Win_free(&window);
    if (memory == FROM_MPI) MPI_Free_mem(base);
    if (memory == FROM_MALLOC) free(base);
    follow(it, MPI_REQUEST_NULL, NULL);
}
