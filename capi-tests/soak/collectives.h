// Steps that are one collective each, in any of its forms.
#pragma once
#include "plan.h"

// Needs `form` and `request`.
#define START(Blocking, Nonblocking, ...)                                                                              \
    EQUAL(form == BLOCKING      ? MPI_##Blocking(__VA_ARGS__, comm)                                                    \
          : form == NONBLOCKING ? MPI_##Nonblocking(__VA_ARGS__, comm, &request)                                       \
                                : PERSISTENT_COLLECTIVE(&request, Blocking, __VA_ARGS__, comm),                        \
          MPI_SUCCESS)

// An unsigned with a gap after it, and an operator that does not commute.
static MPI_Datatype spaced;
static MPI_Op composition;

static inline int roll_form(void) { return once_in(&shared, 2) ? BLOCKING : roll(&shared, FORMS); }

// The first word that one rank gives another. The next ones count up from it by STEP.
static inline unsigned first_word(int from, int to) { return mix(shared + from, to); }
#define STEP 0x9e3779b9u

static inline void write_words(char *buffer, int at, int count, int stride, unsigned word) {
    for (int i = 0; i < count; i++, word += STEP) ((unsigned *)buffer)[(size_t)(at + i) * stride] = word;
}

static inline void move_data(void) {
    enum { BCAST, SCATTER, GATHER, ALLGATHER, ALLTOALL, KINDS };
    static const char *names[] = {"bcast", "scatter", "gather", "allgather", "alltoall"};
    int kind = roll(&shared, KINDS), form = roll_form(), root = roll(&shared, members);
    int varies = kind != BCAST && once_in(&shared, 3), most = roll_bytes(&shared) / 4 / (kind ? members : 1);
    int each_gets_its_own = kind == SCATTER || kind == ALLTOALL, only_root_gives = kind <= SCATTER;
    int out_stride = 1 + once_in(&own, 4), in_stride = 1 + once_in(&own, 4);
    MPI_Datatype out_type = out_stride > 1 ? spaced : MPI_UNSIGNED, in_type = in_stride > 1 ? spaced : MPI_UNSIGNED;

    int *lists = calloc(4 * members, sizeof *lists), out_total = 0, in_total = 0;
    int *out_counts = lists, *out_at = lists + members, *in_counts = out_at + members, *in_at = in_counts + members;
    int gives = each_gets_its_own ? members : 1, gets = only_root_gives ? 1 : members;
#define COUNT(from, to) (varies ? (int)(first_word(from, to) % (most + 1)) : most)
#define GIVER(block) (only_root_gives ? root : (block))
    for (int i = 0; i < gives; i++) out_at[i] = out_total, out_total += out_counts[i] = COUNT(me, i);
    for (int i = 0; i < gets; i++)
        in_at[i] = in_total, in_total += in_counts[i] = COUNT(GIVER(i), each_gets_its_own * me);
    Operation it = operation(names[kind], 4L * out_total * out_stride, 4L * in_total * in_stride);
    it.lists = lists;
    for (int i = 0; i < gives; i++) write_words(it.input, out_at[i], out_counts[i], out_stride, first_word(me, i));
    for (int i = 0; i < gets && (kind != GATHER || me == root); i++)
        write_words(it.expected, in_at[i], in_counts[i], in_stride, first_word(GIVER(i), each_gets_its_own * me));
    if (kind == BCAST && me == root) memcpy(it.found, it.expected, it.bytes);
#undef COUNT
#undef GIVER

    MPI_Request request = MPI_REQUEST_NULL;
#define OUT it.input, out_counts[0], out_type
#define IN it.found, in_counts[0], in_type
#define OUT_V it.input, out_counts, out_at, out_type
#define IN_V it.found, in_counts, in_at, in_type
    if (kind == BCAST) START(Bcast, Ibcast, IN, root);
    if (kind == SCATTER && !varies) START(Scatter, Iscatter, OUT, IN, root);
    if (kind == SCATTER && varies) START(Scatterv, Iscatterv, OUT_V, IN, root);
    if (kind == GATHER && !varies) START(Gather, Igather, OUT, IN, root);
    if (kind == GATHER && varies) START(Gatherv, Igatherv, OUT, IN_V, root);
    if (kind == ALLGATHER && !varies) START(Allgather, Iallgather, OUT, IN);
    if (kind == ALLGATHER && varies) START(Allgatherv, Iallgatherv, OUT, IN_V);
    if (kind == ALLTOALL && !varies) START(Alltoall, Ialltoall, OUT, IN);
    if (kind == ALLTOALL && varies) START(Alltoallv, Ialltoallv, OUT_V, IN_V);
    follow(it, request, NULL);
}

// A word stands for the map x -> high * x + low, in 16 bits.
static inline unsigned compose(unsigned a, unsigned b) {
    return ((a >> 16 | 1) * (b >> 16 | 1)) << 16 | (((a >> 16 | 1) * b + a) & 0xffff);
}

static void compose_all(void *in, void *inout, int *count, MPI_Datatype *type) {
    (void)type;
    for (int i = 0; i < *count; i++) ((unsigned *)inout)[i] = compose(((unsigned *)in)[i], ((unsigned *)inout)[i]);
}

static inline void reduce_data(void) {
    enum { REDUCE, SCAN, EXSCAN, SCATTER, ALLREDUCE };
    static const char *names[] = {"reduce", "scan", "exscan", "reduce_scatter_block", "allreduce"};
    int kind = once_in(&shared, 3) ? ALLREDUCE : roll(&shared, ALLREDUCE), form = roll_form();
    int root = roll(&shared, members), count = roll_bytes(&shared) / 4 / (1 + members / 4), which = roll(&shared, 3);
    MPI_Op op = which == 0 ? MPI_SUM : which == 1 ? MPI_BXOR : composition;
    if (kind == SCATTER) count /= members;
    int given = kind == SCATTER ? count * members : count, first = kind == SCATTER ? me * count : 0;
    int givers = kind == SCAN ? me + 1 : kind == EXSCAN ? me : kind == REDUCE && me != root ? 0 : members;
    int in_place = once_in(&shared, 4) && kind != SCATTER && kind != EXSCAN && givers > 0;

    Operation it = operation(names[kind], 4L * given, 4L * count);
    write_words(in_place ? it.found : it.input, 0, given, 1, first_word(me, 0));
    unsigned *result = (unsigned *)it.expected;
    for (int from = 0; from < givers; from++) {
        unsigned word = first_word(from, 0) + first * STEP;
        for (int i = 0; i < count; i++, word += STEP)
            result[i] = from == 0    ? word
                        : which == 0 ? result[i] + word
                        : which == 1 ? result[i] ^ word
                                     : compose(result[i], word);
    }
    MPI_Request request = MPI_REQUEST_NULL;
#define OPERANDS in_place ? MPI_IN_PLACE : it.input, it.found, count, MPI_UNSIGNED, op
    if (kind == REDUCE) START(Reduce, Ireduce, OPERANDS, root);
    if (kind == SCAN) START(Scan, Iscan, OPERANDS);
    if (kind == EXSCAN) START(Exscan, Iexscan, OPERANDS);
    if (kind == SCATTER) START(Reduce_scatter_block, Ireduce_scatter_block, OPERANDS);
    if (kind == ALLREDUCE) START(Allreduce, Iallreduce, OPERANDS);
    follow(it, request, NULL);
}

static inline void meet(void) {
    MPI_Request request = MPI_REQUEST_NULL;
    if (once_in(&shared, 2))
        MPI_Barrier(comm);
    else
        MPI_Ibarrier(comm, &request);
    follow(operation("barrier", 0, 0), request, NULL);
}
