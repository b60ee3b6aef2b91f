// Heat spreads through a square plate whose top edge is held at 100 degrees and the other edges at 0. Each rank owns a
// band of rows, and before every step swaps its outer rows with its neighbours. The centre settles at 25 degrees.
#include <math.h>
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 31, TAG = 0 };
typedef double Row[SIDE + 2];

// Rows 0 and rows + 1 are the halo. At the plate's edges the neighbour is MPI_PROC_NULL, and they keep their values.
static void exchange_halo(Row *band, int rows, int above, int below) {
    MPI_Request requests[4];
    MPI_Irecv(&band[0][1], SIDE, MPI_DOUBLE, above, TAG, MPI_COMM_WORLD, &requests[0]);
    MPI_Irecv(&band[rows + 1][1], SIDE, MPI_DOUBLE, below, TAG, MPI_COMM_WORLD, &requests[1]);
    MPI_Isend(&band[1][1], SIDE, MPI_DOUBLE, above, TAG, MPI_COMM_WORLD, &requests[2]);
    MPI_Isend(&band[rows][1], SIDE, MPI_DOUBLE, below, TAG, MPI_COMM_WORLD, &requests[3]);
    MPI_Waitall(4, requests, MPI_STATUSES_IGNORE);
}

// Moves each point to the mean of its neighbours, and returns the largest change.
static double relax(Row *band, int rows) {
    double change = 0;
    for (int i = 1; i <= rows; i++)
        for (int j = 1; j <= SIDE; j++) {
            double mean = (band[i - 1][j] + band[i + 1][j] + band[i][j - 1] + band[i][j + 1]) / 4;
            double difference = fabs(mean - band[i][j]);
            change = difference > change ? difference : change;
            band[i][j] = mean;
        }
    return change;
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);

    int rank, size;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    if (size > SIDE) {
        fprintf(stderr, "halo: the plate has rows for at most %d ranks\n", SIDE);
        MPI_Abort(MPI_COMM_WORLD, 1);
    }
    int above = rank > 0 ? rank - 1 : MPI_PROC_NULL, below = rank < size - 1 ? rank + 1 : MPI_PROC_NULL;
    int first = SIDE * rank / size, rows = SIDE * (rank + 1) / size - first;

    Row *band = calloc(rows + 2, sizeof(Row));
    if (rank == 0)
        for (int j = 1; j <= SIDE; j++) band[0][j] = 100;

    double change;
    do {
        exchange_halo(band, rows, above, below);
        change = relax(band, rows);
        MPI_Allreduce(MPI_IN_PLACE, &change, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
    } while (change > 1e-5);

    int centre = SIDE / 2 + 1;
    if (first < centre && centre <= first + rows)
        printf("the centre is at %.1f degrees\n", band[centre - first][centre]);

    free(band);
    MPI_Finalize();
    return 0;
}
