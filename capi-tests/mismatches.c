// Ranks that disagree on a collective get an error, write nothing astray, and can go on. Legal differences get none.
// test-ranks: 2, 3, 5, 8
// test-flavours: linked
#include "diagnosis/calls.h"

// One rank passes another count or operator. After a warm-up, ranks that share memory use a board.
static void disagree(enum Call which, int form, int warm_up, int odd_rank, int odd_count, MPI_Op odd_op) {
    DOING("call %d, form %d, warm-up %d, rank %d passes %d", which, form, warm_up, odd_rank, odd_count);
    int count = rank == odd_rank ? odd_count : 3, bytes = size * count * sizeof(int), anywhere;
    char *out = filled(bytes, rank), *in = blank(bytes);
    MPI_Comm comm;
    MPI_Comm_dup(WORLD, &comm), MPI_Comm_set_errhandler(comm, MPI_ERRORS_RETURN);
    while (warm_up--) MPI_Barrier(comm);
    int class = class_of(call(which, form, out, in, count, rank == odd_rank ? odd_op : MPI_BOR, comm));
    int failed = class != MPI_SUCCESS;
    CHECK(!failed || class == MPI_ERR_NOT_SAME || class == MPI_ERR_TRUNCATE);
    CHECK(is_blank(in + bytes, GUARD));
    // A rank whose result depends on a rank that disagrees with it must not succeed.
    if (which == ALLREDUCE || which == ALLGATHER || which == ALLTOALL || which == REDUCE_SCATTER) CHECK(failed);
    if (which == REDUCE || which == GATHER) CHECK(failed || rank != 0);
    if (which == BCAST || which == SCATTER) CHECK(failed || rank == 0 || (rank != odd_rank && odd_rank != 0));
    MPI_Allreduce(&failed, &anywhere, 1, MPI_INT, MPI_LOR, WORLD), CHECK(anywhere);
    MPI_Comm_free(&comm), free(out), free(in);
}

static void legal_differences(void) {
    int counts[size], places[size], all[size * size], mine[size], pair[2] = {rank, rank};
    MPI_Datatype two;
    MPI_Type_contiguous(2, MPI_INT, &two), MPI_Type_commit(&two);
    for (int peer = 0; peer < size; peer++) counts[peer] = peer, places[peer] = peer * size, mine[peer] = rank;
    for (int turn = 0; turn < 8; turn++) {
        MPI_Bcast(pair, rank % 2 ? 1 : 2, rank % 2 ? two : MPI_INT, 1, WORLD), EQUAL(pair[1], 1);
        MPI_Gatherv(mine, rank, MPI_INT, all, counts, places, MPI_INT, 0, WORLD);
        MPI_Allgatherv(mine, rank, MPI_INT, all, counts, places, MPI_INT, WORLD), EQUAL(all[size], 1);
        MPI_Scatterv(all, counts, places, MPI_INT, mine, rank, MPI_INT, 0, WORLD);
    }
    MPI_Type_free(&two);
    // Ranks that stand by pass whatever they like.
    MPI_Comm inter = intercomm(every_third);
    int local_rank, is_sender = !every_third(rank);
    MPI_Comm_rank(inter, &local_rank);
    int root = !is_sender ? 0 : local_rank == 0 ? MPI_ROOT : MPI_PROC_NULL;
    pair[0] = is_sender;
    MPI_Bcast(pair, root == MPI_PROC_NULL ? 0 : 1, MPI_INT, root, inter), EQUAL(pair[0], 1);
    MPI_Reduce(mine, all, root == MPI_PROC_NULL ? 0 : 1, MPI_INT, MPI_MAX, root, inter);
    MPI_Comm_free(&inter);
}

int main(int argc, char **argv) {
    start(argc, argv);
    legal_differences();
    for (int which = 0; which < CALLS; which++)
        for (int form = BLOCKING; form <= NONBLOCKING; form++)
            for (int warm_up = 0; warm_up <= 5; warm_up += warm_up ? 1 : 4) {
                disagree(which, form, warm_up, 0, 2, MPI_BOR);
                disagree(which, form, warm_up, size - 1, 4, MPI_BOR);
                if (which == REDUCE || which == ALLREDUCE || which >= SCAN)
                    disagree(which, form, warm_up, 1, 3, MPI_MAX);
            }
    return finish();
}
