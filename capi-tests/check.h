// What the test programs share. They use nothing but standard MPI, and never assume what a handle is.
//
// Usage: mpiexec -n RANKS program RANKS [LIBRARY], where LIBRARY is how MPI_Get_library_version must start.
// Rank 0 prints "passed". The first failed check prints its line and ends the job.
#pragma once
#define _GNU_SOURCE
#include <limits.h>
#include <mpi.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define WORLD MPI_COMM_WORLD
#define KIB 1024
#define MIB (1024 * 1024)
#define LENGTH(array) ((int)(sizeof(array) / sizeof *(array)))
#define FOR_EACH(item, array) for (__typeof__(&*(array)) item = (array); item < (array) + LENGTH(array); item++)

// This process in MPI_COMM_WORLD, and its neighbours in a ring. On one rank it is its own neighbour.
static int rank, size, left, right;

// Printed with a failure, to tell which turn of a loop it was.
static char doing[200];
#define DOING(...) snprintf(doing, sizeof doing, __VA_ARGS__)

static inline void check_equal(long long found, long long expected, const char *what, const char *file, int line) {
    if (found == expected) return;
    fprintf(stderr, "%s:%d: rank %d of %d: %s is %lld, not %lld %s\n", file, line, rank, size, what, found, expected,
            doing);
    _exit(1);
}

static inline int class_of(int code) {
    int class = -1;
    MPI_Error_class(code, &class);
    return class;
}

#define CHECK(condition) check_equal(!!(condition), 1, #condition, __FILE__, __LINE__)
#define EQUAL(found, expected) check_equal(found, expected, #found, __FILE__, __LINE__)
#define FAILS(class, call) check_equal(class_of(call), class, "the class of " #call, __FILE__, __LINE__)

// Follows MPI_Init. Under the wrong launcher, N jobs of one rank would pass every other check.
static inline void check_job(int argc, char **argv) {
    MPI_Comm_rank(WORLD, &rank);
    MPI_Comm_size(WORLD, &size);
    left = (rank + size - 1) % size;
    right = (rank + 1) % size;
    CHECK(argc > 1);
    EQUAL(size, atoi(argv[1]));
    char library[MPI_MAX_LIBRARY_VERSION_STRING];
    int length;
    MPI_Get_library_version(library, &length);
    if (argc > 2) CHECK(strncmp(library, argv[2], strlen(argv[2])) == 0);
}

static inline void start(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    check_job(argc, argv);
}

static inline int passed(void) {
    if (rank == 0) puts("passed");
    return 0;
}

static inline int finish(void) {
    int stray;
    MPI_Barrier(WORLD);
    MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &stray, MPI_STATUS_IGNORE);
    CHECK(!stray);
    EQUAL(MPI_Finalize(), MPI_SUCCESS);
    return passed();
}

static inline int count_of(const MPI_Status *status, MPI_Datatype type) {
    int count = -1;
    MPI_Get_count(status, type, &count);
    return count;
}

#define STATUS_IS(status, source, tag, bytes)                                                                          \
    (EQUAL((status).MPI_SOURCE, source), EQUAL((status).MPI_TAG, tag), EQUAL(count_of(&(status), MPI_BYTE), bytes))

// A hash, so that any rank can work out any other rank's data.
static inline uint64_t mix(uint64_t seed, uint64_t index) {
    uint64_t x = (seed * 0x100000001b3 + index + 1) * 0x9e3779b97f4a7c15;
    x = (x ^ x >> 31) * 0xbf58476d1ce4e5b9;
    return x ^ x >> 29;
}

// Writes bytes that depend on the seed and never repeat, so that a misplaced fragment shows.
static inline void *fill(void *buffer, size_t bytes, int seed) {
    uint64_t word = mix(seed, 0);
    size_t at = 0;
    for (; at + 8 <= bytes; at += 8, word += 0x9e3779b97f4a7c15) memcpy((char *)buffer + at, &word, 8);
    memcpy((char *)buffer + at, &word, bytes - at);
    return buffer;
}

// Whether the buffer is as fill left it.
static inline int holds(const void *buffer, size_t bytes, int seed) {
    uint64_t word = mix(seed, 0), found, wrong = 0;
    size_t at = 0;
    for (; at + 8 <= bytes; at += 8, word += 0x9e3779b97f4a7c15) {
        memcpy(&found, (const char *)buffer + at, 8);
        wrong |= found ^ word;
    }
    return !wrong && memcmp((const char *)buffer + at, &word, bytes - at) == 0;
}

// Memory that nothing should write holds BLANK. A buffer from `blank` has GUARD such bytes beyond its end.
enum { BLANK = 0xa5, GUARD = 64 };

static inline void *blank(size_t bytes) {
    void *buffer = malloc(bytes + GUARD);
    CHECK(buffer);
    return memset(buffer, BLANK, bytes + GUARD);
}

static inline int is_blank(const void *buffer, size_t bytes) {
    const unsigned char *at = buffer;
    return bytes == 0 || (at[0] == BLANK && memcmp(at, at + 1, bytes - 1) == 0);
}

static inline void *filled(size_t bytes, int seed) { return fill(blank(bytes), bytes, seed); }

// Whether exactly these bytes came into a blank buffer.
static inline int received(const void *buffer, size_t bytes, int seed) {
    return holds(buffer, bytes, seed) && is_blank((const char *)buffer + bytes, GUARD);
}

// One size in each protocol that a library is likely to have.
#define TYPICAL_SIZES                                                                                                  \
    { 0, 1, 40, 1000, 20001, 300007 }

// Headers older than MPI 4 have no persistent collectives, so their third form is the blocking one again.
#if MPI_VERSION >= 4
#define PERSISTENT_COLLECTIVE(request, Name, ...)                                                                      \
    (MPI_##Name##_init(__VA_ARGS__, MPI_INFO_NULL, request) || MPI_Start(request))
#else
#define PERSISTENT_COLLECTIVE(request, Name, ...) MPI_##Name(__VA_ARGS__)
#endif

enum { BLOCKING, NONBLOCKING, PERSISTENT, FORMS };

// Calls a collective in one of its forms: COLLECTIVE(form, Bcast, Ibcast, arguments).
#define COLLECTIVE(form, Blocking, Nonblocking, ...)                                                                   \
    do {                                                                                                               \
        MPI_Request request_ = MPI_REQUEST_NULL;                                                                       \
        EQUAL((form) == BLOCKING      ? MPI_##Blocking(__VA_ARGS__)                                                    \
              : (form) == NONBLOCKING ? MPI_##Nonblocking(__VA_ARGS__, &request_)                                      \
                                      : PERSISTENT_COLLECTIVE(&request_, Blocking, __VA_ARGS__),                       \
              MPI_SUCCESS);                                                                                            \
        MPI_Wait(&request_, MPI_STATUS_IGNORE);                                                                        \
        if (request_ != MPI_REQUEST_NULL) MPI_Request_free(&request_);                                                 \
    } while (0)

// Joins the ranks that have a color with those that do not, each in the reverse of the world's order. Both must exist.
static inline MPI_Comm intercomm(int (*color)(int rank)) {
    MPI_Comm local, inter;
    int remote_leader = size - 1;
    while (color(remote_leader) == color(rank)) remote_leader--;
    MPI_Comm_split(WORLD, color(rank), -rank, &local);
    MPI_Intercomm_create(local, 0, WORLD, remote_leader, 7, &inter);
    MPI_Comm_free(&local);
    return inter;
}

static inline int every_third(int rank) { return rank % 3 == 1; }
