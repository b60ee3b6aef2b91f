// Preloaded into Debian's MPICH, which polls without pause. With more ranks than cores, each message would wait for a
// time slice to end.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <time.h>

enum { POLLS_BETWEEN_NAPS = 64 };

unsigned ucp_worker_progress(void *worker) {
    static unsigned (*progress)(void *);
    static _Thread_local unsigned idle;
    if (!progress) progress = (unsigned (*)(void *))dlsym(dlopen("libucp.so.0", RTLD_LAZY), "ucp_worker_progress");
    unsigned events = progress(worker);
    idle = events ? 0 : idle + 1;
    if (idle % POLLS_BETWEEN_NAPS == POLLS_BETWEEN_NAPS - 1) nanosleep(&(struct timespec){.tv_nsec = 1000}, NULL);
    return events;
}
