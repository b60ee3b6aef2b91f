// The buffers that MPI 4.1 added for buffered sends: a communicator's, a session's and automatic ones, and flushing.
// test-ranks: 1, 2
#include "check.h"

#if defined RMPI || MPI_VERSION * 10 + MPI_SUBVERSION >= 41
// Too large to leave before it is received.
enum { BYTES = 4 * MIB, ROOM = BYTES + MPI_BSEND_OVERHEAD };

static char *data;

static int bsend(MPI_Comm comm, int seed) {
    return MPI_Bsend(fill(data, BYTES, seed), BYTES, MPI_BYTE, right, 0, comm);
}

static void receive(MPI_Comm comm, int seed) {
    MPI_Recv(data, BYTES, MPI_BYTE, left, 0, comm, MPI_STATUS_IGNORE);
    CHECK(received(data, BYTES, seed));
}

static void automatic(void) {
    MPI_Request flushes[2];
    void *address;
    int length, done;
    MPI_Buffer_attach(MPI_BUFFER_AUTOMATIC, -1);
    for (int seed = 0; seed < 3; seed++) EQUAL(bsend(WORLD, seed), MPI_SUCCESS);
    FOR_EACH (flush, flushes) MPI_Buffer_iflush(flush);
    MPI_Testall(2, flushes, &done, MPI_STATUSES_IGNORE), CHECK(!done);
    MPI_Barrier(WORLD);
    // A flush does not wait for later sends.
    bsend(WORLD, 3);
    for (int seed = 0; seed < 3; seed++) receive(WORLD, seed);
    MPI_Waitall(2, flushes, MPI_STATUSES_IGNORE);
    receive(WORLD, 3), MPI_Buffer_flush();
    MPI_Buffer_detach(&address, &length), CHECK(address == MPI_BUFFER_AUTOMATIC);
    FAILS(MPI_ERR_BUFFER, bsend(WORLD, 0));
}

// A communicator uses its own buffer, or else that of the session that it descends from.
static void nearest(void) {
    MPI_Session session;
    MPI_Group all, same;
    MPI_Comm first, comm;
    char *own = blank(ROOM), *shared = blank(ROOM);
    void *address;
    int length;
    MPI_Session_init(MPI_INFO_NULL, MPI_ERRORS_ARE_FATAL, &session);
    MPI_Group_from_session_pset(session, "mpi://WORLD", &all), MPI_Group_excl(all, 0, NULL, &same);
    MPI_Comm_create_from_group(same, "buffers", MPI_INFO_NULL, MPI_ERRORS_RETURN, &first), MPI_Comm_dup(first, &comm);
    MPI_Session_attach_buffer(session, shared, ROOM), MPI_Comm_attach_buffer(comm, own, ROOM);
    FAILS(MPI_ERR_BUFFER, MPI_Comm_attach_buffer(comm, own, ROOM));
    FAILS(MPI_ERR_BUFFER, bsend(WORLD, 0));
    EQUAL(bsend(comm, 1), MPI_SUCCESS), CHECK(is_blank(shared, ROOM));
    FAILS(MPI_ERR_BUFFER, bsend(comm, 2));
    MPI_Barrier(WORLD);
    receive(comm, 1), MPI_Comm_flush_buffer(comm);
    MPI_Comm_detach_buffer(comm, &address, &length), CHECK(address == own && length == ROOM);
    EQUAL(bsend(comm, 3), MPI_SUCCESS), CHECK(!is_blank(shared, ROOM));
    receive(comm, 3), MPI_Session_flush_buffer(session);
    MPI_Session_detach_buffer(session, &address, &length), CHECK(address == shared && length == ROOM);
    MPI_Comm_free(&comm), MPI_Comm_free(&first), MPI_Group_free(&all), MPI_Group_free(&same);
    MPI_Session_finalize(&session), free(own), free(shared);
}
#endif

int main(int argc, char **argv) {
    start(argc, argv);
#if defined RMPI || MPI_VERSION * 10 + MPI_SUBVERSION >= 41
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    data = blank(BYTES);
    automatic(), nearest();
    free(data);
#endif
    return finish();
}
