// The tool interface shows rmpi's settings and its live queues, before, during and after MPI.
// test-ranks: 1, 2
#include "check.h"

static MPI_T_pvar_session session;

static int setting_is(const char *name, const char *expected) {
    int index, count;
    MPI_T_cvar_handle handle;
    EQUAL(MPI_T_cvar_get_index(name, &index), MPI_SUCCESS);
    MPI_T_cvar_handle_alloc(index, NULL, &handle, &count);
    char value[count];
    MPI_T_cvar_read(handle, value);
    EQUAL(MPI_T_cvar_write(handle, value), MPI_T_ERR_CVAR_SET_NEVER);
    MPI_T_cvar_handle_free(&handle);
    EQUAL(MPI_T_cvar_read(handle, value), MPI_T_ERR_INVALID_HANDLE);
    return strcmp(value, expected) == 0;
}

static void catalog(void) {
    char name[8], full[64];
    int cvars, pvars, index, length, needed, members[2], indices[2] = {-1, -1};
    MPI_T_cvar_get_num(&cvars), MPI_T_pvar_get_num(&pvars);
    for (int i = 0; i < cvars; i++) {
        length = sizeof full, needed = 0;
        MPI_T_cvar_get_info(i, full, &length, NULL, NULL, NULL, NULL, &needed, NULL, NULL);
        CHECK(length == (int)strlen(full) + 1 && needed > 10);
        MPI_T_cvar_get_index(full, &index), EQUAL(index, i);
        length = sizeof name;
        MPI_T_cvar_get_info(i, name, &length, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
        CHECK(strlen(name) == 7 && strncmp(name, full, 7) == 0);
    }
    EQUAL(MPI_T_cvar_get_info(cvars, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL), MPI_T_ERR_INVALID_INDEX);
    EQUAL(MPI_T_pvar_get_index("sleeps", MPI_T_PVAR_CLASS_LEVEL, &index), MPI_T_ERR_INVALID_NAME);
    MPI_T_category_get_index("metrics", &index);
    MPI_T_category_get_info(index, NULL, NULL, NULL, NULL, &members[0], &members[1], NULL);
    CHECK(members[0] == 0 && members[1] == pvars);
    MPI_T_category_get_pvars(index, 1, indices), CHECK(indices[0] == 0 && indices[1] == -1);
}

static MPI_T_pvar_handle meter(const char *name, int class) {
    int index, count;
    MPI_T_pvar_handle handle;
    EQUAL(MPI_T_pvar_get_index(name, class, &index), MPI_SUCCESS);
    MPI_T_pvar_handle_alloc(session, index, NULL, &handle, &count), EQUAL(count, 1);
    return handle;
}

static unsigned long long reading(MPI_T_pvar_handle handle) {
    unsigned long long value;
    EQUAL(MPI_T_pvar_read(session, handle, &value), MPI_SUCCESS);
    return value;
}

// Meanwhile the other rank only waits, so that this rank's own messages alone count.
static void queues(MPI_T_pvar_handle posted, MPI_T_pvar_handle unexpected) {
    MPI_Request requests[20];
    int values[20];
    for (int tag = 0; tag < 20; tag++) MPI_Irecv(&values[tag], 1, MPI_INT, 0, tag, MPI_COMM_SELF, &requests[tag]);
    EQUAL(reading(posted), 20);
    for (int tag = 24; tag >= 0; tag--) MPI_Send(&tag, 1, MPI_INT, 0, tag, MPI_COMM_SELF);
    MPI_Waitall(20, requests, MPI_STATUSES_IGNORE);
    CHECK(reading(posted) == 0 && reading(unexpected) == 5);
    for (int i = 0; i < 5; i++) MPI_Recv(values, 1, MPI_INT, 0, MPI_ANY_TAG, MPI_COMM_SELF, MPI_STATUS_IGNORE);
    EQUAL(reading(unexpected), 0);
    EQUAL(MPI_T_pvar_start(session, posted), MPI_T_ERR_PVAR_NO_STARTSTOP);
    EQUAL(MPI_T_pvar_reset(session, posted), MPI_T_ERR_PVAR_NO_WRITE);
}

// Rank 1 dawdles until rank 0 reports that it has slept.
static void make_rank_0_sleep(void) {
    MPI_T_pvar_handle probe = meter("sleeps", MPI_T_PVAR_CLASS_COUNTER);
    MPI_T_pvar_start(session, probe);
    for (int slept = 0; !slept;) {
        if (rank == 1) usleep(10000);
        MPI_Barrier(WORLD);
        slept = reading(probe) > 0, MPI_Bcast(&slept, 1, MPI_INT, 0, WORLD);
    }
    MPI_T_pvar_handle_free(session, &probe);
}

static void counters(void) {
    unsigned long long value;
    MPI_T_pvar_handle sleeps = meter("sleeps", MPI_T_PVAR_CLASS_COUNTER);
    MPI_T_pvar_write(session, sleeps, &(unsigned long long){1000});
    make_rank_0_sleep(), EQUAL(reading(sleeps), 1000);
    MPI_T_pvar_start(session, MPI_T_PVAR_ALL_HANDLES), make_rank_0_sleep();
    MPI_T_pvar_readreset(session, sleeps, &value), CHECK(value >= 1000u + (rank == 0)), EQUAL(reading(sleeps), 0);
    MPI_T_pvar_stop(session, sleeps), make_rank_0_sleep(), EQUAL(reading(sleeps), 0);
}

int main(int argc, char **argv) {
    int value;
    EQUAL(MPI_T_cvar_get_num(&value), MPI_T_ERR_NOT_INITIALIZED);
    setenv("RMPI_TIMEOUT", "77", 1);
    MPI_T_init_thread(MPI_THREAD_MULTIPLE, &value), MPI_T_init_thread(MPI_THREAD_SINGLE, &value), MPI_T_finalize();
    CHECK(setting_is("RMPI_TIMEOUT", "77") && setting_is("RMPI_SHOW_TRANSPORTS", "0"));
    catalog(), MPI_T_pvar_session_create(&session);
    MPI_T_pvar_handle posted = meter("posted_receives", MPI_T_PVAR_CLASS_LEVEL);
    EQUAL(reading(posted), 0);
    start(argc, argv);
    for (int turn = 0; turn < size; turn++) {
        if (rank == turn) queues(posted, meter("unexpected_messages", MPI_T_PVAR_CLASS_LEVEL));
        if (size > 1 && rank == turn) MPI_Ssend(NULL, 0, MPI_INT, right, 0, WORLD);
        if (size > 1 && rank != turn) MPI_Recv(NULL, 0, MPI_INT, left, 0, WORLD, MPI_STATUS_IGNORE);
    }
    if (size > 1) counters();
    MPI_Finalize();
    EQUAL(reading(posted), 0);
    MPI_T_pvar_session_free(&session), EQUAL(MPI_T_pvar_reset(session, posted), MPI_T_ERR_INVALID_SESSION);
    EQUAL(MPI_T_finalize(), MPI_SUCCESS), EQUAL(MPI_T_finalize(), MPI_T_ERR_NOT_INITIALIZED);
    return passed();
}
