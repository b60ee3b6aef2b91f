// What the tests of files share. They check a file's bytes with the system's own calls.
#pragma once
#include "check.h"
#include <fcntl.h>
#include <sys/stat.h>

#define NO_INFO MPI_INFO_NULL
#define OK(call) EQUAL(class_of(call), MPI_SUCCESS)

static char path[200];

// Chooses a name that no file has.
static inline void choose_path(void) {
    if (rank == 0) {
        snprintf(path, sizeof path, "%s/rmpi-test-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
        CHECK(close(mkstemp(path)) == 0 && unlink(path) == 0);
    }
    MPI_Bcast(path, sizeof path, MPI_CHAR, 0, WORLD);
}

static inline MPI_File scratch_file(MPI_Info info) {
    MPI_File file;
    choose_path();
    OK(MPI_File_open(WORLD, path, MPI_MODE_CREATE | MPI_MODE_EXCL | MPI_MODE_RDWR | MPI_MODE_DELETE_ON_CLOSE, info,
                     &file));
    return file;
}

// Every rank calls this, and gets up to `room` bytes as they are once all have written.
static inline long contents(void *bytes, size_t room) {
    MPI_Barrier(WORLD);
    int descriptor = open(path, O_RDONLY);
    long length = read(descriptor, bytes, room);
    close(descriptor);
    MPI_Barrier(WORLD);
    return length;
}

static inline MPI_Datatype committed(MPI_Datatype type) {
    MPI_Type_commit(&type);
    return type;
}

// `length` of `element`, repeating every `period` bytes.
static inline MPI_Datatype every(MPI_Aint period, int length, MPI_Datatype element) {
    MPI_Datatype block, tile;
    MPI_Type_contiguous(length, element, &block);
    MPI_Type_create_resized(block, 0, period, &tile);
    MPI_Type_free(&block);
    return committed(tile);
}

static inline MPI_Offset position_of(MPI_File file) {
    MPI_Offset position = -1;
    OK(MPI_File_get_position(file, &position));
    return position;
}

static inline MPI_Offset size_of(MPI_File file) {
    MPI_Offset bytes = -1;
    OK(MPI_File_get_size(file, &bytes));
    return bytes;
}
