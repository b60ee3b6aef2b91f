// Every send mode, blocking, nonblocking and persistent, and the combined calls.
#include "check.h"

typedef int Blocking(const void *, int, MPI_Datatype, int, int, MPI_Comm);
typedef int Nonblocking(const void *, int, MPI_Datatype, int, int, MPI_Comm, MPI_Request *);

static const struct {
    Blocking *send;
    Nonblocking *isend, *init;
} modes[] = {{MPI_Send, MPI_Isend, MPI_Send_init},
             {MPI_Ssend, MPI_Issend, MPI_Ssend_init},
             {MPI_Bsend, MPI_Ibsend, MPI_Bsend_init},
             {MPI_Rsend, MPI_Irsend, MPI_Rsend_init}};
static const int sizes[] = TYPICAL_SIZES;

static void every_mode(int bytes) {
    for (int mode = 0; mode < LENGTH(modes); mode++)
        for (int form = 0; form < 3; form++) {
            DOING("mode %d, form %d, %d bytes", mode, form, bytes);
            char *out = filled(bytes, rank + mode), *in = blank(bytes);
            MPI_Request receive, send = MPI_REQUEST_NULL;
            MPI_Status status;
            MPI_Irecv(in, bytes, MPI_BYTE, left, mode, WORLD, &receive);
            MPI_Barrier(WORLD);
            if (form == 0) modes[mode].send(out, bytes, MPI_BYTE, right, mode, WORLD);
            if (form == 1) modes[mode].isend(out, bytes, MPI_BYTE, right, mode, WORLD, &send);
            if (form == 2) modes[mode].init(out, bytes, MPI_BYTE, right, mode, WORLD, &send), MPI_Start(&send);
            MPI_Wait(&send, MPI_STATUS_IGNORE);
            if (form == 2) MPI_Request_free(&send);
            memset(out, 0, bytes);
            MPI_Wait(&receive, &status);
            CHECK(send == MPI_REQUEST_NULL && receive == MPI_REQUEST_NULL);
            STATUS_IS(status, left, mode, bytes);
            CHECK(received(in, bytes, left + mode));
            free(out), free(in);
        }
}

static void synchronous_waits_for_the_receive(int bytes) {
    char *out = filled(bytes, rank), *in = blank(bytes);
    MPI_Request send;
    int done;
    MPI_Issend(out, bytes, MPI_BYTE, right, 0, WORLD, &send);
    MPI_Probe(left, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Barrier(WORLD);
    MPI_Test(&send, &done, MPI_STATUS_IGNORE);
    CHECK(!done);
    MPI_Barrier(WORLD);
    MPI_Recv(in, bytes, MPI_BYTE, left, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Wait(&send, MPI_STATUS_IGNORE);
    CHECK(received(in, bytes, left));
    free(out), free(in);
}

// The attached buffer is no larger than the standard asks for.
static void buffered_needs_no_receive(int bytes) {
    int room = 3 * (bytes + MPI_BSEND_OVERHEAD), detached_room;
    char *attached = blank(room + 1), *data = blank(bytes), *detached;
    MPI_Buffer_attach(attached + 1, room);
    for (int i = 0; i < 3; i++) MPI_Bsend(fill(data, bytes, rank + i), bytes, MPI_BYTE, right, i, WORLD);
    MPI_Barrier(WORLD);
    for (int i = 2; i >= 0; i--) {
        MPI_Recv(data, bytes, MPI_BYTE, left, i, WORLD, MPI_STATUS_IGNORE);
        CHECK(received(data, bytes, left + i));
    }
    MPI_Buffer_detach(&detached, &detached_room);
    CHECK(detached == attached + 1 && detached_room == room && is_blank(detached + room, GUARD));
    free(attached), free(data);
}

static void combined(int bytes) {
    char *out = filled(bytes, rank), *in = blank(bytes);
    MPI_Status status;
    MPI_Sendrecv(out, bytes, MPI_BYTE, right, rank, in, bytes, MPI_BYTE, MPI_ANY_SOURCE, left, WORLD, &status);
    STATUS_IS(status, left, left, bytes);
    CHECK(received(in, bytes, left));
    MPI_Sendrecv_replace(out, bytes, MPI_BYTE, left, 1000, right, 1000, WORLD, &status);
    STATUS_IS(status, right, 1000, bytes);
    CHECK(received(out, bytes, right));
    free(out), free(in);
}

int main(int argc, char **argv) {
    start(argc, argv);
    FOR_EACH (bytes, sizes) {
        int room = 4 * (*bytes + MPI_BSEND_OVERHEAD);
        void *attached = malloc(room);
        MPI_Buffer_attach(attached, room);
        every_mode(*bytes);
        MPI_Buffer_detach(&attached, &room);
        free(attached);
        DOING("%d bytes", *bytes);
        synchronous_waits_for_the_receive(*bytes);
        buffered_needs_no_receive(*bytes);
        combined(*bytes);
    }
    return finish();
}
