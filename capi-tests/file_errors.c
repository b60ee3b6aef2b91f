// Opening, sizing and deleting files, and the error class of each failure.
// test-ranks: 1, 3
#include "file.h"
#include <signal.h>
#include <sys/resource.h>

static int heard, heard_class;
static void hear(MPI_File *file, int *code, ...) { (void)file, heard++, heard_class = class_of(*code); }

static void opening(void) {
    MPI_File file, other;
    MPI_Status status;
    char byte = 1, prefixed[300], text[MPI_MAX_ERROR_STRING];
    int length, amode;
    choose_path();
    int code = MPI_File_open(WORLD, path, MPI_MODE_RDWR, NO_INFO, &file);
    MPI_Error_string(code, text, &length);
    CHECK(class_of(code) == MPI_ERR_NO_SUCH_FILE && strstr(text, path) && file == MPI_FILE_NULL);
    FAILS(MPI_ERR_NO_SUCH_FILE, MPI_File_delete(path, NO_INFO));
    FAILS(MPI_ERR_BAD_FILE, MPI_File_open(WORLD, "/", MPI_MODE_RDONLY, NO_INFO, &file));
    int invalid[] = {0, MPI_MODE_RDONLY | MPI_MODE_RDWR, MPI_MODE_RDONLY | MPI_MODE_CREATE,
                     MPI_MODE_RDWR | MPI_MODE_SEQUENTIAL};
    FOR_EACH (mode, invalid)
        FAILS(MPI_ERR_AMODE, MPI_File_open(WORLD, path, rank ? MPI_MODE_RDWR : *mode, NO_INFO, &file));
    if (size > 1)
        FAILS(MPI_ERR_NOT_SAME, MPI_File_open(WORLD, path, rank ? MPI_MODE_RDWR : MPI_MODE_RDONLY, NO_INFO, &file));

    MPI_Info info;
    struct stat about;
    MPI_Info_create(&info);
    MPI_Info_set(info, "file_perm", "0600");
    MPI_Info_set(info, "cb_buffer_size", "12345");
    snprintf(prefixed, sizeof prefixed, "ufs:%s", path);
    OK(MPI_File_open(WORLD, prefixed, MPI_MODE_WRONLY | MPI_MODE_CREATE | MPI_MODE_EXCL, info, &file));
    MPI_Info_free(&info);
    CHECK(stat(path, &about) == 0 && (about.st_mode & 0777) == 0600);
    OK(MPI_File_get_info(file, &info));
    MPI_Info_get(info, "cb_buffer_size", 20, text, &length);
    CHECK(length && strcmp(text, "12345") == 0);
    MPI_Info_free(&info);
    OK(MPI_File_get_amode(file, &amode));
    EQUAL(amode, MPI_MODE_WRONLY | MPI_MODE_CREATE | MPI_MODE_EXCL);
    FAILS(MPI_ERR_FILE_EXISTS, MPI_File_open(WORLD, path, amode, NO_INFO, &other));
    FAILS(MPI_ERR_ACCESS, MPI_File_read(file, &byte, 1, MPI_CHAR, &status));

    OK(MPI_File_preallocate(file, 5000));
    OK(MPI_File_preallocate(file, 10));
    EQUAL(size_of(file), 5000);
    OK(MPI_File_set_size(file, 7));
    EQUAL(size_of(file), 7);
    other = file;
    OK(MPI_File_close(&file));
    CHECK(file == MPI_FILE_NULL);
    FAILS(MPI_ERR_FILE, MPI_File_sync(other));
    FAILS(MPI_ERR_FILE, MPI_File_close(&file));

    OK(MPI_File_open(WORLD, path, MPI_MODE_RDONLY | MPI_MODE_DELETE_ON_CLOSE, NO_INFO, &file));
    FAILS(MPI_ERR_READ_ONLY, MPI_File_write(file, &byte, 1, MPI_CHAR, &status));
    FAILS(MPI_ERR_READ_ONLY, MPI_File_set_size(file, 0));
    OK(MPI_File_close(&file));
    CHECK(access(path, F_OK) != 0);
}

static void arguments(void) {
    MPI_File file = scratch_file(NO_INFO);
    MPI_Status status;
    int value = 0;
    FAILS(MPI_ERR_ARG, MPI_File_write_at(file, -1, &value, 1, MPI_INT, &status));
    FAILS(MPI_ERR_ARG, MPI_File_write_at(file, LLONG_MAX - 1, &value, 1, MPI_INT, &status));
    FAILS(MPI_ERR_COUNT, MPI_File_write(file, &value, -1, MPI_INT, &status));
    FAILS(MPI_ERR_ARG, MPI_File_set_size(file, -1));
    FAILS(MPI_ERR_UNSUPPORTED_DATAREP,
          MPI_File_set_view(file, 0, MPI_INT, MPI_INT, rank ? "native" : "nativ", NO_INFO));
    FAILS(MPI_ERR_TYPE, MPI_File_set_view(file, 0, MPI_INT, MPI_SHORT, "native", NO_INFO));
    OK(MPI_File_set_view(file, 0, MPI_INT, MPI_INT, "NATIVE", NO_INFO));
    FAILS(MPI_ERR_TYPE, MPI_File_write(file, &value, 1, MPI_SHORT, &status));
    FAILS(MPI_ERR_IO, MPI_File_read_all_end(file, &value, &status));
    OK(MPI_File_read_all_begin(file, &value, 1, MPI_INT));
    FAILS(MPI_ERR_IO, MPI_File_read_all_begin(file, &value, 1, MPI_INT));
    OK(MPI_File_read_all_end(file, &value, &status));
    EQUAL(count_of(&status, MPI_INT), 0);
    OK(MPI_File_close(&file));
}

// The first rank's limit on file sizes cuts a write short, and then refuses the rest, as a full disk does.
static void no_room(void) {
    enum { COUNT = 4000 };
    static int data[COUNT];
    MPI_Errhandler handler;
    MPI_Request request;
    MPI_File_create_errhandler(hear, &handler);
    OK(MPI_File_set_errhandler(MPI_FILE_NULL, handler));
    MPI_Errhandler_free(&handler);
    MPI_File file = scratch_file(NO_INFO);
    OK(MPI_File_set_errhandler(MPI_FILE_NULL, MPI_ERRORS_RETURN));
    MPI_Datatype filetype = every(4 * size, 1, MPI_INT);

    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    if (rank == 0) {
        CHECK(setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, usual.rlim_max}) == 0);
        FAILS(MPI_ERR_NO_SPACE, MPI_File_write(file, data, COUNT, MPI_INT, MPI_STATUS_IGNORE));
        EQUAL(size_of(file), 1000);
        OK(MPI_File_iwrite(file, data, COUNT, MPI_INT, &request));
        FAILS(MPI_ERR_NO_SPACE, MPI_Wait(&request, MPI_STATUS_IGNORE));
        EQUAL(heard, 2);
    }
    // The first rank writes for all, and all hear of its failure.
    heard = 0;
    OK(MPI_File_set_view(file, 4 * rank, MPI_INT, filetype, "native", NO_INFO));
    FAILS(MPI_ERR_NO_SPACE, MPI_File_write_all(file, data, COUNT, MPI_INT, MPI_STATUS_IGNORE));
    FAILS(MPI_ERR_NO_SPACE, MPI_File_preallocate(file, 5000));
    CHECK(heard == 2 && heard_class == MPI_ERR_NO_SPACE);
    setrlimit(RLIMIT_FSIZE, &usual);
    OK(MPI_File_write_all(file, data, COUNT, MPI_INT, MPI_STATUS_IGNORE));
    MPI_Type_free(&filetype);
    OK(MPI_File_close(&file));

    OK(MPI_File_open(WORLD, "/dev/full", MPI_MODE_WRONLY, NO_INFO, &file));
    FAILS(MPI_ERR_NO_SPACE, MPI_File_write_ordered(file, data, 1, MPI_INT, MPI_STATUS_IGNORE));
    OK(MPI_File_close(&file));
}

int main(int argc, char **argv) {
    start(argc, argv);
    opening();
    arguments();
    no_room();
    return finish();
}
