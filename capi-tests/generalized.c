// Generalized requests call the program back in the standard's order, and complete beside other requests.
// test-ranks: 1, 2
#include "check.h"
#include <pthread.h>

// Each callback notes a letter: query, free, and cancel before (c) or after (C) completion.
typedef struct {
    char calls[8];
    int failure;
} Log;

static int query(void *state, MPI_Status *status) {
    Log *log = state;
    status->MPI_SOURCE = 7, status->MPI_TAG = 9;
    MPI_Status_set_elements(status, MPI_INT, 3), MPI_Status_set_cancelled(status, strchr(log->calls, 'c') != NULL);
    strcat(log->calls, "q");
    return log->failure;
}

static int release(void *state) { return strcat(((Log *)state)->calls, "f"), MPI_SUCCESS; }
static int cancel(void *state, int complete) {
    return strcat(((Log *)state)->calls, complete ? "C" : "c"), MPI_SUCCESS;
}

static MPI_Request begin(Log *log) {
    MPI_Request request;
    *log = (Log){"", MPI_SUCCESS};
    MPI_Grequest_start(query, release, cancel, log, &request);
    return request;
}

#define CALLS_ARE(log, expected) CHECK(strcmp((log).calls, expected) == 0)

static void life(void) {
    Log log;
    MPI_Status status;
    int flag;
    MPI_Request request = begin(&log), copy;
    MPI_Test(&request, &flag, &status), CHECK(!flag);
    MPI_Cancel(&request), MPI_Grequest_complete(request), MPI_Cancel(&request);
    MPI_Request_get_status(request, &flag, MPI_STATUS_IGNORE), CHECK(flag);
    MPI_Wait(&request, &status), MPI_Test_cancelled(&status, &flag);
    CHECK(flag && request == MPI_REQUEST_NULL);
    STATUS_IS(status, 7, 9, 12);
    CALLS_ARE(log, "cCqqf");

    copy = request = begin(&log);
    MPI_Request_free(&request), CALLS_ARE(log, "");
    MPI_Grequest_complete(copy), CALLS_ARE(log, "f");
    request = begin(&log);
    MPI_Grequest_complete(request), CALLS_ARE(log, "");
    MPI_Request_free(&request), CALLS_ARE(log, "f");
}

static void *complete_later(void *request) {
    usleep(20000), MPI_Grequest_complete(*(MPI_Request *)request);
    return NULL;
}

// No message wakes this wait.
static void threaded(void) {
    Log log;
    pthread_t thread;
    MPI_Request request = begin(&log);
    pthread_create(&thread, NULL, complete_later, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE), pthread_join(thread, NULL);
    CALLS_ARE(log, "qf");
}

static void among_others(void) {
    Log logs[2];
    MPI_Status statuses[3];
    int value, index;
    MPI_Request requests[3] = {begin(&logs[0]), begin(&logs[1])};
    MPI_Irecv(&value, 1, MPI_INT, left, 0, WORLD, &requests[2]), MPI_Send(&rank, 1, MPI_INT, right, 0, WORLD);
    MPI_Waitany(3, requests, &index, statuses), EQUAL(index, 2);
    MPI_Grequest_complete(requests[1]);
#if defined RMPI || MPI_VERSION * 10 + MPI_SUBVERSION >= 41
    int flag, indices[3];
    MPI_Request_get_status_all(3, requests, &flag, statuses), CHECK(!flag);
    MPI_Request_get_status_all(2, requests + 1, &flag, statuses), CHECK(flag && statuses[0].MPI_TAG == 9);
    MPI_Request_get_status_any(3, requests, &index, &flag, statuses), CHECK(flag && index == 1);
    MPI_Request_get_status_any(1, requests, &index, &flag, statuses), CHECK(!flag && index == MPI_UNDEFINED);
    MPI_Request_get_status_some(3, requests, &index, indices, statuses), CHECK(index == 1 && indices[0] == 1);
    MPI_Request_get_status_some(1, requests + 2, &index, indices, statuses), EQUAL(index, MPI_UNDEFINED);
    CALLS_ARE(logs[1], "qqq");
#endif
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN), MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    FAILS(MPI_ERR_REQUEST, MPI_Grequest_complete(requests[1]));
    logs[0].failure = MPI_ERR_IO, MPI_Grequest_complete(requests[0]);
    FAILS(MPI_ERR_IN_STATUS, MPI_Waitall(3, requests, statuses));
    CHECK(statuses[0].MPI_ERROR == MPI_ERR_IO && statuses[1].MPI_ERROR == MPI_SUCCESS);
    CALLS_ARE(logs[0], "qf");
}

int main(int argc, char **argv) {
    int provided;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_MULTIPLE, &provided), check_job(argc, argv);
    life(), threaded(), among_others();
    return finish();
}
