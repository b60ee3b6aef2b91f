// A program's own MPI_ functions see each of its calls, and none that the library makes for itself.
#include "check.h"

static int sends, receives, barriers;

int MPI_Send(const void *data, int count, MPI_Datatype type, int to, int tag, MPI_Comm comm) {
    sends++;
    return PMPI_Send(data, count, type, to, tag, comm);
}

int MPI_Irecv(void *data, int count, MPI_Datatype type, int from, int tag, MPI_Comm comm, MPI_Request *request) {
    receives++;
    return PMPI_Irecv(data, count, type, from, tag, comm, request);
}

int MPI_Barrier(MPI_Comm comm) {
    barriers++;
    return PMPI_Barrier(comm);
}

int main(int argc, char **argv) {
    start(argc, argv);
    int value = -1;
    MPI_Request request;
    EQUAL(MPI_Pcontrol(1, "more", 2), MPI_SUCCESS);
    MPI_Irecv(&value, 1, MPI_INT, left, 0, WORLD, &request);
    MPI_Send(&rank, 1, MPI_INT, right, 0, WORLD);
    PMPI_Wait(&request, MPI_STATUS_IGNORE);
    EQUAL(value, left);
    MPI_Sendrecv_replace(&value, 1, MPI_INT, right, 0, left, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Bcast(&value, 1, MPI_INT, 0, WORLD);
    MPI_Barrier(WORLD);
    MPI_Finalize();
    CHECK(sends == 1 && receives == 1 && barriers == 1);
    return passed();
}
