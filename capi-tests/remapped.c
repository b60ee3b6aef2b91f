// A large buffer's address may come to mean other pages. A library that remembers the old ones moves wrong data.
// test-ranks: 2, 3
// test-flavours: linked
#include "check.h"
#include <sys/mman.h>
#include <sys/wait.h>

enum { BYTES = MIB + MIB / 4, ROUNDS = 2 };

static void exchange(char *both) {
    static int seed;
    seed += size;
    fill(both, BYTES, seed + rank);
    MPI_Sendrecv(both, BYTES, MPI_BYTE, right, 0, both + BYTES, BYTES, MPI_BYTE, left, 0, WORLD, MPI_STATUS_IGNORE);
    CHECK(holds(both + BYTES, BYTES, seed + left));
}

static char *map(char *at) {
    char *memory =
        mmap(at, 2 * BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | (at ? MAP_FIXED : 0), -1, 0);
    CHECK(memory != MAP_FAILED);
    return memory;
}

// While a child lives, the parent's next write to a page may move it.
static void exchange_beside_child(char *both) {
    int ends[2], status;
    EQUAL(pipe(ends), 0);
    pid_t child = fork();
    if (child == 0) _exit(close(ends[1]) || read(ends[0], &status, 1));
    exchange(both);
    close(ends[0]), close(ends[1]);
    CHECK(waitpid(child, &status, 0) == child && status == 0);
}

int main(int argc, char **argv) {
    start(argc, argv);
    char *memory = map(NULL);
    for (int round = 0; round < ROUNDS; round++) {
        DOING("after a new mapping");
        exchange(map(memory));
        DOING("after the pages were dropped");
        EQUAL(madvise(memory, 2 * BYTES, MADV_DONTNEED), 0);
        exchange(memory);
    }
    EQUAL(munmap(memory, 2 * BYTES), 0);
    for (int round = 0; round < ROUNDS; round++) {
        DOING("in memory from MPI");
        EQUAL(MPI_Alloc_mem(2 * BYTES, MPI_INFO_NULL, &memory), MPI_SUCCESS);
        exchange(memory);
        DOING("after a fork");
        exchange_beside_child(memory);
        EQUAL(MPI_Free_mem(memory), MPI_SUCCESS);
    }
    return finish();
}
