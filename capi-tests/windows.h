// What the tests of one-sided communication share: windows of each flavour, and epochs of each kind.
#pragma once
#include "check.h"

// LENT is created too, inside a block from MPI_Alloc_mem. On some ranks that block is far larger than the window.
typedef enum { CREATED, ALLOCATED, SHARED, DYNAMIC, LENT, FLAVOURS } Flavour;
typedef enum { FENCE, POST, LOCK, LOCK_ALL, MODES } Mode;

typedef struct {
    MPI_Win win;
    Flavour flavour;
    // Blank at first, and followed by GUARD blank bytes unless MPI allocated it.
    unsigned char *memory;
    // The displacement at which each rank's memory starts. The unit is one byte.
    MPI_Aint start[64];
} Window;

// In a job of five, two ranks keep out of shared memory. So one window has both near and far ranks.
static inline void start_windows(int argc, char **argv) {
    const char *me = getenv("PMI_RANK");
    if (argc > 1 && atoi(argv[1]) == 5 && me && atoi(me) % 2) setenv("RMPI_TRANSPORTS", "self,tcp", 0);
    start(argc, argv);
}

static inline int all_share_memory(void) {
    MPI_Comm host;
    int near;
    MPI_Comm_split_type(WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &host);
    MPI_Comm_size(host, &near), MPI_Comm_free(&host);
    return near == size;
}

#define FOR_EACH_FLAVOUR(flavour)                                                                                      \
    for (Flavour flavour = 0; flavour < FLAVOURS; flavour++)                                                           \
        if (flavour != SHARED || all_share_memory())

static inline Window open_window(Flavour flavour, size_t bytes) {
    Window w = {.flavour = flavour};
    if (flavour == ALLOCATED) MPI_Win_allocate(bytes, 1, MPI_INFO_NULL, WORLD, &w.memory, &w.win);
    if (flavour == SHARED) MPI_Win_allocate_shared(bytes, 1, MPI_INFO_NULL, WORLD, &w.memory, &w.win);
    if (flavour == CREATED) MPI_Win_create(w.memory = blank(bytes), bytes, 1, MPI_INFO_NULL, WORLD, &w.win);
    if (flavour == LENT) {
        MPI_Alloc_mem(bytes + (rank % 2 && size > 2 ? 0 : MIB) + 16, MPI_INFO_NULL, &w.memory);
        MPI_Win_create(w.memory += 16, bytes, 1, MPI_INFO_NULL, WORLD, &w.win);
    }
    if (flavour == DYNAMIC) {
        MPI_Win_create_dynamic(MPI_INFO_NULL, WORLD, &w.win);
        MPI_Win_attach(w.win, w.memory = blank(bytes), bytes);
        MPI_Get_address(w.memory, &w.start[rank]);
    }
    if (bytes) memset(w.memory, BLANK, bytes);
    MPI_Allgather(MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, w.start, 1, MPI_AINT, WORLD);
    return w;
}

static inline void close_window(Window *w) {
    EQUAL(MPI_Win_free(&w->win), MPI_SUCCESS);
    CHECK(w->win == MPI_WIN_NULL);
    if (w->flavour == CREATED || w->flavour == DYNAMIC) free(w->memory);
    if (w->flavour == LENT) MPI_Free_mem(w->memory - 16);
}

static inline MPI_Group group_of(int member) {
    MPI_Group all, one;
    MPI_Comm_group(WORLD, &all), MPI_Group_incl(all, 1, &member, &one), MPI_Group_free(&all);
    return one;
}

// Gives every rank access to its right neighbour, who has finished with its own memory.
static inline void begin(Mode mode, MPI_Win win) {
    if (mode == FENCE) MPI_Win_fence(MPI_MODE_NOPRECEDE, win);
    if (mode == POST) {
        MPI_Group origin = group_of(left), target = group_of(right);
        MPI_Win_post(origin, 0, win), MPI_Win_start(target, 0, win);
        MPI_Group_free(&origin), MPI_Group_free(&target);
    }
    if (mode >= LOCK) MPI_Barrier(WORLD);
    if (mode == LOCK) MPI_Win_lock(MPI_LOCK_EXCLUSIVE, right, 0, win);
    if (mode == LOCK_ALL) MPI_Win_lock_all(0, win);
}

// Afterwards a rank's own operations are complete, and so are those on its memory.
static inline void end(Mode mode, MPI_Win win) {
    if (mode == FENCE) MPI_Win_fence(MPI_MODE_NOSUCCEED, win);
    if (mode == POST) MPI_Win_complete(win), MPI_Win_wait(win);
    if (mode == LOCK) MPI_Win_unlock(right, win);
    if (mode == LOCK_ALL) MPI_Win_unlock_all(win);
    if (mode >= LOCK) MPI_Barrier(WORLD);
}
