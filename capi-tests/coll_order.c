// Floating-point sums have the bits of one fixed tree, whatever the call, count, root or transport.
#include "reductions.h"

typedef union {
    uint64_t bits;
    double one;
    float two[2];
} Word;

// Magnitudes that differ enough for almost any change of order to show.
static double number(uint32_t random) { return (int32_t)random / 3.0 * (1 << random % 8); }

static uint64_t a_double(uint64_t random) { return (Word){.one = number(random)}.bits; }
static uint64_t add(uint64_t a, uint64_t b) { return (Word){.one = (Word){a}.one + (Word){b}.one}.bits; }

static uint64_t a_complex(uint64_t random) { return (Word){.two = {number(random), number(random >> 32)}}.bits; }
static uint64_t add_complex(uint64_t a, uint64_t b) {
    Word x = {a}, y = {b};
    return (Word){.two = {x.two[0] + y.two[0], x.two[1] + y.two[1]}}.bits;
}

// Neither commutative nor associative, so it spells out the whole tree.
static void hash(void *in, void *inout, int *count, MPI_Datatype *type) {
    (void)type;
    for (int i = 0; i < *count; i++) ((uint64_t *)inout)[i] = mix(((uint64_t *)in)[i], ((uint64_t *)inout)[i]);
}

int main(int argc, char **argv) {
    start(argc, argv);
    MPI_Op op;
    MPI_Op_create(hash, 1, &op);
    check_reductions(&(Model){MPI_DOUBLE, MPI_SUM, 1, a_double, add}, REDUCE_SCATTER_BLOCK, 140001);
    check_reductions(&(Model){MPI_C_FLOAT_COMPLEX, MPI_SUM, 1, a_complex, add_complex}, REDUCE_SCATTER_BLOCK, 9001);
    check_reductions(&(Model){MPI_UINT64_T, op, 1, a_double, mix}, REDUCE_SCATTER_BLOCK, 9001);
    MPI_Op_free(&op);
    return finish();
}
