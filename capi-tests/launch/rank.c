// A rank for the tests of launchers. After a round of messages it does what its arguments say:
//
//   place          print "RANK/SIZE APPNUM HOST"
//   wait           print "RANK PID", then wait for a message that never comes
//   echo           print "RANK PID"; then, once rank 0 has read a line, exchange messages again and print "done"
//   raise R N      rank R raises signal N, while the others wait
//   exit R N       rank R exits with N before MPI_Finalize, while the others wait
//   abort R N      rank R calls MPI_Abort with N, while the others wait
//   return R N     rank R returns N after MPI_Finalize; the others print "finished" once it is gone
//   system CMD     rank 0 runs CMD
#include <mpi.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int rank, size;

static void greet_neighbours(void) {
    int left = (rank + size - 1) % size, heard = -1;
    MPI_Sendrecv(&rank, 1, MPI_INT, (rank + 1) % size, 0, &heard, 1, MPI_INT, left, 0, MPI_COMM_WORLD,
                 MPI_STATUS_IGNORE);
    if (heard != left) MPI_Abort(MPI_COMM_WORLD, 99);
    MPI_Barrier(MPI_COMM_WORLD);
}

static void print_place(void) {
    char host[MPI_MAX_PROCESSOR_NAME];
    int length, found, *app;
    MPI_Get_processor_name(host, &length);
    MPI_Comm_get_attr(MPI_COMM_WORLD, MPI_APPNUM, &app, &found);
    printf("%d/%d %d %s\n", rank, size, found ? *app : -1, host);
}

#define MODE(name) (strcmp(argv[1], name) == 0)

int main(int argc, char **argv) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    greet_neighbours();
    int chosen = argc > 3 ? atoi(argv[2]) : -1, number = argc > 3 ? atoi(argv[3]) : 0, pid = getpid();

    if (MODE("place")) print_place();
    if (MODE("wait") || MODE("echo")) printf("%d %d\n", rank, pid);
    // An open generalized request keeps the wait from counting as a deadlock.
    if (MODE("wait")) MPI_Grequest_start(NULL, NULL, NULL, NULL, &(MPI_Request){0});
    if (MODE("echo")) {
        if (rank == 0 && getchar() == EOF) return 98;
        greet_neighbours();
        puts("done");
    }
    if (MODE("system") && rank == 0 && system(argv[2]) != 0) return 97;
    if (MODE("raise") && rank == chosen) raise(number);
    if (MODE("exit") && rank == chosen) exit(number);
    if (MODE("abort") && rank == chosen) MPI_Abort(MPI_COMM_WORLD, number);
    if (MODE("return"))
        MPI_Bcast(&pid, 1, MPI_INT, chosen, MPI_COMM_WORLD);
    else if (MODE("wait") || chosen >= 0)
        MPI_Recv(NULL, 0, MPI_INT, MPI_ANY_SOURCE, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Finalize();

    if (rank == chosen) return number;
    if (MODE("return")) {
        while (kill(pid, 0) == 0) usleep(1000);
        puts("finished");
    }
    return 0;
}
