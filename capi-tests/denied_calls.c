// Containers often deny process_vm_readv and membarrier. The job must work, in silence, when only some ranks may
// call them, and when the single copy is withdrawn after MPI_Init.
#include "workout.h"
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

static void deny(int call) {
    struct sock_filter filter[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    EQUAL(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), 0);
    EQUAL(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){LENGTH(filter), filter}), 0);
    CHECK(syscall(call, 0, 0, 0, 0, 0, 0) == -1 && errno == EPERM);
}

static void deny_single_copy(void) { deny(SYS_process_vm_readv), deny(SYS_process_vm_writev); }

int main(int argc, char **argv) {
    // Ranks 0 and 1 are confined from the start. Rank 2, where there is one, is not.
    const char *launched_as = getenv("PMI_RANK");
    if (!launched_as || atoi(launched_as) % 3 != 2) deny_single_copy(), deny(SYS_membarrier);
    // A rank may not even learn how many CPUs it has.
    if (argc > 1 && atoi(argv[1]) == 1) deny(SYS_sched_getaffinity);
    start(argc, argv);
    workout();
    deny_single_copy();
    workout();
    return finish();
}
