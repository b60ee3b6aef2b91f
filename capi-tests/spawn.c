// Spawning: arguments, several programs, merging, jobs that meet through a third, and failure to start.
// test-ranks: 1, 3
#include "check.h"
#include <dirent.h>

static char self[PATH_MAX];

static int open_descriptors(void) {
    int count = 0;
    DIR *folder = opendir("/proc/self/fd");
    while (readdir(folder)) count++;
    return closedir(folder), count;
}

// A ring, and reductions that are large enough to be shared out.
static void work_together(MPI_Comm across, int high) {
    static const int sizes[] = TYPICAL_SIZES;
    static int ones[100000];
    MPI_Comm all;
    int me, members;
    MPI_Intercomm_merge(across, high, &all);
    MPI_Comm_rank(all, &me), MPI_Comm_size(all, &members);
    FOR_EACH (bytes, sizes) {
        int from = (me + members - 1) % members;
        char *out = filled(*bytes, me), *in = blank(*bytes);
        MPI_Sendrecv(out, *bytes, MPI_BYTE, (me + 1) % members, 0, in, *bytes, MPI_BYTE, from, 0, all,
                     MPI_STATUS_IGNORE);
        CHECK(received(in, *bytes, from));
        FOR_EACH (one, ones) *one = 1;
        MPI_Allreduce(MPI_IN_PLACE, ones, LENGTH(ones), MPI_INT, MPI_SUM, all);
        FOR_EACH (one, ones) EQUAL(*one, members);
        free(out), free(in);
    }
    MPI_Comm_free(&all);
}

static int as_child(MPI_Comm parent, char **argv) {
    MPI_Comm_rank(WORLD, &rank), MPI_Comm_size(WORLD, &size);
    if (!strcmp(argv[1], "several")) {
        int *application, found;
        MPI_Comm_get_attr(WORLD, MPI_APPNUM, &application, &found);
        CHECK(found && size == 3 && *application == (rank > 0));
        CHECK(!strcmp(argv[2], rank ? "-n $HOME 'x'" : "") && !strcmp(argv[3], ":") && !argv[4]);
        work_together(parent, 1);
    } else if (!strcmp(argv[1], "first") || !strcmp(argv[1], "second")) {
        // The two children have never met. The first joins its parents, whose leader can reach the second.
        int is_first = argv[1][0] == 'f';
        MPI_Comm local = WORLD, across;
        if (is_first) MPI_Intercomm_merge(parent, 1, &local);
        MPI_Intercomm_create(local, 0, is_first ? MPI_COMM_NULL : parent, 0, 7, &across);
        work_together(across, !is_first);
    } else if (!strcmp(argv[1], "last-words")) {
        // It finalizes before they are received.
        MPI_Request request;
        MPI_Isend(filled(MIB, 5), MIB, MPI_BYTE, 0, 0, parent, &request), MPI_Request_free(&request);
        return MPI_Finalize();
    }
    MPI_Comm_disconnect(&parent);
    MPI_Comm_get_parent(&parent), CHECK(parent == MPI_COMM_NULL);
    return MPI_Finalize();
}

static MPI_Comm spawn(char *role, int processes) {
    MPI_Comm children;
    MPI_Comm_spawn(self, (char *[]){role, NULL}, processes, MPI_INFO_NULL, 0, WORLD, &children, MPI_ERRCODES_IGNORE);
    return children;
}

int main(int argc, char **argv) {
    MPI_Comm parent, children, second, local, across;
    int codes[3] = {-1, -1, -1}, remote;
    MPI_Init(&argc, &argv);
    MPI_Comm_get_parent(&parent);
    if (parent != MPI_COMM_NULL) return as_child(parent, argv);
    check_job(argc, argv);
    CHECK(readlink("/proc/self/exe", self, sizeof self - 1) > 0);

    char **arguments[] = {(char *[]){"several", "", ":", NULL}, (char *[]){"several", "-n $HOME 'x'", ":", NULL}};
    MPI_Comm_spawn_multiple(2, (char *[]){self, self}, arguments, (int[]){1, 2},
                            (MPI_Info[]){MPI_INFO_NULL, MPI_INFO_NULL}, size - 1, WORLD, &children, codes);
    FOR_EACH (code, codes) EQUAL(*code, MPI_SUCCESS);
    MPI_Comm_remote_size(children, &remote), EQUAL(remote, 3);
    work_together(children, 0);
    MPI_Comm_disconnect(&children);

    children = spawn("first", 2), second = spawn("second", 1);
    MPI_Intercomm_merge(children, 0, &local);
    MPI_Intercomm_create(local, 0, second, 0, 7, &across);
    work_together(across, 0);
    MPI_Comm_disconnect(&children), MPI_Comm_disconnect(&second);

    children = spawn("last-words", 1);
    if (rank == 0) {
        char *words = blank(MIB);
        usleep(20000);
        MPI_Recv(words, MIB, MPI_BYTE, 0, 0, children, MPI_STATUS_IGNORE);
        CHECK(received(words, MIB, 5));
        free(words);
    }

    // What was kept for a job goes once it has ended.
    int before = open_descriptors(), ignored;
    for (int i = 0; i < 5; i++) children = spawn("brief", 1), MPI_Comm_disconnect(&children);
    while (open_descriptors() > before + 4) MPI_Iprobe(0, 0, WORLD, &ignored, MPI_STATUS_IGNORE), usleep(1000);

    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    FAILS(MPI_ERR_SPAWN, MPI_Comm_spawn("true", MPI_ARGV_NULL, 2, MPI_INFO_NULL, 0, WORLD, &children, codes));
    CHECK(children == MPI_COMM_NULL && codes[0] != MPI_SUCCESS && codes[1] != MPI_SUCCESS);
    return finish();
}
