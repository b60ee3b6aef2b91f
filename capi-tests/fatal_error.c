// The default handler ends the whole job, and names the rank, the call, the argument and its value.
// test-ranks: 3, 8
// test-dies-saying: rank 2, MPI_Send, dest, 4711
#include "check.h"

int main(int argc, char **argv) {
    start(argc, argv);
    if (rank == 2) MPI_Send(&rank, 1, MPI_INT, 4711, 0, WORLD);
    return finish();
}
