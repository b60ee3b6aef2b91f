// Packed buffers: several pieces in one, and MPI_PACKED matching a typed message on either side.
#include "check.h"

int main(int argc, char **argv) {
    start(argc, argv);
    char packed[200], arrived[200], letters[3];
    double numbers[2] = {rank + 0.5, -1};
    int position = 0, at = 0, value;
    MPI_Status status;
    MPI_Pack("abc", 3, MPI_CHAR, packed, sizeof packed, &position, WORLD);
    MPI_Pack(numbers, 2, MPI_DOUBLE, packed, sizeof packed, &position, WORLD);
    MPI_Pack(numbers, 0, MPI_DOUBLE, packed, sizeof packed, &position, WORLD);
    MPI_Pack(&rank, 1, MPI_INT, packed, sizeof packed, &position, WORLD);
    MPI_Sendrecv(packed, position, MPI_PACKED, right, 0, arrived, sizeof arrived, MPI_PACKED, left, 0, WORLD, &status);
    EQUAL(count_of(&status, MPI_PACKED), position);
    MPI_Unpack(arrived, position, &at, letters, 3, MPI_CHAR, WORLD);
    MPI_Unpack(arrived, position, &at, numbers, 2, MPI_DOUBLE, WORLD);
    MPI_Unpack(arrived, position, &at, &value, 1, MPI_INT, WORLD);
    CHECK(memcmp(letters, "abc", 3) == 0 && numbers[0] == left + 0.5 && numbers[1] == -1 && value == left);
    EQUAL(at, position);

    position = 0, at = 0, value = -1;
    MPI_Pack(&rank, 1, MPI_INT, packed, sizeof packed, &position, WORLD);
    MPI_Sendrecv(packed, position, MPI_PACKED, right, 0, &value, 1, MPI_INT, left, 0, WORLD, MPI_STATUS_IGNORE);
    EQUAL(value, left);
    MPI_Sendrecv(&rank, 1, MPI_INT, left, 0, arrived, sizeof arrived, MPI_PACKED, right, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Unpack(arrived, sizeof arrived, &at, &value, 1, MPI_INT, WORLD);
    EQUAL(value, right);

    // external32 is big-endian.
    MPI_Aint bytes, written = 0, read = 0;
    MPI_Pack_external_size("external32", 1, MPI_INT, &bytes), EQUAL(bytes, 4);
    MPI_Pack_external("external32", &(int){0x01020304}, 1, MPI_INT, packed, sizeof packed, &written);
    CHECK(written == 4 && memcmp(packed, "\1\2\3\4", 4) == 0);
    MPI_Unpack_external("external32", packed, written, &read, &value, 1, MPI_INT);
    CHECK(read == 4 && value == 0x01020304);

    // A piece that does not fit is an error, and nothing is written or read past the end.
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    memset(packed, BLANK, sizeof packed);
    CHECK(MPI_Pack(numbers, 2, MPI_DOUBLE, packed, 20, &(int){8}, WORLD) != MPI_SUCCESS);
    CHECK(is_blank(packed + 20, GUARD));
    CHECK(MPI_Unpack(packed, 20, &(int){8}, numbers, 2, MPI_DOUBLE, WORLD) != MPI_SUCCESS);
    return finish();
}
