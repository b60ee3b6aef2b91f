// Where several requests of one call fail, the handler that hears of it is the first one's, as the message says.
// test-ranks: 1, 2
#include "check.h"

static MPI_Comm blamed;

static void note(MPI_Comm *comm, int *code, ...) {
    (void)code;
    blamed = *comm;
}

int main(int argc, char **argv) {
    start(argc, argv);
    MPI_Errhandler handler;
    MPI_Comm comms[2];
    MPI_Request receives[2];
    MPI_Status statuses[2];
    int sent[2] = {1, 2}, room[2];
    MPI_Comm_create_errhandler(note, &handler);
    for (int i = 0; i < 2; i++) {
        MPI_Comm_dup(WORLD, &comms[i]);
        MPI_Comm_set_errhandler(comms[i], handler);
        MPI_Irecv(&room[i], 1, MPI_INT, left, 0, comms[i], &receives[i]);
        MPI_Send(sent, 2, MPI_INT, right, 0, comms[i]);
    }
    FAILS(MPI_ERR_IN_STATUS, MPI_Waitall(2, receives, statuses));
    CHECK(blamed == comms[0]);
    FOR_EACH (status, statuses) FAILS(MPI_ERR_TRUNCATE, status->MPI_ERROR);
    FOR_EACH (comm, comms) MPI_Comm_free(comm);
    MPI_Errhandler_free(&handler);
    return finish();
}
