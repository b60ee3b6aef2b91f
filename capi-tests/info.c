// Info objects.
#include "check.h"

static int has(MPI_Info info, const char *key, const char *expected) {
    char value[MPI_MAX_INFO_VAL + 1];
    int found, length;
    MPI_Info_get(info, key, MPI_MAX_INFO_VAL, value, &found);
    if (!found) return 0;
    MPI_Info_get_valuelen(info, key, &length, &found);
    return found && length == (int)strlen(expected) && strcmp(value, expected) == 0;
}

static int keys_in(MPI_Info info) {
    int keys;
    MPI_Info_get_nkeys(info, &keys);
    return keys;
}

int main(int argc, char **argv) {
    start(argc, argv);
    MPI_Info info, copy;
    char text[2 * MPI_MAX_INFO_VAL], other[MPI_MAX_INFO_KEY + 1];
    int found, room;
    MPI_Info_create(&info), EQUAL(keys_in(info), 0);
    MPI_Info_set(info, "colour", "red"), MPI_Info_set(info, "Colour", "green"),
        MPI_Info_set(info, "colour", "dark blue");
    CHECK(keys_in(info) == 2 && has(info, "colour", "dark blue") && has(info, "Colour", "green"));
    MPI_Info_dup(info, &copy);
    for (int i = 0; i < 2; i++) {
        MPI_Info_get_nthkey(info, i, text), MPI_Info_get_nthkey(copy, i, other);
        CHECK(strcmp(text, other) == 0 && strcmp(text + 1, "olour") == 0);
    }
    MPI_Info_delete(info, "Colour");
    CHECK(keys_in(info) == 1 && !has(info, "Colour", "green") && has(copy, "Colour", "green"));

    memset(text, BLANK, sizeof text);
    MPI_Info_get(info, "absent", 10, text, &found), CHECK(!found && is_blank(text, GUARD));
    MPI_Info_get_string(info, "colour", (room = 0, &room), text, &found),
        CHECK(found && room == 10 && is_blank(text, 1));
    MPI_Info_get_string(info, "colour", (room = 3, &room), text, &found), CHECK(room == 10 && strcmp(text, "da") == 0);
    CHECK(is_blank(text + 3, GUARD));

    // Hints that mean nothing are ignored.
    MPI_Comm comm;
    MPI_Info used;
    MPI_Comm_dup_with_info(WORLD, info, &comm), MPI_Comm_set_info(comm, copy), MPI_Comm_get_info(comm, &used);
    CHECK(used != MPI_INFO_NULL && keys_in(used) >= 0 && keys_in(MPI_INFO_ENV) >= 0);
    MPI_Info_free(&used), MPI_Comm_free(&comm);

    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN), MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    MPI_Info_get(info, "colour", 4, text, &found),
        CHECK(found && strcmp(text, "dark") == 0 && is_blank(text + 5, GUARD));
    memset(text, 'x', sizeof text), text[sizeof text - 1] = 0;
    FAILS(MPI_ERR_INFO_KEY, MPI_Info_set(info, text, "value"));
    FAILS(MPI_ERR_INFO_VALUE, MPI_Info_set(info, "key", text));
    FAILS(MPI_ERR_INFO_NOKEY, MPI_Info_delete(info, "absent"));
    FAILS(MPI_ERR_ARG, MPI_Info_get_nthkey(info, 1, other));
    FAILS(MPI_ERR_INFO, MPI_Info_set(MPI_INFO_NULL, "key", "value"));
    MPI_Info_free(&info), MPI_Info_free(&copy);
    CHECK(info == MPI_INFO_NULL);
    return finish();
}
