// In each round, every rank sends a message to every other.
//
// Usage: traffic RANKS LIBRARY BYTES ROUNDS [malloc|MPI_Alloc_mem [COMMAND]]
// Rank 1 runs COMMAND halfway, while the others go on.
#include "../check.h"

static char *allocate(size_t bytes, int by_mpi) {
    char *memory;
    if (!by_mpi) return blank(bytes);
    EQUAL(MPI_Alloc_mem(bytes, MPI_INFO_NULL, &memory), MPI_SUCCESS);
    return memory;
}

int main(int argc, char **argv) {
    start(argc, argv);
    CHECK(argc > 4);
    int bytes = atoi(argv[3]), rounds = atoi(argv[4]), by_mpi = argc > 5 && strcmp(argv[5], "MPI_Alloc_mem") == 0;
    char *out = allocate(bytes, by_mpi), *in = allocate(bytes, by_mpi);
    for (int round = 0; round < rounds; round++) {
        if (argc > 6 && rank == 1 && round == rounds / 2) EQUAL(system(argv[6]), 0);
        fill(out, bytes, round * size + rank);
        for (int distance = 1; distance < size; distance++) {
            int to = (rank + distance) % size, from = (rank + size - distance) % size;
            MPI_Sendrecv(out, bytes, MPI_BYTE, to, 0, in, bytes, MPI_BYTE, from, 0, WORLD, MPI_STATUS_IGNORE);
            CHECK(holds(in, bytes, round * size + from));
        }
    }
    return finish();
}
