// 100,000 communicators live at once, side by side and as a chain of duplicates, and take little memory.
#include "proc.h"

enum { MANY = 100000, STEP = 997 };

int main(int argc, char **argv) {
    start(argc, argv);
    static MPI_Comm comms[MANY];
    static MPI_Request sends[MANY / STEP + 1];
    static int numbers[MANY];
    long before = resident_bytes();
    for (int i = 0; i < MANY; i++) MPI_Comm_dup(i > MANY / 2 ? comms[i - 1] : WORLD, &comms[i]);
    CHECK(resident_bytes() - before < MANY * 2 * KIB);
    for (int i = 0; i < MANY; i += STEP)
        numbers[i] = i, MPI_Isend(&numbers[i], 1, MPI_INT, right, 0, comms[i], &sends[i / STEP]);
    for (int i = MANY / STEP * STEP; i >= 0; i -= STEP) {
        int found;
        MPI_Recv(&found, 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, comms[i], MPI_STATUS_IGNORE), EQUAL(found, i);
        MPI_Allreduce(&i, &found, 1, MPI_INT, MPI_SUM, comms[i]), EQUAL(found, i * size);
    }
    MPI_Waitall(LENGTH(sends), sends, MPI_STATUSES_IGNORE);
    FOR_EACH (comm, comms) MPI_Comm_free(comm);
    return finish();
}
