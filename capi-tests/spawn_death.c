// A job that waits for a spawned process hears of its death.
// test-ranks: 2
// test-transports: shm
// test-dies-saying: another job, lost rank
#include "check.h"
#include <signal.h>

int main(int argc, char **argv) {
    MPI_Comm other;
    MPI_Init(&argc, &argv);
    MPI_Comm_get_parent(&other);
    if (other != MPI_COMM_NULL) raise(SIGKILL);
    check_job(argc, argv);
    MPI_Comm_spawn(argv[0], MPI_ARGV_NULL, 1, MPI_INFO_NULL, 0, WORLD, &other, MPI_ERRCODES_IGNORE);
    MPI_Recv(NULL, 0, MPI_BYTE, 0, 0, other, MPI_STATUS_IGNORE);
    return finish();
}
