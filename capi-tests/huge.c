// Messages and collectives whose counts fit an int while their bytes do not. Each rank needs over 2 GiB.
// test-ranks: 2
// test-flavours: linked
// test-valgrind: none, since it would take many times as much
#include "check.h"
#include <sys/mman.h>

enum { COUNT = (1 << 28) + 1002, SAMPLE = 509 };
static const size_t BYTES = (size_t)COUNT * sizeof(int64_t);
static int64_t *data;

// Touching a word or so of every page is enough to see a wrapped offset, and far quicker than touching all.
#define FOR_SAMPLES(i, count) for (int64_t i = (count)-1; i >= 0; i -= SAMPLE)

static void point_to_point(void) {
    MPI_Datatype all;
    MPI_Count bytes;
    MPI_Status status;
    int small;
    MPI_Type_contiguous(COUNT, MPI_INT64_T, &all), MPI_Type_commit(&all);
    MPI_Type_size(all, &small), EQUAL(small, MPI_UNDEFINED);
    MPI_Type_size_x(all, &bytes), EQUAL(bytes, BYTES);
    FOR_SAMPLES (i, COUNT) data[i] = i + rank;
    if (rank == 0) MPI_Send(data, 1, all, 1, 0, WORLD);
    if (rank == 1) {
        MPI_Probe(0, 0, WORLD, &status);
        EQUAL(count_of(&status, MPI_INT64_T), COUNT);
        MPI_Recv(data, COUNT, MPI_INT64_T, 0, 0, WORLD, &status);
        EQUAL(count_of(&status, all), 1);
        EQUAL(count_of(&status, MPI_BYTE), MPI_UNDEFINED);
        MPI_Get_elements_x(&status, MPI_BYTE, &bytes), EQUAL(bytes, BYTES);
        FOR_SAMPLES (i, COUNT) EQUAL(data[i], i);
    }
    MPI_Type_free(&all);
}

static void collectives(void) {
    FOR_SAMPLES (i, COUNT) data[i] = i * (rank + 2);
    MPI_Bcast(data, COUNT, MPI_INT64_T, size - 1, WORLD);
    FOR_SAMPLES (i, COUNT) EQUAL(data[i], i * (size + 1));

    FOR_SAMPLES (i, COUNT) data[i] = i + rank;
    MPI_Allreduce(MPI_IN_PLACE, data, COUNT, MPI_INT64_T, MPI_SUM, WORLD);
    FOR_SAMPLES (i, COUNT) EQUAL(data[i], i * size + size * (size - 1) / 2);

    // The last block lies past 2 GiB.
    int counts[size], displacements[size];
    memset(displacements, 0, sizeof displacements);
    for (int r = 0; r < size; r++) counts[r] = 100, displacements[r] = r == size - 1 ? COUNT - 100 : r * 100;
    data[displacements[rank] + 99] = -rank;
    MPI_Allgatherv(MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, data, counts, displacements, MPI_INT64_T, WORLD);
    for (int r = 0; r < size; r++) EQUAL(data[displacements[r] + 99], -r);

    int each = COUNT / size;
    FOR_SAMPLES (i, each) data[(size_t)rank * each + i] = i - rank;
    MPI_Gather(rank ? data + (size_t)rank * each : MPI_IN_PLACE, each, MPI_INT64_T, data, each, MPI_INT64_T, 0, WORLD);
    for (int r = 0; rank == 0 && r < size; r++)
        FOR_SAMPLES (i, each) EQUAL(data[(size_t)r * each + i], i - r);
}

int main(int argc, char **argv) {
    start(argc, argv);
    data = mmap(NULL, BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(data != MAP_FAILED);
    madvise(data, BYTES, MADV_HUGEPAGE);
    point_to_point();
    collectives();
    return finish();
}
