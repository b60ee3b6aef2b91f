// Every wait and test, on active, null and inactive requests.
#include "check.h"

enum { N = 6, HOLE = 2 };
enum Call { WAIT, TEST, GET_STATUS, WAITANY, TESTANY, WAITSOME, TESTSOME, WAITALL, TESTALL, CALLS };

#define IS_EMPTY(status) STATUS_IS(status, MPI_ANY_SOURCE, MPI_ANY_TAG, 0)

// Calls once, and says how many requests completed, and which. Calls for one request take the first that is active.
static int complete(enum Call call, MPI_Request *requests, int *which, MPI_Status *statuses) {
    MPI_Status *one = statuses ? statuses : MPI_STATUS_IGNORE, *many = statuses ? statuses : MPI_STATUSES_IGNORE;
    int flag = 1, count = 1, first = 0;
    while (requests[first] == MPI_REQUEST_NULL) first++;
    which[0] = first;
    if (call == WAIT) MPI_Wait(&requests[first], one);
    if (call == TEST) MPI_Test(&requests[first], &flag, one);
    if (call == GET_STATUS) {
        MPI_Request_get_status(requests[first], &flag, one);
        if (flag) MPI_Request_free(&requests[first]);
    }
    if (call == WAITANY) MPI_Waitany(N, requests, which, one);
    if (call == TESTANY) MPI_Testany(N, requests, which, &flag, one);
    if (call == TESTANY && !flag) EQUAL(which[0], MPI_UNDEFINED);
    if (call == WAITSOME) MPI_Waitsome(N, requests, &count, which, many), CHECK(count > 0);
    if (call == TESTSOME) MPI_Testsome(N, requests, &count, which, many);
    if (call == WAITALL) MPI_Waitall(N, requests, many);
    if (call == TESTALL) MPI_Testall(N, requests, &flag, many);
    if (call >= WAITALL)
        for (count = 0; count < N; count++) which[count] = count;
    return flag ? count : 0;
}

static void active(enum Call call, int with_statuses) {
    DOING("call %d, statuses %d", call, with_statuses);
    MPI_Request requests[N];
    MPI_Status statuses[N];
    int in[N], which[N], seen = 0;
    for (int i = 0; i < N; i++) {
        requests[i] = MPI_REQUEST_NULL;
        if (i != HOLE) MPI_Irecv(&in[i], 1, MPI_INT, left, i, WORLD, &requests[i]);
    }
    if (call == TEST || call == GET_STATUS || call == TESTANY || call == TESTSOME || call == TESTALL)
        EQUAL(complete(call, requests, which, statuses), 0);
    MPI_Barrier(WORLD);
    for (int i = N - 1; i >= 0; i--)
        if (i != HOLE) MPI_Send(&(int){rank + i}, 1, MPI_INT, right, i, WORLD);
    while ((seen | 1 << HOLE) != (1 << N) - 1) {
        int count = complete(call, requests, which, with_statuses ? statuses : NULL);
        for (int k = 0; k < count; k++) {
            int i = which[k];
            CHECK(requests[i] == MPI_REQUEST_NULL && !(seen & 1 << i));
            seen |= 1 << i;
            if (i != HOLE) EQUAL(in[i], left + i);
            if (i == HOLE) CHECK(call >= WAITALL);
            if (with_statuses && i == HOLE) IS_EMPTY(statuses[k]);
            if (with_statuses && i != HOLE) STATUS_IS(statuses[k], left, i, sizeof(int));
        }
    }
}

static void idle(MPI_Request request) {
    DOING("idle, null %d", request == MPI_REQUEST_NULL);
    MPI_Request given = request;
    MPI_Status s[7];
    int flag[4] = {0}, index[4] = {0}, which;
    memset(s, 1, sizeof s);
    MPI_Wait(&request, &s[0]);
    MPI_Test(&request, &flag[0], &s[1]);
    MPI_Request_get_status(request, &flag[1], &s[2]);
    MPI_Waitany(1, &request, &index[0], &s[3]);
    MPI_Testany(1, &request, &index[1], &flag[2], &s[4]);
    MPI_Waitall(1, &request, &s[5]);
    MPI_Testall(1, &request, &flag[3], &s[6]);
    MPI_Waitsome(1, &request, &index[2], &which, MPI_STATUSES_IGNORE);
    MPI_Testsome(1, &request, &index[3], &which, MPI_STATUSES_IGNORE);
    FOR_EACH (status, s) IS_EMPTY(*status);
    for (int i = 0; i < 4; i++) CHECK(flag[i] && index[i] == MPI_UNDEFINED);
    CHECK(request == given);
}

static void empty_lists(void) {
    int flag = 0, index = 0, count = 0;
    MPI_Waitall(0, NULL, MPI_STATUSES_IGNORE);
    MPI_Testall(0, NULL, &flag, MPI_STATUSES_IGNORE);
    MPI_Waitany(0, NULL, &index, MPI_STATUS_IGNORE);
    MPI_Waitsome(0, NULL, &count, NULL, MPI_STATUSES_IGNORE);
    CHECK(flag && index == MPI_UNDEFINED && count == MPI_UNDEFINED);
}

static void testall_is_all_or_nothing(void) {
    MPI_Request requests[2];
    int flag = 0;
    for (int tag = 0; tag < 2; tag++) MPI_Irecv(NULL, 0, MPI_INT, 0, tag, MPI_COMM_SELF, &requests[tag]);
    MPI_Send(NULL, 0, MPI_INT, 0, 0, MPI_COMM_SELF);
    while (!flag) MPI_Request_get_status(requests[0], &flag, MPI_STATUS_IGNORE);
    MPI_Testall(2, requests, &flag, MPI_STATUSES_IGNORE);
    CHECK(!flag && requests[0] != MPI_REQUEST_NULL);
    MPI_Send(NULL, 0, MPI_INT, 0, 1, MPI_COMM_SELF);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
}

// The search of a long array starts where the last one ended, and must still find a request anywhere.
static void any_of_many(void) {
    enum { MANY = 301, STEP = 128 };
    MPI_Request requests[MANY];
    int index, flag;
    for (int tag = 0; tag < MANY; tag++) MPI_Irecv(NULL, 0, MPI_INT, 0, tag, MPI_COMM_SELF, &requests[tag]);
    for (int i = 0; i < MANY; i++) {
        MPI_Testany(MANY, requests, &index, &flag, MPI_STATUS_IGNORE);
        CHECK(!flag);
        MPI_Send(NULL, 0, MPI_INT, 0, i * STEP % MANY, MPI_COMM_SELF);
        MPI_Waitany(MANY, requests, &index, MPI_STATUS_IGNORE);
        EQUAL(index, i * STEP % MANY);
    }
    MPI_Waitany(MANY, requests, &index, MPI_STATUS_IGNORE);
    EQUAL(index, MPI_UNDEFINED);
}

static void freed_send_still_arrives(int bytes) {
    char *out = filled(bytes, rank), *in = blank(bytes);
    MPI_Request request;
    MPI_Isend(out, bytes, MPI_BYTE, right, 0, WORLD, &request);
    MPI_Request_free(&request);
    CHECK(request == MPI_REQUEST_NULL);
    MPI_Recv(in, bytes, MPI_BYTE, left, 0, WORLD, MPI_STATUS_IGNORE);
    CHECK(received(in, bytes, left));
    MPI_Barrier(WORLD);
    free(out), free(in);
}

int main(int argc, char **argv) {
    start(argc, argv);
    for (int call = 0; call < CALLS; call++) active(call, 0), active(call, 1);
    MPI_Request inactive;
    MPI_Recv_init(NULL, 0, MPI_INT, left, 0, WORLD, &inactive);
    idle(MPI_REQUEST_NULL);
    idle(inactive);
    MPI_Request_free(&inactive);
    empty_lists();
    testall_is_all_or_nothing();
    any_of_many();
    static const int sizes[] = TYPICAL_SIZES;
    FOR_EACH (bytes, sizes) freed_send_still_arrives(*bytes);
    return finish();
}
