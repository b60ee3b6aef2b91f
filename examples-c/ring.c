// Passes a token round a ring of ranks, and times one hop.
#include <mpi.h>
#include <stdio.h>

enum { LAPS = 1000, TAG = 0 };

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);

    int rank, size;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    int previous = (rank + size - 1) % size, next = (rank + 1) % size, hops = 0;

    MPI_Barrier(MPI_COMM_WORLD);
    double start = MPI_Wtime();
    for (int lap = 0; lap < LAPS; lap++) {
        if (rank == 0) {
            hops++;
            MPI_Sendrecv_replace(&hops, 1, MPI_INT, next, TAG, previous, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        } else {
            MPI_Recv(&hops, 1, MPI_INT, previous, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            hops++;
            MPI_Send(&hops, 1, MPI_INT, next, TAG, MPI_COMM_WORLD);
        }
    }
    if (rank == 0) printf("%d hops, %.3f microseconds each\n", hops, (MPI_Wtime() - start) / hops * 1e6);

    MPI_Finalize();
    return 0;
}
