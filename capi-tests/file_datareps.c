// external32, in memory and in files, and a representation of the program's own.
// test-ranks: 1, 2
// test-transports: shm
#include "file.h"
#include <complex.h>
#include <stddef.h>
#include <wchar.h>

static void packs_as(MPI_Datatype type, const void *value, size_t compared, const char *expected, int length) {
    char packed[64], back[64] = {0};
    MPI_Aint written = 1, read = 1, bytes;
    DOING("for %d bytes from %#x", length, expected[0] & 0xff);
    OK(MPI_Pack_external_size("external32", 1, type, &bytes));
    OK(MPI_Pack_external("external32", value, 1, type, packed, sizeof packed, &written));
    OK(MPI_Unpack_external("external32", packed, written, &read, back, 1, type));
    CHECK(bytes == length && written == length + 1 && read == written);
    CHECK(memcmp(packed + 1, expected, length) == 0 && memcmp(back, value, compared) == 0);
}

static void values(void) {
    packs_as(MPI_SHORT, &(short){0x0102}, 2, "\1\2", 2);
    packs_as(MPI_INT, &(int){-2}, 4, "\xff\xff\xff\xfe", 4);
    packs_as(MPI_LONG, &(long){-3}, 8, "\xff\xff\xff\xfd", 4);
    packs_as(MPI_UNSIGNED_LONG, &(long){0x80000001}, 8, "\x80\0\0\1", 4);
    packs_as(MPI_LONG_LONG, &(long long){0x0102030405060708}, 8, "\1\2\3\4\5\6\7\10", 8);
    packs_as(MPI_WCHAR, &(wchar_t){0xac20}, 4, "\xac\x20", 2);
    packs_as(MPI_DOUBLE, &(double){1.5}, 8, "\x3f\xf8\0\0\0\0\0\0", 8);
    packs_as(MPI_C_FLOAT_COMPLEX, &(float complex){1 + 2 * I}, 8, "\x3f\x80\0\0\x40\0\0\0", 8);
    // Under valgrind, a copy through the FPU would lose the last bit.
    static const long double precise = -1.5L - 0x1p-63L;
    packs_as(MPI_LONG_DOUBLE, &precise, 10, "\xbf\xff\x80\0\0\0\0\0\0\2\0\0\0\0\0\0", 16);
    packs_as(MPI_LONG_INT, &(struct {
                 long value;
                 int index;
             }){-1, 2},
             12, "\xff\xff\xff\xff\0\0\0\2", 8);

    char packed[4];
    MPI_Aint position = 0;
    MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    FAILS(MPI_ERR_TRUNCATE, MPI_Pack_external("external32", &(double){1}, 1, MPI_DOUBLE, packed, 4, &position));
    FAILS(MPI_ERR_UNSUPPORTED_DATAREP, MPI_Pack_external_size("native", 1, MPI_INT, &position));
}

static void extent_is(MPI_File file, MPI_Datatype *type, MPI_Aint expected) {
    MPI_Aint extent;
    OK(MPI_File_get_type_extent(file, *type, &extent));
    EQUAL(extent, expected);
    MPI_Type_free(type);
}

// A long shrinks to four bytes, and with it the displacements that count in elements.
static void external_file(void) {
    enum { COUNT = 3000 };
    static long out[COUNT], in[COUNT + 1];
    static unsigned char bytes[2 * 4 * COUNT];
    MPI_File file = scratch_file(NO_INFO);
    MPI_Datatype type;
    MPI_Status status;
    MPI_Type_create_subarray(1, &size, (int[]){1}, &rank, MPI_ORDER_C, MPI_LONG, &type);
    OK(MPI_File_set_view(file, 0, MPI_LONG, committed(type), "external32", NO_INFO));
    extent_is(file, &type, 4 * size);
    for (int i = 0; i < COUNT; i++) out[i] = i * size + rank;
    OK(MPI_File_write_all(file, out, COUNT, MPI_LONG, &status));
    EQUAL(count_of(&status, MPI_LONG), COUNT);
    EQUAL(contents(bytes, sizeof bytes), 4 * COUNT * size);
    for (int i = 0; i < COUNT * size; i++) EQUAL(bytes[4 * i + 2] << 8 | bytes[4 * i + 3], i);
    MPI_Request request;
    OK(MPI_File_iread_at_all(file, 0, in, COUNT + 1, MPI_LONG, &request));
    OK(MPI_Wait(&request, &status));
    CHECK(count_of(&status, MPI_LONG) == COUNT && memcmp(in, out, sizeof out) == 0);

    int lengths[] = {1, 2}, places[] = {0, 5}, cyclic = MPI_DISTRIBUTE_CYCLIC;
    MPI_Aint offsets[] = {0, 8};
    MPI_Type_contiguous(3, MPI_LONG, &type), extent_is(file, &type, 12);
    MPI_Type_vector(2, 1, 3, MPI_LONG, &type), extent_is(file, &type, 16);
    MPI_Type_create_hvector(2, 1, 24, MPI_LONG, &type), extent_is(file, &type, 28);
    MPI_Type_indexed(2, lengths, places, MPI_LONG, &type), extent_is(file, &type, 28);
    MPI_Type_create_hindexed(2, lengths, offsets, MPI_LONG, &type), extent_is(file, &type, 16);
    MPI_Type_create_indexed_block(2, 3, places, MPI_LONG, &type), extent_is(file, &type, 32);
    MPI_Type_create_hindexed_block(2, 1, offsets, MPI_LONG, &type), extent_is(file, &type, 12);
    MPI_Type_create_struct(2, lengths, offsets, (MPI_Datatype[]){MPI_DOUBLE, MPI_CHAR}, &type),
        extent_is(file, &type, 10);
    MPI_Type_create_resized(MPI_LONG, 0, 40, &type), extent_is(file, &type, 40);
    MPI_Type_create_darray(2, 1, 1, (int[]){9}, &cyclic, lengths, (int[]){2}, MPI_ORDER_C, MPI_LONG, &type);
    extent_is(file, &type, 36);
    OK(MPI_File_close(&file));
}

// The representation "narrow" keeps an int as a short.
static int narrow_extent(MPI_Datatype type, MPI_Aint *extent, void *state) {
    *extent = 2;
    return type == MPI_INT && state == path ? MPI_SUCCESS : MPI_ERR_TYPE;
}

static int narrow(void *memory, MPI_Datatype type, int count, void *stored, MPI_Offset position, void *state) {
    (void)type, (void)state;
    for (int i = 0; i < count; i++) {
        int value = ((int *)memory)[position + i];
        if (value != (short)value) return MPI_ERR_OTHER;
        ((short *)stored)[i] = value;
    }
    return MPI_SUCCESS;
}

static int widen(void *memory, MPI_Datatype type, int count, void *stored, MPI_Offset position, void *state) {
    (void)type, (void)state;
    for (int i = 0; i < count; i++) ((int *)memory)[position + i] = ((short *)stored)[i];
    return MPI_SUCCESS;
}

static void registered(void) {
    OK(MPI_Register_datarep("narrow", widen, narrow, narrow_extent, path));
    FAILS(MPI_ERR_DUP_DATAREP, MPI_Register_datarep("narrow", MPI_CONVERSION_FN_NULL, narrow, narrow_extent, path));
    MPI_File file = scratch_file(NO_INFO);
    MPI_Status status;
    int out[2] = {rank, -5}, in[3] = {0, 0, 9};
    short stored[4];
    FAILS(MPI_ERR_CONVERSION, MPI_File_set_view(file, 0, MPI_FLOAT, MPI_FLOAT, "narrow", NO_INFO));
    OK(MPI_File_set_view(file, 0, MPI_INT, MPI_INT, "narrow", NO_INFO));
    OK(MPI_File_write_ordered(file, out, 2, MPI_INT, &status));
    FAILS(MPI_ERR_CONVERSION, MPI_File_write(file, &(int){70000}, 1, MPI_INT, &status));
    EQUAL(contents(stored, sizeof stored), 4 * size);
    CHECK(stored[2 * rank] == rank && stored[2 * rank + 1] == -5);
    OK(MPI_File_read_at(file, 2 * (size - 1), in, 3, MPI_INT, &status));
    CHECK(count_of(&status, MPI_INT) == 2 && in[0] == size - 1 && in[1] == -5 && in[2] == 9);
    OK(MPI_File_close(&file));
}

int main(int argc, char **argv) {
    start(argc, argv);
    values();
    external_file();
    registered();
    return finish();
}
