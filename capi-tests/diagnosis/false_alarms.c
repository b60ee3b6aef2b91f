// Legal programs that look stuck for several times as long as a verdict takes. The second argument picks one.
// In each, rank 0 is held up in its own way while the other ranks are blocked.
#include "../check.h"
#include <pthread.h>
#include <signal.h>

enum { PAUSE_SECONDS = 2 };

static int value;
static double begin;
static MPI_Request generalized;

static int is_early(void) { return MPI_Wtime() - begin < PAUSE_SECONDS; }

static void receive(int from, MPI_Comm comm) { MPI_Recv(&value, 1, MPI_INT, from, 0, comm, MPI_STATUS_IGNORE); }

static void send(int to, MPI_Comm comm) { MPI_Send(&rank, 1, MPI_INT, to, 0, comm); }

static void *send_late(void *unused) {
    sleep(PAUSE_SECONDS), send(0, WORLD);
    return unused;
}

static void from_thread(void) {
    pthread_t thread;
    pthread_create(&thread, NULL, send_late, NULL);
    receive(0, WORLD), pthread_join(thread, NULL);
}

static void poll_with_test(void) {
    MPI_Request request;
    MPI_Irecv(&value, 1, MPI_INT, 1, 9, WORLD, &request);
    for (int done; is_early(); usleep(100)) MPI_Test(&request, &done, MPI_STATUS_IGNORE);
    MPI_Cancel(&request), MPI_Wait(&request, MPI_STATUS_IGNORE);
}

static void complete(int number) { (void)number, MPI_Grequest_complete(generalized); }

// With no second thread, only the request itself tells that the wait can end.
static void from_signal(void) {
    MPI_Request request;
    MPI_Grequest_start(NULL, NULL, NULL, NULL, &generalized), request = generalized;
    signal(SIGALRM, complete), alarm(PAUSE_SECONDS);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

static void slow_sum(void *in, void *inout, int *count, MPI_Datatype *type) {
    (void)count, (void)type, *(int *)inout += *(int *)in;
    while (rank == 0 && is_early()) usleep(1000);
}

static void in_operator(void) {
    MPI_Op op;
    MPI_Op_create(slow_sum, 1, &op);
    for (int turn = 0; turn < 6; turn++) MPI_Barrier(WORLD);
    value = 1, MPI_Allreduce(MPI_IN_PLACE, &value, 1, MPI_INT, op, WORLD), EQUAL(value, size);
    MPI_Op_free(&op);
}

// Each rank gives a snapshot at some time, and some are stale. Only a lock in shared memory changes hands.
static void relay_lock(void) {
    MPI_Win win;
    void *base;
    MPI_Win_allocate(8, 1, MPI_INFO_NULL, WORLD, &base, &win);
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, win), usleep(800000), MPI_Win_unlock(0, win);
    MPI_Win_free(&win);
}

static void relay_messages(void) {
    for (int turn = 0; turn < size + 1; turn++) {
        if (turn % size == rank) usleep(700000), send(right, WORLD);
        if (turn % size == left) receive(left, WORLD);
    }
}

// Rank 1 gives a snapshot and is then cut off, by a command, from the message that would free it.
static void cut_off(const char *command) {
    char pid[20];
    if (rank == 1) value = getpid();
    MPI_Bcast(&value, 1, MPI_INT, 1, WORLD);
    snprintf(pid, sizeof pid, "%d", value), setenv("VICTIM", pid, 1);
    if (rank == 0) sleep(1), EQUAL(system(command), 0), send(1, WORLD), receive(1, WORLD);
    if (rank == 1) receive(0, WORLD), send(0, WORLD);
}

static void from_child(char *program) {
    MPI_Comm child;
    MPI_Comm_spawn(program, (char *[]){"1", "child", NULL}, 1, MPI_INFO_NULL, 0, WORLD, &child, MPI_ERRCODES_IGNORE);
    if (rank == 0) receive(0, child);
    MPI_Comm_disconnect(&child);
}

static void as_child(void) {
    MPI_Comm parent;
    MPI_Comm_get_parent(&parent);
    sleep(PAUSE_SECONDS), send(0, parent), MPI_Comm_disconnect(&parent);
}

static void through_port(char *program, const char *name) {
    char port[MPI_MAX_PORT_NAME];
    MPI_Comm other;
    if (name) {
        MPI_Comm_connect(name, MPI_INFO_NULL, 0, MPI_COMM_SELF, &other);
    } else {
        MPI_Open_port(MPI_INFO_NULL, port), setenv("PORT", port, 1), setenv("PROGRAM", program, 1);
        EQUAL(system("(sleep 2; \"$PROGRAM\" 1 port \"$PORT\" >/dev/null) &"), 0);
        MPI_Comm_accept(port, MPI_INFO_NULL, 0, MPI_COMM_SELF, &other), MPI_Close_port(port);
    }
    MPI_Comm_disconnect(&other);
}

#define MODE(name) (strcmp(argv[2], name) == 0)

int main(int argc, char **argv) {
    MPI_Init_thread(&argc, &argv, MODE("thread") ? MPI_THREAD_MULTIPLE : MPI_THREAD_SINGLE, &value);
    check_job(2, argv);
    begin = MPI_Wtime();
    if (MODE("child")) return as_child(), MPI_Finalize();
    if (rank == 0) {
        while (MODE("compute") && is_early()) continue;
        while (MODE("iprobe") && is_early()) MPI_Iprobe(1, 9, WORLD, &value, MPI_STATUS_IGNORE), usleep(100);
        if (MODE("test")) poll_with_test();
        if (MODE("sleep")) sleep(PAUSE_SECONDS);
        if (MODE("read")) EQUAL(fgetc(popen("sleep 2", "r")), EOF);
        if (MODE("input")) puts("reading"), fflush(stdout), getchar();
        if (MODE("thread")) from_thread();
        if (MODE("generalized")) from_signal();
        if (MODE("port")) through_port(argv[0], argv[3]);
    }
    if (MODE("operator")) in_operator();
    if (MODE("lock")) relay_lock();
    if (MODE("relay")) relay_messages();
    if (MODE("cut")) cut_off(argv[3]);
    if (MODE("spawn")) from_child(argv[0]);
    MPI_Bcast(&value, 1, MPI_INT, 0, WORLD); // @bcast
    return finish();
}
