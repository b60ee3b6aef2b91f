// MPI_Abort on one rank ends ranks that are waiting for it, and says who called it with what code.
// test-ranks: 2, 5
// test-dies-saying: rank 1, 42
#include "check.h"

int main(int argc, char **argv) {
    start(argc, argv);
    if (rank == 1) MPI_Abort(WORLD, 42);
    return finish();
}
