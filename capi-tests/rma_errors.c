// Wrong arguments and wrong synchronization are errors, and an access outside a window writes nothing.
// test-ranks: 1, 2
#include "windows.h"

enum { BYTES = 100000 };
static char data[2 * BYTES];

// Only the target knows the bounds of a dynamic window, so there the flush may be the call that fails.
#define OUTSIDE(call)                                                                                                  \
    do {                                                                                                               \
        int code = call, flushed = MPI_Win_flush(right, w.win);                                                        \
        FAILS(MPI_ERR_RMA_RANGE, flavour == DYNAMIC && code == MPI_SUCCESS ? flushed : code);                          \
    } while (0)

static void bounds(Flavour flavour) {
    Window w = open_window(flavour, BYTES);
    MPI_Aint first = w.start[right], beyond = first + BYTES;
    MPI_Datatype forwards, backwards;
    MPI_Type_vector(2, 1, BYTES / 4, MPI_INT, &forwards), MPI_Type_commit(&forwards);
    MPI_Type_vector(2, 1, -1, MPI_INT, &backwards), MPI_Type_commit(&backwards);
    MPI_Win_set_errhandler(w.win, MPI_ERRORS_RETURN);
    begin(LOCK, w.win);
    MPI_Aint places[] = {first - 1, beyond - 7, beyond, LONG_MAX - 3, LONG_MIN};
    FOR_EACH (place, places) {
        OUTSIDE(MPI_Put(data, 1, MPI_LONG, right, *place, 1, MPI_LONG, w.win));
        OUTSIDE(MPI_Get(data + 8, 1, MPI_LONG, right, *place, 1, MPI_LONG, w.win));
        OUTSIDE(MPI_Accumulate(data, 1, MPI_LONG, right, *place, 1, MPI_LONG, MPI_REPLACE, w.win));
        OUTSIDE(MPI_Fetch_and_op(data, data + 8, MPI_LONG, right, *place, MPI_BAND, w.win));
        OUTSIDE(MPI_Compare_and_swap(data, data + 16, data + 8, MPI_LONG, right, *place, w.win));
    }
    OUTSIDE(MPI_Put(data, BYTES + 1, MPI_BYTE, right, first, BYTES + 1, MPI_BYTE, w.win));
    OUTSIDE(MPI_Get(data, BYTES + 1, MPI_BYTE, right, first, BYTES + 1, MPI_BYTE, w.win));
    OUTSIDE(MPI_Put(data, 2, MPI_INT, right, first, 1, forwards, w.win));
    OUTSIDE(MPI_Put(data, 2, MPI_INT, right, first + 3, 1, backwards, w.win));
    EQUAL(MPI_Put(data, 0, MPI_INT, right, beyond + 1, 0, MPI_INT, w.win), MPI_SUCCESS);
    char last = 0;
    EQUAL(MPI_Get(&last, 1, MPI_BYTE, right, beyond - 1, 1, MPI_BYTE, w.win), MPI_SUCCESS);
    EQUAL(MPI_Win_unlock(right, w.win), MPI_SUCCESS);
    MPI_Barrier(WORLD);
    CHECK(is_blank(&last, 1) && is_blank(w.memory, BYTES + (flavour == CREATED || flavour == DYNAMIC ? GUARD : 0)));
    MPI_Type_free(&forwards), MPI_Type_free(&backwards);
    close_window(&w);
}

// One datatype may reach into several regions, but not between them.
static void regions(void) {
    static int memory[8];
    MPI_Win win;
    MPI_Aint mine, theirs;
    MPI_Datatype ends;
    MPI_Type_vector(2, 2, 6, MPI_INT, &ends), MPI_Type_commit(&ends);
    MPI_Win_create_dynamic(MPI_INFO_NULL, WORLD, &win), MPI_Win_set_errhandler(win, MPI_ERRORS_RETURN);
    MPI_Win_attach(win, memory, 4), MPI_Win_attach(win, memory + 1, 4), MPI_Win_attach(win, memory + 6, 8);
    FAILS(MPI_ERR_RMA_ATTACH, MPI_Win_attach(win, memory + 5, 8));
    FAILS(MPI_ERR_BASE, MPI_Win_detach(win, memory + 7));
    MPI_Get_address(memory, &mine);
    MPI_Sendrecv(&mine, 1, MPI_AINT, left, 0, &theirs, 1, MPI_AINT, right, 0, WORLD, MPI_STATUS_IGNORE);
    int values[] = {1, 2, 3, 4};
    for (int attached = 1; attached >= 0; attached--) {
        MPI_Win_fence(0, win);
        int code = MPI_Put(values, 4, MPI_INT, right, theirs, 1, ends, win), fenced = MPI_Win_fence(0, win);
        FAILS(attached ? MPI_SUCCESS : MPI_ERR_RMA_RANGE, code == MPI_SUCCESS ? fenced : code);
        CHECK(!memcmp(memory, (int[]){1, 2, 0, 0, 0, 0, 3, 4}, sizeof memory));
        MPI_Win_detach(win, memory + 1), values[0] = 9;
    }
    MPI_Type_free(&ends), MPI_Win_free(&win);
}

#define PUT(win) MPI_Put(data, 1, MPI_INT, right, 0, 1, MPI_INT, win)
#define OUT_OF_STEP(call) FAILS(MPI_ERR_RMA_SYNC, call)

static void synchronization(MPI_Win win) {
    int flag;
    OUT_OF_STEP(PUT(win)), OUT_OF_STEP(MPI_Win_unlock(right, win)), OUT_OF_STEP(MPI_Win_unlock_all(win));
    OUT_OF_STEP(MPI_Win_flush(right, win)), OUT_OF_STEP(MPI_Win_flush_all(win)), OUT_OF_STEP(MPI_Win_complete(win));
    OUT_OF_STEP(MPI_Win_wait(win)), OUT_OF_STEP(MPI_Win_test(win, &flag));
    for (Mode mode = 0; mode < MODES; mode++) {
        DOING("mode %d", mode);
        MPI_Win_fence(0, win);
        begin(mode, win);
        EQUAL(PUT(win), MPI_SUCCESS);
        OUT_OF_STEP(MPI_Win_lock(MPI_LOCK_SHARED, right, 0, win)), OUT_OF_STEP(MPI_Win_lock_all(0, win));
        OUT_OF_STEP(MPI_Win_start(MPI_GROUP_EMPTY, 0, win)), OUT_OF_STEP(MPI_Win_free(&win));
        if (mode != FENCE) OUT_OF_STEP(MPI_Win_fence(0, win));
        if (mode != LOCK) OUT_OF_STEP(MPI_Win_unlock(right, win));
        if (mode == POST) OUT_OF_STEP(MPI_Win_post(MPI_GROUP_EMPTY, 0, win));
        if (size > 1 && (mode == POST || mode == LOCK))
            OUT_OF_STEP(MPI_Get(data, 1, MPI_INT, rank, 0, 1, MPI_INT, win));
        end(mode, win);
        OUT_OF_STEP(PUT(win));
    }
}

static void user_op(void *in, void *inout, int *count, MPI_Datatype *type) { CHECK(!in && !inout && !count && !type); }

static void arguments(MPI_Win win) {
    MPI_Op op;
    MPI_Op_create(user_op, 1, &op);
    FAILS(MPI_ERR_LOCKTYPE, MPI_Win_lock(-5, right, 0, win));
    FAILS(MPI_ERR_RANK, MPI_Win_lock(MPI_LOCK_SHARED, size, 0, win));
    FAILS(MPI_ERR_ASSERT, MPI_Win_fence(-1, win));
    FAILS(MPI_ERR_RMA_FLAVOR, MPI_Win_attach(win, data, 1));
    begin(FENCE, win);
    FAILS(MPI_ERR_RANK, MPI_Put(data, 1, MPI_INT, size, 0, 1, MPI_INT, win));
    FAILS(MPI_ERR_COUNT, MPI_Put(data, 1, MPI_INT, right, 0, -1, MPI_INT, win));
    FAILS(MPI_ERR_TYPE, MPI_Get(data, 1, MPI_INT, right, 0, 1, MPI_DATATYPE_NULL, win));
    FAILS(MPI_ERR_BUFFER, MPI_Get(NULL, 1, MPI_INT, right, 0, 1, MPI_INT, win));
    FAILS(MPI_ERR_TRUNCATE, MPI_Put(data, 2, MPI_INT, right, 0, 1, MPI_INT, win));
    FAILS(MPI_ERR_TRUNCATE, MPI_Get(data, 1, MPI_INT, right, 0, 2, MPI_INT, win));
    FAILS(MPI_ERR_OP, MPI_Accumulate(data, 1, MPI_INT, right, 0, 1, MPI_INT, op, win));
    FAILS(MPI_ERR_OP, MPI_Accumulate(data, 1, MPI_FLOAT, right, 0, 1, MPI_FLOAT, MPI_BXOR, win));
    FAILS(MPI_ERR_TYPE, MPI_Accumulate(data, 1, MPI_FLOAT, right, 0, 1, MPI_INT, MPI_SUM, win));
    FAILS(MPI_ERR_TYPE, MPI_Compare_and_swap(data, data, data + 8, MPI_DOUBLE, right, 0, win));
    EQUAL(MPI_Accumulate(NULL, 0, MPI_FLOAT, right, 0, 0, MPI_INT, MPI_SUM, win), MPI_SUCCESS);
    end(FENCE, win);
    MPI_Op_free(&op);
}

static void constructors(void) {
    MPI_Win win;
    void *base;
    FAILS(MPI_ERR_WIN, MPI_Win_fence(0, MPI_WIN_NULL));
    FAILS(MPI_ERR_SIZE, MPI_Win_create(data, -1, 1, MPI_INFO_NULL, WORLD, &win));
    FAILS(MPI_ERR_DISP, MPI_Win_allocate(1, 0, MPI_INFO_NULL, WORLD, &base, &win));
    FAILS(MPI_ERR_NO_MEM, MPI_Win_allocate(rank == size - 1 ? LONG_MAX : 8, 1, MPI_INFO_NULL, WORLD, &base, &win));
    if (!all_share_memory())
        FAILS(MPI_ERR_RMA_SHARED, MPI_Win_allocate_shared(1, 1, MPI_INFO_NULL, WORLD, &base, &win));
}

int main(int argc, char **argv) {
    start_windows(argc, argv);
    FOR_EACH_FLAVOUR(flavour) {
        DOING("flavour %d", flavour);
        bounds(flavour);
    }
    regions();
    Window w = open_window(CREATED, 64);
    MPI_Win_set_errhandler(w.win, MPI_ERRORS_RETURN), MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    synchronization(w.win), arguments(w.win), constructors();
    close_window(&w);
    return finish();
}
