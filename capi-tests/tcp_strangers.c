// Silent, slow and malformed connections to a rank's port get no answer, and the job goes on.
// test-transports: tcp
// test-flavours: linked
// test-ranks: 2, 5
#include "tcp/sockets.h"

enum { STRANGERS = 300 };

static int call(struct sockaddr_in address, int kind) {
    // A greeting from another rank to this one, complete but for the secret.
    uint64_t words[512] = {0, left, rank};
    memcpy(words, "rmpi/2\r\n", 8);
    size_t lengths[] = {0, 1, 71, 72, sizeof words};
    if (kind % 2) fill(words, sizeof words, kind);
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    EQUAL(connect(fd, (struct sockaddr *)&address, sizeof address), 0);
    send(fd, words, lengths[kind % LENGTH(lengths)], MSG_NOSIGNAL);
    if (kind % 7 == 0) shutdown(fd, SHUT_WR);
    return fd;
}

int main(int argc, char **argv) {
    start(argc, argv);
    int listeners[64], strangers[STRANGERS], one = 1, sum;
    struct sockaddr_in address = {0};
    for (int i = find_sockets(1, listeners); i-- && address.sin_addr.s_addr != htonl(INADDR_LOOPBACK);)
        getsockname(listeners[i], (struct sockaddr *)&address, &(socklen_t){sizeof address});
    CHECK(address.sin_family == AF_INET && address.sin_addr.s_addr == htonl(INADDR_LOOPBACK));
    for (int i = 0; i < STRANGERS; i++) {
        strangers[i] = call(address, i);
        // Strangers come before, during and after the ranks' own calls.
        if (i % 100 == 60) MPI_Allreduce(&one, &sum, 1, MPI_INT, MPI_SUM, WORLD), EQUAL(sum, size);
    }
    MPI_Barrier(WORLD);
    FOR_EACH (stranger, strangers) CHECK(recv(*stranger, &sum, 1, MSG_DONTWAIT) <= 0);
    return finish();
}
