// How a rank has waited, by rmpi's performance variables.
#pragma once
#include "../check.h"

// How often the counter ticks while this rank waits for a late rank 0.
static inline long ticks_while_waiting(const char *name) {
    int index, count;
    unsigned long long ticks;
    MPI_T_pvar_session session;
    MPI_T_pvar_handle handle;
    MPI_T_init_thread(MPI_THREAD_SINGLE, &count);
    EQUAL(MPI_T_pvar_get_index(name, MPI_T_PVAR_CLASS_COUNTER, &index), MPI_SUCCESS);
    MPI_T_pvar_session_create(&session);
    MPI_T_pvar_handle_alloc(session, index, NULL, &handle, &count);
    MPI_T_pvar_start(session, handle);
    if (rank == 0) usleep(50000);
    MPI_Barrier(WORLD);
    EQUAL(MPI_T_pvar_read(session, handle, &ticks), MPI_SUCCESS);
    MPI_T_pvar_session_free(&session);
    MPI_T_finalize();
    return ticks;
}
