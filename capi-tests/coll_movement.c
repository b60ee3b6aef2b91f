// The collectives that move data: regular, v and w, in every form, in place and not, within a group and between two.
// Ranks describe the same ints with different datatypes, ignored arguments are invalid, and every gap must stay
// untouched.
#include "check.h"

enum Shape { REGULAR, V, W };

// An element of `type` holds `ints` ints, and int i of a block lies at i * stride.
typedef struct {
    MPI_Datatype type;
    int ints, stride;
} Layout;

// One side of a collective: a block for each peer, and what the memory must hold afterwards.
typedef struct {
    int *data, *expected, length, *counts, *displacements, *offsets, *strides, *amounts;
    MPI_Datatype *types;
} Side;

static Layout layouts[4];
static MPI_Comm comm;
static int me, peers, turn, root, base, form, in_place, mixed;
// On an intercommunicator, `root` is a rank in the root's group, and the members are the other group.
static int is_root, is_member, root_argument;
static enum Shape shape;

enum { ALL = -1 };

// How many ints go between two ranks. It is symmetric, as MPI_Alltoallv in place needs, and often zero.
static int amount(int a, int b) {
    return shape == REGULAR ? base : base / 4 * 2 * (int)(mix(turn, (a + 2) * (b + 2)) % 4);
}

// Block i has amount(peer, other) ints, where peer is i, or this rank if there is just one block.
static Side side(int blocks, int per_peer, int other) {
    Side s = {.counts = calloc(5 * blocks, sizeof(int)), .types = malloc(blocks * sizeof(MPI_Datatype))};
    s.displacements = s.counts + blocks, s.offsets = s.displacements + blocks;
    s.strides = s.offsets + blocks, s.amounts = s.strides + blocks;
    for (int k = 0; k < blocks; k++) {
        int i = shape == REGULAR ? k : blocks - 1 - k;
        Layout layout = layouts[mixed ? mix(turn + me, per_peer + (shape == W ? i : 0)) % 4 : 0];
        if (per_peer && shape != REGULAR && turn % 3) s.length += 4;
        s.amounts[i] = amount(per_peer ? i : me, other), s.counts[i] = s.amounts[i] / layout.ints;
        s.types[i] = layout.type, s.strides[i] = layout.stride, s.offsets[i] = s.length;
        s.displacements[i] = shape == W ? s.length * (int)sizeof(int) : s.length / (layout.ints * layout.stride);
        s.length += s.amounts[i] * layout.stride;
    }
    s.data = blank(s.length * sizeof(int)), s.expected = blank(s.length * sizeof(int));
    return s;
}

static void write_block(Side *s, int *memory, int block, int from, int to) {
    unsigned first = mix(turn, from * 1000 + to);
    for (int i = 0; i < s->amounts[block]; i++) memory[s->offsets[block] + i * s->strides[block]] = first + i;
}

static void expect(Side *s, int block, int from, int to) { write_block(s, s->expected, block, from, to); }
static void provide(Side *s, int block, int from, int to) {
    write_block(s, s->data, block, from, to), expect(s, block, from, to);
}

static void verify(Side *s) {
    CHECK(memcmp(s->data, s->expected, s->length * sizeof(int) + GUARD) == 0);
    free(s->data), free(s->expected), free(s->counts), free(s->types);
}

// The arguments that describe a side, or invalid ones where the standard says that they are ignored.
#define EVEN(s, used, instead) (used) ? (s).data : (instead), (used) ? (s).counts[0] : -1, TYPE(s, used)
#define LISTED(s, used, instead)                                                                                       \
    (used) ? (s).data : (instead), (used) ? (s).counts : NULL, (used) ? (s).displacements : NULL
#define TYPE(s, used) (used) ? (s).types[0] : MPI_DATATYPE_NULL

static void bcast(void) {
    Side data = side(1, 0, ALL);
    if (is_root || is_member) (is_root ? provide : expect)(&data, 0, root, ALL);
    COLLECTIVE(form, Bcast, Ibcast, EVEN(data, 1, NULL), root_argument, comm);
    verify(&data);
}

static void gather(void) {
    Side out = side(1, 0, ALL), in = side(peers, 1, ALL);
    int sends = is_member && !(is_root && in_place);
    provide(&out, 0, me, root);
    for (int from = 0; is_root && from < peers; from++)
        (from == me && in_place ? provide : expect)(&in, from, from, me);
    if (shape == REGULAR)
        COLLECTIVE(form, Gather, Igather, EVEN(out, sends, MPI_IN_PLACE), EVEN(in, is_root, NULL), root_argument, comm);
    else
        COLLECTIVE(form, Gatherv, Igatherv, EVEN(out, sends, MPI_IN_PLACE), LISTED(in, is_root, NULL),
                   TYPE(in, is_root), root_argument, comm);
    verify(&out), verify(&in);
}

static void scatter(void) {
    Side out = side(peers, 1, ALL), in = side(1, 0, ALL);
    int receives = is_member && !(is_root && in_place);
    for (int to = 0; is_root && to < peers; to++) provide(&out, to, me, to);
    if (receives) expect(&in, 0, root, me);
    if (shape == REGULAR)
        COLLECTIVE(form, Scatter, Iscatter, EVEN(out, is_root, NULL), EVEN(in, receives, MPI_IN_PLACE), root_argument,
                   comm);
    else
        COLLECTIVE(form, Scatterv, Iscatterv, LISTED(out, is_root, NULL), TYPE(out, is_root),
                   EVEN(in, receives, MPI_IN_PLACE), root_argument, comm);
    verify(&out), verify(&in);
}

static void allgather(void) {
    Side out = side(1, 0, ALL), in = side(peers, 1, ALL);
    provide(&out, 0, me, ALL);
    for (int from = 0; from < peers; from++) (from == me && in_place ? provide : expect)(&in, from, from, ALL);
    if (shape == REGULAR)
        COLLECTIVE(form, Allgather, Iallgather, EVEN(out, !in_place, MPI_IN_PLACE), EVEN(in, 1, NULL), comm);
    else
        COLLECTIVE(form, Allgatherv, Iallgatherv, EVEN(out, !in_place, MPI_IN_PLACE), LISTED(in, 1, NULL), TYPE(in, 1),
                   comm);
    verify(&out), verify(&in);
}

static void alltoall(void) {
    Side out = side(peers, 1, me), in = side(peers, 2, me);
    for (int peer = 0; peer < peers; peer++)
        provide(in_place ? &in : &out, peer, me, peer), expect(&in, peer, peer, me);
    if (shape == REGULAR)
        COLLECTIVE(form, Alltoall, Ialltoall, EVEN(out, !in_place, MPI_IN_PLACE), EVEN(in, 1, NULL), comm);
    else if (shape == V)
        COLLECTIVE(form, Alltoallv, Ialltoallv, LISTED(out, !in_place, MPI_IN_PLACE), TYPE(out, !in_place),
                   LISTED(in, 1, NULL), TYPE(in, 1), comm);
    else
        COLLECTIVE(form, Alltoallw, Ialltoallw, LISTED(out, !in_place, MPI_IN_PLACE), in_place ? NULL : out.types,
                   LISTED(in, 1, NULL), in.types, comm);
    verify(&out), verify(&in);
}

static void choose_root(int inter) {
    int local, is_roots_group = !inter || every_third(rank) == (int)(mix(1, turn) % 2);
    MPI_Comm_size(comm, &local);
    root = mix(0, turn) % (is_roots_group ? local : peers);
    is_root = is_roots_group && me == root, is_member = !inter || !is_roots_group;
    root_argument = is_member ? root : is_root ? MPI_ROOT : MPI_PROC_NULL;
}

static void run_all(int ints, int first_variant, int step) {
    static const struct {
        const char *name;
        void (*run)(void);
        enum Shape shape;
    } cases[] = {{"bcast", bcast, REGULAR},      {"gather", gather, REGULAR}, {"gatherv", gather, V},
                 {"scatter", scatter, REGULAR},  {"scatterv", scatter, V},    {"allgather", allgather, REGULAR},
                 {"allgatherv", allgather, V},   {"alltoallv", alltoall, V},  {"alltoallw", alltoall, W},
                 {"alltoall", alltoall, REGULAR}};
    int inter;
    MPI_Comm_test_inter(comm, &inter);
    MPI_Comm_rank(comm, &me), (inter ? MPI_Comm_remote_size : MPI_Comm_size)(comm, &peers);
    for (int variant = first_variant; variant < 4 * FORMS; variant += step)
        FOR_EACH (each, cases) {
            form = variant >> 2, in_place = variant >> 1 & !inter, mixed = variant & 1;
            shape = each->shape, base = each->run == bcast ? ints * 5 : ints;
            turn++, choose_root(inter);
            DOING("%s of %d ints, root %d, form %d, in place %d, mixed %d", each->name, base, root, form, in_place,
                  mixed);
            each->run();
        }
}

static Layout layout(int ints, int stride) {
    MPI_Datatype vector, type;
    MPI_Type_vector(ints, 1, stride, MPI_INT, &vector);
    MPI_Type_create_resized(vector, 0, ints * stride * sizeof(int), &type);
    MPI_Type_commit(&type), MPI_Type_free(&vector);
    return (Layout){type, ints, stride};
}

// Displacements in bytes may be addresses.
static void from_bottom(void) {
#if MPI_VERSION >= 4
    int out[8], in[8];
    MPI_Count ones[8];
    MPI_Aint sources[8], destinations[8];
    MPI_Datatype types[8];
    for (int i = 0; i < size; i++) {
        out[i] = 10 * rank + i, ones[i] = 1, types[i] = MPI_INT;
        MPI_Get_address(&out[i], &sources[i]), MPI_Get_address(&in[i], &destinations[i]);
    }
    MPI_Alltoallw_c(MPI_BOTTOM, ones, sources, types, MPI_BOTTOM, ones, destinations, types, WORLD);
    for (int i = 0; i < size; i++) EQUAL(in[i], 10 * i + rank);
#endif
}

int main(int argc, char **argv) {
    start(argc, argv);
    layouts[0] = (Layout){MPI_INT, 1, 1}, layouts[1] = layout(1, 2), layouts[2] = layout(2, 1),
    layouts[3] = layout(2, 2);
    static const int amounts[] = {0, 2, 6, 62, 1026};
    from_bottom();
    comm = WORLD;
    FOR_EACH (ints, amounts) run_all(*ints, 0, 1);
    run_all(9002, 0, 5);
    run_all(100000 / size * 2, 0, 7);
    // Ranks in another order than the world's, in two groups at once.
    MPI_Comm_split(WORLD, rank % 3 == 1, -rank, &comm);
    run_all(6, 0, 1);
    run_all(5002, 1, 5);
    MPI_Comm_free(&comm);
    if (size > 1) {
        comm = intercomm(every_third);
        run_all(0, 0, 4);
        run_all(6, 0, 1);
        run_all(20002, 0, 5);
        MPI_Comm_free(&comm);
    }
    for (int i = 1; i < 4; i++) MPI_Type_free(&layouts[i].type);
    return finish();
}
