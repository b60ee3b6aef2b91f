// Runs out of something, under a limit that the test has set. The third argument says how.
// Rank 0 prints the string of each error that it gets.
#include "../workout.h"
#include <fcntl.h>

static void show(int class, int code) {
    char text[MPI_MAX_ERROR_STRING];
    FAILS(class, code);
    MPI_Error_string(code, text, &(int){0});
    if (rank == 0) puts(text);
}

static void huge_window(MPI_Aint bytes) {
    void *base;
    MPI_Win window;
    show(MPI_ERR_NO_MEM, MPI_Win_allocate(bytes, 1, MPI_INFO_NULL, WORLD, &base, &window));
}

// Under `ulimit -v` of 2 GiB.
static void addresses(void) {
    void *memory;
    show(MPI_ERR_NO_MEM, MPI_Alloc_mem(3L << 30, MPI_INFO_NULL, &memory));
    huge_window(3L << 30);
    // The data fits, but not a copy of it.
    int count = 1500 * MIB;
    CHECK(memory = malloc(count));
    show(MPI_ERR_NO_MEM, MPI_Sendrecv_replace(memory, count, MPI_BYTE, right, 0, left, 0, WORLD, MPI_STATUS_IGNORE));
    free(memory);
}

// The library itself finds no memory for an early message.
static void last_byte(void) {
    static char data[30000];
    for (void *volatile taken = data; rank == 0 && taken;) taken = malloc(1000);
    for (int found; rank == 0;) MPI_Iprobe(1, 1, WORLD, &found, MPI_STATUS_IGNORE);
    for (;;) MPI_Send(data, sizeof data, MPI_BYTE, 0, 0, WORLD);
}

static void descriptors(void) {
    MPI_File file;
    while (open("/dev/null", O_RDONLY) >= 0) {
    }
    show(MPI_ERR_IO, MPI_File_open(MPI_COMM_SELF, "/dev/null", MPI_MODE_RDONLY, MPI_INFO_NULL, &file));
}

// Takes windows until one is refused, and only then touches them.
static void all_memory(void) {
    enum { BYTES = 64 * MIB, MOST = 100 };
    char *bases[MOST];
    MPI_Win windows[MOST];
    int count = 0, code;
    while (!(code = MPI_Win_allocate(BYTES, 1, MPI_INFO_NULL, WORLD, &bases[count], &windows[count])))
        if (++count == MOST) break;
    for (int i = 0; i < count; i++) memset(bases[i], 1, BYTES);
    while (count--) MPI_Win_free(&windows[count]);
    show(MPI_ERR_NO_MEM, code);
}

int main(int argc, char **argv) {
    start(argc, argv);
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    workout();
    if (!strcmp(argv[3], "addresses")) addresses();
    if (!strcmp(argv[3], "last-byte")) last_byte();
    if (!strcmp(argv[3], "file-size")) huge_window(1L << 30);
    if (!strcmp(argv[3], "descriptors")) descriptors();
    if (!strcmp(argv[3], "all-memory")) all_memory();
    // The job goes on.
    workout();
    return finish();
}
