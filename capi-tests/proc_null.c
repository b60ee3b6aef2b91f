// MPI_PROC_NULL, in every call that takes a rank, succeeds at once and moves nothing.
#include "check.h"

#define TO_NOBODY &value, 1, MPI_INT, MPI_PROC_NULL, 3, WORLD
#define FROM_NOBODY(call) (memset(&status, 1, sizeof status), call, STATUS_IS(status, MPI_PROC_NULL, MPI_ANY_TAG, 0))

int main(int argc, char **argv) {
    start(argc, argv);
    int value = 42, flag = 0;
    MPI_Request request, sends[8];
    MPI_Message message;
    MPI_Status status;

    MPI_Send(TO_NOBODY), MPI_Ssend(TO_NOBODY), MPI_Bsend(TO_NOBODY), MPI_Rsend(TO_NOBODY);
    MPI_Send_init(TO_NOBODY, &sends[0]), MPI_Ssend_init(TO_NOBODY, &sends[1]);
    MPI_Bsend_init(TO_NOBODY, &sends[2]), MPI_Rsend_init(TO_NOBODY, &sends[3]);
    MPI_Startall(4, sends);
    MPI_Isend(TO_NOBODY, &sends[4]), MPI_Issend(TO_NOBODY, &sends[5]);
    MPI_Ibsend(TO_NOBODY, &sends[6]), MPI_Irsend(TO_NOBODY, &sends[7]);
    MPI_Testall(8, sends, &flag, MPI_STATUSES_IGNORE);
    CHECK(flag);
    for (int i = 0; i < 4; i++) MPI_Request_free(&sends[i]);

    FROM_NOBODY(MPI_Recv(TO_NOBODY, &status));
    FROM_NOBODY(MPI_Sendrecv(&rank, 1, MPI_INT, MPI_PROC_NULL, 0, TO_NOBODY, &status));
    FROM_NOBODY(MPI_Sendrecv_replace(&value, 1, MPI_INT, MPI_PROC_NULL, 0, MPI_PROC_NULL, 0, WORLD, &status));
    FROM_NOBODY(MPI_Probe(MPI_PROC_NULL, 3, WORLD, &status));
    FROM_NOBODY((MPI_Iprobe(MPI_PROC_NULL, 3, WORLD, &flag, &status), CHECK(flag)));

    FROM_NOBODY(MPI_Mprobe(MPI_PROC_NULL, 3, WORLD, &message, &status));
    CHECK(message == MPI_MESSAGE_NO_PROC);
    FROM_NOBODY(MPI_Mrecv(&value, 1, MPI_INT, &message, &status));
    CHECK(message == MPI_MESSAGE_NULL);
    FROM_NOBODY(MPI_Improbe(MPI_PROC_NULL, 3, WORLD, &flag, &message, &status));
    CHECK(flag && message == MPI_MESSAGE_NO_PROC);
    MPI_Imrecv(&value, 1, MPI_INT, &message, &request);
    FROM_NOBODY(MPI_Wait(&request, &status));
    CHECK(message == MPI_MESSAGE_NULL);

    int index;
    MPI_Irecv(TO_NOBODY, &request);
    FROM_NOBODY(MPI_Testany(1, &request, &index, &flag, &status));
    CHECK(flag && index == 0 && request == MPI_REQUEST_NULL);
    EQUAL(value, 42);

    // A shift along an open line: each end has one real side.
    MPI_Sendrecv(&rank, 1, MPI_INT, right ? right : MPI_PROC_NULL, 0, &value, 1, MPI_INT, rank ? left : MPI_PROC_NULL,
                 0, WORLD, MPI_STATUS_IGNORE);
    EQUAL(value, rank ? left : 42);

    MPI_Recv_init(TO_NOBODY, &request);
    for (int round = 0; round < 2; round++) FROM_NOBODY((MPI_Start(&request), MPI_Wait(&request, &status)));
    MPI_Request_free(&request);
    return finish();
}
