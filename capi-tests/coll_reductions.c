// Reductions and scans with a predefined operator, and with users' operators that do not commute.
#include "reductions.h"

static uint64_t any(uint64_t random) { return random | 1; }
static uint64_t add(uint64_t a, uint64_t b) { return a + b; }

// Composes two maps x -> scale * x + shift, with the scale in the low half. That is associative, and no more.
static uint64_t compose(uint64_t a, uint64_t b) {
    uint32_t scale = (uint32_t)a * (uint32_t)b, shift = (uint32_t)(a >> 32) * (uint32_t)b + (uint32_t)(b >> 32);
    return (uint64_t)shift << 32 | scale;
}

static Model model;

static void apply(void *in, void *inout, int *count, MPI_Datatype *type) {
    CHECK(*type == model.type);
    uint64_t *a = in, *b = inout;
    for (int i = 0; i < *count * model.stride; i += model.stride) b[i] = model.combine(a[i], b[i]);
}

static void user_operator(MPI_Datatype type, int stride, uint64_t (*combine)(uint64_t, uint64_t), int largest) {
    model = (Model){type, MPI_OP_NULL, stride, any, combine};
    int commutes;
    MPI_Op_create(apply, combine == add, &model.op);
    MPI_Op_commutative(model.op, &commutes);
    EQUAL(commutes, combine == add);
    check_reductions(&model, EXSCAN, largest);
    uint64_t a[2] = {any(mix(1, 1))}, b[2] = {any(mix(2, 2))}, expected = combine(a[0], b[0]);
    MPI_Reduce_local(a, b, 1, type, model.op);
    EQUAL(b[0], expected);
    MPI_Op_free(&model.op);
    CHECK(model.op == MPI_OP_NULL);
}

int main(int argc, char **argv) {
    start(argc, argv);
    MPI_Datatype spaced;
    MPI_Type_create_resized(MPI_UINT64_T, 0, 16, &spaced), MPI_Type_commit(&spaced);
    check_reductions(&(Model){MPI_UINT64_T, MPI_SUM, 1, any, add}, EXSCAN, 40001);
    user_operator(MPI_UINT64_T, 1, compose, 20001);
    user_operator(spaced, 2, compose, 9001);
    user_operator(spaced, 2, add, 3001);
    MPI_Type_free(&spaced);
    return finish();
}
