// MPI_THREAD_MULTIPLE: threads that send, reduce and make communicators at once, and that wait for each other.
// test-ranks: 1, 2, 3
#include "check.h"
#include <pthread.h>

enum { THREADS = 4, ROUNDS = 24, TAG_LATE = 1000 };
static MPI_Comm own[THREADS];

static void in_parallel(void *(*work)(void *)) {
    pthread_t threads[THREADS];
    for (long i = 1; i < THREADS; i++) pthread_create(&threads[i], NULL, work, (void *)i);
    work(0);
    for (int i = 1; i < THREADS; i++) pthread_join(threads[i], NULL);
}

static void *exchange(void *argument) {
    static const int sizes[] = TYPICAL_SIZES;
    int thread = (long)argument;
    for (int round = 0; round < ROUNDS; round++) {
        int bytes = sizes[(round + thread) % LENGTH(sizes)];
        char *out = filled(bytes, rank + round + thread), *in = blank(bytes);
        MPI_Request send;
        MPI_Message message;
        if (round % 2) MPI_Issend(out, bytes, MPI_BYTE, right, thread, WORLD, &send);
        if (round % 2 == 0) MPI_Isend(out, bytes, MPI_BYTE, right, thread, WORLD, &send);
        if (round % 3) {
            MPI_Recv(in, bytes, MPI_BYTE, left, thread, WORLD, MPI_STATUS_IGNORE);
        } else {
            MPI_Mprobe(MPI_ANY_SOURCE, thread, WORLD, &message, MPI_STATUS_IGNORE);
            MPI_Mrecv(in, bytes, MPI_BYTE, &message, MPI_STATUS_IGNORE);
        }
        MPI_Wait(&send, MPI_STATUS_IGNORE);
        CHECK(received(in, bytes, left + round + thread));
        free(out), free(in);
    }
    return NULL;
}

static void *make_and_reduce(void *argument) {
    int thread = (long)argument;
    for (int round = 0; round < ROUNDS; round++) {
        MPI_Comm copy, reversed;
        int mine = rank + thread + round, sum;
        MPI_Comm_dup(own[thread], &copy);
        MPI_Comm_split(copy, 0, -rank, &reversed);
        for (int i = 0; i < 3; i++) {
            COLLECTIVE(round % 2, Allreduce, Iallreduce, &mine, &sum, 1, MPI_INT, MPI_SUM, i ? own[thread] : reversed);
            EQUAL(sum, size * (size - 1) / 2 + size * (thread + round));
        }
        MPI_Comm_free(&copy), MPI_Comm_free(&reversed);
    }
    return NULL;
}

// The other threads fall asleep. Only thread 0 can end their waits, each in another way.
static void *wake_sleepers(void *argument) {
    static MPI_Request cancelled;
    static _Atomic int is_posted;
    int thread = (long)argument, value = -1, flag;
    MPI_Status status;
    if (thread == 0) {
        while (!is_posted) usleep(100);
        usleep(5000);
        MPI_Ssend(&rank, 1, MPI_INT, right, TAG_LATE + 1, WORLD);
        usleep(3000);
        MPI_Sendrecv(&rank, 1, MPI_INT, 0, TAG_LATE, &value, 1, MPI_INT, 0, 0, MPI_COMM_SELF, MPI_STATUS_IGNORE);
        usleep(3000);
        MPI_Cancel(&cancelled);
    } else if (thread == 1) {
        MPI_Recv(&value, 1, MPI_INT, left, TAG_LATE + 1, WORLD, MPI_STATUS_IGNORE), EQUAL(value, left);
    } else if (thread == 2) {
        MPI_Recv(&value, 1, MPI_INT, 0, TAG_LATE, MPI_COMM_SELF, MPI_STATUS_IGNORE), EQUAL(value, rank);
        MPI_Send(&rank, 1, MPI_INT, 0, 0, MPI_COMM_SELF);
    } else {
        MPI_Irecv(&value, 1, MPI_INT, left, TAG_LATE + 2, WORLD, &cancelled);
        is_posted = 1;
        MPI_Wait(&cancelled, &status);
        MPI_Test_cancelled(&status, &flag), CHECK(flag);
    }
    return NULL;
}

// A thread that is blocked for the whole time must not hold up the main one.
static void *await_last(void *value) {
    MPI_Recv(value, 1, MPI_INT, left, TAG_LATE, WORLD, MPI_STATUS_IGNORE);
    return NULL;
}

static void *ask_size(void *answer) { return MPI_Comm_size(WORLD, answer), NULL; }

// As one that takes Python's lock does, this callback waits for a thread that calls MPI.
static void add_after_a_call(void *in, void *inout, int *count, MPI_Datatype *type) {
    pthread_t thread;
    int answer = 0;
    pthread_create(&thread, NULL, ask_size, &answer), pthread_join(thread, NULL);
    CHECK(answer == size && *count == 1 && *type == MPI_INT);
    *(int *)inout += *(int *)in;
}

static void callbacks_let_others_in(void) {
    MPI_Op op;
    int sum;
    MPI_Op_create(add_after_a_call, 1, &op);
    MPI_Allreduce(&(int){1}, &sum, 1, MPI_INT, op, WORLD), EQUAL(sum, size);
    MPI_Op_free(&op);
}

int main(int argc, char **argv) {
    int provided, heard = -1;
    pthread_t listener;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_MULTIPLE, &provided);
    check_job(argc, argv);
    EQUAL(provided, MPI_THREAD_MULTIPLE);
    FOR_EACH (comm, own) MPI_Comm_dup(WORLD, comm);
    in_parallel(wake_sleepers);
    callbacks_let_others_in();
    pthread_create(&listener, NULL, await_last, &heard);
    in_parallel(exchange);
    in_parallel(make_and_reduce);
    MPI_Send(&rank, 1, MPI_INT, right, TAG_LATE, WORLD);
    pthread_join(listener, NULL), EQUAL(heard, left);
    FOR_EACH (comm, own) MPI_Comm_free(comm);
    return finish();
}
