// Calls and traffic that tests/profile.rs knows exactly. With ABORT or LEAVE in its environment, the job fails.
#include "../check.h"

static char out[MIB], in[MIB];

int main(int argc, char **argv) {
    start(argc, argv);
    if (getenv("ABORT")) MPI_Abort(WORLD, 7);

    for (int turn = 0; turn < 10; turn++) {
        MPI_Request request;
        int bytes = turn < 9 ? 100 * (rank + 1) : MIB;
        MPI_Irecv(in, MIB, MPI_BYTE, left, 0, WORLD, &request);
        MPI_Send(out, bytes, MPI_BYTE, right, 0, WORLD);
        MPI_Wait(&request, MPI_STATUS_IGNORE);
    }
    MPI_Sendrecv(out, 5, MPI_BYTE, 0, 0, in, 5, MPI_BYTE, 0, 0, MPI_COMM_SELF, MPI_STATUS_IGNORE);

    MPI_Pcontrol(0);
    MPI_Ssend(out, 0, MPI_BYTE, MPI_PROC_NULL, 0, WORLD);
    MPI_Sendrecv(out, 9, MPI_BYTE, left, 0, in, 9, MPI_BYTE, right, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Pcontrol(1);

    char *base;
    MPI_Win window;
    MPI_Win_allocate(KIB, 1, MPI_INFO_NULL, WORLD, &base, &window);
    MPI_Win_fence(0, window);
    MPI_Put(out, 64, MPI_BYTE, right, 0, 64, MPI_BYTE, window);
    MPI_Get(in, 32, MPI_BYTE, right, 512, 32, MPI_BYTE, window);
    MPI_Win_fence(0, window);
    MPI_Win_free(&window);

    // The last rank keeps the others waiting.
    if (rank == 0) MPI_Recv(in, 0, MPI_BYTE, size - 1, 1, WORLD, MPI_STATUS_IGNORE);
    if (rank == size - 1) {
        usleep(200 * 1000);
        MPI_Rsend(out, 0, MPI_BYTE, 0, 1, WORLD);
    }
    MPI_Finalize();
    return passed() + (getenv("LEAVE") && rank == 1 ? 3 : 0);
}
