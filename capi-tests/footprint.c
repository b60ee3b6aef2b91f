// A one-host job has no network socket, and nothing with a name that could be left in /dev/shm or /tmp.
// test-transports: shm
#include "workout.h"
#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>

enum { DESCRIPTORS = 1024 };

static void check_descriptor(int fd) {
    DOING("descriptor %d", fd);
    struct stat file;
    if (fstat(fd, &file) != 0) return;
    if (S_ISSOCK(file.st_mode)) {
        struct sockaddr_un address = {0};
        getsockname(fd, (struct sockaddr *)&address, &(socklen_t){sizeof address});
        EQUAL(address.sun_family, AF_UNIX);
        EQUAL(address.sun_path[0], 0);
    }
    char link[32], path[PATH_MAX] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
    CHECK(readlink(link, path, sizeof path - 1) > 0);
    CHECK(path[0] != '/' || strstr(path, "/memfd:") == path);
    // Nor may a program that the rank starts inherit it.
    CHECK(fcntl(fd, F_GETFD) & FD_CLOEXEC);
}

static void check_shared_mappings(void) {
    FILE *maps = fopen("/proc/self/maps", "r");
    while (fgets(doing, sizeof doing, maps))
        if (strstr(doing, " rw-s ")) CHECK(strstr(doing, " /memfd:"));
    fclose(maps);
}

int main(int argc, char **argv) {
    char inherited[DESCRIPTORS];
    for (int fd = 0; fd < DESCRIPTORS; fd++) inherited[fd] = fcntl(fd, F_GETFD) != -1;
    start(argc, argv);
    workout();
    for (int fd = 0; fd < DESCRIPTORS; fd++)
        if (!inherited[fd]) check_descriptor(fd);
    check_shared_mappings();
    return finish();
}
