// Users' error handlers, their inheritance, and users' error classes and codes.
#include "check.h"

static int calls, last_code;
static MPI_Comm last_comm;

static void note(MPI_Comm *comm, int *code, ...) {
    int peers;
    MPI_Comm_size(*comm, &peers);
    calls++, last_code = *code, last_comm = *comm;
    if (class_of(*code) == MPI_ERR_TAG) *code = MPI_SUCCESS;
}

static void handlers(void) {
    MPI_Errhandler handler, found;
    MPI_Comm comm, child;
    MPI_Comm_get_errhandler(WORLD, &found), CHECK(found == MPI_ERRORS_ARE_FATAL), MPI_Errhandler_free(&found);
    MPI_Comm_dup(WORLD, &comm);
    MPI_Comm_create_errhandler(note, &handler);
    MPI_Comm_set_errhandler(comm, handler);
    MPI_Comm_get_errhandler(comm, &found), CHECK(found == handler);
    MPI_Errhandler_free(&found), MPI_Errhandler_free(&handler);
    CHECK(handler == MPI_ERRHANDLER_NULL);

    FAILS(MPI_ERR_RANK, MPI_Send(NULL, 0, MPI_INT, size, 0, comm));
    CHECK(calls == 1 && last_comm == comm && class_of(last_code) == MPI_ERR_RANK);
    EQUAL(MPI_Send(NULL, 0, MPI_INT, 0, -7, comm), MPI_SUCCESS), EQUAL(calls--, 2);
    MPI_Comm_split(comm, 0, 0, &child);
    MPI_Comm_free(&comm);
    FAILS(MPI_ERR_ROOT, MPI_Bcast(NULL, 0, MPI_INT, size, child));
    CHECK(calls == 2 && last_comm == child);
    EQUAL(MPI_Comm_call_errhandler(child, MPI_ERR_OTHER), MPI_SUCCESS);
    CHECK(calls == 3 && last_code == MPI_ERR_OTHER);
    EQUAL(MPI_Barrier(child), MPI_SUCCESS), EQUAL(calls, 3);
    MPI_Comm_free(&child);
}

static void classes_and_codes(void) {
    char text[MPI_MAX_ERROR_STRING];
    int length, class, code, *last, found;
    static const int classes[] = {MPI_SUCCESS,       MPI_ERR_BUFFER,   MPI_ERR_TRUNCATE,
                                  MPI_ERR_IN_STATUS, MPI_ERR_PENDING,  MPI_ERR_WIN,
                                  MPI_ERR_IO,        MPI_ERR_TOPOLOGY, MPI_ERR_UNSUPPORTED_OPERATION};
    FOR_EACH (each, classes) {
        EQUAL(class_of(*each), *each);
        MPI_Error_string(*each, text, &length), CHECK(length > 0), EQUAL(length, strlen(text));
    }
    MPI_Add_error_class(&class), MPI_Add_error_code(class, &code);
    CHECK(class > MPI_ERR_LASTCODE && code != class && class_of(code) == class && class_of(class) == class);
    MPI_Comm_get_attr(WORLD, MPI_LASTUSEDCODE, &last, &found), CHECK(found && *last >= class);
    MPI_Error_string(code, text, &length), EQUAL(length, 0);
    MPI_Add_error_string(code, "the solver diverged");
    MPI_Error_string(code, text, &length), CHECK(strcmp(text, "the solver diverged") == 0);
}

int main(int argc, char **argv) {
    start(argc, argv);
    handlers();
    classes_and_codes();
    return finish();
}
