// Programs that can never end. The argument picks one. tests/diagnosis.rs finds each line by the name in its comment.
#include "../check.h"
#include <pthread.h>
#include <signal.h>

static int value, values[MIB];

static void receive_first(void) {
    MPI_Recv(&value, 1, MPI_INT, left, 7, WORLD, MPI_STATUS_IGNORE); // @receive
    MPI_Send(&value, 1, MPI_INT, right, 7, WORLD);
}

static void near_misses(void) {
    MPI_Comm halo;
    MPI_Comm_dup(WORLD, &halo), MPI_Comm_set_name(halo, "halo");
    if (rank == 0) MPI_Recv(&value, 1, MPI_INT, 1, 7, WORLD, MPI_STATUS_IGNORE); // @near
    if (rank == 1) MPI_Send(&value, 1, MPI_INT, 0, 8, WORLD), MPI_Send(&value, 1, MPI_INT, 0, 7, halo);
    if (rank == 2) MPI_Send(&value, 1, MPI_INT, 0, 7, WORLD), MPI_Send(&value, 1, MPI_INT, 0, 9, halo);
}

static void requests(void) {
    MPI_Request all[3];
    MPI_Irecv(values, 1, MPI_INT, MPI_ANY_SOURCE, 1, WORLD, &all[0]);
    MPI_Issend(&value, 1, MPI_INT, right, 2, WORLD, &all[1]);
    if (rank == 0) MPI_Waitall(2, all, MPI_STATUSES_IGNORE);                                     // @waitall
    if (rank == 1) MPI_Ibarrier(WORLD, &all[2]), MPI_Waitany(3, all, &value, MPI_STATUS_IGNORE); // @waitany
    if (rank == 2) MPI_Probe(0, MPI_ANY_TAG, WORLD, MPI_STATUS_IGNORE);                          // @probe
}

// After so many collectives, ranks that share memory use a board.
static void skipped(void) {
    for (int turn = 0; turn < 10 - (rank == 1); turn++)
        MPI_Allreduce(MPI_IN_PLACE, &value, 1, MPI_INT, MPI_SUM, WORLD); // @allreduce
}

static void locks(void) {
    MPI_Win win;
    void *base;
    MPI_Win_allocate(8, 1, MPI_INFO_NULL, WORLD, &base, &win);
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, rank, 0, win), MPI_Barrier(WORLD);
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, right, 0, win); // @lock
}

static void keeper(void) {
    MPI_File file;
    MPI_File_open(WORLD, "/dev/null", MPI_MODE_WRONLY, MPI_INFO_NULL, &file);
    if (rank == 0) MPI_File_close(&file); // @close
}

// Every protocol's packets must count alike at both ends.
static void traffic(void) {
    for (int count = 1; count < MIB / 2; count *= 8)
        MPI_Sendrecv(values, count, MPI_INT, right, 6, values + count, count, MPI_INT, left, 6, WORLD,
                     MPI_STATUS_IGNORE);
}

static void leave_session(void) {
    MPI_Session session;
    MPI_Session_init(MPI_INFO_NULL, MPI_ERRORS_ARE_FATAL, &session);
    if (rank == 1) MPI_Finalize(), MPI_Session_finalize(&session), exit(0); // @exit
}

static void *listen(void *unused) {
    MPI_Recv(values, 1, MPI_INT, left, 3, WORLD, MPI_STATUS_IGNORE); // @listen
    return unused;
}

#define MODE(name) (strcmp(argv[1], name) == 0)

int main(int argc, char **argv) {
    pthread_t thread;
    MPI_Init_thread(&argc, &argv, MODE("threads") ? MPI_THREAD_MULTIPLE : MPI_THREAD_SINGLE, &value);
    MPI_Comm_rank(WORLD, &rank), MPI_Comm_size(WORLD, &size);
    left = (rank + size - 1) % size, right = (rank + 1) % size;
    if (rank == 0) printf("last words\n");
    if (MODE("threads")) pthread_create(&thread, NULL, listen, NULL);
    // An open send keeps the helper thread on duty.
    if (MODE("threads")) MPI_Ssend(&value, 1, MPI_INT, right, 4, WORLD); // @ssend
    if (MODE("stopped") && rank == 1) printf("%d\n", getpid()), fflush(stdout), raise(SIGSTOP);
    if (MODE("ring")) traffic();
    if (MODE("session")) leave_session();
    if (MODE("ring") || MODE("session") || MODE("stopped")) receive_first(); // @ring
    if (MODE("sends")) MPI_Send(values, MIB, MPI_INT, right, 5, WORLD);      // @send
    if (MODE("near")) near_misses();
    if (MODE("requests")) requests();
    if (MODE("skipped")) skipped();
    if (MODE("roots")) MPI_Bcast(values, MIB, MPI_INT, rank, WORLD); // @roots
    if (MODE("locks")) locks();
    if (MODE("keeper")) keeper();
    MPI_Finalize(); // @finalize
    return 1;
}
