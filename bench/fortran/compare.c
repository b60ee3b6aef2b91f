/* Times messages from C and from Fortran in one job of two ranks. The languages take short turns, and each
 * ratio is between neighbouring turns, so a change of core placement or clock speed cancels out. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

enum { WINDOW = 64, LANGUAGES = 3, TURNS = 1501, LARGE = 700001 };
typedef void Loop(int rank, int rounds, int bytes, long *words);
Loop pingpong_mpi, pingpong_f08, stream_mpi, stream_f08;

static void pingpong(int rank, int rounds, int bytes, long *words) {
    for (int round = 0; round < rounds; round++) {
        if (rank == 0) MPI_Send(words, bytes, MPI_BYTE, 1, 0, MPI_COMM_WORLD);
        MPI_Recv(words, bytes, MPI_BYTE, 1 - rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        if (rank == 1) MPI_Send(words, bytes, MPI_BYTE, 0, 0, MPI_COMM_WORLD);
    }
}

static void stream(int rank, int rounds, int bytes, long *words) {
    MPI_Request requests[WINDOW];
    for (int round = 0; round < rounds; round++) {
        for (int i = 0; i < WINDOW; i++)
            if (rank == 0)
                MPI_Isend(&words[i], bytes, MPI_BYTE, 1, 0, MPI_COMM_WORLD, &requests[i]);
            else
                MPI_Irecv(&words[i], bytes, MPI_BYTE, 0, 0, MPI_COMM_WORLD, &requests[i]);
        MPI_Waitall(WINDOW, requests, MPI_STATUSES_IGNORE);
        if (rank == 0) MPI_Recv(words, 0, MPI_BYTE, 1, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        if (rank == 1) MPI_Send(words, 0, MPI_BYTE, 0, 1, MPI_COMM_WORLD);
    }
}

static int ascending(const void *a, const void *b) {
    return (*(double *)a > *(double *)b) - (*(double *)a < *(double *)b);
}

static double median(double *values) {
    qsort(values, TURNS, sizeof *values, ascending);
    return values[TURNS / 2];
}

static void compare(const char *name, int bytes, int rounds, int messages_per_round, Loop *const loops[LANGUAGES]) {
    static long words[LARGE / sizeof(long) + 1];
    static double times[LANGUAGES][TURNS];
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    for (int turn = 0; turn < TURNS; turn++) {
        for (int i = 0; i < LANGUAGES; i++) {
            int language = (turn + i) % LANGUAGES;
            double start = MPI_Wtime();
            loops[language](rank, rounds, bytes, words);
            times[language][turn] = (MPI_Wtime() - start) / (rounds * messages_per_round);
        }
        for (int language = 1; language < LANGUAGES; language++) times[language][turn] /= times[0][turn];
    }
    if (rank == 0)
        printf("%-8s C %8.1f ns   use mpi %+5.1f%%   use mpi_f08 %+5.1f%%\n", name, 1e9 * median(times[0]),
               100 * median(times[1]) - 100, 100 * median(times[2]) - 100);
}

int main(void) {
    MPI_Init(NULL, NULL);
    compare("latency", 8, 2048, 2, (Loop *[]){pingpong, pingpong_mpi, pingpong_f08});
    compare("rate", 8, 64, WINDOW, (Loop *[]){stream, stream_mpi, stream_f08});
    compare("large", LARGE, 4, 2, (Loop *[]){pingpong, pingpong_mpi, pingpong_f08});
    return MPI_Finalize();
}
