// A profiling tool, built as a shared library.
#include <mpi.h>
#include <stdio.h>

int MPI_Finalize(void) {
    int size;
    PMPI_Comm_size(MPI_COMM_WORLD, &size);
    printf("the tool saw %d ranks\n", size);
    return PMPI_Finalize();
}
