// Sizes on both sides of any likely switch of protocol, from unaligned buffers, arriving early and late.
// test-ranks: 1, 2, 3, 5, 8, 10
#include "check.h"

enum { LARGEST = 5 * MIB + 3 };
static char *outgoing, *incoming;

static void pass_on(int bytes, int unexpected) {
    DOING("%d bytes, unexpected %d", bytes, unexpected);
    char *out = fill(outgoing + mix(1, bytes) % 16, bytes, rank + bytes), *in = incoming + 1 + mix(2, bytes) % 16;
    memset(in - 1, BLANK, 1 + bytes + GUARD);
    MPI_Request requests[2];
    MPI_Status statuses[2];
    if (unexpected) {
        MPI_Isend(out, bytes, MPI_BYTE, right, 0, WORLD, &requests[1]);
        MPI_Probe(left, 0, WORLD, MPI_STATUS_IGNORE);
    }
    MPI_Irecv(in, bytes + GUARD, MPI_BYTE, left, 0, WORLD, &requests[0]);
    if (!unexpected) MPI_Isend(out, bytes, MPI_BYTE, right, 0, WORLD, &requests[1]);
    MPI_Waitall(2, requests, statuses);
    STATUS_IS(statuses[0], left, 0, bytes);
    CHECK(is_blank(in - 1, 1) && received(in, bytes, left + bytes));
    CHECK(holds(out, bytes, rank + bytes));
}

// Blocking calls, back to back, take other paths than requests do, and wrap any ring at many offsets.
static void stream(void) {
    for (int i = 0; i < 1500 && (rank ^ 1) < size; i++) {
        int bytes = mix(3, i) % (2 << mix(4, i) % 17), sender = i / 500 % 2;
        DOING("message %d of the stream, %d bytes", i, bytes);
        if (rank % 2 == sender) {
            MPI_Send(fill(outgoing + i % 8, bytes, i), bytes, MPI_BYTE, rank ^ 1, 1, WORLD);
            continue;
        }
        MPI_Status status;
        MPI_Recv(memset(incoming, BLANK, bytes + GUARD), LARGEST, MPI_BYTE, rank ^ 1, 1, WORLD, &status);
        STATUS_IS(status, rank ^ 1, 1, bytes);
        CHECK(received(incoming, bytes, i));
    }
}

int main(int argc, char **argv) {
    start(argc, argv);
    outgoing = malloc(LARGEST + 2 * GUARD), incoming = malloc(LARGEST + 2 * GUARD);
    static const int around[] = {-64, -48, -33, -32, -24, -17, -16, -15, -8, -1, 0, 1};
    for (int unexpected = 0; unexpected < 2; unexpected++) {
        for (int bytes = 0; bytes < 260; bytes++) pass_on(bytes, unexpected);
        for (int power = 512; power <= 64 * KIB; power *= 2)
            FOR_EACH (offset, around) pass_on(power + *offset, unexpected);
        for (int power = 128 * KIB; power <= MIB; power *= 2)
            for (int offset = -1; offset <= 1; offset++) pass_on(power + offset, unexpected);
        pass_on(LARGEST, unexpected);
    }
    stream();
    free(outgoing), free(incoming);
    return finish();
}
