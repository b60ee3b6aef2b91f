// Individual and shared file pointers, the modes that set them, and atomic mode.
// test-ranks: 1, 2, 5
#include "file.h"

static MPI_Offset shared_position(MPI_File file) {
    MPI_Offset position = -1;
    OK(MPI_File_get_position_shared(file, &position));
    MPI_Barrier(WORLD);
    return position;
}

static void individual(void) {
    MPI_File file = scratch_file(NO_INFO);
    MPI_Datatype filetype = every(4 * size, 1, MPI_INT), etype, found;
    MPI_Request request;
    MPI_Status status;
    int out[5] = {rank, 10 + rank, 20 + rank, 30 + rank, 40 + rank}, in[8] = {0};
    OK(MPI_File_set_view(file, 4 * rank, MPI_INT, filetype, "native", NO_INFO));
    OK(MPI_File_write(file, out, 1, MPI_INT, &status));
    OK(MPI_File_write_all(file, out + 1, 1, MPI_INT, &status));
    OK(MPI_File_iwrite(file, out + 2, 1, MPI_INT, &request));
    EQUAL(position_of(file), 3);
    OK(MPI_Wait(&request, &status));
    OK(MPI_File_iwrite_all(file, out + 3, 1, MPI_INT, &request));
    OK(MPI_Wait(&request, &status));
    OK(MPI_File_write_all_begin(file, out + 4, 1, MPI_INT));
    OK(MPI_File_write_all_end(file, out + 4, &status));
    OK(MPI_File_sync(file));
    MPI_Barrier(WORLD);
    EQUAL(size_of(file), 20 * size);

    OK(MPI_File_seek(file, -2, MPI_SEEK_END));
    OK(MPI_File_seek(file, -2, MPI_SEEK_CUR));
    FAILS(MPI_ERR_ARG, MPI_File_seek(file, -2, MPI_SEEK_CUR));
    OK(MPI_File_read(file, in, 8, MPI_INT, &status));
    EQUAL(count_of(&status, MPI_INT), 4);
    CHECK(memcmp(in, out + 1, 16) == 0 && in[4] == 0);

    char datarep[MPI_MAX_DATAREP_STRING];
    MPI_Offset displacement;
    MPI_Aint lower, extent;
    MPI_Type_free(&filetype);
    OK(MPI_File_get_view(file, &displacement, &etype, &found, datarep));
    MPI_Type_get_extent(found, &lower, &extent);
    CHECK(displacement == 4 * rank && etype == MPI_INT && extent == 4 * size && strcmp(datarep, "native") == 0);
    OK(MPI_File_set_view(file, 0, etype, found, datarep, NO_INFO));
    EQUAL(position_of(file), 0);
    MPI_Type_free(&found);
    OK(MPI_File_close(&file));
}

static void shared(void) {
    enum { RECORDS = 50 };
    MPI_File file = scratch_file(NO_INFO);
    MPI_Request request;
    MPI_Status status;
    int all[5 * RECORDS + 15], next[5] = {0}, mine[5], in[5];
    OK(MPI_File_set_view(file, 0, MPI_INT, MPI_INT, "native", NO_INFO));
    for (int i = 0; i < RECORDS; i++) {
        int record = 1000 * rank + i;
        if (i % 2)
            OK(MPI_File_write_shared(file, &record, 1, MPI_INT, &status));
        else
            OK(MPI_File_iwrite_shared(file, &record, 1, MPI_INT, &request)), OK(MPI_Wait(&request, &status));
    }
    for (int i = 0; i <= rank; i++) mine[i] = rank;
    OK(MPI_File_write_ordered(file, mine, rank + 1, MPI_INT, &status));
    int total = size * RECORDS + size * (size + 1) / 2, at = 0;
    EQUAL(shared_position(file), total);
    EQUAL(position_of(file), 0);
    EQUAL(contents(all, sizeof all), 4 * total);
    for (; at < size * RECORDS; at++) EQUAL(all[at] % 1000, next[all[at] / 1000]++);
    for (int writer = 0; writer < size; writer++)
        for (int i = 0; i <= writer; i++) EQUAL(all[at++], writer);

    OK(MPI_File_seek_shared(file, size * RECORDS - total, MPI_SEEK_END));
    OK(MPI_File_read_ordered_begin(file, in, rank + 1, MPI_INT));
    OK(MPI_File_read_ordered_end(file, in, &status));
    CHECK(count_of(&status, MPI_INT) == rank + 1 && memcmp(in, mine, 4 * (rank + 1)) == 0);
    FAILS(MPI_ERR_ARG, MPI_File_seek_shared(file, -total - 1, MPI_SEEK_CUR));
    if (size > 1) FAILS(MPI_ERR_NOT_SAME, MPI_File_seek_shared(file, rank, MPI_SEEK_SET));

    MPI_File appender, tape;
    OK(MPI_File_open(WORLD, path, MPI_MODE_WRONLY | MPI_MODE_APPEND, NO_INFO, &appender));
    CHECK(position_of(appender) == 4 * total && shared_position(appender) == 4 * total);
    OK(MPI_File_close(&appender));

    OK(MPI_File_open(WORLD, path, MPI_MODE_RDONLY | MPI_MODE_SEQUENTIAL, NO_INFO, &tape));
    if (rank == size - 1) OK(MPI_File_read_shared(tape, in, 3, MPI_INT, &status));
    OK(MPI_File_set_view(tape, MPI_DISPLACEMENT_CURRENT, MPI_INT, MPI_INT, "native", NO_INFO));
    OK(MPI_File_read_ordered(tape, in, 1, MPI_INT, &status));
    EQUAL(in[0], all[3 + rank]);
    FAILS(MPI_ERR_UNSUPPORTED_OPERATION, MPI_File_read_at(tape, 0, in, 1, MPI_INT, &status));
    FAILS(MPI_ERR_UNSUPPORTED_OPERATION, MPI_File_seek(tape, 0, MPI_SEEK_SET));
    OK(MPI_File_close(&tape));
    OK(MPI_File_close(&file));
}

// Every rank writes the same scattered bytes. A reader must never see a mixture.
static void atomic(void) {
    enum { COUNT = 300 };
    MPI_File file = scratch_file(NO_INFO);
    MPI_Datatype filetype = every(16, 1, MPI_INT);
    int out[COUNT], in[COUNT], flag;
    OK(MPI_File_set_view(file, 0, MPI_INT, filetype, "native", NO_INFO));
    OK(MPI_File_set_atomicity(file, 1));
    OK(MPI_File_get_atomicity(file, &flag));
    EQUAL(flag, 1);
    for (int turn = 0; turn < 12; turn++) {
        for (int i = 0; i < COUNT; i++) out[i] = 100 * turn + rank;
        OK((turn % 4 ? MPI_File_write_at : MPI_File_write_at_all)(file, 0, out, COUNT, MPI_INT, MPI_STATUS_IGNORE));
        OK(MPI_File_read_at(file, 0, in, COUNT, MPI_INT, MPI_STATUS_IGNORE));
        for (int i = 0; i < COUNT; i++) EQUAL(in[i], in[0]);
    }
    MPI_Type_free(&filetype);
    OK(MPI_File_close(&file));
}

int main(int argc, char **argv) {
    start(argc, argv);
    individual();
    shared();
    atomic();
    return finish();
}
