// Steps of point-to-point traffic.
#pragma once
#include "plan.h"

enum { SEND_BUFFER = 4 * MIB, MOST_MESSAGES = 24 };
// What this thread may still send in buffered mode before the buffer is emptied.
PER_THREAD int buffer_left;

typedef struct {
    int from, to, tag, seed;
    int blocks, block;
} Message;

// One side's layout of a message: blocks of bytes, a stride apart.
typedef struct {
    MPI_Datatype type;
    int count, stride;
} Layout;

static inline Layout roll_layout(Message message) {
    Layout layout = {MPI_BYTE, message.blocks * message.block, message.block};
    if (!once_in(&own, 3)) return layout;
    layout.stride += roll(&own, 9);
    layout.count = 1;
    MPI_Type_vector(message.blocks, message.block, layout.stride, MPI_BYTE, &layout.type);
    MPI_Type_commit(&layout.type);
    return layout;
}

static inline void lay_out(char *buffer, Message message, Layout layout) {
    char *packed = filled((size_t)message.blocks * message.block, message.seed);
    for (size_t i = 0; i < (size_t)message.blocks; i++)
        memcpy(buffer + i * layout.stride, packed + i * message.block, message.block);
    free(packed);
}

static inline void send_message(Message message, int may_block) {
    Layout layout = roll_layout(message);
    Operation send = operation("send", (size_t)message.blocks * layout.stride, 0);
    lay_out(send.input, message, layout);
    MPI_Request request = MPI_REQUEST_NULL;
    int room = message.blocks * message.block + MPI_BSEND_OVERHEAD, how = roll(&own, may_block ? 10 : 6);
#define ARGUMENTS send.input, layout.count, layout.type, message.to, message.tag, comm
    if (how == 0 && room <= buffer_left)
        buffer_left -= room, MPI_Bsend(ARGUMENTS);
    else if (how == 1)
        MPI_Issend(ARGUMENTS, &request);
    else if (how == 2)
        MPI_Send_init(ARGUMENTS, &request), MPI_Start(&request);
    else if (how < 6)
        MPI_Isend(ARGUMENTS, &request);
    else if (how == 6)
        MPI_Ssend(ARGUMENTS);
    else
        MPI_Send(ARGUMENTS);
#undef ARGUMENTS
    if (layout.type != MPI_BYTE) MPI_Type_free(&layout.type);
    follow(send, request, NULL);
}

// The pattern must match this message and no other.
static inline void receive_message(Message message, int source, int tag) {
    Layout layout = roll_layout(message);
    Operation receive = operation("receive", 0, (size_t)message.blocks * layout.stride);
    lay_out(receive.expected, message, layout);
    receive.is_receive = 1, receive.source = message.from, receive.tag = message.tag;
    receive.length = message.blocks * message.block;
    MPI_Request request = MPI_REQUEST_NULL;
    MPI_Message matched;
    MPI_Status status;
    int how = roll(&own, 10), has_come = 0;
    if (how == 0) MPI_Probe(source, tag, comm, &status), STATUS_IS(status, message.from, message.tag, receive.length);
    while (how == 1 && !has_come) MPI_Iprobe(source, tag, comm, &has_come, &status);
    if (how == 2 || how == 3) MPI_Mprobe(source, tag, comm, &matched, &status);
#define BUFFER receive.found, layout.count, layout.type
    if (how == 2)
        MPI_Mrecv(BUFFER, &matched, &status);
    else if (how == 3)
        MPI_Imrecv(BUFFER, &matched, &request);
    else if (how == 4)
        MPI_Recv_init(BUFFER, source, tag, comm, &request), MPI_Start(&request);
    else if (how < 7)
        MPI_Recv(BUFFER, source, tag, comm, &status);
    else
        MPI_Irecv(BUFFER, source, tag, comm, &request);
#undef BUFFER
    if (layout.type != MPI_BYTE) MPI_Type_free(&layout.type);
    follow(receive, request, &status);
}

static inline Message roll_message(uint64_t *dice, int from, int to, int tag) {
    static const int blocks[] = {1, 3, 4, 8, 24, 100, 4096};
    int bytes = roll_bytes(dice), block = blocks[roll(dice, LENGTH(blocks))];
    // Copying a large message byte by byte would take most of the run.
    if (block > bytes)
        block = 1;
    else if (bytes > 64 * KIB && block < 24)
        block *= 61;
    return (Message){from, to, tag, roll(dice, INT_MAX), bytes / block, block};
}

// Messages between random ranks. Most share tag 0, so that only their order tells them apart.
static inline void scatter_messages(void) {
    for (int i = roll(&shared, MOST_MESSAGES); i >= 0; i--) {
        int from = roll(&shared, members), to = roll(&shared, members);
        int tag = once_in(&shared, 3) ? 1 + (step * MOST_MESSAGES + i) % 32000 : 0;
        Message message = roll_message(&shared, from, to, tag);
        if (me == from) send_message(message, me != to);
        int wildcard = roll(&own, 4);
        if (me == to)
            receive_message(message, tag && wildcard == 0 ? MPI_ANY_SOURCE : from, wildcard == 1 ? MPI_ANY_TAG : tag);
        if (me == from || me == to) take_a_breath();
    }
}

// Every rank floods one, which takes the messages as they come.
static inline void funnel_messages(void) {
    int root = roll(&shared, members), each = 1 + roll_size(&shared, 1 + 300 / members);
    int *taken = calloc(members, sizeof *taken);
    for (int i = 0; i < (me == root ? each * (members - 1) : each); i++) {
        MPI_Status next = {.MPI_SOURCE = me};
        if (me == root) MPI_Probe(MPI_ANY_SOURCE, MPI_ANY_TAG, comm, &next);
        uint64_t dice = mix(shared + next.MPI_SOURCE, taken[next.MPI_SOURCE]);
        Message message = roll_message(&dice, next.MPI_SOURCE, root, 32001 + taken[next.MPI_SOURCE]++);
        if (me == root)
            receive_message(message, message.from, MPI_ANY_TAG);
        else
            send_message(message, 1);
        take_a_breath();
    }
    free(taken);
    // Later messages must not meet the wildcards.
    MPI_Barrier(comm);
}

// A burst of small exchanges round a ring, which keeps a library on its quickest paths.
static inline void shift_messages(void) {
    int shift = roll(&shared, members), bytes = roll_size(&shared, 256), seed = roll(&shared, INT_MAX / 2);
    int to = (me + shift) % members, from = (me + members - shift) % members;
    char out[256], in[256];
    if (once_in(&own, 2)) settle();
    for (int i = roll_size(&shared, 600 / members + 1); i >= 0; i--) {
        MPI_Sendrecv(fill(out, bytes, seed + i + me), bytes, MPI_BYTE, to, 0, in, bytes, MPI_BYTE, from, 0, comm,
                     MPI_STATUS_IGNORE);
        CHECK(holds(in, bytes, seed + i + from));
    }
}

static inline void cancel_a_receive(void) {
    MPI_Request request;
    MPI_Status status;
    int is_cancelled;
    MPI_Irecv(NULL, 0, MPI_BYTE, once_in(&own, 2) ? MPI_ANY_SOURCE : roll(&own, members), 32767, comm, &request);
    MPI_Cancel(&request);
    MPI_Wait(&request, &status);
    MPI_Test_cancelled(&status, &is_cancelled);
    CHECK(is_cancelled);
}
