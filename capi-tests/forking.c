// A rank may fork, and run other programs, while messages are under way. Its children disturb nothing.
// test-ranks: 1, 3
#include "workout.h"
#include <sys/wait.h>

enum { BYTES = 3 * MIB, HOLE = MIB };

static void finalize_at_exit(void) {
    int is_finalized;
    MPI_Finalized(&is_finalized);
    if (!is_finalized) MPI_Finalize();
}

static void await(pid_t child) {
    int status;
    EQUAL(waitpid(child, &status, 0), child);
    EQUAL(status, 0);
}

// The child sees the memory as it was at the fork, and neither sees what the other writes later.
static void child_has_its_own_copy(char *memory) {
    int go[2];
    EQUAL(pipe(go), 0);
    // Pages that were never touched lie in between.
    fill(memory, HOLE, 1), fill(memory + 2 * HOLE, HOLE, 2);
    pid_t child = fork();
    if (child == 0) {
        EQUAL(read(go[0], &(char){0}, 1), 1);
        CHECK(holds(memory, HOLE, 1) && holds(memory + 2 * HOLE, HOLE, 2));
        fill(memory, BYTES, 3);
        pid_t grandchild = fork();
        if (grandchild == 0) fill(memory, BYTES, 4), _exit(0);
        await(grandchild);
        CHECK(holds(memory, BYTES, 3));
        EQUAL(MPI_Free_mem(memory), MPI_SUCCESS);
        atexit(finalize_at_exit);
        exit(0);
    }
    fill(memory, BYTES, 5 + rank);
    EQUAL(write(go[1], "", 1), 1);
    await(child);
    CHECK(holds(memory, BYTES, 5 + rank));
    close(go[0]), close(go[1]);
}

static void runs_other_programs(const char *self) {
    EQUAL(WEXITSTATUS(system("exit 3")), 3);
    // An MPI program that a rank starts is a job of its own.
    char command[PATH_MAX + 32], line[32] = "";
    snprintf(command, sizeof command, "'%s' 1 '' nested", self);
    FILE *output = popen(command, "r");
    CHECK(fgets(line, sizeof line, output) && strcmp(line, "passed\n") == 0);
    EQUAL(pclose(output), 0);
}

int main(int argc, char **argv) {
    start(argc, argv);
    if (argc > 3) return finish();
    workout();
    char *memory, *out = filled(BYTES, rank), *in = blank(BYTES);
    MPI_Win window;
    MPI_Request requests[2];
    MPI_Alloc_mem(BYTES, MPI_INFO_NULL, &memory);
    MPI_Win_create(memory, BYTES, 1, MPI_INFO_NULL, WORLD, &window);
    MPI_Irecv(in, BYTES, MPI_BYTE, left, 0, WORLD, &requests[0]);
    MPI_Isend(out, BYTES, MPI_BYTE, right, 0, WORLD, &requests[1]);
    child_has_its_own_copy(memory);
    runs_other_programs(argv[0]);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
    CHECK(received(in, BYTES, left));

    // The parent's memory is still the window's.
    MPI_Win_fence(0, window);
    MPI_Get(in, BYTES, MPI_BYTE, right, 0, BYTES, MPI_BYTE, window);
    MPI_Win_fence(0, window);
    CHECK(received(in, BYTES, 5 + right));
    MPI_Win_free(&window);
    MPI_Free_mem(memory);
    free(out), free(in);
    workout();
    return finish();
}
