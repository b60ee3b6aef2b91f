// Messages never overtake, and receives match in the order posted, under wildcards and with deep queues.
#include "check.h"

enum { DEPTH = 1200, TAGS = 7, LARGE = 20000 };
static MPI_Request sends[DEPTH], receives[DEPTH];
static int numbers[DEPTH + LARGE];

static int tag_of(int message) { return mix(1, message) % TAGS; }

// A message starts with its own number. A few are large, so that protocols mix.
static void send_all(int to) {
    for (int i = 0; i < DEPTH; i++)
        MPI_Isend(&numbers[i], i % 97 == 5 ? LARGE : 1 + i % 20, MPI_INT, to, tag_of(i), WORLD, &sends[i]);
}

// Everyone's messages wait at rank 0, which takes them with a random mix of wildcards.
static void unexpected_queue(void) {
    send_all(0);
    MPI_Request last;
    MPI_Isend(NULL, 0, MPI_INT, 0, TAGS, WORLD, &last);
    if (rank == 0) {
        static int in[LARGE];
        char(*taken)[DEPTH] = calloc(size, DEPTH);
        for (int from = 0; from < size; from++) MPI_Recv(NULL, 0, MPI_INT, from, TAGS, WORLD, MPI_STATUS_IGNORE);
        for (int turn = 0, remaining = size * DEPTH; remaining; turn++) {
            int from = mix(2, turn) % size, some = mix(3, turn) % DEPTH, wild = mix(4, turn) % 4;
            while (some < DEPTH && taken[from][some]) some++;
            if (some == DEPTH) continue;
            int tag = wild & 1 ? MPI_ANY_TAG : tag_of(some), oldest = 0;
            MPI_Status status;
            MPI_Recv(in, LARGE, MPI_INT, wild & 2 ? MPI_ANY_SOURCE : from, tag, WORLD, &status);
            if (wild & 2) from = status.MPI_SOURCE;
            while (oldest < DEPTH && (taken[from][oldest] || (tag != MPI_ANY_TAG && tag_of(oldest) != tag))) oldest++;
            EQUAL(in[0], oldest);
            EQUAL(status.MPI_SOURCE, from);
            EQUAL(status.MPI_TAG, tag_of(oldest));
            taken[from][oldest] = 1, remaining--;
        }
        free(taken);
    }
    MPI_Waitall(DEPTH, sends, MPI_STATUSES_IGNORE);
    MPI_Wait(&last, MPI_STATUS_IGNORE);
}

// Receives of all four kinds are posted first. Each message must go to the oldest that it fits.
static void posted_queue(void) {
    static int in[DEPTH], tags[DEPTH], expected[DEPTH];
    for (int i = 0; i < DEPTH; i++) {
        tags[i] = mix(5, i) % 4 ? (int)(mix(6, i) % TAGS) : MPI_ANY_TAG;
        expected[i] = -1;
        MPI_Irecv(&in[i], 1, MPI_INT, mix(7, i) % 2 ? MPI_ANY_SOURCE : left, tags[i], WORLD, &receives[i]);
    }
    MPI_Barrier(WORLD);
    for (int message = 0, matched = 0; matched < DEPTH; message++) {
        int at = 0;
        while (at < DEPTH && (expected[at] >= 0 || (tags[at] != MPI_ANY_TAG && tags[at] != tag_of(message)))) at++;
        if (at == DEPTH) continue;
        expected[at] = message, matched++;
        MPI_Send(&message, 1, MPI_INT, right, tag_of(message), WORLD);
    }
    MPI_Waitall(DEPTH, receives, MPI_STATUSES_IGNORE);
    for (int i = 0; i < DEPTH; i++) EQUAL(in[i], expected[i]);
}

// A wildcard sees neither other communicators nor the traffic of collectives.
static void contexts_are_apart(void) {
    MPI_Comm other;
    MPI_Request wild;
    MPI_Status status;
    int in = -1, value = rank, done, *largest_tag;
    MPI_Irecv(&in, 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &wild);
    MPI_Comm_dup(WORLD, &other);
    MPI_Sendrecv_replace(&value, 1, MPI_INT, right, 0, left, 0, other, MPI_STATUS_IGNORE);
    MPI_Bcast(&value, 1, MPI_INT, 0, WORLD);
    MPI_Test(&wild, &done, MPI_STATUS_IGNORE);
    CHECK(!done);
    MPI_Barrier(WORLD);
    MPI_Comm_get_attr(WORLD, MPI_TAG_UB, &largest_tag, &done);
    MPI_Send(&rank, 1, MPI_INT, right, *largest_tag, WORLD);
    MPI_Wait(&wild, &status);
    STATUS_IS(status, left, *largest_tag, sizeof(int));
    EQUAL(in, left);
    MPI_Comm_free(&other);
}

int main(int argc, char **argv) {
    start(argc, argv);
    for (int i = 0; i < LENGTH(numbers); i++) numbers[i] = i;
    unexpected_queue();
    MPI_Barrier(WORLD);
    posted_queue();
    MPI_Barrier(WORLD);
    contexts_are_apart();
    return finish();
}
