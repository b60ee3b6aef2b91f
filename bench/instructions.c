/* Counts the instructions of the fast paths, and fails if one exceeds its budget. Run it on two ranks.
 * Rank 0 single-steps itself, which is so slow that rank 1 is always ready. The least of several counts leaves out
 * waiting and housekeeping. Unlike a time, it does not depend on what else the machine does. */
#include "bench.h"
#include <limits.h>
#include <signal.h>

enum { WARM_UP = 100, TRIES = 12, TRAP_FLAG = 0x100 };
static volatile long steps;
static long fewest, word, sum, block[128], *exposed;
static MPI_Request request;
static MPI_Win window;

static void count_step(int signal) { steps++; }

/* The stack pointer first steps over the red zone. */
#define CHANGE_FLAGS(operation, mask) \
    __asm__ volatile("lea -128(%%rsp), %%rsp; pushfq; " operation " %0, (%%rsp); popfq; lea 128(%%rsp), %%rsp" : : "i"(mask) : "memory", "cc")

#define COUNT(...)                                         \
    do {                                                   \
        int is_counted = rank == 0 && stamp >= WARM_UP;    \
        steps = 0;                                         \
        if (is_counted) CHANGE_FLAGS("orq", TRAP_FLAG);    \
        __VA_ARGS__;                                       \
        CHANGE_FLAGS("andq", ~TRAP_FLAG);                  \
        if (is_counted && steps < fewest) fewest = steps;  \
    } while (0)

#define SEND(data) MPI_Send(&data, sizeof data, MPI_BYTE, !rank, 0, WORLD)
#define RECV(data) MPI_Recv(&data, sizeof data, MPI_BYTE, !rank, 0, WORLD, MPI_STATUS_IGNORE)
#define WAIT MPI_Wait(&request, MPI_STATUS_IGNORE)

static void send_8(void) { COUNT(SEND(word)); RECV(word); }
static void recv_8(void) { SEND(word); COUNT(RECV(word)); }
static void send_1k(void) { COUNT(SEND(block)); RECV(block); }
static void isend(void) { COUNT(MPI_Isend(&word, 1, MPI_LONG, !rank, 0, WORLD, &request), WAIT); RECV(word); }
static void irecv(void) { SEND(word); COUNT(MPI_Irecv(&word, 1, MPI_LONG, !rank, 0, WORLD, &request), WAIT); }
static void barrier(void) { COUNT(MPI_Barrier(WORLD)); }
static void bcast(void) { COUNT(MPI_Bcast(&word, 1, MPI_LONG, 1, WORLD)); }
static void allreduce(void) { COUNT(MPI_Allreduce(&word, &sum, 1, MPI_LONG, MPI_SUM, WORLD)); }
static void iallreduce(void) { COUNT(MPI_Iallreduce(&word, &sum, 1, MPI_LONG, MPI_SUM, WORLD, &request), WAIT); }
static void put(void) { COUNT(MPI_Put(&word, 1, MPI_LONG, !rank, 0, 1, MPI_LONG, window), MPI_Win_flush(!rank, window)); }

/* About a tenth above the counts, for other compilers and C libraries. */
static const struct { const char *name; void (*step)(void); long budget; } paths[] = {
    {"MPI_Send of 8 bytes", send_8, 265},
    {"MPI_Recv of 8 bytes", recv_8, 340},
    {"MPI_Send of 1 KiB", send_1k, 435},
    {"MPI_Isend and MPI_Wait", isend, 330},
    {"MPI_Irecv and MPI_Wait", irecv, 865},
    {"MPI_Barrier", barrier, 350},
    {"MPI_Bcast", bcast, 480},
    {"MPI_Allreduce", allreduce, 660},
    {"MPI_Iallreduce and MPI_Wait", iallreduce, 1210},
    {"MPI_Put and MPI_Win_flush", put, 385},
};

int main(int argc, char **argv) {
    int is_over = 0;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(WORLD, &rank), MPI_Comm_size(WORLD, &ranks);
    CHECK(ranks == 2 && signal(SIGTRAP, count_step) != SIG_ERR);
    MPI_Win_allocate(sizeof word, 1, MPI_INFO_NULL, WORLD, &exposed, &window);
    MPI_Win_lock_all(0, window);
    for (size_t which = 0; which < sizeof paths / sizeof *paths; which++) {
        fewest = LONG_MAX;
        for (stamp = 0; stamp < WARM_UP + TRIES; stamp++) paths[which].step(), MPI_Barrier(WORLD);
        if (rank != 0) continue;
        printf("%-28s %5ld instructions, of a budget of %ld\n", paths[which].name, fewest, paths[which].budget);
        is_over |= fewest > paths[which].budget;
    }
    MPI_Win_unlock_all(window);
    MPI_Win_free(&window);
    MPI_Finalize();
    return is_over;
}
