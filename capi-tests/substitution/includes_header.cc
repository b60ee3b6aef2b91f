// Uses the C interface. Open MPI's header brings in parts of the C++ bindings all the same.
#include <cstdio>
#include <mpi.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int size;
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    std::printf("C++ saw %d ranks\n", size);
    return MPI_Finalize();
}
