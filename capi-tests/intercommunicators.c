// Making intercommunicators, talking across them, and their reductions. coll_movement.c has their other collectives.
// test-ranks: 2, 3, 5, 8
#include "check.h"

// A communicator's members in order, as ranks of the world.
typedef struct {
    int count, ranks[8];
} Members;

static Members members(MPI_Comm comm, int (*get_group)(MPI_Comm, MPI_Group *)) {
    Members found = {0};
    MPI_Group group, world;
    get_group(comm, &group), MPI_Comm_group(WORLD, &world), MPI_Group_size(group, &found.count);
    MPI_Group_translate_ranks(group, found.count, (int[]){0, 1, 2, 3, 4, 5, 6, 7}, world, found.ranks);
    MPI_Group_free(&group), MPI_Group_free(&world);
    return found;
}

static int same(Members a, Members b) { return memcmp(&a, &b, sizeof a) == 0; }

static Members reversed(Members list) {
    Members result = {list.count, {0}};
    for (int i = 0; i < list.count; i++) result.ranks[i] = list.ranks[list.count - 1 - i];
    return result;
}

static Members joined(Members first, Members second) {
    for (int i = 0; i < second.count; i++) first.ranks[first.count++] = second.ranks[i];
    return first;
}

static Members local, remote;
static int me;

// Every rank sends its world rank to every remote one.
static void talk(MPI_Comm inter) {
    Members peers = members(inter, MPI_Comm_remote_group);
    MPI_Request sends[8];
    for (int i = 0; i < peers.count; i++) MPI_Issend(&rank, 1, MPI_INT, i, 3, inter, &sends[i]);
    for (int i = 0, sender; i < peers.count; i++) {
        MPI_Status status;
        MPI_Recv(&sender, 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, inter, &status);
        EQUAL(sender, peers.ranks[status.MPI_SOURCE]);
    }
    MPI_Waitall(peers.count, sends, MPI_STATUSES_IGNORE);
    MPI_Barrier(inter);
}

static int comparison(MPI_Comm a, MPI_Comm b) {
    int result;
    MPI_Comm_compare(a, b, &result);
    return result;
}

static void derive(MPI_Comm inter) {
    MPI_Comm made;
    MPI_Request request;
    MPI_Comm_idup(inter, &made, &request), MPI_Wait(&request, MPI_STATUS_IGNORE);
    EQUAL(comparison(inter, made), MPI_CONGRUENT);
    EQUAL(comparison(inter, WORLD), MPI_UNEQUAL);
    talk(made), MPI_Comm_free(&made);

    MPI_Comm_split(inter, 4, rank, &made);
    CHECK(same(members(made, MPI_Comm_group), reversed(local)));
    CHECK(same(members(made, MPI_Comm_remote_group), reversed(remote)));
    EQUAL(comparison(inter, made), size == 2 ? MPI_CONGRUENT : MPI_SIMILAR);
    talk(made), MPI_Comm_free(&made);

    // A color that only one side has makes no communicator.
    MPI_Comm_split(inter, me, 0, &made);
    EQUAL(made != MPI_COMM_NULL, me < remote.count);
    if (me < remote.count) {
        CHECK(same(members(made, MPI_Comm_remote_group), (Members){1, {remote.ranks[me]}}));
        talk(made), MPI_Comm_free(&made);
    }

    MPI_Group group, last;
    MPI_Comm_group(inter, &group), MPI_Group_incl(group, 1, (int[]){local.count - 1}, &last);
    MPI_Comm_create(inter, last, &made);
    EQUAL(made != MPI_COMM_NULL, me == local.count - 1);
    if (made != MPI_COMM_NULL) {
        CHECK(same(members(made, MPI_Comm_remote_group), (Members){1, {remote.ranks[remote.count - 1]}}));
        talk(made), MPI_Comm_free(&made);
    }
    MPI_Comm_create(inter, every_third(rank) ? MPI_GROUP_EMPTY : group, &made);
    CHECK(made == MPI_COMM_NULL);
    MPI_Group_free(&group), MPI_Group_free(&last);
}

static void merge(MPI_Comm inter) {
    for (int choice = 0; choice < 4; choice++) {
        int high = choice >> every_third(rank) & 1, remote_high = choice >> !every_third(rank) & 1;
        MPI_Comm merged;
        MPI_Intercomm_merge(inter, high * (rank + 1), &merged);
        Members expected = members(merged, MPI_Comm_group), found = {size, {0}};
        MPI_Allgather(&rank, 1, MPI_INT, found.ranks, 1, MPI_INT, merged);
        CHECK(same(found, expected));
        int is_second = high != remote_high ? high : found.ranks[0] != local.ranks[0];
        CHECK(same(found, is_second ? joined(remote, local) : joined(local, remote)));
        MPI_Comm_free(&merged);
    }
}

// Appends digits, so the order shows.
static long append(long a, long b) {
    for (long rest = b; rest; rest /= 10) a *= 10;
    return a + b;
}

static void append_all(void *in, void *inout, int *count, MPI_Datatype *type) {
    CHECK(*type == MPI_LONG);
    for (int i = 0; i < *count; i++) ((long *)inout)[i] = append(((long *)in)[i], ((long *)inout)[i]);
}

static long digit(int world_rank, int element) { return 1 + mix(world_rank, element) % 9; }

static void expect_reduced(long *found, int first, int count) {
    for (int i = 0; i < count; i++) {
        long expected = 0;
        for (int r = 0; r < remote.count; r++) expected = append(expected, digit(remote.ranks[r], first + i));
        EQUAL(found[i], expected);
    }
    CHECK(is_blank(found + count, GUARD));
    memset(found, BLANK, count * sizeof *found);
}

static void reduce(MPI_Comm inter, MPI_Op op, int form, int unit) {
    DOING("form %d, unit %d", form, unit);
    int total = unit * local.count * remote.count, share = total / local.count, counts[8] = {0};
    long *out = blank(total * sizeof(long)), *in = blank(total * sizeof(long));
    for (int i = 0; i < total; i++) out[i] = digit(rank, i);
    for (int side = 0; side < 2; side++) {
        int sends = side == every_third(rank), is_root = !sends && me == local.count - 1;
        int root = sends ? remote.count - 1 : is_root ? MPI_ROOT : MPI_PROC_NULL;
        COLLECTIVE(form, Reduce, Ireduce, sends ? out : NULL, is_root ? in : NULL, total, MPI_LONG, op, root, inter);
        expect_reduced(in, 0, is_root ? total : 0);
    }
    COLLECTIVE(form, Allreduce, Iallreduce, out, in, total, MPI_LONG, op, inter);
    expect_reduced(in, 0, total);
    COLLECTIVE(form, Reduce_scatter_block, Ireduce_scatter_block, out, in, share, MPI_LONG, op, inter);
    expect_reduced(in, me * share, share);
    counts[0] = total / 3, counts[local.count - 1] += total - total / 3;
    COLLECTIVE(form, Reduce_scatter, Ireduce_scatter, out, in, counts, MPI_LONG, op, inter);
    expect_reduced(in, me ? total / 3 : 0, counts[me]);
    COLLECTIVE(form, Barrier, Ibarrier, inter);
    free(out), free(in);
}

// Large and small ones alternate, so that later collectives overtake earlier ones.
static void overlap(MPI_Comm inter, MPI_Op op) {
    enum { CALLS = 12, LARGE = 9000 };
    long *out = blank((LARGE + CALLS) * sizeof(long)), *in[CALLS];
    MPI_Request requests[CALLS];
    for (int i = 0; i < LARGE + CALLS; i++) out[i] = digit(rank, i);
    for (int i = 0; i < CALLS; i++) {
        in[i] = blank(LARGE * sizeof(long));
        MPI_Iallreduce(out + i, in[i], i % 2 ? 1 : LARGE, MPI_LONG, op, inter, &requests[i]);
    }
    MPI_Barrier(inter);
    MPI_Waitall(CALLS, requests, MPI_STATUSES_IGNORE);
    for (int i = 0; i < CALLS; i++) expect_reduced(in[i], i, i % 2 ? 1 : LARGE), free(in[i]);
    free(out);
}

// Both sides pass equal arguments, twice, while a wildcard receive waits on the peer communicator.
static void pairs(void) {
    MPI_Comm first, second;
    MPI_Request wildcard;
    int partner = rank ^ 1, value = 0, cancelled;
    if (partner == size) return;
    MPI_Irecv(&value, 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &wildcard);
    MPI_Intercomm_create(MPI_COMM_SELF, 0, WORLD, partner, 0, &first);
    MPI_Intercomm_create(MPI_COMM_SELF, 0, WORLD, partner, 0, &second);
    MPI_Status status;
    MPI_Cancel(&wildcard), MPI_Wait(&wildcard, &status), MPI_Test_cancelled(&status, &cancelled);
    CHECK(cancelled);
    MPI_Isend(&rank, 1, MPI_INT, 0, 0, first, &wildcard);
    talk(second);
    MPI_Recv(&value, 1, MPI_INT, 0, 0, first, MPI_STATUS_IGNORE), MPI_Wait(&wildcard, MPI_STATUS_IGNORE);
    EQUAL(value, partner);
    MPI_Comm_free(&first), MPI_Comm_free(&second);
}

static void refusals(MPI_Comm inter) {
    MPI_Comm made;
    int a = 0, b;
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN), MPI_Comm_set_errhandler(inter, MPI_ERRORS_RETURN);
    FAILS(MPI_ERR_COMM, MPI_Comm_remote_size(WORLD, &b));
    FAILS(MPI_ERR_COMM, MPI_Intercomm_merge(WORLD, 0, &made));
    FAILS(MPI_ERR_COMM, MPI_Scan(&a, &b, 1, MPI_INT, MPI_SUM, inter));
    FAILS(MPI_ERR_COMM, MPI_Cart_create(inter, 0, NULL, NULL, 0, &made));
    FAILS(MPI_ERR_RANK, MPI_Send(&a, 1, MPI_INT, remote.count, 0, inter));
    FAILS(MPI_ERR_ROOT, MPI_Bcast(&a, 1, MPI_INT, remote.count, inter));
    FAILS(MPI_ERR_ROOT, MPI_Bcast(&a, 1, MPI_INT, MPI_ROOT, WORLD));
    FAILS(MPI_ERR_BUFFER, MPI_Allreduce(MPI_IN_PLACE, &b, 1, MPI_INT, MPI_SUM, inter));
    FAILS(MPI_ERR_COMM, MPI_Intercomm_create(WORLD, 0, WORLD, 0, 0, &made));
    // The whole group hears of its leader's mistake.
    FAILS(rank ? MPI_ERR_OTHER : MPI_ERR_RANK, MPI_Intercomm_create(WORLD, 0, WORLD, size, 0, &made));
}

int main(int argc, char **argv) {
    start(argc, argv);
    for (int r = size - 1; r >= 0; r--) {
        Members *side = every_third(r) == every_third(rank) ? &local : &remote;
        side->ranks[side->count++] = r;
    }
    MPI_Comm inter = intercomm(every_third);
    int is_inter, remote_size;
    MPI_Comm_rank(inter, &me), MPI_Comm_test_inter(inter, &is_inter), MPI_Comm_remote_size(inter, &remote_size);
    CHECK(is_inter && remote_size == remote.count && local.ranks[me] == rank);
    CHECK(same(members(inter, MPI_Comm_group), local) && same(members(inter, MPI_Comm_remote_group), remote));
    talk(inter), derive(inter), merge(inter), pairs();
    MPI_Op op;
    MPI_Op_create(append_all, 0, &op);
    for (int form = 0; form < FORMS; form++)
        reduce(inter, op, form, 0), reduce(inter, op, form, 1), reduce(inter, op, form, 2001);
    overlap(inter, op), refusals(inter);
    MPI_Op_free(&op), MPI_Comm_free(&inter);
    return finish();
}
