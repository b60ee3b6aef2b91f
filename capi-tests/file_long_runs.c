// Long runs that are already cached, to and from buffers of many alignments.
// test-ranks: 1, 2
#include "file.h"

int main(int argc, char **argv) {
    enum { BYTES = 5 * MIB + 4099, LEAD = 7 };
    start(argc, argv);
    MPI_File file = scratch_file(NO_INFO);
    MPI_Status status;
    char *out = blank(BYTES), *in = blank(BYTES), *all = blank(LEAD + size * BYTES);
    // Neighbours share a page. The first round extends the file.
    for (int round = 0; round < 4; round++) {
        DOING("round %d", round);
        fill(out, BYTES, 10 * rank + round);
        OK(MPI_File_write_at_all(file, LEAD + rank * BYTES, out, BYTES, MPI_BYTE, &status));
        EQUAL(count_of(&status, MPI_BYTE), BYTES);
        EQUAL(contents(all, LEAD + size * BYTES + 1), LEAD + size * BYTES);
        CHECK(!memcmp(all, (char[LEAD]){0}, LEAD) && holds(all + LEAD + left * BYTES, BYTES, 10 * left + round));
        OK(MPI_File_read_at_all(file, LEAD + right * BYTES, in, BYTES, MPI_BYTE, &status));
        CHECK(count_of(&status, MPI_BYTE) == BYTES && received(in, BYTES, 10 * right + round));
        MPI_Barrier(WORLD);
    }
    // A read that meets the end of the file, in its second window.
    OK(MPI_File_read_at(file, LEAD + size * BYTES - (BYTES - 9), memset(in, BLANK, BYTES), BYTES, MPI_BYTE, &status));
    EQUAL(count_of(&status, MPI_BYTE), BYTES - 9);
    CHECK(!memcmp(in, all + LEAD + size * BYTES - (BYTES - 9), BYTES - 9) && is_blank(in + BYTES - 9, 9 + GUARD));
    OK(MPI_File_close(&file));
    free(out), free(in), free(all);
    return finish();
}
