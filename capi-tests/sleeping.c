// A rank that waits goes to sleep, stays asleep, and wakes when its wait is over.
// test-ranks: 2, 3, 5, 8
// test-hosts: 1
#include "proc.h"

enum Call { RECV, PROBE, WAITANY, SSEND, LARGE_SEND, BARRIER, ALLREDUCE, CALLS };

static long naps(int pid) { return atol(process_status(pid, "voluntary_ctxt_switches")); }

// Returns on seeing the process in one unbroken sleep. One that spins, yields or naps never gets there.
static void await_sleep(int pid) {
    for (int tries = 0;; tries++) {
        CHECK(tries < 20000);
        long before = naps(pid);
        int asleep = *process_status(pid, "State") == 'S';
        usleep(3000);
        if (asleep && *process_status(pid, "State") == 'S' && naps(pid) == before) return;
    }
}

int main(int argc, char **argv) {
    start(argc, argv);
    static char data[MIB];
    int pid = getpid(), pids[size], index, sum;
    MPI_Gather(&pid, 1, MPI_INT, pids, 1, MPI_INT, 0, WORLD);
    for (int call = 0; call < CALLS; call++) {
        DOING("call %d", call);
        // Repeated, since a library may change its algorithm for a communicator in steady use.
        for (int i = 0; i < 20; i++) MPI_Barrier(WORLD);
        if (rank == 0) await_sleep(pids[size - 1]), await_sleep(pids[1]);
        for (int peer = 1; rank == 0 && peer < size; peer++) {
            if (call <= WAITANY)
                MPI_Send(data, 1, MPI_BYTE, peer, 0, WORLD);
            else if (call <= LARGE_SEND)
                MPI_Recv(data, MIB, MPI_BYTE, peer, 0, WORLD, MPI_STATUS_IGNORE);
        }
        if (rank != 0) {
            MPI_Request request;
            if (call == PROBE) MPI_Probe(0, 0, WORLD, MPI_STATUS_IGNORE);
            if (call <= PROBE) MPI_Recv(data, 1, MPI_BYTE, 0, 0, WORLD, MPI_STATUS_IGNORE);
            if (call == WAITANY) MPI_Irecv(data, 1, MPI_BYTE, MPI_ANY_SOURCE, 0, WORLD, &request);
            if (call == WAITANY) MPI_Waitany(1, &request, &index, MPI_STATUS_IGNORE);
            if (call == SSEND) MPI_Ssend(data, 1, MPI_BYTE, 0, 0, WORLD);
            if (call == LARGE_SEND) MPI_Ssend(data, MIB, MPI_BYTE, 0, 0, WORLD);
        }
        if (call == BARRIER) MPI_Barrier(WORLD);
        if (call == ALLREDUCE) MPI_Allreduce(&(int){1}, &sum, 1, MPI_INT, MPI_SUM, WORLD), EQUAL(sum, size);
    }
    return finish();
}
