// A random, legal program that checks every byte it receives. `make soak` runs it for an hour.
//
// Usage: soak RANKS [LIBRARY [SEED ROUNDS SECONDS]]. A seed gives the same calls each time. The run ends after so many
// rounds or seconds, and prints a line for each round.
// test-ranks: 1, 3, 8
#include "soak/growth.h"
#include "soak/messages.h"
#include "soak/windows.h"
#include <pthread.h>

enum { STEPS_PER_ROUND = 60, COMMUNICATORS = 4, MOST_THREADS = 3, WARM_ROUNDS = 20 };

static uint64_t seed;
static int threads;
static long round_number;
// Each thread's copy of the world, then communicators that come and go. Their colors tell the pieces of a split apart.
static struct Pool {
    MPI_Comm comms[COMMUNICATORS];
    int colors[COMMUNICATORS];
} pools[MOST_THREADS];

static void replace_a_communicator(struct Pool *pool) {
    int slot = 1 + roll(&shared, COMMUNICATORS - 1), pieces = roll(&shared, 4), shuffles = once_in(&shared, 2);
    // Its pending operations must still end well.
    MPI_Comm_free(&pool->comms[slot]);
    pool->colors[slot] = pieces ? first_word(rank, 0) % pieces : 0;
    if (pieces)
        MPI_Comm_split(pool->comms[0], pool->colors[slot], shuffles * (first_word(rank, 1) % 99), &comm);
    else
        MPI_Comm_dup(pool->comms[0], &comm);
    pool->comms[slot] = comm;
}

static void *play_round(void *argument) {
    static void (*const steps[])(void) = {
        scatter_messages, scatter_messages, scatter_messages, funnel_messages, shift_messages,
        cancel_a_receive, move_data,        move_data,        move_data,       move_data,
        reduce_data,      reduce_data,      reduce_data,      reduce_data,     meet};
    struct Pool *pool = argument;
    buffer_left = SEND_BUFFER / threads;
    for (step = round_number * STEPS_PER_ROUND; step < (round_number + 1) * STEPS_PER_ROUND; step++) {
        shared = mix(seed * MOST_THREADS + (pool - pools), step);
        own = mix(shared, rank);
        if (once_in(&shared, 25)) replace_a_communicator(pool);
        int slot = roll(&shared, COMMUNICATORS);
        shared += pool->colors[slot];
        comm = pool->comms[slot];
        MPI_Comm_rank(comm, &me);
        MPI_Comm_size(comm, &members);
        if (once_in(&shared, 40))
            use_a_window();
        else
            steps[roll(&shared, LENGTH(steps))]();
        take_a_breath();
    }
    settle();
    return NULL;
}

static void play_on_all_threads(char *send_buffer) {
    pthread_t others[MOST_THREADS];
    MPI_Buffer_attach(send_buffer, SEND_BUFFER);
    for (int i = 1; i < threads; i++) EQUAL(pthread_create(&others[i], NULL, play_round, &pools[i]), 0);
    play_round(pools);
    for (int i = 1; i < threads; i++) pthread_join(others[i], NULL);
    MPI_Buffer_detach(&send_buffer, &(int){0});
}

int main(int argc, char **argv) {
    int is_long = argc > 5, provided;
    long rounds = is_long ? atol(argv[4]) : 3;
    seed = is_long ? strtoull(argv[3], NULL, 10) : 1;
    threads = seed % 4 ? 1 : 1 + seed / 4 % MOST_THREADS;
    MPI_Init_thread(&argc, &argv, seed % 4 ? MPI_THREAD_SINGLE : MPI_THREAD_MULTIPLE, &provided);
    check_job(argc, argv);
    MPI_Type_create_resized(MPI_UNSIGNED, 0, 8, &spaced);
    MPI_Type_commit(&spaced);
    MPI_Op_create(compose_all, 0, &composition);
    FOR_EACH (pool, pools)
        FOR_EACH (each, pool->comms) MPI_Comm_dup(WORLD, each);
    char *send_buffer = blank(SEND_BUFFER);

    double end = MPI_Wtime() + (is_long ? atof(argv[5]) : 1e9);
    Usage early = {0};
    for (int goes_on = 1; goes_on; round_number++) {
        play_on_all_threads(send_buffer);
        // All the others wait long enough for a search for deadlock, which must find none.
        if (is_long && round_number == 2 && seed % 5 == 0 && rank == (int)(seed / 5 % size)) sleep(3);
        int has_time = round_number + 1 < rounds && MPI_Wtime() < end;
        MPI_Allreduce(&has_time, &goes_on, 1, MPI_INT, MPI_LAND, WORLD);
        if (round_number == WARM_ROUNDS) early = usage();
        if (is_long && rank == 0) printf("round %ld\n", round_number), fflush(stdout);
    }
    if (round_number > WARM_ROUNDS) check_growth(early, usage());
    if (is_long && rank == 0 && round_number > WARM_ROUNDS) puts(doing);

    FOR_EACH (pool, pools)
        FOR_EACH (each, pool->comms) MPI_Comm_free(each);
    MPI_Op_free(&composition);
    MPI_Type_free(&spaced);
    free(send_buffer);
    return finish();
}
