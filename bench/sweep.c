/* Many operations at many sizes, briefly. Run as `sweep PATTERN BYTES...`, it prints one line for each pair:
 * the name, the bytes, the microseconds, and the hop before and after. BYTES is for each rank, or for each pair of ranks. */
#define _GNU_SOURCE
#include "bench.h"
#include <fcntl.h>
#include <regex.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <time.h>

enum { MAX_RANKS = 256, MISALIGNMENT = 8 };
static char *out, *in;
static int counts[MAX_RANKS], doubles[MAX_RANKS], places[MAX_RANKS], partner, root;
static MPI_Datatype bytes[MAX_RANKS], strided, alternate, ragged, record;
static MPI_Comm half;
static MPI_Op user_sum;
static MPI_Request pair[2];
static MPI_Group just_partner;
static MPI_Win fenced, locked, allocated; /* the last two stay under MPI_Win_lock_all */
static MPI_File file;

#define DOUBLES (int)(size / 8)
#define NO_STATUS MPI_STATUS_IGNORE
#define ROUND_TRIP(send, receive) (rank % 2 ? (receive, send) : (send, receive))
#define SEND(Mode) MPI_##Mode(out, size, MPI_BYTE, partner, 0, WORLD)
#define RECEIVE(source) MPI_Recv(in, size, MPI_BYTE, source, 0, WORLD, NO_STATUS)
#define POST (MPI_Irecv(in, size, MPI_BYTE, partner, 0, WORLD, pair), MPI_Isend(out, size, MPI_BYTE, partner, 0, WORLD, pair + 1))
#define WAITED(call) (call, MPI_Wait(pair, NO_STATUS))
#define SWAP(count, type) MPI_Sendrecv(out, count, type, partner, 0, in, count, type, partner, 0, WORLD, NO_STATUS)
#define ACCESS(Verb, data, ...) MPI_##Verb(data, DOUBLES, MPI_DOUBLE, partner, 0, DOUBLES, MPI_DOUBLE, __VA_ARGS__)
#define FENCED(call) (MPI_Win_fence(0, fenced), call, MPI_Win_fence(0, fenced))
#define FLUSHED(Verb, data, window, ...) (ACCESS(Verb, data, ##__VA_ARGS__, window), MPI_Win_flush(partner, window))
#define AT(Verb, data, ...) MPI_File_##Verb(file, rank * size, data, size, MPI_BYTE, __VA_ARGS__)

static void test_until_done(void) {
    for (int done = 0; !done;) MPI_Testall(2, pair, &done, MPI_STATUSES_IGNORE);
}

static void wait_for_any_twice(void) {
    for (int i = 0, index; i < 2; i++) MPI_Waitany(2, pair, &index, NO_STATUS);
}

static void probe_and_receive(void) {
    MPI_Message message;
    MPI_Mprobe(partner, 0, WORLD, &message, NO_STATUS);
    MPI_Mrecv(in, size, MPI_BYTE, &message, NO_STATUS);
}

static void pack_and_unpack(void) {
    int packed = 0, unpacked = 0;
    MPI_Pack(out, size / 48, strided, in, size, &packed, WORLD);
    MPI_Unpack(in, size, &unpacked, out, size / 48, strided, WORLD);
}

static void put_in_exposure(void) {
    MPI_Win_post(just_partner, 0, fenced), MPI_Win_start(just_partner, 0, fenced);
    ACCESS(Put, out, fenced);
    MPI_Win_complete(fenced), MPI_Win_wait(fenced);
}

static void put_under_lock(void) {
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, partner, 0, fenced);
    ACCESS(Put, out, fenced);
    MPI_Win_unlock(partner, fenced);
}

static void fetch_and_add(MPI_Win window) {
    MPI_Get_accumulate(out, DOUBLES, MPI_DOUBLE, in, DOUBLES, MPI_DOUBLE, partner, 0, DOUBLES, MPI_DOUBLE, MPI_SUM, window);
    MPI_Win_flush(partner, window);
}

static void add(void *from, void *to, int *count, MPI_Datatype *type) {
    for (int i = 0; i < *count; i++) ((double *)to)[i] += ((double *)from)[i];
}

#define OPERATIONS(X)                                                                                          \
    X(send, ROUND_TRIP(SEND(Send), RECEIVE(partner)))                                                          \
    X(ssend, ROUND_TRIP(SEND(Ssend), RECEIVE(partner)))                                                        \
    X(bsend, ROUND_TRIP(SEND(Bsend), RECEIVE(partner)))                                                        \
    X(any_source, ROUND_TRIP(SEND(Send), RECEIVE(MPI_ANY_SOURCE)))                                             \
    X(mprobe, ROUND_TRIP(SEND(Send), probe_and_receive()))                                                     \
    X(testall, (POST, test_until_done()))                                                                      \
    X(waitany, (POST, wait_for_any_twice()))                                                                   \
    X(sendrecv, SWAP(size, MPI_BYTE))                                                                          \
    X(replace, MPI_Sendrecv_replace(in, size, MPI_BYTE, partner, 0, partner, 0, WORLD, NO_STATUS))             \
    X(self, MPI_Sendrecv(out, size, MPI_BYTE, rank, 0, in, size, MPI_BYTE, rank, 0, WORLD, NO_STATUS))         \
    X(strided, SWAP(size / 48, strided))                                                                       \
    X(alternate, SWAP(size / 8, alternate))                                                                    \
    X(ragged, SWAP(size / 160, ragged))                                                                        \
    X(record, SWAP(size / 32, record))                                                                         \
    X(pack, pack_and_unpack())                                                                                 \
    X(bcast, MPI_Bcast(in, size, MPI_BYTE, root, WORLD))                                                       \
    X(bcast_from_0, MPI_Bcast(in, size, MPI_BYTE, 0, WORLD))                                                   \
    X(ibcast, WAITED(MPI_Ibcast(in, size, MPI_BYTE, root, WORLD, pair)))                                       \
    X(gather, MPI_Gather(out, size, MPI_BYTE, in, size, MPI_BYTE, root, WORLD))                                \
    X(gatherv, MPI_Gatherv(out, size, MPI_BYTE, in, counts, places, MPI_BYTE, root, WORLD))                    \
    X(scatter, MPI_Scatter(out, size, MPI_BYTE, in, size, MPI_BYTE, root, WORLD))                              \
    X(scatterv, MPI_Scatterv(out, counts, places, MPI_BYTE, in, size, MPI_BYTE, root, WORLD))                  \
    X(allgather, MPI_Allgather(out, size, MPI_BYTE, in, size, MPI_BYTE, WORLD))                                \
    X(allgatherv, MPI_Allgatherv(out, size, MPI_BYTE, in, counts, places, MPI_BYTE, WORLD))                    \
    X(alltoall, MPI_Alltoall(out, size, MPI_BYTE, in, size, MPI_BYTE, WORLD))                                  \
    X(alltoallv, MPI_Alltoallv(out, counts, places, MPI_BYTE, in, counts, places, MPI_BYTE, WORLD))            \
    X(alltoallw, MPI_Alltoallw(out, counts, places, bytes, in, counts, places, bytes, WORLD))                  \
    X(reduce, MPI_Reduce(out, in, DOUBLES, MPI_DOUBLE, MPI_SUM, root, WORLD))                                  \
    X(allreduce, MPI_Allreduce(out, in, DOUBLES, MPI_DOUBLE, MPI_SUM, WORLD))                                  \
    X(allreduce_max, MPI_Allreduce(MPI_IN_PLACE, in, size / 4, MPI_INT, MPI_MAX, WORLD))                       \
    X(allreduce_user, MPI_Allreduce(out, in, DOUBLES, MPI_DOUBLE, user_sum, WORLD))                            \
    X(allreduce_maxloc, MPI_Allreduce(out, in, size / 16, MPI_DOUBLE_INT, MPI_MAXLOC, WORLD))                  \
    X(allreduce_xor, MPI_Allreduce(out, in, size / 2, MPI_SHORT, MPI_BXOR, WORLD))                             \
    X(allreduce_complex, MPI_Allreduce(out, in, size / 8, MPI_C_FLOAT_COMPLEX, MPI_PROD, WORLD))               \
    X(allreduce_half, MPI_Allreduce(out, in, DOUBLES, MPI_DOUBLE, MPI_SUM, half))                              \
    X(reduce_scatter, MPI_Reduce_scatter(out, in, doubles, MPI_DOUBLE, MPI_SUM, WORLD))                        \
    X(reduce_scatter_block, MPI_Reduce_scatter_block(out, in, DOUBLES, MPI_DOUBLE, MPI_SUM, WORLD))            \
    X(scan, MPI_Scan(out, in, DOUBLES, MPI_DOUBLE, MPI_SUM, WORLD))                                            \
    X(exscan, MPI_Exscan(out, in, DOUBLES, MPI_DOUBLE, MPI_SUM, WORLD))                                        \
    X(rma_put_fence, FENCED(ACCESS(Put, out, fenced)))                                                         \
    X(rma_get_fence, FENCED(ACCESS(Get, in, fenced)))                                                          \
    X(rma_sum_fence, FENCED(ACCESS(Accumulate, out, MPI_SUM, fenced)))                                         \
    X(rma_put_post, put_in_exposure())                                                                         \
    X(rma_put_lock, put_under_lock())                                                                          \
    X(rma_put, FLUSHED(Put, out, locked))                                                                      \
    X(rma_get, FLUSHED(Get, in, locked))                                                                       \
    X(rma_rget, WAITED(ACCESS(Rget, in, locked, pair)))                                                        \
    X(rma_sum, FLUSHED(Accumulate, out, locked, MPI_SUM))                                                      \
    X(rma_fetch, fetch_and_add(locked))                                                                        \
    X(rma_allocated_put, FLUSHED(Put, out, allocated))                                                         \
    X(rma_allocated_get, FLUSHED(Get, in, allocated))                                                          \
    X(rma_allocated_sum, FLUSHED(Accumulate, out, allocated, MPI_SUM))                                         \
    X(rma_allocated_fetch, fetch_and_add(allocated))                                                           \
    X(io_write, AT(write_at, out, NO_STATUS))                                                                  \
    X(io_read, AT(read_at, in, NO_STATUS))                                                                     \
    X(io_iwrite, WAITED(AT(iwrite_at, out, pair)))                                                             \
    X(io_write_all, AT(write_at_all, out, NO_STATUS))                                                          \
    X(io_read_all, AT(read_at_all, in, NO_STATUS))                                                             \
    X(io_write_ordered, (MPI_File_seek_shared(file, 0, MPI_SEEK_SET), MPI_File_write_ordered(file, out, size, MPI_BYTE, NO_STATUS)))

/* Fresh data in each step, or the caches would hold what should travel. Zeroes keep every reduction finite. */
#define STEP(name, call) \
    static void name##_step(void) { root = stamp % ranks, produce((long *)out, size, 0), call; }
#define ENTRY(name, call) {#name, name##_step},
OPERATIONS(STEP)
static const struct { const char *name; void (*step)(void); } operations[] = {OPERATIONS(ENTRY){0}};

/* Unlike MPI_Wtime, this clock is the same for all ranks of a host. */
static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec * 1e-9;
}

/* From the first rank's start to the last one's end. Ranks that share a CPU may each run a brief batch in one turn. */
static double all_ranks(void (*step)(void), long steps) {
    MPI_Barrier(WORLD);
    double span[2] = {-now()};
    for (long i = 0; i < steps; i++) stamp++, step();
    span[1] = now();
    MPI_Allreduce(MPI_IN_PLACE, span, 2, MPI_DOUBLE, MPI_MAX, WORLD);
    return span[0] + span[1];
}

/* Microseconds per step: the best of three batches of at least 2 ms each. */
static double time_briefly(void (*step)(void)) {
    long steps = 1;
    double batches[3];
    all_ranks(step, size <= 100000 ? ranks + 6 : 2); /* every root, and so every first contact */
    while ((batches[0] = all_ranks(step, steps)) < 0.002) steps *= 2;
    for (int i = 1; i < 3; i++) batches[i] = all_ranks(step, steps);
    qsort(batches, 3, sizeof *batches, ascending);
    return batches[0] / steps * 1e6;
}

static atomic_long *share_a_line(void) {
    int owner[2] = {getpid(), memfd_create("line", 0)};
    char path[64];
    CHECK(!ftruncate(owner[1], 4096));
    MPI_Bcast(owner, 2, MPI_INT, 0, WORLD);
    sprintf(path, "/proc/%d/fd/%d", owner[0], owner[1]);
    void *line = mmap(NULL, 4096, PROT_READ | PROT_WRITE, MAP_SHARED, open(path, O_RDWR), 0);
    CHECK(line != MAP_FAILED);
    return line;
}

/* As hop.c, but between two ranks, since their cores may move during a sweep. More ranks have no one hop. */
static double hop_ns(atomic_long *line) {
    enum { WARM_UP = 20, HOPS = 400 };
    static long hop;
    double start = 0;
    MPI_Barrier(WORLD); /* The loop makes no progress, which a peer still inside MPI may need. */
    for (int i = -WARM_UP; ranks == 2 && i < HOPS; i++) {
        if (i == 0) start = MPI_Wtime();
        if (++hop % 2 == rank) atomic_store_explicit(line, hop, memory_order_release);
        while (atomic_load_explicit(line, memory_order_acquire) < hop) {}
    }
    return ranks == 2 ? (MPI_Wtime() - start) * 1e9 / HOPS : 1;
}

static MPI_Datatype spaced(MPI_Datatype element, MPI_Aint extent) {
    MPI_Type_create_resized(element, 0, extent, &element);
    MPI_Type_commit(&element);
    return element;
}

static void make_datatypes(void) {
    MPI_Type_contiguous(3, MPI_DOUBLE, &strided);
    MPI_Type_indexed(5, (int[]){1, 7, 2, 11, 3}, (int[]){0, 3, 13, 17, 33}, MPI_INT, &ragged);
    MPI_Type_create_struct(3, (int[]){1, 2, 1}, (MPI_Aint[]){0, 8, 28}, (MPI_Datatype[]){MPI_CHAR, MPI_DOUBLE, MPI_INT}, &record);
    strided = spaced(strided, 48), alternate = spaced(MPI_FLOAT, 8), ragged = spaced(ragged, 160), record = spaced(record, 32);
}

static void make_windows(long bytes) {
    void *memory;
    MPI_Comm_group(WORLD, &just_partner), MPI_Group_incl(just_partner, 1, &partner, &just_partner);
    MPI_Win_create(buffer(bytes), bytes, 1, MPI_INFO_NULL, WORLD, &fenced);
    MPI_Win_create(buffer(bytes), bytes, 1, MPI_INFO_NULL, WORLD, &locked);
    MPI_Win_allocate(bytes, 1, MPI_INFO_NULL, WORLD, &memory, &allocated);
    memset(memory, 0, bytes);
    MPI_Win_lock_all(0, locked), MPI_Win_lock_all(0, allocated);
}

static void free_windows(void) {
    MPI_Win_unlock_all(locked), MPI_Win_unlock_all(allocated);
    MPI_Win_free(&fenced), MPI_Win_free(&locked), MPI_Win_free(&allocated);
}

int main(int argc, char **argv) {
    regex_t pattern;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(WORLD, &rank), MPI_Comm_size(WORLD, &ranks);
    CHECK(argc > 2 && ranks % 2 == 0 && ranks <= MAX_RANKS && !regcomp(&pattern, argv[1], REG_EXTENDED | REG_NOSUB));
    long largest = atol(argv[argc - 1]), spare = 2 * (largest + MPI_BSEND_OVERHEAD);
    out = (char *)buffer(largest * ranks + MISALIGNMENT) + MISALIGNMENT, in = buffer(largest * ranks);
    atomic_long *line = share_a_line();
    partner = rank ^ 1;
    MPI_Buffer_attach(buffer(spare), spare);
    MPI_Comm_split(WORLD, ranks > 2 ? rank % 2 : 0, -rank, &half);
    MPI_Op_create(add, 1, &user_sum);
    make_datatypes();
    for (int which = 0; operations[which].name; which++)
        for (int i = 2; i < argc && !regexec(&pattern, operations[which].name, 0, NULL, 0); i++) {
            const char *name = operations[which].name;
            int is_rma = !strncmp(name, "rma", 3), is_io = !strncmp(name, "io", 2);
            size = atol(argv[i]);
            if (is_rma) make_windows(size);
            if (is_io) file = temporary_file(), AT(write_at_all, out, NO_STATUS);
            for (int peer = 0; peer < ranks; peer++)
                counts[peer] = size, doubles[peer] = DOUBLES, places[peer] = peer * size, bytes[peer] = MPI_BYTE;
            double before = hop_ns(line), cost = time_briefly(operations[which].step), after = hop_ns(line);
            if (rank == 0) printf("%s %ld %g %g %g\n", name, size, cost, before, after), fflush(stdout);
            if (is_rma) free_windows();
            if (is_io) MPI_File_close(&file);
        }
    return MPI_Finalize();
}
