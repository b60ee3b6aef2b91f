// Hints and atomicity may change while a nonblocking collective is under way, and ranks may be at any point in it.
// test-ranks: 2, 3
#include "file.h"

int main(int argc, char **argv) {
    enum { COUNT = 50000 };
    start(argc, argv);
    MPI_Info small_windows;
    MPI_Info_create(&small_windows);
    MPI_Info_set(small_windows, "cb_buffer_size", "4096");
    MPI_Datatype tile = every(size * sizeof(int), 1, MPI_INT);
    int *mine = blank(COUNT * sizeof(int)), *all = blank(size * COUNT * sizeof(int));
    for (int index = 0; index < COUNT; index++) mine[index] = index * size + rank;
    for (int turn = 0; turn < 2 * size; turn++) {
        DOING("turn %d", turn);
        MPI_File file = scratch_file(NO_INFO);
        MPI_Request request;
        OK(MPI_File_set_view(file, rank * sizeof(int), MPI_INT, tile, "native", NO_INFO));
        if (rank == turn / 2) usleep(20000);
        OK(MPI_File_iwrite_all(file, mine, COUNT, MPI_INT, &request));
        OK(turn % 2 ? MPI_File_set_atomicity(file, 1) : MPI_File_set_info(file, small_windows));
        OK(MPI_Wait(&request, MPI_STATUS_IGNORE));
        EQUAL(contents(all, size * COUNT * sizeof(int) + 1), size * COUNT * sizeof(int));
        for (int index = 0; index < size * COUNT; index++) EQUAL(all[index], index);
        OK(MPI_File_close(&file));
    }
    MPI_Type_free(&tile);
    MPI_Info_free(&small_windows);
    free(mine), free(all);
    return finish();
}
