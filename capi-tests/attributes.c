// Attributes on communicators and datatypes, their callbacks, and the predefined ones.
#include "check.h"

static char values[8], state;
static int deletions, finalize_order;
static void *last_deleted;

// Callbacks may call MPI.
static int copy_next(MPI_Comm comm, int key, void *extra, void *value, void *copy, int *keep) {
    void *current;
    MPI_Comm_get_attr(comm, key, &current, keep);
    CHECK(extra == &state && *keep && current == value);
    *(void **)copy = (char *)value + 1;
    return MPI_SUCCESS;
}

static int note_deletion(MPI_Comm comm, int key, void *value, void *extra) {
    (void)key;
    int peers;
    MPI_Comm_size(comm, &peers);
    CHECK(extra == &state && peers == size);
    deletions++, last_deleted = value;
    return MPI_SUCCESS;
}

static void *attribute(MPI_Comm comm, int key) {
    void *value;
    int found;
    MPI_Comm_get_attr(comm, key, &value, &found);
    return found ? value : NULL;
}

static void on_communicators(void) {
    int own, shared, private;
    MPI_Comm comm, copy;
    MPI_Comm_create_keyval(copy_next, note_deletion, &own, &state);
    MPI_Comm_create_keyval(MPI_COMM_DUP_FN, MPI_COMM_NULL_DELETE_FN, &shared, NULL);
    MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, MPI_COMM_NULL_DELETE_FN, &private, NULL);
    MPI_Comm_dup(WORLD, &comm);
    CHECK(!attribute(comm, own));
    MPI_Comm_set_attr(comm, own, values), MPI_Comm_set_attr(comm, own, values + 1);
    CHECK(deletions == 1 && last_deleted == values && attribute(comm, own) == values + 1);
    MPI_Comm_set_attr(comm, shared, values + 5), MPI_Comm_set_attr(comm, private, values + 6);

    MPI_Comm_split(comm, 0, 0, &copy);
    CHECK(!attribute(copy, own) && !attribute(copy, shared));
    MPI_Comm_free(&copy);
    MPI_Comm_dup(comm, &copy);
    CHECK(attribute(copy, own) == values + 2 && attribute(copy, shared) == values + 5 && !attribute(copy, private));
    MPI_Comm_delete_attr(comm, own);
    CHECK(deletions == 2 && last_deleted == values + 1 && !attribute(comm, own));

    // A freed key lives on while an attribute uses it.
    MPI_Comm_free_keyval(&own), MPI_Comm_free_keyval(&shared), MPI_Comm_free_keyval(&private);
    EQUAL(own, MPI_KEYVAL_INVALID);
    MPI_Comm_free(&copy), MPI_Comm_free(&comm);
    CHECK(deletions == 3 && last_deleted == values + 2);
}

static int refuse_copy(MPI_Comm comm, int key, void *extra, void *value, void *copy, int *keep) {
    (void)comm, (void)key, (void)extra, (void)value, (void)copy, (void)keep;
    return MPI_ERR_OTHER;
}

static void failing_callback(void) {
    int key;
    MPI_Comm comm, copy;
    MPI_Comm_dup(MPI_COMM_SELF, &comm);
    MPI_Comm_set_errhandler(comm, MPI_ERRORS_RETURN);
    MPI_Comm_create_keyval(refuse_copy, MPI_COMM_NULL_DELETE_FN, &key, NULL);
    MPI_Comm_set_attr(comm, key, values);
    CHECK(MPI_Comm_dup(comm, &copy) != MPI_SUCCESS);
    MPI_Comm_free(&comm), MPI_Comm_free_keyval(&key);
}

static int note_type_deletion(MPI_Datatype type, int key, void *value, void *extra) {
    (void)type, (void)key, (void)extra;
    deletions++, last_deleted = value;
    return MPI_SUCCESS;
}

static void on_datatypes(void) {
    int key, found;
    void *value;
    MPI_Datatype copy;
    deletions = 0;
    MPI_Type_create_keyval(MPI_TYPE_DUP_FN, note_type_deletion, &key, NULL);
    MPI_Type_set_attr(MPI_INT, key, values + 3);
    MPI_Type_dup(MPI_INT, &copy);
    MPI_Type_get_attr(copy, key, &value, &found), CHECK(found && value == values + 3);
    MPI_Type_free(&copy), EQUAL(deletions, 1);
    MPI_Type_delete_attr(MPI_INT, key), EQUAL(deletions, 2);
    MPI_Type_get_attr(MPI_INT, key, &value, &found), CHECK(!found);
    MPI_Type_free_keyval(&key);
}

static void predefined(void) {
    int *tag = attribute(WORLD, MPI_TAG_UB), *io = attribute(WORLD, MPI_IO);
    int *global = attribute(WORLD, MPI_WTIME_IS_GLOBAL), *last = attribute(WORLD, MPI_LASTUSEDCODE);
    int *app = attribute(WORLD, MPI_APPNUM), *universe = attribute(WORLD, MPI_UNIVERSE_SIZE);
    CHECK(tag && *tag >= 32767);
    CHECK(io && (*io == MPI_ANY_SOURCE || *io == rank));
    CHECK(!global || *global == 0 || *global == 1);
    CHECK(last && *last >= MPI_ERR_LASTCODE);
    CHECK(!app || *app == 0);
    CHECK(!universe || *universe > 0);
}

// MPI_Finalize first deletes the attributes of MPI_COMM_SELF, newest first, while MPI still works.
static int at_finalize(MPI_Comm comm, int key, void *value, void *extra) {
    (void)comm, (void)key, (void)extra;
    int finalized;
    MPI_Finalized(&finalized), CHECK(!finalized);
    MPI_Barrier(WORLD);
    finalize_order = finalize_order * 10 + ((char *)value - values);
    return MPI_SUCCESS;
}

int main(int argc, char **argv) {
    start(argc, argv);
    on_communicators();
    failing_callback();
    on_datatypes();
    predefined();
    int keys[3];
    FOR_EACH (key, keys) MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, at_finalize, key, NULL);
    for (int i = 1; i <= 3; i++) MPI_Comm_set_attr(MPI_COMM_SELF, keys[i % 3], values + i);
    MPI_Finalize();
    EQUAL(finalize_order, 321);
    return passed();
}
