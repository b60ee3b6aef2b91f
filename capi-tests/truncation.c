// A message longer than its receive is an error, writes nothing past the buffer, and spoils no later message.
#include "check.h"

enum Call { RECV, WAIT, TEST, WAITANY, WAITALL, WAITSOME, MRECV, CALLS };

static void truncate_in(MPI_Comm comm, enum Call call, int bytes, int room) {
    DOING("call %d, %d bytes into %d", call, bytes, room);
    char *out = filled(bytes, rank), *in = blank(bytes);
    MPI_Request send, receive;
    MPI_Message message;
    MPI_Status status;
    int code = MPI_SUCCESS, done = 0, index, next = rank;
    if (call != RECV && call != MRECV) MPI_Irecv(in, room, MPI_BYTE, left, 7, comm, &receive);
    MPI_Isend(out, bytes, MPI_BYTE, right, 7, comm, &send);
    if (call == RECV) code = MPI_Recv(in, room, MPI_BYTE, left, 7, comm, &status);
    if (call == WAIT) code = MPI_Wait(&receive, &status);
    while (call == TEST && !done && code == MPI_SUCCESS) code = MPI_Test(&receive, &done, &status);
    if (call == WAITANY) code = MPI_Waitany(1, &receive, &index, &status);
    if (call == WAITALL) FAILS(MPI_ERR_IN_STATUS, MPI_Waitall(1, &receive, &status));
    if (call == WAITSOME) FAILS(MPI_ERR_IN_STATUS, MPI_Waitsome(1, &receive, &done, &index, &status));
    if (call == WAITALL || call == WAITSOME) code = status.MPI_ERROR;
    if (call == MRECV) {
        MPI_Mprobe(left, 7, comm, &message, MPI_STATUS_IGNORE);
        code = MPI_Mrecv(in, room, MPI_BYTE, &message, &status);
    }
    FAILS(MPI_ERR_TRUNCATE, code);
    CHECK(status.MPI_SOURCE == left && status.MPI_TAG == 7);
    CHECK(is_blank(in + room, bytes - room + GUARD));
    EQUAL(MPI_Wait(&send, MPI_STATUS_IGNORE), MPI_SUCCESS);
    EQUAL(MPI_Sendrecv_replace(&next, 1, MPI_INT, right, 7, left, 7, comm, MPI_STATUS_IGNORE), MPI_SUCCESS);
    EQUAL(next, left);
    free(out), free(in);
}

static void truncate_all(MPI_Comm comm) {
    static const int sizes[] = {1, 40, 1000, 20001, 300007};
    MPI_Comm_set_errhandler(comm, MPI_ERRORS_RETURN);
    FOR_EACH (bytes, sizes)
        for (int call = 0; call < CALLS; call++) {
            truncate_in(comm, call, *bytes, 0);
            truncate_in(comm, call, *bytes, call % 2 ? *bytes - 1 : *bytes / 3);
        }
    MPI_Comm_set_errhandler(comm, MPI_ERRORS_ARE_FATAL);
}

int main(int argc, char **argv) {
    start(argc, argv);
    truncate_all(WORLD);
    // The error goes to the handler of the request's own communicator.
    MPI_Comm other;
    MPI_Comm_dup(WORLD, &other);
    truncate_all(other);
    MPI_Comm_free(&other);
    return finish();
}
