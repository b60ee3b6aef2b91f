// Rank 1 disagrees with the others in the way that the first argument picks, after as many barriers as the second says.
// For "calls", the number of a call and a count follow: first for the others, and then for rank 1.
#include "calls.h"

#define MODE(name) (strcmp(argv[1], name) == 0)

int main(int argc, char **argv) {
    int out[64] = {0}, in[64], counts[] = {1, 1, 1, 1, 1, 1, 1, 1}, places[] = {0, 1, 2, 3, 4, 5, 6, 7};
    MPI_Init(&argc, &argv), MPI_Comm_rank(WORLD, &rank);
    for (int turn = atoi(argv[2]); turn > 0; turn--) MPI_Barrier(WORLD);
    int odd = rank == 1;
    if (MODE("operation")) odd ? MPI_Barrier(WORLD) : MPI_Allreduce(out, in, 1, MPI_INT, MPI_SUM, WORLD);
    if (MODE("calls"))
        call(atoi(argv[3 + 2 * odd]), BLOCKING, blank(4 * MIB), blank(4 * MIB), atoi(argv[4 + 2 * odd]), MPI_BOR,
             WORLD);
    if (MODE("short")) MPI_Allgather(out, 1, MPI_INT, in, 2, MPI_INT, WORLD);
    if (MODE("operator")) MPI_Allreduce(out, in, 1, MPI_INT, odd ? MPI_MAX : MPI_SUM, WORLD);
    if (MODE("size")) MPI_Bcast(out, odd ? 10 : 1, MPI_INT, 0, WORLD);
    if (MODE("root")) MPI_Bcast(out, 1, MPI_INT, odd, WORLD);
    if (MODE("extra") && odd) MPI_Gather(out, 2, MPI_INT, NULL, 0, MPI_INT, 0, WORLD);
    if (MODE("order")) odd ? MPI_Bcast(out, 1, MPI_INT, 1, WORLD) : 0, MPI_Barrier(WORLD);
    if (MODE("gatherv")) MPI_Gatherv(out, 1 + odd, MPI_INT, in, counts, places, MPI_INT, 0, WORLD);
    if (MODE("receive") && odd) MPI_Send(out, 2, MPI_INT, 0, 7, WORLD);
    if (MODE("receive") && rank == 0) MPI_Recv(in, 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, MPI_STATUS_IGNORE);
    return MPI_Finalize();
}
