// A library that uses MPI, built as a shared library.
#include <mpi.h>

int world_size(void) {
    int size = 0;
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    return size;
}
