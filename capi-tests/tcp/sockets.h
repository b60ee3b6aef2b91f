// Finds the library's TCP sockets among this process's descriptors.
#pragma once
#include "../check.h"
#include <linux/tcp.h>
#include <netinet/in.h>

static inline int socket_option(int fd, int name) {
    int value = 0;
    getsockopt(fd, SOL_SOCKET, name, &value, &(socklen_t){sizeof value});
    return value;
}

// Returns how many there are that listen, or else that are connected.
static inline int find_sockets(int listening, int found[static 64]) {
    int count = 0;
    for (int fd = 3; fd < 1024 && count < 64; fd++)
        if (socket_option(fd, SO_PROTOCOL) == IPPROTO_TCP && socket_option(fd, SO_ACCEPTCONN) == listening)
            found[count++] = fd;
    return count;
}

static inline struct tcp_info info_of(int fd) {
    struct tcp_info info = {0};
    EQUAL(getsockopt(fd, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info}), 0);
    return info;
}
