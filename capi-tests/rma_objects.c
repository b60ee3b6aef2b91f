// What a window tells about itself, what programs attach to it, and where its memory lies.
// test-ranks: 1, 3
#include "windows.h"

static void *attribute(MPI_Win win, int keyval) {
    void *value;
    int found;
    MPI_Win_get_attr(win, keyval, &value, &found);
    CHECK(found);
    return value;
}

static void predefined(Flavour flavour) {
    int flavours[] = {MPI_WIN_FLAVOR_CREATE, MPI_WIN_FLAVOR_ALLOCATE, MPI_WIN_FLAVOR_SHARED, MPI_WIN_FLAVOR_DYNAMIC};
    Window w = open_window(flavour, 10 + rank);
    CHECK(attribute(w.win, MPI_WIN_BASE) == (flavour == DYNAMIC ? MPI_BOTTOM : w.memory));
    EQUAL(*(MPI_Aint *)attribute(w.win, MPI_WIN_SIZE), flavour == DYNAMIC ? 0 : 10 + rank);
    EQUAL(*(int *)attribute(w.win, MPI_WIN_DISP_UNIT), 1);
    EQUAL(*(int *)attribute(w.win, MPI_WIN_CREATE_FLAVOR), flavours[flavour == LENT ? CREATED : flavour]);
    EQUAL(*(int *)attribute(w.win, MPI_WIN_MODEL), MPI_WIN_UNIFIED);
    CHECK(MPI_Win_f2c(MPI_Win_c2f(w.win)) == w.win);
    close_window(&w);
}

static MPI_Win expected_win;
static int last_code;

static int forget(MPI_Win win, int keyval, void *value, void *calls) {
    CHECK(win == expected_win && keyval != MPI_KEYVAL_INVALID && value);
    return ++*(int *)calls, MPI_SUCCESS;
}

static void handle(MPI_Win *win, int *code, ...) { CHECK(*win == expected_win), last_code = *code; }

static int hint_is(MPI_Win win, const char *key, const char *expected) {
    char value[64];
    int found;
    MPI_Info info;
    MPI_Win_get_info(win, &info), MPI_Info_get(info, key, 63, value, &found), MPI_Info_free(&info);
    return found && !strcmp(value, expected);
}

static void belongings(void) {
    MPI_Win win;
    MPI_Info info;
    MPI_Info_create(&info), MPI_Info_set(info, "no_locks", "true"), MPI_Info_set(info, "unknown", "1");
    MPI_Win_create(NULL, 0, 1, info, WORLD, &win), expected_win = win;
    CHECK(hint_is(win, "no_locks", "true") && hint_is(win, "same_size", "false") && !hint_is(win, "unknown", "1"));
    MPI_Info_set(info, "accumulate_ordering", "none"), MPI_Win_set_info(win, info), MPI_Info_free(&info);
    CHECK(hint_is(win, "accumulate_ordering", "none"));

    char name[MPI_MAX_OBJECT_NAME];
    int length, keyval, calls = 0;
    MPI_Win_get_name(win, name, &length), EQUAL(length, 0);
    MPI_Win_set_name(win, "grid "), MPI_Win_get_name(win, name, &length);
    CHECK(length == 4 && !strcmp(name, "grid"));

    MPI_Errhandler handler, current;
    MPI_Win_get_errhandler(win, &current), CHECK(current == MPI_ERRORS_ARE_FATAL);
    MPI_Win_create_errhandler(handle, &handler), MPI_Win_set_errhandler(win, handler), MPI_Errhandler_free(&handler);
    FAILS(MPI_ERR_RMA_SYNC, MPI_Win_complete(win)), FAILS(MPI_ERR_RMA_SYNC, last_code);
    MPI_Win_call_errhandler(win, MPI_ERR_OTHER), EQUAL(last_code, MPI_ERR_OTHER);

    MPI_Win_create_keyval(MPI_WIN_NULL_COPY_FN, forget, &keyval, &calls);
    MPI_Win_set_attr(win, keyval, name), MPI_Win_set_attr(win, keyval, &length), EQUAL(calls, 1);
    CHECK(attribute(win, keyval) == &length);
    MPI_Win_delete_attr(win, keyval), EQUAL(calls, 2);
    FAILS(MPI_ERR_KEYVAL, MPI_Win_set_attr(win, MPI_WIN_BASE, name));
    MPI_Win_set_attr(win, keyval, name), MPI_Win_free_keyval(&keyval), MPI_Win_free(&win), EQUAL(calls, 3);
}

// The first of several ranks has no memory.
static void shared(const char *noncontig) {
    enum { ALIGNMENT = 1 << 20 };
    MPI_Comm host;
    MPI_Info info;
    MPI_Win win;
    MPI_Aint bytes;
    int me, near, unit, *mine, *theirs, *next = NULL;
    MPI_Comm_split_type(WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &host);
    MPI_Comm_rank(host, &me), MPI_Comm_size(host, &near);
    MPI_Info_create(&info), MPI_Info_set(info, "alloc_shared_noncontig", noncontig);
    MPI_Info_set(info, "mpi_minimum_memory_alignment", "1048576");
    int first = near > 1, ints = me < first ? 0 : 3;
    MPI_Win_allocate_shared(ints * sizeof(int), sizeof(int), info, host, &mine, &win);
    if (me == first || (ints && *noncontig == 't')) EQUAL((uintptr_t)mine % ALIGNMENT, 0);
    MPI_Win_lock_all(MPI_MODE_NOCHECK, win);
    for (int i = 0; i < ints; i++) mine[i] = me;
    MPI_Win_sync(win), MPI_Barrier(host), MPI_Win_sync(win);
    for (int other = first; other < near; other++, next = theirs + 3) {
        MPI_Win_shared_query(win, other, &bytes, &unit, &theirs);
        CHECK(bytes == 3 * sizeof(int) && unit == sizeof(int) && theirs[0] == other && theirs[2] == other);
        CHECK(other == first || theirs == next || *noncontig == 't');
    }
    MPI_Win_shared_query(win, MPI_PROC_NULL, &bytes, &unit, &theirs), EQUAL(theirs[0], first);
    MPI_Win_unlock_all(win), MPI_Win_free(&win), MPI_Info_free(&info), MPI_Comm_free(&host);
}

// Far more than a rank has boards for, freed out of order.
static void many(void) {
    static Window all[80];
    for (int i = 0; i < LENGTH(all); i++) all[i] = open_window(i % 2 ? CREATED : ALLOCATED, 8);
    for (int turn = 0; turn < LENGTH(all); turn++) {
        int i = turn * 7 % LENGTH(all);
        begin(i % MODES, all[i].win);
        MPI_Put(&i, 1, MPI_INT, right, 0, 1, MPI_INT, all[i].win);
        end(i % MODES, all[i].win);
        EQUAL(*(int *)all[i].memory, i);
        close_window(&all[i]);
    }
}

int main(int argc, char **argv) {
    start_windows(argc, argv);
    FOR_EACH_FLAVOUR(flavour) predefined(flavour);
    belongings(), shared("false"), shared("true"), many();
    return finish();
}
