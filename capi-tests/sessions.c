// Sessions before MPI_Init, beside it and after MPI_Finalize, and the communicators that are made from groups.
// The job's end is left to the last of them.
#include "check.h"

#if MPI_VERSION >= 4
static int errors_heard;

static void hear(MPI_Session *session, int *code, ...) {
    CHECK(*session != MPI_SESSION_NULL && class_of(*code) == MPI_ERR_ARG);
    errors_heard++;
}

// Frees the info object.
static int says(MPI_Info info, const char *key, const char *expected) {
    char value[64] = "";
    int flag;
    MPI_Info_get_string(info, key, &(int){sizeof value}, value, &flag), MPI_Info_free(&info);
    return flag && strcmp(value, expected) == 0;
}

static MPI_Comm whole(MPI_Session session, const char *set) {
    MPI_Group group;
    MPI_Comm comm;
    MPI_Group_from_session_pset(session, set, &group);
    MPI_Comm_create_from_group(group, "org.example.test", MPI_INFO_NULL, MPI_ERRORS_RETURN, &comm);
    MPI_Group_free(&group);
    return comm;
}

// Two communicators with the same group and tag keep their messages apart.
static void use(MPI_Session session) {
    MPI_Comm first = whole(session, "mpi://WORLD"), second = whole(session, "mpi://WORLD");
    MPI_Comm alone = whole(session, "mpi://SELF");
    MPI_Request request;
    int value;
    MPI_Comm_rank(first, &rank), MPI_Comm_size(first, &size), MPI_Comm_size(alone, &value), EQUAL(value, 1);
    left = (rank + size - 1) % size, right = (rank + 1) % size;
    MPI_Isend(&size, 1, MPI_INT, right, 0, first, &request);
    MPI_Sendrecv(&rank, 1, MPI_INT, right, 0, &value, 1, MPI_INT, left, 0, second, MPI_STATUS_IGNORE);
    EQUAL(value, left);
    MPI_Recv(&value, 1, MPI_INT, left, 0, first, MPI_STATUS_IGNORE), MPI_Wait(&request, MPI_STATUS_IGNORE);
    EQUAL(value, size);
    FAILS(MPI_ERR_RANK, MPI_Send(NULL, 0, MPI_INT, 1, 0, alone));
    MPI_Comm_free(&first), MPI_Comm_free(&second), MPI_Comm_free(&alone);
}

// A group's communicators stay apart from those of a group that starts with the same members.
static void prefixes(MPI_Session session) {
    MPI_Group world, group;
    MPI_Comm made[16];
    int count = 0, me;
    MPI_Group_from_session_pset(session, "mpi://WORLD", &world), MPI_Group_rank(world, &me),
        MPI_Group_size(world, &size);
    for (int turn = 0; turn < 2 * size; turn++) {
        int other = turn < size ? 0 : turn - size;
        if (me != 0 && me != other) continue;
        MPI_Group_incl(world, other ? 2 : 1, (int[]){0, other}, &group);
        MPI_Comm_create_from_group(group, "", MPI_INFO_NULL, MPI_ERRORS_ARE_FATAL, &made[count++]);
        MPI_Group_free(&group);
    }
    while (count--) EQUAL(MPI_Barrier(made[count]), MPI_SUCCESS), MPI_Comm_free(&made[count]);
    MPI_Group_free(&world);
}

static void ask(MPI_Session session) {
    char name[MPI_MAX_PSET_NAME_LEN], number[12];
    int sets, length = 0;
    MPI_Info info;
    MPI_Group group;
    MPI_Session_get_num_psets(session, MPI_INFO_NULL, &sets), EQUAL(sets, 2);
    MPI_Session_get_nth_pset(session, MPI_INFO_NULL, 0, &length, NULL), EQUAL(length, sizeof "mpi://WORLD");
    MPI_Session_get_nth_pset(session, MPI_INFO_NULL, 0, &length, name), CHECK(strcmp(name, "mpi://WORLD") == 0);
    sprintf(number, "%d", size);
    MPI_Session_get_pset_info(session, name, &info), CHECK(says(info, "mpi_size", number));
    length = 5, MPI_Session_get_nth_pset(session, MPI_INFO_NULL, 1, &length, name), CHECK(strcmp(name, "mpi:") == 0);
    FAILS(MPI_ERR_ARG, MPI_Session_get_nth_pset(session, MPI_INFO_NULL, 2, &length, name));
    FAILS(MPI_ERR_ARG, MPI_Group_from_session_pset(session, "mpi://nowhere", &group));
    MPI_Session_call_errhandler(session, MPI_ERR_ARG);
    EQUAL(errors_heard, 3);
}

// Even ranks face odd ones, and each group's leader is its last member.
static void from_groups(MPI_Session session) {
    MPI_Group world, sides[2];
    MPI_Comm inter;
    int odd = rank % 2, last[2] = {(size - 1) / 2, size / 2 - 1}, sum;
    MPI_Group_from_session_pset(session, "mpi://WORLD", &world);
    MPI_Group_range_incl(world, 1, (int[][3]){{0, size - 1, 2}}, &sides[0]);
    MPI_Group_difference(world, sides[0], &sides[1]);
    MPI_Intercomm_create_from_groups(sides[odd], last[odd], sides[!odd], last[!odd], "halves", MPI_INFO_NULL,
                                     MPI_ERRORS_ARE_FATAL, &inter);
    EQUAL(inter == MPI_COMM_NULL, size == 1);
    if (size > 1) {
        MPI_Allreduce(&(int){1 << rank}, &sum, 1, MPI_INT, MPI_SUM, inter);
        EQUAL(sum, (0xaa >> odd) & ((1 << size) - 1));
        MPI_Comm_free(&inter), MPI_Group_free(&sides[1]);
    }
    FAILS(MPI_ERR_GROUP, MPI_Comm_create_from_group(MPI_GROUP_NULL, "", MPI_INFO_NULL, MPI_ERRORS_RETURN, &inter));
    MPI_Group_free(&world), MPI_Group_free(&sides[0]);
}

int main(int argc, char **argv) {
    MPI_Session session;
    MPI_Errhandler handler;
    MPI_Info info;
    int flag;
    MPI_Session_create_errhandler(hear, &handler);
    MPI_Info_create(&info), MPI_Info_set(info, "thread_level", "many");
    FAILS(MPI_ERR_INFO_VALUE, MPI_Session_init(info, MPI_ERRORS_RETURN, &session));
    MPI_Info_set(info, "thread_level", "MPI_THREAD_FUNNELED");
    MPI_Session_init(info, handler, &session), MPI_Errhandler_free(&handler), MPI_Info_free(&info);
    MPI_Session_get_info(session, &info), CHECK(says(info, "thread_level", "MPI_THREAD_FUNNELED"));
    prefixes(session), use(session), ask(session), from_groups(session);
    MPI_Session_finalize(&session), CHECK(session == MPI_SESSION_NULL);
    MPI_Initialized(&flag), CHECK(!flag);

    start(argc, argv);
    MPI_Session_init(MPI_INFO_NULL, MPI_ERRORS_ARE_FATAL, &session), use(session);
    MPI_Finalize(), MPI_Finalized(&flag), CHECK(flag);
    use(session), MPI_Session_finalize(&session);
    MPI_Session_init(MPI_INFO_NULL, MPI_ERRORS_ARE_FATAL, &session), use(session), MPI_Session_finalize(&session);
    return passed();
}
#else
int main(int argc, char **argv) {
    start(argc, argv);
    return finish();
}
#endif
