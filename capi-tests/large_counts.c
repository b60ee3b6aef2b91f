// The _c forms take the same data as the plain ones, and counts that no int can hold.
// test-ranks: 1, 3
#include "check.h"

#define HUGE ((MPI_Count)3 << 31)

static void messages(void) {
    int *in = blank(400), *out = filled(400, rank);
    MPI_Status status;
    MPI_Count count;
    MPI_Sendrecv_c(out, 100, MPI_INT, right, 0, in, HUGE, MPI_INT, left, 0, WORLD, &status);
    CHECK(received(in, 400, left));
    MPI_Get_count_c(&status, MPI_INT, &count), EQUAL(count, 100);
    MPI_Status_set_elements_c(&status, MPI_SHORT, HUGE);
    MPI_Get_count_c(&status, MPI_BYTE, &count), EQUAL(count, 2 * HUGE);
    EQUAL(count_of(&status, MPI_BYTE), MPI_UNDEFINED);
    // Cut to an int, each of these would be a valid count.
    FAILS(MPI_ERR_COUNT, MPI_Send_c(out, -((MPI_Count)1 << 32), MPI_INT, right, 0, WORLD));
    FAILS(MPI_ERR_COUNT, MPI_Send_c(out, (MPI_Count)1 << 62, MPI_INT, right, 0, WORLD));
    FAILS(MPI_ERR_COUNT, MPI_Alltoall_c(out, (MPI_Count)1 << 62, MPI_INT, in, (MPI_Count)1 << 62, MPI_INT, WORLD));
    free(in), free(out);
}

static void add(void *in, void *inout, MPI_Count *length, MPI_Datatype *type) {
    CHECK(*type == MPI_INT);
    for (MPI_Count at = 0; at < *length; at++) ((int *)inout)[at] += ((int *)in)[at];
}

static void collectives(void) {
    MPI_Op op;
    int mine[2] = {1, rank}, sums[2], all[8];
    MPI_Op_create_c(add, 1, &op);
    MPI_Allreduce_c(mine, sums, 2, MPI_INT, op, WORLD);
    EQUAL(sums[0], size), EQUAL(sums[1], size * (size - 1) / 2);
    MPI_Op_free(&op);

    MPI_Count counts[8];
    MPI_Aint places[8];
    for (int at = 0; at < size; at++) counts[at] = 1, places[at] = size - 1 - at;
    MPI_Allgatherv_c(&rank, 1, MPI_INT, all, counts, places, MPI_INT, WORLD);
    for (int at = 0; at < size; at++) EQUAL(all[at], size - 1 - at);
}

static void datatypes(void) {
    MPI_Datatype type, old;
    MPI_Count bytes, lengths[4], large[3], sizes[] = {HUGE}, subsizes[] = {HUGE - 5}, starts[] = {2};
    int combiner, small, integers[2];
    MPI_Type_create_subarray_c(1, sizes, subsizes, starts, MPI_ORDER_C, MPI_SHORT, &type);
    MPI_Type_size_c(type, &bytes), EQUAL(bytes, 2 * (HUGE - 5));
    MPI_Pack_size_c(2, type, WORLD, &bytes), EQUAL(bytes, 4 * (HUGE - 5));
    MPI_Type_get_envelope_c(type, &lengths[0], &lengths[1], &lengths[2], &lengths[3], &combiner);
    CHECK(combiner == MPI_COMBINER_SUBARRAY && lengths[0] == 2 && !lengths[1] && lengths[2] == 3 && lengths[3] == 1);
    MPI_Type_get_contents_c(type, 2, 0, 3, 1, integers, NULL, large, &old);
    CHECK(integers[0] == 1 && integers[1] == MPI_ORDER_C && old == MPI_SHORT);
    CHECK(large[0] == HUGE && large[1] == HUGE - 5 && large[2] == 2);
    FAILS(MPI_ERR_TYPE, MPI_Type_get_envelope(type, &small, &small, &small, &combiner));
    MPI_Type_free(&type);

    // An address is a large count in a _c constructor, and stays an address in a plain one.
    MPI_Type_create_hvector_c(2, 1, HUGE, MPI_INT, &type);
    MPI_Type_get_contents_c(type, 0, 0, 3, 1, NULL, NULL, large, &old), EQUAL(large[2], HUGE);
    MPI_Type_free(&type);
    MPI_Type_create_hvector(2, 1, HUGE, MPI_INT, &type);
    MPI_Type_get_envelope_c(type, &lengths[0], &lengths[1], &lengths[2], &lengths[3], &combiner);
    CHECK(lengths[0] == 2 && lengths[1] == 1 && lengths[2] == 0);
    MPI_Type_free(&type);
}

int main(int argc, char **argv) {
    start(argc, argv);
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    messages();
    collectives();
    datatypes();
    return finish();
}
