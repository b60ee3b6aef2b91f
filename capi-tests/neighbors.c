// Neighbourhood collectives in every form. Neighbours repeat, are missing, and include the rank itself.
#include "check.h"

#pragma GCC diagnostic ignored "-Wstringop-overread"

enum { MOST = 20 };
enum Kind { ALLGATHER, ALLGATHERV, ALLTOALL, ALLTOALLV, ALLTOALLW, KINDS };

// Block i comes from block source_blocks[i] of rank sources[i].
static int indegree, outdegree, sources[MOST], source_blocks[MOST];

static int amount(enum Kind kind, int unit, int from, int block) {
    return kind == ALLGATHER || kind == ALLTOALL ? unit : unit * (int)(mix(from, block) % 3);
}

static void exchange(MPI_Comm comm, enum Kind kind, int form, int unit) {
    static int turn;
    DOING("kind %d, form %d, unit %d, turn %d", kind, form, unit, ++turn);
    int gathers = kind <= ALLGATHERV, regular = kind == ALLGATHER || kind == ALLTOALL;
    int slot = regular ? unit : 2 * unit + GUARD, counts[2][MOST], offsets[2][MOST];
    MPI_Aint addresses[2][MOST];
    MPI_Datatype types[MOST];
    char *out = blank(MOST * slot), *in = blank(MOST * slot), *expected = blank(MOST * slot);
    for (int i = 0; i < MOST; i++) {
        addresses[0][i] = offsets[0][i] = i * slot, types[i] = MPI_BYTE;
        addresses[1][i] = offsets[1][i] = (regular ? i : MOST - 1 - i) * slot;
        counts[0][i] = amount(kind, unit, rank, i);
        if (i == 0 || (i < outdegree && !gathers)) fill(out + offsets[0][i], counts[0][i], mix(turn, rank * MOST + i));
    }
    for (int i = 0; i < indegree; i++) {
        int from = sources[i], block = gathers ? 0 : source_blocks[i];
        counts[1][i] = from == MPI_PROC_NULL ? unit : amount(kind, unit, from, block);
        if (from != MPI_PROC_NULL) fill(expected + offsets[1][i], counts[1][i], mix(turn, from * MOST + block));
    }
    if (kind == ALLGATHER)
        COLLECTIVE(form, Neighbor_allgather, Ineighbor_allgather, out, unit, MPI_BYTE, in, unit, MPI_BYTE, comm);
    if (kind == ALLGATHERV)
        COLLECTIVE(form, Neighbor_allgatherv, Ineighbor_allgatherv, out, counts[0][0], MPI_BYTE, in, counts[1],
                   offsets[1], MPI_BYTE, comm);
    if (kind == ALLTOALL)
        COLLECTIVE(form, Neighbor_alltoall, Ineighbor_alltoall, out, unit, MPI_BYTE, in, unit, MPI_BYTE, comm);
    if (kind == ALLTOALLV)
        COLLECTIVE(form, Neighbor_alltoallv, Ineighbor_alltoallv, out, counts[0], offsets[0], MPI_BYTE, in, counts[1],
                   offsets[1], MPI_BYTE, comm);
    if (kind == ALLTOALLW)
        COLLECTIVE(form, Neighbor_alltoallw, Ineighbor_alltoallw, out, counts[0], addresses[0], types, in, counts[1],
                   addresses[1], types, comm);
    CHECK(memcmp(in, expected, MOST * slot + GUARD) == 0);
    free(out), free(in), free(expected);
}

static void exchange_all(MPI_Comm comm) {
    for (enum Kind kind = 0; kind < KINDS; kind++) {
        for (int form = 0; form < FORMS; form++) exchange(comm, kind, form, 0), exchange(comm, kind, form, 12);
        exchange(comm, kind, kind % FORMS, 40001);
    }
    MPI_Comm_free(&comm);
}

static void cartesian(int periodic) {
    MPI_Comm comm;
    int dims[4] = {0}, periods[4] = {periodic, 1, periodic, 1};
    MPI_Dims_create(size, 4, dims), MPI_Cart_create(WORLD, 4, dims, periods, 0, &comm);
    indegree = outdegree = 8;
    for (int axis = 0; axis < 4; axis++) MPI_Cart_shift(comm, axis, 1, &sources[2 * axis], &sources[2 * axis + 1]);
    for (int i = 0; i < indegree; i++) source_blocks[i] = i ^ 1;
    exchange_all(comm);
}

// Each rank lists its neighbours in the order of their ranks.
static void graph(int symmetric) {
    int index[8], edges[8 * MOST], total = 0, first = 0;
    indegree = 0;
    for (int from = 0; from < size; index[from++] = total) {
        int start = total;
        for (int to = 0; to < size; to++)
            for (int k = (symmetric ? mix(from + to, from * to) : mix(from, to)) % 3; k > 0; k--) {
                if (to == rank) sources[indegree] = from, source_blocks[indegree++] = total - start;
                edges[total++] = to;
            }
        if (from == rank) first = start, outdegree = total - start;
    }
    MPI_Comm comm;
    if (symmetric)
        MPI_Graph_create(WORLD, size, index, edges, 0, &comm);
    else
        MPI_Dist_graph_create_adjacent(WORLD, indegree, sources, MPI_UNWEIGHTED, outdegree, edges + first,
                                       MPI_UNWEIGHTED, MPI_INFO_NULL, 0, &comm);
    exchange_all(comm);
}

int main(int argc, char **argv) {
    start(argc, argv);
    cartesian(0), cartesian(1), graph(0), graph(1);
    return finish();
}
