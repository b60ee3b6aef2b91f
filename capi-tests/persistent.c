// Persistent requests: restarted, freed unused, and outliving their datatype and communicator.
#include "check.h"

static void restart(int bytes) {
    DOING("%d bytes", bytes);
    char *out = blank(bytes), *in = blank(bytes);
    MPI_Request requests[2];
    MPI_Status statuses[2];
    MPI_Datatype type;
    MPI_Comm comm;
    MPI_Comm_dup(WORLD, &comm);
    MPI_Type_contiguous(bytes, MPI_BYTE, &type);
    MPI_Type_commit(&type);
    MPI_Recv_init(in, 1, type, MPI_ANY_SOURCE, MPI_ANY_TAG, comm, &requests[0]);
    MPI_Send_init(out, 1, type, right, 3, comm, &requests[1]);
    MPI_Type_free(&type);
    MPI_Comm_free(&comm);
    for (int round = 0; round < 12; round++) {
        fill(out, bytes, rank + round);
        if (round % 2)
            MPI_Startall(2, requests);
        else
            MPI_Start(&requests[1]), MPI_Start(&requests[0]);
        int index, flag = 0;
        if (round % 3 == 0) MPI_Waitall(2, requests, statuses);
        while (round % 3 == 1 && !flag) MPI_Testall(2, requests, &flag, statuses);
        for (int i = 0; round % 3 == 2 && i < 2; i++) {
            MPI_Status status;
            MPI_Waitany(2, requests, &index, &status);
            statuses[index] = status;
        }
        STATUS_IS(statuses[0], left, 3, bytes);
        CHECK(received(in, bytes, left + round));
    }
    FOR_EACH (request, requests) MPI_Request_free(request), CHECK(*request == MPI_REQUEST_NULL);
    free(out), free(in);
}

static void unused_leaves_nothing(void) {
    int stolen = -1, value = rank;
    MPI_Request receive, send;
    MPI_Recv_init(&stolen, 1, MPI_INT, left, 0, WORLD, &receive);
    MPI_Send_init(&stolen, 1, MPI_INT, right, 0, WORLD, &send);
    MPI_Request_free(&receive);
    MPI_Request_free(&send);
    MPI_Sendrecv_replace(&value, 1, MPI_INT, right, 0, left, 0, WORLD, MPI_STATUS_IGNORE);
    EQUAL(value, left);
    EQUAL(stolen, -1);
}

static void freed_while_active(void) {
    int in = -1;
    MPI_Request send;
    MPI_Ssend_init(&rank, 1, MPI_INT, right, 0, WORLD, &send);
    MPI_Start(&send);
    MPI_Request_free(&send);
    MPI_Recv(&in, 1, MPI_INT, left, 0, WORLD, MPI_STATUS_IGNORE);
    EQUAL(in, left);
}

int main(int argc, char **argv) {
    start(argc, argv);
    static const int sizes[] = TYPICAL_SIZES;
    FOR_EACH (bytes, sizes) restart(*bytes);
    unused_leaves_nothing();
    freed_while_active();
    return finish();
}
