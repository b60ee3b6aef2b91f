// Decoding a datatype, names, and the sizes of the predefined ones.
#include "check.h"
#include <stddef.h>

#define PREDEFINED(type, T)                                                                                            \
    { type, #type, sizeof(T), sizeof(T) }
#define PAIR(type, T)                                                                                                  \
    {                                                                                                                  \
        type, #type, sizeof(T) + sizeof(int), sizeof(struct {                                                          \
            T value;                                                                                                   \
            int index;                                                                                                 \
        })                                                                                                             \
    }

static void predefined(void) {
    const struct {
        MPI_Datatype type;
        const char *name;
        int bytes, extent;
    } types[] = {PREDEFINED(MPI_CHAR, char),
                 PREDEFINED(MPI_WCHAR, wchar_t),
                 PREDEFINED(MPI_BYTE, char),
                 PREDEFINED(MPI_PACKED, char),
                 PREDEFINED(MPI_UNSIGNED_LONG, long),
                 PREDEFINED(MPI_AINT, MPI_Aint),
                 PREDEFINED(MPI_LONG_DOUBLE, long double),
                 PREDEFINED(MPI_C_DOUBLE_COMPLEX, double _Complex),
                 PAIR(MPI_SHORT_INT, short),
                 PAIR(MPI_DOUBLE_INT, double),
                 PAIR(MPI_LONG_DOUBLE_INT, long double)};
    FOR_EACH (each, types) {
        DOING("%s", each->name);
        char name[MPI_MAX_OBJECT_NAME];
        int number, ignored, combiner;
        MPI_Aint lower, extent;
        MPI_Type_size(each->type, &number), EQUAL(number, each->bytes);
        MPI_Type_get_extent(each->type, &lower, &extent), EQUAL(lower, 0), EQUAL(extent, each->extent);
        MPI_Type_get_name(each->type, name, &number), CHECK(strcmp(name, each->name) == 0), EQUAL(number, strlen(name));
        MPI_Type_get_envelope(each->type, &ignored, &ignored, &ignored, &combiner), EQUAL(combiner, MPI_COMBINER_NAMED);
    }
}

// Checks and frees a type made of MPI_INT. The arguments are spelt out as "ints; addresses; number of types".
static void decodes(MPI_Datatype *type, int combiner, const char *arguments) {
    int ints, addresses, types, found, integer[20], at = 0;
    MPI_Aint address[4];
    MPI_Datatype part[4];
    MPI_Type_get_envelope(*type, &ints, &addresses, &types, &found);
    MPI_Type_get_contents(*type, ints, addresses, types, integer, address, part);
    for (int i = 0; i < ints; i++) at += sprintf(doing + at, "%d ", integer[i]);
    at += sprintf(doing + at, ";");
    for (int i = 0; i < addresses; i++) at += sprintf(doing + at, " %ld", (long)address[i]);
    sprintf(doing + at, " ; %d", types);
    EQUAL(found, combiner);
    CHECK(strcmp(doing, arguments) == 0);
    for (int i = 0; i < types; i++) CHECK(part[i] == MPI_INT);
    MPI_Type_free(type);
}

static void decoding(void) {
    MPI_Datatype t, inner, parts[] = {MPI_INT, MPI_INT};
    int lengths[] = {1, 2}, places[] = {7, 3}, bytes;
    MPI_Aint offsets[] = {40, 8};
    char text[40];
    MPI_Type_dup(MPI_INT, &t), decodes(&t, MPI_COMBINER_DUP, "; ; 1");
    MPI_Type_contiguous(5, MPI_INT, &t), decodes(&t, MPI_COMBINER_CONTIGUOUS, "5 ; ; 1");
    MPI_Type_vector(2, 3, 3, MPI_INT, &t), decodes(&t, MPI_COMBINER_VECTOR, "2 3 3 ; ; 1");
    MPI_Type_create_hvector(2, 3, 16, MPI_INT, &t), decodes(&t, MPI_COMBINER_HVECTOR, "2 3 ; 16 ; 1");
    MPI_Type_indexed(2, lengths, places, MPI_INT, &t), decodes(&t, MPI_COMBINER_INDEXED, "2 1 2 7 3 ; ; 1");
    MPI_Type_create_hindexed(2, lengths, offsets, MPI_INT, &t), decodes(&t, MPI_COMBINER_HINDEXED, "2 1 2 ; 40 8 ; 1");
    MPI_Type_create_indexed_block(2, 1, places, MPI_INT, &t), decodes(&t, MPI_COMBINER_INDEXED_BLOCK, "2 1 7 3 ; ; 1");
    MPI_Type_create_hindexed_block(2, 1, offsets, MPI_INT, &t);
    decodes(&t, MPI_COMBINER_HINDEXED_BLOCK, "2 1 ; 40 8 ; 1");
    MPI_Type_create_struct(2, lengths, offsets, parts, &t), decodes(&t, MPI_COMBINER_STRUCT, "2 1 2 ; 40 8 ; 2");
    MPI_Type_create_resized(MPI_INT, -4, 12, &t), decodes(&t, MPI_COMBINER_RESIZED, "; -4 12 ; 1");
    MPI_Type_create_subarray(2, places, lengths, (int[]){4, 0}, MPI_ORDER_C, MPI_INT, &t);
    sprintf(text, "2 7 3 1 2 4 0 %d ; ; 1", MPI_ORDER_C), decodes(&t, MPI_COMBINER_SUBARRAY, text);

    // A derived part comes back as a handle of the caller's own, even after the original is freed.
    MPI_Type_vector(2, 1, 4, MPI_INT, &inner);
    MPI_Type_contiguous(3, inner, &t);
    MPI_Type_free(&inner);
    MPI_Type_get_contents(t, 1, 0, 1, lengths, offsets, &inner);
    decodes(&inner, MPI_COMBINER_VECTOR, "2 1 4 ; ; 1");
    MPI_Type_size(t, &bytes), EQUAL(bytes, 24);
    MPI_Type_free(&t);
}

static void names(void) {
    MPI_Datatype type;
    char name[MPI_MAX_OBJECT_NAME];
    int length;
    MPI_Type_contiguous(2, MPI_INT, &type);
    MPI_Type_get_name(type, name, &length), EQUAL(length, 0);
    MPI_Type_set_name(type, "a pair");
    MPI_Type_get_name(type, name, &length), CHECK(length == 6 && strcmp(name, "a pair") == 0);
    MPI_Type_free(&type);
}

int main(int argc, char **argv) {
    start(argc, argv);
    predefined();
    decoding();
    names();
    return finish();
}
