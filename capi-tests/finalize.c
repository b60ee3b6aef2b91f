// MPI_Finalize delivers what a rank has sent and forgotten, even to a receiver that starts late.
// test-ranks: 2, 3, 8
#include "check.h"

enum { SMALL = 300, LARGE = 300007 };

int main(int argc, char **argv) {
    start(argc, argv);
    static char attached[2 * LARGE], data[LARGE + GUARD];
    if (rank != 0) {
        MPI_Buffer_attach(attached, sizeof attached);
        MPI_Bsend(fill(data, LARGE, rank), LARGE, MPI_BYTE, 0, 0, WORLD);
        for (int i = 0; i < SMALL; i++) {
            MPI_Request request;
            MPI_Isend(data, 1000, MPI_BYTE, 0, 1, WORLD, &request);
            MPI_Request_free(&request);
        }
    } else {
        usleep(20000);
        for (int from = 1; from < size; from++)
            for (int i = 0; i <= SMALL; i++) {
                MPI_Recv(memset(data, 0, 1000), LARGE, MPI_BYTE, from, i < SMALL, WORLD, MPI_STATUS_IGNORE);
                CHECK(holds(data, i < SMALL ? 1000 : LARGE, from));
            }
    }
    MPI_Finalize();
    return passed();
}
