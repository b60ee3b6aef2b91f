// Integrates 4 / (1 + x^2) from 0 to 1. Each rank sums its share of the strips, and a reduction adds the shares.
#include <mpi.h>
#include <stdio.h>

enum { STRIPS = 10000000 };

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);

    int rank, size;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);

    double share = 0, sum;
    for (int strip = rank; strip < STRIPS; strip += size) {
        double x = (strip + 0.5) / STRIPS;
        share += 4 / (1 + x * x);
    }
    MPI_Reduce(&share, &sum, 1, MPI_DOUBLE, MPI_SUM, 0, MPI_COMM_WORLD);
    if (rank == 0) printf("pi is about %.10f\n", sum / STRIPS);

    MPI_Finalize();
    return 0;
}
