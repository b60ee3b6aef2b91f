// Runs every reducing collective, in every form, against a model of the operator.
#pragma once
#include "check.h"

// An element is eight bytes, at every `stride` words of a buffer.
typedef struct {
    MPI_Datatype type;
    MPI_Op op;
    int stride;
    uint64_t (*input)(uint64_t random);
    uint64_t (*combine)(uint64_t left, uint64_t right);
} Model;

enum Reduction { REDUCE, ALLREDUCE, REDUCE_SCATTER, REDUCE_SCATTER_BLOCK, SCAN, EXSCAN };

// The one tree: a range of ranks splits at the largest power of two below its length.
static uint64_t reduced(const Model *model, int first, int ranks, int element) {
    if (ranks == 1) return model->input(mix(first, element));
    int half = 1;
    while (2 * half < ranks) half *= 2;
    return model->combine(reduced(model, first, half, element), reduced(model, first + half, ranks - half, element));
}

static void check_reduction(const Model *model, enum Reduction kind, int count, int variant, int root) {
    int form = variant >> 1, in_place = variant & 1 && (kind != REDUCE || rank == root);
    DOING("reduction %d of %d, stride %d, variant %d, root %d", kind, count, model->stride, variant, root);
    // Inputs differ from call to call, so that a stale result cannot pass.
    static int salt;
    salt++;
    int counts[size], total = count, first = 0, results = kind == REDUCE && rank != root ? 0 : count;
    if (kind == REDUCE_SCATTER || kind == REDUCE_SCATTER_BLOCK) {
        total = 0;
        for (int r = 0; r < size; total += counts[r++]) {
            counts[r] = (count + size - 1) / size * (kind == REDUCE_SCATTER ? (r + root) % 3 : 1);
            if (r == rank) first = total, results = counts[r];
        }
    }
    size_t words = total * model->stride;
    uint64_t *out = blank(words * 8), *in = blank(words * 8), *input = in_place ? in : out;
    for (int i = 0; i < total; i++) input[i * model->stride] = reduced(model, rank, 1, salt + i);
    const void *from = in_place ? MPI_IN_PLACE : out;
    MPI_Datatype type = model->type;
    MPI_Op op = model->op;
    if (kind == REDUCE) COLLECTIVE(form, Reduce, Ireduce, from, rank == root ? in : NULL, count, type, op, root, WORLD);
    if (kind == ALLREDUCE) COLLECTIVE(form, Allreduce, Iallreduce, from, in, count, type, op, WORLD);
    if (kind == REDUCE_SCATTER) COLLECTIVE(form, Reduce_scatter, Ireduce_scatter, from, in, counts, type, op, WORLD);
    if (kind == REDUCE_SCATTER_BLOCK)
        COLLECTIVE(form, Reduce_scatter_block, Ireduce_scatter_block, from, in, counts[0], type, op, WORLD);
    if (kind == SCAN) COLLECTIVE(form, Scan, Iscan, from, in, count, type, op, WORLD);
    if (kind == EXSCAN) COLLECTIVE(form, Exscan, Iexscan, from, in, count, type, op, WORLD);

    int ranks = kind == SCAN ? rank + 1 : kind == EXSCAN ? rank : size;
    for (int i = 0; i < results && ranks; i++) EQUAL(in[i * model->stride], reduced(model, 0, ranks, salt + first + i));
    for (int i = 0; i < total && !in_place; i++) EQUAL(out[i * model->stride], reduced(model, rank, 1, salt + i));
    for (int i = 0; i < total && model->stride > 1; i++) CHECK(is_blank(&in[i * model->stride + 1], 8));
    CHECK(is_blank(in + (in_place ? total : results) * model->stride, GUARD));
    free(out), free(in);
}

// Every kind up to `last`. Small counts get every variant and root; large ones take turns.
static void check_reductions(const Model *model, enum Reduction last, int largest) {
    static int turn;
    const int counts[] = {0, 1, 7, 130, 2051, largest};
    FOR_EACH (count, counts)
        for (enum Reduction kind = 0; kind <= last; kind++)
            for (int k = 0; k < (*count < largest ? 2 * FORMS : 1); k++)
                for (int r = 0; r < (kind == REDUCE && *count < 10 ? size : 1); r++, turn++)
                    check_reduction(model, kind, *count, *count < largest ? k : (int)(mix(1, turn) % (2 * FORMS)),
                                    turn % size);
}
