// Every way to make an intracommunicator gives the right members and a context of its own.
#include "check.h"
#include <sched.h>

// Checks that the members are the world's ranks first, first + step, ..., then frees the communicator.
static void check_members(MPI_Comm *comm, int first, int step, int count) {
    int me, peers, members[size], from;
    MPI_Status status;
    MPI_Comm_rank(*comm, &me), MPI_Comm_size(*comm, &peers);
    EQUAL(peers, count);
    EQUAL(first + me * step, rank);
    MPI_Allgather(&rank, 1, MPI_INT, members, 1, MPI_INT, *comm);
    for (int i = 0; i < count; i++) EQUAL(members[i], first + i * step);
    MPI_Sendrecv(&rank, 1, MPI_INT, (me + 1) % peers, 0, &from, 1, MPI_INT, MPI_ANY_SOURCE, 0, *comm, &status);
    EQUAL(status.MPI_SOURCE, (me + peers - 1) % peers);
    EQUAL(from, members[status.MPI_SOURCE]);
    MPI_Comm_test_inter(*comm, &from), CHECK(!from);
    MPI_Comm_free(comm);
    CHECK(*comm == MPI_COMM_NULL);
}

static int compared(MPI_Comm comm) {
    int result;
    MPI_Comm_compare(WORLD, comm, &result);
    return result;
}

static void duplicate_and_split(void) {
    MPI_Comm comm, nested;
    EQUAL(compared(WORLD), MPI_IDENT);
    EQUAL(compared(MPI_COMM_SELF), size > 1 ? MPI_UNEQUAL : MPI_CONGRUENT);
    MPI_Comm_dup(WORLD, &comm), EQUAL(compared(comm), MPI_CONGRUENT), check_members(&comm, 0, 1, size);
    MPI_Comm_dup_with_info(WORLD, MPI_INFO_NULL, &comm), check_members(&comm, 0, 1, size);
    MPI_Comm_dup(MPI_COMM_SELF, &comm), check_members(&comm, rank, 1, 1);
    MPI_Comm_split(WORLD, rank % 2 * INT_MAX, 0, &comm), check_members(&comm, rank % 2, 2, (size + 1 - rank % 2) / 2);
    MPI_Comm_split(WORLD, 0, -rank, &comm), EQUAL(compared(comm), size > 1 ? MPI_SIMILAR : MPI_CONGRUENT);
    MPI_Comm_split(comm, rank ? 0 : MPI_UNDEFINED, INT_MIN, &nested);
    check_members(&comm, size - 1, -1, size);
    if (rank == 0)
        CHECK(nested == MPI_COMM_NULL);
    else
        check_members(&nested, size - 1, -1, size - 1);
}

// Ranks share memory if they are on one host, and the user has not ruled it out.
static void by_host(void) {
    char names[size][MPI_MAX_PROCESSOR_NAME], *transports = getenv("RMPI_TRANSPORTS");
    int length, first = 0, same;
    MPI_Comm comm, expected;
    memset(names, 0, sizeof names), MPI_Get_processor_name(names[rank], &length);
    MPI_Allgather(MPI_IN_PLACE, 0, MPI_CHAR, names, sizeof *names, MPI_CHAR, WORLD);
    while (strcmp(names[first], names[rank])) first++;
    MPI_Comm_split(WORLD, transports && !strstr(transports, "shm") ? rank : first, -rank, &expected);
    MPI_Comm_split_type(WORLD, MPI_COMM_TYPE_SHARED, -rank, MPI_INFO_NULL, &comm);
    MPI_Comm_compare(comm, expected, &same), EQUAL(same, MPI_CONGRUENT);
    MPI_Barrier(comm), MPI_Comm_free(&comm), MPI_Comm_free(&expected);
    MPI_Comm_split_type(WORLD, MPI_UNDEFINED, 0, MPI_INFO_NULL, &comm), CHECK(comm == MPI_COMM_NULL);
}

// Ranks pin themselves to two CPUs in turn, and are split by CPU.
static void by_hardware(void) {
#if MPI_VERSION > 4 || (MPI_VERSION == 4 && MPI_SUBVERSION >= 1)
    cpu_set_t allowed, one;
    char value[8];
    int cpu = -1, found, same;
    MPI_Info info;
    MPI_Comm host, comm, expected;
    sched_getaffinity(0, sizeof allowed, &allowed);
    for (int turns = rank % 2 + 1; turns > 0; turns -= !!CPU_ISSET(cpu, &allowed)) cpu = (cpu + 1) % CPU_SETSIZE;
    CPU_ZERO(&one);
    CPU_SET(cpu, &one);
    for (int pinned = 0; pinned < 2; pinned++) {
        if (pinned) sched_setaffinity(0, sizeof one, &one);
        MPI_Get_hw_resource_info(&info);
        MPI_Info_get_string(info, "hwloc://PU", &(int){sizeof value}, value, &found), MPI_Info_free(&info);
        CHECK(found && !strcmp(value, pinned || CPU_COUNT(&allowed) == 1 ? "true" : "false"));
    }
    MPI_Comm_split_type(WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &host),
        MPI_Comm_split(host, cpu, -rank, &expected);
    MPI_Info_create(&info), MPI_Info_set(info, "mpi_hw_resource_type", "hwloc://PU");
    MPI_Comm_split_type(WORLD, MPI_COMM_TYPE_HW_GUIDED, -rank, info, &comm);
    sched_setaffinity(0, sizeof allowed, &allowed);
    MPI_Comm_compare(comm, expected, &same), EQUAL(same, MPI_CONGRUENT);
    MPI_Comm_free(&comm), MPI_Comm_free(&expected), MPI_Info_free(&info);

    char resource[32];
    int neighbours;
    MPI_Comm_size(host, &neighbours), MPI_Comm_free(&host), MPI_Info_create(&info);
    MPI_Comm_split_type(WORLD, MPI_COMM_TYPE_HW_UNGUIDED, 0, info, &comm);
    MPI_Info_get_string(info, "mpi_hw_resource_type", &(int){sizeof resource}, resource, &found), MPI_Info_free(&info);
    CHECK(found == (neighbours < size) && found == (comm != MPI_COMM_NULL));
    if (found) CHECK(!strcmp(resource, "mpi_shared_memory")), MPI_Comm_free(&comm);
#endif
}

static void from_groups(void) {
    MPI_Group world, half;
    MPI_Comm comm;
    int last = size - 1 - (size - 1 - rank) % 2;
    MPI_Comm_group(WORLD, &world);
    MPI_Group_range_incl(world, 1, (int[][3]){{last, 0, -2}}, &half);
    MPI_Comm_create(WORLD, half, &comm), check_members(&comm, last, -2, last / 2 + 1);
    MPI_Comm_create(WORLD, rank % 2 ? MPI_GROUP_EMPTY : half, &comm);
    if (rank % 2)
        CHECK(comm == MPI_COMM_NULL);
    else
        check_members(&comm, last, -2, last / 2 + 1);
    // Only members take part, and the halves make different numbers of calls.
    for (int i = 0; i <= rank % 2 * 2; i++)
        MPI_Comm_create_group(WORLD, half, 5, &comm), check_members(&comm, last, -2, last / 2 + 1);
    MPI_Comm_dup(WORLD, &comm), check_members(&comm, 0, 1, size);
    MPI_Group_free(&half), MPI_Group_free(&world);
}

// Creations with equal arguments, and nonblocking ones started in different orders on different parents.
static void contexts_differ(void) {
    MPI_Comm comms[10];
    MPI_Request requests[10];
    MPI_Group world;
    int numbers[10], found;
    MPI_Comm_group(WORLD, &world);
    MPI_Comm_dup(WORLD, &comms[0]), MPI_Comm_create(WORLD, world, &comms[1]);
    MPI_Comm_create_group(WORLD, world, 0, &comms[2]), MPI_Comm_create_group(WORLD, world, 0, &comms[3]);
    for (int k = 0; k < 6; k++) MPI_Comm_idup(comms[(k ^ rank % 2) % 2], &comms[4 + (k ^ rank % 2)], &requests[k]);
    MPI_Waitall(6, requests, MPI_STATUSES_IGNORE);
    for (int i = 0; i < 10; i++) numbers[i] = i, MPI_Isend(&numbers[i], 1, MPI_INT, right, 0, comms[i], &requests[i]);
    for (int i = 9; i >= 0; i--) MPI_Recv(&found, 1, MPI_INT, left, 0, comms[i], MPI_STATUS_IGNORE), EQUAL(found, i);
    MPI_Waitall(10, requests, MPI_STATUSES_IGNORE);
    FOR_EACH (comm, comms) check_members(comm, 0, 1, size);
    MPI_Group_free(&world);
}

static void freed_with_a_receive_pending(void) {
    MPI_Comm comm;
    MPI_Request requests[2];
    int in = -1;
    MPI_Comm_dup(WORLD, &comm);
    MPI_Irecv(&in, 1, MPI_INT, left, 0, comm, &requests[0]);
    if (rank == 0) usleep(2000);
    MPI_Issend(&rank, 1, MPI_INT, right, 0, comm, &requests[1]);
    MPI_Comm_free(&comm);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
    EQUAL(in, left);
}

static void names(void) {
    char name[MPI_MAX_OBJECT_NAME];
    int length;
    MPI_Comm comm;
    MPI_Comm_get_name(WORLD, name, &length), CHECK(length == 14 && strcmp(name, "MPI_COMM_WORLD") == 0);
    MPI_Comm_get_name(MPI_COMM_SELF, name, &length), CHECK(strcmp(name, "MPI_COMM_SELF") == 0);
    MPI_Comm_dup(WORLD, &comm);
    MPI_Comm_get_name(comm, name, &length), EQUAL(length, 0);
    MPI_Comm_set_name(comm, "solver");
    MPI_Comm_get_name(comm, name, &length), CHECK(length == 6 && strcmp(name, "solver") == 0);
    MPI_Comm_free(&comm);
}

int main(int argc, char **argv) {
    start(argc, argv);
    duplicate_and_split();
    by_host();
    by_hardware(), from_groups();
    contexts_differ();
    freed_with_a_receive_pending();
    names();
    return finish();
}
