// What the steps of a random program share: dice, and a list of unfinished operations with their right outcomes.
//
// All ranks take the same steps in the same order, and wait only for operations of this step or earlier ones. So the
// program is legal however little MPI buffers.
#pragma once
#include "../check.h"

#define PER_THREAD static _Thread_local

// The ranks of a communicator throw the same `shared` dice. The `own` dice differ from rank to rank.
PER_THREAD uint64_t shared, own;
PER_THREAD long step;
// This step's communicator, and this rank in it.
PER_THREAD MPI_Comm comm;
PER_THREAD int me, members;

static inline int roll(uint64_t *dice, int sides) { return (*dice = mix(*dice, 1)) % sides; }
static inline int once_in(uint64_t *dice, int times) { return roll(dice, times) == 0; }

// Up to `most`. Every magnitude is as likely as any other, and powers of two and their neighbours are common.
static inline int roll_size(uint64_t *dice, int most) {
    int bits = 0;
    while (most >> bits > 1) bits++;
    int power = 1 << roll(dice, bits + 1);
    int chosen = once_in(dice, 3) ? power - 1 + roll(dice, 3) : roll(dice, power);
    return chosen < most ? chosen : most;
}

// Mostly small, so that a run has many operations.
static inline int roll_bytes(uint64_t *dice) { return roll_size(dice, once_in(dice, 8) ? 2 * MIB : 32 * KIB); }

// Stays away from MPI now and then: peers fall asleep, and a helper thread takes over.
static inline void dawdle(void) {
    if (once_in(&own, 50 * size)) usleep(roll_size(&own, 8000));
}

typedef struct {
    const char *name;
    long step;
    // When the operation ends, `found` must equal `expected`, gaps and guard included.
    char *found, *expected;
    size_t bytes;
    // For a receive, what its status must say.
    int is_receive, source, tag, length;
    // Spoiled and freed at the end, so that a late read shows.
    char *input;
    size_t input_bytes;
    int *lists;
} Operation;

enum { MOST_PENDING = 48 };
PER_THREAD Operation operations[MOST_PENDING];
PER_THREAD MPI_Request requests[MOST_PENDING];
PER_THREAD int pending;

static inline Operation operation(const char *name, size_t input_bytes, size_t bytes) {
    return (Operation){name, step, blank(bytes), blank(bytes), bytes, .input = blank(input_bytes), input_bytes};
}

static inline void verify(Operation *done, const MPI_Status *status) {
    int is_right = memcmp(done->found, done->expected, done->bytes + GUARD) == 0;
    if (!is_right) {
        size_t at = 0;
        while (done->found[at] == done->expected[at]) at++;
        DOING("in the %s of step %ld, at byte %zu of %zu", done->name, done->step, at, done->bytes);
    }
    CHECK(is_right);
    if (done->is_receive) STATUS_IS(*status, done->source, done->tag, done->length);
    explicit_bzero(done->input, done->input_bytes);
    free(done->found), free(done->expected), free(done->input), free(done->lists);
}

// Ends all pending operations, by one of the calls that can.
static inline void settle(void) {
    MPI_Status statuses[MOST_PENDING];
    int which[MOST_PENDING], how = roll(&own, 8);
    for (int open = pending, count; open > 0; open -= count) {
        for (int i = 0; i < pending; i++) which[i] = i;
        count = 1;
        switch (how) {
        case 0:
            MPI_Waitany(pending, requests, which, statuses);
            break;
        case 1:
            MPI_Waitsome(pending, requests, &count, which, statuses);
            break;
        case 2:
            MPI_Testany(pending, requests, which, &count, statuses);
            break;
        case 3:
            MPI_Testsome(pending, requests, &count, which, statuses);
            break;
        case 4:
            MPI_Testall(pending, requests, &count, statuses), count *= pending;
            break;
        case 5:
            which[0] = open - 1, MPI_Wait(&requests[open - 1], statuses);
            break;
        default:
            MPI_Waitall(pending, requests, statuses), count = pending;
        }
        for (int i = 0; i < count; i++) {
            verify(&operations[which[i]], &statuses[i]);
            if (requests[which[i]] != MPI_REQUEST_NULL) MPI_Request_free(&requests[which[i]]);
        }
    }
    pending = 0;
}

// Takes over an operation. Without a request, it has ended with this status.
static inline void follow(Operation started, MPI_Request request, const MPI_Status *status) {
    if (request == MPI_REQUEST_NULL) {
        verify(&started, status);
    } else {
        operations[pending] = started;
        requests[pending++] = request;
    }
}

// Comes after at most two operations, where this rank has started its side of every pending one.
static inline void take_a_breath(void) {
    if (pending > MOST_PENDING - 2 || once_in(&own, 20)) settle();
    dawdle();
}
