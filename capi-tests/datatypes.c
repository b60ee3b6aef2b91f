// Every datatype constructor, against type maps written out here: bounds, packing, and transfers with gaps untouched.
#include "check.h"
#include <stddef.h>

#define INTS(...) ((int[]){__VA_ARGS__})
#define BYTES(...) ((MPI_Aint[]){__VA_ARGS__})
#define TYPES(...) ((MPI_Datatype[]){__VA_ARGS__})

static MPI_Datatype made;

// Sends `count` elements and receives plain ints, then the reverse, then the same through a packed buffer.
static void transfer(int count, int extent, const int *map, int ints) {
    int origin = count * abs(extent) + 100, words = 2 * origin, total = count * ints, position = 0, room;
    int *source = filled(words * 4, 1), *target = blank(words * 4), *expected = blank(words * 4);
    int *plain = blank(total * 4);
    MPI_Status status;
    MPI_Sendrecv(source + origin, count, made, right, 0, plain, total, MPI_INT, left, 0, WORLD, &status);
    EQUAL(count_of(&status, MPI_INT), total);
    for (int i = 0; i < total; i++) {
        int at = origin + i / ints * extent + map[i % ints];
        EQUAL(plain[i], source[at]);
        expected[at] = source[at];
    }
    MPI_Sendrecv(plain, total, MPI_INT, right, 0, target + origin, count, made, left, 0, WORLD, &status);
    EQUAL(count_of(&status, made), ints ? count : 0);
    CHECK(memcmp(target, expected, words * 4) == 0);

    MPI_Pack_size(count, made, WORLD, &room);
    char *packed = blank(room);
    MPI_Pack(source + origin, count, made, packed, room, &position, WORLD);
    CHECK(position <= room && is_blank(packed + position, GUARD));
    memset(target, BLANK, words * 4);
    MPI_Unpack(packed, position, &(int){0}, target + origin, count, made, WORLD);
    CHECK(memcmp(target, expected, words * 4) == 0);
    free(source), free(target), free(expected), free(plain), free(packed);
}

// Checks and frees `made`. The bounds and the map count ints.
static void check_type(int lower, int extent, const int *map, int ints) {
    MPI_Aint found_lower, found_extent;
    MPI_Count long_lower, long_extent;
    int bytes, lowest = INT_MAX, highest = INT_MIN;
    MPI_Type_commit(&made);
    MPI_Type_size(made, &bytes), EQUAL(bytes, ints * 4);
    MPI_Type_get_extent(made, &found_lower, &found_extent), EQUAL(found_lower, lower * 4),
        EQUAL(found_extent, extent * 4);
    MPI_Type_get_extent_x(made, &long_lower, &long_extent), CHECK(long_lower == lower * 4 && long_extent == extent * 4);
    for (int i = 0; i < ints; i++)
        lowest = map[i] < lowest ? map[i] : lowest, highest = map[i] > highest ? map[i] : highest;
    MPI_Type_get_true_extent(made, &found_lower, &found_extent);
    if (ints) EQUAL(found_lower, lowest * 4), EQUAL(found_extent, (highest - lowest + 1) * 4);
    transfer(1, extent, map, ints);
    transfer(3, extent, map, ints);
    transfer(20011 / (abs(extent) + 1), extent, map, ints);
    MPI_Type_free(&made);
    CHECK(made == MPI_DATATYPE_NULL);
}

#define IS(call, lower, extent, ...)                                                                                   \
    (DOING("line %d", __LINE__), call, check_type(lower, extent, INTS(__VA_ARGS__), LENGTH(INTS(__VA_ARGS__))))
#define IS_EMPTY(call) (DOING("line %d", __LINE__), call, check_type(0, 0, NULL, 0))

static void constructors(void) {
    IS(MPI_Type_contiguous(3, MPI_INT, &made), 0, 3, 0, 1, 2);
    IS(MPI_Type_vector(2, 3, 5, MPI_INT, &made), 0, 8, 0, 1, 2, 5, 6, 7);
    IS(MPI_Type_vector(3, 1, -2, MPI_INT, &made), -4, 5, 0, -2, -4);
    IS(MPI_Type_create_hvector(2, 2, -12, MPI_INT, &made), -3, 5, 0, 1, -3, -2);
    IS(MPI_Type_indexed(3, INTS(2, 0, 1), INTS(4, 50, 1), MPI_INT, &made), 1, 5, 4, 5, 1);
    IS(MPI_Type_indexed(2, INTS(1, 1), INTS(1, 0), MPI_INT, &made), 0, 2, 1, 0);
    IS(MPI_Type_create_hindexed(2, INTS(1, 2), BYTES(-8, 8), MPI_INT, &made), -2, 6, -2, 2, 3);
    IS(MPI_Type_create_indexed_block(2, 2, INTS(5, 1), MPI_INT, &made), 1, 6, 5, 6, 1, 2);
    IS(MPI_Type_create_hindexed_block(1, 3, BYTES(8), MPI_INT, &made), 2, 3, 2, 3, 4);
    IS(MPI_Type_create_struct(3, INTS(1, 0, 1), BYTES(0, 96, 12), TYPES(MPI_INT, MPI_INT, MPI_2INT), &made), 0, 5, 0, 3,
       4);
    IS(MPI_Type_dup(MPI_INT, &made), 0, 1, 0);

    int *sizes = INTS(3, 4), *part = INTS(2, 2), *starts = INTS(1, 1);
    IS(MPI_Type_create_subarray(2, sizes, part, starts, MPI_ORDER_C, MPI_INT, &made), 0, 12, 5, 6, 9, 10);
    IS(MPI_Type_create_subarray(2, sizes, part, starts, MPI_ORDER_FORTRAN, MPI_INT, &made), 0, 12, 4, 5, 7, 8);
    int *how = INTS(MPI_DISTRIBUTE_BLOCK, MPI_DISTRIBUTE_CYCLIC), *block = INTS(MPI_DISTRIBUTE_DFLT_DARG, 2);
    int *grid = INTS(2, 2), *whole = INTS(3, 5);
    IS(MPI_Type_create_darray(4, 0, 2, whole, how, block, grid, MPI_ORDER_C, MPI_INT, &made), 0, 15, 0, 1, 4, 5, 6, 9);
    IS(MPI_Type_create_darray(4, 3, 2, whole, how, block, grid, MPI_ORDER_C, MPI_INT, &made), 0, 15, 12, 13);
    IS(MPI_Type_create_darray(4, 2, 2, whole, how, block, grid, MPI_ORDER_FORTRAN, MPI_INT, &made), 0, 15, 2, 5, 14);
}

static void empty_pieces(void) {
    IS_EMPTY(MPI_Type_contiguous(0, MPI_INT, &made));
    IS_EMPTY(MPI_Type_vector(0, 2, 4, MPI_INT, &made));
    IS_EMPTY(MPI_Type_indexed(1, INTS(0), INTS(7), MPI_INT, &made));
    IS_EMPTY(MPI_Type_create_struct(1, INTS(0), BYTES(16), TYPES(MPI_DOUBLE), &made));
    IS_EMPTY(MPI_Type_create_struct(0, NULL, NULL, NULL, &made));
}

static void moved_bounds(void) {
    MPI_Datatype padded, backward, column, interleaved;
    IS(MPI_Type_create_resized(MPI_INT, -4, 12, &made), -1, 3, 0);
    IS(MPI_Type_create_resized(MPI_INT, 0, -8, &made), 0, -2, 0);
    MPI_Type_create_resized(MPI_INT, -4, 12, &padded);
    IS(MPI_Type_contiguous(2, padded, &made), -1, 6, 0, 3);
    IS(MPI_Type_vector(2, 2, -3, padded, &made), -10, 15, 0, 3, -9, -6);
    IS(MPI_Type_dup(padded, &made), -1, 3, 0);
    IS(MPI_Type_create_resized(padded, 8, 8, &made), 2, 2, 0);
    MPI_Type_vector(2, 1, -1, MPI_INT, &backward);
    IS(MPI_Type_vector(2, 2, 3, backward, &made), -1, 10, 0, -1, 2, 1, 6, 5, 8, 7);
    MPI_Type_vector(2, 1, 3, MPI_INT, &column);
    MPI_Type_create_resized(column, 0, 4, &interleaved);
    MPI_Type_free(&column);
    MPI_Type_contiguous(3, interleaved, &column);
    IS(MPI_Type_create_resized(column, 0, 24, &made), 0, 6, 0, 3, 1, 4, 2, 5);
    MPI_Datatype parts[] = {padded, backward, column, interleaved};
    FOR_EACH (part, parts) MPI_Type_free(part);
}

static void zero_stride_repeats(void) {
    int in[3] = {0};
    MPI_Type_vector(3, 1, 0, MPI_INT, &made), MPI_Type_commit(&made);
    MPI_Sendrecv(&rank, 1, made, right, 0, in, 3, MPI_INT, left, 0, WORLD, MPI_STATUS_IGNORE);
    FOR_EACH (value, in) EQUAL(*value, left);
    MPI_Type_free(&made);
}

// Eleven bytes of data in each record, so that fragments end inside an element. The type is freed in mid-transfer.
static void records(int count) {
    typedef struct {
        char letter;
        double weight;
        short age;
    } Record;
    DOING("%d records", count);
    MPI_Aint lower, extent;
    MPI_Request requests[2];
    MPI_Type_create_struct(3, INTS(1, 1, 1), BYTES(0, offsetof(Record, weight), offsetof(Record, age)),
                           TYPES(MPI_CHAR, MPI_DOUBLE, MPI_SHORT), &made);
    MPI_Type_commit(&made);
    MPI_Type_get_extent(made, &lower, &extent), EQUAL(extent, sizeof(Record));
    Record *out = calloc(count, sizeof *out), *in = blank(count * sizeof *in);
    for (int i = 0; i < count; i++) out[i].letter = i, out[i].weight = i / 7.0 + rank, out[i].age = -i;
    MPI_Irecv(in, count, made, left, 0, WORLD, &requests[0]);
    MPI_Isend(out, count, made, right, 0, WORLD, &requests[1]);
    MPI_Type_free(&made);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
    for (int i = 0; i < count; i++) {
        CHECK(in[i].letter == (char)i && in[i].weight == i / 7.0 + left && in[i].age == (short)-i);
        CHECK(is_blank((char *)&in[i] + 1, 7) && is_blank((char *)&in[i] + 18, 6));
    }
    free(out), free(in);
}

static void partial_element(void) {
    int out[5] = {1, 2, 3, 4, 5}, in[10] = {0}, elements;
    MPI_Status status;
    MPI_Type_vector(3, 1, 2, MPI_INT, &made), MPI_Type_commit(&made);
    MPI_Sendrecv(out, 5, MPI_INT, right, 0, in, 2, made, left, 0, WORLD, &status);
    EQUAL(count_of(&status, made), MPI_UNDEFINED);
    MPI_Get_elements(&status, made, &elements), EQUAL(elements, 5);
    CHECK(memcmp(in, INTS(1, 0, 2, 0, 3, 4, 0, 5, 0, 0), sizeof in) == 0);
    MPI_Type_free(&made);
}

static void absolute_addresses(void) {
    static int far;
    double near = rank;
    MPI_Aint addresses[2];
    far = -rank;
    MPI_Get_address(&far, &addresses[0]), MPI_Get_address(&near, &addresses[1]);
    EQUAL(MPI_Aint_add(addresses[0], MPI_Aint_diff(addresses[1], addresses[0])), addresses[1]);
    MPI_Type_create_struct(2, INTS(1, 1), addresses, TYPES(MPI_INT, MPI_DOUBLE), &made), MPI_Type_commit(&made);
    MPI_Sendrecv_replace(MPI_BOTTOM, 1, made, right, 0, left, 0, WORLD, MPI_STATUS_IGNORE);
    CHECK(far == -left && near == left);
    MPI_Bcast(MPI_BOTTOM, 1, made, 0, WORLD);
    CHECK(far == 1 - size && near == size - 1);
    MPI_Type_free(&made);
}

int main(int argc, char **argv) {
    start(argc, argv);
    constructors();
    empty_pieces();
    moved_bounds();
    zero_stride_repeats();
    records(1), records(1001), records(70001);
    partial_element();
    absolute_addresses();
    return finish();
}
