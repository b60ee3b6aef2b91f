// Cartesian, graph and distributed graph topologies. neighbors.c has their collectives.
#include "check.h"

// GCC takes some libraries' MPI_UNWEIGHTED for an array that is too short.
#pragma GCC diagnostic ignored "-Wstringop-overread"

#define INTS(...) ((int[]){__VA_ARGS__})
#define LIST_IS(array, ...) CHECK(memcmp(array, INTS(__VA_ARGS__), sizeof INTS(__VA_ARGS__)) == 0)

static int kind_of(MPI_Comm comm) {
    int kind;
    MPI_Topo_test(comm, &kind);
    return kind;
}

// Topologies and error handlers survive duplication.
static MPI_Comm duplicated(MPI_Comm comm) {
    MPI_Comm twin;
    MPI_Comm_dup(comm, &twin), MPI_Comm_free(&comm);
    return twin;
}

static void dims_create(void) {
    static const struct {
        int nodes, ndims, given[4], expected[4];
    } cases[] = {{6, 2, {0}, {3, 2}},    {7, 2, {0}, {7, 1}},       {6, 3, {0, 3, 0}, {2, 3, 1}},
                 {72, 2, {0}, {9, 8}},   {360, 3, {0}, {10, 6, 6}}, {1, 0, {0}, {0}},
                 {4, 2, {2, 2}, {2, 2}}, {1, 4, {0}, {1, 1, 1, 1}}, {INT_MAX, 2, {0}, {INT_MAX, 1}}};
    FOR_EACH (each, cases) {
        int dims[4];
        memcpy(dims, each->given, sizeof dims);
        EQUAL(MPI_Dims_create(each->nodes, each->ndims, dims), MPI_SUCCESS);
        CHECK(memcmp(dims, each->expected, sizeof dims) == 0);
    }
    FAILS(MPI_ERR_DIMS, MPI_Dims_create(7, 3, INTS(0, 3, 0)));
    FAILS(MPI_ERR_DIMS, MPI_Dims_create(8, 2, INTS(2, 2)));
    FAILS(MPI_ERR_DIMS, MPI_Dims_create(8, 2, INTS(-2, 0)));
    FAILS(MPI_ERR_DIMS, MPI_Dims_create(8, 3, INTS(65536, 65536, 0)));
    FAILS(MPI_ERR_ARG, MPI_Dims_create(0, 1, INTS(0)));
}

static void subgrid(MPI_Comm grid, const int *dims, const int *at, int mask) {
    MPI_Comm part;
    int keep[3], kept = 0, ndims, found[3][3], place = 0, places = 1, value;
    for (int axis = 0; axis < 3; axis++) keep[axis] = mask & 1 << axis;
    MPI_Cart_sub(grid, keep, &part), MPI_Cartdim_get(part, &ndims), MPI_Cart_get(part, 3, found[0], found[1], found[2]);
    for (int axis = 0; axis < 3; axis++)
        if (keep[axis]) {
            CHECK(found[0][kept] == dims[axis] && found[1][kept] == (axis != 1) && found[2][kept] == at[axis]);
            kept++, place = place * dims[axis] + at[axis], places *= dims[axis];
        }
    EQUAL(ndims, kept);
    MPI_Comm_rank(part, &value), EQUAL(value, place);
    MPI_Comm_size(part, &value), EQUAL(value, places);
    int origin[3] = {keep[0] ? 0 : at[0], keep[1] ? 0 : at[1], keep[2] ? 0 : at[2]};
    value = rank, MPI_Bcast(&value, 1, MPI_INT, 0, part);
    EQUAL(value, (origin[0] * dims[1] + origin[1]) * dims[2] + origin[2]);
    MPI_Comm_free(&part);
}

static void cartesian(int places) {
    MPI_Comm grid;
    int dims[3] = {0}, periods[3] = {1, 0, -1}, at[3], found[3][3], value, from, to;
    MPI_Dims_create(places, 3, dims);
    MPI_Cart_map(WORLD, 3, dims, periods, &value), MPI_Cart_create(WORLD, 3, dims, periods, 0, &grid);
    EQUAL(value, rank < places ? rank : MPI_UNDEFINED);
    EQUAL(grid != MPI_COMM_NULL, rank < places);
    if (grid == MPI_COMM_NULL) return;
    grid = duplicated(grid);
    EQUAL(kind_of(grid), MPI_CART);
    MPI_Cart_get(grid, 3, found[0], found[1], found[2]), MPI_Cart_coords(grid, rank, 3, at);
    LIST_IS(at, rank / dims[2] / dims[1], rank / dims[2] % dims[1], rank % dims[2]);
    LIST_IS(found, dims[0], dims[1], dims[2], 1, 0, 1, at[0], at[1], at[2]);
    MPI_Cart_rank(grid, INTS(at[0] - 3 * dims[0], at[1], at[2] + dims[2]), &value), EQUAL(value, rank);

    int plane = dims[1] * dims[2];
    MPI_Cart_shift(grid, 0, 1, &from, &to);
    CHECK(from == (rank + places - plane) % places && to == (rank + plane) % places);
    MPI_Cart_shift(grid, 0, INT_MIN, &from, &to);
    EQUAL(from, (rank - (long long)INT_MIN * plane) % places);
    MPI_Cart_shift(grid, 1, -1, &from, &to);
    EQUAL(from, at[1] + 1 < dims[1] ? rank + dims[2] : MPI_PROC_NULL);
    EQUAL(to, at[1] > 0 ? rank - dims[2] : MPI_PROC_NULL);
    for (int mask = 0; mask < 8; mask++) subgrid(grid, dims, at, mask);

    FAILS(MPI_ERR_ARG, MPI_Cart_rank(grid, INTS(0, -1, 0), &value));
    FAILS(MPI_ERR_ARG, MPI_Cart_shift(grid, 3, 1, &from, &to));
    FAILS(MPI_ERR_ARG, MPI_Cart_coords(grid, 0, 2, at));
    FAILS(MPI_ERR_RANK, MPI_Cart_coords(grid, places, 3, at));
    FAILS(MPI_ERR_TOPOLOGY, MPI_Graphdims_get(grid, &from, &to));
    MPI_Comm plain;
    MPI_Comm_split(grid, 0, 0, &plain), EQUAL(kind_of(plain), MPI_UNDEFINED);
    MPI_Comm_free(&plain), MPI_Comm_free(&grid);
}

static void no_dimensions(void) {
    MPI_Comm point;
    int value = -1;
    MPI_Cart_create(WORLD, 0, NULL, NULL, 0, &point);
    EQUAL(point != MPI_COMM_NULL, rank == 0);
    if (rank == 0) MPI_Cart_rank(point, NULL, &value), EQUAL(value, 0), MPI_Comm_free(&point);
}

// Node n has the neighbours 0 to n - 1.
static void graph(int nodes) {
    MPI_Comm comm;
    int index[8], edges[28], total = 0, found_index[8], found[29] = {0}, value, count;
    for (int node = 0; node < nodes; index[node++] = total)
        for (int other = 0; other < node; other++) edges[total++] = other;
    MPI_Graph_map(WORLD, nodes, index, edges, &value), MPI_Graph_create(WORLD, nodes, index, edges, 1, &comm);
    EQUAL(value, rank < nodes ? rank : MPI_UNDEFINED);
    EQUAL(comm != MPI_COMM_NULL, rank < nodes);
    if (comm == MPI_COMM_NULL) return;
    comm = duplicated(comm);
    EQUAL(kind_of(comm), MPI_GRAPH);
    MPI_Graphdims_get(comm, &value, &count), CHECK(value == nodes && count == total);
    MPI_Graph_get(comm, 8, 29, found_index, found);
    CHECK(!memcmp(found_index, index, nodes * sizeof(int)) && !memcmp(found, edges, total * sizeof(int)));
    for (int node = 0; node < nodes; node++) {
        int two[3] = {-1, -1, -1};
        MPI_Graph_neighbors_count(comm, node, &count), MPI_Graph_neighbors(comm, node, 2, two);
        EQUAL(count, node), LIST_IS(two, node > 0 ? 0 : -1, node > 1 ? 1 : -1, -1);
    }
    FAILS(MPI_ERR_RANK, MPI_Graph_neighbors_count(comm, nodes, &count));
    MPI_Comm_free(&comm);
}

static int repeats(int from, int to) { return mix(from, to) % 3; }

static void check_links(int count, const int *ranks, const int *weights, int weighted, int inward) {
    int seen[8] = {0};
    for (int i = 0; i < count; seen[ranks[i++]]++)
        EQUAL(weights[i], !weighted ? -1 : inward ? 10 * ranks[i] + rank : 10 * rank + ranks[i]);
    for (int other = 0; other < size; other++) EQUAL(seen[other], inward ? repeats(other, rank) : repeats(rank, other));
}

// Each edge is described by some rank, which need not be one of its ends.
static void distributed(int weighted) {
    int n = 0, sources[64], degrees[64], destinations[128], weights[128], total = 0;
    for (int from = 0; from < size; from++)
        for (int to = 0; to < size; to++) {
            if ((int)(mix(to, from + 9) % (size / 2 + 1)) != rank) continue;
            sources[n] = from, degrees[n++] = repeats(from, to);
            for (int k = 0; k < repeats(from, to); k++) destinations[total] = to, weights[total++] = 10 * from + to;
        }
    MPI_Comm comm;
    const int *given = !weighted ? MPI_UNWEIGHTED : total ? weights : MPI_WEIGHTS_EMPTY;
    MPI_Dist_graph_create(WORLD, n, sources, degrees, destinations, given, MPI_INFO_NULL, 1, &comm);
    // The second time round, the graph is rebuilt from what each rank was told.
    for (int round = 0; round < 2; round++) {
        comm = duplicated(comm);
        int in, out, flag, lists[4][16];
        memset(lists, -1, sizeof lists);
        EQUAL(kind_of(comm), MPI_DIST_GRAPH);
        MPI_Dist_graph_neighbors_count(comm, &in, &out, &flag), EQUAL(flag, weighted);
        MPI_Dist_graph_neighbors(comm, in, lists[0], MPI_UNWEIGHTED, out, lists[2], MPI_UNWEIGHTED);
        MPI_Dist_graph_neighbors(comm, 16, lists[0], lists[1], 16, lists[2], lists[3]);
        check_links(in, lists[0], lists[1], weighted, 1), check_links(out, lists[2], lists[3], weighted, 0);
        MPI_Comm_free(&comm);
        MPI_Dist_graph_create_adjacent(WORLD, in, lists[0], weighted ? lists[1] : MPI_UNWEIGHTED, out, lists[2],
                                       weighted ? lists[3] : MPI_UNWEIGHTED, MPI_INFO_NULL, 0, &comm);
    }
    MPI_Comm_free(&comm);
}

static void refusals(void) {
    MPI_Comm comm;
    int value;
    FAILS(MPI_ERR_TOPOLOGY, MPI_Cartdim_get(WORLD, &value));
    FAILS(MPI_ERR_TOPOLOGY, MPI_Neighbor_allgather(&rank, 1, MPI_INT, &value, 1, MPI_INT, WORLD));
    FAILS(MPI_ERR_DIMS, MPI_Cart_create(WORLD, 1, INTS(0), INTS(0), 0, &comm));
    FAILS(MPI_ERR_ARG, MPI_Cart_create(WORLD, 2, INTS(65536, 65536), INTS(0, 0), 0, &comm));
    FAILS(MPI_ERR_ARG, MPI_Graph_create(WORLD, 1, INTS(1), INTS(1), 0, &comm));
    FAILS(MPI_ERR_RANK, MPI_Dist_graph_create(WORLD, 1, INTS(0), INTS(1), &size, INTS(1), MPI_INFO_NULL, 0, &comm));
    FAILS(MPI_ERR_ARG, MPI_Dist_graph_create(WORLD, 1, INTS(0), INTS(1), INTS(0), INTS(-1), MPI_INFO_NULL, 0, &comm));
}

int main(int argc, char **argv) {
    start(argc, argv);
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN), MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    EQUAL(kind_of(WORLD), MPI_UNDEFINED);
    dims_create(), no_dimensions(), graph(0), distributed(0), distributed(1), refusals();
    for (int places = 1; places <= size; places++) cartesian(places), graph(places);
    return finish();
}
