// Counts the page faults of traffic that follows a first contact.
// With a third argument, as under --realtime, MPI_Init alone is the first contact, and no wait may sleep.
#include "../proc.h"
#include "meter.h"
#include <sys/resource.h>

enum { MOST = MIB };
static char *out, *in;

static struct rusage usage(void) {
    struct rusage now;
    getrusage(RUSAGE_THREAD, &now);
    return now;
}

static long faults(void) { return usage().ru_minflt + usage().ru_majflt; }

static void exchange(int bytes) {
    MPI_Request receive;
    MPI_Irecv(in, bytes, MPI_BYTE, left, 0, WORLD, &receive);
    MPI_Sendrecv(NULL, 0, MPI_BYTE, left, 1, NULL, 0, MPI_BYTE, right, 1, WORLD, MPI_STATUS_IGNORE);
    MPI_Send(fill(out, bytes, rank), bytes, MPI_BYTE, right, 0, WORLD);
    MPI_Wait(&receive, MPI_STATUS_IGNORE);
    CHECK(holds(in, bytes, left));
}

// A burst that arrives before its receives.
static void arrive_early(void) {
    enum { BURST = 12, BYTES = 60000 };
    for (int i = 0; i < BURST; i++) MPI_Send(out, BYTES - 999 * i, MPI_BYTE, right, 0, WORLD);
    MPI_Sendrecv(NULL, 0, MPI_BYTE, right, 1, NULL, 0, MPI_BYTE, left, 1, WORLD, MPI_STATUS_IGNORE);
    for (int i = 0; i < BURST; i++) MPI_Recv(in, BYTES, MPI_BYTE, left, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Sendrecv(NULL, 0, MPI_BYTE, left, 2, NULL, 0, MPI_BYTE, right, 2, WORLD, MPI_STATUS_IGNORE);
}

static long shared_pages(void) { return atol(process_status(getpid(), "RssShmem")); }

static void after_first_contact(void) {
    exchange(8);
    long before = shared_pages();
    for (int i = 0; i < 600; i++) exchange(mix(0, i) % (MOST >> i % 16));
    EQUAL(shared_pages(), before);

    // Code that runs for the first time may still fault, as when a wait first sleeps. But nothing may do so each time.
    arrive_early();
    int faulty_rounds = 0;
    for (int i = 0; i < 100; i++) {
        before = faults();
        arrive_early();
        faulty_rounds += faults() > before;
    }
    CHECK(faulty_rounds < 10);
}

static void in_real_time(void) {
    long before = faults();
    for (int i = 0; i < 60; i++) {
        int bytes = mix(0, i) % (MOST / size >> i % 16), to = (rank + i) % size, from = (rank + size - i % size) % size;
        MPI_Sendrecv(out, bytes, MPI_BYTE, to, 0, in, bytes, MPI_BYTE, from, 0, WORLD, MPI_STATUS_IGNORE);
        MPI_Allreduce(out, in, bytes / 4, MPI_UNSIGNED, MPI_SUM, WORLD);
        MPI_Alltoall(out, bytes, MPI_BYTE, in, bytes, MPI_BYTE, WORLD);
        exchange(bytes), arrive_early();
        if (rank == 0 && i % 20 == 0) usleep(20000);
    }
    EQUAL(faults() - before, 0);
    CHECK(atol(process_status(getpid(), "VmLck")) > 0);
    EQUAL(ticks_while_waiting("sleeps"), 0);
}

int main(int argc, char **argv) {
    out = blank(MOST), in = blank(MOST);
    start(argc, argv);
    if (argc > 3)
        in_real_time();
    else
        after_first_contact();
    return finish();
}
