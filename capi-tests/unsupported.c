// A function that rmpi lacks raises MPI_ERR_UNSUPPORTED_OPERATION. It never falls through into another MPI.
// test-ranks: 1, 2
#include "check.h"

int main(int argc, char **argv) {
    start(argc, argv);
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    MPI_Comm joined;
    FAILS(MPI_ERR_UNSUPPORTED_OPERATION, MPI_Comm_join(-1, &joined));
    FAILS(MPI_ERR_UNSUPPORTED_OPERATION, PMPI_Comm_join(-1, &joined));
    return finish();
}
