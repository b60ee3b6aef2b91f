// Collectives back to back, on one communicator and on many, and many in flight at once. A library may change its
// algorithm after a few calls, reuse its slots, or run out of them.
#include "check.h"

enum { MOST = 600, COMMS = 70, IN_FLIGHT = 60 };

// One collective, chosen by `turn`. No step synchronises, so fast ranks run ahead of slow ones.
static void step(MPI_Comm comm, int turn, int kind) {
    DOING("turn %d, kind %d", turn, kind);
    int me, peers;
    MPI_Comm_rank(comm, &me), MPI_Comm_size(comm, &peers);
    int count = turn % 7 ? 1 + turn % 5 : MOST, root = mix(1, turn / 16) % peers, out[count * peers], in[count * peers];
    for (int i = 0; i < count * peers; i++) out[i] = turn + me * 1000 + i, in[i] = -1;
    int sum_of_ranks = 1000 * peers * (peers - 1) / 2;
    if (kind == 0) MPI_Barrier(comm);
    if (kind == 1) MPI_Bcast(me == root ? out : in, count, MPI_INT, root, comm);
    if (kind == 2) MPI_Reduce(out, in, count, MPI_INT, MPI_SUM, root, comm);
    if (kind == 3) MPI_Allreduce(out, in, count, MPI_INT, MPI_SUM, comm);
    if (kind == 4) MPI_Gather(out, count, MPI_INT, in, count, MPI_INT, root, comm);
    if (kind == 5) MPI_Allgather(out, count, MPI_INT, in, count, MPI_INT, comm);
    if (kind == 6) MPI_Scatter(out, count, MPI_INT, in, count, MPI_INT, root, comm);
    if (kind == 7) MPI_Alltoall(out, count, MPI_INT, in, count, MPI_INT, comm);
    for (int i = 0; i < count; i++) {
        if (kind == 1 && me != root) EQUAL(in[i], turn + root * 1000 + i);
        if ((kind == 2 && me == root) || kind == 3) EQUAL(in[i], (turn + i) * peers + sum_of_ranks);
        if (kind == 6) EQUAL(in[i], turn + root * 1000 + me * count + i);
        for (int from = 0; from < peers; from++) {
            if ((kind == 4 && me == root) || kind == 5) EQUAL(in[from * count + i], turn + from * 1000 + i);
            if (kind == 7) EQUAL(in[from * count + i], turn + from * 1000 + me * count + i);
        }
    }
}

static void many_communicators(void) {
    MPI_Comm comms[COMMS];
    for (int i = 0; i < COMMS; i++)
        MPI_Comm_split(WORLD, i % 3 ? 0 : mix(i, rank) % 2, i % 2 ? rank : -rank, &comms[i]);
    for (int turn = 0; turn < 12; turn++)
        for (int i = 0; i < COMMS; i++) step(comms[i], turn + i, mix(i, turn) % 4);
    // What a freed communicator held passes to a new one, while some ranks still use the old.
    for (int i = 0; i < COMMS; i++) {
        if (i % 5 == 0) step(comms[i], i, 1);
        MPI_Comm_free(&comms[i]);
        if (i % 5) continue;
        MPI_Comm_dup(WORLD, &comms[i]);
        for (int turn = 0; turn < 20; turn++) step(comms[i], turn, 1 + turn % 3);
        MPI_Comm_free(&comms[i]);
    }
}

// Ranks start the two communicators' collectives in different orders, and finish them all backwards.
static void in_flight(void) {
    MPI_Comm comms[2];
    MPI_Request requests[2][IN_FLIGHT];
    int values[2][IN_FLIGHT];
    FOR_EACH (comm, comms) MPI_Comm_dup(WORLD, comm);
    for (int round = 0; round < 2; round++) {
        for (int k = 0; k < 2; k++)
            for (int i = 0, c = (k + rank) % 2; i < IN_FLIGHT; i++) {
                int *value = &values[c][i];
                *value = rank + i + c;
                if (i % 3 == 0) MPI_Iallreduce(MPI_IN_PLACE, value, 1, MPI_INT, MPI_MAX, comms[c], &requests[c][i]);
                if (i % 3 == 1) MPI_Ibcast(value, 1, MPI_INT, size - 1, comms[c], &requests[c][i]);
                if (i % 3 == 2) MPI_Ibarrier(comms[c], &requests[c][i]);
            }
        step(comms[0], round, 3);
        if (round == 1)
            FOR_EACH (comm, comms) MPI_Comm_free(comm);
        for (int i = IN_FLIGHT - 1; i >= 0; i--)
            for (int c = 0; c < 2; c++) {
                MPI_Wait(&requests[c][i], MPI_STATUS_IGNORE);
                if (i % 3 != 2) EQUAL(values[c][i], size - 1 + i + c);
            }
    }
}

// A barrier cannot end before the last rank enters it, and advances while its rank waits for something else.
static void barrier_holds(int late) {
    MPI_Request barrier;
    int done;
    if (rank == late) {
        for (int i = 1; i < size; i++) MPI_Recv(NULL, 0, MPI_INT, MPI_ANY_SOURCE, 0, WORLD, MPI_STATUS_IGNORE);
        MPI_Ibarrier(WORLD, &barrier);
        MPI_Wait(&barrier, MPI_STATUS_IGNORE);
        for (int i = 1; i < size; i++) MPI_Send(NULL, 0, MPI_INT, (late + i) % size, 1, WORLD);
        return;
    }
    MPI_Ibarrier(WORLD, &barrier);
    for (int i = 0; i < 10; i++) MPI_Test(&barrier, &done, MPI_STATUS_IGNORE), CHECK(!done);
    MPI_Send(NULL, 0, MPI_INT, late, 0, WORLD);
    MPI_Recv(NULL, 0, MPI_INT, late, 1, WORLD, MPI_STATUS_IGNORE);
    MPI_Wait(&barrier, MPI_STATUS_IGNORE);
}

// A rank inside a blocking collective still serves the sends that it started before.
static void sends_advance_in_a_barrier(void) {
    char *data = filled(MIB, rank);
    MPI_Request send = MPI_REQUEST_NULL;
    if (rank == 0) MPI_Issend(data, MIB, MPI_BYTE, 1, 2, WORLD, &send);
    if (rank == 1) MPI_Recv(data, MIB, MPI_BYTE, 0, 2, WORLD, MPI_STATUS_IGNORE), CHECK(received(data, MIB, 0));
    MPI_Barrier(WORLD);
    MPI_Wait(&send, MPI_STATUS_IGNORE);
    free(data);
}

// An exchange in place in which only one pair has data leaves nothing for the next one to find.
static void sparse_then_full(void) {
    int counts[size], displacements[size], data[size];
    for (int full = 0; full < 2; full++) {
        for (int r = 0; r < size; r++)
            counts[r] = full || (r + rank == size - 1 && r * rank == 0), displacements[r] = r, data[r] = rank + full;
        MPI_Alltoallv(MPI_IN_PLACE, NULL, NULL, MPI_DATATYPE_NULL, data, counts, displacements, MPI_INT, WORLD);
        for (int r = 0; r < size; r++) EQUAL(data[r], (counts[r] ? r : rank) + full);
    }
}

int main(int argc, char **argv) {
    start(argc, argv);
    for (int turn = 0; turn < 8 * 70; turn++) step(WORLD, turn, turn / 70);
    for (int turn = 0; turn < 400; turn++) step(WORLD, turn, mix(2, turn) % 8);
    many_communicators();
    in_flight();
    for (int late = 0; late < size; late++) barrier_holds(late);
    if (size > 1) sends_advance_in_a_barrier();
    sparse_then_full();
    return finish();
}
