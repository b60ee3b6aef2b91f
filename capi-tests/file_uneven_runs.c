// An access that is shorter than its view's runs, and still crosses a gap.
// test-ranks: 1
#include "file.h"

int main(int argc, char **argv) {
    enum { RUN = 4 * MIB, BYTES = 2 * MIB, HALF = BYTES / 2 };
    start(argc, argv);
    for (int gap = 8; gap <= MIB; gap *= 128) {
        MPI_File file = scratch_file(NO_INFO);
        MPI_Datatype tile = every(RUN + gap, RUN, MPI_BYTE);
        int length = 2 * RUN;
        char *model = filled(length, 0), *all = blank(length), *out = blank(BYTES), *in = blank(BYTES);
        OK(MPI_File_write(file, model, length, MPI_BYTE, MPI_STATUS_IGNORE));
        OK(MPI_File_set_view(file, 0, MPI_BYTE, tile, "native", NO_INFO));
        // Several rounds, since cached runs are moved in more than one way.
        for (int round = 1; round <= 4; round++) {
            DOING("gap %d, round %d", gap, round);
            fill(out, BYTES, round);
            memcpy(model + RUN - HALF, out, HALF);
            memcpy(model + RUN + gap, out + HALF, HALF);
            OK(MPI_File_write_at(file, RUN - HALF, out, BYTES, MPI_BYTE, MPI_STATUS_IGNORE));
            CHECK(contents(all, length) == length && !memcmp(all, model, length));
            OK(MPI_File_read_at(file, RUN - HALF, in, BYTES, MPI_BYTE, MPI_STATUS_IGNORE));
            CHECK(received(in, BYTES, round));
        }
        OK(MPI_File_close(&file));
        MPI_Type_free(&tile);
        free(model), free(all), free(out), free(in);
    }
    return finish();
}
