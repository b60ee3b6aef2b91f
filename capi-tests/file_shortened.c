// Another program keeps shortening a cached file. Reads may come short, but no access fails or raises a signal.
// test-ranks: 2
#include "file.h"

int main(int argc, char **argv) {
    enum { BYTES = 4 * MIB, ROUNDS = 100 };
    start(argc, argv);
    MPI_File file = scratch_file(NO_INFO);
    MPI_Request done;
    char *data = filled(BYTES, 1);
    if (rank == 0) {
        for (int round = 0; round < ROUNDS; round++) {
            MPI_File own;
            OK(MPI_File_open(MPI_COMM_SELF, path, MPI_MODE_RDWR, NO_INFO, &own));
            for (int turn = 0; turn < 3; turn++) {
                OK(MPI_File_write_at(own, 0, data, BYTES, MPI_BYTE, MPI_STATUS_IGNORE));
                OK(MPI_File_read_at(own, 0, data, BYTES, MPI_BYTE, MPI_STATUS_IGNORE));
            }
            OK(MPI_File_close(&own));
        }
    }
    MPI_Ibarrier(WORLD, &done);
    for (int is_done = 0, turn = 0; !is_done; MPI_Test(&done, &is_done, MPI_STATUS_IGNORE)) {
        usleep(mix(0, turn++) % 5000);
        CHECK(truncate(path, 0) == 0);
    }
    OK(MPI_File_close(&file));
    free(data);
    return finish();
}
