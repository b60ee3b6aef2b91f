/* What each item costs in time and memory, at a usual number of items and at ten times that. Run it on two ranks.
 * The figures should not grow. Memory is the rise of rank 1's heap while all the items exist. */
#include "bench.h"
#include <malloc.h>

static MPI_Request *requests;
static long *words;
static size_t heap_at_peak;

static size_t heap(void) {
    struct mallinfo2 now = mallinfo2();
    return now.uordblks + now.hblkhd;
}

static void peak(void) {
    MPI_Barrier(WORLD);
    heap_at_peak = heap();
}

static void post_receives(int count) {
    for (int tag = 0; rank == 1 && tag < count; tag++) MPI_Irecv(words + tag, 1, MPI_LONG, 0, tag, WORLD, requests + tag);
    peak();
}

/* Matched in reverse. */
static void posted_receives(int count) {
    post_receives(count);
    for (int tag = count - 1; rank == 0 && tag >= 0; tag--) MPI_Send(words, 1, MPI_LONG, 1, tag, WORLD);
    if (rank == 1) MPI_Waitall(count, requests, MPI_STATUSES_IGNORE);
}

static void unexpected_messages(int count) {
    for (int tag = 0; rank == 0 && tag < count; tag++) MPI_Isend(words, 1, MPI_LONG, 1, tag, WORLD, requests + tag);
    peak();
    for (int tag = count - 1; rank == 1 && tag >= 0; tag--) MPI_Recv(words, 1, MPI_LONG, 0, tag, WORLD, MPI_STATUS_IGNORE);
    if (rank == 0) MPI_Waitall(count, requests, MPI_STATUSES_IGNORE);
}

static void requests_by_waitany(int count) {
    post_receives(count);
    for (int tag = 0; rank == 0 && tag < count; tag++) MPI_Send(words, 1, MPI_LONG, 1, tag, WORLD);
    for (int i = 0, index; rank == 1 && i < count; i++) MPI_Waitany(count, requests, &index, MPI_STATUS_IGNORE);
}

static void pending_collectives(int count) {
    for (int i = 0; rank == 0 && i < count; i++) MPI_Ibarrier(WORLD, requests + i);
    if (rank == 0) MPI_Send(NULL, 0, MPI_BYTE, 1, 0, WORLD);
    if (rank == 1) MPI_Recv(NULL, 0, MPI_BYTE, 0, 0, WORLD, MPI_STATUS_IGNORE);
    for (int i = 0; rank == 1 && i < count; i++) MPI_Ibarrier(WORLD, requests + i);
    heap_at_peak = heap();
    MPI_Waitall(count, requests, MPI_STATUSES_IGNORE);
}

/* Each is made, used once and freed. */
static void communicators(int count) {
    MPI_Comm *all = (MPI_Comm *)words;
    for (int i = 0; i < count; i++) MPI_Comm_split(WORLD, 0, -rank, all + i), MPI_Barrier(all[i]);
    peak();
    for (int i = 0; i < count; i++) MPI_Comm_free(all + i);
}

/* An irregular type is made, committed, exchanged and freed. */
static void datatype_blocks(int count) {
    int *lengths = (int *)requests, *places = lengths + count;
    MPI_Datatype type;
    for (int i = 0; i < count; i++) lengths[i] = 1 + pattern(0, i) / 1024 % 2UL, places[i] = 4 * i + i % 7 / 6;
    MPI_Type_indexed(count, lengths, places, MPI_SHORT, &type), MPI_Type_commit(&type);
    peak();
    MPI_Sendrecv(words, 1, type, !rank, 0, words + count, 1, type, !rank, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Type_free(&type);
}

#define ENTRY(name, usual) {#name, name, usual}
static const struct { const char *name; void (*run)(int); int usual; } cases[] = {
    ENTRY(posted_receives, 4096),     ENTRY(unexpected_messages, 4096), ENTRY(requests_by_waitany, 4096),
    ENTRY(pending_collectives, 1000), ENTRY(communicators, 1000),       ENTRY(datatype_blocks, 100000)};

static int which;
static void step(void) { cases[which].run(size); }

/* The arguments are a case's number and a factor. Each needs a new process, since tables keep their room. */
int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(WORLD, &rank), MPI_Comm_size(WORLD, &ranks);
    CHECK(argc == 3 && ranks == 2 && (size_t)(which = atoi(argv[1])) < sizeof cases / sizeof *cases);
    size = cases[which].usual * atol(argv[2]);
    words = buffer(16 * size), requests = buffer(8 * size);
    size_t before = heap();
    double micros = time_step(step);
    if (rank == 1)
        printf("%-20s %8ld items: %6.0f ns and %4.0f bytes each\n", cases[which].name, size, 1e3 * micros / size,
               ((double)heap_at_peak - before) / size);
    return MPI_Finalize();
}
